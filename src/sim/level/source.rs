//! Splits a level's text into its headers and the rows of its grid, and holds them to the limits.

use super::{Drawing, Headers, Row};
use crate::files::Problem;
use crate::sim::pack;
use crate::sim::text::{Place, numbered_lines, offset_of, refuse_binary};

/// A level's text, taken apart.
pub(super) struct Source<'a> {
    pub headers: Headers<'a>,
    /// At least one, and not all are empty.
    pub rows: Vec<Row>,
    /// The length of the longest row, in characters.
    pub width: usize,
}

impl<'a> Source<'a> {
    pub fn new(headers: Headers<'a>, mut drawing: Drawing) -> Result<Self, Problem> {
        drawing.trim_end();
        drawing.check_size()?;
        if drawing.rows.is_empty() {
            return Err(Problem::new("the level is empty: it needs a grid"));
        }
        Ok(Self { headers, width: drawing.width(), rows: drawing.rows })
    }

    pub fn split(text: &'a str) -> Result<Self, Problem> {
        refuse_binary(text)?;
        let headers = Headers::read(text)?;
        let lines = numbered_lines(text).skip(headers.last_line);
        if let Some((first, number)) = lines.clone().find(|(line, _)| !line.trim().is_empty())
            && let Some(drawing) = pack::pasted(&text[offset_of(first, text)..], number)?
        {
            return Self::new(headers, drawing);
        }
        let mut drawing = Drawing::default();
        for (line, number) in lines {
            drawing.push(Row::new(line, Place::start_of(number)));
            if drawing.is_cut {
                break;
            }
        }
        drawing.drop_footer();
        drawing.unindent();
        Self::new(headers, drawing)
    }

    /// A problem at the cell with this number, counted in reading order.
    pub fn problem_at(&self, cell: u32, cause: impl Into<String>) -> Problem {
        let cell = cell as usize;
        self.rows[cell / self.width].trail.place(cell % self.width).problem(cause)
    }
}
