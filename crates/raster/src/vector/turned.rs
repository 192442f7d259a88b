//! Small pictures that are turned or shrunk, drawn in columns one vector wide.
//!
//! Finding where each row begins and ends would cost as much as drawing it. A column needs only a
//! top and a bottom, and each lane sees for itself whether it lies within the picture.

use fearless_simd::prelude::*;

use super::combine::Combine;
use super::gather::{Delayed, window};
use super::lanes::{Lanes, Mask, Pixels};
use super::span::put_last;
use crate::job::{Job, Mapping, Target};
use crate::{Color, Image, Rect};

/// A taller column would leave the cache before its neighbour came to share its lines.
const TALLEST: i32 = 256;

pub(super) fn suits<L: Lanes>(job: &Job, mapping: &Mapping) -> bool {
    // A lane outside the picture must not wrap round into it.
    let [u, v] = mapping.planes.map(|plane| plane.per_x.abs());
    !mapping.repeat && job.bounds.h <= TALLEST && u.max(v) * L::LEN as i64 <= 1 << 31
}

#[inline(always)]
pub(super) fn columns<'a, L: Lanes, C: Combine<'a, L>>(
    lanes: L,
    job: &Job,
    Target { pixels: canvas, stride }: Target,
    image: &Image,
    &Mapping { part, planes: [u, v], fraction_bits, .. }: &Mapping,
    combine: C,
) {
    let offsets = [lanes.counting() * u.per_x as u32, lanes.counting() * v.per_x as u32];
    let width = job.bounds.w as usize;
    let on_its_side = Rect::new(0, 0, job.bounds.h, width.div_ceil(L::LEN) as i32);
    let pixels = &image.padded()[image.index(part.x, part.y)..];
    job.outline.by_columns(L::LEN as i64).each_span(
        on_its_side,
        #[inline(always)]
        |[top, number], len| {
            let x = number * L::LEN;
            // To the lanes past the clip, the picture has no width.
            let right =
                lanes.first_lanes(width - x).select(lanes.all(part.w as u32 - 1), lanes.all(!0));
            let mut column = Column::<L> {
                stride: image.stride as u32,
                fraction_bits,
                at: [offsets[0] + u.at(x, top) as u32, offsets[1] + v.at(x, top) as u32],
                steps: [u.per_y as u32, v.per_y as u32],
                last: [right.bitcast(), L::i32s::splat(lanes, part.h - 1)],
            };
            let (mut indices, mut inside) = column.next(lanes);
            let mut delayed = Delayed::new(pixels, &mut indices);
            let mut next = std::convert::identity(#[inline(always)] || {
                let (indices, next_inside) = column.next(lanes);
                (delayed.trade(lanes, indices), std::mem::replace(&mut inside, next_inside))
            });
            let (mut place, end) = (top * stride + x, (top + len) * stride + x);
            while place < end
                && let Some(canvas) = window(canvas, place, L::LEN)
            {
                let (source, inside) = next();
                lanes.prefetch(canvas, 2 * L::LEN);
                combine.put(lanes, source, (!C::IGNORES_CLEAR).then_some(inside), canvas);
                place += stride;
            }
            // These rows are too near the canvas's end for a whole vector.
            while place < end {
                std::hint::cold_path();
                let (source, inside) = next();
                put_last(lanes, source, Some(inside), &combine, &mut canvas[place..]);
                place += stride;
            }
        },
    );
}

/// Where in the picture each lane is, on its way down the canvas.
struct Column<L: Lanes> {
    stride: u32,
    fraction_bits: u32,
    at: [Pixels<L>; 2],
    steps: [u32; 2],
    /// The part's last column and row.
    last: [L::i32s; 2],
}

impl<L: Lanes> Column<L> {
    /// The next row's indices, and which lanes are inside the picture. The others find a clear pixel.
    #[inline(always)]
    fn next(&mut self, lanes: L) -> (Pixels<L>, Mask<L>) {
        let (x, y) = (self.at[0] >> self.fraction_bits, self.at[1] >> self.fraction_bits);
        self.at = [self.at[0] + self.steps[0], self.at[1] + self.steps[1]];
        let is_outside = x.bitcast::<L::i32s>().simd_gt(self.last[0])
            | y.bitcast::<L::i32s>().simd_gt(self.last[1]);
        // An index of all ones reads the end of the padding.
        let indices = (y * self.stride + x) | lanes.hidden(is_outside.to_vector().bitcast());
        (indices, !is_outside)
    }
}
