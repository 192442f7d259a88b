//! What water and time make of rock.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::{SCALE, ball, flat, land, swell};
use crate::view::backdrop::plate::Ink::{Gleam, Hole, Shade, Skip};
use crate::view::backdrop::plate::{
    Dice, HEIGHT, Motion, Mover, Plate, Point, between, grain, phase, polar,
};
use crate::view::noise::{chance, wander};

pub(super) fn stalactites(plate: &mut Plate, dice: &Dice, depth: usize) {
    let scale = SCALE[depth];
    for x in dice.row([5, 2, 1][depth]) {
        let (waist, girth) = (dice.roll(230.0, 300.0), dice.roll(5.0, 9.0) * scale);
        let half = |y: f32| girth + ((y - waist) / 240.0).powi(2) * 62.0 * scale;
        dripstone(plate, x, [0.0, HEIGHT], half);
    }
    for (count, reach) in [([13, 8, 4][depth], 1.0), ([22, 15, 10][depth], 0.68)] {
        for x in dice.row(count) {
            let (tip, half) = (
                dice.roll(200.0, 300.0) * reach + 20.0 - depth as f32 * 18.0,
                dice.roll(30.0, 46.0) * scale,
            );
            dripstone(plate, x, [0.0, tip], |y| half * (1.0 - y / tip).powf(1.15) + 0.5);
            if dice.odds(0.3) {
                plate.oval(
                    [x + wander(tip / 23.0, x as u32) * 2.5, tip + 3.0],
                    [1.3, 2.2],
                    |_, _| Gleam(1),
                );
            }
        }
        for x in dice.row(count * 2 / 3) {
            let (height, half) = (
                dice.roll(130.0, 230.0) * reach + 20.0 - depth as f32 * 12.0,
                dice.roll(22.0, 34.0) * scale,
            );
            let tip = HEIGHT - height;
            dripstone(plate, x, [tip, HEIGHT], |y| {
                half * (y - tip) / height + (y - tip).min(9.0).sqrt() * scale
            });
        }
    }
}

/// An upright stone that has grown in ripples.
fn dripstone(plate: &mut Plate, x: f32, [top, bottom]: Point, half: impl Fn(f32) -> f32) {
    plate.part();
    for y in (top as i32..bottom as i32).map(|y| y as f32) {
        let ripple = wander(y / 7.0, x as u32 + 1);
        let (middle, half) = (x + wander(y / 23.0, x as u32) * 2.5, half(y + 0.5));
        let half = half + ripple * (half * 0.14).min(1.6);
        plate.rect([middle - half, y], [(2.0 * half).max(1.0), 1.0], |across, _| {
            let side = across / half - 1.0;
            Shade(grain(side * 46.0 + x, y * 0.22) * 1.3 - side * 1.35 + ripple * 0.35)
        });
    }
}

pub(super) fn falls(plate: &mut Plate, dice: &Dice, depth: usize) {
    let scale = SCALE[depth];
    for x in dice.row([4, 2, 1][depth]) {
        let (half, lip) = (
            (dice.roll(22.0, 34.0) * scale).round() + [8.0, 2.0, 0.0][depth],
            dice.roll(40.0, 190.0).round(),
        );
        // The cliff is of upright columns of basalt, which step down from its middle.
        let reach: f32 = [62.0, 66.0, 30.0][depth];
        for side in [-1.0, 1.0] {
            let mut out: f32 = reach;
            while out > 0.0 {
                let (width, mut y) = (dice.roll(13.0, 19.0) * scale, dice.roll(0.0, HEIGHT));
                let (end, tone) =
                    (y + HEIGHT * (1.7 - 1.3 * out / reach).min(1.0), dice.roll(-0.8, 0.5));
                while y < end {
                    let length = dice.roll(50.0, 130.0) * scale;
                    basalt(plate, [x + side * (out - 6.0), y], [width, length + 8.0], tone);
                    y += length;
                }
                out -= width * 0.8;
            }
        }
        if depth == 2 {
            continue;
        }
        for (top, length) in [(lip, 270.0), (lip + 290.0, 170.0)] {
            let edges = |y: f32| {
                let half = half * (0.72 + 0.28 * ((y - top) / 60.0).min(1.0).sqrt()) - 1.0
                    + grain(x, y) * 1.5;
                [x - half, x + half]
            };
            plate.rows([top, top + length], edges, |_, _| Hole);
            let motion = Motion::Pour { length: length + 4.0, speed: 70.0 + 50.0 * depth as f32 };
            plate.movers.push(Mover {
                picture: water(half + 2.0),
                at: [x, top + length / 2.0],
                motion,
            });
            plate.oval([x, top + 2.0], [half * 0.76, 4.0], |_, v| {
                Gleam(if v < 0.2 { 2 } else { 1 })
            });
            for puff in 0..60 {
                let out = dice.roll(-1.0, 1.0) * dice.roll(0.8, 1.6);
                let at =
                    [x + out * half, top + length + dice.roll(-14.0, 2.0) + puff as f32 * 0.25];
                plate.oval(at, [dice.roll(2.0, 9.0 - out.abs() * 4.0) * scale + 1.0; 2], |u, v| {
                    if v > 0.5 { Shade(4.0) } else { Gleam((1.9 - u * 0.6 - v * 1.4) as u8) }
                });
            }
        }
    }
}

