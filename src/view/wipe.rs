//! The wipe between scenes: dark diamonds that close in on a point, and open from it again.
//!
//! It closes only while the player has no control, and holds nothing up. It opens with a hole
//! already round its focus, so a hero who can be steered can always be seen.

use std::sync::LazyLock;

use super::{FRAME_HEIGHT, FRAME_WIDTH};
use crate::raster::{Canvas, Color, Draw, Sprite};
use crate::sim::{Event, HeroState, Status, World};

const NIGHT: Color = Color::hex(0x070818);
const RIM: Color = Color::hex(0x1c2450);
/// The side of a diamond's cell, in pixels.
const CELL: i32 = 16;
/// Over how many pixels the diamonds grow from nothing to the whole cell.
const FRINGE: f32 = 110.0;
/// The hole that an opening starts with, and the one that clears the frame's corners, in pixels.
const FIRST_HOLE: f32 = 44.0;
const LAST_HOLE: f32 = 740.0;
/// How long after a death, and after a verdict, it starts to close, in ticks. It is then shut just
/// before the rules move on.
const DEATH_WAIT: u32 = 17;
const VERDICT_WAIT: u32 = 45;
const CLOSING_TICKS: u32 = 13;
/// Over a third of a second, and no opening restarts another, so that it can never flicker.
const OPENING_TICKS: u32 = 22;

/// From the smallest to one that fills its cell.
static DIAMONDS: LazyLock<[Sprite; CELL as usize]> = LazyLock::new(|| {
    std::array::from_fn(|size| {
        Sprite::from_fn(CELL, CELL, |x, y| {
            let from_middle = ((2 * x + 1 - CELL).abs() + (2 * y + 1 - CELL).abs()) / 2;
            match size as i32 + 1 - from_middle {
                ..0 => Color::TRANSPARENT,
                0 => RIM,
                _ => NIGHT,
            }
        })
    })
});

/// How far a wipe has got. The default shows nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wipe {
    /// How long the player has been without control, in ticks.
    helpless: u32,
    /// How long it has been closing, and how long opening, in ticks.
    closing: Option<u32>,
    opening: Option<u32>,
}

impl Wipe {
    /// Uncovers a new scene.
    pub fn open(&mut self) {
        *self = Self { opening: self.opening.or(Some(0)), ..Self::default() };
    }

    /// Lets a tick pass. `played` is the world that has just stepped, if one is being played.
    pub fn tick(&mut self, played: Option<&World>) {
        let wait = played.and_then(|world| match world.status() {
            Status::Playing => (world.hero().state == HeroState::Dead).then_some(DEATH_WAIT),
            Status::Won | Status::Lost => Some(VERDICT_WAIT),
        });
        self.closing = wait.and_then(|wait| self.helpless.checked_sub(wait));
        self.helpless = wait.map_or(0, |_| self.helpless.saturating_add(1));
        self.opening = self.opening.map(|ticks| ticks + 1).filter(|&ticks| ticks <= OPENING_TICKS);
        if played.is_some_and(|world| world.events().contains(&Event::Respawned)) {
            self.open();
        }
    }

    /// Draws over a frame, about its pixel `focus`, `fraction` of a tick after the last.
    pub fn draw(&self, focus: [i32; 2], fraction: f64, canvas: &mut Canvas) {
        let share = |ticks: u32, of: u32| ((ticks as f32 + fraction as f32) / of as f32).min(1.0);
        let closing = self.closing.map(|ticks| {
            let left = 1.0 - share(ticks, CLOSING_TICKS);
            (LAST_HOLE + FRINGE) * left * (0.4 + 0.6 * left) - FRINGE
        });
        let opening = self.opening.map(|ticks| {
            let done = share(ticks, OPENING_TICKS);
            FIRST_HOLE + (LAST_HOLE - FIRST_HOLE) * done * (0.6 + 0.4 * done)
        });
        let Some(hole) = closing.into_iter().chain(opening).reduce(f32::min) else { return };
        for y in (0..FRAME_HEIGHT).step_by(CELL as usize) {
            for x in (0..FRAME_WIDTH).step_by(CELL as usize) {
                let [dx, dy] = [x - focus[0], y - focus[1]].map(|along| (along + CELL / 2) as f32);
                let cover = (((dx * dx + dy * dy).sqrt() - hole) / FRINGE).min(1.0);
                if let Some(size) = ((cover * CELL as f32) as usize).checked_sub(1) {
                    canvas.draw(Draw::image(&DIAMONDS[size]).at(x, y));
                }
            }
        }
    }
}
