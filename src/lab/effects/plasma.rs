//! Plasma: add a few sine waves at each pixel, and look the sum up in a palette that loops.
//!
//! Two waves are straight and one spreads in rings. Feeding each wave into the angle of the next
//! folds them like marbled paper, and sliding the palette makes the colours flow.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("zoom", [0.4, 2.5], 1.0, 0.05),
    Knob::new("warp", [0.0, 1.5], 0.6, 0.05),
    Knob::new("bands", [0.3, 3.0], 1.0, 0.05),
];

const COLORS: &[u32] = &[
    0x0b0d21, 0x2c1a5e, 0x7a2478, 0xd83a5e, 0xfb8231, 0xffd873, 0xfff8d8, 0x8ef0d0, 0x2aa8c0,
    0x2454a0, 0x182058, 0x0b0d21,
];

pub fn start() -> Painter {
    let (ramp, sines) = (Ramp::new(COLORS, 34), Sines::new());
    // Twice the frame each way, so that the rings' centre can roam. In sixteenths of a pixel, and
    // measured from a little above the frame, which blunts the point at the centre.
    let distances: Vec<u16> = (-HEIGHT..HEIGHT)
        .flat_map(|y| (-WIDTH..WIDTH).map(move |x| length(x as f32, y as f32)))
        .map(|distance| (length(distance, 40.0) * 16.0) as u16)
        .collect();

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let ([zoom, warp, bands], time) = (moment.knobs(), moment.time);
        let [pitch, warp, bands] = [230.0 / zoom, 256.0 * warp, 256.0 * bands].map(|n| n as i32);
        let left = (MIDDLE[0] * (1.0 + 0.8 * sin(time * 0.31))) as i32;
        let top = (MIDDLE[1] * (1.0 + 0.8 * cos(time * 0.43))) as i32;
        let [slow, quick, flow] = [310.0, 470.0, 24.0].map(|speed| (time * speed) as i32);

        for (y, row) in (0..).zip(canvas.rows_mut()) {
            let distances = &distances[((top + y) * 2 * WIDTH + left) as usize..];
            let down = (y - HEIGHT / 2) * pitch;
            for ((x, pixel), &distance) in (0..).zip(row).zip(distances) {
                let across = (x - WIDTH / 2) * pitch;
                let rings = sines.at(((i32::from(distance) * pitch) >> 8) - quick);
                let first = sines.at(((across * 13 + down * 6 + rings * warp) >> 8) + slow);
                let second = sines.at(((down * 17 - across * 7 + first * warp) >> 8) - slow);
                let level = (((rings + first + second) * bands) >> 12) + flow;
                *pixel = ramp.at(level as u8, x, y);
            }
        }
    })
}
