//! Colour cycling: the picture is painted once, a byte to a pixel, and only its palette moves.
//!
//! A pixel of lava holds a brightness, and a place in a wave that runs the way that the lava flows.
//! Each frame moves the wave along those places of the palette, and the whole cave seems to pour.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("chill", [0.0, 1.0], 0.0, 0.1),
    Knob::new("waves", [0.0, 2.0], 1.0, 0.1),
    Knob::new("zoom", [1.0, 4.0], 1.0, 0.25),
];

const HOT: &[u32] =
    &[0x070818, 0x1c1028, 0x44162e, 0x8c1c2c, 0xd8402a, 0xfb8231, 0xffc247, 0xfff3b0];
const COLD: &[u32] =
    &[0x05060f, 0x0e1634, 0x162c5c, 0x1c4c8c, 0x2a7cc8, 0x40b8e0, 0xa0ecf0, 0xffffff];
/// The palette holds `GLOWS` brightnesses of lava at each of `PHASES`, and then the rock's shades.
const PHASES: usize = 16;
const GLOWS: usize = 13;
const ROCK: usize = PHASES * GLOWS;
/// The row at which the lake begins, and each fall's column, top and half width.
const SHORE: f32 = 262.0;
const FALLS: [[f32; 3]; 3] = [[168.0, 118.0, 13.0], [338.0, 34.0, 30.0], [492.0, 156.0, 10.0]];

pub fn start() -> Painter {
    let cave = IndexedImage::from_fn(WIDTH, HEIGHT, paint);

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let ([chill, waves, zoom], time) = (moment.knobs(), moment.time);
        let flicker = 1.0 + 0.03 * waves * (sin(time * 5.0) + sin(time * 8.3));
        let palette = std::array::from_fn(|place| {
            let heat = if place < ROCK {
                let wave = sin(((place % PHASES) as f32 / PHASES as f32 - time * 1.1 % 1.0) * TAU);
                let glow = (place / PHASES) as f32 / (GLOWS - 1) as f32;
                0.2 + 0.72 * glow + (0.04 + 0.07 * glow) * waves * wave
            } else {
                0.7 * flicker * (place - ROCK) as f32 / (255 - ROCK) as f32
            };
            Ramp::blend(HOT, heat).mix(Ramp::blend(COLD, heat), byte(chill))
        });
        canvas.draw(Draw::indexed(&cave, &palette).pivot(338.0, SHORE).at(338, SHORE as i32).scale(zoom));
    })
}

