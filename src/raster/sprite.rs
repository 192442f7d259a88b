//! Pictures that are studied once, so that each draw of them does the least work.

use super::surface::{Coverage, LINE};
use super::{Color, Image, Rect, Surface};

/// A picture that no longer changes.
///
/// Making one finds the box of its visible pixels and whether any is translucent, and starts
/// each row on a cache line. It draws the same pixels as its source would, sooner.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite(Image);

impl Sprite {
    /// Prepares a copy of `source`.
    pub fn new(source: &Image) -> Self {
        let visible = visible_box(source);
        let width = source.width() as usize;
        let stride = width.next_multiple_of(LINE).max(LINE);
        let mut image = Image::blank(source.width(), source.height(), stride, visible.x as usize);
        for (to, from) in image.pixels_mut().chunks_mut(stride).zip(source.rows()) {
            to[..width].copy_from_slice(from);
        }
        image.visible = visible;
        image.coverage = Coverage::of(source.rows().flatten().copied());
        Self(image)
    }

    /// A sprite with `color(x, y)` at each pixel. Panics as [`Surface::new`] does.
    pub fn from_fn(width: i32, height: i32, color: impl FnMut(i32, i32) -> Color) -> Self {
        Self::new(&Surface::from_fn(width, height, color))
    }

    /// A white light that fades to nothing at `radius`: tint it and add it.
    pub fn glow(radius: i32) -> Self {
        Self::from_fn(2 * radius, 2 * radius, |x, y| {
            let [dx, dy] = [x, y].map(|at| (at - radius) as f32 + 0.5);
            let nearness = (1.0 - (dx * dx + dy * dy).sqrt() / radius as f32).max(0.0);
            Color::WHITE.faded((nearness * nearness * 255.0 + 0.5) as u8)
        })
    }

    /// The smallest rectangle that holds every pixel which is not transparent.
    pub fn visible(&self) -> Rect {
        self.0.visible
    }
}

impl std::ops::Deref for Sprite {
    type Target = Image;

    fn deref(&self) -> &Image {
        &self.0
    }
}

fn visible_box(image: &Image) -> Rect {
    let shows = |pixel: &Color| *pixel != Color::TRANSPARENT;
    let (mut left, mut top, mut right, mut bottom) = (i32::MAX, i32::MAX, 0, 0);
    for (y, row) in (0..).zip(image.rows()) {
        if let (Some(first), Some(last)) = (row.iter().position(shows), row.iter().rposition(shows))
        {
            (left, right) = (left.min(first as i32), right.max(last as i32 + 1));
            (top, bottom) = (top.min(y), y + 1);
        }
    }
    if bottom == 0 { Rect::default() } else { Rect::new(left, top, right - left, bottom - top) }
}
