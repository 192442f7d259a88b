//! The two ways that a run ends, game over and victory, shown over its last moment.

use super::style::{self, EMBER, FLAME, GOLD, MIST, Prompt};
use super::{Command, Context};
use crate::app::input::Actions;
use crate::app::play::Play;
use crate::raster::{Canvas, Color};

/// How long presses are ignored, in ticks: jump also confirms, and the player may still be at it.
const DEAF_TICKS: u32 = 30;

/// A screen that ends a run.
pub struct Ending {
    heading: &'static str,
    /// The heading's face and side.
    colors: (Color, Color),
    remark: &'static str,
    prompts: &'static [Prompt],
    choices: &'static [(Actions, Command)],
}

pub const GAME_OVER: Ending = Ending {
    heading: "Game over",
    colors: (FLAME, EMBER),
    remark: "The deep keeps its coins, for now.",
    prompts: &[
        Prompt { keys: "Enter to try again", pad: "South to try again" },
        Prompt { keys: "Esc for the title", pad: "East for the title" },
    ],
    choices: &[(Actions::CONFIRM, Command::TryAgain), (Actions::BACK, Command::ToTitle)],
};

pub const VICTORY: Ending = Ending {
    heading: "Victory!",
    colors: (GOLD, FLAME),
    remark: "Every last coin is yours.",
    prompts: &[Prompt { keys: "Enter for the title", pad: "South for the title" }],
    choices: &[(Actions::CONFIRM.union(Actions::BACK), Command::ToTitle)],
};

impl Ending {
    pub fn choices(&self, ticks_on_screen: u32) -> &'static [(Actions, Command)] {
        if ticks_on_screen < DEAF_TICKS { &[] } else { self.choices }
    }

    pub fn draw(&self, play: &mut Play, context: &Context, canvas: &mut Canvas) {
        // The world has stopped, so there is nothing to interpolate.
        play.draw(1.0, canvas);
        style::band(104, 252, self.colors.1, canvas);
        style::heading(self.heading, 114, 4, self.colors, canvas);
        style::line(self.remark, 176, MIST, canvas);
        if context.ticks_on_screen >= DEAF_TICKS {
            style::prompts(self.prompts, 208, context.device, canvas);
        }
    }
}
