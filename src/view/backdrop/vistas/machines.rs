//! Clockwork and plumbing.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::{SCALE, ball, flat, round};
use crate::view::backdrop::plate::Ink::{self, Gleam, Hole, Lamp, Shade, Skip};
use crate::view::backdrop::plate::{
    Dice, HEIGHT, Motion, Mover, Plate, Point, Skin, between, grain, phase, polar,
};

pub(super) fn gears(plate: &mut Plate, dice: &Dice, depth: usize) {
    let scale = SCALE[depth];
    // A gear's radius is this much for each of its teeth.
    let module = 3.2 * scale;
    for (train, x) in dice.row([5, 3, 1][depth]).enumerate() {
        let (mut at, mut teeth) = (
            [x, [90.0, 330.0][(train + depth) % 2] + dice.roll(-30.0, 30.0)],
            dice.roll(20.0, 26.0).floor(),
        );
        let (mut turned, mut speed, mut way) = (0.0, 0.16, dice.roll(1.0, 2.1));
        plate.part().rect([x - 7.0 * scale, 0.0], [14.0 * scale, HEIGHT], |px, py| {
            let lattice = (phase(py, 24.0) / 12.0 - 1.0).abs() * 14.0 * scale - px;
            if (px - 7.0 * scale).abs() > 5.0 * scale || lattice.abs() < 1.5 {
                Shade(-1.0)
            } else {
                Skip
            }
        });
        for number in 0..[7, 4, 2][depth] {
            let motion = Motion::Turn { phase: turned, speed };
            plate.movers.push(Mover { picture: gear(teeth, module), at, motion });
            plate.part().oval(at, [module * 2.0; 2], ball(1.0));
            plate.oval(at, [module * 0.7; 2], |_, _| Gleam(0));
            // The next meshes with it: a gap of the one faces a tooth of the other.
            let next =
                if number % 2 == 0 { dice.roll(9.0, 14.0) } else { dice.roll(17.0, 25.0) }.floor();
            way = FRAC_PI_2 + (FRAC_PI_2 - way).signum() * dice.roll(0.2, 0.8);
            turned = way + PI + (way - turned) * teeth / next + PI / next;
            (at, speed, teeth) =
                (polar(at, (teeth + next) * module, way), -speed * teeth / next, next);
        }
    }
}

fn gear(teeth: f32, module: f32) -> Plate {
    let radius = teeth * module;
    let side = ((radius + module * 1.3).ceil() + 2.0) * 2.0;
    let (mut gear, middle) = (Plate::new(side, side), [side / 2.0; 2]);
    for angle in (0..teeth as i32).map(|tooth| tooth as f32 * TAU / teeth) {
        let tooth = |share: f32| {
            (
                polar(middle, radius + module * (2.8 * share - 1.6), angle),
                module * (2.0 - 1.1 * share),
            )
        };
        gear.tube(1, tooth, |_| Shade(1.4));
    }
    let (rim, is_spoked) = (radius - module * 1.1, teeth > 14.0);
    gear.oval(middle, [rim; 2], |u, v| match (1.0 - (u * u + v * v).sqrt()) * rim / module {
        ..1.3 => Shade(1.4),
        ..1.8 => Shade(-1.5),
        ..3.0 => Shade(2.5),
        _ if is_spoked => Hole,
        _ => Shade(-0.6),
    });
    let spokes = 5 + teeth as i32 % 2;
    for angle in (0..spokes).map(|spoke| spoke as f32 * TAU / spokes as f32) {
        if is_spoked {
            let spoke = |share: f32| {
                (polar(middle, (rim - module * 2.4) * share, angle), module * (2.0 - 0.9 * share))
            };
            gear.tube(1, spoke, |skin| Shade(if skin.across.abs() < 0.35 { -1.0 } else { 0.8 }));
        } else {
            gear.oval(polar(middle, rim * 0.48, angle), [rim * 0.14; 2], |_, _| Hole);
        }
    }
    gear.oval(middle, [radius * 0.2; 2], |u, v| {
        Shade(if u * u + v * v > 0.6 { 2.0 } else { -1.0 })
    });
    gear
}

fn metal(skin: Skin) -> Ink {
    let shine = f32::from((0.35..0.65).contains(&skin.light)) * 1.6;
    Shade(skin.light * 1.5 + shine + grain(skin.along, skin.across * 9.0) * 0.5 - 0.2)
}

