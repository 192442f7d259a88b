//! What lives, or once did.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use libm::{cosf, sinf};

use super::{SCALE, ball, flat, land, round, swell};
use crate::view::backdrop::plate::Ink::{self, Gleam, Shade, Skip};
use crate::view::backdrop::plate::{Dice, HEIGHT, Plate, Point, Skin, WIDTH, grain, phase, polar};
use crate::view::noise::{chance, wander};

fn bark(skin: Skin) -> Ink {
    let furrow = grain(skin.across * 34.0 + skin.along * 0.12, skin.along * 0.2);
    Shade(skin.light * 1.4 + furrow * 1.7)
}

pub(super) fn roots(plate: &mut Plate, dice: &Dice, depth: usize) {
    let scale = SCALE[depth];
    for x in dice.row([6, 3, 1][depth]) {
        for side in [-1.0, 1.0] {
            let from = [x, dice.roll(40.0, 110.0)];
            rootlet(
                plate,
                dice,
                from,
                FRAC_PI_2 + side * dice.roll(0.8, 1.25),
                130.0 * scale.sqrt(),
                13.0 * scale,
            );
        }
        // Strands wind round one another, and spread at the top and the foot.
        let (twist, lean) = (dice.roll(5.0, 8.0), dice.roll(-60.0, 60.0));
        for strand in 0..4 {
            let path = |share: f32| {
                let spread = (13.0 + (share - 0.5).powi(2) * 300.0) * scale;
                let across = sinf(share * twist + strand as f32 * TAU / 4.0 + x) * spread;
                ([x + across + lean * share, share * HEIGHT], (17.0 - 6.0 * share) * scale)
            };
            plate.part().tube(40, path, bark);
        }
    }
    for x in dice.row([16, 12, 7][depth]) {
        let length = dice.roll(150.0, 290.0) - depth as f32 * 30.0;
        let place = |share: f32| [x + wander(share * 6.0, x as u32) * 6.0, share * length];
        plate.part().tube(24, |share| (place(share), (2.2 - 2.0 * share) * scale), round(0.0));
        for leaf in 0..9 {
            let ([x, y], side) =
                (place(1.0 - leaf as f32 * 0.05), if leaf % 2 == 0 { 1.0 } else { -1.0 });
            let (tip, is_lit) = ([x + side * 9.0 * scale, y + 7.0 * scale], dice.odds(0.3));
            let blade = [
                [x, y],
                [x + side * 6.0 * scale, y + scale],
                tip,
                [x + side * 2.5 * scale, y + 5.0 * scale],
            ];
            plate.polygon(&blade, |_, _| if is_lit { Gleam(0) } else { Shade(2.0) });
        }
    }
}

/// A root that sags as it goes, and forks until it is a hair.
pub fn rootlet(plate: &mut Plate, dice: &Dice, from: Point, way: f32, length: f32, radius: f32) {
    let (sag, salt) = ((FRAC_PI_2 - way) * 0.4, dice.roll(0.0, 9999.0) as u32);
    let place = |share: f32| {
        let wiggle = wander(share * 3.0, salt) * sinf(share * PI) * length * 0.09;
        polar(polar(from, length * share, way + sag * share), wiggle, way + FRAC_PI_2)
    };
    if radius > 1.3 {
        for (share, turn) in
            [(0.97, dice.roll(-0.3, 0.3)), (dice.roll(0.4, 0.8), dice.roll(-1.0, 1.0))]
        {
            rootlet(plate, dice, place(share), way + sag * 1.4 + turn, length * 0.66, radius * 0.5);
        }
    }
    plate.part().tube(14, |share| (place(share), radius * (1.0 - share * 0.5)), bark);
}

pub(super) fn fungi(plate: &mut Plate, dice: &Dice, depth: usize) {
    let scale = SCALE[depth];
    for (count, tops, size) in
        [([8, 4, 1][depth], [130.0, 260.0], 1.0), ([9, 6, 4][depth], [280.0, 350.0], 0.5)]
    {
        for x in dice.row(count) {
            let top = dice.roll(tops[0], tops[1]) + depth as f32 * 12.0;
            toadstool(plate, dice, [x, top], dice.roll(58.0, 84.0) * scale * size);
        }
    }
    let ground = 385.0 + depth as f32 * 24.0;
    land(plate, |x| ground + swell(x, 7, depth as u32) * 18.0, |x, y, _| Shade(grain(x, y) - 0.4));
}

