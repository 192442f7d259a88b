//! Work on a canvas's own pixels, which has no source: the blur, and a change of their format.

use fearless_simd::prelude::*;

use super::channels::split;
use super::lanes::{Halves, Lanes, Pixels};
use super::span::copy_few;
use crate::Color;
use crate::blur::{Lines, REMEMBERED};
use crate::surface::LINE;

/// Blurs a vector of lines at once, with one line in each lane and a running sum along them.
#[inline(always)]
pub(super) fn blur<L: Lanes>(lanes: L, pixels: &mut [Color], lines: Lines, radius: usize) {
    // The top byte of a product with this is the exact quotient, for any sum of 255 bytes.
    let reciprocal = (1u32 << 24).div_ceil(2 * radius as u32 + 1);
    let last = lines.len - 1;
    let mut overwritten = [lanes.all(0); REMEMBERED];
    for first in (0..lines.count).step_by(L::LEN) {
        let group = Group { first, lines };
        let start = group.load(lanes, pixels, 0);
        let [even, odd] = split::<L>(start);
        let (copies, half) = (radius as u16 + 1, radius as u16);
        let mut sums = [even * copies + half, odd * copies + half];
        for at in 0..radius {
            let [even, odd] = split::<L>(group.load(lanes, pixels, at.min(last)));
            sums = [sums[0] + even, sums[1] + odd];
        }
        // Each step takes in the pixel `radius` ahead, and lets go of the one just out of reach.
        for at in 0..lines.len {
            let leaving = match at.checked_sub(radius + 1) {
                Some(before) => overwritten[before % REMEMBERED],
                None => start,
            };
            overwritten[at % REMEMBERED] = group.load(lanes, pixels, at);
            let entering = group.load(lanes, pixels, (at + radius).min(last));
            let ([in_even, in_odd], [out_even, out_odd]) =
                (split::<L>(entering), split::<L>(leaving));
            sums = [sums[0] + in_even - out_even, sums[1] + in_odd - out_odd];
            let means =
                quotients::<L>(sums[0], reciprocal) | quotients::<L>(sums[1], reciprocal) << 8;
            group.store(lanes, means, pixels, at);
        }
    }
}

#[inline(always)]
fn quotients<L: Lanes>(sums: Halves<L>, reciprocal: u32) -> Pixels<L> {
    let sums: Pixels<L> = sums.bitcast();
    (((sums & 0xffff) * reciprocal) >> 24) | (((sums >> 16) * reciprocal) >> 24) << 16
}

/// A vector of neighbouring lines. Lanes past the last line repeat it.
struct Group {
    first: usize,
    lines: Lines,
}

impl Group {
    #[inline(always)]
    fn index(&self, lane: usize, at: usize) -> usize {
        self.lines.index((self.first + lane).min(self.lines.count - 1), at)
    }

    #[inline(always)]
    fn is_one_vector<L: Lanes>(&self) -> bool {
        self.lines.apart == 1 && self.first + L::LEN <= self.lines.count
    }

    #[inline(always)]
    fn load<L: Lanes>(&self, lanes: L, pixels: &[Color], at: usize) -> Pixels<L> {
        if self.is_one_vector::<L>() {
            return lanes.load(&pixels[self.index(0, at)..]);
        }
        Pixels::<L>::from_fn(
            lanes,
            #[inline(always)]
            |lane| bytemuck::cast(pixels[self.index(lane, at)]),
        )
    }

    #[inline(always)]
    fn store<L: Lanes>(&self, lanes: L, vector: Pixels<L>, pixels: &mut [Color], at: usize) {
        if self.is_one_vector::<L>() {
            return lanes.store(vector, &mut pixels[self.index(0, at)..]);
        }
        for lane in 0..L::LEN {
            pixels[self.index(lane, at)] = bytemuck::cast(vector[lane]);
        }
    }
}

/// Swaps the first and third byte of each pixel, and sets the fourth.
#[inline(always)]
pub(super) fn swap_red_and_blue<L: Lanes>(lanes: L, pixels: &mut [Color], fourth: u8) {
    let (body, tail) = pixels.split_at_mut(pixels.len() / L::LEN * L::LEN);
    let mut spare = [Color::TRANSPARENT; LINE];
    copy_few(tail, &mut spare);
    for part in [body, &mut spare] {
        for pixels in part.chunks_exact_mut(L::LEN) {
            let vector = lanes.load(pixels);
            let ends = vector & 0x00ff_00ff;
            let swapped = (ends << 16) | (ends >> 16) | (vector & 0xff00) | u32::from(fourth) << 24;
            lanes.store(swapped, pixels);
        }
    }
    copy_few(&spare, tail);
}
