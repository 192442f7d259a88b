//! What masons built.

use std::f32::consts::{PI, TAU};

use super::{SCALE, arch, ball, courses, flat, land, round, swell};
use crate::view::backdrop::plate::Ink::{Gleam, Hole, Lamp, Shade, Skip};
use crate::view::backdrop::plate::{Dice, HEIGHT, Plate, Point, WIDTH, grain, phase};

pub(super) fn ruins(plate: &mut Plate, dice: &Dice, depth: usize) {
    let scale = SCALE[depth];
    let (half, bay) = (12.0 * scale, 54.0 * scale);
    for (number, x) in dice.row([4, 3, 2][depth]).enumerate() {
        let top = [215.0, 190.0, 150.0][depth] + dice.roll(-25.0, 35.0);
        match (depth, number % 3) {
            (2, 0) => column(plate, [x, 0.0], half * 1.3, false),
            (2, _) => column(plate, [x, 290.0], half * 1.3, true),
            (_, 0) => {
                // A temple front, whose right end has fallen.
                (0..5).for_each(|at| {
                    column(
                        plate,
                        [x + at as f32 * bay, top + f32::from(at == 4) * 55.0],
                        half,
                        at == 4,
                    )
                });
                let (left, end, eaves) = (x - half * 2.0, x + bay * 3.45, top - 22.0 * scale);
                let stands =
                    |px: f32, py: f32| px + (eaves - py) * 0.9 + grain(px, py * 2.0) * 14.0 < end;
                plate.part().rows(
                    [eaves, top],
                    |_| [left, end + 30.0],
                    |px, py| match (py - eaves) / scale {
                        _ if !stands(px, py) => Skip,
                        4.0..14.0 => Shade(if phase(px, 18.0 * scale) < 7.0 * scale {
                            0.6 - phase(px, 2.0)
                        } else {
                            -1.2
                        }),
                        _ => Shade(1.0),
                    },
                );
                let apex = [x + bay * 2.0, eaves - bay * 0.85];
                plate.part().polygon(
                    &[[left - 4.0, eaves], apex, [x + bay * 4.0 + half * 2.0, eaves]],
                    |px, py| {
                        let inside =
                            (py - apex[1] - (px - apex[0]).abs() * 0.34).min(eaves - py + 3.0);
                        if !stands(px, py) {
                            Skip
                        } else {
                            Shade(if inside < 7.0 * scale {
                                1.0
                            } else {
                                grain(px * 3.0, py * 3.0) * 2.0 - 1.0
                            })
                        }
                    },
                );
                ivy(plate, dice, [x + bay * 0.6, eaves], scale);
            }
            (_, 1) => {
                for (at, ends) in [(0.0, [PI, TAU]), (2.0, [PI, PI * 1.36])] {
                    let middle = [x + (at + 1.0) * bay, top + 30.0];
                    column(plate, [x + at * bay, middle[1]], half, false);
                    plate.part().arc(middle, bay, ends, half, |skin| {
                        Shade(if phase(skin.along, 15.0 * scale) < 1.2 {
                            -2.0
                        } else {
                            0.3 + f32::from(skin.across < -0.6)
                        })
                    });
                }
                ivy(plate, dice, [x + bay, top + 30.0 - bay], scale);
            }
            _ => (0..3).for_each(|at| {
                column(plate, [x + at as f32 * bay, top + dice.roll(0.0, 120.0)], half, at != 1)
            }),
        }
    }
    let ground = 380.0 + depth as f32 * 26.0;
    for x in dice.row(5) {
        let ends = [[x, ground - dice.roll(0.0, 34.0) * scale], [x + 50.0 * scale, ground + 8.0]];
        plate.part().rod(ends[0], ends[1], half, |skin| {
            Shade(skin.light - f32::from(phase(skin.across, 0.4) < 0.12))
        });
    }
    land(
        plate,
        |x| ground + swell(x, 9, depth as u32) * 12.0,
        |x, y, _| Shade(grain(x * 2.0, y * 2.0) - 0.4),
    );
}

