//! Small pictures that are turned or shrunk, drawn in columns one vector wide.
//!
//! Finding where each row begins and ends would cost as much as drawing it. A column needs only a
//! top and a bottom, and each lane sees for itself whether it lies within the picture.

use fearless_simd::prelude::*;

use super::combine::Combine;
use super::gather::gather;
use super::lanes::{Lanes, Pixels};
use super::span::put_last;
use crate::job::{Job, Mapping, Target};
use crate::{Image, Rect};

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
    let pixels = &image.padded()[image.index(part.x, part.y)..];
    let offsets = [lanes.counting() * u.per_x as u32, lanes.counting() * v.per_x as u32];
    let (width, image_stride) = (job.bounds.w as usize, image.stride as u32);
    let on_its_side = Rect::new(0, 0, job.bounds.h, width.div_ceil(L::LEN) as i32);
    job.outline.by_columns(L::LEN as i64).each_span(
        on_its_side,
        #[inline(always)]
        |[top, column], len| {
            let x = column * L::LEN;
            let mut at = [offsets[0] + u.at(x, top) as u32, offsets[1] + v.at(x, top) as u32];
            // To the lanes past the clip, the picture has no width.
            let last_column =
                lanes.first_lanes(width - x).select(lanes.all(part.w as u32 - 1), lanes.all(!0));
            let mut place = top * stride + x;
            for _ in 0..len {
                let (column, row) = (at[0] >> fraction_bits, at[1] >> fraction_bits);
                at = [at[0] + u.per_y as u32, at[1] + v.per_y as u32];
                let is_outside =
                    column.bitcast::<L::i32s>().simd_gt(last_column.bitcast::<L::i32s>())
                        | row.bitcast::<L::i32s>().simd_gt(part.h - 1);
                // Those lanes read the end of the image's padding, which is clear.
                let outside: Pixels<L> = is_outside.to_vector().bitcast();
                let indices = (row * image_stride + column) | lanes.hidden(outside);
                let source = gather(lanes, pixels, indices, |color| color);
                let mask = if C::IGNORES_CLEAR { None } else { Some(!is_outside) };
                lanes.prefetch(canvas, place + 2 * L::LEN);
                put_last(lanes, source, mask, &combine, &mut canvas[place..]);
                place += stride;
            }
        },
    );
}