/// `half` is half the width of its cap, whose rim is at `y`.
fn toadstool(plate: &mut Plate, dice: &Dice, [x, y]: Point, half: f32) {
    let (bend, tilt, dome) =
        (dice.roll(-0.6, 0.6) * half, dice.roll(-0.16, 0.16), dice.roll(0.45, 0.85) * half);
    plate.part().rect([x - half, y - half * 0.4], [2.0 * half, half * 0.8], |px, py| {
        let u = px / half - 1.0;
        let v = (py - half * (0.4 + u * tilt)) / (half * 0.22);
        match u * u + v * v {
            0.96.. => Skip,
            _ if phase(u / (v.abs() + 0.9) * half, 4.0) < 1.6 => Shade(1.0),
            from_middle => Gleam(u8::from(from_middle > 0.45)),
        }
    });
    let stalk = |share: f32| {
        (
            [x + bend * sinf(share * 2.6) * share, y + (HEIGHT - y) * share],
            half * (0.12 + 0.12 * share * share),
        )
    };
    plate.part().tube(16, stalk, |skin| {
        Shade(
            skin.light * 1.4
                + grain(skin.across * 30.0, skin.along * 0.15)
                + (1.8 - skin.along / 30.0).max(0.0),
        )
    });
    let ([ring_x, ring_y], _) = stalk(half * 0.5 / (HEIGHT - y));
    let skirt = [[-0.13, 0.0], [0.13, 0.0], [0.25, 0.17], [0.0, 0.21], [-0.25, 0.17]];
    plate.part().polygon(&skirt.map(|[u, v]| [ring_x + u * half, ring_y + v * half]), |px, _| {
        Shade(1.4 - (px - ring_x) / half * 5.0 - f32::from(phase(px, 4.0) < 1.0))
    });
    plate.part().rect(
        [x - half, y - dome - half * 0.3],
        [2.0 * half, dome + half * 0.5],
        |px, py| {
            let u = px / half - 1.0;
            let (v, bulge) =
                ((py - dome - half * (0.3 + u * tilt)) / dome, (1.0 - u * u).max(0.0).sqrt());
            if v < -bulge - 0.08 || v > 0.04 - bulge * 0.1 {
                return Skip;
            }
            // The spots crowd towards the edge, as on a ball.
            let (row, stretch) = (-v * 2.7, 1.0 + u * u * 0.4 + v * v * 0.4);
            let col = u * stretch * 2.6 + 8.0 + (row as i32) as f32 * 0.5;
            let size = chance(col as i32, row as i32, x as u32) * 0.13;
            match (phase(col, 1.0) - 0.5).powi(2) + (phase(row, 1.0) - 0.55).powi(2) < size - 0.02 {
                true if u < 0.2 => Gleam(0),
                true => Shade(3.0),
                false => ball(0.4)(u, v * 1.3 + 0.4),
            }
        },
    );
}

pub(super) fn thorns(plate: &mut Plate, dice: &Dice, depth: usize) {
    let (scale, count) = (SCALE[depth], [6, 3, 1][depth]);
    let mut roses = Vec::new();
    for number in 0..count + [4, 1, 1][depth] {
        // A stem loops on its way across the layer or down it, and ends where it began.
        let (loops, coil, start) = (
            dice.roll(2.0, 4.0).floor(),
            dice.roll(62.0, 84.0) * scale.sqrt(),
            dice.roll(0.0, TAU),
        );
        let home = [dice.roll(0.0, WIDTH), (number as f32 + 0.25) * HEIGHT / count as f32];
        let run = if number < count { [WIDTH, 0.0] } else { [0.0, HEIGHT] };
        let place = |share: f32| {
            let middle = polar(
                [home[0] + run[0] * share, home[1] + run[1] * share],
                34.0,
                share * TAU + start * 3.0,
            );
            polar(middle, coil * (0.75 + 0.35 * cosf(share * TAU)), share * TAU * loops + start)
        };
        let (radius, spines) = (dice.roll(4.5, 7.0) * scale, (56.0 / scale) as i32);
        plate.part();
        for spine in 0..spines {
            let share = (spine as f32 + dice.roll(0.0, 0.5)) / spines as f32;
            let (at, next) = (place(share), place(share + 0.002));
            let (way, side) = (
                libm::atan2f(next[1] - at[1], next[0] - at[0]),
                if spine % 2 == 0 { 1.0 } else { -1.0 },
            );
            let tip = polar(at, radius * dice.roll(2.8, 4.0), way + side * 1.95);
            let [back, front] = [-1.0, 1.0].map(|end| polar(at, radius * 1.1 * end, way));
            plate.polygon(&[back, tip, front], flat(0.6));
            roses.extend(dice.odds(0.055).then_some((at, way)));
        }
        plate.tube(110, |share| (place(share * 1.005), radius), bark);
    }
    for (at, way) in roses {
        let radius = dice.roll(11.0, 16.0) * scale;
        for turn in [0.6, 2.7, 4.4] {
            let path = |share: f32| {
                (
                    polar(at, radius * 2.3 * share, way + turn),
                    sinf(share * share * PI) * radius * 0.42,
                )
            };
            plate.part().tube(8, path, |skin| Shade(skin.across.signum() * 0.8 + 0.4));
        }
        for (petals, ring, size) in [(6, 0.58, 0.48), (4, 0.3, 0.38), (1, 0.0, 0.24)] {
            for petal in 0..petals {
                let angle = way + ring * 9.0 + petal as f32 * TAU / petals as f32;
                let (out_x, out_y) = (cosf(angle), sinf(angle));
                plate.oval(polar(at, radius * ring, angle), [radius * size; 2], |u, v| {
                    match u * out_x + v * out_y {
                        out if out > 0.0 && u * u + v * v > 0.6 => Gleam(1),
                        -0.2.. => Gleam(0),
                        _ => Shade(1.0),
                    }
                });
            }
        }
    }
}