fn basalt(plate: &mut Plate, [x, y]: Point, [width, length]: Point, tone: f32) {
    let (left, right, slope) = (x - width / 2.0, x + width / 2.0, width * 0.4);
    let corners = [
        [left, y + slope],
        [x, y],
        [right, y + slope],
        [right, y + length],
        [x, y + length + slope],
        [left, y + length],
    ];
    plate.part().polygon(&corners, |px, py| {
        let is_mossy = py - y < slope + 5.0 + grain(px * 4.0, py) * 12.0;
        Shade(
            tone + if is_mossy { 2.0 } else { grain(px * 2.0, py * 0.4) * 0.8 - f32::from(px > x) },
        )
    });
}

/// Streaks that repeat downwards.
fn water(half: f32) -> Plate {
    let mut water = Plate::new(2.0 * half, 160.0);
    water.rect([0.0; 2], [2.0 * half, 160.0], |x, y| {
        let thread = (x / 2.0) as i32;
        let dash = phase(y / 80.0 + chance(thread, 0, 62), 1.0);
        match grain(x * 4.0, y) * 0.5 + dash * dash * 0.9 + chance(thread, 0, 63) * 0.5 {
            1.05.. => Gleam(2),
            0.65.. => Gleam(1),
            0.15.. => Gleam(0),
            _ => Shade(4.0),
        }
    });
    water
}

pub(super) fn prisms(plate: &mut Plate, dice: &Dice, depth: usize) {
    let scale = SCALE[depth];
    for (root, way) in [(HEIGHT - 30.0, -FRAC_PI_2), (30.0, FRAC_PI_2)] {
        for x in dice.row([5, 3, 2][depth]) {
            let (lean, height) = (
                dice.roll(-0.35, 0.35),
                dice.roll(220.0, 300.0) - depth as f32 * 26.0 - f32::from(way > 0.0) * 36.0,
            );
            for spread in [0.0, -0.36, 0.33, 0.7, -0.75, 0.12_f32] {
                let share = if spread == 0.12 {
                    0.45
                } else {
                    (1.0 - spread.abs() * 0.55) * dice.roll(0.8, 1.05)
                };
                let half = dice.roll(19.0, 26.0) * scale * (0.4 + 0.6 * share);
                crystal(
                    plate,
                    [x + spread * 20.0, root],
                    way + lean + spread,
                    height * share,
                    half,
                );
            }
        }
    }
    for x in dice.row([9, 4, 0][depth]) {
        let (at, way, length) =
            ([x, dice.roll(190.0, 290.0)], dice.roll(-2.0, -1.1), dice.roll(16.0, 30.0) * scale);
        let [tip, foot] = [1.0, -1.0].map(|end| polar(at, length * end, way));
        let [right, left] =
            [1.0, -1.0].map(|side| polar(at, length * 0.36 * side, way + FRAC_PI_2));
        plate.part().polygon(&[tip, right, foot, left], flat(0.0));
        plate.polygon(&[tip, foot, left], flat(3.0));
        plate.polygon(&[tip, at, left], |_, _| Gleam(1));
    }
}

