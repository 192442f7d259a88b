//! The blends and the recolouring of `reference`, for a vector of pixels at a time.
//!
//! A product of two bytes needs 16 bits. So red and blue are multiplied in one register, and
//! green and alpha in another, where they already stand: nothing is unpacked or shuffled.

use fearless_simd::prelude::*;

use super::lanes::{Halves, Lanes, Mask, Pixels};
use crate::style::Style;
use crate::{Blend, Color};

/// Puts source pixels onto the canvas.
pub(super) trait Combine<'a, L: Lanes> {
    /// Whether it is so cheap that the loop round it would take much of the time.
    const WORTH_UNROLLING: bool = true;

    fn new(lanes: L, style: &'a Style) -> Self;

    /// Combines `source` with the first pixels of `canvas`, in the lanes of `mask` or in all.
    fn put(&self, lanes: L, source: Pixels<L>, mask: Option<Mask<L>>, canvas: &mut [Color]);
}

/// A blend that is a function of the source and the pixel beneath, and nothing else.
macro_rules! blend {
    ($name:ident, |$lanes:ident, $source:ident, $beneath:ident| $result:expr) => {
        pub(super) struct $name;

        impl<L: Lanes> Combine<'_, L> for $name {
            #[inline(always)]
            fn new(_: L, _: &Style) -> Self {
                Self
            }

            #[inline(always)]
            fn put(
                &self,
                $lanes: L,
                $source: Pixels<L>,
                mask: Option<Mask<L>>,
                canvas: &mut [Color],
            ) {
                let $beneath = $lanes.load(canvas);
                write($lanes, $result, mask, canvas);
            }
        }
    };
}

blend!(Replace, |lanes, source, _beneath| source);
blend!(Alpha, |lanes, source, beneath| plus::<L>(source, faded(lanes, beneath, !source)));
blend!(Add, |lanes, source, beneath| plus::<L>(source, beneath));
blend!(Multiply, |lanes, source, beneath| times(
    lanes,
    beneath,
    plus::<L>(source, alphas::<L>(!source))
));
blend!(Light, |lanes, source, beneath| {
    let unlit = (lanes.all(256) - (source >> 24)) >> 2;
    let factors = (plus::<L>(source, alphas::<L>(unlit << 24)) & 0x00ff_ffff) | 0x4000_0000;
    let ([beneath_even, beneath_odd], [even, odd]) = (split::<L>(beneath), split::<L>(factors));
    join::<L>(((beneath_even * even) >> 6).min(255), ((beneath_odd * odd) >> 6).min(255))
});

pub(super) struct Masked;

impl<L: Lanes> Combine<'_, L> for Masked {
    #[inline(always)]
    fn new(_: L, _: &Style) -> Self {
        Self
    }

    #[inline(always)]
    fn put(&self, lanes: L, source: Pixels<L>, mask: Option<Mask<L>>, canvas: &mut [Color]) {
        write(lanes, source, Some(visible::<L>(source, mask)), canvas);
    }
}

/// Any blend, after swaps, flash, tint and opacity. Its branches go the same way for a whole
/// job, so they cost next to nothing, and save a copy of every loop for each blend.
pub(super) struct Recolored<'a, L: Lanes> {
    style: Style<'a>,
    flash: Pixels<L>,
    factor: Option<Pixels<L>>,
    /// Its alpha is the share of the canvas that a copy leaves.
    kept: Pixels<L>,
}

