//! Runs jobs a vector of pixels at a time.
//!
//! There is one loop, `span`. It takes vectors from a `Fetch` and gives them to a `Combine`, and
//! the compiler makes a copy of it for each pair and each instruction set. Everything that it
//! calls must be inlined, or it would be compiled without those instructions.

/// Each use is a function of its own, compiled for the instruction set.
macro_rules! kernel {
    ($lanes:ident, $work:expr) => {
        $lanes.vectorize(
            #[inline(always)]
            || $work,
        )
    };
}

mod channels;
mod combine;
mod fetch;
mod gather;
mod lanes;
mod paint;
mod passes;
mod pieces;
mod runs;
mod shaders;
mod span;
mod turned;
#[cfg(target_arch = "x86_64")]
mod x86;

use fearless_simd::Simd;

use super::blur::Lines;
use super::job::{Job, Mapping, Source, Target};
use super::outline::Outline;
use super::pieces::PIECE;
use super::runs::Run;
use super::shader::{Depths, Shader};
use super::simd_level::Instructions;
use super::style::Style;
use super::surface::Coverage;
use super::{Blend, Color, Image, SimdLevel, reference};
use combine::{Add, Alpha, AnyStyle, Combine, Light, Masked, Multiply, Replace, Tinted};
use fetch::{Gathered, Rows, Stretched};
use gather::Queue;
use lanes::Lanes;

/// Does `$work` with the level's token as `$lanes`, or `$plain` at the scalar level.
macro_rules! at_level {
    ($level:ident, $plain:expr, |$lanes:ident| $work:expr) => {
        match $level.0 {
            Instructions::Scalar => $plain,
            #[cfg(target_arch = "x86_64")]
            Instructions::Sse2($lanes) => $work,
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2($lanes) => $work,
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512($lanes) => $work,
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon($lanes) => $work,
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Instructions::Simd128($lanes) => $work,
        }
    };
}

// The ways in are neither generic nor inlined, so that the loops are compiled here once, and not
// again in every program that draws.

#[inline(never)]
pub(super) fn run(level: SimdLevel, job: &Job, target: Target) {
    at_level!(level, reference::run(job, target, None), |lanes| choose_blend(lanes, job, target));
}

#[inline(never)]
pub(super) fn shade(
    level: SimdLevel,
    job: &Job,
    shader: &Shader,
    target: Target,
    depths: Option<Depths>,
) {
    at_level!(level, reference::run(job, target, depths), |lanes| {
        shaders::run(lanes, job, shader, target, depths)
    });
}

#[inline(never)]
pub(super) fn blur(level: SimdLevel, pixels: &mut [Color], lines: Lines, radius: usize) {
    at_level!(level, super::blur::reference(pixels, lines, radius), |lanes| {
        kernel!(lanes, passes::blur(lanes, pixels, lines, radius))
    });
}

#[inline(never)]
pub(super) fn swap_red_and_blue(level: SimdLevel, pixels: &mut [Color], a: u8) {
    let swap = |pixel: &mut Color| *pixel = Color { r: pixel.b, g: pixel.g, b: pixel.r, a };
    at_level!(level, pixels.iter_mut().for_each(swap), |lanes| {
        kernel!(lanes, passes::swap_red_and_blue(lanes, pixels, a))
    });
}

fn choose_blend<L: Lanes>(lanes: L, job: &Job, target: Target) {
    let style = job.style;
    if style.recolors() {
        let only_tints = style.swaps.is_empty() && style.flash == Color::TRANSPARENT;
        return match (style.blend, job.source) {
            (Blend::Copy | Blend::Masked, _) => choose_fetch::<L, AnyStyle<L>>(lanes, job, target),
            (blend, &Source::Solid(color)) => {
                let source = &Source::Solid(style.recolored(style.swapped(color)));
                let style = &Style { blend, ..Style::PLAIN };
                choose_blend(lanes, &Job { source, style, ..*job }, target);
            }
            (Blend::Alpha, _) if only_tints => {
                choose_fetch::<L, Tinted<L, Alpha>>(lanes, job, target)
            }
            (Blend::Add, _) if only_tints => choose_fetch::<L, Tinted<L, Add>>(lanes, job, target),
            _ => choose_fetch::<L, AnyStyle<L>>(lanes, job, target),
        };
    }
    let coverage = match job.source {
        Source::Solid(color) => Coverage::of([*color]),
        Source::Rows { image, .. } => image.coverage,
        Source::Mapped(image, _) => image.coverage,
        Source::Ramp(ramp) if ramp.colors.iter().all(|color| color.a == 255) => Coverage::Opaque,
        Source::Ramp(_) | Source::Shader(_) => Coverage::Soft,
        Source::Tiles { layer, .. } => layer.coverage(),
    };
    match style.cheapest_blend(coverage) {
        Blend::Copy => choose_fetch::<L, Replace>(lanes, job, target),
        Blend::Masked => choose_fetch::<L, Masked>(lanes, job, target),
        Blend::Alpha => choose_fetch::<L, Alpha>(lanes, job, target),
        Blend::Add => choose_fetch::<L, Add>(lanes, job, target),
        Blend::Multiply => choose_fetch::<L, Multiply>(lanes, job, target),
        Blend::Light => choose_fetch::<L, Light>(lanes, job, target),
        Blend::Screen | Blend::Subtract => choose_fetch::<L, AnyStyle<L>>(lanes, job, target),
    }
}

