//! Metaballs: each ball gives off a field, and the skin lies wherever their sum reaches 1.
//!
//! The field is a bell curve, which is a column's share times a row's, so a ball costs one
//! multiplication a pixel. The sum's slope tells which way the skin faces, and so its shine.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("balls", [1.0, MOST_BALLS as f32], 9.0, 1.0),
    Knob::new("size", [0.5, 1.6], 1.0, 0.05),
    Knob::new("rings", [0.0, 1.0], 0.5, 0.05),
];

const MOST_BALLS: usize = 16;
const COLUMNS: usize = WIDTH as usize + 1;
const MOLTEN: &[u32] =
    &[0x2a0c2c, 0x5e1030, 0xa81f2e, 0xe2452b, 0xfb8231, 0xffc247, 0xfff3b0, 0xffffff];
const AURA: &[u32] = &[0x070818, 0x0e1a3c, 0x143c60, 0x1c7080, 0x58c0a8];

pub fn start() -> Painter {
    let (molten, aura) = (Ramp::new(MOLTEN, 22), Ramp::new(AURA, 13));
    let shine = Field::new(|at| polish(at.map(|share| share * 2.0 - 1.0)) * 255.0);
    let mut across = vec![[0.0; COLUMNS]; MOST_BALLS];

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let ([count, size, rings], time) = (moment.knobs(), moment.time);
        let balls: [[f32; 3]; MOST_BALLS] = std::array::from_fn(|ball| {
            let luck = |salt| chance(ball as i32, salt);
            let swing = |salt| sin(time * (0.3 + 0.5 * luck(salt)) + TAU * luck(salt + 1));
            let radius = size * (26.0 + 30.0 * luck(5));
            [MIDDLE[0] + 240.0 * swing(1), MIDDLE[1] + 120.0 * swing(3), radius]
        });
        // The floor keeps products away from the tiniest floats, on which processors crawl.
        let bell = |away: f32, radius: f32| exp((0.5 - away * away / (radius * radius)).max(-30.0));
        for (shares, [x, _, radius]) in across.iter_mut().zip(balls).take(count as usize) {
            *shares = std::array::from_fn(|column| bell(column as f32 - x, radius));
        }
        let field_of_row = |row: i32| {
            let mut sums = [0.0; COLUMNS];
            for (shares, [_, y, radius]) in across.iter().zip(balls).take(count as usize) {
                let down = bell(row as f32 - y, radius);
                sums.iter_mut().zip(shares).for_each(|(sum, share)| *sum += share * down);
            }
            sums
        };
        let glows: [u8; 1024] = std::array::from_fn(|step| {
            let out = step as f32 / 32.0;
            byte(exp(-out * 0.22) * (0.75 + 0.25 * rings * sin(out.sqrt() * 14.0 - time * 4.0)))
        });

        let mut above = field_of_row(-1);
        for (y, row) in (0..).zip(canvas.rows_mut()) {
            let sums = field_of_row(y);
            for (((x, pixel), pair), above) in (0..).zip(row).zip(sums.windows(2)).zip(&above) {
                let sum = pair[0];
                *pixel = if sum < 1.0 {
                    aura.at(glows[(-rough_log2(sum) >> 3).min(1023) as usize], x, y)
                } else {
                    let [dx, dy] = [sum - pair[1], above - sum].map(|fall| fall * size * 22.0);
                    let dz = sum * sum * rough_log2(sum) as f32 / 256.0;
                    let scale = 255.0 / (dx * dx + dy * dy + dz + 1e-6).sqrt();
                    let light = shine.at((256.0 + dx * scale) as i32, (256.0 + dy * scale) as i32);
                    molten.at(light.min(255) as u8, x, y)
                };
            }
            above = sums;
        }
    })
}

/// In 256ths. A float's bits are nearly its logarithm, and a parabola mends most of the rest.
#[inline]
fn rough_log2(value: f32) -> i32 {
    let log = (value.to_bits() >> 15) as i32 - (127 << 8);
    log + (log & 255) * (256 - (log & 255)) / 740
}

/// The light on skin that faces this way: a lamp, its glint, and a rim lit from below.
fn polish([x, y]: [f32; 2]) -> f32 {
    let z = (1.0 - x * x - y * y).max(0.0).sqrt();
    let lamp = (0.65 * z - 0.45 * x - 0.6 * y).max(0.0);
    let rim = ease(0.6, 0.1, z) * (0.5 * x + 0.85 * y).max(0.0);
    0.14 + 0.56 * lamp + 0.45 * rim + 0.35 * ease(0.24, 0.1, length(x + 0.35, y + 0.45))
}
