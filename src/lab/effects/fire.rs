//! Fire: clouds of noise rise through a fall in heat, and a palette turns heat into flame.
//!
//! The classic fire blurs its last frame upwards, so it cannot run backwards. This one remembers
//! nothing: two layers of noise scroll up at different speeds, and a third bends them sideways.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("height", [0.3, 1.5], 0.8, 0.05),
    Knob::new("swirl", [0.0, 2.0], 1.0, 0.1),
    Knob::new("wind", [-1.0, 1.0], 0.0, 0.1),
    Knob::new("sparks", [0.0, 400.0], 120.0, 20.0),
];

const HEAT: &[u32] = &[
    0x070818, 0x120c26, 0x26102e, 0x4a1030, 0xb8222c, 0xe2452b, 0xfb8231, 0xffa83a, 0xffd25a,
    0xfff3b0, 0xffffff,
];
const IRON: &[u32] = &[0x565274, 0x353050, 0x1c1830, 0x22142a, 0x5e1030, 0xa81f2e];

pub fn start() -> Painter {
    let ramp = Ramp::new(HEAT, 21);
    let tongues = Field::new(|at| (0.35 - clouds(at, [7, 3], 3, 1).abs()) * 256.0);
    let eddies = Field::new(|at| clouds(at, [5, 5], 2, 2) * 256.0);
    let (title, glow) = (lettering("EMBERDEEP", 9, IRON), Sprite::glow(5));

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let ([height, swirl, wind, sparks], time) = (moment.knobs(), moment.time);
        let [slow, middling, quick] = [70.0, 130.0, 210.0].map(|speed| (time * speed) as i32);

        for (y, row) in (0..).zip(canvas.rows_mut()) {
            let up = (HEIGHT - y) as f32 / HEIGHT as f32;
            let fuel = (225.0 - 215.0 * up / height) as i32;
            let raggedness = (70.0 + 130.0 * up) as i32;
            let sway = (swirl * (14.0 + 44.0 * up)) as i32;
            let lean = (wind * up * (1.0 + up) * 120.0) as i32;
            for (x, pixel) in (0..).zip(row) {
                let bend = (eddies.at(x - lean, y + slow) * sway) >> 8;
                let noise = tongues.at(x - lean + bend, y + quick)
                    + tongues.at(200 - x + lean - bend / 2, y + middling + bend);
                let heat = fuel + ((noise * raggedness) >> 8);
                *pixel = ramp.at(heat.clamp(0, 255) as u8, x, y);
            }
        }
        canvas.draw(Draw::image(&title).centered().at(WIDTH / 2, HEIGHT - 78));

        for spark in 0..sparks as i32 {
            let lives = time * (0.25 + 0.3 * chance(spark, 0)) + chance(spark, 1);
            let (birthplace, age) = (chance(spark, 2 + lives as i32), lives.fract());
            let drift = wind * age * 240.0 + sin(age * 9.0 + spark as f32) * 20.0 * swirl * age;
            let x = (birthplace * WIDTH as f32 + drift).rem_euclid(WIDTH as f32) as i32;
            let y = HEIGHT - (age * HEIGHT as f32 * (height + 0.3)) as i32;
            let color = Ramp::blend(HEAT, 1.0 - 0.6 * age).faded(byte(4.0 - 4.0 * age));
            canvas.draw(Draw::image(&glow).centered().at(x, y).tint(color).blend(Blend::Add));
            canvas.draw(Draw::rect(Rect::new(x, y - 1, 1, 2), color).blend(Blend::Add));
        }
    })
}
