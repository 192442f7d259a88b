//! Twister: a column seen one scanline at a time, with each slice turned a little further.
//!
//! The sines of a slice's corners say where its faces begin and end. Each face that looks our way
//! is one row of a picture, stretched to fit and tinted by how it meets the light.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("twist", [0.0, 2.5], 1.0, 0.05),
    Knob::new("sides", [3.0, 8.0], 4.0, 1.0),
    Knob::new("girth", [30.0, 110.0], 66.0, 4.0),
    Knob::new("columns", [1.0, 4.0], 3.0, 1.0),
];

const PANELS: [&[u32]; 2] = [
    &[0x3a1030, 0xa81f2e, 0xfb8231, 0xffc247, 0xfff8d8],
    &[0x141c50, 0x1c64a0, 0x30b8c0, 0x9cf0d8, 0xffffff],
];
const LIGHT: &[u32] = &[0x1c1848, 0x605098, 0xc8b0c8, 0xffffff];
const SIDE: i32 = 90;

pub fn start() -> Painter {
    let panels = PANELS.map(|stops| panel(&Ramp::new(stops, 13)));
    let slate = Ramp::new(&[0x05060f, 0x141840, 0x34286c], 16);
    let tiles = bevelled_tiles(30, &slate, &[0.35, 0.55]);
    let wall = TileLayer::new(tiles, 2, 2, |column, row| Some((column + row) as u16 % 2));

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let ([twist, sides, girth, columns], time) = (moment.knobs(), moment.time);
        let ripple: [i16; HEIGHT as usize] =
            std::array::from_fn(|y| (14.0 * sin(y as f32 * TAU / 360.0 + time)) as i16);
        canvas.draw(Draw::tiles(&wall).repeat().at((time * 20.0) as i32, 0).row_offsets(&ripple));

        for (column, y) in (0..columns as i32).flat_map(|n| (0..HEIGHT).map(move |y| (n, y))) {
            let (down, beat) = (y as f32 / HEIGHT as f32, time + column as f32 * 1.7);
            let angle = beat * 0.9 + twist * 2.6 * sin(down * 2.4 + beat * 0.8) * cos(beat * 0.31);
            let place = (column as f32 + 0.5) / columns * WIDTH as f32;
            let middle = place + 22.0 * sin(down * 4.0 - beat * 1.2);
            let corner = |side: f32| (middle + girth * sin(angle + side / sides * TAU)) as i32;
            canvas.draw(Draw::rect(
                Rect::new(middle as i32, y, girth as i32 + 14, 1),
                INK.faded(150),
            ));
            let mut right = corner(0.0);
            for side in 0..sides as usize {
                let left = std::mem::replace(&mut right, corner(side as f32 + 1.0));
                if left >= right {
                    continue;
                }
                let lit = cos(angle + (side as f32 + 0.5) / sides * TAU + 0.5);
                let slice = Draw::part(&panels[side % 2], Rect::new(0, y % SIDE, SIDE, 1));
                let stretch = Affine::scale((right - left) as f32 / SIDE as f32, 1.0);
                let face =
                    slice.at(left, y).transform(stretch).tint(Ramp::blend(LIGHT, 0.2 + 0.8 * lit));
                canvas
                    .draw(face.flash(Color::hex(0xfff3d0).faded(byte(0.3 * ease(0.93, 1.0, lit)))));
            }
        }
    })
}

/// A raised frame round a cut jewel.
fn panel(ramp: &Ramp) -> Sprite {
    Sprite::from_fn(SIDE, SIDE, |x, y| {
        let [dx, dy] = [x, y].map(|at| (2 * at + 1 - SIDE) as f32 / SIDE as f32);
        let facing = if dx.abs() > dy.abs() { dx.signum() * 0.6 } else { dy.signum() };
        let light = match (dx.abs().max(dy.abs()), dx.abs() + dy.abs()) {
            (0.93.., _) => 0.7 - 0.25 * facing,
            (0.8.., _) => 0.62,
            (0.72.., _) => 0.3 + 0.25 * facing,
            (_, ..0.3) => 0.8 - 0.4 * (dx + dy),
            (_, ..0.6) => 0.58 - 0.12 * dx.signum() - 0.22 * dy.signum(),
            (_, from_middle) => 0.05 + 0.3 * (from_middle - 0.6),
        };
        ramp.shade(light, x, y)
    })
}
