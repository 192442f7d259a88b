//! The colours and lettering that the screens share. Everything is centred across the frame.

use crate::app::input::Device;
use crate::raster::{Canvas, Color, Draw, Rect};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};

pub const NIGHT: Color = Color::hex(0x070818);
pub const SLATE: Color = Color::hex(0x35497f);
pub const MIST: Color = Color::hex(0x9fb6dc);
pub const SNOW: Color = Color::hex(0xe6f0ff);
pub const GOLD: Color = Color::hex(0xffc247);
pub const FLAME: Color = Color::hex(0xe2452b);
pub const EMBER: Color = Color::hex(0x5e1030);

const MIDDLE: i32 = FRAME_WIDTH / 2;
/// From one line of prompts to the next, in pixels.
const LINE_HEIGHT: i32 = 16;

/// A line that tells which control does something, for a keyboard and for a pad.
pub struct Prompt {
    pub keys: &'static str,
    pub pad: &'static str,
}

/// Dims the whole frame, and lays a darker band from `top` down to `bottom` for text to stand on.
pub fn band(top: i32, bottom: i32, edge: Color, canvas: &mut Canvas) {
    canvas.draw(Draw::rect(Rect::new(0, 0, FRAME_WIDTH, FRAME_HEIGHT), NIGHT).opacity(110));
    canvas.draw(Draw::rect(Rect::new(0, top, FRAME_WIDTH, bottom - top), NIGHT).opacity(200));
    for y in [top, bottom] {
        canvas.draw(Draw::rect(Rect::new(0, y, FRAME_WIDTH, 1), edge));
    }
}

/// Large letters of `face` that stand out from a side of `side`.
pub fn heading(text: &str, y: i32, scale: u8, (face, side): (Color, Color), canvas: &mut Canvas) {
    let depth = i32::from(scale);
    for (color, drop) in [(NIGHT, depth + 2), (side, depth), (side, depth / 2), (face, 0)] {
        canvas.draw(
            Draw::text(text, color).at(MIDDLE, y + drop).anchor(0.5, 0.0).scale(scale.into()),
        );
    }
}

/// One line of small text, with a shadow to part it from any picture.
pub fn line(text: &str, y: i32, color: Color, canvas: &mut Canvas) {
    canvas.draw(Draw::text(text, NIGHT).at(MIDDLE + 1, y + 1).anchor(0.5, 0.0));
    canvas.draw(Draw::text(text, color).at(MIDDLE, y).anchor(0.5, 0.0));
}

/// A column of prompts from `top` down, the first of them the brightest.
pub fn prompts(prompts: &[Prompt], top: i32, device: Device, canvas: &mut Canvas) {
    for (prompt, row) in prompts.iter().zip(0..) {
        let text = if device == Device::Keyboard { prompt.keys } else { prompt.pad };
        line(text, top + row * LINE_HEIGHT, if row == 0 { SNOW } else { MIST }, canvas);
    }
}
