//! Spreads through a grid from one cell, as water would with no gravity. Cells go by their numbers
//! in reading order.

use crate::sim::{Cell, Grid};

/// The steps to a cell that the flood never came to.
pub(super) const UNREACHED: u32 = u32::MAX;

pub(super) struct Flood {
    /// For every cell, how many steps it is from the start.
    pub steps: Vec<u32>,
    /// The cells that were reached, nearest first.
    pub reached: Vec<u32>,
}

pub(super) fn flood(grid: &Grid, start: u32, is_open: impl Fn(Cell) -> bool) -> Flood {
    let mut steps = vec![UNREACHED; (grid.width() * grid.height()) as usize];
    steps[start as usize] = 0;
    let mut reached = vec![start];
    let mut done = 0;
    while let Some(&here) = reached.get(done) {
        done += 1;
        for (next, cell) in neighbours(grid, here) {
            if is_open(cell) && steps[next as usize] == UNREACHED {
                steps[next as usize] = steps[here as usize] + 1;
                reached.push(next);
            }
        }
    }
    Flood { steps, reached }
}

/// The cells that share a side with a cell.
pub(super) fn neighbours(grid: &Grid, cell: u32) -> impl Iterator<Item = (u32, Cell)> {
    let width = grid.width();
    let (col, row) = (cell as i32 % width, cell as i32 / width);
    [(col - 1, row), (col + 1, row), (col, row - 1), (col, row + 1)]
        .into_iter()
        .filter_map(move |(col, row)| Some(((row * width + col) as u32, grid.cell(col, row)?)))
}
