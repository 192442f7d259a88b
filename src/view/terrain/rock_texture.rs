//! What a theme's rock is cut from: a pattern of stones that repeats, and its colours in each heat.

use std::sync::Arc;

use serde::Deserialize;

use crate::raster::Color;
use crate::view::hue::{Lch, SHADOW_HUE};
use crate::view::noise::{chance, hills};
use crate::view::theme::Palette;

/// The pattern's side in pixels.
const SIDE: i32 = 256;
/// How many strengths of lava's light there are, none included.
pub(super) const HEATS: usize = 15;
/// Inks are the rock's ramp, then the crust's, then the air, and last nothing at all.
pub(super) const ROCK_INKS: usize = 7;
pub(super) const AIR_INK: usize = ROCK_INKS + 4;
pub(super) const CLEAR_INK: usize = AIR_INK + 1;

/// The shape of a theme's stones.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::view) enum Stones {
    Cobbles,
    Shards,
    Bricks,
    Earth,
    Hewn,
    Charcoal,
}

/// What covers a theme's floors.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::view) enum Crust {
    Moss,
    Frost,
    Plates,
    Turf,
    Boards,
    Ash,
}

/// One pixel of the pattern.
#[derive(Clone, Copy)]
pub(super) struct Grain {
    /// The way to its stone's middle. A stone is lit as a whole, by how deep that lies.
    pub to_middle: [i8; 2],
    pub is_joint: bool,
    /// What it adds to its stone's place on the ramp, which runs from 0 to 1.
    pub relief: f32,
}

pub(in crate::view) struct RockTexture {
    grains: Arc<[Grain]>,
    pub(super) crust: Crust,
    pub(super) inks: [[Color; CLEAR_INK + 1]; HEATS],
}

impl RockTexture {
    pub fn new(palette: &Palette) -> Self {
        let middles: Vec<_> =
            (0..SIDE * SIDE).map(|at| palette.stones.middle(at % SIDE, at / SIDE)).collect();
        let stone = |x: i32, y: i32| middles[index(x, y)].map(|at| at.rem_euclid(SIDE));
        let grain = |(at, middle): (i32, &[i32; 2])| {
            let (x, y) = (at % SIDE, at / SIDE);
            let own = stone(x, y);
            let ends = |dx: i32, dy: i32| stone(x + dx, y + dy) != own;
            let is_joint = ends(0, 1) || ends(1, 0);
            // Earth is smooth, but for a pale stone here and there.
            let is_soil =
                matches!(palette.stones, Stones::Earth) && chance(own[0], own[1], 7) < 0.72;
            let is_joint = is_joint && !is_soil;
            let bevel = match () {
                () if is_soil => {
                    hills([x as f32 / 32.0, y as f32 / 4.0], [8, 64], 8) * 0.09
                        - 0.1
                        - f32::from(chance(x / 2, y, 3) < 0.05) * 0.13
                }
                () if is_joint => -0.27,
                () if ends(0, -1) => 0.14,
                () if ends(0, 2) || ends(2, 0) => -0.08,
                // A shard has a lit face and a dark one.
                () if matches!(palette.stones, Stones::Shards)
                    && 2 * (x - middle[0]) < middle[1] - y =>
                {
                    0.07
                }
                // Hewn stone keeps the marks of the chisel, and water runs down it.
                () if matches!(palette.stones, Stones::Hewn) && chance(x, y / 8, 9) < 0.05 => 0.13,
                () if matches!(palette.stones, Stones::Hewn)
                    && (x + y) % 4 == 0
                    && chance(x / 4, y / 4, 9) < 0.4 =>
                {
                    -0.09
                }
                () if matches!(palette.stones, Stones::Charcoal) && chance(x, y / 4, 9) < 0.2 => {
                    -0.1
                }
                () if chance(x, y, 3) < 0.025 => -0.12,
                () => 0.0,
            };
            let relief = bevel + (chance(own[0], own[1], 1) - 0.5) * 0.15;
            Grain { to_middle: [(middle[0] - x) as i8, (middle[1] - y) as i8], is_joint, relief }
        };
        let grains = (0..).zip(&middles).map(grain).collect();
        Self { grains, crust: palette.crust, inks: inks(palette, None) }
    }

    /// The same stones, in colours that lean towards `tint`.
    pub fn tinted(&self, palette: &Palette, tint: Option<Color>) -> Self {
        Self { grains: Arc::clone(&self.grains), crust: self.crust, inks: inks(palette, tint) }
    }

