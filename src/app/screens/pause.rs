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

const RESUME: Prompt = Prompt { keys: "Esc to resume", pad: "Start to resume" };
const FOR_A_LIFE: Prompt =
    Prompt { keys: "R to restart, for one life", pad: "Select to restart, for one life" };
const FOR_FREE: Prompt = Prompt {
    keys: "R for the checkpoint, hold it to restart",
    pad: "Select for the checkpoint, hold it to restart",
};

pub fn draw(play: &mut Play, context: &Context, canvas: &mut Canvas) {
    play.draw(context.fraction, canvas);
    style::band(112, 244, SLATE, canvas);
    style::heading("Paused", 122, 3, (SNOW, SLATE), canvas);
    style::line(play.run().world().level().name(), 168, GOLD, canvas);
    let restart = if play.run().counts_lives() { FOR_A_LIFE } else { FOR_FREE };
    style::prompts(&[RESUME, restart], 200, context.device, canvas);
}
