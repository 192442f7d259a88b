//! Copper bars: one colour to each scanline, as the Amiga's coprocessor could set with no pixels.
//!
//! A bar is a few full-width lines shaded like a pipe. The ribbon between the bars is the sister
//! trick: a single line of pixels, never wiped, gains a dab on each scanline and is shown again.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("bars", [2.0, MOST_BARS as f32], 11.0, 1.0),
    Knob::new("girth", [4.0, 24.0], 8.0, 1.0),
    Knob::new("ribbon", [0.0, 1.5], 1.0, 0.05),
];

const MOST_BARS: usize = 24;
const METALS: [&[u32]; 4] = [
    &[0x1c0a20, 0x7a1c2e, 0xe2552b, 0xffb048, 0xfff8d8],
    &[0x140c30, 0x58207c, 0xc03c9c, 0xff90c0, 0xfff0f8],
    &[0x0b0d30, 0x22348c, 0x2a7ce0, 0x70e0ff, 0xf0ffff],
    &[0x081828, 0x12525c, 0x24a880, 0xa5efa8, 0xf8ffe0],
];
/// The ribbon's width, in pixels.
const DAB: i32 = 26;

pub fn start() -> Painter {
    let backdrop = halo(&[0x05060f, 0x0e1230, 0x2c1a5e]);
    let dabs = Sprite::from_fn(DAB, HEIGHT, |x, y| {
        let (light, along) = (pipe((2 * x + 1 - DAB) as f32 / DAB as f32), y as f32 / 120.0);
        let metal = |number: usize| Ramp::blend(METALS[(6 - number) % 4], light);
        metal(along as usize).mix(metal(along as usize + 1), byte(along.fract()))
    });
    let mut line = Surface::new(WIDTH, 1);

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let ([count, girth, ribbon], time) = (moment.knobs(), moment.time);
        let mut bars: [(f32, f32, usize); MOST_BARS] = std::array::from_fn(|bar| {
            let angle = time * 0.8 + bar as f32 / count * TAU;
            (cos(angle), sin(angle), bar)
        });
        let bars = &mut bars[..count as usize];
        bars.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.2.cmp(&b.2)));
        let (behind, before) = bars.split_at(bars.partition_point(|bar| bar.0 < 0.0));
        let draw_bars = |canvas: &mut Canvas, bars: &[(f32, f32, usize)]| {
            for &(near, height, bar) in bars {
                let scale = 2.6 / (3.0 - near);
                let (middle, radius) = (MIDDLE[1] + height * 168.0 * scale, girth * scale);
                for y in (middle - radius) as i32..=(middle + radius) as i32 {
                    let light = pipe((y as f32 + 0.5 - middle) / radius) * (0.68 + 0.32 * near);
                    let color = Ramp::blend(METALS[bar % 4], light);
                    canvas.draw(Draw::rect(Rect::new(0, y, WIDTH, 1), color));
                }
            }
        };

        canvas.draw(Draw::image(&backdrop));
        draw_bars(canvas, behind);
        line.canvas().clear(Color::TRANSPARENT);
        for y in 0..HEIGHT {
            let down = y as f32;
            let swing =
                150.0 * sin(down * 0.027 + time * 1.3) + 70.0 * sin(down * 0.071 - time * 2.1);
            let x = (MIDDLE[0] + swing * ribbon * (0.55 + down / 450.0)) as i32;
            let mut pen = line.canvas();
            // Old dabs sink into blue shadow.
            pen.draw(Draw::rect(FRAME, Color::hex(0xfdfcfd)).blend(Blend::Multiply));
            if y % 2 == 0 {
                pen.draw(Draw::part(&dabs, Rect::new(0, y, DAB, 1)).at(x - DAB / 2, 0));
            }
            canvas.draw(Draw::image(&line).at(0, y));
        }
        draw_bars(canvas, before);
    })
}

/// The light on a polished pipe, from one edge at -1 to the other at 1.
fn pipe(across: f32) -> f32 {
    let glint = (across + 0.3) * 4.0;
    0.75 * (1.0 - across * across).max(0.0).sqrt() - 0.1 * across + 0.25 * exp(-glint * glint)
}
