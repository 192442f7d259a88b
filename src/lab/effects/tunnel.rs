//! Tunnel: a pixel's angle round the middle picks a column of the wall, and one over its distance
//! picks a row.
//!
//! Both are worked out once, into a table. Flying is then only a number added to the row, and
//! looking about is a window that slides over a table larger than the frame.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("twist", [-1.0, 1.0], 0.3, 0.05),
    Knob::new("sway", [0.0, 1.0], 0.7, 0.05),
    Knob::new("glow", [0.0, 2.0], 1.0, 0.1),
];

const COLORS: &[u32] =
    &[0x070818, 0x181c4c, 0x34368a, 0x6a48b0, 0xc04c94, 0xf46a52, 0xffb648, 0xfff3b0, 0xffffff];
/// How far the table reaches past each edge of the frame, in pixels.
const SPARE: i32 = 130;
/// The furthest row of the wall that is seen.
const DEPTH: usize = 1024;

pub fn start() -> Painter {
    let (ramp, wall) = (Ramp::new(COLORS, 25), Field::new(brickwork));
    let [reach_x, reach_y] = [WIDTH / 2 + SPARE, HEIGHT / 2 + SPARE];
    let table: Vec<[i16; 2]> = (-reach_y..reach_y)
        .flat_map(|y| (-reach_x..reach_x).map(move |x| (x as f32 + 0.5, y as f32 + 0.5)))
        .map(|(x, y)| {
            let depth = (30_000.0 / length(x, y)).min((DEPTH - 1) as f32);
            [((atan2(y, x) / PI + 1.0) * Field::SIDE as f32) as i16, depth as i16]
        })
        .collect();

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let ([twist, sway, glow], time) = (moment.knobs(), moment.time);
        let rings: [[i32; 3]; DEPTH] = std::array::from_fn(|depth| {
            let depth = depth as f32;
            let haze = ease(60.0, 1000.0, depth).sqrt();
            let pulse = 1.0 + 0.35 * sin(depth * 0.022 + time * 5.0);
            let light = pulse * (0.3 + 0.7 * ease(50.0, 170.0, depth)) * (1.0 - haze);
            [depth * twist + time * 25.0, light * 256.0, haze * glow * 255.0].map(|n| n as i32)
        });
        let [left, top] = [sin(time * 0.53), cos(time * 0.37) * 0.6]
            .map(|look| SPARE + (look * sway * SPARE as f32) as i32);
        let flown = (time * 110.0) as i32;

        for (y, row) in (0..).zip(canvas.rows_mut()) {
            let table = &table[((top + y) * 2 * reach_x + left) as usize..];
            for ((x, pixel), &[angle, depth]) in (0..).zip(row).zip(table) {
                let [turn, light, haze] = rings[depth as usize % DEPTH];
                let stone = wall.at(i32::from(angle) + turn, i32::from(depth) + flown);
                *pixel = ramp.at((((stone * light) >> 8) + haze).clamp(0, 255) as u8, x, y);
            }
        }
    })
}

/// The wall's brightness: rough bricks with rounded edges, of which a few are lamps.
fn brickwork([u, v]: [f32; 2]) -> f32 {
    let down = v * 16.0;
    let across = u * 8.0 + (down as i32 % 2) as f32 / 2.0;
    let luck = chance(across as i32 % 8, down as i32);
    let [x, y] = [across.fract(), down.fract()];
    let from_edge = (x.min(1.0 - x) * 64.0).min(y.min(1.0 - y) * 32.0);
    let face = if luck > 0.9 {
        110.0 + 110.0 * ease(2.0, 12.0, from_edge)
    } else {
        80.0 + 40.0 * luck - 45.0 * y + 22.0 * clouds([u, v], [32, 32], 2, 1)
    };
    face * ease(0.0, 4.0, from_edge)
}
