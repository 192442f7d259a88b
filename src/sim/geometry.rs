//! Points and boxes, measured in tiles.

use std::ops::Range;

/// A position or a velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// Grows to the right.
    pub x: f64,
    /// Grows downwards.
    pub y: f64,
}

/// An upright box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f64,
    /// The top edge.
    pub y: f64,
    /// The width.
    pub w: f64,
    /// The height.
    pub h: f64,
}

impl Rect {
    /// The top left corner.
    pub fn top_left(self) -> Vec2 {
        Vec2 { x: self.x, y: self.y }
    }

    /// The middle.
    pub fn center(self) -> Vec2 {
        Vec2 { x: self.x + self.w / 2.0, y: self.y + self.h / 2.0 }
    }

    /// The right edge.
    pub fn right(self) -> f64 {
        self.x + self.w
    }

    /// The bottom edge.
    pub fn bottom(self) -> f64 {
        self.y + self.h
    }

    /// The same box, moved.
    pub fn shifted(self, dx: f64, dy: f64) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// Whether the boxes share any area. Boxes that only meet at an edge do not.
    pub fn overlaps(self, other: Self) -> bool {
        self.right() > other.x
            && self.x < other.right()
            && self.bottom() > other.y
            && self.y < other.bottom()
    }

    /// The box of the cell whose top left is `cell`.
    pub(super) fn tile(cell: Vec2) -> Self {
        Self { x: cell.x, y: cell.y, w: 1.0, h: 1.0 }
    }

    /// The same box, larger by `margin` on every side.
    pub(crate) fn grown(self, margin: f64) -> Self {
        Self {
            w: self.w + 2.0 * margin,
            h: self.h + 2.0 * margin,
            ..self.shifted(-margin, -margin)
        }
    }

    /// The columns of the cells that the box covers.
    pub(crate) fn columns(self) -> Range<i32> {
        self.x.floor() as i32..self.right().ceil() as i32
    }

    /// The rows of the cells that the box covers.
    pub(crate) fn rows(self) -> Range<i32> {
        self.y.floor() as i32..self.bottom().ceil() as i32
    }
}
