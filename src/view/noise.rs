//! Chance that depends on place alone, so that a level looks the same on every visit, and dither.

use crate::raster::Color;

/// 32 well-mixed bits for a place. `salt` tells apart the questions asked of one place.
pub(crate) fn hash(x: i32, y: i32, salt: u32) -> u32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1)
        ^ (y as u32).wrapping_mul(0x85eb_ca77)
        ^ salt.wrapping_mul(0xc2b2_ae3d);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 12)).wrapping_mul(0x297a_2d39);
    bits ^ (bits >> 15)
}

/// A number from 0 up to 1 for a place.
pub(super) fn chance(x: i32, y: i32, salt: u32) -> f32 {
    (hash(x, y, salt) >> 8) as f32 / (1 << 24) as f32
}

/// A curve between -1 and 1 that wanders once each unit of `at`.
pub(super) fn wander(at: f32, salt: u32) -> f32 {
    let (whole, part) = (at.floor() as i32, at - at.floor());
    2.0 * mix(chance(whole, 0, salt), chance(whole + 1, 0, salt), ease(part)) - 1.0
}

/// Hills between -1 and 1, one to a unit, that repeat every `period` units.
pub(super) fn hills([x, y]: [f32; 2], period: [i32; 2], salt: u32) -> f32 {
    let (col, row) = (x.floor() as i32, y.floor() as i32);
    let at = |dx: i32, dy: i32| {
        chance((col + dx).rem_euclid(period[0]), (row + dy).rem_euclid(period[1]), salt)
    };
    let (across, down) = (ease(x - x.floor()), ease(y - y.floor()));
    2.0 * mix(mix(at(0, 0), at(1, 0), across), mix(at(0, 1), at(1, 1), across), down) - 1.0
}

pub(super) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// The ordered dither's threshold at a pixel, between 0 and 1.
pub(super) fn dither(x: i32, y: i32) -> f32 {
    const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    (f32::from(BAYER[y as usize % 4][x as usize % 4]) + 0.5) / 16.0
}

/// Light to add: `color` at `strength`, from 0 to 1, dithered to so many steps.
pub(super) fn stepped_light(color: Color, strength: f32, steps: u8, [x, y]: [i32; 2]) -> Color {
    let step = (strength.clamp(0.0, 1.0) * f32::from(steps) + dither(x, y)) as u32;
    Color { a: 0, ..color.faded((step * 255 / u32::from(steps)) as u8) }
}

/// An opaque colour with each channel times a factor.
pub(super) fn lit(color: Color, [r, g, b]: [f32; 3]) -> Color {
    let times = |channel: u8, factor: f32| (f32::from(channel) * factor) as u8;
    Color::rgb(times(color.r, r), times(color.g, g), times(color.b, b))
}
