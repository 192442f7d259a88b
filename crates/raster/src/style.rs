//! How a draw's pixels are recoloured and then combined with those beneath.

use super::Color;
use super::surface::Coverage;

/// How a source pixel `s` is combined with the pixel `d` beneath it.
///
/// Channels count from 0 to 1 here. Products round to the nearest, and sums stop at 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blend {
    /// `s`, even where that is transparent.
    Copy,
    /// `s`, except where that is transparent.
    Masked,
    /// `s + d * (1 - s.a)`: the usual layering.
    #[default]
    Alpha,
    /// `s + d`: glows and sparks.
    Add,
    /// `d * (s + 1 - s.a)`: shadows and tinted glass.
    Multiply,
    /// Multiplies, but can brighten: a channel of 64 changes nothing, and 255 gives nearly four
    /// times the colour. Rounds down, and keeps `d.a`.
    Light,
    /// `s + d * (1 - s)`: brightens as [`Blend::Add`] does, but nears white without clipping.
    Screen,
    /// `d - s`, stopping at 0: ink and gloom. Keeps `d.a`.
    Subtract,
}

impl Blend {
    /// Every blend.
    pub const ALL: &[Self] = &[
        Self::Copy,
        Self::Masked,
        Self::Alpha,
        Self::Add,
        Self::Multiply,
        Self::Light,
        Self::Screen,
        Self::Subtract,
    ];
}

/// The stages after a pixel is fetched, in the order in which they happen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style<'a> {
    pub swaps: &'a [(Color, Color)],
    pub flash: Color,
    pub tint: Color,
    pub opacity: u8,
    pub blend: Blend,
}

impl Style<'_> {
    pub const PLAIN: Self = Self {
        swaps: &[],
        flash: Color::TRANSPARENT,
        tint: Color::WHITE,
        opacity: 255,
        blend: Blend::Alpha,
    };

    #[inline]
    pub fn recolors(&self) -> bool {
        !self.swaps.is_empty()
            || self.flash != Color::TRANSPARENT
            || self.tint != Color::WHITE
            || self.opacity != 255
    }

    pub fn swapped(&self, color: Color) -> Color {
        swapped(self.swaps, color)
    }

    /// A colour after flash, tint and opacity.
    pub fn recolored(&self, color: Color) -> Color {
        color.faded(255 - self.flash.a).plus(self.flash.faded(color.a)).times(self.factor())
    }

    /// Tint and opacity together, so that they cost one multiplication.
    pub fn factor(&self) -> Color {
        self.tint.faded(self.opacity)
    }

    /// The cheapest blend that gives the same pixels, for a source which is not recoloured.
    #[inline]
    pub fn cheapest_blend(&self, coverage: Coverage) -> Blend {
        match (self.blend, coverage) {
            (Blend::Alpha | Blend::Masked, Coverage::Opaque) => Blend::Copy,
            (Blend::Alpha, Coverage::Cutout) => Blend::Masked,
            (blend, _) => blend,
        }
    }
}

pub(super) fn swapped(swaps: &[(Color, Color)], color: Color) -> Color {
    let swap = swaps.iter().find(|swap| swap.0 == color && color != Color::TRANSPARENT);
    swap.map_or(color, |swap| swap.1)
}
