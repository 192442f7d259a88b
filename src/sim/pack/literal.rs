//! The rows that a string, or a list of strings, holds.

use crate::sim::level::{Row, TextGrid};
use crate::sim::text::Place;

pub(super) const COMPUTED: &str =
    "this part of the level is code, which is never run: write the rows out as plain strings";

#[derive(Default)]
pub(super) struct Literal {
    pub grid: TextGrid,
    /// The first reason why the rows may not be all that a browser would see.
    pub flaw: Option<(Place, &'static str)>,
    /// The line that is being read.
    open_row: Option<Row>,
}

impl Literal {
    /// A string that opens at `start`.
    pub fn string(start: Place) -> Self {
        Self { open_row: Some(Row::new("", start)), ..Self::default() }
    }

    pub fn of(grid: TextGrid) -> Self {
        Self { grid, ..Self::default() }
    }

    pub fn push(&mut self, character: char, place: Place) {
        match character {
            '\r' => {}
            '\n' => self.grid.push(self.open_row.take().unwrap_or(Row::new("", place))),
            _ => self.open_row.get_or_insert_with(|| Row::new("", place)).push(character, place),
        }
    }

    pub fn note_flaw(&mut self, place: Place, cause: &'static str) {
        self.flaw.get_or_insert((place, cause));
    }

    /// Whether it is a string of one line that holds just `text`, in any letter case.
    pub fn is(&self, text: &str) -> bool {
        self.open_row.as_ref().is_some_and(|row| row.text.eq_ignore_ascii_case(text))
    }

    /// Ends a string. If it has only one line, takes that out.
    pub fn finish(&mut self) -> Option<Row> {
        let last = self.open_row.take();
        let closing = match &self.grid.rows[..] {
            [] => return last,
            [_] if last.is_none() => return self.grid.rows.pop(),
            // Even an empty closing line is kept, or a row of spaces above it would pass for it.
            [.., above] => last.unwrap_or_else(|| Row::new("", above.places.place(0))),
        };
        self.grid.push(closing);
        None
    }

    /// The row that a list of single characters spells, as in `["#", ".", "#"]`.
    pub fn spelt_row(&self) -> Option<Row> {
        let cells = &self.grid.rows;
        if cells.len() < 2 || self.flaw.is_some() || cells.iter().any(|cell| cell.width != 1) {
            return None;
        }
        let mut row = Row::new("", cells[0].places.place(0));
        for cell in cells {
            row.push(cell.text.chars().next()?, cell.places.place(0));
        }
        Some(row)
    }
}
