//! What a theme's deadly pools are full of. Each kind is bright at its surface, and none is blue.
//!
//! A loop of pictures is painted once. Each is a strip that repeats sideways, from the waves at
//! its top down to the dull depths. Shallow pools have shorter strips.

use std::f32::consts::TAU;
use std::sync::OnceLock;

use serde::Deserialize;

use super::pools::SHADED_CELLS;
use crate::raster::{Color, Sprite};
use crate::view::TILE;
use crate::view::noise::{chance, dither, hills, wander};

pub(super) const WIDTH: i32 = 128;
/// Below the part that darkens, so many pixels repeat.
pub(super) const DEEP_HEIGHT: i32 = 2 * TILE;
const FRAMES: usize = 48;
const FRAMES_PER_SECOND: f64 = 15.0;

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::view) enum Liquid {
    #[default]
    Lava,
    Glass,
    Metal,
    Acid,
    Coals,
}

/// A strip for a pool that is one cell deep, two, and so on.
type Strips = [Sprite; SHADED_CELLS as usize];

struct Pictures {
    frames: Vec<Strips>,
    crusts: [Sprite; 3],
}

impl Liquid {
    /// From dark to bright.
    pub fn ramp(self) -> [Color; 6] {
        match self {
            Self::Lava => [0x5e1030, 0xa81f2e, 0xe2452b, 0xfb8231, 0xffc247, 0xfff3b0],
            Self::Glass => [0x540c44, 0x981460, 0xdc246c, 0xff5060, 0xff9060, 0xffe0a0],
            Self::Metal => [0x5c1418, 0xc03c18, 0xf4781c, 0xffb434, 0xffe078, 0xfffce0],
            Self::Acid => [0x34280c, 0x686010, 0xa4a010, 0xd8d01c, 0xf8f058, 0xffffd0],
            Self::Coals => [0x2c0a28, 0x701040, 0xd01c40, 0xff5034, 0xff8838, 0xffc050],
        }
        .map(Color::hex)
    }

    /// Its light in the air: duller than any fire, which must stand out against it.
    pub(super) fn glow(self) -> Color {
        Color::hex(match self {
            Self::Lava | Self::Metal => 0xf04838,
            Self::Glass | Self::Coals => 0xe83068,
            Self::Acid => 0x909018,
        })
    }

    /// The ramp of rock in its light, which is never as bright as the pool.
    pub(super) fn lit_rock(self) -> [u32; 6] {
        match self {
            Self::Lava | Self::Coals => {
                [0x1c0a1e, 0x4a1834, 0x8c2f48, 0xcf5358, 0xf58572, 0xffb896]
            }
            Self::Glass => [0x1c0a24, 0x481444, 0x842864, 0xc4487c, 0xec7c98, 0xffb4bc],
            Self::Metal => [0x1c0c18, 0x4c1c28, 0x8c3838, 0xc86048, 0xec9468, 0xffc498],
            Self::Acid => [0x101410, 0x283018, 0x505824, 0x808434, 0xb0ac54, 0xd8d488],
        }
    }

