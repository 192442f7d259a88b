//! The foundry's chains and the mine's timbers.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::{SCALE, arch, ball, flat, round};
use crate::view::backdrop::plate::Ink::{self, Lamp, Shade, Skip};
use crate::view::backdrop::plate::{
    Dice, HEIGHT, Plate, Point, Skin, WIDTH, between, grain, phase, polar,
};

pub(super) fn chains(plate: &mut Plate, dice: &Dice, depth: usize) {
    let (link, scale) = ([12.0, 20.0, 40.0][depth], SCALE[depth]);
    let posts: Vec<f32> = dice.row([7, 3, 1][depth]).collect();
    for (number, &x) in posts.iter().enumerate() {
        let next = posts.get(number + 1).copied().unwrap_or(posts[0] + WIDTH);
        for level in [0.0, 240.0].into_iter().take(if depth == 2 { 1 } else { 2 }) {
            let ends =
                [[x, level + dice.roll(40.0, 170.0)], [next, level + dice.roll(40.0, 170.0)]];
            let sag = (next - x).sqrt() * dice.roll(3.0, 5.0);
            let swag = |share: f32| {
                let [x, y] = between(ends[0], ends[1], share);
                [x, y + sag * 4.0 * share * (1.0 - share)]
            };
            chain(plate, swag, link * 0.8);
            if depth < 2 && dice.odds(0.8) {
                let [x, y] = swag(dice.roll(0.35, 0.65));
                let end = [x, y + dice.roll(25.0, 70.0)];
                chain(plate, |share| between([x, y], end, share), link * 0.5);
                if dice.odds(0.5) { hook(plate, end, scale) } else { cage(plate, end, scale) }
            }
        }
    }
    for x in posts {
        chain(plate, |share| [x, share * (HEIGHT + 1.0)], link);
        if depth < 2 {
            let at = [x + 19.0 * scale, dice.roll(0.0, HEIGHT)];
            plate.part().arc(at, 20.0 * scale, [0.0, TAU], 4.0 * scale, round(1.0));
            (0..6).for_each(|spoke| {
                plate.rod(
                    at,
                    polar(at, 18.0 * scale, spoke as f32 * TAU / 6.0),
                    2.0 * scale,
                    round(0.0),
                )
            });
            plate.part().oval(at, [6.0 * scale; 2], ball(1.0));
        }
    }
}

/// Links along `path`, by turns seen from the face and from the edge.
pub fn chain(plate: &mut Plate, path: impl Fn(f32) -> Point, link: f32) {
    let (mut joints, mut gone, mut last) = (vec![path(0.0)], 0.0, path(0.0));
    for at in (1..=600).map(|step| path(step as f32 / 600.0)) {
        (gone, last) = (gone + ((at[0] - last[0]).powi(2) + (at[1] - last[1]).powi(2)).sqrt(), at);
        joints.extend((gone >= link * joints.len() as f32).then_some(at));
    }
    let (bow, wire) = (link * 0.32, link * 0.125);
    for first in [0, 1] {
        for ends in joints.windows(2).skip(first).step_by(2) {
            plate.part();
            if first == 1 {
                let [from, to] = [-0.16, 1.16].map(|share| between(ends[0], ends[1], share));
                plate.rod(from, to, wire * 1.15, round(1.0));
                [from, to].into_iter().for_each(|end| plate.oval(end, [wire * 1.15; 2], flat(1.0)));
                continue;
            }
            let way = libm::atan2f(ends[1][1] - ends[0][1], ends[1][0] - ends[0][0]);
            let [from, to] = [0.2, 0.8].map(|share| between(ends[0], ends[1], share));
            for (middle, other, start) in [(to, from, way - FRAC_PI_2), (from, to, way + FRAC_PI_2)]
            {
                plate.arc(middle, bow, [start - 0.2, start + PI + 0.2], wire, round(0.2));
                plate.rod(polar(other, bow, start), polar(middle, bow, start), wire, round(0.2));
            }
        }
    }
}

fn hook(plate: &mut Plate, [x, y]: Point, scale: f32) {
    let path = |share: f32| {
        (
            polar([x, y + 28.0 * scale], 13.0 * scale, share * 5.0 - FRAC_PI_2),
            (5.0 - share.powi(3) * 4.6) * scale,
        )
    };
    plate.part().tube(16, path, round(1.0));
    plate.rod([x, y], [x, y + 19.0 * scale], 4.0 * scale, round(1.0));
    plate.part().oval([x, y], [8.0 * scale; 2], ball(1.0));
}

