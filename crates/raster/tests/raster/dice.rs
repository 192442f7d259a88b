//! Seeded values to draw with: mostly ordinary ones, and now and then the worst of their type.

use emberdeep_raster::{Affine, Color, Rect, Surface};
use fastrand::Rng;

/// Few enough colours that swaps often match.
const PALETTE: [Color; 6] = [
    Color::TRANSPARENT,
    Color::WHITE,
    Color::BLACK,
    Color::rgb(200, 40, 90),
    Color::rgba(30, 220, 250, 128),
    Color { r: 250, g: 90, b: 0, a: 0 },
];

pub struct Dice {
    pub rng: Rng,
    /// The size of the canvas, near which ordinary positions fall.
    pub size: [i32; 2],
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), size: [40, 40] }
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.rng.u32(..times) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.u32(..choices.len() as u32) as usize]
    }

    /// Between `low` and `high`, or rarely anywhere.
    pub fn whole(&mut self, low: i32, high: i32) -> i32 {
        match self.rng.u32(..48) {
            0 => self.pick(&[i32::MIN, i32::MIN + 1, i32::MIN / 2, i32::MAX / 2, i32::MAX]),
            1 => self.rng.i32(..) >> self.rng.u32(..28),
            2 => self.pick(&[low, high, -1, 0, 1]),
            _ => self.rng.i32(low..=high),
        }
    }

    /// Between `low` and `high`, often on a half or a whole, and rarely anywhere or no number.
    pub fn real(&mut self, low: f32, high: f32) -> f32 {
        let ordinary = low + self.rng.f32() * (high - low);
        match self.rng.u32(..64) {
            0 => self.pick(&[f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 0.0]),
            1 => f32::from_bits(self.rng.u32(..)),
            2 | 3 => ordinary * 2f32.powi(self.rng.i32(-36..36)),
            4..24 => (ordinary * 2.0).round() / 2.0,
            _ => ordinary,
        }
    }

    pub fn position(&mut self) -> [i32; 2] {
        self.size.map(|side| self.whole(-side / 3 - 4, side + 1))
    }

    pub fn triangle(&mut self) -> [[f32; 2]; 3] {
        [(); 3].map(|()| self.size.map(|side| self.real(-20.0, side as f32 + 20.0)))
    }

    /// A rectangle that mostly overlaps an area of this size.
    pub fn rect(&mut self, size: [i32; 2]) -> Rect {
        if self.one_in(16) {
            let [x, y] = [(); 2].map(|()| -(self.rng.i32(0..) >> self.rng.u32(..28)));
            return Rect::new(x, y, i32::MAX, i32::MAX);
        }
        let [x, y] = size.map(|side| self.whole(-2, side / 2));
        let [w, h] = size.map(|side| self.whole(side / 4, side + 3));
        Rect::new(x, y, w, h)
    }

    pub fn scale(&mut self) -> f32 {
        if self.rng.bool() {
            self.pick(&[1.0, 1.5, 1.5, 2.0, 3.0, 0.5, 0.75, -1.0, -1.5, 0.999, 1.001, 40.0, 0.02])
        } else {
            self.real(-2.0, 5.0)
        }
    }

    pub fn angle(&mut self) -> f32 {
        if self.one_in(4) {
            self.rng.i32(-8..8) as f32 * std::f32::consts::FRAC_PI_4
        } else {
            self.real(-7.0, 7.0)
        }
    }

    pub fn affine(&mut self) -> Affine {
        let [xx, yy] = [(); 2].map(|()| self.scale());
        let [xy, yx] = [(); 2].map(|()| if self.rng.bool() { 0.0 } else { self.real(-2.0, 2.0) });
        let [dx, dy] = [(); 2].map(|()| self.real(-6.0, 6.0));
        Affine { xx, xy, yx, yy, dx, dy }
    }

    /// Any four bytes, even those with more colour than alpha.
    pub fn color(&mut self) -> Color {
        let [r, g, b, a] = self.rng.u32(..).to_le_bytes();
        match self.rng.u32(..4) {
            0 => self.pick(&PALETTE),
            1 => Color::rgb(r, g, b),
            2 => Color::rgba(r, g, b, a),
            _ => Color { r, g, b, a },
        }
    }

    /// A side from 0 to `longest`, often a short one.
    pub fn side(&mut self, longest: i32) -> i32 {
        match self.rng.u32(..16) {
            0 => self.rng.i32(0..=2),
            1 | 2 => self.pick(&[1, 3, 4, 5, 7, 8, 9, 15, 16, 17]),
            3..6 => self.rng.i32(1..=longest),
            _ => self.rng.i32(1..=longest / 3),
        }
    }

    /// An opaque, cut-out, soft or empty picture, often with transparent margins.
    pub fn picture(&mut self) -> Surface {
        let (width, height) = (self.side(110), self.side(48));
        let inked = if self.one_in(3) { self.rect([width, height]) } else { Rect::EVERYWHERE };
        let kind = self.rng.u32(..20);
        let mut stretch = 0;
        Surface::from_fn(width, height, |x, y| {
            if self.one_in(24) {
                stretch = self.rng.u32(..4);
            }
            let color =
                if inked.contains(x, y) { self.color() } else { return Color::TRANSPARENT };
            match kind {
                0 => Color::TRANSPARENT,
                1..6 if self.one_in(3) => Color::TRANSPARENT,
                1..11 => Color { a: 255, ..color },
                // Long stretches of clear, soft and opaque pixels, which a sprite keeps as runs.
                16.. if stretch == 0 => Color::TRANSPARENT,
                16.. if stretch > 1 || kind < 18 => Color { a: 255, ..color },
                _ => color,
            }
        })
    }
}
