//! Great rooms.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::{SCALE, arch, ball, courses, flat, land, round};
use crate::view::backdrop::plate::Ink::{Gleam, Hole, Lamp, Shade, Skip};
use crate::view::backdrop::plate::{
    Dice, HEIGHT, Motion, Mover, Plate, Point, Skin, WIDTH, phase, polar, whole,
};
use crate::view::noise::chance;

pub(super) fn arches(plate: &mut Plate, _: &Dice, depth: usize) {
    if depth == 0 {
        land(plate, |_| 0.0, |x, y, _| Shade(courses(x, y, [16.0, 8.0]) * 0.8 - 1.6));
        return (0..8).for_each(|bay| window(plate, [bay as f32 * 96.0 + 48.0, 215.0]));
    }
    let (bays, spring, half) = [(4, 245.0, 11.0), (1, 250.0, 21.0)][depth - 1];
    let (bay, span) = (WIDTH / bays as f32, [96.0, 200.0][depth - 1]);
    let moulding = |skin: Skin| Shade(1.6 - phase(skin.across + 1.0, 0.67) * 4.2);
    if depth == 1 {
        plate
            .part()
            .rect([0.0; 2], [WIDTH, spring], |x, y| Shade(courses(x, y, [24.0, 12.0]) * 0.8 - 0.6));
        (0..bays).for_each(|at| {
            arch(plate, [(at as f32 + 0.5) * bay, spring], span, 126.0, spring, |_, _| Hole)
        });
    }
    for x in (0..bays).map(|at| at as f32 * bay) {
        // Ribs spring from each pier, and those of the arcade meet in a point.
        for &spread in [&[1.36][..], &[2.6, 1.5, 0.9]][depth - 1] {
            let (radius, sweep) = (span * spread, [1.31, 1.0 / spread + 0.35][depth - 1]);
            plate.part().arc([x + radius, spring], radius, [PI, PI + sweep], half * 0.7, moulding);
            plate.part().arc([x - radius, spring], radius, [-sweep, 0.0], half * 0.7, moulding);
        }
        for (side, radius) in [(-0.75, 0.45), (0.75, 0.45), (0.0, 0.6)] {
            plate.part().rod(
                [x + side * half, spring],
                [x + side * half, HEIGHT],
                half * radius,
                round(0.3),
            );
        }
        for (y, flare) in [(spring - 4.0, 1.7), (spring + 105.0, 1.4)] {
            let corners = [[-flare, 0.0], [flare, 0.0], [1.15, flare - 0.7], [-1.15, flare - 0.7]];
            plate.part().polygon(&corners.map(|[u, v]| [x + u * half, y + v * half]), |px, py| {
                Shade(1.4 - (px - x) / half - f32::from(py - y > 3.0 && phase(px, 5.0) < 2.0) * 1.6)
            });
        }
        if depth == 1 {
            for leaf in 0..4 {
                plate.oval(polar([x, 128.0], 7.0, leaf as f32 * FRAC_PI_2), [6.0; 2], |_, _| {
                    Gleam(0)
                });
            }
            plate.part().arc([x, 128.0], 17.0, [0.0, TAU], 2.5, round(1.0));
        }
    }
}

/// Two lights of leaded glass under a rose.
fn window(plate: &mut Plate, [x, spring]: Point) {
    arch(plate.part(), [x, spring], 31.0, 56.0, 362.0, flat(1.0));
    arch(plate, [x, spring], 27.0, 50.0, 358.0, flat(-3.0));
    for side in [-13.0, 13.0] {
        arch(plate, [x + side, spring + 12.0], 11.0, 20.0, 355.0, |px, py| {
            let [down, up] = [py + px * 1.5, py - px * 1.5].map(|at| at / 16.0);
            match phase(down, 1.0).min(phase(up, 1.0)) < 0.1 {
                true => Shade(0.0),
                false => Gleam(
                    (chance(whole(down), whole(up), (x + side) as u32) * 2.0 + 1.0 - py / 110.0)
                        as u8,
                ),
            }
        });
    }
    for petal in 0..6 {
        plate.oval(polar([x, spring - 23.0], 9.5, petal as f32 * TAU / 6.0), [4.0; 2], |_, _| {
            Gleam(1)
        });
    }
    plate.oval([x, spring - 23.0], [3.5; 2], |_, _| Lamp(1));
}

