//! The sources of `shader`, for a vector of pixels at a time.
//!
//! Each costs far more than a branch on the blend, so each has one loop, with `AnyStyle`.

use fearless_simd::prelude::*;

use super::channels::{faded, in_both_halves, join, split};
use super::combine::{AnyStyle, Combine, swapped};
use super::fetch::{Fetch, Gathered};
use super::gather::gather;
use super::lanes::{Lanes, Pixels};
use super::paint;
use super::span::{Length, put_last};
use crate::job::{Job, Target};
use crate::shader::{Depths, Facet, Sampler, Shader, Slope, Stroke, Texture};

type Reals<L> = <L as Simd>::f32s;

pub(super) fn run<L: Lanes>(
    lanes: L,
    job: &Job,
    shader: &Shader,
    target: Target,
    depths: Option<Depths>,
) {
    match shader {
        Shader::Sampled(sampler, mapping) => kernel!(lanes, {
            let shift = mapping.fraction_bits - Sampler::FRACTION_BITS;
            let fetch =
                Sampled { sampler: *sampler, walk: Gathered::new(lanes, mapping, 0), shift };
            paint::outline(lanes, job, target, fetch, AnyStyle::new(lanes, job.style))
        }),
        Shader::Stroke(stroke) => kernel!(
            lanes,
            paint::outline(lanes, job, target, *stroke, AnyStyle::new(lanes, job.style))
        ),
        Shader::Facet(facet) => kernel!(lanes, paint_facet(lanes, job, facet, target, depths)),
    }
}

/// A filtered or indexed picture under any affine map.
struct Sampled<'a, L: Lanes> {
    sampler: Sampler<'a>,
    walk: Gathered<L>,
    shift: u32,
}

impl<L: Lanes> Fetch<L> for Sampled<'_, L> {
    type Cursor = [Pixels<L>; 2];

    #[inline(always)]
    fn seek(&self, lanes: L, x: usize, y: usize, length: Length<L>) -> Self::Cursor {
        self.walk.seek(lanes, x, y, length)
    }

    #[inline(always)]
    fn next(&mut self, lanes: L, at: &mut Self::Cursor) -> Pixels<L> {
        let [u, v] = self.walk.step(at);
        sample(lanes, &self.sampler, u >> self.shift, v >> self.shift)
    }
}

#[inline(always)]
fn sample<L: Lanes>(lanes: L, sampler: &Sampler, u: Pixels<L>, v: Pixels<L>) -> Pixels<L> {
    let (part, stride) = match sampler.texture {
        Texture::Colors(image) => (sampler.part, image.stride as u32),
        Texture::Indexed(image, _) => (sampler.part, image.area().w as u32),
    };
    if !sampler.is_smooth {
        return texels(lanes, sampler, (v >> 8) * stride + (u >> 8));
    }
    let ([left, right], across) = neighbours(lanes, u, part.w as u32, sampler.repeat);
    let ([above, below], down) = neighbours(lanes, v, part.h as u32, sampler.repeat);
    let mut rows = [above * stride, below * stride];
    for row in &mut rows {
        let (left, right) =
            (texels(lanes, sampler, *row + left), texels(lanes, sampler, *row + right));
        *row = between::<L>(left, right, across);
    }
    between::<L>(rows[0], rows[1], down)
}

#[inline(always)]
fn neighbours<L: Lanes>(
    lanes: L,
    at: Pixels<L>,
    len: u32,
    repeat: bool,
) -> ([Pixels<L>; 2], Pixels<L>) {
    let (next, weight) = ((at + 128) >> 8, (at + 128) & 255);
    let ends = if repeat { [len - 1, 0] } else { [0, len - 1] };
    let before = next.simd_eq(0).select(lanes.all(ends[0]), next - 1);
    ([before, next.simd_eq(len).select(lanes.all(ends[1]), next)], weight)
}

/// The pixels at these offsets from the top left of the part.
#[inline(always)]
fn texels<L: Lanes>(lanes: L, sampler: &Sampler, offsets: Pixels<L>) -> Pixels<L> {
    let part = sampler.part;
    let colors = match sampler.texture {
        Texture::Colors(image) => {
            gather(lanes, image.padded(), offsets + image.index(part.x, part.y) as u32, |color| {
                color
            })
        }
        Texture::Indexed(image, palette) => {
            let first = (part.y * image.area().w + part.x) as u32;
            gather(lanes, image.indices(), offsets + first, |index| palette[usize::from(index)])
        }
    };
    swapped(lanes, sampler.swaps, colors)
}

#[inline(always)]
fn between<L: Lanes>(a: Pixels<L>, b: Pixels<L>, weight: Pixels<L>) -> Pixels<L> {
    let (weight, [a_even, a_odd], [b_even, b_odd]) =
        (in_both_halves::<L>(weight), split::<L>(a), split::<L>(b));
    // The difference may wrap, but the whole sum fits.
    let even = (a_even << 8) + (b_even - a_even) * weight + 128;
    let odd = (a_odd << 8) + (b_odd - a_odd) * weight + 128;
    join::<L>(even >> 8, odd >> 8)
}

