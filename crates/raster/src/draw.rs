//! The description of one draw: a shape, where it goes, and its style.

use super::placement::Placement;
use super::plan::{Extent, Planner};
use super::style::Style;
use super::{Blend, Color, Font, Image, IndexedImage, Origin, Rect, TileLayer, Vertex};

#[derive(Clone, Copy, Debug)]
pub(super) enum Shape<'a> {
    Image { image: &'a Image, part: Rect },
    Indexed { image: &'a IndexedImage, palette: &'a [Color; 256] },
    Text { font: &'a Font, text: &'a str, color: Color },
    Tiles(&'a TileLayer),
    Rect { rect: Rect, color: Color },
    Gradient { rect: Rect, colors: [Color; 2], radians: f32, steps: u8 },
    Line { ends: [[i32; 2]; 2], color: Color },
    Ring { radius: i32, thickness: i32, color: Color },
    Triangle { corners: [[f32; 2]; 3], color: Color },
    TexturedTriangle { corners: [[f32; 2]; 3], image: &'a Image, texels: [[f32; 2]; 3] },
    Polygon { corners: &'a [[f32; 2]], color: Color },
    Mesh { triangles: &'a [[Vertex; 3]], image: Option<&'a Image> },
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

    /// An [`IndexedImage`] in the colours of `palette`. It takes every option that an image does.
    #[inline]
    pub fn indexed(image: &'a IndexedImage, palette: &'a [Color; 256]) -> Self {
        Self::new(Shape::Indexed { image, palette })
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

    /// The pixels whose centres lie in a polygon, with edges as a [`Draw::triangle`] has them.
    /// It may be concave or cross itself: a pixel is inside if an odd number of edges lie to its left.
    #[inline]
    pub fn polygon(corners: &'a [[f32; 2]], color: Color) -> Self {
        Self::new(Shape::Polygon { corners, color })
    }

    /// Triangles across which the colours of their corners blend, and an `image` if one is given,
    /// both in true perspective. The image repeats. On a canvas [with a depth
    /// buffer](super::Canvas::with_depth), nearer triangles hide further ones in any order.
    ///
    /// ```
    /// # use emberdeep_raster::{Color, Draw, Surface, Vertex};
    /// let wall = |depth, color| {
    ///     [(0.0, 0.0), (20.0, 0.0), (0.0, 20.0)].map(|(x, y)| Vertex::new(x, y).depth(depth).color(color))
    /// };
    /// let (mut screen, mut depths) = (Surface::new(8, 8), [0.0; 64]);
    /// let near_then_far = [wall(2.0, Color::WHITE), wall(5.0, Color::BLACK)];
    /// screen.canvas().with_depth(&mut depths)?.draw(Draw::mesh(&near_then_far, None));
    /// assert_eq!(screen.pixel(4, 4), Some(Color::WHITE));
    /// # Ok::<(), emberdeep_raster::SizeError>(())
    /// ```
    #[inline]
    pub fn mesh(triangles: &'a [[Vertex; 3]], image: Option<&'a Image>) -> Self {
        Self::new(Shape::Mesh { triangles, image })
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

// For `inspect`.
#[doc(hidden)]
impl<'a> Draw<'a> {
    pub fn origin(&self) -> Origin<'a> {
        match self.shape {
            Shape::Image { image, part } => {
                Origin::Picture([part.w, part.h], Draw::part(image, part))
            }
            Shape::TexturedTriangle { image, .. } => {
                Origin::Picture([image.width(), image.height()], Draw::image(image))
            }
            Shape::Indexed { image, palette } => {
                Origin::Picture([image.area().w, image.area().h], Draw::indexed(image, palette))
            }
            Shape::Polygon { color, .. } => Origin::Shape("polygon", color),
            Shape::Mesh { triangles, .. } => Origin::Shape(
                "mesh",
                triangles.first().map_or(Color::TRANSPARENT, |it| it[0].color),
            ),
            Shape::Tiles(layer) => Origin::Tiles([layer.columns, layer.rows]),
            Shape::Text { text, .. } => Origin::Text(text),
            Shape::Rect { color, .. } => Origin::Shape("rectangle", color),
            Shape::Gradient { colors, .. } => Origin::Shape("gradient", colors[0]),
            Shape::Line { color, .. } => Origin::Shape("line", color),
            Shape::Ring { radius, thickness, color } => {
                Origin::Shape(if thickness > radius { "circle" } else { "ring" }, color)
            }
            Shape::Triangle { color, .. } => Origin::Shape("triangle", color),
        }
    }

    /// Its blend, and its opacity.
    pub fn blending(&self) -> (Blend, u8) {
        (self.style.blend, self.style.opacity)
    }

    /// A word for each other option that is in use.
    pub fn options(&self) -> impl Iterator<Item = &'static str> {
        let (placement, style) = (&self.placement, &self.style);
        let options = [
            (placement.flip != [false; 2], "flipped"),
            (placement.turns != 0, "turned"),
            (placement.map.is_some(), "transformed"),
            (placement.repeat, "repeated"),
            (placement.is_smooth, "smooth"),
            (!self.row_offsets.is_empty(), "wavy"),
            (!style.swaps.is_empty(), "recoloured"),
            (style.flash != Color::TRANSPARENT, "flashed"),
            (style.tint != Color::WHITE, "tinted"),
        ];
        options.into_iter().filter_map(|(is_used, word)| is_used.then_some(word))
    }
}
