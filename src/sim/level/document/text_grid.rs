//! Rows of glyphs that remember where they stand in their file, and the ways to rid them of the
//! white space that an editor or a script put around them.

use super::title::title;
use crate::files::Problem;
use crate::sim::text::Place;

/// The most cells that a level may have on a side.
pub(in crate::sim) const MAX_SIDE: usize = 2048;
/// The most rows that are kept: the tallest level, and room for blank lines around it.
const MOST_KEPT: usize = 2 * MAX_SIDE;

/// Where the cells of one row stand in the file.
#[derive(Clone, Debug)]
pub(in crate::sim) struct RowPlaces {
    start: Place,
    /// Each character that does not stand right after the one before, as after an escape.
    jumps: Vec<(usize, Place)>,
    /// How many characters at the start were indentation.
    indent: usize,
}

impl RowPlaces {
    pub fn place(&self, col: usize) -> Place {
        let index = col + self.indent;
        let passed = &self.jumps[..self.jumps.partition_point(|&(from, _)| from <= index)];
        let (from, place) = passed.last().copied().unwrap_or((0, self.start));
        Place { column: place.column + index - from, ..place }
    }
}

/// One row of glyphs.
#[derive(Clone, Debug)]
pub(in crate::sim) struct Row {
    pub text: String,
    /// In characters.
    pub width: usize,
    pub places: RowPlaces,
    /// The text that the file has, once the row has been edited.
    pub(super) saved: Option<String>,
}

impl Row {
    pub fn new(text: &str, start: Place) -> Self {
        let places = RowPlaces { start, jumps: Vec::new(), indent: 0 };
        Self { text: text.to_owned(), width: text.chars().count(), places, saved: None }
    }

    pub fn push(&mut self, glyph: char, place: Place) {
        if self.width == 0 {
            self.places.start = place;
        } else if self.places.place(self.width) != place {
            self.places.jumps.push((self.width, place));
        }
        self.text.push(glyph);
        self.width += 1;
    }

    /// Takes new glyphs, in which air is a dot. Air that stays air keeps its spelling, new air is
    /// spelt `air`, and a short row grows only as far as it must.
    pub(super) fn revise(&mut self, glyphs: &[char], air: char) {
        let saved = self.saved.take().unwrap_or_else(|| self.text.clone());
        let drawn = glyphs.iter().rposition(|&glyph| glyph != '.').map_or(0, |last| last + 1);
        self.width = drawn.max(saved.chars().count());
        let mut old = saved.chars();
        let spelt = glyphs[..self.width].iter().map(|&glyph| match (glyph, old.next()) {
            ('.', Some(old @ (' ' | '.'))) => old,
            ('.', _) => air,
            _ => glyph,
        });
        self.text = spelt.collect();
        self.saved = (self.text != saved).then_some(saved);
    }

    fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn indentation(&self) -> usize {
        self.text.chars().take_while(|glyph| glyph.is_whitespace()).count()
    }

    /// The offset in bytes of a column, or of the end.
    fn offset(&self, col: usize) -> usize {
        self.text.char_indices().nth(col).map_or(self.text.len(), |(offset, _)| offset)
    }

    fn unindent(&mut self, by: usize) {
        self.text.drain(..self.offset(by));
        self.places.indent += by.min(self.width);
        self.width -= by.min(self.width);
    }
}

/// A grid's rows, from the first that has any length.
#[derive(Clone, Debug, Default)]
pub(in crate::sim) struct TextGrid {
    pub rows: Vec<Row>,
    /// Whether there were more rows than are worth keeping.
    pub is_cut: bool,
    /// Whether an empty line came before the first row.
    follows_empty_line: bool,
}

impl TextGrid {
    pub fn push(&mut self, row: Row) {
        if self.rows.len() == MOST_KEPT {
            self.is_cut |= !row.is_blank();
        } else if row.width > 0 || !self.rows.is_empty() {
            self.rows.push(row);
        } else {
            self.follows_empty_line = true;
        }
    }

