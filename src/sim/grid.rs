//! The part of a level that never moves. What lies outside it is for the rules to say.

use super::hash::StableHash;
use super::kinds::swap::SwapCell;
use super::kinds::wind::Flow;
use super::{Pointing, Rect, Vec2};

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

/// What fills a tile besides its [`Cell`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Medium {
    pub is_wet: bool,
    pub flow: Option<Flow>,
    pub swap: Option<SwapCell>,
}

/// A level's cells, with column 0 and row 0 at the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    height: i32,
    cells: Vec<Cell>,
    /// One for each cell, or none in a level with no water, wind or swap block.
    media: Vec<Medium>,
    has_swap_blocks: bool,
}

impl Grid {
    /// Takes `cells` in reading order: whole rows, and no more of them than a level may have.
    pub(super) fn new(width: usize, cells: Vec<Cell>, media: Vec<Medium>) -> Self {
        let has_swap_blocks = media.iter().any(|medium| medium.swap.is_some());
        Self {
            width: width as i32,
            height: (cells.len() / width) as i32,
            cells,
            media,
            has_swap_blocks,
        }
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

    /// Outside the grid is still, dry air.
    pub(crate) fn medium(&self, col: i32, row: i32) -> Medium {
        let inside = (0..self.width).contains(&col) && (0..self.height).contains(&row);
        let found = inside.then(|| self.media.get((row * self.width + col) as usize));
        found.flatten().copied().unwrap_or_default()
    }

    pub(crate) fn medium_at(&self, point: Vec2) -> Medium {
        if self.media.is_empty() {
            return Medium::default();
        }
        self.medium(point.x.floor() as i32, point.y.floor() as i32)
    }

    pub(crate) fn has_swap_blocks(&self) -> bool {
        self.has_swap_blocks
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
        for &Medium { is_wet, flow, swap } in &self.media {
            let ([x, y], gusts) = flow.map_or(([0; 2], false), |flow| (flow.way, flow.gusts));
            let set = swap.map_or(0, |cell| 1 + cell.set as u8);
            hash.bytes([is_wet.into(), x as u8, y as u8, gusts.into(), set]);
        }
    }
}
