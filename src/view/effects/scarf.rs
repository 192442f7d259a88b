//! The loose end of the hero's scarf: a short chain that is dragged along by the neck.
//!
//! Its knots are kept relative to the hero's soles, so it is rounded to pixels with the hero and
//! never trembles against it.

use super::Point;
use crate::raster::{Color, Draw, DrawList, Rect};
use crate::view::noise::mix;

/// The scarf's colours in the hero's sheet, from dark to light, each with its colour while the
/// dash is spent.
pub const SPENT: [(Color, Color); 3] = [
    (Color::hex(0xa82245), Color::hex(0x3080e0)),
    (Color::hex(0xf04a4a), Color::hex(0x78d8ff)),
    (Color::hex(0xff9480), Color::hex(0xd0f4ff)),
];
const OUTLINE: Color = Color::hex(0x0b0d21);
const KNOTS: usize = 9;
/// Between two knots, in pixels.
const LINK: f32 = 2.0;
/// The weight of a knot, and the draught that lifts it clear of the back, in pixels a tick.
const SAG: f32 = 0.62;
const DRAUGHT: f32 = 0.5;
/// The share of a fall that blows it backwards, not upwards, so that it streams at a slant.
const BILLOW: f32 = 0.5;
/// How long it takes to hang naturally, in ticks.
const SETTLING_TICKS: u32 = 30;

/// How the hero holds the scarf on one tick.
#[derive(Clone, Copy)]
pub struct Wearer {
    /// From the soles.
    pub neck: Point,
    /// Since the last tick, in pixels.
    pub moved: Point,
    pub facing_left: bool,
}

pub struct Scarf {
    before: [Point; KNOTS],
    now: [Point; KNOTS],
    /// How far the ripple has run, in radians.
    ripple: f32,
}

impl Scarf {
    pub fn new(wearer: Wearer) -> Self {
        let knots = [wearer.neck; KNOTS];
        let mut scarf = Self { before: knots, now: knots, ripple: 0.0 };
        (0..SETTLING_TICKS).for_each(|_| scarf.tick(wearer));
        scarf
    }

    pub fn tick(&mut self, Wearer { neck, moved, facing_left }: Wearer) {
        self.before = self.now;
        self.now[0] = neck;
        let haste = (length(moved) / 2.4).min(1.0);
        self.ripple = (self.ripple + mix(0.08, 0.42, haste)) % std::f32::consts::TAU;
        let behind = if facing_left { 1.0 } else { -1.0 };
        let billow = moved[1].max(0.0) * BILLOW;
        for knot in 1..KNOTS {
            let (held, [x, y]) = (self.now[knot - 1], self.now[knot]);
            let wave = libm::sinf(self.ripple - knot as f32 * 0.85) * knot as f32 / KNOTS as f32;
            let sag = SAG * (1.0 - 0.75 * haste) + wave * mix(0.4, 2.1, haste);
            let free = [x - moved[0] + behind * (DRAUGHT + billow), y - moved[1] + billow + sag];
            let pull = [free[0] - held[0], free[1] - held[1]];
            let share = (LINK / length(pull).max(0.01)).min(1.0);
            self.now[knot] = [held[0] + pull[0] * share, held[1] + pull[1] * share];
        }
    }

    /// Stands still for a tick of a freeze.
    pub fn hold(&mut self) {
        self.before = self.now;
    }

    /// Draws it for a hero whose soles are at `feet` in the picture.
    pub fn list(&self, feet: [i32; 2], fraction: f64, is_spent: bool, list: &mut DrawList) {
        let [dark, middle, _] = SPENT.map(|(red, blue)| if is_spent { blue } else { red });
        let along = |knot: usize, axis: usize| {
            mix(self.before[knot][axis], self.now[knot][axis], fraction as f32)
        };
        // A stitch at each knot and one between, two pixels square until the tip tapers.
        let stitches: [Rect; 2 * KNOTS - 1] = std::array::from_fn(|stitch| {
            let [x, y] = [0, 1].map(|axis| {
                let middle = (along(stitch / 2, axis) + along(stitch.div_ceil(2), axis)) / 2.0;
                feet[axis] + (middle - 1.0).round() as i32
            });
            let side = if stitch < 2 * KNOTS - 3 { 2 } else { 1 };
            Rect::new(x, y, side, side)
        });
        for Rect { x, y, w, h } in stitches {
            list.push("scarf", Draw::rect(Rect::new(x - 1, y, w + 2, h), OUTLINE));
            list.push("scarf", Draw::rect(Rect::new(x, y - 1, w, h + 2), OUTLINE));
        }
        for stitch in stitches {
            list.push("scarf", Draw::rect(stitch, dark));
        }
        for stitch in stitches {
            list.push("scarf", Draw::rect(Rect { h: 1, ..stitch }, middle));
        }
    }
}

fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}
