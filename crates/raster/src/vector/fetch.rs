//! The sources of `reference`, for a vector of pixels at a time.
//!
//! A span's last vector runs past its end. Those lanes are never written, so they may hold
//! anything; images are padded, and gathers clamp, so that reading them is safe.

use fearless_simd::prelude::*;

use super::channels::{faded, plus};
use super::gather::{gather, stretch};
use super::lanes::{Lanes, Pixels};
use super::span::Length;
use crate::job::{Mapping, Ramp};
use crate::{Color, Image};

/// How far ahead a long row is fetched. The processor's own guess is too late for a whole frame.
const PIXELS_AHEAD: usize = 512;

/// Gives the source pixels of a span, from left to right.
pub(super) trait Fetch<L: Lanes> {
    type Cursor;

    /// Spans of up to so many vectors are unrolled, where the loop would take much of the time.
    const UNROLLED: usize = 0;
    /// Into so many strips a rectangle may be cut, so that each is narrow enough to unroll.
    const STRIPS: usize = 1;

    /// Goes to the start of a span.
    fn seek(&self, lanes: L, x: usize, y: usize, length: Length<L>) -> Self::Cursor;

    fn next(&mut self, lanes: L, cursor: &mut Self::Cursor) -> Pixels<L>;

    /// Has the cache fetch a line of the source that a long span will soon need.
    #[inline(always)]
    fn prefetch(&self, _lanes: L, _cursor: &Self::Cursor) {}
}

pub(super) struct Solid<L: Lanes>(pub Pixels<L>);

impl<L: Lanes> Fetch<L> for Solid<L> {
    type Cursor = ();

    #[inline(always)]
    fn seek(&self, _: L, _: usize, _: usize, _: Length<L>) {}

    #[inline(always)]
    fn next(&mut self, _: L, (): &mut ()) -> Pixels<L> {
        self.0
    }
}

/// An image at its own size. A mirrored one is read backwards, and each vector reversed.
pub(super) struct Rows<'a, const MIRRORED: bool> {
    pub pixels: &'a [Color],
    pub first: usize,
    pub stride: isize,
}

impl<'a, const MIRRORED: bool> Rows<'a, MIRRORED> {
    #[inline(always)]
    pub fn new(image: &'a Image, [x, y]: [usize; 2], upwards: bool) -> Self {
        let (first, stride) = (image.index(x as i32, y as i32), image.stride as isize);
        Self { pixels: image.padded(), first, stride: if upwards { -stride } else { stride } }
    }
}

impl<'a, L: Lanes, const MIRRORED: bool> Fetch<L> for Rows<'a, MIRRORED> {
    /// What is left of the span.
    type Cursor = &'a [Color];

    const UNROLLED: usize = 4;

    #[inline(always)]
    fn seek(&self, _: L, x: usize, y: usize, length: Length<L>) -> &'a [Color] {
        let (row, len) =
            (self.first.wrapping_add_signed(y as isize * self.stride), length.vectors * L::LEN);
        let start = if MIRRORED { row + 1 - x - len } else { row + x };
        stretch(self.pixels, start, len)
    }

    #[inline(always)]
    fn next(&mut self, lanes: L, span: &mut &'a [Color]) -> Pixels<L> {
        let (left, right) = span.split_at(if MIRRORED { span.len() - L::LEN } else { L::LEN });
        *span = if MIRRORED { left } else { right };
        if MIRRORED { lanes.load(right).reverse() } else { lanes.load(left) }
    }

    #[inline(always)]
    fn prefetch(&self, lanes: L, span: &&'a [Color]) {
        lanes.prefetch(
            span,
            if MIRRORED { span.len().wrapping_sub(PIXELS_AHEAD) } else { PIXELS_AHEAD },
        );
    }
}

/// What every mapped source needs. Coordinates wrap at 2^32, which spoils only unwritten lanes.
struct Walk<L: Lanes> {
    mapping: Mapping,
    stride: u32,
    /// For the column and the row: how far each lane is from the first, and a vector from the last.
    lane_offsets: [Pixels<L>; 2],
    vector_steps: [u32; 2],
}

