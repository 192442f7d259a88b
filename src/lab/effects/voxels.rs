//! Voxel hills: walk away from the eye over a map of heights, and stand each sample up as a column.
//!
//! Each column of the frame remembers the highest pixel drawn in it so far. Going from near to far,
//! only what rises above that is seen, so no pixel is drawn twice. Light and haze come from tables.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("altitude", [10.0, 120.0], 30.0, 5.0),
    Knob::new("relief", [0.2, 1.6], 1.0, 0.05),
    Knob::new("haze", [0.5, 3.0], 1.0, 0.1),
];

/// Water, sand, grass, rock and snow: the height at which each ends, and its shadow and light.
const GROUNDS: [(f32, [u32; 3]); 5] = [
    (0.0, [0x1c2c70, 0x2c64a0, 0x6cc8c8]),
    (2.5, [0x4a3858, 0xb08468, 0xffdc9c]),
    (24.0, [0x101c40, 0x1c6460, 0xa8cc68]),
    (46.0, [0x1c1840, 0x64446c, 0xf09c74]),
    (f32::MAX, [0x484c94, 0xb498cc, 0xfff0d8]),
];
const SHADES: usize = 16;
const HAZES: usize = 32;
/// Heights are kept in this fraction of a cell.
const FINE: f32 = 64.0;
const HORIZON: i32 = 130;
/// The furthest that is drawn, in cells, and the pixels that a cell covers at a distance of one.
const REACH: f32 = 620.0;
const LENS: f32 = 330.0;

pub fn start() -> Painter {
    let land = Field::new(|at| {
        let ridge = 1.0 - clouds(at, [4, 4], 6, 7).abs();
        FINE * (ridge * ridge * 44.0 + clouds(at, [3, 3], 2, 4) * 46.0 - 12.0)
    });
    let paints = Field::new(|at| paint(&land, at) as f32);
    let palettes: [[Color; GROUNDS.len() * SHADES]; HAZES] = std::array::from_fn(|haze| {
        std::array::from_fn(|paint| {
            let clear = Ramp::blend(&GROUNDS[paint / SHADES].1, (paint % SHADES) as f32 / 15.0);
            let far = haze as f32 / (HAZES - 1) as f32;
            clear.mix(Color::hex(0x7850a0).mix(DUSK_HAZE, byte(far)), byte(far))
        })
    });
    let (sky, mut picture) = (dusk(HORIZON + 28), Surface::new(WIDTH, HEIGHT));

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let ([altitude, relief, haze], time) = (moment.knobs(), moment.time);
        let heading = 0.45 * cos(time * 0.2);
        // A few maps along, so that no coordinate is negative and casts round all one way.
        let eye = [2048.0 + 70.0 * sin(time * 0.2), 2048.0 - (time * 32.0) % 512.0];
        let (ahead, eye_height) = ([sin(heading), -cos(heading)], altitude + 66.0 * relief);

        picture.canvas().clear(DUSK_HAZE);
        picture.canvas().draw(Draw::image(&sky).at(-WIDTH / 2 - (heading * LENS) as i32, 0));
        let pixels = picture.pixels_mut();
        let mut skyline = [HEIGHT; WIDTH as usize];
        let mut distance = 24.0;
        while distance < REACH {
            let step = [-ahead[1], ahead[0]].map(|right| right * distance / LENS);
            let left = |axis: usize| eye[axis] + ahead[axis] * distance - step[axis] * MIDDLE[0];
            let [u, v, du, dv] = [left(0), left(1), step[0], step[1]].map(|n| (n * 65536.0) as i32);
            let sea_level = HORIZON + (eye_height * LENS / distance) as i32;
            let rise = (relief * LENS / distance / FINE * 4096.0) as i32;
            let far = ((distance * haze - 50.0) / (REACH - 50.0)).clamp(0.0, 1.0);
            let palette = &palettes[(far * (HAZES - 1) as f32) as usize];
            for (x, lowest) in (0..).zip(&mut skyline) {
                let (u, v) = ((u + x * du) >> 16, (v + x * dv) >> 16);
                let top = (sea_level - ((land.at(u, v).max(0) * rise) >> 12)).max(0);
                if top < *lowest {
                    let color = palette[paints.at(u, v) as usize];
                    (top..*lowest).for_each(|y| pixels[(y * WIDTH + x) as usize] = color);
                    *lowest = top;
                }
            }
            distance += 0.3 + distance * 0.007;
        }
        canvas.draw(Draw::image(&picture).blend(Blend::Copy));
    })
}

/// A cell's place in the palette: its ground by its height, and its shade by its slope and shadow.
fn paint(land: &Field, at: [f32; 2]) -> usize {
    let [x, y] = at.map(|share| (share * Field::SIDE as f32) as i32);
    let height = |dx: i32, dy: i32| land.at(x + dx, y + dy) as f32 / FINE;
    let (here, grain) = (height(0, 0), chance(x, y) - 0.5);
    let ground = GROUNDS.iter().take_while(|(top, _)| here * (1.0 + 0.12 * grain) > *top).count();
    let is_shadowed = (1..12).any(|n| height(3 * n, -n) > here.max(0.0) + 1.8 * n as f32);
    let light = match ground {
        0 => 0.2 + 0.7 * exp(here / 5.0),
        _ => 0.62 + 0.2 * (height(-1, 0) - height(1, 0)),
    };
    let light = light * if is_shadowed { 0.6 } else { 1.0 } + 0.06 * grain;
    ground * SHADES + ((light * SHADES as f32) as usize).min(SHADES - 1)
}
