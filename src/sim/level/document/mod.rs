//! A level as its author wrote it: headers and glyphs, possibly unfinished. Every reader makes a
//! [`Document`], which can be edited, compiled to a [`Level`], and saved.
//!
//! It keeps the file that it came from, and the place there of each header and cell. A save replaces
//! what was edited and copies every other byte, so the writer needs to know no reader's dialect.

mod copy;
mod file;
mod headers;
mod revision;
#[cfg(test)]
mod tests;
mod text_grid;
mod title;
mod writer;

use std::ops::Range;
use std::sync::Arc;

use super::blueprint::Blueprint;
use super::settings::Settings;
use super::{Level, compile, slips};
use crate::files::Problem;
use crate::sim::pack;
use crate::sim::text::{Place, lines_from, offset_of, refuse_binary};
pub(crate) use copy::level_file;
pub(crate) use file::TextFile;
pub(in crate::sim) use headers::{Header, MAX_HEADERS};
pub(in crate::sim) use text_grid::{MAX_SIDE, Row, RowPlaces, TextGrid};
pub(in crate::sim) use title::words;

/// One level's headers and glyphs, whether or not they make a level that can be played.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    /// Shared by the levels of a pack.
    file: Arc<TextFile>,
    origin: Origin,
    pub(super) headers: Vec<Header>,
    /// Within the limits. It may have no rows, and they may differ in length.
    pub(super) grid: TextGrid,
    /// Why the grid could not be read. It then has no rows.
    pub(super) flaw: Option<Problem>,
    /// What its reader passed over, or may have misread.
    pub warnings: Vec<Problem>,
    /// The lines of the file whose headers an edit has removed.
    removed_lines: Vec<usize>,
    /// The lines of the file that held the grid, once an edit has changed its size.
    resized_lines: Option<Range<usize>>,
}

/// How a document's grid stands in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sim) enum Origin {
    /// A row to a line.
    Plain,
    /// In the quotes of the script that it was copied from.
    Pasted,
    /// As the level of a pack that has this `number`, from 1. It is only ever edited as a copy.
    Pack { number: usize, start: Place },
}

impl Document {
    /// Reads a level file, from its text or its bytes. What is wrong shows when it is compiled.
    pub fn read(file: impl Into<TextFile>) -> Self {
        let file = Arc::new(file.into());
        let mut headers = Vec::new();
        let (origin, grid) = match split(file.text(), &mut headers) {
            Ok((origin, grid)) => (origin, Ok(grid)),
            Err(flaw) => (Origin::Plain, Err(flaw)),
        };
        let mut document = Self::new(file, origin, headers, grid);
        let (text, found) = (document.file.text(), &document.grid);
        document.warnings = match origin {
            Origin::Plain => slips::headers_in_grid(text, found),
            _ => [slips::headers_in_grid(text, found), pack::strays(text, [found])].concat(),
        };
        document
    }

    /// What a reader found in `file`. Holds the grid to the limits.
    pub(in crate::sim) fn new(
        file: Arc<TextFile>,
        origin: Origin,
        mut headers: Vec<Header>,
        grid: Result<TextGrid, Problem>,
    ) -> Self {
        let checked = grid.and_then(|mut grid| {
            grid.trim_end();
            grid.check_size().map(|()| grid)
        });
        let flaw = checked.as_ref().err().cloned();
        let grid = checked.unwrap_or_default();
        let mut warnings = Vec::new();
        // A script may mean something of its own by a key such as `rules`.
        if matches!(origin, Origin::Pack { .. }) {
            headers.retain(|header| {
                let read = Settings::read(std::slice::from_ref(header), &mut Vec::new());
                read.map_err(|problem| warnings.push(problem)).is_ok()
            });
        }
        let (removed_lines, resized_lines) = (Vec::new(), None);
        Self { file, origin, headers, grid, flaw, warnings, removed_lines, resized_lines }
    }

    /// The level, if this is one. Unless a header or a title names it, it is called
    /// `default_name`, with its number if it is in a pack.
    pub fn compile(&self, default_name: &str) -> Result<Level, Problem> {
        let Origin::Pack { number, start } = self.origin else {
            return compile::level(self, default_name);
        };
        compile::level(self, &format!("{default_name} {number}")).map_err(|problem| {
            let message = format!("level {number}: {}", problem.message);
            match problem.line {
                Some(_) => Problem { message, ..problem },
                // What is wrong with a level as a whole is shown at its start.
                None => start.problem(message),
            }
        })
    }

    /// Takes the headers and the cells of `blueprint`, and notes which of them the file lacks.
    pub fn revise(&mut self, blueprint: &Blueprint) {
        revision::headers(self, &blueprint.headers);
        revision::grid(self, blueprint);
    }

    /// From now on a problem's line and column are the row and the column of its cell. It is for
    /// a text that was made of a file with no such lines.
    pub fn count_places_in_cells(&mut self) {
        self.headers.iter_mut().for_each(|header| header.place = Place::start_of(1));
        for (row, line) in self.grid.rows.iter_mut().zip(1..) {
            *row = Row::new(&row.text, Place::start_of(line));
        }
    }

    /// Whether its grid is mostly glyphs, finished or not.
    pub fn looks_like_level(&self) -> bool {
        pack::is_drawn(&self.grid)
    }

    /// The text of its file, without any edits.
    pub fn text(&self) -> &str {
        self.file.text()
    }

    /// How the lines of its file end.
    pub fn line_ending(&self) -> &str {
        writer::line_ending(self.file.text())
    }

    /// The whole file, with the edits. It is refused if it would not be read as this document.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Problem> {
        writer::write(self)
    }
}

/// Takes a level file apart. The `headers` that come before a flaw are kept, since their own
/// problems are told first.
fn split(text: &str, headers: &mut Vec<Header>) -> Result<(Origin, TextGrid), Problem> {
    refuse_binary(text)?;
    let lines = lines_from(text, 1).skip(headers::read(text, 1, headers)?);
    if let Some((first, number)) = lines.clone().find(|(line, _)| !line.trim().is_empty())
        && let Some(grid) = pack::pasted(&text[offset_of(first, text)..], number)?
    {
        return Ok((Origin::Pasted, grid));
    }
    Ok((Origin::Plain, grid_of(lines)))
}

/// Takes apart a level with a row to a line, whose `text` starts on this `line` of a larger file.
pub(in crate::sim) fn split_plain(
    text: &str,
    line: usize,
    headers: &mut Vec<Header>,
) -> Result<TextGrid, Problem> {
    let last_header = headers::read(text, line, headers)?;
    Ok(grid_of(lines_from(text, line).skip_while(|&(_, number)| number <= last_header)))
}

fn grid_of<'a>(lines: impl Iterator<Item = (&'a str, usize)>) -> TextGrid {
    let mut grid = TextGrid::default();
    for (line, number) in lines {
        grid.push(Row::new(line, Place::start_of(number)));
        if grid.is_cut {
            break;
        }
    }
    grid.drop_footer();
    grid.unindent();
    grid
}
