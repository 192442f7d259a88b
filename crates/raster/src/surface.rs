//! Pixels that the rasterizer owns, stored so that a whole vector can be read at any of them.

use bytemuck::{Pod, Zeroable};

use super::pieces::Pieces;
use super::runs::Runs;
use super::{Canvas, Color, Rect};

/// The longest side of a surface or canvas, in pixels. Fixed-point sums rely on it.
pub const MAX_SIDE: i32 = 32_768;

pub(super) fn assert_sides(width: i32, height: i32) {
    let sides = 0..=MAX_SIDE;
    assert!(sides.contains(&width) && sides.contains(&height), "no surface is {width}x{height}");
}

/// Pixels in the widest vector, which is also one cache line.
pub(super) const LINE: usize = 16;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([Color; LINE]);

/// What a picture's alpha channel holds, which decides the cheapest way to draw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Coverage {
    Opaque,
    /// Each pixel is either opaque or wholly transparent.
    Cutout,
    Soft,
}

impl Coverage {
    pub fn of(pixels: impl IntoIterator<Item = Color>) -> Self {
        let of_one = |pixel: Color| match pixel {
            Color { a: 255, .. } => Self::Opaque,
            Color::TRANSPARENT => Self::Cutout,
            _ => Self::Soft,
        };
        pixels.into_iter().map(of_one).max().unwrap_or(Self::Opaque)
    }
}

/// Pixels to draw from. Both [`Surface`] and [`Sprite`](super::Sprite) dereference to one.
#[derive(Clone)]
pub struct Image {
    /// A spare line stands before the first pixel and after the last, so loops need no tail.
    lines: Box<[CacheLine]>,
    first: usize,
    pub(super) stride: usize,
    width: i32,
    height: i32,
    /// All outside this is transparent.
    pub(super) visible: Rect,
    /// The least and the most of `x + y`, and of `x - y`, among the visible pixels, where known.
    pub(super) diagonals: Option<[[i32; 2]; 2]>,
    pub(super) coverage: Coverage,
    /// Known for a sprite, unless it is opaque.
    pub(super) runs: Option<Runs>,
    /// The same, if it is small.
    pub(super) pieces: Option<Pieces>,
}

impl Image {
    /// A transparent image. In its first row, `aligned_column` starts a cache line.
    pub(super) fn blank(width: i32, height: i32, stride: usize, aligned_column: usize) -> Self {
        let first = 2 * LINE - aligned_column % LINE;
        let lines = (first + stride * height as usize).div_ceil(LINE) + 1;
        Self {
            lines: vec![CacheLine::zeroed(); lines].into(),
            first,
            stride,
            width,
            height,
            visible: Rect::new(0, 0, width, height),
            diagonals: None,
            coverage: Coverage::Soft,
            runs: None,
            pieces: None,
        }
    }

    /// The width in pixels.
    #[inline]
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The height in pixels.
    #[inline]
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The whole image, with its top left at (0, 0).
    #[inline]
    pub fn area(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// The pixel at (`x`, `y`), if the image has one there.
    #[inline]
    pub fn pixel(&self, x: i32, y: i32) -> Option<Color> {
        self.area().contains(x, y).then(|| self.padded()[self.index(x, y)])
    }

    /// Each row of pixels, from the top.
    #[inline]
    pub fn rows(&self) -> impl Iterator<Item = &[Color]> {
        (0..self.height).map(|y| &self.padded()[self.index(0, y)..][..self.width as usize])
    }

    /// Where a pixel stands in [`Self::padded`].
    #[inline]
    pub(super) fn index(&self, x: i32, y: i32) -> usize {
        self.first + y as usize * self.stride + x as usize
    }

    #[inline]
    pub(super) fn padded(&self) -> &[Color] {
        bytemuck::cast_slice(&self.lines)
    }

    #[inline]
    pub(super) fn pixels_mut(&mut self) -> &mut [Color] {
        let len = self.stride * self.height as usize;
        &mut bytemuck::cast_slice_mut(&mut self.lines)[self.first..][..len]
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.area() == other.area() && self.rows().eq(other.rows())
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}x{} {:?} image", self.width, self.height, self.coverage)
    }
}

/// A picture to draw on, and from. One that no longer changes draws faster as a
/// [`Sprite`](super::Sprite).
///
/// ```
/// # use emberdeep_raster::{Color, Draw, Surface};
/// let mut surface = Surface::new(8, 8);
/// surface.canvas().draw(Draw::circle(4, 4, 2, Color::WHITE));
/// assert_eq!(surface.pixel(4, 2), Some(Color::WHITE));
/// assert_eq!(surface.pixel(0, 0), Some(Color::TRANSPARENT));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Surface(Image);

impl Surface {
    /// A transparent surface.
    ///
    /// # Panics
    /// If a side is negative or above [`MAX_SIDE`].
    pub fn new(width: i32, height: i32) -> Self {
        assert_sides(width, height);
        Self(Image::blank(width, height, width as usize, 0))
    }

    /// A surface with `color(x, y)` at each pixel. Panics as [`Surface::new`] does.
    pub fn from_fn(width: i32, height: i32, mut color: impl FnMut(i32, i32) -> Color) -> Self {
        let mut surface = Self::new(width, height);
        for (y, row) in (0..).zip(surface.pixels_mut().chunks_mut(width.max(1) as usize)) {
            for (x, pixel) in (0..).zip(row) {
                *pixel = color(x, y);
            }
        }
        surface
    }

    /// A canvas that draws on this surface.
    pub fn canvas(&mut self) -> Canvas<'_> {
        let area = self.area();
        Canvas::over(self.pixels_mut(), area)
    }

    /// The pixels, row after row.
    #[inline]
    pub fn pixels(&self) -> &[Color] {
        &self.padded()[self.first..][..self.stride * self.height as usize]
    }

    /// The pixels, row after row, to change.
    #[inline]
    pub fn pixels_mut(&mut self) -> &mut [Color] {
        self.0.pixels_mut()
    }

    /// The pixels as premultiplied RGBA bytes.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        bytemuck::cast_slice(self.pixels())
    }
}

impl std::ops::Deref for Surface {
    type Target = Image;

    #[inline]
    fn deref(&self) -> &Image {
        &self.0
    }
}
