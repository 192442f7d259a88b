//! What is wrong with a text, and where. Pure data, so that parsers need know nothing of files.

use std::fmt;
use std::path::Path;

/// An error or a warning about a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The line, from 1, unless the problem is with the text as a whole.
    pub line: Option<usize>,
    /// The column in characters, from 1, unless the problem is with the line as a whole.
    pub column: Option<usize>,
    /// The cause, in plain words.
    pub message: String,
}

impl Problem {
    /// A problem with the text as a whole.
    pub fn new(message: impl Into<String>) -> Self {
        Self { line: None, column: None, message: printable(&message.into()) }
    }

    /// A problem with one line.
    pub fn on_line(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(message) }
    }

    /// A problem at one character.
    pub fn at(line: usize, column: usize, message: impl Into<String>) -> Self {
        Self { column: Some(column), ..Self::on_line(line, message) }
    }

    /// A problem at the character that is so many bytes into `text`.
    pub(crate) fn at_offset(text: &str, offset: usize, message: impl Into<String>) -> Self {
        // A mark stands in for that character, so that its line is never empty.
        let before = format!("{}^", &text[..text.floor_char_boundary(offset)]);
        let (row, line) = super::numbered_lines(&before).last().unwrap_or_default();
        Self::at(line, row.chars().count(), message)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

/// Spells out control characters, and those that turn the direction of writing or break the line,
/// so that text from a file cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let is_bidi =
            matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || is_bidi || matches!(character, '\u{2028}'..='\u{202e}') {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A path, as a message or a menu may hold it.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The same for a file's name, without its folder.
pub(crate) fn shown_name(path: &Path) -> String {
    shown(path.file_name().unwrap_or_default().as_ref())
}
