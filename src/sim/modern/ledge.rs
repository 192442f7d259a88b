//! One-way floors: the hero passes through from below and from the sides, and stands on top.

use crate::sim::{Cell, Grid, Rect};

/// How far below a moving floor the hero's soles may be and still count as on it, in tiles.
/// It only covers rounding, since such a floor is not at a whole number.
const SOLE_SLACK: f64 = 1e-6;

/// Whether a cell is a ledge, whose top edge stops what falls onto it.
pub(in crate::sim) fn bears(grid: &Grid, col: i32, row: i32) -> bool {
    grid.cell(col, row) == Some(Cell::Ledge)
}

/// Whether `body` meets the top of `floor` within a fall of `dy`.
pub(in crate::sim) fn catches(floor: Rect, body: Rect, dy: f64) -> bool {
    let gap = floor.y - body.bottom();
    body.right() > floor.x
        && body.x < floor.right()
        && (-SOLE_SLACK..=dy + SOLE_SLACK).contains(&gap)
}
