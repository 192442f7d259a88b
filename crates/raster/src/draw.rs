//! The description of one draw: a shape, where it goes, and its style.

use super::placement::{Pivot, Placement};
use super::plan::{Extent, Planner};
use super::style::Style;
use super::{Affine, Blend, Color, Font, Image, Rect, TileLayer};

#[derive(Clone, Copy, Debug)]
pub(super) enum Shape<'a> {
    Image { image: &'a Image, part: Rect },
    Text { font: &'a Font, text: &'a str, color: Color },
    Tiles(&'a TileLayer),
    Rect { rect: Rect, color: Color },
    Gradient { rect: Rect, colors: [Color; 2], radians: f32, steps: u8 },
    Line { ends: [[i32; 2]; 2], color: Color },
    Ring { radius: i32, thickness: i32, color: Color },
    Triangle { corners: [[f32; 2]; 3], color: Color },
    TexturedTriangle { corners: [[f32; 2]; 3], image: &'a Image, texels: [[f32; 2]; 3] },
}

/// One thing to draw. Start from a shape, then add options in any combination.
///
/// Position, clip, row offsets, blend and colour options apply to every shape. Pivot, flips,
/// turns and transforms apply to images and text.
///
/// ```
/// # use emberdeep_raster::{Blend, Color, Draw, Sprite, Surface};
/// let arrow = Sprite::from_fn(4, 1, |x, _| if x == 3 { Color::WHITE } else { Color::BLACK });
/// let mut screen = Surface::new(16, 16);
/// let red = Color::rgb(255, 0, 0);
/// screen.canvas().draw(Draw::image(&arrow).at(2, 2).flip_x(true).scale(1.5).tint(red));
/// assert_eq!(screen.pixel(2, 2), Some(red));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "a draw does nothing until a canvas or a list is given it"]
pub struct Draw<'a> {
    pub(super) shape: Shape<'a>,
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) clip: Option<Rect>,
    pub(super) row_offsets: &'a [i16],
    pub(super) placement: Placement,
    pub(super) style: Style<'a>,
}

/// Shapes.
impl<'a> Draw<'a> {
    #[inline]
    fn new(shape: Shape<'a>) -> Self {
        let (clip, placement, style) = (None, Placement::UPRIGHT, Style::PLAIN);
        Self { shape, x: 0, y: 0, clip, row_offsets: &[], placement, style }
    }

    /// A [`Sprite`](super::Sprite) or a [`Surface`](super::Surface).
    #[inline]
    pub fn image(image: &'a Image) -> Self {
        Self::new(Shape::Image { image, part: image.area() })
    }

    /// What lies within `part` of an image, such as one frame of an atlas.
    #[inline]
    pub fn part(image: &'a Image, part: Rect) -> Self {
        Self::new(Shape::Image { image, part: image.area().intersect(part) })
    }

    /// Text in the built-in [`Font`]. `\n` starts a line.
    #[inline]
    pub fn text(text: &'a str, color: Color) -> Self {
        Self::new(Shape::Text { font: Font::builtin(), text, color })
    }

    /// A layer of tiles. Scroll it with [`Draw::at`], and wrap it with [`Draw::repeat`].
    #[inline]
    pub fn tiles(layer: &'a TileLayer) -> Self {
        Self::new(Shape::Tiles(layer))
    }

    /// A filled rectangle.
    #[inline]
    pub fn rect(rect: Rect, color: Color) -> Self {
        Self::new(Shape::Rect { rect, color })
    }

    /// A dithered gradient from the top of `rect` to its bottom, in 16 steps.
    #[inline]
    pub fn gradient(rect: Rect, top: Color, bottom: Color) -> Self {
        Self::gradient_along(rect, [top, bottom], std::f32::consts::FRAC_PI_2, 16)
    }

    /// A dithered gradient across `rect`, which takes `steps` steps from one colour to the other.
    /// At 0 `radians` it runs to the right, and larger angles turn it clockwise.
    #[inline]
    pub fn gradient_along(rect: Rect, colors: [Color; 2], radians: f32, steps: u8) -> Self {
        Self::new(Shape::Gradient { rect, colors, radians, steps: steps.max(1) })
    }

    /// A line one pixel thick, with both its ends.
    #[inline]
    pub fn line(from: [i32; 2], to: [i32; 2], color: Color) -> Self {
        Self::new(Shape::Line { ends: [from.min(to), from.max(to)], color })
    }

    /// A filled circle about the pixel (`x`, `y`), which is `2 * radius + 1` pixels across.
    #[inline]
    pub fn circle(x: i32, y: i32, radius: i32, color: Color) -> Self {
        Self::ring(x, y, radius, i32::MAX, color)
    }

    /// The outer `thickness` pixels of a [`Draw::circle`].
    #[inline]
    pub fn ring(x: i32, y: i32, radius: i32, thickness: i32, color: Color) -> Self {
        Self::new(Shape::Ring { radius, thickness, color }).at(x, y)
    }

    /// The pixels whose centres lie in a triangle. Neighbours neither overlap nor leave a gap.
    /// Corners snap to a sixteenth of a pixel, within 2^32 pixels of the origin.
    #[inline]
    pub fn triangle(corners: [[f32; 2]; 3], color: Color) -> Self {
        Self::new(Shape::Triangle { corners, color })
    }

    /// A [`Draw::triangle`] that shows `image`, with the point `texels[i]`, in the image's pixels,
    /// at `corners[i]`. The image repeats in both directions.
    pub fn textured_triangle(
        corners: [[f32; 2]; 3],
        image: &'a Image,
        texels: [[f32; 2]; 3],
    ) -> Self {
        Self::new(Shape::TexturedTriangle { corners, image, texels })
    }
}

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

    /// Scales by any factor. Each pixel shows the nearest one of the picture.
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

/// What it will do.
impl Draw<'_> {
    /// A rectangle that holds every pixel of `within` that this draw can change.
    pub fn bounds(&self, within: Rect) -> Rect {
        let clip = within.intersect(self.clip.unwrap_or(within));
        if self.placement.repeat {
            clip
        } else if self.row_offsets.is_empty() {
            self.extent(clip)
        } else {
            self.rows_within(clip)
        }
    }

    /// The rows of `clip` that this draw can change, however far each is moved aside.
    pub(super) fn rows_within(&self, clip: Rect) -> Rect {
        const FURTHEST: i32 = 1 << 15;
        let is_near = |at: i32| at.unsigned_abs() < 1 << 24;
        if self.placement.repeat || clip.is_empty() || !is_near(clip.x) || !is_near(clip.w) {
            return clip;
        }
        let Rect { y, h, .. } =
            self.extent(Rect { x: clip.x - FURTHEST, w: clip.w + 2 * FURTHEST, ..clip });
        Rect { y, h, ..clip }
    }

    fn extent(&self, clip: Rect) -> Rect {
        let mut extent = Extent::default();
        Planner::new(self, clip, 0, true, &mut extent).plan();
        extent.0
    }
}