    pub(super) fn grain(&self, x: i32, y: i32) -> Grain {
        self.grains[index(x, y)]
    }
}

fn inks(palette: &Palette, tint: Option<Color>) -> [[Color; CLEAR_INK + 1]; HEATS] {
    let lean = |color: Color, share: f32| {
        let Some(tint) = tint.map(Lch::of) else { return color };
        let own = Lch::of(color);
        // Shadows stay cool under any light.
        let tint = tint.turned(SHADOW_HUE, (0.62 - own.light * 1.2).max(0.0));
        let leaning =
            own.leaning(Lch { chroma: tint.chroma.min(0.03 + own.light * 0.12), ..tint }, share);
        // Opposite hues would cancel to grey.
        Lch { chroma: leaning.chroma.max(own.chroma * 0.7), ..leaning }.color()
    };
    let rock = palette.rock.map(|color| lean(color.0, 0.58));
    let crust = palette.crust_colors.map(|color| lean(color.0, 0.16));
    std::array::from_fn(|heat| {
        let heat = heat as f32 / (HEATS - 1) as f32;
        std::array::from_fn(|ink| match rock.iter().chain(&crust).nth(ink) {
            Some(&color) => heated(color, palette.liquid.lit_rock(), heat, ink >= ROCK_INKS),
            None if ink == CLEAR_INK => Color::TRANSPARENT,
            None => Color { a: 0, ..palette.liquid.glow().faded((heat * 76.0) as u8) },
        })
    })
}

fn index(x: i32, y: i32) -> usize {
    (y.rem_euclid(SIDE) * SIDE + x.rem_euclid(SIDE)) as usize
}

/// Rock in a pool's light takes the colour of `embers` that is as bright as itself.
fn heated(color: Color, embers: [u32; 6], heat: f32, is_crust: bool) -> Color {
    let brightness = (f32::from(color.r) + f32::from(color.g) + f32::from(color.b)) / 480.0;
    let place = (brightness * (0.5 + heat * 0.5)).min(0.999) * (embers.len() - 1) as f32;
    let [low, high] = [0, 1].map(|next| Color::hex(embers[place as usize + next]));
    let glow = low.mix(high, (place.fract() * 255.0) as u8);
    color.mix(glow, (heat * if is_crust { 70.0 } else { 330.0 }) as u8)
}

impl Stones {
    /// The middle of the stone that a pixel belongs to.
    fn middle(self, x: i32, y: i32) -> [i32; 2] {
        match self {
            Self::Cobbles => nearest_seed(x, y, [16, 8], |dx, dy| 4 * dx * dx + 9 * dy * dy),
            Self::Shards => nearest_seed(x, y, [16, 16], |dx, dy| {
                (5 * dx + 2 * dy).abs() * 2 + (3 * dy - dx).abs() * 2
            }),
            Self::Earth => nearest_seed(x, y, [8, 8], |dx, dy| 2 * dx * dx + 3 * dy * dy),
            Self::Charcoal => nearest_seed(x, y, [8, 16], |dx, dy| {
                (3 * dx.abs()).max(2 * dy.abs()) * 4 + dx.abs() + dy.abs()
            }),
            Self::Hewn => Self::Bricks.middle(x / 2, y / 2).map(|at| at * 2),
            Self::Bricks => {
                let course = y / 8;
                let joint = |brick: i32| {
                    brick * 16
                        + course % 2 * 8
                        + (chance(brick.rem_euclid(16), course, 5) * 7.0) as i32
                        - 3
                };
                let brick =
                    (x / 16 - 2..=x / 16 + 1).rfind(|&brick| joint(brick) <= x).unwrap_or(0);
                [(joint(brick) + joint(brick + 1)).div_euclid(2), course * 8 + 4]
            }
        }
    }
}

/// Each box of `spacing` holds a seed at a place of its own, and a stone is all that is nearest to one.
fn nearest_seed(x: i32, y: i32, [w, h]: [i32; 2], distance: impl Fn(i32, i32) -> i32) -> [i32; 2] {
    let seed = |col: i32, row: i32| {
        let jitter = |salt, size: i32| {
            (chance(col.rem_euclid(SIDE / w), row.rem_euclid(SIDE / h), salt) * size as f32 * 0.7)
                as i32
        };
        [col * w + (row & 1) * w / 2 - w / 8 + jitter(1, w), row * h + h / 8 + jitter(2, h)]
    };
    let seeds = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| seed(x / w + dx, y / h + dy)));
    seeds.min_by_key(|seed| distance(seed[0] - x, seed[1] - y)).unwrap_or([x, y])
}
