//! The title screen: the game's name over a small living cave.

use std::sync::Arc;

use super::style::{self, FLAME, GOLD, MIST, Prompt};
use super::{Command, Context};
use crate::app::input::Actions;
use crate::app::play::Play;
use crate::raster::Canvas;
use crate::sim::Level;

pub const CHOICES: &[(Actions, Command)] = &[(Actions::CONFIRM, Command::StartClassic)];

const PROMPTS: &[Prompt] = &[
    Prompt { keys: "Press Enter to descend", pad: "Press the south button to descend" },
    Prompt {
        keys: "Arrows to run, Space to jump, Esc to pause",
        pad: "Stick to run, south to jump, start to pause",
    },
];

/// The cave behind the title. It is an ordinary level, whose hero stands out of harm's way.
pub fn scenery() -> Arc<Level> {
    let text = include_str!("../../../assets/title.txt");
    Arc::new(Level::parse("title", text).expect("the tests show the title screen"))
}

pub fn draw(scenery: &mut Play, context: &Context, canvas: &mut Canvas) {
    scenery.draw_scenery(context.fraction, canvas);
    style::heading("EMBERDEEP", 72, 6, (GOLD, FLAME), canvas);
    style::line("Take every coin. Mind the lava.", 146, MIST, canvas);
    style::prompts(PROMPTS, 190, context.device, canvas);
}