impl<L: Lanes> Walk<L> {
    #[inline(always)]
    fn new(lanes: L, mapping: &Mapping, stride: usize) -> Self {
        let (u, v) = (mapping.planes[0].per_x as u32, mapping.planes[1].per_x as u32);
        Self {
            mapping: *mapping,
            stride: stride as u32,
            lane_offsets: [lanes.counting() * u, lanes.counting() * v],
            vector_steps: [u.wrapping_mul(L::LEN as u32), v.wrapping_mul(L::LEN as u32)],
        }
    }

    /// The index of each lane's pixel, counted from the top left of the part.
    #[inline(always)]
    fn indices(&self, [u, v]: [Pixels<L>; 2]) -> Pixels<L> {
        let bits = self.mapping.fraction_bits;
        (v >> bits) * self.stride + (u >> bits)
    }
}

/// Any affine map: each lane works out its own address. It gives indices, to be gathered.
///
/// Where the image repeats, coordinates and steps all stay below its size, so wrapping a sum takes
/// one subtraction and no division.
pub(super) struct Gathered<L: Lanes> {
    walk: Walk<L>,
    periods: [u32; 2],
}

impl<L: Lanes> Gathered<L> {
    #[inline(always)]
    pub fn new(lanes: L, mapping: &Mapping, stride: usize) -> Self {
        let mut walk = Walk::new(lanes, mapping, stride);
        // A period of 0 never wraps, which serves a picture that does not repeat.
        let periods =
            mapping.periods().map(|period| if mapping.repeat { period as u32 } else { 0 });
        for (axis, period) in periods.into_iter().enumerate() {
            let mut offset = 0;
            for lane in 0..L::LEN {
                walk.lane_offsets[axis][lane] = offset;
                offset = offset.wrapping_add(mapping.planes[axis].per_x as u32);
                offset = offset.min(offset.wrapping_sub(period));
            }
            walk.vector_steps[axis] = offset;
        }
        Self { walk, periods }
    }

    /// Gives the columns and rows at the cursor, and moves it on by a vector.
    #[inline(always)]
    pub fn step(&self, at: &mut [Pixels<L>; 2]) -> [Pixels<L>; 2] {
        std::mem::replace(at, self.advance(*at, self.walk.vector_steps))
    }

    #[inline(always)]
    fn advance(&self, [u, v]: [Pixels<L>; 2], by: [u32; 2]) -> [Pixels<L>; 2] {
        let (u, v) = (u + by[0], v + by[1]);
        // A sum below the period turns huge when the period is taken off.
        [u.min(u - self.periods[0]), v.min(v - self.periods[1])]
    }
}

impl<L: Lanes> Fetch<L> for Gathered<L> {
    type Cursor = [Pixels<L>; 2];

    #[inline(always)]
    fn seek(&self, _: L, x: usize, y: usize, _: Length<L>) -> Self::Cursor {
        let start = |axis: usize| {
            let at = self.walk.mapping.planes[axis].at(x, y);
            at.checked_rem(self.periods[axis].into()).unwrap_or(at) as u32
        };
        self.advance(self.walk.lane_offsets, [start(0), start(1)])
    }

    #[inline(always)]
    fn next(&mut self, _: L, at: &mut Self::Cursor) -> Pixels<L> {
        self.walk.indices(self.step(at))
    }
}

/// A map that keeps both axes and does not shrink rows. A vector's pixels then all lie within one
/// vector of the image, so a load and a shuffle replace the gather.
pub(super) struct Stretched<'a, L: Lanes> {
    walk: Walk<L>,
    /// From `lead` pixels before the top left of the part.
    pixels: &'a [Color],
    /// How far the load starts to the left of the first lane's pixel.
    lead: u32,
}

