//! Covers a level's water with a few rectangles. They may take in rock, which is drawn over them.

use crate::raster::Rect;
use crate::sim::{Cell, Grid};
use crate::view::TILE;

/// A part of one body of water, in the level's pixels.
pub(super) struct Patch {
    pub area: Rect,
    /// The row of that body's highest surface.
    pub surface: i32,
}

pub(super) fn cover(grid: &Grid) -> Vec<Patch> {
    let index = |col: i32, row: i32| (row * grid.width() + col) as usize;
    let cells = (0..grid.height()).flat_map(|row| (0..grid.width()).map(move |col| (col, row)));
    // For each wet cell, its body's first cell.
    let mut bodies = vec![None; index(0, grid.height())];
    let mut covered = vec![false; bodies.len()];
    let mut patches = Vec::new();
    for first in cells.filter(|&(col, row)| grid.medium(col, row).is_wet) {
        let (mut body, mut edge) = (Vec::new(), vec![first]);
        while let Some((col, row)) = edge.pop() {
            if grid.medium(col, row).is_wet && bodies[index(col, row)].is_none() {
                bodies[index(col, row)] = Some(first);
                body.push((row, col));
                edge.extend([(col - 1, row), (col + 1, row), (col, row - 1), (col, row + 1)]);
            }
        }
        // Rock has ragged edges, so the water goes one cell into it.
        let reaches = body.iter().map(|&(row, col)| Rect::new(col - 1, row, 3, 2));
        let Some(bounds) = reaches.reduce(Rect::union) else { continue };
        body.sort_unstable();
        for (row, col) in body {
            let is_free = |col: i32, row: i32| {
                let is_its = |cell| cell == Cell::Wall || bodies[index(col, row)] == Some(first);
                bounds.contains(col, row)
                    && grid.cell(col, row).is_some_and(is_its)
                    && !covered[index(col, row)]
            };
            let run = |way: i32| (1..).take_while(|it| is_free(col + way * it, row)).count() as i32;
            if !is_free(col, row) {
                continue;
            }
            let (left, right) = (col - run(-1), col + run(1) + 1);
            let rows = (row..).take_while(|&row| (left..right).all(|col| is_free(col, row)));
            let height = rows.count() as i32;
            for row in row..row + height {
                covered[index(left, row)..index(right, row)].fill(true);
            }
            let area = Rect::new(left * TILE, row * TILE, (right - left) * TILE, height * TILE);
            patches.push(Patch { area, surface: first.1 * TILE });
        }
    }
    patches
}
