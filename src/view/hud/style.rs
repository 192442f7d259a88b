//! The HUD's frame and its large lettering.

use crate::raster::{Color, Draw, DrawList, Font, Rect, Sprite, Surface};

pub const INK: Color = Color::hex(0xe6f0ff);
pub const NIGHT: Color = Color::hex(0x0b0d21);
pub const GOLD: Color = Color::hex(0xffc247);
const RIM: Color = Color::hex(0x4f68a0);
const RIM_SHADE: Color = Color::hex(0x2a3768);

/// A dark plate with cut corners, whose rim is lit from above.
pub fn plate(Rect { x, y, w, h }: Rect, list: &mut DrawList) {
    for (rect, color) in [
        (Rect::new(x, y - 1, w, h + 2), NIGHT.faded(140)),
        (Rect::new(x - 1, y, w + 2, h), NIGHT.faded(140)),
        (Rect::new(x + 1, y, w - 2, 1), RIM),
        (Rect::new(x, y + 1, 1, h - 2), RIM),
        (Rect::new(x + w - 1, y + 1, 1, h - 2), RIM_SHADE),
        (Rect::new(x + 1, y + h - 1, w - 2, 1), RIM_SHADE),
    ] {
        list.push("hud", Draw::rect(rect, color));
    }
}

/// Outlined text that is shaded from white down to gold, at `scale` 1 or 2. Doubled letters have
/// their diagonals filled in, so that their pixels are the size of all others.
pub fn lettering(text: &str, scale: i32) -> Sprite {
    const SHADES: [u32; 4] = [0xffffff, 0xfff3c8, 0xffd878, 0xf0a848];
    let [w, h] = Font::builtin().size(text);
    let mut plain = Surface::new(w.max(1), h.max(1));
    plain.canvas().draw(Draw::text(text, Color::WHITE));
    let small = |x, y| plain.pixel(x, y).is_some_and(|pixel| pixel.a > 0);
    let inked = |x: i32, y: i32| {
        let (col, row) = (x.div_euclid(scale), y.div_euclid(scale));
        let (beside, over) = (col + 2 * (x & 1) - 1, row + 2 * (y & 1) - 1);
        let is_notch = small(beside, row) && small(col, over) && !small(beside, over);
        small(col, row) || (scale == 2 && is_notch)
    };
    Sprite::from_fn(w * scale + 2, h * scale + 3, |x, y| {
        let (x, y) = (x - 1, y - 1);
        if inked(x, y) {
            Color::hex(SHADES[((y / scale - 3) / 2).clamp(0, 3) as usize])
        } else if (-1..=1).any(|dx| (-2..=1).any(|dy| inked(x + dx, y + dy))) {
            NIGHT
        } else {
            Color::TRANSPARENT
        }
    })
}