/// A fluted column, with a scrolled capital unless it is broken.
fn column(plate: &mut Plate, [x, top]: Point, half: f32, is_broken: bool) {
    plate.part().rect([x - half, top], [2.0 * half, HEIGHT - top], |px, py| {
        let (side, wear) = (px / half - 1.0, grain(px + x, py));
        if is_broken && py < px * 0.8 + grain(px * 4.0 + x, 0.0) * 10.0 {
            return Skip;
        }
        let is_cut = phase(py + x, half * 4.5) < 1.0
            || (phase(side * (1.0 + side * side * 0.3), 0.42) < 0.14 && wear < 0.4);
        Shade(0.5 - side * 1.4 - f32::from(is_cut) * 1.3)
    });
    if !is_broken {
        plate.part().rect([x - half * 1.5, top], [half * 3.0, half * 0.8], flat(1.0));
        for side in [-1.3, 1.3] {
            plate.part().oval([x + side * half, top + half * 0.8], [half * 0.5; 2], |u, v| {
                Shade(if (0.12..0.4).contains(&(u * u + v * v)) { -1.0 } else { 1.0 })
            });
        }
    }
}

fn ivy(plate: &mut Plate, dice: &Dice, [x, y]: Point, scale: f32) {
    for _ in 0..6 {
        let (x, leaves) = (x + dice.roll(-22.0, 22.0) * scale, dice.roll(5.0, 24.0) as i32);
        for leaf in 0..leaves {
            let at = [x + dice.roll(-2.5, 2.5) * scale, y - 4.0 + leaf as f32 * 4.0 * scale];
            plate.part().oval(
                at,
                [(4.2 - 2.6 * leaf as f32 / leaves as f32) * scale; 2],
                flat(-1.5),
            );
        }
    }
}

pub(super) fn masonry(plate: &mut Plate, dice: &Dice, depth: usize) {
    if depth == 0 {
        land(
            plate,
            |_| 0.0,
            |x, y, _| {
                Shade(courses(x, y, [24.0, 12.0]) * 1.3 + grain(x * 0.5, y / 3.0) * 1.6 - 2.0)
            },
        );
        for number in 0..8 {
            let at = [number as f32 * 96.0 + 48.0, [200.0, 440.0, 290.0, 50.0][number % 4]];
            plate.part().arc(at, 25.0, [PI, TAU], 6.0, |skin| {
                Shade(if phase(skin.along, 9.8) < 1.0 { -3.0 } else { 1.0 })
            });
            arch(plate, at, 19.0, 19.0, at[1] + 50.0, |x, y| {
                match phase(x + 5.0, 9.0) < 2.0 || phase(y, 20.0) < 2.0 {
                    true => Shade(-4.0),
                    false if number % 2 == 0 => Gleam(u8::from(y < 20.0)),
                    false => Hole,
                }
            });
        }
        return;
    }
    let (stone, piers) = ([[32.0, 16.0], [48.0, 24.0]][depth - 1], [3, 1][depth - 1]);
    let bay = WIDTH / piers as f32;
    for x in (0..piers).map(|pier| (pier as f32 + 0.3) * bay) {
        if depth == 1 {
            plate.part().arc([x + bay / 2.0, 240.0], bay / 2.0 - 14.0, [PI, TAU], 13.0, |skin| {
                let block = grain((skin.along / 17.0).floor() * 31.0, x);
                Shade(if phase(skin.along, 17.0) < 1.3 {
                    -2.0
                } else {
                    block * 1.5 - skin.across * 0.7
                })
            });
        }
        for course in 0..(HEIGHT / stone[1]) as i32 {
            let (y, jut) = (course as f32 * stone[1], if course % 2 == 0 { 0.0 } else { 5.0 });
            let joint = x + (jut - 2.5) * stone[0] * 0.1 + dice.roll(-3.0, 3.0);
            for [left, right] in
                [[x - stone[0] * 0.8 - jut, joint], [joint, x + stone[0] * 0.8 + jut]]
            {
                let tone = dice.roll(-0.6, 0.8);
                plate.part().rect([left, y], [right - left - 1.0, stone[1]], |px, py| match py {
                    _ if py > stone[1] - 1.0 => Shade(-3.0),
                    _ => Shade(
                        tone + grain(px * 2.0 + left, (py + y) * 2.0) * 0.9
                            - (px + left - x) / stone[0],
                    ),
                });
            }
        }
        plate.part().arc([x, 318.0], 9.0 * SCALE[depth], [0.0, TAU], 1.6, round(2.0));
        plate.part().oval([x, 318.0 - 9.0 * SCALE[depth]], [4.0; 2], ball(2.0));
    }
}

