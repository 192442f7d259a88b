//! The part of a level that never moves. What lies outside it is for the rules to say.

use super::hash::StableHash;
use super::{Pointing, Rect};

/// What fills one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    /// Air.
    Empty,
    /// Solid rock.
    Wall,
    /// Still lava.
    Lava,
    /// A floor that can be jumped through from below.
    Ledge,
    /// Spikes, which stand on the rock beside them.
    Spikes(Pointing),
    /// The place of an actor that is solid for a time, such as a door.
    Block,
}

/// A level's cells, with column 0 and row 0 at the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    height: i32,
    cells: Vec<Cell>,
}

impl Grid {
    /// Takes `cells` in reading order: whole rows, and no more of them than a level may have.
    pub(super) fn new(width: usize, cells: Vec<Cell>) -> Self {
        Self { width: width as i32, height: (cells.len() / width) as i32, cells }
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The cell at a place, or `None` outside the grid.
    pub fn cell(&self, col: i32, row: i32) -> Option<Cell> {
        let inside = (0..self.width).contains(&col) && (0..self.height).contains(&row);
        inside.then(|| self.cells[(row * self.width + col) as usize])
    }

    /// The first cell under `area`, in reading order, that is `wanted`.
    pub(super) fn find(&self, area: Rect, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        let columns = area.columns();
        area.rows().find_map(|row| {
            columns.clone().filter_map(|col| self.cell(col, row)).find(|&cell| wanted(cell))
        })
    }

    pub(super) fn digest(&self, hash: &mut StableHash) {
        hash.word(self.width as u64);
        for &cell in &self.cells {
            hash.word(match cell {
                Cell::Empty => 0,
                Cell::Wall => 1,
                Cell::Lava => 2,
                Cell::Ledge => 3,
                Cell::Block => 4,
                Cell::Spikes(pointing) => 5 + pointing as u64,
            });
        }
    }
}
