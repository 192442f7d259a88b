//! Seeded pictures for the scenes. No two neighbouring pixels are sure to match, so a contender
//! that samples the wrong one fails the picture check.

use std::f32::consts::TAU;

use emberdeep_raster::{Color, Surface};
use fastrand::Rng;

/// A blob's mean radius, as a share of its side. It covers about 55% of its square.
const BLOB_RADIUS: f32 = 0.418;

/// How far a blob's lobes stand out, as a share of its radius.
const LOBE_DEPTH: f32 = 0.15;

/// The most that a channel strays above its picture's own colour, in levels.
const GRAIN: u8 = 64;

/// Opaque grain about one colour, for tiles and for what lies beneath the sprites.
pub fn opaque(rng: &mut Rng, width: i32, height: i32) -> Surface {
    let base = [(); 3].map(|()| rng.u8(32..=255 - GRAIN));
    Surface::from_fn(width, height, |_, _| {
        let [r, g, b] = base.map(|channel| channel + rng.u8(..GRAIN));
        Color::rgb(r, g, b)
    })
}

/// A lobed blob whose alpha is `alpha(depth)`, where depth runs from 0 at its rim to 1.
pub fn blob(rng: &mut Rng, width: i32, height: i32, alpha: fn(f32) -> f32) -> Surface {
    let (lobes, phase) = (f32::from(rng.u8(2..6)), rng.f32() * TAU);
    let colors = opaque(rng, width, height);
    Surface::from_fn(width, height, |x, y| {
        let [dx, dy] =
            [(x, width), (y, height)].map(|(at, side)| (at as f32 + 0.5) / side as f32 - 0.5);
        let rim = BLOB_RADIUS * (1.0 + LOBE_DEPTH * (lobes * dy.atan2(dx) + phase).sin());
        let depth = 1.0 - dx.hypot(dy) / rim;
        let opacity = if depth > 0.0 { (alpha(depth) * 255.0).ceil() as u8 } else { 0 };
        colors.pixels()[(y * width + x) as usize].faded(opacity)
    })
}

/// Opaque pools of coloured light, none of it fully dark or white.
pub fn light_map(rng: &mut Rng, width: i32, height: i32) -> Surface {
    let radians_per_pixel = [(); 3].map(|()| 0.01 + 0.03 * rng.f32());
    Surface::from_fn(width, height, |x, y| {
        let level = |rate: f32| 144.0 + 104.0 * (x as f32 * rate).sin() * (y as f32 * rate).cos();
        let [r, g, b] = radians_per_pixel.map(|rate| level(rate) as u8);
        Color::rgb(r, g, b)
    })
}