/// The pixels of one vector, as slopes count them.
pub(super) struct Points<L: Lanes> {
    columns: L::i32s,
    row: f32,
}

impl<L: Lanes> Points<L> {
    #[inline(always)]
    fn new(lanes: L, first: [i32; 2], x: usize, y: usize) -> Self {
        let columns = lanes.counting().bitcast::<L::i32s>() + first[0].wrapping_add(x as i32);
        Self { columns, row: first[1].wrapping_add(y as i32) as f32 }
    }

    #[inline(always)]
    fn of(&self, slope: Slope) -> Reals<L> {
        Reals::<L>::float_from(self.columns) * slope.per_x + slope.in_row(self.row)
    }
}

#[inline(always)]
fn within<L: Lanes>(lanes: L, values: Reals<L>, most: f32) -> Reals<L> {
    values.simd_gt(0.0).select(values, Reals::<L>::splat(lanes, 0.0)).min(most)
}

/// Rounds down numbers from 0 up to 2^31.
#[inline(always)]
fn whole<L: Lanes>(values: Reals<L>) -> Pixels<L> {
    L::i32s::truncate_from(values).bitcast()
}

impl<L: Lanes> Fetch<L> for Stroke {
    type Cursor = Points<L>;

    #[inline(always)]
    fn seek(&self, lanes: L, x: usize, y: usize, _: Length<L>) -> Points<L> {
        Points::new(lanes, self.first, x, y)
    }

    #[inline(always)]
    fn next(&mut self, lanes: L, at: &mut Points<L>) -> Pixels<L> {
        let beyond = within(lanes, at.of(self.along).abs() - self.half_length, f32::MAX);
        let aside = at.of(self.aside);
        at.columns += L::LEN as i32;
        let inwards = -(beyond * beyond + aside * aside).sqrt();
        let cover = within(lanes, inwards + self.reaches[1], 1.0)
            - within(lanes, inwards + self.reaches[0], 1.0);
        faded(lanes, lanes.pixels_of(self.color), whole::<L>(cover * 255.0 + 0.5) << 24)
    }
}

#[inline(always)]
fn paint_facet<L: Lanes>(
    lanes: L,
    job: &Job,
    facet: &Facet,
    Target { pixels, stride }: Target,
    mut depths: Option<Depths>,
) {
    let combine = AnyStyle::new(lanes, job.style);
    job.outline.each_span(
        job.bounds,
        #[inline(always)]
        |[start, y], len| {
            for x in (start..start + len).step_by(L::LEN) {
                let at = Points::new(lanes, facet.first, x, y);
                let (nearness, count) = (at.of(facet.nearness), (start + len - x).min(L::LEN));
                let mut shown = lanes.first_lanes(count);
                let stored = match &mut depths {
                    Some(depths) => &mut depths.nearness[y * depths.stride + x..],
                    None => &mut [],
                };
                let mut before = nearness;
                if !stored.is_empty() {
                    before = load_reals(lanes, stored);
                    shown &= nearness.simd_ge(before);
                    if !shown.any_true() {
                        continue;
                    }
                }
                let colors = facet_colors(lanes, facet, &at, nearness);
                store_reals::<L>((shown & colors.simd_ne(0)).select(nearness, before), stored);
                put_last(lanes, colors, Some(shown), &combine, &mut pixels[y * stride + x..]);
            }
        },
    );
}

#[inline(always)]
fn facet_colors<L: Lanes>(
    lanes: L,
    facet: &Facet,
    at: &Points<L>,
    nearness: Reals<L>,
) -> Pixels<L> {
    let depth = Reals::<L>::splat(lanes, 1.0) / nearness;
    let mut colors = lanes.all(0);
    for &channel in facet.channels.iter().rev() {
        colors = (colors << 8) | whole::<L>(within(lanes, at.of(channel) * depth + 0.5, 255.0));
    }
    let Some((sampler, [u, v])) = &facet.skin else { return colors };
    let u = wrapped(lanes, at.of(*u) * depth, sampler.part.w);
    let v = wrapped(lanes, at.of(*v) * depth, sampler.part.h);
    lanes.times(sample(lanes, sampler, u, v), colors)
}

#[inline(always)]
fn wrapped<L: Lanes>(lanes: L, shares: Reals<L>, side: i32) -> Pixels<L> {
    let size = (side << Sampler::FRACTION_BITS) as f32;
    whole::<L>(within(lanes, (shares - shares.floor()) * size, size - 1.0))
}

// A depth buffer has no padding, so its last vector is moved a number at a time.

#[inline(always)]
fn load_reals<L: Lanes>(lanes: L, from: &[f32]) -> Reals<L> {
    match from.get(..L::LEN) {
        Some(from) => Reals::<L>::from_slice(lanes, from),
        None => Reals::<L>::from_fn(lanes, |lane| from.get(lane).copied().unwrap_or(0.0)),
    }
}

#[inline(always)]
fn store_reals<L: Lanes>(values: Reals<L>, to: &mut [f32]) {
    match to.get_mut(..L::LEN) {
        Some(to) => values.store_slice(to),
        None => to.iter_mut().zip(values.as_slice()).for_each(|(to, from)| *to = *from),
    }
}