pub(super) fn ribs(plate: &mut Plate, dice: &Dice, depth: usize) {
    let (scale, count) = (SCALE[depth], [12, 6, 2][depth]);
    if depth == 0 {
        land(plate, |_| 0.0, |x, y, _| Shade(grain(x, y / 3.0) * 1.2 - 2.6));
    }
    let spine =
        |x: f32| [190.0, 160.0, 104.0][depth] + sinf(x / WIDTH * TAU + depth as f32 * 2.0) * 20.0;
    let bone = |skin: Skin| {
        let crack = grain(skin.across * 14.0, skin.along * 0.5).abs() < 0.025;
        Shade(skin.light * 1.7 + 3.3 - f32::from(crack) * 2.0 - skin.along / 240.0)
    };
    for number in 0..count {
        let x = (number as f32 + 0.5) * WIDTH / count as f32;
        let (top, bow, whole) =
            (spine(x), dice.roll(104.0, 112.0) * scale, if dice.odds(0.15) { 0.62 } else { 1.0 });
        let path = |share: f32| {
            let turn = share * whole * 2.75;
            let radius = (10.5 + 3.0 * sinf(turn) - 2.6 * turn) * scale;
            ([x + sinf(turn) * bow, top + (1.0 - cosf(turn)) * (440.0 - top) * 0.52], radius)
        };
        plate.part().tube(28, path, bone);
    }
    let joints = [32, 24, 16][depth];
    for number in 0..joints {
        let (x, half) =
            ((number as f32 + 0.5) * WIDTH / joints as f32, WIDTH / joints as f32 / 2.0);
        let y = spine(x);
        let fin = |share: f32| {
            ([x - share * share * half, y - share * 46.0 * scale], (8.0 - 5.0 * share) * scale)
        };
        plate.part().tube(5, fin, bone);
        plate.part().rect(
            [x - half + 1.0, y - 16.0 * scale],
            [2.0 * half - 2.0, 32.0 * scale],
            |px, py| {
                let (u, v) = (px / half - 1.0, py / (16.0 * scale) - 1.0);
                if v.abs() > 0.68 + u * u * 0.4 { Skip } else { Shade(2.6 - v * 1.9 + u * u) }
            },
        );
        if depth > 0 && dice.odds(0.45) {
            let length = dice.roll(30.0, 110.0);
            let place = |share: f32| {
                [x + wander(share * 4.0, number) * 4.0, y + 10.0 * scale + share * length]
            };
            plate.tube(
                10,
                |share| (place(share), 0.6),
                |skin| if phase(skin.along, 13.0) < 2.0 { Gleam(2) } else { Shade(1.0) },
            );
        }
    }
    let ground = 392.0 + depth as f32 * 22.0;
    land(
        plate,
        |x| ground + swell(x, 5, depth as u32) * 14.0,
        |x, y, _| Shade(grain(x * 0.5, y * 3.0)),
    );
}
