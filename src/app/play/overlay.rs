//! What shows over a level while the player holds rewind or restart.

use crate::app::ui::style::{self, CENTRE, GOLD, MIDDLE, NIGHT, SLATE, SNOW};
use crate::raster::{Canvas, Color, Draw, Rect};

/// How long restart is held to start a level with checkpoints again, in ticks.
pub const RESTART_HOLD_TICKS: u8 = 60;
/// After how many of them the hold is no tap, and the player is told what it will do.
const RESTART_WARNING_TICKS: u8 = 15;

#[derive(Clone, Copy, Default)]
pub struct Overlay {
    pub is_rewinding: bool,
    pub restart_held_ticks: u8,
}

impl Overlay {
    pub fn draw(self, canvas: &mut Canvas) {
        if self.is_rewinding {
            canvas.draw(Draw::rect(style::FRAME, Color::hex(0x2a62c9)).opacity(46));
            style::text("◀◀ Rewinding", [MIDDLE, 320], CENTRE, SNOW, canvas);
        } else if (RESTART_WARNING_TICKS..RESTART_HOLD_TICKS).contains(&self.restart_held_ticks) {
            let bar = Rect::new(MIDDLE - 50, 334, 100, 3);
            let w = bar.w * i32::from(self.restart_held_ticks) / i32::from(RESTART_HOLD_TICKS);
            style::text("Keep holding to restart the level", [MIDDLE, 318], CENTRE, SNOW, canvas);
            canvas.draw(Draw::rect(Rect::new(bar.x - 1, bar.y - 1, bar.w + 2, bar.h + 2), NIGHT));
            canvas.draw(Draw::rect(bar, SLATE));
            canvas.draw(Draw::rect(Rect { w, ..bar }, GOLD));
        }
    }
}