impl<'a, L: Lanes> Stretched<'a, L> {
    pub fn suits(mapping: &Mapping) -> bool {
        let [u, v] = mapping.planes;
        v.per_x == 0 && u.per_y == 0 && u.per_x.abs() <= 1 << mapping.fraction_bits
    }

    #[inline(always)]
    pub fn new(lanes: L, image: &'a Image, mapping: &Mapping) -> Self {
        let lead = if mapping.planes[0].per_x < 0 { L::LEN - 1 } else { 0 };
        let part = mapping.part;
        let pixels = &image.padded()[image.index(part.x, part.y) - lead..];
        Self { walk: Walk::new(lanes, mapping, image.stride), pixels, lead: lead as u32 }
    }
}

impl<'a, L: Lanes> Fetch<L> for Stretched<'a, L> {
    /// The row, with a vector to spare, and the first lane's column in fixed point.
    type Cursor = (&'a [Color], u32);

    // As many as there are registers to keep their shuffles in.
    const UNROLLED: usize = 6;
    const STRIPS: usize = 4;

    #[inline(always)]
    fn seek(&self, _: L, x: usize, y: usize, _: Length<L>) -> Self::Cursor {
        let Mapping { planes: [u, v], fraction_bits, part, .. } = self.walk.mapping;
        let start = (v.at(0, y) as u32 >> fraction_bits) as usize * self.walk.stride as usize;
        (&self.pixels[start..start + usize::from(part.w as u16) + L::LEN], u.at(x, 0) as u32)
    }

    #[inline(always)]
    fn next(&mut self, lanes: L, (row, u): &mut Self::Cursor) -> Pixels<L> {
        let (walk, bits) = (&self.walk, self.walk.mapping.fraction_bits);
        // The minimum changes nothing, but is the same for each row, which a bounds check is not.
        let start = ((*u >> bits) as usize).min(row.len() - L::LEN);
        let window = &row[start..start + L::LEN];
        let columns = (walk.lane_offsets[0] + *u) >> bits;
        let picks = columns - (*u >> bits).wrapping_sub(self.lead);
        *u = u.wrapping_add(walk.vector_steps[0]);
        if L::PICKS_QUICKLY {
            lanes.pick(lanes.load(window), picks)
        } else {
            gather(lanes, window, picks, |color| color)
        }
    }
}

/// A gradient. Vectors are a multiple of the dither's width, so a row adds its thresholds once.
pub(super) struct Dithered<L: Lanes> {
    ramp: Ramp,
    colors: [Pixels<L>; 2],
    weight_per_step: u32,
}

impl<L: Lanes> Dithered<L> {
    #[inline(always)]
    pub fn new(lanes: L, ramp: &Ramp) -> Self {
        let colors = [lanes.pixels_of(ramp.colors[0]), lanes.pixels_of(ramp.colors[1])];
        Self { ramp: *ramp, colors, weight_per_step: ramp.weight_per_step() }
    }
}

impl<L: Lanes> Fetch<L> for Dithered<L> {
    type Cursor = Pixels<L>;

    #[inline(always)]
    fn seek(&self, lanes: L, x: usize, y: usize, _: Length<L>) -> Pixels<L> {
        let threshold = |lane: usize| self.ramp.threshold(x + lane, y);
        let thresholds = [threshold(0), threshold(1), threshold(2), threshold(3)];
        let progress = self.ramp.progress;
        Pixels::<L>::block_splat(thresholds.simd_into(lanes))
            + lanes.counting() * progress.per_x as u32
            + progress.at(x, y) as u32
    }

    #[inline(always)]
    fn next(&mut self, lanes: L, progress: &mut Pixels<L>) -> Pixels<L> {
        let weight_as_alpha = ((*progress >> Ramp::FRACTION_BITS) * self.weight_per_step) << 8;
        *progress += (self.ramp.progress.per_x as u32).wrapping_mul(L::LEN as u32);
        plus::<L>(
            faded(lanes, self.colors[0], !weight_as_alpha),
            faded(lanes, self.colors[1], weight_as_alpha),
        )
    }
}