/// Three faces of a six-sided crystal, which grows brighter towards its point.
pub fn crystal(plate: &mut Plate, root: Point, way: f32, length: f32, half: f32) {
    let (neck, tip) = (polar(root, length - half * 1.7, way), polar(root, length, way));
    let across = way + if way < 0.0 { FRAC_PI_2 } else { -FRAC_PI_2 };
    let edge =
        |side: f32| [polar(root, half * side * 0.7, across), polar(neck, half * side, across)];
    plate.part();
    for (from, to, shade) in [(-1.0, -0.35, 1.4), (-0.35, 0.45, 0.0), (0.45, 1.0, -1.5)] {
        let ([a, b], [d, c]) = (edge(from), edge(to));
        plate.polygon(&[a, b, c, d], |x, y| {
            let glint = f32::from(phase(y + x * 0.9 + root[0], 61.0) < 7.0 && shade > -1.0);
            Shade(shade + 0.9 + glint + ((y - root[1]).abs() / length - 0.55) * 3.0)
        });
        plate.polygon(&[b, tip, c], |_, _| {
            if shade > -1.0 { Gleam(u8::from(shade > 1.0)) } else { Shade(2.0) }
        });
    }
    let [foot, shoulder] = edge(-0.35);
    plate.rod(between(foot, shoulder, 0.55), shoulder, 0.5, |_| Gleam(0));
    plate.rod(shoulder, tip, 0.5, |_| Gleam(2));
}

pub(super) fn geodes(plate: &mut Plate, dice: &Dice, depth: usize) {
    if depth == 0 {
        let strata =
            |x: f32, y: f32, _| match y / 24.0 + swell(x, 5, 1) * 1.6 + grain(x * 0.5, y) * 0.25 {
                band if phase(band, 5.0) < 1.7 => Skip,
                band => Shade(0.8 - phase(band, 1.0) * 2.0),
            };
        land(plate, |_| 0.0, strata);
    }
    for (number, x) in dice.row([13, 5, 1][depth]).enumerate() {
        let y = phase(
            number as f32 * 185.0 + dice.roll(0.0, 30.0) + 180.0 - depth as f32 * 20.0,
            HEIGHT,
        );
        let radius = dice.roll(56.0, 78.0) * SCALE[depth];
        // It lies among whole nodules.
        for _ in 0..6 {
            let (at, size) =
                (polar([x, y], radius * 1.05, dice.roll(0.0, TAU)), radius * dice.roll(0.2, 0.42));
            plate.part().oval(at, [size; 2], |u, v| {
                ball(grain(u * size * 2.0 + x, v * size * 2.0) * 1.4)(u, v)
            });
        }
        geode(plate, dice, [x, y], radius);
    }
}

/// A nodule cut open: a rough rind, bands of agate, and teeth of crystal round a hollow.
fn geode(plate: &mut Plate, dice: &Dice, at: Point, radius: f32) {
    for lump in 0..11 {
        let middle = polar(at, radius * 0.8, lump as f32 * TAU / 11.0);
        plate.part().oval(middle, [radius * dice.roll(0.26, 0.36); 2], ball(0.0));
    }
    plate.part().oval(at, [radius * 0.93; 2], |u, v| {
        match (u * u + v * v).sqrt() + grain(at[0] + u * 22.0, v * 22.0) * 0.06 {
            0.92.. => Shade(0.0),
            0.87.. => Shade(3.0),
            0.8.. => Shade(1.0),
            0.75.. => Gleam(0),
            from_middle => Shade(from_middle * 4.0 - 3.4),
        }
    });
    for (count, ring, length) in [(13, 0.5, 0.3), (21, 0.67, 0.26)] {
        for tooth in 0..count {
            let (step, angle) =
                (TAU / count as f32, (tooth as f32 + dice.roll(-0.2, 0.2)) * TAU / count as f32);
            let [left, middle, right] =
                [-0.6, 0.0, 0.6].map(|side| polar(at, radius * ring, angle + step * side));
            let tip = polar(
                at,
                radius * (ring - length * dice.roll(0.6, 1.1)),
                angle + dice.roll(-0.15, 0.15),
            );
            let lit = u8::from(tip[1] > at[1]) + u8::from(ring > 0.6 && dice.odds(0.5));
            plate.polygon(&[left, tip, right], flat(2.0 + f32::from(lit)));
            plate.polygon(&[left, tip, middle], |_, _| Gleam(lit));
        }
    }
}