#[inline(always)]
fn choose_fetch<'a, L: Lanes, C: Combine<'a, L>>(lanes: L, job: &'a Job<'a>, target: Target) {
    macro_rules! paint {
        ($paint:expr, $($source:expr),+) => {
            kernel!(lanes, $paint(lanes, job, target, $($source),+, C::new(lanes, job.style)))
        };
    }
    match *job.source {
        Source::Solid(color) => paint!(paint::outline, fetch::Solid(lanes.pixels_of(color))),
        Source::Rows { image, first, flip: [mirrored, upwards] } => {
            if const { L::LEN <= PIECE && C::WIDEST_BOX < usize::MAX }
                && let Some(pieces) = &image.pieces
                && pieces_are_quickest::<L, C>(job, image)
            {
                let top = (first[1] - image.visible.y as usize, upwards);
                return match mirrored {
                    false => paint!(pieces::draw::<L, C, false>, pieces, top),
                    true => paint!(pieces::draw::<L, C, true>, pieces, top),
                };
            }
            match (runs_worth_drawing::<L, C>(job, image, first[1], upwards), mirrored) {
                (Some(runs), false) => {
                    paint!(runs::draw::<L, C, false>, (image, runs), (first, upwards))
                }
                (Some(runs), true) => {
                    paint!(runs::draw::<L, C, true>, (image, runs), (first, upwards))
                }
                (None, false) => {
                    paint!(paint::rectangle, Rows::<false>::new(image, first, upwards))
                }
                (None, true) => paint!(paint::rectangle, Rows::<true>::new(image, first, upwards)),
            }
        }
        Source::Mapped(image, ref mapping)
            if !mapping.repeat
                && matches!(job.outline, Outline::Whole)
                && Stretched::<L>::suits(mapping) =>
        {
            paint!(paint::rectangle, Stretched::new(lanes, image, mapping));
        }
        Source::Mapped(image, ref mapping) if turned::suits::<L>(job, &target, mapping) => {
            paint!(turned::columns, image, mapping);
        }
        Source::Mapped(image, ref mapping) => {
            gather(lanes, job, target, image, mapping, &mut |queue, canvas| {
                kernel!(lanes, paint::queued(lanes, queue, canvas, C::new(lanes, job.style)));
            })
        }
        Source::Ramp(ref ramp) => paint!(paint::rectangle, fetch::Dithered::new(lanes, ramp)),
        Source::Tiles { layer, first } => paint!(paint::tiles, layer, first),
        Source::Shader(_) => unreachable!("`shade` runs those"),
    }
}

/// Pieces are drawn all or none, so the job must show most of the sprite, and all of its width.
#[inline(always)]
fn pieces_are_quickest<'a, L: Lanes, C: Combine<'a, L>>(job: &Job, image: &Image) -> bool {
    let mostly_copies = C::COPIES_OPAQUE && image.coverage == Coverage::Cutout;
    (mostly_copies || job.bounds.w as usize > C::WIDEST_BOX.saturating_mul(L::LEN))
        && job.bounds.w == image.visible.w
        && 2 * job.bounds.h >= image.visible.h
        && job.style.blend != Blend::Copy
}

/// The runs in a job's rows, unless its whole box would be drawn sooner.
#[inline(always)]
fn runs_worth_drawing<'a, L: Lanes, C: Combine<'a, L>>(
    job: &Job,
    image: &'a Image,
    row: usize,
    upwards: bool,
) -> Option<&'a [Run]> {
    let (width, height) = (job.bounds.w as usize, job.bounds.h as usize);
    if width <= C::WIDEST_BOX.saturating_mul(L::LEN) || job.style.blend == Blend::Copy {
        return None;
    }
    let runs = image.runs.as_ref()?.in_rows(runs::rows_shown(row, height, upwards));
    // Those outside a narrow clip, or in an atlas's other frames, must be passed over.
    (runs.len() * 2 * L::LEN <= width * height + 2 * L::LEN * height).then_some(runs)
}

/// Finding the indices does not depend on the blend, so `draw` alone is compiled for each.
#[inline(never)]
fn gather<'a, L: Lanes>(
    lanes: L,
    job: &Job,
    target: Target,
    image: &'a Image,
    mapping: &Mapping,
    draw: &mut dyn FnMut(&Queue<'a, L>, &mut [Color]),
) {
    let pixels = &image.padded()[image.index(mapping.part.x, mapping.part.y)..];
    kernel!(
        lanes,
        paint::enqueue(
            lanes,
            job,
            target,
            (pixels, Gathered::new(lanes, mapping, image.stride)),
            draw
        )
    );
}
