//! The options of a draw: where it goes, and how it looks.

use super::placement::Pivot;
use super::{Affine, Blend, Color, Draw, Rect};

/// Where it goes.
impl<'a> Draw<'a> {
    /// Puts the pivot, or with none the top left, at (`x`, `y`).
    #[inline]
    pub fn at(self, x: i32, y: i32) -> Self {
        Self { x, y, ..self }
    }

    /// Draws nothing outside `clip`.
    #[inline]
    pub fn clip(self, clip: Rect) -> Self {
        Self { clip: Some(self.clip.map_or(clip, |before| before.intersect(clip))), ..self }
    }

    /// Moves each row to the right by its own offset. The first is for the row given to
    /// [`Draw::at`], and the list repeats above and below.
    #[inline]
    pub fn row_offsets(self, row_offsets: &'a [i16]) -> Self {
        Self { row_offsets, ..self }
    }

    /// Holds the picture by this point, counted from its top left. Flips, turns and transforms
    /// leave the point where it is. Without a pivot, a picture flips and turns within its box.
    #[inline]
    pub fn pivot(mut self, x: f32, y: f32) -> Self {
        self.placement.pivot = Pivot::Point([x, y]);
        self
    }

    /// A [`Draw::pivot`] at these shares of the width and height, rounded down to whole pixels.
    #[inline]
    pub fn anchor(mut self, across: f32, down: f32) -> Self {
        self.placement.pivot = Pivot::Share([across, down]);
        self
    }

    /// Holds the picture by its middle.
    #[inline]
    pub fn centered(self) -> Self {
        self.anchor(0.5, 0.5)
    }

    /// Mirrors left and right, before any turn or transform.
    #[inline]
    pub fn flip_x(mut self, flip: bool) -> Self {
        self.placement.flip[0] = flip;
        self
    }

    /// Mirrors top and bottom, before any turn or transform.
    #[inline]
    pub fn flip_y(mut self, flip: bool) -> Self {
        self.placement.flip[1] = flip;
        self
    }

    /// Turns clockwise by whole quarters, exactly, before any transform.
    #[inline]
    pub fn quarter_turns(mut self, turns: i32) -> Self {
        self.placement.turns = turns.rem_euclid(4) as u8;
        self
    }

    /// Scales by any factor. Each pixel shows the nearest one of the picture, unless it is
    /// [smooth](Draw::smooth).
    #[inline]
    pub fn scale(self, factor: f32) -> Self {
        self.transform(Affine::scale(factor, factor))
    }

    /// Turns clockwise about the pivot.
    #[inline]
    pub fn rotate(self, radians: f32) -> Self {
        self.transform(Affine::rotation(radians))
    }

    /// Applies any affine map about the pivot, after those given so far. One that flattens the
    /// picture, or is not finite, draws nothing.
    #[inline]
    pub fn transform(mut self, map: Affine) -> Self {
        self.placement.map = Some(self.placement.map.map_or(map, |before| before.then(map)));
        self
    }

    /// Repeats an image or a tile layer in both directions, as far as the clip.
    #[inline]
    pub fn repeat(mut self) -> Self {
        self.placement.repeat = true;
        self
    }

    /// Samples images, text and a mesh's image bilinearly, and gives lines, circles and rings soft
    /// edges. Other shapes stay as they are. A picture's own border stays sharp, so give a sprite
    /// a transparent margin to soften it.
    #[inline]
    pub fn smooth(mut self) -> Self {
        self.placement.is_smooth = true;
        self
    }
}

/// How it looks. The options act in the order in which they are listed here.
impl<'a> Draw<'a> {
    /// Replaces the first colour of each pair by the second. The first pair that matches counts,
    /// and transparent pixels stay as they are.
    #[inline]
    pub fn swap_colors(mut self, swaps: &'a [(Color, Color)]) -> Self {
        self.style.swaps = swaps;
        self
    }

    /// Paints `color` over the picture, keeping its silhouette. A translucent colour covers in part.
    #[inline]
    pub fn flash(mut self, color: Color) -> Self {
        self.style.flash = color;
        self
    }

    /// Multiplies each channel by that of `color`.
    #[inline]
    pub fn tint(mut self, color: Color) -> Self {
        self.style.tint = color;
        self
    }

    /// Lets what is beneath show through, under any blend: at 0 the draw changes nothing.
    #[inline]
    pub fn opacity(mut self, opacity: u8) -> Self {
        self.style.opacity = opacity;
        self
    }

    /// How it combines with what is beneath. The default is [`Blend::Alpha`].
    #[inline]
    pub fn blend(mut self, blend: Blend) -> Self {
        self.style.blend = blend;
        self
    }
}
