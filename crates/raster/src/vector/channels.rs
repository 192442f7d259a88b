//! Sums and products of the channels of a vector of pixels.
//!
//! A product of two bytes needs 16 bits. So red and blue are multiplied in one register, and
//! green and alpha in another, where they already stand: nothing is unpacked.

use fearless_simd::prelude::*;

use super::lanes::{Halves, Lanes, Pixels};

/// Red and blue, and green and alpha, each in the low byte of a half.
#[inline(always)]
pub(super) fn split<L: Lanes>(pixels: Pixels<L>) -> [Halves<L>; 2] {
    let halves: Halves<L> = pixels.bitcast();
    [halves & 0xff, halves >> 8]
}

#[inline(always)]
pub(super) fn join<L: Lanes>(even: Halves<L>, odd: Halves<L>) -> Pixels<L> {
    (even | (odd << 8)).bitcast()
}

/// Each pixel's alpha in all four of its channels.
#[inline(always)]
pub(super) fn alphas<L: Lanes>(lanes: L, pixels: Pixels<L>) -> Pixels<L> {
    if L::SHUFFLES_BYTES {
        let places = (lanes.counting() & 3) * 0x0404_0404 + 0x0303_0303;
        return pixels.swizzle_dyn_within_blocks(places.to_bytes());
    }
    let halves = in_both_halves::<L>(pixels >> 24);
    join::<L>(halves, halves)
}

/// Each lane's number, which must be under 2^16, in both of its halves.
#[inline(always)]
pub(super) fn in_both_halves<L: Lanes>(numbers: Pixels<L>) -> Halves<L> {
    (numbers | (numbers << 16)).bitcast()
}

#[inline(always)]
pub(super) fn plus<L: Lanes>(a: Pixels<L>, b: Pixels<L>) -> Pixels<L> {
    a.to_bytes().saturating_add(b.to_bytes()).bitcast()
}

/// `pixels` times the alpha of `by`.
#[inline(always)]
pub(super) fn faded<L: Lanes>(lanes: L, pixels: Pixels<L>, by: Pixels<L>) -> Pixels<L> {
    let alpha = if L::SHUFFLES_BYTES {
        split::<L>(alphas(lanes, by))[0]
    } else {
        in_both_halves::<L>(by >> 24)
    };
    let [even, odd] = split::<L>(pixels);
    join::<L>(lanes.over_255(even * alpha), lanes.over_255(odd * alpha))
}
