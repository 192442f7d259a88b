//! Starfield: divide each star's place by its distance, and it rushes outwards as it comes near.
//!
//! No star is stored. Its number gives its place, and the time its distance, which wraps round.
//! A streak is a few added lines through where the star was a moment ago.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("stars", [100.0, 3000.0], 900.0, 100.0),
    Knob::new("streak", [0.0, 3.0], 1.0, 0.1),
    Knob::new("swirl", [-3.0, 3.0], 0.6, 0.2),
];

const GAS: &[u32] = &[0x04050f, 0x0b1030, 0x1c1c58, 0x48247c, 0x983488, 0xe8688a, 0xffd0a8];
const STARLIGHT: &[u32] = &[0x5a90ff, 0x7ff6ff, 0xffffff, 0xffd890, 0xff8a70];
/// The lines in a streak, each fainter than the last.
const PIECES: i32 = 3;

pub fn start() -> Painter {
    let (ramp, glow) = (Ramp::new(GAS, 19), Sprite::glow(32));
    let nebula = Sprite::from_fn(WIDTH + 80, HEIGHT + 80, |x, y| {
        let at = [x as f32 / 720.0, y as f32 / 720.0];
        let off_band = (at[1] - 0.55 + 0.5 * at[0] + 0.1 * clouds(at, [4, 4], 2, 1)) * 5.5;
        let gas = exp(-off_band * off_band) * (0.48 + 0.3 * clouds(at, [6, 6], 5, 2));
        let speck = if chance(x, y) > 0.996 { 0.3 } else { 0.0 };
        ramp.shade(0.05 + gas + speck, x, y)
    });

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let ([stars, streak, swirl], time) = (moment.knobs(), moment.time);
        let look = [sin(time * 0.3), sin(time * 0.41)].map(|look| (look * 40.0) as i32);
        canvas.draw(Draw::image(&nebula).at(look[0] - 40, look[1] - 40));

        for star in 0..stars as i32 {
            let laps = time * 0.22 + chance(star, 0);
            let (lap, near) = (2 * laps as i32, laps.fract());
            let (angle, aside) =
                (chance(star, 2 + lap) * TAU, 10.0 + 150.0 * chance(star, 3 + lap));
            let place = |near: f32| {
                let (angle, radius) = (angle + near * swirl + time * 0.1, aside / (1.03 - near));
                let [x, y] = [MIDDLE[0] + radius * cos(angle), MIDDLE[1] + radius * sin(angle)];
                [x as i32 + look[0], y as i32 + look[1]]
            };
            let color = Ramp::blend(STARLIGHT, chance(star, 1)).faded(byte(near * 1.6));
            let mut head = place(near);
            if star % 5 == 0 {
                let light = Draw::image(&glow).centered().at(head[0], head[1]).tint(color);
                canvas.draw(light.scale(0.06 / (1.06 - near)).blend(Blend::Add));
            }
            for piece in 1..=PIECES {
                let tail = place(near - piece as f32 * 0.012 * streak);
                let line = Draw::line(head, tail, color).opacity(255 >> (piece - 1));
                canvas.draw(line.blend(Blend::Add));
                head = tail;
            }
        }
    })
}
