//! A timeline as plain data: scenes one after another, each a pile of layers.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::SLACK;
use super::curve::{Clock, Curve, Hit};
use super::wipe::Wipe;
use crate::lab::kit::{Blend, Color, MIDDLE};
use crate::sound::Tune;

pub struct Timeline {
    pub(super) beat_seconds: f64,
    pub(super) music: Music,
    /// Never empty.
    pub(super) scenes: Vec<Scene>,
    /// No two are alike.
    pub(super) sources: Vec<Source>,
}

impl Timeline {
    pub(super) fn scene_at(&self, seconds: f64) -> usize {
        let beat = (seconds + SLACK) / self.beat_seconds;
        self.scenes[1..].partition_point(|scene| scene.beats.start <= beat)
    }
}

pub struct Music {
    pub text: String,
    pub tune: Arc<Tune>,
    pub voices: Vec<String>,
    /// When each voice strikes.
    pub hits: Vec<Vec<Hit>>,
}

pub struct Scene {
    pub name: String,
    pub beats: Range<f64>,
    /// How it covers the scene before, and in how many beats.
    pub wipe: Option<(Wipe, f64)>,
    /// From the back.
    pub layers: Vec<Layer>,
}

/// What must be made before it can be drawn. Layers that show the same share it.
#[derive(Clone, PartialEq)]
pub enum Source {
    Effect(&'static str),
    /// A file and its text.
    Shader(PathBuf, String),
    /// A built-in level's proof, from this tick on.
    Level(&'static str, u32),
    /// A backdrop, a tint and a weather.
    Vista([String; 3]),
    Sprite {
        sheet: String,
        clip: String,
    },
    Prop(String),
    /// With a palette it is lettered in capitals, and without in the plain font.
    Text {
        words: String,
        size: i32,
        palette: Option<usize>,
    },
    /// All that lies beneath the layer.
    Again,
    /// Its lights alone, blurred.
    Bloom,
    Fill,
    Glow,
    Hoop,
    Rays,
    Sparks,
}

pub struct Layer {
    /// A place in the timeline's sources.
    pub source: usize,
    /// The beats of its scene in which it shows. With no end, it lasts through the next scene's wipe.
    pub from: f64,
    pub to: Option<f64>,
    pub blend: Blend,
    pub color: Color,
    /// A place in `picture::PALETTES`.
    pub palette: Option<usize>,
    pub copies: u32,
    /// How many beats each copy is behind the one before.
    pub lag: f64,
    pub curves: Vec<(Setting, Curve)>,
    /// Each by its place among the effect's.
    pub knobs: Vec<(usize, Curve)>,
}

macro_rules! settings {
    ($($setting:ident $name:literal $default:expr, $kinds:literal;)*) => {
        /// A number of a layer that can change with time.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Setting { $($setting),* }

        /// Each with its name, its default, and the kinds of layer that have it if not all do.
        pub const SETTINGS: &[(Setting, &str, f32, &str)] =
            &[$((Setting::$setting, $name, $default, $kinds)),*];
    };
}

settings! {
    X "x" MIDDLE[0], "";
    Y "y" MIDDLE[1], "";
    Opacity "opacity" 1.0, "";
    Scale "scale" 1.0, "effect level vista again sprite prop text glow hoop rays sparks bloom";
    Angle "angle" 0.0, "effect level vista again sprite prop text rays";
    Light "light" 0.0, "effect level vista again sprite prop text";
    Time "time" 0.0, "effect level vista sprite prop text sparks";
    Width "width" 2.0 * MIDDLE[0], "effect level vista again fill sparks";
    Height "height" 2.0 * MIDDLE[1], "effect level vista again fill sparks";
    Ripple "ripple" 0.0, "effect level vista again sprite prop text";
    Flip "flip" 0.0, "effect level vista again sprite prop";
    Grade "grade" 1.0, "effect level vista again";
    Mirror "mirror" 0.0, "effect level vista again";
    Tile "tile" 0.0, "effect level vista again";
    Cube "cube" 0.0, "effect level vista again";
    Grain "grain" 1.0, "effect";
    Pan "pan" 0.0, "vista sparks";
    Rise "rise" 0.0, "vista sparks";
    Scatter "scatter" 0.0, "sprite prop text";
    Reveal "reveal" 1.0, "text";
    Spacing "spacing" 0.0, "text";
    Wave "wave" 0.0, "text";
    Thickness "thickness" 2.0, "hoop";
    Count "count" 16.0, "rays sparks";
}

/// A layer, or one copy of it, at one moment.
#[derive(Clone, Copy)]
pub struct Pose<'a> {
    pub layer: &'a Layer,
    pub clock: Clock<'a>,
    /// The player's setting, which scales the accents of all that moves the layer.
    pub shake: f32,
}

impl Pose<'_> {
    /// The value of a setting, if the timeline gives one.
    pub fn given(&self, setting: Setting) -> Option<f32> {
        use Setting::*;
        let (_, curve) = self.layer.curves.iter().find(|(it, _)| *it == setting)?;
        let moves = matches!(setting, X | Y | Scale | Angle | Ripple);
        let accents = if moves { self.shake } else { self.clock.accents };
        Some(curve.at(Clock { accents, ..self.clock }))
    }

    pub fn get(&self, setting: Setting) -> f32 {
        self.given(setting).unwrap_or(SETTINGS[setting as usize].2)
    }

    pub fn whole(&self, setting: Setting) -> i32 {
        self.get(setting).round() as i32
    }

    /// The time that its source is to show.
    pub fn seconds(&self) -> f64 {
        self.given(Setting::Time).map_or(self.clock.seconds(), f64::from).max(0.0)
    }
}
