//! The pixel format, and the one rounding rule that every blend follows.

use bytemuck::{Pod, Zeroable};

/// A pixel of premultiplied RGBA8: each colour channel is already scaled by alpha.
///
/// It has the layout of four bytes and no alignment, so any RGBA buffer can be drawn on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Color {
    /// Red, times alpha.
    pub r: u8,
    /// Green, times alpha.
    pub g: u8,
    /// Blue, times alpha.
    pub b: u8,
    /// Alpha: 0 is clear and 255 opaque.
    pub a: u8,
}

/// `a * b / 255`, rounded to the nearest. 255 is odd, so there are no ties.
#[inline]
pub(super) const fn product(a: u8, b: u8) -> u8 {
    ((a as u32 * b as u32 + 127) / 255) as u8
}

impl Color {
    /// No colour at all.
    pub const TRANSPARENT: Self = Self::splat(0);
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// Opaque white.
    pub const WHITE: Self = Self::splat(255);

    /// An opaque colour.
    #[inline]
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// A colour with straight alpha, as paint programs and PNG files give it.
    ///
    /// ```
    /// # use emberdeep_raster::Color;
    /// assert_eq!(Color::rgba(255, 100, 0, 51), Color { r: 51, g: 20, b: 0, a: 51 });
    /// ```
    #[inline]
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self::rgb(r, g, b).faded(a)
    }

    /// An opaque colour written as `0xRRGGBB`.
    #[inline]
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// This colour at `opacity / 255` of its strength.
    #[inline]
    pub const fn faded(self, opacity: u8) -> Self {
        self.times(Self::splat(opacity))
    }

    /// The colour `amount / 255` of the way from this one to `other`.
    #[inline]
    pub const fn mix(self, other: Self, amount: u8) -> Self {
        self.faded(255 - amount).plus(other.faded(amount))
    }

    /// Red, green, blue and straight alpha, as PNG files want them.
    #[inline]
    pub fn to_straight(self) -> [u8; 4] {
        let alpha = u32::from(self.a.max(1));
        let undo = |channel: u8| ((u32::from(channel) * 255 + alpha / 2) / alpha).min(255) as u8;
        [undo(self.r), undo(self.g), undo(self.b), self.a]
    }

    #[inline]
    pub(super) const fn splat(value: u8) -> Self {
        Self { r: value, g: value, b: value, a: value }
    }

    #[inline]
    pub(super) const fn times(self, other: Self) -> Self {
        Self {
            r: product(self.r, other.r),
            g: product(self.g, other.g),
            b: product(self.b, other.b),
            a: product(self.a, other.a),
        }
    }

    #[inline]
    pub(super) const fn plus(self, other: Self) -> Self {
        Self {
            r: self.r.saturating_add(other.r),
            g: self.g.saturating_add(other.g),
            b: self.b.saturating_add(other.b),
            a: self.a.saturating_add(other.a),
        }
    }

    /// The pixel as it stands in one lane of a vector, with alpha in the top byte.
    #[inline]
    pub(super) const fn to_lane(self) -> u32 {
        u32::from_le_bytes([self.r, self.g, self.b, self.a])
    }
}
