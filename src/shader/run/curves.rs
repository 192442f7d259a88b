//! Sines, powers and angles for a chunk at a time, good to about seven digits.
//!
//! None uses a fused multiply and add, which not every processor has.

use std::f32::consts::{FRAC_1_PI, FRAC_1_SQRT_2, FRAC_PI_2, LN_2, LOG2_E, PI};

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, u32x16};

/// Adding this rounds a number to a whole one, and leaves that in the low bits.
const ROUNDER: f32 = 12_582_912.0;
/// Pi in parts, of which the first are so short that their multiples are exact.
const PI_PARTS: [f32; 3] = [3.140_625, 9.675_026e-4, 1.509_958e-7];

#[inline(always)]
fn polynomial<S: Simd, const N: usize>(x: f32x16<S>, lowest_first: [f32; N]) -> f32x16<S> {
    let mut sum = x * lowest_first[N - 1] + lowest_first[N - 2];
    for term in (0..N - 2).rev() {
        sum = sum * x + lowest_first[term];
    }
    sum
}

/// The sine of what is left of `x` after `half_turns`, negated where the lowest bit of `flip` is set.
#[inline(always)]
fn wave<S: Simd>(x: f32x16<S>, half_turns: f32x16<S>, flip: u32x16<S>) -> f32x16<S> {
    let rest = x - half_turns * PI_PARTS[0] - half_turns * PI_PARTS[1] - half_turns * PI_PARTS[2];
    let square = rest * rest;
    let terms = polynomial(square, [-0.166_666_57, 8.333_025e-3, -1.980_741_4e-4, 2.601_903e-6]);
    let one = f32x16::splat(x.simd, 1.0);
    let sine = (-one).max(one.min(rest + rest * square * terms));
    (sine.to_bits() ^ (flip << 31)).bitcast()
}

#[inline(always)]
pub fn sin<S: Simd>(x: f32x16<S>) -> f32x16<S> {
    let rounded = x * FRAC_1_PI + ROUNDER;
    wave(x, rounded - ROUNDER, rounded.to_bits())
}

#[inline(always)]
pub fn cos<S: Simd>(x: f32x16<S>) -> f32x16<S> {
    let rounded = x * FRAC_1_PI + 0.5 + ROUNDER;
    wave(x, rounded - ROUNDER - 0.5, rounded.to_bits())
}

#[inline(always)]
pub fn exp2<S: Simd>(x: f32x16<S>) -> f32x16<S> {
    let x = f32x16::splat(x.simd, -127.0).max(f32x16::splat(x.simd, 128.0).min(x));
    let rounded = x + ROUNDER;
    let rest = (x - (rounded - ROUNDER)) * LN_2;
    let power: f32x16<S> = ((rounded.to_bits() + 127) << 23).bitcast();
    polynomial(rest, [1.0, 1.0, 0.5, 1.0 / 6.0, 1.0 / 24.0, 1.0 / 120.0, 1.0 / 720.0]) * power
}

#[inline(always)]
pub fn log2<S: Simd>(x: f32x16<S>) -> f32x16<S> {
    let all = |number| f32x16::splat(x.simd, number);
    let exponent = (x.to_bits() - FRAC_1_SQRT_2.to_bits()).cast_signed() >> 23;
    let near_one: f32x16<S> = (x.to_bits() - (exponent << 23).cast_unsigned()).bitcast();
    let ratio = (near_one - 1.0) / (near_one + 1.0);
    const TWICE: f32 = 2.0 * LOG2_E;
    let terms = polynomial(ratio * ratio, [TWICE, TWICE / 3.0, TWICE / 5.0, TWICE / 7.0]);
    let usual = exponent.to_float::<f32x16<S>>() + ratio * terms;
    let small = x.simd_lt(0.0).select(all(f32::NAN), all(f32::NEG_INFINITY));
    x.simd_lt(f32::MIN_POSITIVE).select(small, x.simd_lt(f32::INFINITY).select(usual, x))
}

#[inline(always)]
pub fn atan2<S: Simd>(y: f32x16<S>, x: f32x16<S>) -> f32x16<S> {
    // Abramowitz and Stegun, 4.4.49.
    const TERMS: [f32; 9] = [
        1.0,
        -0.333_331_45,
        0.199_935_51,
        -0.142_089,
        0.106_562_64,
        -0.075_289_64,
        0.042_909_615,
        -0.016_165_737,
        0.002_866_225_7,
    ];
    let is_steep = y.abs().simd_gt(x.abs());
    let (least, most) = (is_steep.select(x, y).abs(), is_steep.select(y, x).abs());
    let slope = most.simd_eq(0.0).select(most, least / most);
    let angle = slope * polynomial(slope * slope, TERMS);
    let angle = is_steep.select(-angle + FRAC_PI_2, angle);
    x.simd_lt(0.0).select(-angle + PI, angle).copysign(y)
}
