//! Sprite storm: as many sprites as this machine can draw 60 times a second.
//!
//! Each is one ordinary draw, at a place that follows from its number and the time. Told what the
//! last frame cost, the storm grows or shrinks towards the count that just fills a frame's time.

use std::fmt::Write;

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("size", [8.0, 32.0], 12.0, 4.0),
    Knob::new("arms", [1.0, 6.0], 3.0, 1.0),
    Knob::new("turned", [0.0, 1.0], 0.0, 1.0),
];

/// The seconds that drawing may take. The rest of a sixtieth is left for showing the frame.
const BUDGET: f32 = 0.014;
const UNMEASURED_COUNT: f32 = 2000.0;
const MOST: f32 = 5e6;
const HUES: &[u32] = &[0xfff3b0, 0xffc247, 0xfb6231, 0xe0347c, 0x8a46d6, 0x2a7ce0, 0x30d0c8];
const KINDS: usize = 16;

pub fn start() -> Painter {
    let (backdrop, sines) = (halo(&[0x05060f, 0x0e1230, 0x2c1a5e, 0x983488]), Sines::new());
    let gems: Vec<[Sprite; KINDS]> = (8..=32)
        .map(|size| std::array::from_fn(|kind| gem(size, Ramp::blend(HUES, kind as f32 / 15.0))))
        .collect();
    let (mut count, mut is_measured) = (UNMEASURED_COUNT, false);
    let mut label = String::with_capacity(64);

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let ([size, arms, turned], time) = (moment.knobs(), moment.time);
        if let Some(cost) = moment.last_cost {
            // Only a part of the way, so that one slow frame does not shake the count.
            let room = BUDGET / cost.as_secs_f32();
            count = (count * (0.8 + 0.2 * room.min(1.5))).clamp(1.0, MOST);
            is_measured = true;
        }

        canvas.draw(Draw::image(&backdrop));
        let (gems, arm_gap) = (&gems[size as usize - 8], Sines::TURN / arms as i32);
        let (flow, spin) = ((time * 260.0) as i32, (time * 300.0) as i32);
        // Newcomers go underneath, so that the picture holds still while the count changes.
        for sprite in (0..count as i32).rev() {
            let [low, high, left, right] = hash(sprite, 1).to_le_bytes().map(i32::from);
            let out = (low + (high << 8) + flow) & 4095;
            let scatter = (left - right) * (left - right).abs() / 36 / arms as i32;
            let angle = sprite % arms as i32 * arm_gap + out * 2 / 3 + scatter - spin;
            // Every sprite stays wholly in the frame, so none is counted that costs nothing.
            let x = WIDTH / 2 + sines.at(angle + Sines::TURN / 4) * out / (Sines::ONE * 14);
            let y = HEIGHT / 2 + sines.at(angle) * out / (Sines::ONE * 25);
            let draw = Draw::image(&gems[out as usize * KINDS / 4096]).centered().at(x, y);
            if turned > 0.0 {
                canvas.draw(draw.rotate(left as f32 + time * 2.0));
            } else {
                canvas.draw(draw);
            }
        }

        label.clear();
        let rate = if is_measured { " at 60 fps" } else { "" };
        _ = write!(label, "{} sprites{rate}", count as i32);
        let text = Draw::text(&label, Color::WHITE).anchor(1.0, 0.0).at(WIDTH - 14, 8).scale(2.0);
        let plate = text.bounds(FRAME);
        canvas.draw(Draw::rect(Rect::new(plate.x - 8, 6, WIDTH + 2 - plate.x, 30), INK.faded(215)));
        canvas.draw(text);
    })
}

/// A cut stone with an outline, lit from the top left.
fn gem(size: i32, color: Color) -> Sprite {
    Sprite::from_fn(size, size, |x, y| {
        let [dx, dy] = [x, y].map(|at| 2 * at + 1 - size);
        match (size - dx.abs() - dy.abs(), dx < 0, dy < 0) {
            (..0, ..) => Color::TRANSPARENT,
            (..2, ..) => INK,
            (inside, ..) if inside > size * 3 / 5 => color.mix(Color::WHITE, 90),
            (_, true, true) => color.mix(Color::hex(0xfff8e0), 170),
            (_, false, true) => color,
            (_, true, false) => color.mix(Color::hex(0x2c1a5e), 70),
            (_, false, false) => color.mix(Color::hex(0x2c1a5e), 150),
        }
    })
}