pub(super) fn towers(plate: &mut Plate, dice: &Dice, depth: usize) {
    let (scale, wall) = (SCALE[depth], [300.0, 338.0, 412.0][depth]);
    let stone = [16.0, 8.0].map(|side: f32| (side * scale).round());
    let battlements =
        |x: f32| wall + f32::from(phase(x, [8.0, 12.0, 24.0][depth]) < 7.5 * scale) * 7.0 * scale;
    land(plate, battlements, |x, y, _| Shade(courses(x, y, stone) * 0.7 - 0.8));
    for gate in 0..[16, 8, 0][depth] {
        let half = 18.0 * scale;
        arch(
            plate,
            [gate as f32 * 48.0 * (depth + 1) as f32, wall + 22.0 + half],
            half,
            half * 1.3,
            HEIGHT,
            |_, _| Hole,
        );
    }
    for x in dice.row([9, 4, 2][depth]) {
        let (top, half) =
            (dice.roll(175.0, 270.0) + depth as f32 * 8.0, dice.roll(22.0, 32.0) * scale);
        if dice.odds(0.7) {
            let side = if dice.odds(0.5) { -0.9 } else { 0.9 };
            tower(
                plate,
                dice,
                [x + half * side, top + dice.roll(-50.0, 50.0)],
                half * 0.5,
                stone,
                true,
            );
        }
        tower(plate, dice, [x, top], half, stone, dice.odds(0.5));
    }
}

fn tower(
    plate: &mut Plate,
    dice: &Dice,
    [x, top]: Point,
    half: f32,
    stone: Point,
    has_spire: bool,
) {
    let (crown, step) = (half * 1.22, stone[1]);
    plate.part().rect([x - half, top], [2.0 * half, HEIGHT - top], |px, py| {
        Shade(courses(px, py, stone) * 0.7 + 1.3 - px / half * 1.3)
    });
    plate.part().rect([x - crown, top - step * 3.0], [2.0 * crown, step * 4.0], |px, py| {
        let is_gap = phase(px, 2.0 * crown / 4.6) > crown * 0.26;
        match py / step {
            ..1.2 if is_gap => {
                if has_spire {
                    Shade(-3.0)
                } else {
                    Skip
                }
            }
            3.0.. if phase(px, step) > step * 0.55 => Skip,
            _ => Shade(2.0 - px / crown * 1.4),
        }
    });
    if has_spire {
        let (eaves, height) = (top - step * 3.0, half * 3.0);
        let width =
            |y: f32| (crown + 3.0) * ((y - eaves + height) / height).max(0.0).powf(1.3) + 0.6;
        plate.part().rows(
            [eaves - height - 12.0, eaves],
            |y| [x - width(y), x + width(y)],
            |px, py| Shade(-0.4 - (px - x) / crown * 2.4 - f32::from(phase(py, step) < 1.0)),
        );
        let tip = eaves - height - 12.0;
        plate.polygon(&[[x, tip], [x + 7.0 + half * 0.5, tip + 4.0], [x, tip + 7.0]], flat(2.0));
    }
    for storey in 0..4 {
        let at = [x + dice.roll(-0.45, 0.45) * half, top + step * (4.0 + 6.0 * storey as f32)];
        let is_lit = dice.odds(0.55);
        arch(plate, at, step * 0.4, step * 0.7, at[1] + step * 1.4, |_, y| {
            if is_lit { Lamp(u8::from(y > 1.0)) } else { Shade(-3.0) }
        });
    }
}
