//! The blends and the recolouring of `reference`, for a vector of pixels at a time.

use fearless_simd::prelude::*;

use super::channels::{alphas, faded, join, plus, split};
use super::lanes::{Lanes, Mask, Pixels};
use crate::style::Style;
use crate::{Blend, Color};

/// The vectors in a block of a long row.
pub(super) const BLOCK: usize = 4;

/// Puts source pixels onto the canvas.
pub(super) trait Combine<'a, L: Lanes> {
    /// Whether it is so cheap that the loop round it would take much of the time.
    const WORTH_UNROLLING: bool = true;
    /// Whether a clear pixel always leaves the canvas as it is.
    const IGNORES_CLEAR: bool = true;
    /// Whether an opaque pixel always replaces the canvas's.
    const COPIES_OPAQUE: bool = false;
    /// Up to so many vectors wide, a sprite's whole box is drawn sooner than its pieces or runs.
    const WIDEST_BOX: usize = 4;
    /// Whether it does so little that prefetching a row's ends would cost more than it saves.
    const IS_BRIEF: bool = false;

    fn new(lanes: L, style: &'a Style) -> Self;

    fn blend(&self, lanes: L, source: Pixels<L>, beneath: Pixels<L>) -> Pixels<L>;

    /// Combines `source` with the first pixels of `canvas`, in the lanes of `mask` or in all.
    #[inline(always)]
    fn put(&self, lanes: L, source: Pixels<L>, mask: Option<Mask<L>>, canvas: &mut [Color]) {
        let beneath = lanes.load(canvas);
        match mask {
            Some(mask) if L::MASKS_STORES || !Self::IGNORES_CLEAR => {
                lanes.store_where(mask, self.blend(lanes, source, beneath), canvas);
            }
            _ => lanes.store(self.blend(lanes, only::<L>(mask, source), beneath), canvas),
        }
    }

    /// The same for whole vectors, side by side.
    #[inline(always)]
    fn put_block(&self, lanes: L, sources: [Pixels<L>; BLOCK], canvas: &mut [Color]) {
        for (vector, source) in sources.into_iter().enumerate() {
            self.put(lanes, source, None, &mut canvas[vector * L::LEN..]);
        }
    }
}

/// A blend that is a function of the source and the pixel beneath, and nothing else.
macro_rules! blend {
    ($name:ident, |$lanes:pat_param, $source:ident, $beneath:ident| $result:expr $(, $rest:item)*) => {
        pub(super) struct $name;

        impl<L: Lanes> Combine<'_, L> for $name {
            #[inline(always)]
            fn new(_: L, _: &Style) -> Self {
                Self
            }

            #[inline(always)]
            fn blend(&self, $lanes: L, $source: Pixels<L>, $beneath: Pixels<L>) -> Pixels<L> {
                $result
            }

            $($rest)*
        }
    };
}

blend!(
    Replace,
    |_, source, _beneath| source,
    const IGNORES_CLEAR: bool = false;,
    const WIDEST_BOX: usize = usize::MAX;
);
blend!(
    Masked,
    |lanes, source, beneath| source
        | (beneath & lanes.hidden(source.simd_eq(0).to_vector().bitcast())),
    const COPIES_OPAQUE: bool = true;,
    #[inline(always)]
    fn put(&self, lanes: L, source: Pixels<L>, mask: Option<Mask<L>>, canvas: &mut [Color]) {
        let source = only::<L>(mask, source);
        if L::MASKS_STORES {
            lanes.store_where(source.simd_ne(0), source, canvas);
        } else {
            lanes.store(self.blend(lanes, source, lanes.load(canvas)), canvas);
        }
    }
);
blend!(
    Alpha,
    |lanes, source, beneath| plus::<L>(source, faded(lanes, beneath, !source)),
    const COPIES_OPAQUE: bool = true;
);
blend!(Add, |_, source, beneath| plus::<L>(source, beneath), const IS_BRIEF: bool = true;);
blend!(MultiplyOpaque, |lanes, source, beneath| lanes.times(beneath, source));
blend!(
    Multiply,
    |lanes, source, beneath| lanes
        .times(beneath, lanes.hidden(plus::<L>(source, alphas(lanes, !source)))),
    /// A light map is opaque, though as a surface it cannot say so.
    #[inline(always)]
    fn put_block(&self, lanes: L, sources: [Pixels<L>; BLOCK], canvas: &mut [Color]) {
        let [a, b, c, d] = sources;
        if lanes.is_opaque(a & b & c & d) {
            MultiplyOpaque.put_block(lanes, sources, canvas);
        } else {
            for (vector, source) in sources.into_iter().enumerate() {
                self.put(lanes, source, None, &mut canvas[vector * L::LEN..]);
            }
        }
    }
);
blend!(Light, |lanes, source, beneath| {
    let unlit = (lanes.all(256) - (source >> 24)) >> 2;
    let factors = (plus::<L>(source, alphas(lanes, unlit << 24)) & 0x00ff_ffff) | 0x4000_0000;
    let ([beneath_even, beneath_odd], [even, odd]) = (split::<L>(beneath), split::<L>(factors));
    join::<L>(((beneath_even * even) >> 6).min(255), ((beneath_odd * odd) >> 6).min(255))
});

