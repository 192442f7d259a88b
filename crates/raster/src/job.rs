//! A draw made ready to run: already clipped, and but for shaders all in whole numbers, so that
//! every instruction set gives the same pixels. Coordinates count from the top left of the bounds.

use super::outline::Outline;
use super::shader::Shader;
use super::style::Style;
use super::{Color, Image, Rect, TileLayer};

/// A value that changes evenly over the pixels of a job.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Plane {
    pub origin: i64,
    pub per_x: i64,
    pub per_y: i64,
}

impl Plane {
    /// Small enough for `f64` to hold each value exactly. Steps are under 2^34 and a job's sides
    /// at most 2^15, so a plane that starts further out than this never changes its sign.
    const REACH: i128 = 1 << 51;

    /// The plane that has `value` at the pixel `anchor`, given relative to the job.
    #[inline]
    pub fn through(anchor: [i64; 2], value: i128, per_x: i64, per_y: i64) -> Self {
        let origin = Self::origin(anchor, value, per_x, per_y).clamp(-Self::REACH, Self::REACH);
        Self { origin: origin as i64, per_x, per_y }
    }

    /// The same modulo `period`, with all three numbers in `0..period`.
    pub fn periodic(anchor: [i64; 2], value: i128, per_x: i64, per_y: i64, period: i64) -> Self {
        let origin = Self::origin(anchor, value, per_x, per_y).rem_euclid(period.into()) as i64;
        Self { origin, per_x: per_x.rem_euclid(period), per_y: per_y.rem_euclid(period) }
    }

    #[inline]
    fn origin([x, y]: [i64; 2], value: i128, per_x: i64, per_y: i64) -> i128 {
        value - i128::from(x) * i128::from(per_x) - i128::from(y) * i128::from(per_y)
    }

    #[inline(always)]
    pub fn at(self, x: usize, y: usize) -> i64 {
        self.origin + x as i64 * self.per_x + y as i64 * self.per_y
    }

    /// This plane plus `factor` times another.
    #[inline(always)]
    pub fn plus(self, factor: i64, other: Self) -> Self {
        Self {
            origin: self.origin + factor * other.origin,
            per_x: self.per_x + factor * other.per_x,
            per_y: self.per_y + factor * other.per_y,
        }
    }
}

/// Which pixel of an image each pixel of a job shows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mapping {
    pub part: Rect,
    /// The column and the row within `part`, in fixed point.
    pub planes: [Plane; 2],
    pub fraction_bits: u32,
    pub repeat: bool,
}

impl Mapping {
    /// The finest fixed point in which a part's size stays within 2^30, so that lanes can add two.
    #[inline]
    pub fn fraction_bits_for(part: Rect) -> u32 {
        (part.w.max(part.h) as u32 - 1).leading_zeros() - 2
    }

    /// The part's width and height in fixed point.
    #[inline]
    pub fn periods(&self) -> [i64; 2] {
        [i64::from(self.part.w) << self.fraction_bits, i64::from(self.part.h) << self.fraction_bits]
    }
}

/// A blend of two colours in a few steps, with an ordered dither between them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ramp {
    pub colors: [Color; 2],
    pub steps: u8,
    /// From 0 to `steps`, with [`Ramp::FRACTION_BITS`].
    pub progress: Plane,
    /// The job's top left on the canvas, to which the dither is fixed.
    pub corner: [usize; 2],
}

impl Ramp {
    pub const FRACTION_BITS: u32 = 22;

    /// The share of a step that the pixel adds before rounding down: a 4x4 Bayer matrix.
    #[inline(always)]
    pub fn threshold(&self, x: usize, y: usize) -> u32 {
        const BAYER: [[u32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
        let rank = BAYER[(y + self.corner[1]) % 4][(x + self.corner[0]) % 4];
        (2 * rank + 1) << (Self::FRACTION_BITS - 5)
    }

    /// What one step adds to the second colour's weight, with 16 bits of fraction.
    pub fn weight_per_step(&self) -> u32 {
        (255u32 << 16).div_ceil(self.steps.into())
    }
}

/// Where a job's pixels come from.
#[derive(Clone, Copy, Debug)]
pub(super) enum Source<'a> {
    Solid(Color),
    /// An image at its own size. `first` is the pixel shown at the job's top left.
    Rows {
        image: &'a Image,
        first: [usize; 2],
        flip: [bool; 2],
    },
    Mapped(&'a Image, Mapping),
    Ramp(Ramp),
    Shader(&'a Shader<'a>),
    /// `first` is the pixel of the layer shown at the job's top left. The layer repeats.
    Tiles {
        layer: &'a TileLayer,
        first: [usize; 2],
    },
}

pub(super) struct Job<'a> {
    /// Never empty, and within the canvas.
    pub bounds: Rect,
    pub outline: &'a Outline,
    pub source: &'a Source<'a>,
    pub style: &'a Style<'a>,
}

/// The canvas from the top left of a job's bounds to its own end.
pub(super) struct Target<'a> {
    pub pixels: &'a mut [Color],
    pub stride: usize,
}

impl Target<'_> {
    /// Whether rows so wide end within the canvas. Whole vectors reach past the bounds.
    #[inline(always)]
    pub fn has_room(&self, width: usize, height: usize) -> bool {
        (height - 1) * self.stride + width <= self.pixels.len()
    }
}
