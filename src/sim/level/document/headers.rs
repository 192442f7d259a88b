//! Finds what stands above a level's grid: `key: value` lines, and a title in plain words. What
//! they mean is decided when the document is compiled.

use super::title::title;
use crate::files::Problem;
use crate::sim::text::{Place, lines_from, offset_of, split_header};

/// The most lines that may stand above a grid.
pub(in crate::sim) const MAX_HEADERS: usize = 100;
/// The letters that are glyphs. A "key" made only of these is a row of the grid, as in `xx:xx`.
const GLYPH_LETTERS: &str = "xovm";

/// One line above the grid.
#[derive(Clone, Debug)]
pub(in crate::sim) struct Header {
    /// In lower case. A title has none.
    pub key: Option<String>,
    pub value: String,
    /// Where the value starts.
    pub place: Place,
    /// The value that the file has. `None` for a header that an edit added.
    pub(super) saved: Option<String>,
}

impl Header {
    pub fn new(key: Option<String>, value: &str, place: Place) -> Self {
        Self { key, value: value.to_owned(), place, saved: Some(value.to_owned()) }
    }
}

/// Adds the headers of `text`, which starts on `first_line`, to `headers`. Gives the number of the
/// last line that is no part of the grid, or 0.
pub(super) fn read(
    text: &str,
    first_line: usize,
    headers: &mut Vec<Header>,
) -> Result<usize, Problem> {
    let last_hero = text.rfind('@').unwrap_or(text.len());
    // Lines of spaces between headers are nothing; after the last one they are sky.
    let mut lines =
        lines_from(text, first_line).filter(|(line, _)| !line.trim().is_empty()).peekable();
    let (mut last_line, mut count) = (0, 0);
    while let Some((line, number)) = lines.next() {
        let is_key = |key: &str| !key.chars().all(|letter| GLYPH_LETTERS.contains(letter));
        let is_above_hero = offset_of(line, text) + line.len() <= last_hero;
        let next = lines.peek().map_or("", |(next, _)| next);
        let (key, value, end) =
            if let Some((key, value)) = split_header(line).filter(|(key, _)| is_key(key)) {
                (Some(key), value, number)
            } else if is_above_hero
                && is_underline(next, line)
                && let Some(words) = title(line, "")
            {
                (None, words, lines.next().map_or(number, |(_, underline)| underline))
            } else if is_above_hero && let Some(words) = title(line, next) {
                (None, words, number)
            } else {
                break;
            };
        let is_underlined = end > number;
        // Any underlined line after the title is a heading, which nobody expects to be shown.
        if !is_underlined || headers.iter().all(|header| header.key.is_some()) {
            headers.push(Header::new(key, value, Place::of(value, line, number)));
        }
        last_line = end;
        count += 1;
        if count > MAX_HEADERS {
            let cause = format!("more lines above the grid than the limit of {MAX_HEADERS}");
            return Err(Problem::on_line(last_line, cause));
        }
    }
    Ok(last_line)
}

/// Whether `line` is all `=` or all `-`, and just as long as the line `above`.
fn is_underline(line: &str, above: &str) -> bool {
    let line = line.trim();
    line.len() == above.trim().chars().count()
        && ['=', '-'].iter().any(|&stroke| line.trim_matches(stroke).is_empty())
}
