//! The released forms of what the view works from. They cannot grow, and the view's own can.

use crate::sim::{Actor, Pose};
use crate::view::{PictureOptions, Readouts, View, looks};

/// What the HUD shows that a world does not know.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hud {
    /// The lives left, where they are counted.
    pub lives: Option<u32>,
    /// A time to show, in ticks.
    pub timer: Option<u32>,
}

impl From<Hud> for Readouts {
    fn from(Hud { lives, timer }: Hud) -> Self {
        Self { lives, timer }
    }
}

/// What a player may change about the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preferences {
    /// How hard the picture shakes, from 0 to 1.
    pub shake: f32,
    /// Whether foes flash when they are hit, and events light up their surroundings.
    pub flashes: bool,
    /// Whether to dim the backdrop strongly, and leave out dressing and motes.
    pub high_contrast: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        let options = PictureOptions::default();
        Self {
            shake: options.shake,
            flashes: options.flashes,
            high_contrast: options.high_contrast,
        }
    }
}

impl View {
    /// Takes effect from the next frame.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        let Preferences { shake, flashes, high_contrast } = preferences;
        self.set_options(PictureOptions { shake, flashes, high_contrast });
    }
}

/// Which picture shows an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Appearance {
    /// The name of the sprite sheet.
    pub sheet: &'static str,
    /// The name of the clip in that sheet.
    pub clip: &'static str,
    /// Whether to mirror it. Sprites face right.
    pub flipped: bool,
    /// Ticks into a clip that is tied to the actor's state; `None` for a free-running loop.
    pub since: Option<u32>,
}

impl Actor {
    /// Which picture shows it.
    pub fn appearance(&self) -> Appearance {
        let Pose { state: look, flipped, since } = looks::pose(self);
        Appearance { sheet: look.sheet, clip: look.clip, flipped, since }
    }
}
