//! Rotozoom: one repeating picture, turned and scaled by a single affine draw.
//!
//! Here the picture has holes, and is drawn a few times at growing scales. Each copy swaps its
//! greys for the colours of its depth, and as the nearest fades a new one appears far off.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("zoom", [0.5, 2.5], 1.0, 0.05),
    Knob::new("layers", [1.0, 6.0], 4.0, 1.0),
    Knob::new("twist", [0.0, 2.0], 0.6, 0.05),
    Knob::new("wobble", [0.0, 40.0], 0.0, 2.0),
];

const COLORS: &[u32] =
    &[0x070818, 0x101c48, 0x1c4078, 0x3c4ca0, 0x8a3c98, 0xd8485e, 0xfb8231, 0xffc247, 0xfff3b0];
const SHADES: usize = 6;
const SIDE: i32 = 256;

pub fn start() -> Painter {
    let lattice =
        Sprite::from_fn(SIDE, SIDE, |x, y| ironwork(x, y).map_or(Color::TRANSPARENT, grey));

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let ([zoom, layers, twist, wobble], time) = (moment.knobs(), moment.time);
        let offsets: [i16; HEIGHT as usize] =
            std::array::from_fn(|y| (wobble * sin(y as f32 * TAU / 180.0 + time * 2.5)) as i16);
        let [x, y] = [sin(time * 0.4), cos(time * 0.27)].map(|drift| 128.0 + 50.0 * drift);

        canvas.clear(Color::hex(COLORS[0]));
        for layer in 0..layers as i32 {
            let near = (layer as f32 + (time * 0.35 + 0.5).fract()) / layers;
            let swaps: [_; SHADES] = std::array::from_fn(|shade| {
                let light = 0.3 + 0.9 * shade as f32 / (SHADES - 1) as f32;
                (grey(shade), Ramp::blend(COLORS, near * light))
            });
            let placed = Draw::image(&lattice).repeat().pivot(x, y).at(WIDTH / 2, HEIGHT / 2);
            let turned =
                placed.rotate(time * 0.25 + near * twist).scale(zoom * 0.28 * exp(near * 2.1));
            let draw = turned.swap_colors(&swaps).opacity(byte((1.0 - near) * 10.0));
            canvas.draw(if wobble > 0.0 { draw.row_offsets(&offsets) } else { draw });
        }
    })
}

fn grey(shade: usize) -> Color {
    Color::rgb(shade as u8, shade as u8, shade as u8)
}

/// The shade of a pixel of the picture: rings that touch, with a star in each gap between them.
fn ironwork(x: i32, y: i32) -> Option<usize> {
    let [dx, dy] = [x, y].map(|at| (at - SIDE / 2) as f32 + 0.5);
    let radius = length(dx, dy);
    let beads = sin(atan2(dy, dx) * 12.0);
    let ring = |middle: f32, half_width: f32| {
        let slope = (radius - middle) / half_width;
        let light = 0.75 - 0.6 * slope * slope - 0.4 * slope * (dx + dy) / radius;
        (slope.abs() < 1.0).then_some(light)
    };
    let [sx, sy] = [x, y].map(|at| ((at + SIDE / 2) % SIDE - SIDE / 2) as f32 + 0.5);
    let star = (sx.abs().sqrt() + sy.abs().sqrt() < 7.6).then(|| {
        let is_lit = (sx * sy > 0.0) == (sx.abs() > sy.abs());
        (if is_lit { 1.0 } else { 0.5 }) - length(sx, sy) / 130.0
    });
    let light = ring(120.0, 8.5).or(ring(107.0, 5.0 * beads.abs())).or(star)?;
    Some(((light * SHADES as f32) as usize).min(SHADES - 1))
}
