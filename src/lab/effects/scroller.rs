//! Sine scroller: cut a line of text into thin upright slices, and lift each by a sine wave.
//!
//! The waving text is drawn once. Its trail is that picture again as flat silhouettes, and the
//! lake is the whole scene upside down, with each row pushed sideways.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("height", [0.0, 90.0], 60.0, 5.0),
    Knob::new("waves", [0.25, 4.0], 1.25, 0.25),
    Knob::new("trail", [0.0, 12.0], 6.0, 1.0),
    Knob::new("ripple", [0.0, 3.0], 1.0, 0.1),
];

const TEXT: &str =
    "EMBERDEEP ★ EVERY PIXEL DRAWN BY THE PROCESSOR ★ GREETINGS TO ALL WHO READ THE SOURCE ★ ";
const CHROME: &[u32] =
    &[0x2a62c9, 0x50d0ff, 0xd8fbff, 0xffffff, 0x5e1030, 0xe2452b, 0xffc247, 0xfff3b0];
const TRAIL: &[u32] = &[0xf04a7a, 0x9c3094, 0x48248c, 0x1c1c58];
/// The row at which the lake begins.
const SHORE: i32 = 264;

pub fn start() -> Painter {
    let text = lettering(TEXT, 9, CHROME);
    let ramp = Ramp::new(&[0x05060f, 0x0e1230, 0x241c5c, 0x6c2c7c, 0xe8787a], 17);
    let night = Sprite::from_fn(WIDTH, SHORE, |x, y| {
        let down = y as f32 / SHORE as f32;
        let ridge = 0.82 + 0.25 * clouds([x as f32 / WIDTH as f32, 0.4], [6, 1], 5, 3).abs();
        let star = if chance(x, y) > 0.997 { chance(y, x) } else { 0.0 };
        ramp.shade(if down > ridge { down - 0.7 } else { down * down * down + star + 0.1 }, x, y)
    });
    let mut waving = Surface::new(WIDTH, SHORE);
    let mut scene = Surface::new(WIDTH, SHORE);

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let ([height, waves, trail, ripple], time) = (moment.knobs(), moment.time);
        let mut pen = waving.canvas();
        pen.clear(Color::TRANSPARENT);
        for x in 0..WIDTH {
            let slice = Rect::new((x + (time * 130.0) as i32) % text.width(), 0, 1, text.height());
            let angle = x as f32 / WIDTH as f32 * TAU * waves;
            let lift = 0.75 * sin(angle + time * 2.2) + 0.25 * sin(angle * 1.7 - time * 1.3);
            pen.draw(Draw::part(&text, slice).at(x, 96 + (height * lift) as i32));
        }

        let mut pen = scene.canvas();
        pen.draw(Draw::image(&night));
        for copy in (1..=trail as i32).rev() {
            let color = Ramp::blend(TRAIL, (copy - 1) as f32 / trail);
            pen.draw(Draw::image(&waving).at(3 * copy, 3 * copy).flash(color));
        }
        pen.draw(Draw::image(&waving));
        canvas.draw(Draw::image(&scene).blend(Blend::Copy));

        let offsets: [i16; (HEIGHT - SHORE) as usize] = std::array::from_fn(|row| {
            let row = row as f32;
            (ripple * (1.0 + row * 0.08) * sin(row.sqrt() * 7.0 - time * 4.0)) as i16
        });
        let mirror = Draw::image(&scene).flip_y(true).at(0, SHORE).repeat();
        let lake = mirror.transform(Affine::scale(1.0, 0.45)).clip(FRAME.moved(0, SHORE));
        canvas.draw(lake.row_offsets(&offsets).tint(Color::hex(0x90a8e0)).blend(Blend::Copy));
    })
}