/// A pixel's place in the palette.
fn paint(column: i32, row: i32) -> u8 {
    let (x, y, grain) = (column as f32, row as f32, chance(column, row));
    let noise = |across: f32, down: f32, salt| clouds([across / 1024.0, down / 1024.0], [16, 16], 3, salt);
    let lava = |glow: f32, turns: f32| {
        let glow = (glow.clamp(0.0, 1.0) * (GLOWS - 1) as f32 + 0.6 * grain + 0.2) as usize;
        (glow * PHASES + (turns * PHASES as f32).rem_euclid(PHASES as f32) as usize % PHASES) as u8
    };
    let rock = |light: f32| ROCK as u8 + (light.clamp(0.0, 1.0) * (255 - ROCK) as f32 + 0.9 * grain) as u8;

    // Spikes of rock stand before all else, and catch a little light on their edges.
    let from_middle = (x - 330.0).abs() / 320.0;
    let spikes = |salt| (0.55 - noise(x * 1.4, 9.0, salt).abs()).max(0.0) * 2.0;
    let roof = (8.0 + 105.0 * from_middle * from_middle) * (0.25 + spikes(1) * spikes(1));
    let bank = HEIGHT as f32 + 22.0 - 100.0 * from_middle * from_middle * (0.55 + 0.5 * spikes(2));
    let inside = (roof - y).max(y - bank);
    if inside > 0.0 {
        return rock(0.03 + 0.2 * exp(-inside / 2.5));
    }
    for [middle, top, half] in FALLS {
        let (fallen, foot) = (y - top, SHORE + 4.0 + half * 0.2);
        let aside = (x - middle) / (half * (0.75 + 0.04 * fallen.max(0.0).sqrt()));
        let strand = noise(aside * half * 7.0 + 512.0, y * 0.35, 3);
        let spray = length((x - middle) / 2.2, y - foot) / (half * 0.55 + 5.0);
        if spray < 1.0 + 0.5 * noise(x * 9.0, y * 9.0, 4) && y < foot + 4.0 {
            return lava(1.15 - 0.35 * spray, 2.0 * spray + noise(x * 9.0, y * 9.0, 5));
        }
        if aside.abs() < 1.0 + 0.2 * strand && fallen > 5.0 * aside * aside && y < foot {
            // It speeds up as it falls, so its waves grow longer.
            let glow = 0.86 - 0.34 * aside * aside + 0.22 * strand - 0.3 * exp(-fallen / 6.0);
            return lava(glow, 0.42 * fallen.sqrt() + 1.6 * strand);
        }
    }
    if y > SHORE + 5.0 * noise(x, 0.0, 6) {
        // The lake lies flat, so it is seen in perspective.
        let flat = |x: f32, y: f32| [(x - 330.0) * 130.0 / (y - 180.0), 42_000.0 / (y - 180.0)];
        let [across, away] = flat(x, y);
        let from_foot = FALLS.map(|[middle, ..]| flat(middle, SHORE + 8.0)).map(|[x, y]| length(across - x, away - y));
        let nearest = from_foot.into_iter().fold(f32::MAX, f32::min);
        let (crack, _) = stones([across / 62.0 + 40.0, away / 46.0], 7);
        let glow = 0.12 + 0.8 * exp(-nearest / 150.0) + 0.5 * exp(-crack * 9.0) + 0.08 * noise(across + 900.0, away, 8);
        return lava(glow.min(0.92), nearest / 75.0);
    }
    // Each fall pours from a dark mouth.
    let mouth = |[middle, top, half]: [f32; 3]| {
        let out = length((x - middle) / (half + 8.0), (y - top + 1.0) / (half * 0.4 + 8.0));
        0.12 + 0.88 * ease(0.75, 1.05, out + 0.12 * noise(x * 3.0, y * 3.0, 13))
    };
    let shadow: f32 = FALLS.map(mouth).iter().product();
    let beside = |[middle, top, half]: [f32; 3]| length(((x - middle).abs() - half).max(0.0), (top - y).max(0.0) * 0.7);
    let light = 0.12 + 0.42 * exp((y - SHORE) / 42.0) + FALLS.map(|fall| 0.5 * exp(-beside(fall) / 42.0)).iter().sum::<f32>();
    let (crack, below) = stones([(x + 9.0 * noise(x, y, 9)) / 44.0 + 2.0, (y + 7.0 * noise(x, y, 10)) / 25.0 + 2.0], 11);
    rock(light * shadow * ease(-0.08, 0.14, crack) * (0.8 + 0.5 * below + 0.14 * noise(x * 3.0, y * 5.0, 12)))
}

/// Of the scattered points, one to a cell: how much nearer the nearest is than the next, which is
/// 0 in a crack, and how far below that point this one lies.
fn stones([x, y]: [f32; 2], salt: i32) -> (f32, f32) {
    let (mut nearest, mut next, mut below) = (f32::MAX, f32::MAX, 0.0);
    for cell in 0..9 {
        let (column, row) = (x as i32 + cell % 3 - 1, y as i32 + cell / 3 - 1);
        let luck = |axis| chance(column + 1000 * row, 2 * salt + axis);
        let (dx, dy) = (x - column as f32 - luck(0), y - row as f32 - luck(1));
        let distance = length(dx, dy);
        next = next.min(distance.max(nearest));
        if distance < nearest {
            (nearest, below) = (distance, dy);
        }
    }
    (next - nearest, below)
}
