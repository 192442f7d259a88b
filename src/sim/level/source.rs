//! Splits a level's text into its headers and the rows of its grid, and holds them to the limits.

use crate::files::Problem;
use crate::sim::text::{numbered_lines, quote, split_header};
use crate::sim::{Moves, Theme};

/// The most cells that a level may have on a side.
const MAX_SIDE: usize = 2048;
/// The most header lines that a level may have.
const MAX_HEADERS: usize = 100;
/// The letters that are glyphs. A "key" made only of these is a row of the grid, as in `xx:xx`.
const GLYPH_LETTERS: &str = "xovm";

/// A level's text, taken apart.
pub(super) struct Source<'a> {
    pub name: Option<&'a str>,
    pub is_modern: bool,
    pub moves: Moves,
    pub theme: Theme,
    pub is_dark: bool,
    /// The words of each `sign` header, with its line.
    pub signs: Vec<(&'a str, usize)>,
    /// At least one, and the first is not empty.
    pub rows: Vec<&'a str>,
    /// The line of the text that holds the first row, from 1.
    pub first_line: usize,
    /// The length of the longest row, in characters.
    pub width: usize,
}

impl<'a> Source<'a> {
    pub fn split(text: &'a str, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let lines = numbered_lines(text.trim_end_matches(['\r', '\n']));
        let mut source = Self {
            name: None,
            is_modern: false,
            moves: Moves::all(),
            theme: Theme::Moss,
            is_dark: false,
            signs: Vec::new(),
            rows: Vec::new(),
            first_line: 1,
            width: 0,
        };

        // Lines of spaces between headers are nothing; after the last one they are sky.
        let mut last_header = 0;
        let filled = lines.clone().filter(|(line, _)| !line.trim().is_empty());
        for (line, number) in filled.take(MAX_HEADERS) {
            let Some((key, value)) = split_header(line) else { break };
            if key.chars().all(|letter| GLYPH_LETTERS.contains(letter)) {
                break;
            }
            source.read_header(&key, value, number, warnings)?;
            last_header = number;
        }

        for (row, number) in lines.skip(last_header).skip_while(|(line, _)| line.is_empty()) {
            source.add_row(row, number)?;
        }
        if source.rows.is_empty() {
            return Err(Problem::new("the level is empty: it needs a grid"));
        }
        source.drop_stray_spaces();
        Ok(source)
    }

    /// A problem at the cell with this number, counted in reading order.
    pub fn problem_at(&self, cell: u32, cause: impl Into<String>) -> Problem {
        let cell = cell as usize;
        Problem::at(self.first_line + cell / self.width, cell % self.width + 1, cause)
    }

    /// Where air is drawn with dots alone, spaces beyond the right and bottom edges are an editor's
    /// leavings. Read as cells, they would open a pit that the author cannot see.
    fn drop_stray_spaces(&mut self) {
        let drawn = || self.rows.iter().map(|row| row.trim_end());
        if !drawn().any(|row| row.contains('.')) || drawn().any(|row| row.contains(' ')) {
            return;
        }
        self.width = drawn().map(|row| row.chars().count()).max().unwrap_or(self.width);
        while self.rows.pop_if(|row| row.trim().is_empty()).is_some() {}
        for row in &mut self.rows {
            if let Some((end, _)) = row.char_indices().nth(self.width) {
                *row = &row[..end];
            }
        }
    }

    fn read_header(
        &mut self,
        key: &str,
        value: &'a str,
        line: usize,
        warnings: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        match key {
            "name" => self.name = Some(value).filter(|name| !name.is_empty()),
            "rules" if value.eq_ignore_ascii_case("classic") => self.is_modern = false,
            "rules" if value.eq_ignore_ascii_case("modern") => self.is_modern = true,
            "theme" => {
                let themes =
                    [("moss", Theme::Moss), ("crystal", Theme::Crystal), ("forge", Theme::Forge)];
                self.theme = choose(key, value, &themes, line, warnings);
            }
            "light" => {
                self.is_dark =
                    choose(key, value, &[("normal", false), ("dark", true)], line, warnings)
            }
            "sign" => self.signs.push((value, line)),
            "moves" => self.moves = read_moves(value, line)?,
            "rules" => {
                let cause =
                    format!("unknown rules {}; they are `classic` or `modern`", quote(value));
                return Err(Problem::on_line(line, cause));
            }
            _ => warnings.push(Problem::on_line(line, format!("header {} is ignored", quote(key)))),
        }
        Ok(())
    }

    fn add_row(&mut self, row: &'a str, line: usize) -> Result<(), Problem> {
        if let Some(offset) = row.find('\0') {
            let column = row[..offset].chars().count() + 1;
            return Err(Problem::at(line, column, "this is not a text file: it holds a zero byte"));
        }
        if self.rows.is_empty() {
            self.first_line = line;
        }
        if self.rows.len() == MAX_SIDE {
            let cause = format!("the level is taller than the limit of {MAX_SIDE} rows");
            return Err(Problem::on_line(line, cause));
        }
        self.width = self.width.max(row.chars().count());
        if self.width > MAX_SIDE {
            let cause = format!("the level is wider than the limit of {MAX_SIDE} columns");
            return Err(Problem::at(line, MAX_SIDE + 1, cause));
        }
        self.rows.push(row);
        Ok(())
    }
}

/// The moves that a `moves` header lists. Running and jumping may be named, and are never withheld.
fn read_moves(value: &str, line: usize) -> Result<Moves, Problem> {
    let words = value.split(|letter: char| letter == ',' || letter.is_whitespace());
    let read = |word: &str| match word.to_lowercase().as_str() {
        "dash" => Ok(Moves::DASH),
        "attack" => Ok(Moves::ATTACK),
        "" | "none" | "run" | "jump" => Ok(Moves::empty()),
        _ => Err(Problem::on_line(
            line,
            format!("unknown move {}; list `dash` and `attack`, or write `none`", quote(word)),
        )),
    };
    words.map(read).collect()
}

/// The choice that a header names. It only changes the look, so a wrong name costs no more than
/// a warning, and gives the first choice.
fn choose<T: Copy>(
    key: &str,
    value: &str,
    choices: &[(&str, T)],
    line: usize,
    warnings: &mut Vec<Problem>,
) -> T {
    let named = choices.iter().find(|(name, _)| value.eq_ignore_ascii_case(name));
    if named.is_none() {
        let names: Vec<_> = choices.iter().map(|(name, _)| format!("`{name}`")).collect();
        let cause = format!(
            "unknown {key} {}, so {} is used; the choices are {}",
            quote(value),
            names[0],
            names.join(", ")
        );
        warnings.push(Problem::on_line(line, cause));
    }
    named.unwrap_or(&choices[0]).1
}
