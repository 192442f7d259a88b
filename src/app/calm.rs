//! Takes the flashes out of any moving picture, such as a stranger's shader.
//!
//! WCAG counts a flash where light rises and falls by a tenth of white, and allows three a second.
//! Here the mean light of each part of the frame may change only so fast that this cannot happen.
//! A frame that would change it faster is laid thinly over the one before, so a cut becomes a
//! short dissolve and a strobe a steady blend. Any other frame is left exactly as it is.

use std::sync::LazyLock;
use std::time::Duration;

use crate::raster::{Canvas, Color, Draw, Surface};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};

/// The share of white by which a part's light may change in a second.
const RATE: f32 = 0.45;
/// The change that may be saved up. Near white, one level of 255 is more than a frame's share.
const SAVED: f32 = 0.012;
const COLUMNS: usize = 4;
const ROWS: usize = 3;
/// Every so many pixels are measured each way. It shares no factor with the side of a dither.
const STRIDE: usize = 5;

/// The linear light of each level of sRGB.
static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|level| match level as f32 / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    })
});

#[derive(Default)]
pub struct Calm {
    /// The frame that was last shown.
    shown: Option<Surface>,
    /// Each measured pixel's part of the frame, and its colour before and now.
    samples: Vec<(usize, Color, Color)>,
    /// By how much the next frame may differ.
    allowance: f32,
    is_behind: bool,
}

impl Calm {
    /// Lets the next frame pass as it is, since another screen is coming.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Lets time pass, and tells whether the picture has yet to catch up.
    pub fn wait(&mut self, elapsed: Duration) -> bool {
        self.allowance += RATE * elapsed.as_secs_f32();
        self.is_behind
    }

    pub fn apply(&mut self, canvas: &mut Canvas) {
        let mut spent = 0.0;
        if let Some(shown) = &self.shown {
            self.samples.clear();
            for (y, (old, new)) in shown.rows().zip(canvas.rows_mut()).enumerate().step_by(STRIDE) {
                let first = y * ROWS / FRAME_HEIGHT as usize * COLUMNS;
                let pairs = old.iter().zip(new).enumerate().step_by(STRIDE);
                self.samples.extend(pairs.map(|(x, (old, new))| {
                    (first + x * COLUMNS / FRAME_WIDTH as usize, *old, *new)
                }));
            }
            let share;
            (share, spent) = self.largest_share();
            self.is_behind = share < u8::MAX;
            canvas.draw(Draw::image(shown).opacity(u8::MAX - share));
        }
        self.allowance = (self.allowance - spent).min(SAVED);
        let shown = self.shown.get_or_insert_with(|| Surface::new(FRAME_WIDTH, FRAME_HEIGHT));
        for (kept, row) in shown.canvas().rows_mut().zip(canvas.rows_mut()) {
            kept.iter_mut().zip(row).for_each(|(kept, pixel)| *kept = *pixel);
        }
    }

    /// How much of the new frame may show, out of 255, and the change that this makes.
    fn largest_share(&self) -> (u8, f32) {
        let before = self.light(0);
        let attempt = |share: u8| {
            let now = self.light(share);
            let changes = now.as_flattened().iter().zip(before.as_flattened());
            let change = changes.map(|(now, before)| (now - before).abs()).fold(0.0, f32::max);
            (change <= self.allowance).then_some((share, change))
        };
        let with_bit = |best: (u8, f32), bit: u8| attempt(best.0 | 1 << bit).unwrap_or(best);
        attempt(u8::MAX).unwrap_or_else(|| (0..8).rev().fold((0, 0.0), with_bit))
    }

    /// The mean luminance of each part, and its mean of pure red, which flashes at any luminance.
    fn light(&self, share: u8) -> [[f32; 2]; COLUMNS * ROWS] {
        let (linear, mut sums) = (&*LINEAR, [[0.0; 2]; COLUMNS * ROWS]);
        for &(part, old, new) in &self.samples {
            let Color { r, g, b, .. } = old.mix(new, share);
            let (r, g, b) = (linear[r as usize], linear[g as usize], linear[b as usize]);
            sums[part][0] += 0.2126 * r + 0.7152 * g + 0.0722 * b;
            sums[part][1] += (r - 4.0 * (g + b)).max(0.0);
        }
        let count = (self.samples.len() / sums.len()).max(1) as f32;
        sums.map(|part| part.map(|sum| sum / count))
    }
}
