//! Palettes. A ramp has a few shades, and an ordered dither fills in the levels between them.

use super::{Color, byte};

/// Colours for the levels from 0 to 255, with one table for each place in a dither of 4 by 4.
pub struct Ramp(Box<[[Color; 256]; 16]>);

impl Ramp {
    /// A ramp of so many `shades` through `stops`, which are `0xRRGGBB` and evenly spaced.
    pub fn new(stops: &[u32], shades: usize) -> Self {
        let last = shades - 1;
        let shades: Vec<_> =
            (0..=last).map(|n| Self::blend(stops, n as f32 / last as f32)).collect();
        Self(Box::new(std::array::from_fn(|place| {
            // Bayer's pattern: the low bits of the place are the high bits of the threshold.
            let pair = |x: usize, y: usize| ((x ^ y) & 1) * 2 + (y & 1);
            let (x, y) = (place % 4, place / 4);
            let threshold = pair(x, y) * 4 + pair(x / 2, y / 2);
            std::array::from_fn(|level| shades[(level * last * 16 / 255 + threshold) / 16])
        })))
    }

    /// The colour a share of the way through `stops`, with no steps and no dither.
    pub fn blend(stops: &[u32], share: f32) -> Color {
        let along = share.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
        let stop = (along as usize).min(stops.len() - 2);
        Color::hex(stops[stop]).mix(Color::hex(stops[stop + 1]), byte(along - stop as f32))
    }

    /// The colour of a level at the pixel (`x`, `y`).
    #[inline]
    pub fn at(&self, level: u8, x: i32, y: i32) -> Color {
        self.0[((y & 3) * 4 + (x & 3)) as usize][usize::from(level)]
    }

    /// The same for a share from 0 to 1.
    #[inline]
    pub fn shade(&self, share: f32, x: i32, y: i32) -> Color {
        self.at(byte(share), x, y)
    }
}
