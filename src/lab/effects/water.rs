//! Water: show the pond's bed through a map of the surface's slopes, which push each pixel aside.
//!
//! The classic pond steps a grid of springs, so it cannot run backwards. But waves simply add, so
//! here each raindrop is one picture of rings, scaled by its age and added to the map. Adding
//! cannot subtract, so slopes to the right, left, bottom and top each get a channel of their own.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("rain", [0.0, 30.0], 14.0, 1.0),
    Knob::new("depth", [0.0, 3.0], 1.0, 0.1),
    Knob::new("fish", [0.0, 12.0], 6.0, 1.0),
];

const BED: &[u32] = &[0x081430, 0x0e3050, 0x145c6c, 0x24908c, 0x74d0b4];
/// The radius of the picture of rings, in pixels, and the seconds that a ripple lasts.
const RADIUS: i32 = 128;
const LIFE: f32 = 3.2;

pub fn start() -> Painter {
    let ramp = Ramp::new(BED, 13);
    let pebbles = Sprite::from_fn(WIDTH, HEIGHT, |x, y| ramp.shade(pebble(x, y), x, y));
    let rings = Sprite::from_fn(2 * RADIUS, 2 * RADIUS, |x, y| {
        let [dx, dy] = [x, y].map(|at| ((at - RADIUS) as f32 + 0.5) / RADIUS as f32);
        let out = length(dx, dy);
        let slope = sin(out * 42.0) * ease(0.3, 0.85, out) * ease(1.0, 0.88, out) / out;
        let [r, g, b, a] = [dx, -dx, dy, -dy].map(|way| byte(way * slope * 0.7));
        Color { r, g, b, a }
    });
    let (mut bed, mut slopes) = (Surface::new(WIDTH, HEIGHT), Surface::new(WIDTH, HEIGHT));

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let ([rain, depth, fish], time) = (moment.knobs(), moment.time);
        bed.canvas().draw(Draw::image(&pebbles));
        (0..fish as i32).for_each(|number| koi(&mut bed.canvas(), number, time));

        slopes.canvas().clear(Color::TRANSPARENT);
        for drop in 0..rain as i32 {
            let lives = time / LIFE + chance(drop, 0);
            let (life, age) = (2 * lives as i32, lives.fract());
            let (x, y) =
                (hash(drop, life + 1) % WIDTH as u32, hash(drop, life + 2) % HEIGHT as u32);
            let ripple = Draw::image(&rings).centered().at(x as i32, y as i32).scale(age * 1.5);
            slopes.canvas().draw(ripple.opacity(byte(1.0 - age)).blend(Blend::Add));
        }

        let swell = |at: i32| (20.0 * sin(at as f32 * 0.045 + time * 1.6)) as i32;
        let swells: [i32; WIDTH as usize] = std::array::from_fn(|x| swell(x as i32));
        let (bed, push) = (bed.pixels(), (depth * 24.0) as i32);
        for ((y, row), slopes) in (0..).zip(canvas.rows_mut()).zip(slopes.rows()) {
            let sway = swell(y);
            for (((x, pixel), slope), heave) in (0..).zip(row).zip(slopes).zip(&swells) {
                let across = i32::from(slope.r) - i32::from(slope.g);
                let down = i32::from(slope.b) - i32::from(slope.a);
                let from_x = (x + (((across + sway) * push) >> 8)).clamp(0, WIDTH - 1);
                let from_y = (y + (((down + heave) * push) >> 8)).clamp(0, HEIGHT - 1);
                let seen = bed[(from_y * WIDTH + from_x) as usize];
                let glint = ((across + down).max(0) >> 1) as u8 & !7;
                let lit = |channel: u8| channel.saturating_add(glint);
                *pixel = Color::rgb(lit(seen.r), lit(seen.g), lit(seen.b));
            }
        }
    })
}

/// The light on the bed. Each cell of a grid has a stone, and a pixel belongs to the nearest.
fn pebble(x: i32, y: i32) -> f32 {
    const CELL: i32 = 30;
    let mut stones: [_; 9] = std::array::from_fn(|near| {
        let (column, row) = (x / CELL + near as i32 % 3 - 1, y / CELL + near as i32 / 3 - 1);
        let luck = |salt| chance(column + 100 * row, salt);
        let dx = x as f32 / CELL as f32 - column as f32 - luck(1);
        let dy = y as f32 / CELL as f32 - row as f32 - luck(2);
        (length(dx, dy), 0.5 + 0.3 * luck(3) - 0.22 * (dx + dy))
    });
    let (nearest, next, _) = stones.select_nth_unstable_by(1, |a, b| a.0.total_cmp(&b.0));
    let sun = 1.05 - length(x as f32 - 260.0, y as f32 - 130.0) / 620.0;
    nearest[0].1 * (0.3 + 0.7 * ease(0.0, 0.25, next.0 - nearest[0].0)) * sun
}

/// A fish is a row of discs along the path that its head has swum.
fn koi(canvas: &mut Canvas, number: i32, time: f32) {
    const GIRTHS: [i32; 20] = [4, 6, 7, 8, 8, 8, 8, 8, 7, 7, 6, 5, 5, 4, 3, 2, 2, 1, 1, 1];
    let (luck, way) = (|salt| chance(number, salt), (number % 2 * 2 - 1) as f32);
    let radius = 70.0 + 70.0 * luck(4);
    let spine = |joint: usize, aside: f32| {
        let back = joint as f32;
        let angle = way * (time * 42.0 - back * 3.0) / radius + TAU * luck(5);
        let out = radius + aside + back * 0.2 * sin(back * 0.35 - time * 6.0);
        [130.0 + 380.0 * luck(6) + out * cos(angle), 130.0 + 100.0 * luck(7) + out * sin(angle)]
    };
    let disc = |joint: usize, aside: f32, radius: i32, color: Color| {
        let [x, y] = spine(joint, aside);
        Draw::circle(x as i32, y as i32, radius, color)
    };
    for (joint, girth) in GIRTHS.into_iter().enumerate() {
        let [x, y] = spine(joint, 0.0);
        canvas.draw(Draw::circle(x as i32 + 9, y as i32 + 13, girth, INK.faded(40)));
    }
    for side in [-1.0, 1.0] {
        for (root, tip, spread) in [(1, 8, 24.0), (16, 24, 9.0)] {
            let fin = [spine(root, 0.0), spine(tip, side * spread), spine(tip - 2, 0.0)];
            canvas.draw(Draw::triangle(fin, Color::hex(0xffd8b8).faded(190)));
        }
    }
    for (inset, coats) in [(0, [0xb82c2c, 0xa8a8c0]), (2, [0xfb7231, 0xfff3e0])] {
        for (joint, girth) in GIRTHS.into_iter().enumerate().rev() {
            let is_white = chance(number, 10 + joint as i32 / 3) > 0.6;
            canvas.draw(disc(joint, 0.0, girth - inset, Color::hex(coats[usize::from(is_white)])));
        }
    }
    [-4.0, 4.0].into_iter().for_each(|side| canvas.draw(disc(0, side, 1, INK)));
}