/// A blend after tint and opacity, which is how most lamps and particles are drawn.
pub(super) struct Tinted<L: Lanes, C>(Pixels<L>, C);

impl<'a, L: Lanes, C: Combine<'a, L>> Combine<'a, L> for Tinted<L, C> {
    const WORTH_UNROLLING: bool = false;
    const WIDEST_BOX: usize = 1;

    #[inline(always)]
    fn new(lanes: L, style: &'a Style) -> Self {
        Self(
            lanes.times(lanes.pixels_of(style.tint), lanes.pixels_of(Color::splat(style.opacity))),
            C::new(lanes, style),
        )
    }

    #[inline(always)]
    fn blend(&self, lanes: L, source: Pixels<L>, beneath: Pixels<L>) -> Pixels<L> {
        self.1.blend(lanes, lanes.times(source, self.0), beneath)
    }
}

/// Any blend, after swaps, flash, tint and opacity. Its branches go the same way for a whole
/// job, so they cost little, and save a copy of every loop for each case.
pub(super) struct AnyStyle<'a, L: Lanes> {
    style: Style<'a>,
    flash: Pixels<L>,
    factor: Option<Pixels<L>>,
    /// Its alpha is the share of the canvas that a copy leaves.
    kept: Pixels<L>,
}

impl<'a, L: Lanes> Combine<'a, L> for AnyStyle<'a, L> {
    const WORTH_UNROLLING: bool = false;
    const IGNORES_CLEAR: bool = false;
    const WIDEST_BOX: usize = 1;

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
    fn blend(&self, lanes: L, fetched: Pixels<L>, beneath: Pixels<L>) -> Pixels<L> {
        let mut source = swapped(lanes, self.style.swaps, fetched);
        let is_clear = source.simd_eq(0);
        if self.style.flash != Color::TRANSPARENT {
            source = plus::<L>(faded(lanes, source, !self.flash), faded(lanes, self.flash, source));
        }
        if let Some(factor) = self.factor {
            source = lanes.times(source, factor);
        }
        match self.style.blend {
            Blend::Copy | Blend::Masked => {
                if self.style.opacity < 255 {
                    source = plus::<L>(source, faded(lanes, beneath, self.kept));
                }
                if self.style.blend == Blend::Copy {
                    source
                } else {
                    is_clear.select(lanes.hidden(beneath), source)
                }
            }
            Blend::Alpha => Alpha.blend(lanes, source, beneath),
            Blend::Add => Add.blend(lanes, source, beneath),
            Blend::Multiply => Multiply.blend(lanes, source, beneath),
            Blend::Light => Light.blend(lanes, source, beneath),
            Blend::Screen => plus::<L>(source, lanes.times(beneath, !source)),
            Blend::Subtract => {
                beneath.to_bytes().saturating_sub((source & 0x00ff_ffff).to_bytes()).bitcast()
            }
        }
    }
}

#[inline(always)]
pub(super) fn swapped<L: Lanes>(
    lanes: L,
    swaps: &[(Color, Color)],
    pixels: Pixels<L>,
) -> Pixels<L> {
    let mut swapped = pixels;
    for &(from, to) in swaps.iter().rev() {
        if from != Color::TRANSPARENT {
            swapped = pixels.simd_eq(from.to_lane()).select(lanes.pixels_of(to), swapped);
        }
    }
    swapped
}

/// The lanes of `mask`, or all, with the others clear.
#[inline(always)]
pub(super) fn only<L: Lanes>(mask: Option<Mask<L>>, pixels: Pixels<L>) -> Pixels<L> {
    match mask {
        Some(mask) => pixels & mask.to_vector().bitcast::<Pixels<L>>(),
        None => pixels,
    }
}
