//! Small pictures that are turned or shrunk, drawn in columns one vector wide.
//!
//! Finding where each row begins and ends would cost as much as drawing it. A column needs only a
//! top and a bottom, and each lane sees for itself whether it lies within the picture.

use std::mem::MaybeUninit;

use fearless_simd::prelude::*;

use super::combine::Combine;
use super::gather::{Found, window};
use super::lanes::{Lanes, Pixels};
use crate::job::{Job, Mapping, Target};
use crate::{Color, Image, Rect};

/// A taller column would leave the cache before its neighbour came to share its lines.
const TALLEST: usize = 256;

pub(super) fn suits<L: Lanes>(job: &Job, target: &Target, mapping: &Mapping) -> bool {
    let (width, height) = (job.bounds.w as usize, job.bounds.h as usize);
    // A lane outside the picture must not wrap round into it.
    let [u, v] = mapping.planes.map(|plane| plane.per_x.abs());
    !mapping.repeat
        && height <= TALLEST
        && u.max(v) * L::LEN as i64 <= 1 << 31
        && target.has_room(width + L::LEN, height)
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
    let pixels = &image.padded()[image.index(part.x, part.y)..];
    // The first column is narrower by so much, so that the others do not straddle cache lines.
    let lead = canvas.as_ptr().addr() / size_of::<Color>() % L::LEN;
    let width = job.bounds.w as usize;
    let on_its_side = Rect::new(0, 0, job.bounds.h, (lead + width).div_ceil(L::LEN) as i32);
    let mut room = [const { MaybeUninit::uninit() }; TALLEST];
    job.outline.by_columns(-(lead as i64), L::LEN as i64).each_span(
        on_its_side,
        #[inline(always)]
        |[top, number], len| {
            let x = (number * L::LEN).saturating_sub(lead);
            let unclipped = lanes.first_lanes(width.min((number + 1) * L::LEN - lead) - x);
            // To the other lanes, the picture has no width.
            let right = unclipped.select(lanes.all(part.w as u32 - 1), lanes.all(!0));
            let mut column = Column::<L> {
                stride: image.stride as u32,
                fraction_bits,
                at: [offsets[0] + u.at(x, top) as u32, offsets[1] + v.at(x, top) as u32],
                steps: [u.per_y as u32, v.per_y as u32],
                last: [right.bitcast(), L::i32s::splat(lanes, part.h - 1)],
            };
            let mut place = top * stride + x;
            let found = Found::new(
                pixels,
                &mut room[..len],
                #[inline(always)]
                || {
                    lanes.prefetch(canvas, place + L::LEN - 1);
                    place += stride;
                    column.next(lanes)
                },
            );
            for row in 0..len {
                let place = (top + row) * stride + x;
                let canvas = window(canvas, place, L::LEN).expect("`suits` has left room");
                let (source, inside) = found.get(lanes, row);
                combine.put(lanes, source, (!C::IGNORES_CLEAR).then_some(inside), canvas);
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
    /// The index of each lane's pixel in the next row. It is all ones outside the picture.
    #[inline(always)]
    fn next(&mut self, lanes: L) -> Pixels<L> {
        let (x, y) = (self.at[0] >> self.fraction_bits, self.at[1] >> self.fraction_bits);
        self.at = [self.at[0] + self.steps[0], self.at[1] + self.steps[1]];
        let is_outside = x.bitcast::<L::i32s>().simd_gt(self.last[0])
            | y.bitcast::<L::i32s>().simd_gt(self.last[1]);
        (y * self.stride + x) | lanes.hidden(is_outside.to_vector().bitcast())
    }
}
