//! The few shapes that the editor's bars and panels are made of.

use crate::app::ui::style::{self, CENTRE, DUSK, EMBER, GOLD, MIST, SLATE, STEEL};
use crate::raster::{Canvas, Color, Draw, Rect};

/// The height of a window's heading, in pixels.
pub const HEADING: i32 = 28;
pub const GOOD: Color = Color::hex(0x78f0a0);
pub const TRAIL: Color = Color::hex(0x78d8ff);
pub const BAD: Color = Color::hex(0xff5a5a);

/// A panel with a heading, and a cross to close it.
pub fn window(area: Rect, heading: &str, canvas: &mut Canvas) {
    style::panel(area, canvas);
    style::text(heading, [area.x + area.w / 2, area.y + 8], CENTRE, GOLD, canvas);
    let cross = closer(area);
    plate(cross, false, false, canvas);
    for (from, to) in [([4, 4], [10, 10]), ([4, 10], [10, 4])] {
        canvas.draw(Draw::line(from, to, MIST).at(cross.x, cross.y));
    }
}

/// Where a window's cross is.
pub fn closer(window: Rect) -> Rect {
    Rect::new(window.right() - 22, window.y + 7, 15, 15)
}

/// The face of a button.
pub fn plate(area: Rect, is_on: bool, is_pointed: bool, canvas: &mut Canvas) {
    let (face, rim) = match (is_on, is_pointed) {
        (true, true) => (EMBER, Color::WHITE),
        (true, false) => (EMBER.mix(DUSK, 70), GOLD),
        (false, true) => (SLATE, STEEL),
        (false, false) => (DUSK, DUSK.mix(SLATE, 150)),
    };
    canvas.draw(Draw::rect(Rect::new(area.x + 1, area.y + 1, area.w - 2, area.h - 2), face));
    // The corners are left out, which rounds them.
    let Rect { x, y, w, h } = area;
    for side in [
        [x + 1, y, w - 2, 1],
        [x + 1, y + h - 1, w - 2, 1],
        [x, y + 1, 1, h - 2],
        [x + w - 1, y + 1, 1, h - 2],
    ] {
        canvas.draw(Draw::rect(Rect::new(side[0], side[1], side[2], side[3]), rim));
    }
}

pub fn outline(area: Rect, color: Color, canvas: &mut Canvas) {
    let (across, down) = (Rect { h: 1, ..area }, Rect::new(area.x, area.y + 1, 1, area.h - 2));
    for side in [across, across.moved(0, area.h - 1), down, down.moved(area.w - 1, 0)] {
        canvas.draw(Draw::rect(side, color));
    }
}
