//! The world above.

use super::{SCALE, arch, ball, courses, flat, land, round, swell};
use crate::view::backdrop::plate::Ink::{Gleam, Lamp, Shade, Skip};
use crate::view::backdrop::plate::{Dice, HEIGHT, Plate, Point, grain, phase};
use crate::view::noise::wander;

pub(super) fn peaks(plate: &mut Plate, dice: &Dice, depth: usize) {
    if depth == 2 {
        let hill = |x: f32| 392.0 + swell(x, 4, 7) * 34.0 + swell(x, 24, 8) * 4.0;
        for x in dice.row(34).filter(|&x| swell(x, 6, 9) > -0.2) {
            pine(plate, [x, hill(x) + 6.0], dice.roll(34.0, 76.0));
        }
        return land(plate, hill, |x, y, below| {
            Shade(grain(x, y * 2.0) * 0.9 + f32::from(below < 4.0) - 0.6)
        });
    }
    for (count, lower) in [(4 - depth, 0.0), (5, 46.0)] {
        for x in dice.row(count) {
            let top = [178.0, 252.0][depth] + lower + dice.roll(-18.0, 30.0);
            mountain(plate, [x, top], dice.roll(0.95, 1.3), [262.0, 284.0][depth]);
        }
    }
}

/// A ridge winds down from its summit, between a lit face and a dark one. Snow lies above `snow`.
fn mountain(plate: &mut Plate, [x, top]: Point, spread: f32, snow: f32) {
    plate.part();
    for down in (0..(HEIGHT - top) as i32).map(|down| down as f32) {
        let rough = |salt: u32| {
            (wander(down / 19.0, x as u32 + salt) * 9.0 + wander(down / 5.0, x as u32 + salt) * 2.5)
                * (down / 20.0).min(1.0)
        };
        let (left, right, ridge, y) = (
            x - down * spread + rough(1),
            x + 1.0 + down * spread + rough(2),
            x + down * 0.16 + rough(3) * 1.5,
            top + down,
        );
        plate.rows(
            [y, y + 1.0],
            |_| [left, right],
            |px, _| {
                let gully = grain(
                    (px - ridge) * 1.4 + down * if px < ridge { 1.0 } else { -1.0 },
                    y * 0.35 + x,
                );
                let is_lit = if px < ridge { gully > -0.28 } else { gully > 0.48 };
                match (y < snow + gully * 46.0, is_lit) {
                    (true, true) => Gleam(2),
                    (true, false) => Shade(3.0),
                    (false, true) => Shade(1.0),
                    (false, false) => Shade(-1.5),
                }
            },
        );
    }
}

fn pine(plate: &mut Plate, [x, foot]: Point, height: f32) {
    let half = |y: f32| {
        (y - foot + height)
            * (0.13 + 0.14 * phase(y - foot + height, height / 6.5) / (height / 6.5))
            + 0.5
    };
    plate.part().rows(
        [foot - height, foot],
        |y| [x - half(y), x + half(y)],
        |px, _| Shade(if px < x { 0.0 } else { -1.0 }),
    );
}

pub(super) fn clouds(plate: &mut Plate, dice: &Dice, depth: usize) {
    let (scale, sea) = (SCALE[depth], [322.0, 366.0, 424.0][depth]);
    let puff = |plate: &mut Plate, at: Point, radius: f32, floor: f32| {
        plate.oval(at, [radius * 1.3, radius], |u, v| {
            let lit = 1.0 - ((u - 0.15).powi(2) + (v - 0.34).powi(2)).sqrt()
                + grain(at[0] + u * radius, v * radius) * 0.3;
            match lit {
                _ if at[1] + v * radius > floor => Skip,
                ..-0.22 if v < -0.3 && depth < 2 => Gleam(0),
                ..0.12 if v < 0.0 => Shade(4.0),
                _ => Shade(2.7 - v * 0.6),
            }
        });
    };
    for x in dice.row([3, 2, 0][depth]) {
        // A small cloud sails above, and a tall one towers out of the sea.
        let floor = dice.roll(140.0, 230.0);
        for lump in [0.0, -1.0, 1.0, -2.0, 2.0, 3.0_f32] {
            let radius = (24.0 - lump.abs() * 5.5) * scale * dice.roll(0.8, 1.1);
            puff(plate, [x + 130.0 + lump * 24.0 * scale, floor - radius * 0.35], radius, floor);
        }
        let height = dice.roll(50.0, 85.0);
        for lump in 0..16 {
            let down = lump as f32 / 16.0;
            let at = [
                x + dice.roll(-1.0, 1.0) * (34.0 + down * 130.0) * scale,
                sea - height * (1.0 - down),
            ];
            puff(plate, at, dice.roll(20.0, 34.0) * scale, HEIGHT);
        }
    }
    land(plate, |_| sea + 10.0, |_, _, _| Shade(1.0));
    for bank in 0..3 {
        for x in dice.row([26, 17, 11][depth]) {
            let y =
                sea + bank as f32 * 24.0 * scale + swell(x, 5, bank) * 12.0 + dice.roll(-4.0, 4.0);
            let radius = dice.roll(20.0, 34.0) * scale;
            puff(plate, [x, y], radius, HEIGHT);
        }
    }
}