    pub(super) fn strips(self, seconds: f64) -> &'static Strips {
        &self.pictures().frames[(seconds * FRAMES_PER_SECOND) as usize % FRAMES]
    }

    /// The cooled skin of a cell that is open to the air on its left, on its right and below.
    pub(super) fn crusts(self) -> &'static [Sprite; 3] {
        &self.pictures().crusts
    }

    fn pictures(self) -> &'static Pictures {
        static PICTURES: [OnceLock<Pictures>; 5] = [const { OnceLock::new() }; 5];
        PICTURES[self as usize].get_or_init(|| {
            let flows: Vec<_> =
                (0..WIDTH * DEEP_HEIGHT).map(|at| self.flow(at % WIDTH, at / WIDTH)).collect();
            let strips =
                |turn| std::array::from_fn(|cells| self.strip(turn, cells as i32 + 1, &flows));
            let frames = (0..FRAMES).map(|frame| strips(frame as f32 / FRAMES as f32)).collect();
            Pictures { frames, crusts: [0, 1, 2].map(|side| self.crust(side)) }
        })
    }

    fn crust(self, side: usize) -> Sprite {
        let ramp = self.ramp();
        Sprite::from_fn(TILE, TILE, |x, y| {
            let (along, inward) = [(y, x), (y, TILE - 1 - x), (x, TILE - 1 - y)][side];
            let thickness = 3.2 + 1.5 * wander(along as f32 / 2.0, side as u32);
            match thickness as i32 - inward {
                _ if inward == 0 => ramp[0],
                1.. => ramp[1],
                0 => ramp[2],
                _ => Color::TRANSPARENT,
            }
        })
    }

    /// Two fields, whose contours are its streaks, and the pattern that it has besides.
    fn flow(self, x: i32, y: i32) -> [f32; 3] {
        // The two nearest of some scattered points: how far each is, and a number of its own.
        let nearest = || {
            let mut found = [(f32::MAX, 0.0); 9];
            for (at, found) in (0..).zip(&mut found) {
                let (col, row) = (x / 16 + at % 3 - 1, y / 8 + at / 3 - 1);
                let luck = |salt| {
                    chance(col.rem_euclid(WIDTH / 16), row.rem_euclid(DEEP_HEIGHT / 8), salt)
                };
                let [dx, dy] = [
                    (col as f32 + luck(1)) * 16.0 - x as f32,
                    (row as f32 + luck(2)) * 8.0 - y as f32,
                ];
                *found = ((dx * dx + dy * dy).sqrt(), luck(3));
            }
            found.sort_by(|one, other| one.0.total_cmp(&other.0));
            [found[0], found[1]]
        };
        let (u, v) = (x as f32, y as f32);
        let streaks =
            [hills([u / 32.0, v / 8.0], [4, 4], 1), hills([u / 16.0, v * 6.0 / 32.0], [8, 6], 2)];
        match self {
            Self::Lava => [streaks[0], streaks[1], 0.0],
            Self::Metal => [hills([u / 64.0, v / 4.0], [2, 8], 1), 0.0, streaks[1]],
            Self::Glass => {
                let [down, up] = [x + 2 * y, x - 2 * y].map(|at| at.div_euclid(16).rem_euclid(4));
                [chance(down, up, 4) * 2.0, 0.0, f32::from((x + 2 * y) % 16 < 2)]
            }
            Self::Acid => {
                let [(distance, luck), _] = nearest();
                [streaks[0], streaks[1], distance - luck * 4.5 + 0.6]
            }
            Self::Coals => {
                let [first, second] = nearest();
                [first.1 * 2.0, 0.0, second.0 - first.0]
            }
        }
    }

    /// How far below its cell's top the surface is, from 0 to 4.
    fn surface(self, x: i32, turn: f32) -> f32 {
        let wave = |crests: f32, speed: f32| {
            libm::sinf(TAU * (x as f32 / WIDTH as f32 * crests + turn * speed))
        };
        match self {
            Self::Lava => 2.0 + wave(3.0, 2.0) + wave(2.0, -1.0),
            Self::Metal => 1.5 + wave(2.0, 1.0) * 0.7,
            Self::Glass => (((x as f32 / 8.0 + turn * 2.0).fract() - 0.5).abs() * 8.0)
                .max(1.0 + wave(3.0, -1.0)),
            Self::Acid => 3.6 - wave(7.0, 0.0).abs().sqrt() * (1.8 + 1.8 * wave(5.0, 3.0)),
            Self::Coals => 4.0 - (wave(19.0, 4.0) * 2.2 + wave(11.0, -5.0) * 1.8).max(0.0),
        }
    }

    /// The strip at `turn`, from 0 to 1, of its loop, that darkens within `cells`.
    fn strip(self, turn: f32, cells: i32, flows: &[[f32; 3]]) -> Sprite {
        let height = cells * TILE + if cells == SHADED_CELLS { DEEP_HEIGHT } else { 0 };
        let surface: Vec<_> = (0..WIDTH).map(|x| self.surface(x, turn).round()).collect();
        let (ramp, drift) = (self.ramp(), (turn * WIDTH as f32) as i32);
        Sprite::from_fn(WIDTH, height, |x, y| {
            let depth = y as f32 - surface[x as usize];
            let at =
                |x: i32, y: i32| flows[(y % DEEP_HEIGHT * WIDTH + x.rem_euclid(WIDTH)) as usize];
            let cycle = (at(x, y)[0] * 0.7 + at(x - drift, y)[1] * 0.45 + turn).rem_euclid(1.0);
            let streak = (cycle * 2.0 - 1.0).abs() * 2.0 - 1.0;
            let heat = 0.88 - (y as f32 / (cells * TILE) as f32).min(1.0) * 0.56 + streak * 0.14;
            let step = ((heat * 5.0 + 0.25 + dither(x, y) * 0.5) as usize).min(4);
            let step = match self {
                _ if depth < 0.0 => return Color::TRANSPARENT,
                _ if depth < 2.0 => 5,
                Self::Glass => (heat * 5.0 + 0.3 + at(x, y)[2]) as usize,
                // Slag floats by.
                Self::Metal => match at(x - drift, y)[2] - (y as f32 - 7.0).abs() * 0.13 {
                    0.22.. => 0,
                    0.08.. => 1,
                    _ => step,
                },
                // Bubbles rise.
                Self::Acid if (-0.6..0.5).contains(&at(x, y + drift / 4)[2]) => step + 1,
                Self::Acid => step.saturating_sub(1).max(1),
                Self::Coals if depth > 3.0 => match at(x, y)[2] {
                    ..1.2 => step + 1,
                    ..4.2 => step.max(1),
                    _ => step.saturating_sub(2),
                },
                Self::Lava | Self::Coals => step,
            };
            ramp[step.min(5)]
        })
    }
}
