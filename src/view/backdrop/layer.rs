//! One of a backdrop's three layers, with the wheels and water that move behind it.

use std::f64::consts::TAU;

use super::mosaic::mosaic;
use super::plate::{Dice, HEIGHT, Motion, Mover, Plate, WIDTH};
use super::ramp::Ramp;
use super::vistas;
use crate::raster::{Color, Draw, Image, Rect, Sprite, TileLayer};
use crate::sim::scenery::Vista;

/// So many rows at the top and bottom of a layer that has ground are never in a frame. They
/// dissolve, so that a map can repeat the layer.
pub(super) const MARGIN: i32 = 24;
/// How thick the fog is at the foot of each layer that has ground, from the farthest.
const FOG: [f32; 3] = [0.9, 0.55, 0.25];

pub(super) struct Layer {
    pub tiles: TileLayer,
    movers: Vec<Mover<Sprite>>,
}

impl Layer {
    pub fn still(picture: &Image) -> Self {
        Self { tiles: mosaic(picture), movers: Vec::new() }
    }

    /// The layer at `depth`, from 0 for the farthest.
    pub fn paint(vista: Vista, depth: usize, ramp: &Ramp) -> Self {
        let mut plate = Plate::new(WIDTH, HEIGHT);
        let (paint, has_ground) = vistas::painter(vista);
        paint(&mut plate, &Dice::new(vista as u32 * 3 + depth as u32), depth);
        let picture = plate.print(|ink, y, dither| {
            let from_edge = y.min(HEIGHT as i32 - 1 - y) as f32 / MARGIN as f32;
            if has_ground && !vista.is_open_sky() && from_edge < dither {
                return Color::TRANSPARENT;
            }
            let lowness = ((y as f32 - 250.0 - 30.0 * depth as f32) / 170.0).clamp(0.0, 1.0);
            ramp.ink(ink, depth, if has_ground { lowness * FOG[depth] } else { 0.0 }, dither)
        });
        let movers = plate.movers.iter().map(|&Mover { ref picture, at, motion }| {
            let picture = Sprite::new(&picture.print(|ink, _, _| ramp.ink(ink, depth, 0.0, 0.5)));
            Mover { picture, at, motion }
        });
        Self { movers: movers.collect(), ..Self::still(&picture) }
    }

    /// Gives each mover that shows within `clip`, where the layer's top left is at `corner`.
    pub fn each_mover<'a>(
        &'a self,
        corner: [i32; 2],
        repeats: bool,
        seconds: f64,
        clip: Rect,
        mut take: impl FnMut(Draw<'a>),
    ) {
        for Mover { picture, at, motion } in &self.movers {
            let half = match *motion {
                Motion::Turn { .. } => [picture.width() / 2; 2],
                Motion::Pour { length, .. } => [picture.width() / 2, length as i32 / 2],
            };
            let places = |axis: usize, from: i32, to: i32, period: i32| {
                let (own, start) = (corner[axis] + at[axis] as i32, from - half[axis]);
                let shown = start + (own - start).rem_euclid(period)..to + half[axis];
                if repeats { shown } else { own..own + 1 }.step_by(period as usize)
            };
            for y in places(1, clip.y, clip.bottom(), HEIGHT as i32) {
                for x in places(0, clip.x, clip.right(), WIDTH as i32) {
                    take(match *motion {
                        Motion::Turn { phase, speed } => {
                            let angle = (f64::from(phase) + f64::from(speed) * seconds) % TAU;
                            Draw::image(picture).centered().at(x, y).rotate(angle as f32)
                        }
                        Motion::Pour { speed, .. } => {
                            let area =
                                Rect::new(x - half[0], y - half[1], 2 * half[0], 2 * half[1]);
                            let fallen = (seconds * f64::from(speed)) as i32 % picture.height();
                            Draw::image(picture).at(area.x, area.y + fallen).repeat().clip(area)
                        }
                    });
                }
            }
        }
    }
}
