//! The farthest things: the glow of a cave or the open sky, the sun or moon, haze and shafts of light.

use super::mosaic::mosaic;
use super::plate::grain;
use super::ramp::Ramp;
use crate::raster::{Color, Rect, Sprite, Surface, TileLayer};
use crate::sim::scenery::Weather;
use crate::view::noise::{chance, dither, stepped_light};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};

/// The part of the frame that shafts fall in, and how far apart they repeat.
pub(super) const SHAFTS: Rect = Rect { x: 0, y: 0, w: 800, h: 290 };
/// How many rows a shaft takes to reach its strength, so that a map can repeat it downwards.
const SHAFT_ONSET: f32 = 30.0;
/// The haze rises from this row of the frame to its bottom.
pub(super) const HAZE_TOP: i32 = 150;
/// The row of the frame at which the open sky is brightest.
const HORIZON: f32 = 235.0;

/// `color` is given the strength of the glow, from 0 to about 1, and the dither.
pub(super) fn cave(color: impl Fn(f32, f32) -> Color) -> Sprite {
    Sprite::from_fn(FRAME_WIDTH, FRAME_HEIGHT, |x, y| {
        let (dx, dy) = ((x - FRAME_WIDTH / 2) as f32, (y - 130) as f32 * 1.15);
        color((1.0 - (dx * dx + dy * dy).sqrt() / 470.0).max(0.0).powi(2) * 1.2, dither(x, y))
    })
}

/// It repeats sideways.
pub(super) fn open(ramp: &Ramp, weather: Option<Weather>) -> Sprite {
    let (cover, stars) = match weather {
        Some(Weather::Gale | Weather::Rain) => (-0.05, 0.0),
        Some(Weather::Stars) => (0.5, 0.009),
        _ => (0.3, (0.78 - ramp.tint.light).max(0.0) * 0.006),
    };
    Sprite::from_fn(FRAME_WIDTH, FRAME_HEIGHT, |x, y| {
        let (across, height) = (x as f32 * 0.3, (y as f32 / HORIZON).min(1.0));
        let place = 0.3 + 0.7 * height * (0.55 + 0.45 * height);
        let cloud =
            |y: f32| grain(across + y * 0.2, y * 1.5) - cover - (0.4 - height).max(0.0) * 1.6;
        if cloud(y as f32) > 0.0 {
            // The sun is low, so it lights clouds from beneath.
            let lining = if cloud(y as f32 + 2.0) > 0.0 { -0.07 } else { 0.12 };
            return ramp.at(place + lining, 0.5);
        }
        let color = ramp.at(place, dither(x, y));
        // The stars crowd along a slanting band.
        let band = 1.0 - ((x + y * 3) % FRAME_WIDTH - 380).abs() as f32 / 110.0;
        if stars > 0.0 && chance(x, y, 51) < stars * (1.0 - height) * (1.0 + band.max(0.0) * 6.0) {
            return color
                .mix(Color::hex(0xdce6ff), (50.0 + 170.0 * chance(x, y, 52).powi(2)) as u8);
        }
        color
    })
}

/// A low sun under a warm tint and otherwise the moon, with its place in the frame. A storm has neither.
pub(super) fn orb(ramp: &Ramp, weather: Option<Weather>) -> Option<(Sprite, [i32; 2])> {
    const HALO: i32 = 96;
    let is_sun = match weather {
        Some(Weather::Gale | Weather::Rain) => return None,
        Some(Weather::Stars) => false,
        _ => ramp.tint.is_warm(),
    };
    let (radius, light, at) =
        if is_sun { (30.0, 0xffd8a0, [452, 142]) } else { (23.0, 0xd0dcf0, [500, 74]) };
    let face = ramp.at(1.0, 0.5).mix(Color::hex(light), 185);
    let picture = Sprite::from_fn(2 * HALO, 2 * HALO, |x, y| {
        let [dx, dy] = [x, y].map(|at| (at - HALO) as f32 + 0.5);
        let distance = (dx * dx + dy * dy).sqrt();
        if distance > radius {
            let nearness = ((HALO as f32 - distance) / (HALO as f32 - radius)).max(0.0);
            return stepped_light(face.faded(62), nearness * nearness, 8, [x, y]);
        }
        let dimming = match is_sun {
            true => (dy / radius * 2.0 + 1.0 + dither(x, y)) as u8 * 40,
            false if (dx + 5.0).powi(2) + (dy + 3.0).powi(2) > radius * radius => 120,
            false => u8::from(grain(dx * 2.0, dy * 2.0) > 0.12) * 70,
        };
        face.mix(ramp.at(0.95, 0.5), dimming)
    });
    Some((picture, at))
}

pub(super) fn haze(color: Color) -> Sprite {
    Sprite::from_fn(FRAME_WIDTH, FRAME_HEIGHT - HAZE_TOP, |x, y| {
        let depth = y as f32 / (FRAME_HEIGHT - HAZE_TOP) as f32;
        stepped_light(color, depth * depth, 14, [x, y])
    })
}

/// Two sets, which brighten in turn.
pub(super) fn shafts(color: Color) -> [TileLayer; 2] {
    [[(70.0, 27.0), (480.0, 11.0)], [(118.0, 9.0), (440.0, 19.0)]].map(|beams: [(f32, f32); 2]| {
        let mut picture = Surface::new(SHAFTS.w, SHAFTS.h);
        for (y, row) in (0..).zip(picture.canvas().rows_mut()) {
            let along = (1.0 - y as f32 / SHAFTS.h as f32).min(y as f32 / SHAFT_ONSET);
            for (from, width) in beams {
                let middle = from + y as f32 * 0.42;
                for x in (middle - width) as i32..=(middle + width) as i32 {
                    let across = 1.0 - (x as f32 - from - y as f32 * 0.42).abs() / width;
                    row[x as usize] = stepped_light(color, across * along, 7, [x, y]);
                }
            }
        }
        mosaic(&picture)
    })
}
