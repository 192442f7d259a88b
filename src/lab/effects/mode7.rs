//! Mode 7: a flat picture becomes a floor when each scanline shows it at a scale of its own.
//!
//! Every row below the horizon is one affine draw, clipped to that row. The ground is a tile layer
//! with a straight road laid over it, bent by row offsets. Lamps are sprites, scaled by distance.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("height", [10.0, 120.0], 34.0, 2.0),
    Knob::new("lens", [140.0, 500.0], 280.0, 20.0),
    Knob::new("haze", [0.2, 3.0], 1.0, 0.1),
];

const HORIZON: i32 = 150;
/// The side of the ground's picture, the road's width, and the gap between lamps, in its pixels.
const SIDE: i32 = 1024;
const ROAD: i32 = 72;
const LAMP_GAP: i32 = 64;

pub fn start() -> Painter {
    let (sky, ground, glow) = (dusk(HORIZON), ground(), Sprite::glow(32));
    let hills = Sprite::from_fn(2 * WIDTH, 40, |x, y| {
        let is_under = |salt, top: f32| {
            y as f32 > top + 30.0 * clouds([x as f32 / 1280.0, 0.3], [9, 1], 4, salt).abs()
        };
        let rock = |shade| DUSK_HAZE.mix(Color::hex(0x48246c), shade - 3 * y as u8);
        [(1, 20.0, 200), (2, 6.0, 140)]
            .into_iter()
            .find(|&(salt, top, _)| is_under(salt, top))
            .map_or(Color::TRANSPARENT, |(.., shade)| rock(shade))
    });

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let [height, lens, haze] = moment.knobs();
        let eye_y = -(moment.time * 130.0) % SIDE as f32;
        let (eye_x, heading) = (bend(eye_y), atan2(bend(eye_y - 90.0) - bend(eye_y + 30.0), 170.0));
        let ahead = [sin(heading), -cos(heading)];
        let fog = |distance: f32| 1.0 - exp(-distance * haze / 1100.0);

        let pan = -WIDTH / 2 - (heading * lens) as i32;
        canvas.draw(Draw::image(&sky).at(pan, 0));
        canvas.draw(Draw::image(&hills).at(pan, HORIZON - 40));
        for y in HORIZON..HEIGHT {
            let distance = height * lens / ((y - HORIZON) as f32 + 0.5);
            let (u, v) = (eye_x + ahead[0] * distance, eye_y + ahead[1] * distance);
            let floor = Draw::image(&ground).repeat().pivot(u, v).at(WIDTH / 2, y);
            let row = floor.rotate(-heading).scale(lens / distance).clip(Rect::new(0, y, WIDTH, 1));
            canvas.draw(row.flash(DUSK_HAZE.faded(byte(fog(distance - 60.0)))));
        }

        for (lamp, side) in (0..16).rev().flat_map(|lamp| [(lamp, -0.6), (lamp, 0.6)]) {
            let v = ((eye_y as i32 / LAMP_GAP - lamp) * LAMP_GAP) as f32;
            let (dx, dy) = (bend(v) + side * ROAD as f32 - eye_x, v - eye_y);
            let distance = dx * ahead[0] + dy * ahead[1];
            if distance < 12.0 {
                continue;
            }
            let scale = lens / distance;
            let x = (MIDDLE[0] + (dy * ahead[0] - dx * ahead[1]) * scale) as i32;
            let [foot, top] = [height, height - 20.0].map(|drop| HORIZON + (drop * scale) as i32);
            let (width, seen) = (scale as i32 + 1, byte(ease(900.0, 300.0, distance)));
            let post = Draw::rect(Rect::new(x - width / 2, top, width, foot - top), INK);
            canvas.draw(post.flash(DUSK_HAZE.faded(byte(fog(distance)))).opacity(seen));
            canvas.draw(Draw::circle(x, top, width, Color::hex(0xfff3b0)).opacity(seen));
            let light = Draw::image(&glow).centered().at(x, top).scale(scale * 0.4);
            canvas.draw(light.tint(Color::hex(0xffa040)).opacity(seen).blend(Blend::Add));
        }
    })
}

/// Where the middle of the road crosses a row of the ground.
fn bend(row: f32) -> f32 {
    let angle = row * TAU / SIDE as f32;
    512.0 + 70.0 * sin(angle) + 16.0 * sin(2.0 * angle + 1.0)
}

fn ground() -> Sprite {
    let ramp = Ramp::new(&[0x0b0d21, 0x14245c, 0x1c5080, 0x1c7a70, 0x3fb98a, 0xa5efa8], 32);
    let tiles = bevelled_tiles(16, &ramp, &[0.2, 0.27, 0.36, 0.44, 0.58, 0.68, 0.76, 0.86]);
    let fields = TileLayer::new(tiles, 64, 64, |column, row| {
        let land = clouds([column as f32 / 64.0, row as f32 / 64.0], [6, 6], 2, 3);
        Some((2.0 + 3.5 * land).clamp(0.0, 3.0) as u16 * 2 + (column + row) as u16 % 2)
    });
    let road = Sprite::from_fn(ROAD, 32, |x, y| {
        Color::hex(match (x.min(ROAD - 1 - x), y < 16) {
            (0 | 6, _) => 0x0b0d21,
            (1..6, true) => 0xf04a4a,
            (1..6, false) => 0xffe8d0,
            (35, true) => 0xffc247,
            (_, true) => 0x353050,
            (_, false) => 0x2c2848,
        })
    });
    let mut straight = Surface::new(ROAD, SIDE);
    straight.canvas().draw(Draw::image(&road).repeat());
    let bends: Vec<i16> = (0..SIDE).map(|row| bend(row as f32) as i16).collect();
    let mut ground = Surface::new(SIDE, SIDE);
    ground.canvas().draw(Draw::tiles(&fields));
    ground.canvas().draw(Draw::image(&straight).at(-ROAD / 2, 0).row_offsets(&bends));
    Sprite::new(&ground)
}
