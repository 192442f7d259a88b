//! The screen of a level in play. All it adds to the view is the warning of a held restart.

use super::style::{self, GOLD, NIGHT, SNOW};
use super::{Command, Context};
use crate::app::input::Actions;
use crate::app::play::Play;
use crate::raster::{Canvas, Draw, Rect};
use crate::view::FRAME_WIDTH;

pub const CHOICES: &[(Actions, Command)] =
    &[(Actions::PAUSE, Command::Pause), (Actions::RESTART, Command::RestartLevel)];

const BAR: Rect = Rect { x: FRAME_WIDTH / 2 - 60, y: 96, w: 120, h: 3 };

pub fn draw(play: &mut Play, context: &Context, canvas: &mut Canvas) {
    play.draw(context.fraction, canvas);
    if let Some(share) = play.restart_progress() {
        style::line("Keep holding to restart the level", BAR.y - 16, SNOW, canvas);
        canvas.draw(Draw::rect(BAR, NIGHT));
        canvas.draw(Draw::rect(Rect { w: (f64::from(BAR.w) * share) as i32, ..BAR }, GOLD));
    }
}