pub(super) fn stairs(plate: &mut Plate, dice: &Dice, depth: usize) {
    let (scale, flights) = (SCALE[depth], [6, 4, 2][depth]);
    let (rise, step) = (HEIGHT / flights as f32, [4.0, 6.0, 10.0][depth]);
    let (run, half, stone) = (
        rise * [1.3, 1.4, 1.1][depth],
        15.0 * scale,
        [[12.0, 6.0], [16.0, 8.0], [24.0, 12.0]][depth],
    );
    for left in dice.row([3, 2, 1][depth]) {
        let shift = (dice.roll(0.0, 20.0).floor() * 24.0, dice.odds(0.5));
        for flight in 0..flights {
            let (top, goes_left) = (flight as f32 * rise + shift.0, (flight % 2 == 0) == shift.1);
            let rail = 17.0 * scale;
            plate.part().rect([left, top - rail], [run, rise + rail + 30.0 * scale], |px, py| {
                let share = if goes_left { 1.0 - px / run } else { px / run };
                let (slope, y) = (share * rise, py - rail);
                let (tread, soffit) = (
                    (slope / step).ceil() * step,
                    slope + (14.0 + (share - 0.5).powi(2) * 110.0) * scale,
                );
                match y - tread {
                    _ if y > soffit => Skip,
                    _ if y > soffit - 5.0 * scale => {
                        Shade(0.8 - f32::from(phase(px, stone[1]) < 1.0) * 2.0)
                    }
                    0.0..2.0 => Shade(3.0),
                    2.0.. => Shade(courses(px, py, stone) * 0.7 - 0.3),
                    _ if (0.0..2.4 * scale).contains(&(y - slope + rail)) => Shade(0.6),
                    _ if y > slope - rail
                        && phase(slope + step / 2.0, step * 2.0) < 1.4 * scale =>
                    {
                        Shade(0.0)
                    }
                    _ => Skip,
                }
            });
        }
        for (pier, x) in [left, left + run].into_iter().enumerate() {
            plate.part().rect([x - half, 0.0], [2.0 * half, HEIGHT], |px, py| {
                Shade(courses(px, py, stone) * 0.7 + 0.6 - px / half)
            });
            for flight in
                (0..flights).filter(|flight| ((flight % 2 == 0) == shift.1) == (pier == 1))
            {
                let (y, is_lit) = (flight as f32 * rise + shift.0, dice.odds(0.6));
                arch(plate, [x, y - half * 1.2], half * 0.55, half * 0.55, y, |_, py| {
                    if is_lit { Gleam(u8::from(py > 0.0)) } else { Shade(-3.0) }
                });
                plate.part().rect([x - half - 2.0, y], [2.0 * half + 4.0, 4.0 * scale], flat(1.0));
            }
        }
    }
}

/// A dome seen from beneath. Its eye turns one way, and its galleries the other, at their own speeds.
pub(super) fn hall(plate: &mut Plate, _: &Dice, depth: usize) {
    let (radius, speed) = [(150.0, -0.09), (300.0, 0.05), (400.0, 0.08)][depth];
    let (mut wheel, middle) = (Plate::new(2.0 * radius, 2.0 * radius), [radius; 2]);
    let spokes = |count: i32| (0..count).map(move |at| at as f32 * TAU / count as f32);
    let ring = |wheel: &mut Plate, radius: f32, half: f32| {
        wheel.part().arc(middle, radius, [0.0, TAU], half, |skin| match skin.across.abs() {
            0.6.. => Shade(1.5),
            _ => {
                Shade(if phase(skin.along, TAU * radius / 72.0) < half * 0.7 { 1.0 } else { -1.0 })
            }
        });
    };
    if depth == 0 {
        wheel.oval(middle, [148.0; 2], flat(-3.0));
        for (count, from, to, half) in [(24, 92.0, 140.0, 11.0), (12, 30.0, 84.0, 12.0)] {
            for (number, angle) in spokes(count).enumerate() {
                let petal = |share: f32| {
                    (
                        polar(middle, from + (to - from) * share, angle),
                        half * libm::sinf(share.powf(1.5) * PI).max(0.0).sqrt(),
                    )
                };
                wheel.part().tube(10, petal, |skin| match skin.across.abs() {
                    0.8.. => Shade(2.0),
                    _ if phase(skin.along, 12.0) < 1.0 => Shade(2.0),
                    _ => Gleam(number as u8 % 2),
                });
            }
        }
        ring(&mut wheel, 88.0, 4.0);
        ring(&mut wheel, 24.0, 5.0);
        wheel.oval(middle, [16.0; 2], |u, v| Gleam(1 + u8::from(u * u + v * v < 0.4)));
    } else {
        // An arcade bent into a ring, with its feet outwards.
        let (bays, inner, half) = [(20, 152.0, 6.0), (10, 286.0, 12.0)][depth - 1];
        let (spring, step) = (inner * [1.26, 1.36][depth - 1], TAU / bays as f32);
        let span = spring * libm::sinf(step / 2.0);
        for angle in spokes(bays) {
            let centre = polar(middle, spring * libm::cosf(step / 2.0), angle + step / 2.0);
            let start = angle + step / 2.0 + FRAC_PI_2;
            if depth == 1 {
                wheel.part().arc(centre, span, [start, start + PI], half * 0.8, round(0.0));
                let lamp = polar(middle, spring + 18.0, angle + step / 2.0);
                wheel.part().rod(
                    polar(middle, spring - span, angle + step / 2.0),
                    lamp,
                    0.6,
                    round(0.0),
                );
                wheel.oval(lamp, [4.0; 2], |u, v| Lamp(u8::from(u * u + v * v < 0.4)));
                wheel.part().arc(
                    polar(middle, 272.0, angle + step / 2.0),
                    13.0,
                    [0.0, TAU],
                    3.0,
                    round(0.0),
                );
            }
            let fluted = |skin: Skin| {
                Shade(1.3 - skin.across.abs() * 1.6 - f32::from(phase(skin.across, 0.5) < 0.15))
            };
            wheel.part().rod(
                polar(middle, inner, angle),
                polar(middle, radius - 4.0, angle),
                half,
                fluted,
            );
            for (at, flare) in [(spring.min(inner + 40.0), 1.6), (inner + 8.0, 2.0)] {
                wheel.part().rod(
                    polar(middle, at, angle),
                    polar(middle, at + half, angle),
                    half * flare,
                    round(1.0),
                );
            }
        }
        for &(radius, half) in
            [&[(152.0, 8.0), (248.0, 7.0)][..], &[(290.0, 11.0), (372.0, 16.0)]][depth - 1]
        {
            ring(&mut wheel, radius, half);
        }
        spokes(bays)
            .for_each(|angle| wheel.part().oval(polar(middle, inner, angle), [half; 2], ball(2.0)));
    }
    let motion = Motion::Turn { phase: 0.0, speed };
    plate.movers.push(Mover { picture: wheel, at: [WIDTH / 2.0, HEIGHT / 2.0 - 10.0], motion });
}
