//! The blur's definition: each pixel becomes the mean of its neighbours along a line, first in
//! rows and then in columns. It works in place, and remembers the pixels that it has overwritten.

use super::Color;

/// The sum of a channel over the widest box still fits 16 bits.
pub(super) const LARGEST_RADIUS: usize = 127;
pub(super) const REMEMBERED: usize = LARGEST_RADIUS + 1;

/// The rows or the columns of a canvas that is not empty.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub count: usize,
    /// From one line to the next.
    pub apart: usize,
    pub len: usize,
    /// From one pixel of a line to the next.
    pub step: usize,
}

impl Lines {
    #[inline(always)]
    pub fn index(&self, line: usize, at: usize) -> usize {
        line * self.apart + at * self.step
    }
}

pub(super) fn reference(pixels: &mut [Color], lines: Lines, radius: usize) {
    let mut overwritten = [Color::TRANSPARENT; REMEMBERED];
    for line in 0..lines.count {
        for at in 0..lines.len {
            overwritten[at % REMEMBERED] = pixels[lines.index(line, at)];
            let mut sums = [radius; 4];
            for near in at..=at + 2 * radius {
                let near = near.saturating_sub(radius).min(lines.len - 1);
                let Color { r, g, b, a } = if near <= at {
                    overwritten[near % REMEMBERED]
                } else {
                    pixels[lines.index(line, near)]
                };
                sums.iter_mut().zip([r, g, b, a]).for_each(|(sum, one)| *sum += usize::from(one));
            }
            let [r, g, b, a] = sums.map(|sum| (sum / (2 * radius + 1)) as u8);
            pixels[lines.index(line, at)] = Color { r, g, b, a };
        }
    }
}
