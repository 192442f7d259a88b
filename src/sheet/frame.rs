//! One picture of a sheet: cut out, upright, and ready for the blitter.

use super::cut::Cut;
use crate::raster::{Color, Draw, Rect, Sprite};

/// A picture, its place within its untrimmed frame, and how long it shows.
#[derive(Clone, Debug)]
pub struct Frame {
    pub(super) cut: Cut,
    pub(super) sprite: Sprite,
}

impl Frame {
    /// `image` gives the pixels of the cut's page.
    pub(super) fn new(cut: Cut, image: impl Fn([i32; 2]) -> Color) -> Self {
        let sprite =
            Sprite::from_fn(cut.trimmed.w, cut.trimmed.h, |x, y| image(cut.in_image(x, y)));
        Self { cut, sprite }
    }

    /// Its name in the sheet's file.
    pub fn name(&self) -> &str {
        &self.cut.name
    }

    /// The trimmed picture.
    pub fn sprite(&self) -> &Sprite {
        &self.sprite
    }

    /// The untrimmed width and height.
    pub fn size(&self) -> [i32; 2] {
        self.cut.size
    }

    /// The point that it is held by, in pixels from the untrimmed frame's top left: the pivot of a
    /// slice, or the frame's `anchor` or `pivot`, or else the middle of its bottom edge.
    pub fn pivot(&self) -> [i32; 2] {
        self.cut.pivot
    }

    /// How long it shows, in milliseconds.
    pub fn ms(&self) -> u32 {
        self.cut.ms
    }

    /// Where the slice of this name is, from the pivot, in a frame that is not flipped.
    pub fn mark(&self, name: &str) -> Option<[i32; 2]> {
        let (_, [x, y]) = self.cut.marks.iter().find(|(mark, _)| &**mark == name)?;
        Some([x - self.cut.pivot[0], y - self.cut.pivot[1]])
    }

    /// A draw of the frame, held by its pivot. A flip mirrors the frame's offset about the pivot
    /// too, so turning never shifts it.
    pub fn draw(&self) -> Draw<'_> {
        let [x, y] = self.origin();
        Draw::image(&self.sprite).pivot(-x as f32, -y as f32)
    }

    /// The sprite's top left, from the pivot.
    pub(super) fn origin(&self) -> [i32; 2] {
        [self.cut.trimmed.x - self.cut.pivot[0], self.cut.trimmed.y - self.cut.pivot[1]]
    }

    /// The box of its visible pixels, from the pivot.
    pub(super) fn extent(&self) -> Rect {
        let [x, y] = self.origin();
        self.sprite.visible().moved(x, y)
    }
}
