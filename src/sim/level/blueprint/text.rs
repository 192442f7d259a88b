//! A blueprint's ways in and out: from a document, to a level, and to the bytes of a file.

use std::sync::Arc;

use super::{AIR, Blueprint, Entry, HERO, Point};
use crate::files::Problem;
use crate::sim::level::{Document, Level, Origin, Row, TextGrid, compile, settings};
use crate::sim::text::Place;

/// What a problem of [`Blueprint::compile`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    Cell(Point),
    Header(usize),
    Level,
}

impl Blueprint {
    /// Refuses only what is no text, or is past the limits.
    pub fn of(document: &Document) -> Result<Self, Problem> {
        document.flaw.clone().map_or(Ok(()), Err)?;
        let rows = document.grid.rows.iter().map(|row| row.text.as_str());
        Ok(Self::new(document.headers.iter().map(Entry::of).collect(), rows))
    }

    pub fn compile(&self, default_name: &str) -> Result<Level, Problem> {
        compile::level(&self.to_document(), default_name)
    }

    /// A level to show or to try out, whatever it still lacks. Only too many actors are refused.
    pub fn compile_unfinished(&self, default_name: &str) -> Result<Level, Problem> {
        let mut mended = self.clone();
        self.find(HERO).skip(1).for_each(|cell| mended.set(cell, AIR));
        mended.headers.retain(|entry| {
            settings::Settings::read(&[entry.to_header(1)], &mut Vec::new()).is_ok()
        });
        compile::unfinished(&mended.to_document(), default_name)
    }

    pub fn whereabouts(&self, problem: &Problem) -> Whereabouts {
        let Some(line) = problem.line else { return Whereabouts::Level };
        match line.checked_sub(self.headers.len() + 1) {
            Some(row) => Whereabouts::Cell([problem.column.unwrap_or(1) as i32 - 1, row as i32]),
            None => Whereabouts::Header(line - 1),
        }
    }

    /// The file that `original` was read from, with only the edits changed. Where there is none,
    /// or its form cannot hold the edits, it is a plain level file.
    pub fn to_bytes(&self, original: Option<&Document>) -> Result<Vec<u8>, Problem> {
        let patched = original.cloned().and_then(|mut document| {
            document.revise(self);
            document.to_bytes().ok()
        });
        patched.map_or_else(|| self.to_plain(original.map_or("\n", Document::line_ending)), Ok)
    }

    fn to_plain(&self, line_ending: &str) -> Result<Vec<u8>, Problem> {
        let lines = self.headers.iter().map(Entry::line).chain(self.rows().map(String::from_iter));
        let text: String = lines.map(|line| line + line_ending).collect();
        // The reader guesses at titles and at pasted code, and a first row can look like either.
        match Self::of(&Document::read(text.as_str()))? == *self {
            true => Ok(text.into_bytes()),
            false => Err(Problem::new("a header or the top row would be read as something else")),
        }
    }

    /// With a line for each header and then one for each row, which [`Self::whereabouts`] counts on.
    fn to_document(&self) -> Document {
        let headers = (1..).zip(&self.headers).map(|(line, it)| it.to_header(line)).collect();
        let mut grid = TextGrid::default();
        for (line, row) in (self.headers.len() + 1..).zip(self.rows()) {
            grid.push(Row::new(&String::from_iter(row), Place::start_of(line)));
        }
        Document::new(Arc::new("".into()), Origin::Plain, headers, Ok(grid))
    }
}