fn cage(plate: &mut Plate, [x, y]: Point, scale: f32) {
    let half = 17.0 * scale;
    plate.part().oval([x, y + half * 2.5], [half * 0.7, half * 0.4], |u, v| {
        Lamp(u8::from(grain(u * 30.0, v * 20.0) > 0.0))
    });
    arch(plate, [x, y + half - 4.0], half, half, y + half * 3.0, |px, py| {
        let spread = (1.0 - (py.min(0.0) / half).powi(2)).max(0.02).sqrt();
        let is_bar =
            phase(px / spread / half + 0.08, 0.46) < 0.16 || phase(py, half * 1.9) < 3.0 * scale;
        if is_bar { Shade(-px / half) } else { Skip }
    });
}

pub fn wood(skin: Skin) -> Ink {
    let face = if skin.light < -0.45 { -1.4 } else { 0.4 };
    Shade(face + grain(skin.across * 22.0, skin.along * 0.14) * 1.6)
}

pub(super) fn timbers(plate: &mut Plate, dice: &Dice, depth: usize) {
    let (scale, storeys) = (SCALE[depth], [6, 3, 1][depth]);
    let (half, height) = (7.5 * scale, HEIGHT / storeys as f32);
    let posts: Vec<f32> = dice.row([9, 5, 2][depth]).collect();
    let mut joints = Vec::new();
    for (number, &x) in posts.iter().enumerate() {
        let next = posts.get(number + 1).copied().unwrap_or(posts[0] + WIDTH);
        for storey in 0..storeys {
            // No beam is level, so none passes for a ledge.
            let (y, tilt) = (
                storey as f32 * height + 118.0,
                dice.roll(5.0, 11.0) * if dice.odds(0.5) { 1.0 } else { -1.0 },
            );
            let (left, right, kind) = ([x, y - tilt], [next, y + tilt], dice.roll(0.0, 1.0));
            if kind > 0.85 && depth < 2 {
                continue;
            }
            if kind < [0.55, 0.22, 0.0][depth] {
                plate.part().rod(left, [next, y + height], half * 0.6, wood);
                plate.part().rod(right, [x, y + height], half * 0.6, wood);
            } else {
                for (end, share) in
                    [(left, 44.0 * scale / (next - x)), (right, 1.0 - 44.0 * scale / (next - x))]
                {
                    plate.part().rod(
                        [end[0], end[1] + 48.0 * scale],
                        between(left, right, share),
                        half * 0.65,
                        wood,
                    );
                }
                match depth {
                    1 if kind < 0.42 => ladder(plate, between(left, right, 0.55), height),
                    1 | 2 => lantern(plate, between(left, right, dice.roll(0.35, 0.65)), scale),
                    _ => {}
                }
            }
            plate.part().rod(
                between(left, right, -0.07),
                between(left, right, 1.07),
                half * 0.85,
                wood,
            );
            joints.extend([left, right]);
        }
    }
    posts.iter().for_each(|&x| plate.part().rod([x, 0.0], [x, HEIGHT], half, wood));
    for [x, y] in joints {
        plate.part().rect(
            [x - half - 1.0, y - half * 0.6],
            [2.0 * half + 2.0, half * 1.2],
            flat(-1.5),
        );
        [-0.5, 0.5]
            .into_iter()
            .for_each(|side| plate.oval([x + side * half, y], [1.3 * scale; 2], flat(3.0)));
    }
}

fn ladder(plate: &mut Plate, [x, y]: Point, height: f32) {
    plate.part();
    for down in (0..(height / 10.0) as i32).map(|rung| rung as f32 * 10.0) {
        plate.rod(
            [x - 8.0 + down * 0.15, y + down],
            [x + 8.0 + down * 0.15, y + down],
            1.0,
            round(0.0),
        );
    }
    for side in [-8.0, 8.0] {
        plate.rod([x + side, y - 14.0], [x + side + height * 0.15, y + height], 1.6, round(0.0));
    }
}

fn lantern(plate: &mut Plate, [x, y]: Point, scale: f32) {
    let top = y + 30.0 * scale;
    plate.part().rod([x, y], [x, top], 0.6, round(0.0));
    plate.polygon(
        &[[x, top - 5.0 * scale], [x + 7.0 * scale, top], [x - 7.0 * scale, top]],
        flat(0.0),
    );
    plate.rect([x - 5.0 * scale, top], [10.0 * scale, 13.0 * scale], |px, py| {
        match (px / scale - 5.0).abs() {
            side if side > 3.8 || py > 11.0 * scale => Shade(0.0),
            side => Lamp(u8::from(side < 1.8 && py > 3.0)),
        }
    });
}
