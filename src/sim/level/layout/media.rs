//! Works out which cells are wet, windy or part of a swap block. A cell has only one glyph, so one
//! that holds a thing takes its water and its wind from the cells round it.

use crate::sim::Cell;
use crate::sim::grid::Medium;
use crate::sim::kinds::swap::{Set, SwapCell};
use crate::sim::kinds::water::Water;
use crate::sim::kinds::wind::{Flow, LEE};

/// Whether a character is drawn in areas, which have one actor between them.
pub(super) fn is_drawn_in_areas(character: char) -> bool {
    character == Water::GLYPH || Flow::of(character).is_some() || Set::of(character).is_some()
}

/// The medium of each cell in reading order. The cells of swap blocks become [`Cell::Block`].
pub(super) fn read(glyphs: &[char], width: usize, cells: &mut [Cell]) -> Vec<Medium> {
    let drawn =
        |&glyph: &char| Medium { is_wet: glyph == Water::GLYPH, flow: Flow::of(glyph), swap: None };
    let mut map = Map { glyphs, width, media: glyphs.iter().map(drawn).collect() };
    map.soak();
    for row in (0..glyphs.len()).step_by(width) {
        map.blow_through(&Vec::from_iter(row..row + width));
    }
    for col in 0..width {
        map.blow_through(&Vec::from_iter((col..glyphs.len()).step_by(width)));
    }
    map.shelter();
    map.join_blocks();
    for (cell, _) in cells.iter_mut().zip(&map.media).filter(|(_, it)| it.swap.is_some()) {
        *cell = Cell::Block;
    }
    map.media
}

struct Map<'a> {
    glyphs: &'a [char],
    width: usize,
    media: Vec<Medium>,
}

impl Map<'_> {
    /// The cells to the left, to the right, below and above, where the grid has them.
    fn neighbours(&self, cell: usize) -> [Option<usize>; 4] {
        let col = cell % self.width;
        [
            (col > 0).then(|| cell - 1),
            (col + 1 < self.width).then_some(cell + 1),
            Some(cell + self.width).filter(|&below| below < self.glyphs.len()),
            cell.checked_sub(self.width),
        ]
    }

    /// Whether a cell's glyph leaves open what surrounds it.
    fn holds_something(&self, cell: usize) -> bool {
        !matches!(self.glyphs[cell], ' ' | '.' | '#' | '+' | '!' | Water::GLYPH)
    }

    /// Water runs sideways and downwards into whatever holds something, but never into plain air.
    fn soak(&mut self) {
        let mut wet = Vec::from_iter((0..self.media.len()).filter(|&it| self.media[it].is_wet));
        while let Some(cell) = wet.pop() {
            for next in self.neighbours(cell).into_iter().take(3).flatten() {
                if self.holds_something(next) && !self.media[next].is_wet {
                    self.media[next].is_wet = true;
                    wet.push(next);
                }
            }
        }
    }

    /// Along one row or column, things have the wind that is at both their ends, or at one if rock
    /// is at the other.
    fn blow_through(&mut self, line: &[usize]) {
        let mut start = 0;
        for end in 0..=line.len() {
            let is_thing =
                |&cell: &usize| self.holds_something(cell) && Flow::of(self.glyphs[cell]).is_none();
            if line.get(end).is_some_and(is_thing) {
                continue;
            }
            let ends = [line[..start].last(), line.get(end)]
                .map(|cell| cell.map_or('#', |&cell| self.glyphs[cell]));
            let flow = match ends {
                [glyph, '#'] | ['#', glyph] => Flow::of(glyph),
                [one, other] => Flow::of(one).filter(|_| one == other),
            };
            for &cell in &line[start..end] {
                self.media[cell].flow = self.media[cell].flow.or(flow);
            }
            start = end + 1;
        }
    }

    /// Takes sideways gusts out of the lee of rock.
    fn shelter(&mut self) {
        for (row, media) in self.glyphs.chunks(self.width).zip(self.media.chunks_mut(self.width)) {
            for (col, medium) in media.iter_mut().enumerate() {
                medium.flow.take_if(|flow| {
                    let upwind = |steps| col.checked_add_signed(-isize::from(flow.way[0]) * steps);
                    flow.gusts
                        && (1..=LEE).any(|it| upwind(it).and_then(|it| row.get(it)) == Some(&'#'))
                });
            }
        }
    }

    /// Cells of one set that share a side are one block.
    fn join_blocks(&mut self) {
        for first in 0..self.glyphs.len() {
            let Some(set) = Set::of(self.glyphs[first]) else { continue };
            let mut cells = vec![first];
            while let Some(cell) = cells.pop() {
                if self.glyphs[cell] == self.glyphs[first] && self.media[cell].swap.is_none() {
                    self.media[cell].swap = Some(SwapCell { set, block: first as u32 });
                    cells.extend(self.neighbours(cell).into_iter().flatten());
                }
            }
        }
    }
}
