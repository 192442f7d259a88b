//! Pictures of one byte a pixel, which take their colours from a palette as they are drawn.

use super::Rect;
use super::surface::assert_sides;

/// A picture whose pixels are places in a palette. Each draw names the palette, so changing a few
/// of its colours recolours or animates the whole picture.
///
/// ```
/// # use emberdeep_raster::{Color, Draw, IndexedImage, Surface};
/// let stripes = IndexedImage::from_fn(8, 8, |x, _| x as u8 % 4);
/// let mut palette = [Color::BLACK; 256];
/// palette[0] = Color::WHITE;
/// palette[..4].rotate_right(1); // One step of a colour cycle.
/// let mut screen = Surface::new(8, 8);
/// screen.canvas().draw(Draw::indexed(&stripes, &palette));
/// assert_eq!(screen.pixel(5, 0), Some(Color::WHITE));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct IndexedImage {
    indices: Box<[u8]>,
    area: Rect,
}

impl IndexedImage {
    /// A picture with `index(x, y)` at each pixel. Panics as [`Surface::new`](super::Surface::new) does.
    pub fn from_fn(width: i32, height: i32, mut index: impl FnMut(i32, i32) -> u8) -> Self {
        assert_sides(width, height);
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let indices = places.map(|(x, y)| index(x, y)).collect();
        Self { indices, area: Rect::new(0, 0, width, height) }
    }

    /// The whole picture, with its top left at (0, 0).
    #[inline]
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The pixels, row after row.
    #[inline]
    pub fn indices(&self) -> &[u8] {
        &self.indices
    }

    /// The pixels, row after row, to change.
    #[inline]
    pub fn indices_mut(&mut self) -> &mut [u8] {
        &mut self.indices
    }
}

impl std::fmt::Debug for IndexedImage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}x{} indexed image", self.area.w, self.area.h)
    }
}