impl<'a, L: Lanes> Combine<'a, L> for Recolored<'a, L> {
    const WORTH_UNROLLING: bool = false;

    #[inline(always)]
    fn new(lanes: L, style: &'a Style) -> Self {
        let factor = style.factor();
        Self {
            style: *style,
            flash: lanes.pixels_of(style.flash),
            factor: if factor == Color::WHITE { None } else { Some(lanes.pixels_of(factor)) },
            kept: lanes.pixels_of(Color::splat(255 - style.opacity)),
        }
    }

    #[inline(always)]
    fn put(&self, lanes: L, fetched: Pixels<L>, mut mask: Option<Mask<L>>, canvas: &mut [Color]) {
        let mut source = fetched;
        for &(from, to) in self.style.swaps.iter().rev() {
            if from != Color::TRANSPARENT {
                source = fetched.simd_eq(from.to_lane()).select(lanes.pixels_of(to), source);
            }
        }
        let swapped = source;
        if self.style.flash != Color::TRANSPARENT {
            source = plus::<L>(faded(lanes, source, !self.flash), faded(lanes, self.flash, source));
        }
        if let Some(factor) = self.factor {
            source = times(lanes, source, factor);
        }
        match self.style.blend {
            Blend::Copy | Blend::Masked => {
                if self.style.blend == Blend::Masked {
                    mask = Some(visible::<L>(swapped, mask));
                }
                write(
                    lanes,
                    plus::<L>(source, faded(lanes, lanes.load(canvas), self.kept)),
                    mask,
                    canvas,
                );
            }
            Blend::Alpha => Alpha.put(lanes, source, mask, canvas),
            Blend::Add => Add.put(lanes, source, mask, canvas),
            Blend::Multiply => Multiply.put(lanes, source, mask, canvas),
            Blend::Light => Light.put(lanes, source, mask, canvas),
        }
    }
}

#[inline(always)]
fn write<L: Lanes>(lanes: L, pixels: Pixels<L>, mask: Option<Mask<L>>, canvas: &mut [Color]) {
    match mask {
        Some(mask) => lanes.store_where(mask, pixels, canvas),
        None => lanes.store(pixels, canvas),
    }
}

#[inline(always)]
fn visible<L: Lanes>(pixels: Pixels<L>, within: Option<Mask<L>>) -> Mask<L> {
    match within {
        Some(within) => pixels.simd_ne(0) & within,
        None => pixels.simd_ne(0),
    }
}

/// Red and blue, and green and alpha, each in the low byte of a half.
#[inline(always)]
fn split<L: Lanes>(pixels: Pixels<L>) -> [Halves<L>; 2] {
    let halves: Halves<L> = pixels.bitcast();
    [halves & 0xff, halves >> 8]
}

#[inline(always)]
fn join<L: Lanes>(even: Halves<L>, odd: Halves<L>) -> Pixels<L> {
    (even | (odd << 8)).bitcast()
}

/// Each pixel's alpha in all four of its channels.
#[inline(always)]
fn alphas<L: Lanes>(pixels: Pixels<L>) -> Pixels<L> {
    let halves = alpha_halves::<L>(pixels);
    join::<L>(halves, halves)
}

#[inline(always)]
fn alpha_halves<L: Lanes>(pixels: Pixels<L>) -> Halves<L> {
    let alpha = pixels >> 24;
    (alpha | (alpha << 16)).bitcast()
}

#[inline(always)]
pub(super) fn plus<L: Lanes>(a: Pixels<L>, b: Pixels<L>) -> Pixels<L> {
    a.to_bytes().saturating_add(b.to_bytes()).bitcast()
}

#[inline(always)]
fn times<L: Lanes>(lanes: L, a: Pixels<L>, b: Pixels<L>) -> Pixels<L> {
    let ([a_even, a_odd], [b_even, b_odd]) = (split::<L>(a), split::<L>(b));
    join::<L>(lanes.over_255(a_even * b_even), lanes.over_255(a_odd * b_odd))
}

/// `pixels` times the alpha of `by`.
#[inline(always)]
pub(super) fn faded<L: Lanes>(lanes: L, pixels: Pixels<L>, by: Pixels<L>) -> Pixels<L> {
    let ([even, odd], alpha) = (split::<L>(pixels), alpha_halves::<L>(by));
    join::<L>(lanes.over_255(even * alpha), lanes.over_255(odd * alpha))
}
