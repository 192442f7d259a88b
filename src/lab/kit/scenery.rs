//! Pictures that more than one effect uses, each painted once from a formula.

use super::*;
use crate::raster::Font;

/// Outlines and shadows.
pub const INK: Color = Color::hex(0x0b0d21);
/// The colour of [`dusk`] at the horizon, into which far things fade.
pub const DUSK_HAZE: Color = Color::hex(0xe8787a);

/// A pool of light in the middle of the frame, with the first of `stops` in the corners.
pub fn halo(stops: &[u32]) -> Sprite {
    let ramp = Ramp::new(stops, 12);
    Sprite::from_fn(WIDTH, HEIGHT, |x, y| {
        let away = length(x as f32 - MIDDLE[0], (y as f32 - MIDDLE[1]) * 1.3);
        ramp.shade(1.0 - away / 400.0, x, y)
    })
}

/// An evening sky of twice the frame's width, which tiles, with the sun low in its middle.
pub fn dusk(height: i32) -> Sprite {
    let stops = [0x0e1230, 0x2c1a5e, 0x632c7c, 0xad4880, 0xe8787a, 0xffb070, 0xfff3b0];
    let ramp = Ramp::new(&stops, 25);
    Sprite::from_fn(2 * WIDTH, height, |x, y| {
        let [across, down] = [x as f32 / (2 * WIDTH) as f32, y as f32 / height as f32];
        let from_sun = length((x - WIDTH) as f32, (y - height + 44) as f32);
        let glow = 0.3 * exp(-from_sun / 90.0) * ease(1.0, 0.8, down);
        let cloud = ease(0.1, 0.5, clouds([across, down], [7, 7], 4, 1)) * sin(down * PI);
        let sun = ease(31.0, 29.0, from_sun) * (0.5 - 0.45 * cloud);
        let star = if chance(x, y) > 0.997 { (0.5 - down).max(0.0) * 1.5 } else { 0.0 };
        ramp.shade(down * 0.667 + glow + sun + star + cloud * (0.55 - down) * 0.5, x, y)
    })
}

/// A row of square tiles with lit edges, one for each of `levels` on the ramp.
pub fn bevelled_tiles(side: i32, ramp: &Ramp, levels: &[f32]) -> TileSet {
    let sheet = Surface::from_fn(side * levels.len() as i32, side, |x, y| {
        let (level, x) = (levels[(x / side) as usize], x % side);
        let edge = match (x.min(y), x.max(y)) {
            (_, far) if far == side - 1 => -0.16,
            (0, _) => 0.1,
            _ => 0.03 - 0.06 * (x + y) as f32 / (2 * side) as f32,
        };
        ramp.shade(level + edge, x, y)
    });
    TileSet::new(&sheet, side, side)
}

/// Capitals of the built-in font, enlarged, rounded and outlined. `stops` run down their faces.
pub fn lettering(text: &str, scale: i32, stops: &[u32]) -> Sprite {
    const ROWS: i32 = 9;
    let ramp = Ramp::new(stops, 2 * stops.len());
    let mut small = Surface::new(Font::builtin().size(text)[0] + 2, ROWS);
    small.canvas().draw(Draw::text(text, Color::WHITE).at(1, -2));
    // Blending the four nearest dots turns stairs into slopes.
    let ink = |x: i32, y: i32| {
        let (x, y) = (x + scale / 2, y + scale / 2);
        let dot = |dx, dy| small.pixel(x / scale + dx, y / scale + dy).map_or(0, |dot| dot.a / 255);
        let row =
            |dy| i32::from(dot(-1, dy)) * (scale - x % scale) + i32::from(dot(0, dy)) * (x % scale);
        (row(-1) * (scale - y % scale) + row(0) * (y % scale)) as f32 / (scale * scale) as f32
    };
    Sprite::from_fn(small.width() * scale, ROWS * scale, |x, y| match ink(x, y) {
        ..0.14 => Color::TRANSPARENT,
        ..0.36 => INK,
        _ => {
            let face = ramp.shade((y - scale) as f32 / (7 * scale) as f32, x, y);
            if ink(x - 1, y - 1) < 0.36 { face.mix(Color::WHITE, 150) } else { face }
        }
    })
}
