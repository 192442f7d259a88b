//! The pause screen. Nothing on it moves, so a paused game draws no frames.

use super::style::{self, GOLD, Prompt, SLATE, SNOW};
use super::{Command, Context};
use crate::app::input::Actions;
use crate::app::play::Play;
use crate::raster::Canvas;

pub const CHOICES: &[(Actions, Command)] = &[
    (Actions::PAUSE.union(Actions::CONFIRM).union(Actions::BACK), Command::Resume),
    (Actions::RESTART, Command::RestartLevel),
];

const PROMPTS: &[Prompt] = &[
    Prompt { keys: "Esc to resume", pad: "Start to resume" },
    Prompt { keys: "R to restart, for one life", pad: "Select to restart, for one life" },
];

pub fn draw(play: &mut Play, context: &Context, canvas: &mut Canvas) {
    play.draw(context.fraction, canvas);
    style::band(112, 244, SLATE, canvas);
    style::heading("Paused", 122, 3, (SNOW, SLATE), canvas);
    style::line(play.run().world().level().name(), 168, GOLD, canvas);
    style::prompts(PROMPTS, 200, context.device, canvas);
}