    /// The length of the longest row, in characters.
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.width).max().unwrap_or(0)
    }

    /// How many cells reading it would take: none if it is past the limits.
    pub fn cells(&self) -> usize {
        self.check_size().map_or(0, |()| self.width() * self.rows.len())
    }

    /// A problem at the cell with this number, counted in reading order.
    pub fn problem_at(&self, cell: u32, cause: impl Into<String>) -> Problem {
        let (cell, width) = (cell as usize, self.width());
        self.rows[cell / width].places.place(cell % width).problem(cause)
    }

    pub fn contains(&self, glyph: char) -> bool {
        self.rows.iter().any(|row| row.text.contains(glyph))
    }

    /// Takes off what can only be indentation: tabs before every row, and any white space before
    /// a grid whose air is dots.
    pub fn unindent(&mut self) {
        let tabs = |row: &Row| row.text.bytes().take_while(|&byte| byte == b'\t').count();
        if !self.is_dotted() {
            return self.unindent_by(self.filled().map(tabs).min().unwrap_or(0));
        }
        let widths = || self.filled().map(|row| row.text.trim().chars().count());
        let is_even = widths().min() == widths().max();
        let common = self.common_indentation();
        let deepest = self.filled().map(Row::indentation).max().unwrap_or(0);
        if common > 0 || is_even && deepest > 0 {
            self.drop_blank_margins();
            // Rows of one length belong under each other, however each of them is indented.
            for row in &mut self.rows {
                row.unindent(if is_even { row.indentation() } else { common });
            }
        }
    }

    /// Takes off what surrounds a grid in a string of several lines: the rest of the line that
    /// opens it, the start of the line that closes it, and the indentation of the code.
    pub fn unwrap_from_code(&mut self) {
        if self.is_dotted() {
            self.drop_blank_margins();
            // A first row on the line that opens the string has none of the others' indentation.
            if let [first, others @ ..] = &mut self.rows[..]
                && first.indentation() == 0
            {
                let common = others.iter().map(Row::indentation).min().unwrap_or(0);
                others.iter_mut().for_each(|row| row.unindent(common));
            }
            return self.unindent();
        }
        let width = self.filled().map(|row| row.width).max().unwrap_or(0);
        let is_margin = |row: &Row| row.is_blank() && row.width != width;
        let closing = self.rows.pop_if(|row| is_margin(row)).map_or(0, |row| row.width);
        if !self.follows_empty_line && self.rows.first().is_some_and(is_margin) {
            self.rows.remove(0);
        }
        // Who draws air to the right of the grid may draw it to the left too.
        let has_air_around = self.filled().any(|row| row.text.ends_with(' '));
        let common = self.common_indentation();
        self.unindent_by(if has_air_around { common.min(closing) } else { common });
        self.unindent();
    }

    /// Drops a last line of plain words, such as a signature, that an empty line sets apart.
    pub fn drop_footer(&mut self) {
        while self.rows.pop_if(|row| row.width == 0).is_some() {}
        if let [.., gap, last] = &self.rows[..]
            && gap.width == 0
            && !last.text.contains('@')
            && title(&last.text, "").is_some()
        {
            self.rows.pop();
        }
    }

    /// Drops empty lines at the end. Where air is drawn with dots alone, also drops spaces beyond
    /// the right and bottom edges: read as cells, they would open a pit that the author cannot see.
    pub fn trim_end(&mut self) {
        while self.rows.pop_if(|row| row.width == 0).is_some() {}
        let drawn = || self.rows.iter().map(|row| row.text.trim_end());
        if !self.contains('.') || drawn().any(|row| row.contains(' ')) {
            return;
        }
        let width = drawn().map(|row| row.chars().count()).max().unwrap_or(0);
        while self.rows.pop_if(|row| row.is_blank()).is_some() {}
        for row in &mut self.rows {
            row.text.truncate(row.offset(width));
            row.width = row.width.min(width);
        }
    }

    pub fn check_size(&self) -> Result<(), Problem> {
        if let Some(row) = self.rows.iter().find(|row| row.width > MAX_SIDE) {
            let cause = format!("the level is wider than the limit of {MAX_SIDE} columns");
            return Err(row.places.place(MAX_SIDE).problem(cause));
        }
        if let Some(row) = self.rows.get(MAX_SIDE).or(self.rows.last().filter(|_| self.is_cut)) {
            let cause = format!("the level is taller than the limit of {MAX_SIDE} rows");
            return Err(Problem::on_line(row.places.start.line, cause));
        }
        Ok(())
    }

    fn filled(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| !row.is_blank())
    }

    /// Whether more of the air is dots than spaces.
    pub(super) fn is_dotted(&self) -> bool {
        let count = |air| self.rows.iter().map(|row| row.text.trim().matches(air).count()).sum();
        usize::gt(&count('.'), &count(' '))
    }

    fn common_indentation(&self) -> usize {
        self.filled().map(Row::indentation).min().unwrap_or(0)
    }

    fn unindent_by(&mut self, columns: usize) {
        self.rows.iter_mut().for_each(|row| row.unindent(columns));
        self.rows.drain(..self.rows.iter().take_while(|row| row.width == 0).count());
    }

    fn drop_blank_margins(&mut self) {
        while self.rows.pop_if(|row| row.is_blank()).is_some() {}
        self.rows.drain(..self.rows.iter().take_while(|row| row.is_blank()).count());
    }
}
