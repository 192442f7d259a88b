//! Runs jobs a vector of pixels at a time.
//!
//! There is one loop, `span`. It takes vectors from a `Fetch` and gives them to a `Combine`, and
//! the compiler makes a copy of it for each pair and each instruction set. Everything that it
//! calls must be inlined, or it would be compiled without those instructions.

mod combine;
mod fetch;
mod gather;
mod lanes;
mod paint;
#[cfg(target_arch = "x86_64")]
mod x86;

use super::job::{Job, Source, Target};
use super::outline::Outline;
use super::simd_level::Instructions;
use super::surface::Coverage;
use super::{Blend, SimdLevel, reference};
use combine::Combine;
use lanes::Lanes;

/// The one way in. It is neither generic nor inlined, so that the loops are compiled here once, and
/// not again in every program that draws.
#[inline(never)]
pub(super) fn run(level: SimdLevel, job: &Job, target: Target) {
    match level.0 {
        Instructions::Scalar => reference::run(job, target),
        #[cfg(target_arch = "x86_64")]
        Instructions::Sse2(lanes) => choose_blend(lanes, job, target),
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx2(lanes) => choose_blend(lanes, job, target),
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx512(lanes) => choose_blend(lanes, job, target),
        #[cfg(target_arch = "aarch64")]
        Instructions::Neon(lanes) => choose_blend(lanes, job, target),
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Instructions::Simd128(lanes) => choose_blend(lanes, job, target),
    }
}

fn choose_blend<L: Lanes>(lanes: L, job: &Job, target: Target) {
    if job.style.recolors() {
        return choose_fetch::<L, combine::Recolored<L>>(lanes, job, target);
    }
    let coverage = match job.source {
        Source::Solid(color) => Coverage::of([*color]),
        Source::Rows { image, .. } => image.coverage,
        Source::Mapped(mapping) => mapping.image.coverage,
        Source::Ramp(_) => Coverage::Soft,
        Source::Tiles { layer, .. } => layer.coverage(),
    };
    match job.style.cheapest_blend(coverage) {
        Blend::Copy => choose_fetch::<L, combine::Replace>(lanes, job, target),
        Blend::Masked => choose_fetch::<L, combine::Masked>(lanes, job, target),
        Blend::Alpha => choose_fetch::<L, combine::Alpha>(lanes, job, target),
        Blend::Add => choose_fetch::<L, combine::Add>(lanes, job, target),
        Blend::Multiply => choose_fetch::<L, combine::Multiply>(lanes, job, target),
        Blend::Light => choose_fetch::<L, combine::Light>(lanes, job, target),
    }
}

#[inline(always)]
fn choose_fetch<'a, L: Lanes, C: Combine<'a, L>>(lanes: L, job: &'a Job<'a>, target: Target) {
    // Each use of `vectorize` is a function of its own, compiled for the instruction set.
    macro_rules! paint {
        ($paint:ident, $($source:expr),+) => {
            lanes.vectorize(
                #[inline(always)]
                || paint::$paint(lanes, job, target, $($source),+, C::new(lanes, job.style)),
            )
        };
    }
    match *job.source {
        Source::Solid(color) => paint!(outline, fetch::Solid(lanes.pixels_of(color))),
        Source::Rows { image, first, flip: [false, upwards] } => {
            paint!(rectangle, fetch::Rows::<false>::new(image, first, upwards));
        }
        Source::Rows { image, first, flip: [true, upwards] } => {
            paint!(rectangle, fetch::Rows::<true>::new(image, first, upwards));
        }
        Source::Mapped(ref mapping) if mapping.repeat => {
            paint!(outline, fetch::Repeating::new(lanes, mapping))
        }
        Source::Mapped(ref mapping)
            if matches!(job.outline, Outline::Whole) && fetch::Stretched::<L>::suits(mapping) =>
        {
            paint!(rectangle, fetch::Stretched::new(lanes, mapping));
        }
        Source::Mapped(ref mapping) => paint!(outline, fetch::Gathered::new(lanes, mapping)),
        Source::Ramp(ref ramp) => paint!(rectangle, fetch::Dithered::new(lanes, ramp)),
        Source::Tiles { layer, first } => paint!(tiles, layer, first),
    }
}