pub(super) fn roofs(plate: &mut Plate, dice: &Dice, depth: usize) {
    let scale = [0.36, 0.68, 1.1][depth];
    if depth == 0 {
        land(
            plate,
            |x| 268.0 + swell(x, 5, 3) * 30.0 + swell(x, 19, 4) * 5.0,
            |_, _, _| Shade(3.0),
        );
    }
    let hill = |x: f32| [305.0, 362.0, 425.0][depth] + swell(x, 4, depth as u32) * 20.0;
    for x in dice.row([22, 9, 4][depth]) {
        for _ in 0..7 {
            let at = [x + dice.roll(-20.0, 20.0) * scale, hill(x) - dice.roll(10.0, 62.0) * scale];
            plate.part().oval(at, [dice.roll(12.0, 19.0) * scale; 2], |u, v| {
                ball(grain(at[0] + u * 30.0, v * 30.0) * 1.5 - 1.0)(u, v)
            });
        }
    }
    for (number, x) in dice.row([17, 9, 3][depth]).enumerate() {
        let is_belfry = number == 2 && depth < 2;
        let size =
            if is_belfry { [15.0, 125.0] } else { [dice.roll(24.0, 38.0), dice.roll(36.0, 66.0)] };
        house(plate, dice, [x, hill(x) + 6.0], size.map(|side| (side * scale).round()), scale);
    }
    land(plate, hill, |x, y, _| Shade(grain(x, y * 3.0) - 0.8));
}

/// A half-timbered gable, with a wing beside it and a smoking chimney.
fn house(plate: &mut Plate, dice: &Dice, [x, foot]: Point, [half, height]: Point, scale: f32) {
    let (eaves, pitch) =
        (foot - height, if height > half * 5.0 { 3.2 } else { dice.roll(0.95, 1.35) });
    let (apex, side) = (eaves - half * pitch, if dice.odds(0.5) { 1.0 } else { -1.0 });
    let (wing, ridge) = (x + side * half * 2.1, (foot - 44.0 * scale).max(eaves + 10.0 * scale));
    let stack = [x + side * half * 1.4, ridge - 44.0 * scale];
    if dice.odds(0.6) {
        let smoke = |share: f32| {
            (
                [
                    stack[0]
                        + 4.0 * scale
                        + share * share * 40.0 * scale
                        + wander(share * 5.0, x as u32) * 5.0 * share,
                    stack[1] - share * 64.0 * scale,
                ],
                (1.5 + 4.0 * share) * scale,
            )
        };
        plate.tube(14, smoke, |skin| {
            if phase(skin.along, 3.0) * 22.0 * scale < skin.along - 12.0 * scale {
                Skip
            } else {
                Shade(4.0)
            }
        });
    }
    plate.part().rect(stack, [9.0 * scale, 40.0 * scale], |px, py| {
        Shade(courses(px, py, [6.0, 4.0]) * 0.6)
    });
    plate.part().rect([x.min(wing), ridge], [half * 2.1, foot - ridge + 14.0], flat(0.0));
    let roof = [
        [x, ridge - 24.0 * scale],
        [wing - side * 9.0 * scale, ridge - 22.0 * scale],
        [wing + side * 5.0 * scale, ridge + 3.0],
        [x, ridge + 3.0],
    ];
    plate.part().polygon(&roof, |px, py| Shade(courses(px, py, [6.0, 4.0]) * 0.7 - 1.4));
    plate.part().polygon(
        &[
            [x - half, foot + 14.0],
            [x - half, eaves],
            [x, apex],
            [x + half, eaves],
            [x + half, foot + 14.0],
        ],
        |px, py| {
            let (across, down, beam) = ((px - x).abs(), py - eaves, 1.8 * scale);
            let is_timber = phase(down, 28.0 * scale) < beam
                || phase(across + beam, half * 0.64) < beam
                || (down < 0.0 && (across + down * 0.8).abs() < beam);
            Shade(if is_timber && scale > 0.5 { -1.0 } else { 1.4 })
        },
    );
    for end in [-1.0, 1.0] {
        plate.part().rod(
            [x, apex - 1.0],
            [x + end * half * 1.2, eaves + half * 0.2 * pitch],
            3.2 * scale,
            round(-1.0),
        );
    }
    let panes = [
        [x - half * 0.32, eaves + 12.0 * scale],
        [x + half * 0.32, eaves + 12.0 * scale],
        [x + side * half * 1.55, ridge + 15.0 * scale],
        [x, eaves - 14.0 * scale],
    ];
    for at in panes {
        let is_lit = dice.odds(0.6);
        arch(plate, at, 4.0 * scale, 4.0 * scale, at[1] + 7.0 * scale, |px, py| match is_lit {
            true if scale < 0.5 || (px.abs() > 0.6 && (py - 1.0).abs() > 0.6) => {
                Lamp(u8::from(py > -1.0))
            }
            _ => Shade(-2.0),
        });
    }
}