pub(super) fn pipes(plate: &mut Plate, dice: &Dice, depth: usize) {
    let scale = SCALE[depth];
    for (number, x) in dice.row([9, 4, 1][depth]).enumerate() {
        // It comes down, goes across, and later comes back, so that it repeats.
        let (radius, top) = (dice.roll(8.0, 13.0) * scale, dice.roll(0.0, HEIGHT));
        let (across, drop, bend) =
            (dice.roll(90.0, 190.0) * scale, dice.roll(150.0, 300.0), radius * 2.0);
        let (right, low) = (x + across, top + drop);
        let straights = [
            ([x + bend, top], [right - bend, top]),
            ([right, top + bend], [right, low - bend]),
            ([x + bend, low], [right - bend, low]),
            ([x, low + bend], [x, top + HEIGHT - bend]),
        ];
        plate.part();
        for (middle, quarter) in [
            ([x + bend, top - bend], 1.0),
            ([right - bend, top + bend], 3.0),
            ([right - bend, low - bend], 0.0),
            ([x + bend, low + bend], 2.0),
        ] {
            plate.arc(
                middle,
                bend,
                [quarter * FRAC_PI_2, (quarter + 1.0) * FRAC_PI_2],
                radius,
                metal,
            );
        }
        straights.iter().for_each(|&(from, to)| plate.rod(from, to, radius, metal));
        for (from, to) in straights {
            let way = if from[0] == to[0] { FRAC_PI_2 } else { 0.0 };
            for at in [from, to] {
                let [from, to] = [-3.5, 3.5].map(|end| polar(at, end * scale, way));
                plate.part().rod(from, to, radius * 1.3, |skin| {
                    Shade(
                        skin.light * 1.4 + 1.0
                            - f32::from((skin.along - 3.5 * scale).abs() < 0.7) * 2.5,
                    )
                });
            }
        }
        let middle = |(from, to)| between(from, to, 0.5);
        valve(plate, middle(straights[1]), radius * 1.7);
        gauge(plate, middle(straights[0]), radius * 1.15, dice.roll(3.4, 6.0));
        if number % 2 == 0 && depth < 2 {
            boiler(plate, middle(straights[3]), 36.0 * scale);
        }
    }
}

fn valve(plate: &mut Plate, at: Point, radius: f32) {
    plate.part().oval(at, [radius * 0.8; 2], flat(-2.0));
    plate.part().arc(at, radius, [0.0, TAU], radius * 0.14, round(2.4));
    (0..5).for_each(|spoke| {
        plate.rod(at, polar(at, radius, spoke as f32 * TAU / 5.0), radius * 0.08, round(2.0))
    });
    plate.part().oval(at, [radius * 0.25; 2], ball(2.0));
}

fn gauge(plate: &mut Plate, at: Point, radius: f32, reading: f32) {
    plate.part().oval(at, [radius * 1.25; 2], ball(1.0));
    plate.oval(at, [radius; 2], |u, v| Gleam(u8::from(u + v > -0.7)));
    for angle in (0..7).map(|mark| 2.4 + mark as f32 * 0.77) {
        plate.rod(polar(at, radius * 0.72, angle), polar(at, radius, angle), 0.5, round(0.0));
    }
    plate.rod(at, polar(at, radius * 0.8, reading), 0.7, round(-2.0));
}

fn boiler(plate: &mut Plate, [x, y]: Point, half: f32) {
    for end in [-1.5, 1.5] {
        plate.part().oval([x, y + end * half], [half, half * 0.6], ball(0.3));
    }
    plate.part().rod([x, y - half * 1.5], [x, y + half * 1.5], half, |skin| {
        match phase(skin.along, half * 0.95) {
            ..1.0 => Shade(-2.0),
            3.0..5.0 if phase(skin.across, 0.2) < 0.07 => Shade(3.0),
            _ => metal(skin),
        }
    });
    plate.part().oval([x, y + half * 0.5], [half * 0.5; 2], ball(1.0));
    plate.oval([x, y + half * 0.5], [half * 0.37; 2], |u, v| {
        if phase(u, 0.5) < 0.2 { Shade(-2.0) } else { Lamp(u8::from(v > 0.1)) }
    });
}
