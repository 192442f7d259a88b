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
/// How far apart a map repeats such a layer. The margins overlap, or the sky would show as a band.
pub(super) const STOREY: i32 = HEIGHT as i32 - 2 * MARGIN;
/// How thick the fog is at the foot of each layer that has ground, from the farthest.
const FOG: [f32; 3] = [0.9, 0.55, 0.25];

/// A wheel is drawn round its hole in bands of so many rows.
const BAND: i32 = 40;

pub(super) struct Layer {
    pub tiles: TileLayer,
    /// Each with the radius of the hole in its middle.
    movers: Vec<(Mover<Sprite>, i32)>,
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
            let hole = hole(&picture);
            (Mover { picture, at, motion }, hole)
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
        for (Mover { picture, at, motion }, hole) in &self.movers {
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
                    match *motion {
                        Motion::Turn { phase, speed } => {
                            let angle = (f64::from(phase) + f64::from(speed) * seconds) % TAU;
                            let wheel =
                                Draw::image(picture).centered().at(x, y).rotate(angle as f32);
                            each_round_hole([x, y], *hole, clip, |part| take(wheel.clip(part)));
                        }
                        Motion::Pour { speed, .. } => {
                            let area =
                                Rect::new(x - half[0], y - half[1], 2 * half[0], 2 * half[1]);
                            let fallen = (seconds * f64::from(speed)) as i32 % picture.height();
                            take(
                                Draw::image(picture)
                                    .at(area.x, area.y + fallen)
                                    .repeat()
                                    .clip(area),
                            );
                        }
                    }
                }
            }
        }
    }
}

/// How far from its middle a picture is clear, with two pixels to spare for rounding.
fn hole(picture: &Image) -> i32 {
    let rows = (-picture.height() / 2..).zip(picture.rows());
    let nearest = rows.flat_map(|(y, row)| {
        let shown = (-picture.width() / 2..).zip(row).filter(|it| *it.1 != Color::TRANSPARENT);
        shown.map(move |(x, _)| x * x + y * y)
    });
    nearest.min().unwrap_or(0).isqrt() - 2
}

/// Gives rectangles that hold all of `area` outside a circle. A turned pixel costs as much when it
/// is clear as when it is not, and the hall's rings are mostly hole.
fn each_round_hole([x, y]: [i32; 2], radius: i32, area: Rect, mut take: impl FnMut(Rect)) {
    if radius < 2 * BAND {
        return take(area);
    }
    for top in (area.y..area.bottom()).step_by(BAND as usize) {
        let band = Rect { y: top, h: BAND, ..area };
        let rise = (top - y).abs().max((band.bottom() - y).abs()).min(radius);
        let half = (radius * radius - rise * rise).isqrt();
        take(Rect { w: x - half - area.x, ..band });
        take(Rect { x: x + half, w: area.right() - x - half, ..band });
    }
}
