//! What the readers of levels, packs and replays share: places, `key: value` headers, and quoting.

use crate::files::Problem;
pub(super) use crate::files::{numbered_lines, offset_of};

/// How many characters of a user's text a message repeats.
const QUOTE_LENGTH: usize = 40;

/// Where a character stands in its file. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn start_of(line: usize) -> Self {
        Self { line, column: 1 }
    }

    /// The place of `part`, which is a slice of the line with this `number`.
    pub fn of(part: &str, line: &str, number: usize) -> Self {
        Self { line: number, column: line[..offset_of(part, line)].chars().count() + 1 }
    }

    /// Moves past the first character of `text`, and gives it with its length in bytes. Every kind
    /// of line ending comes as one `\n`.
    pub fn pass(&mut self, text: &str) -> Option<(char, usize)> {
        let character = text.chars().next()?;
        if !matches!(character, '\n' | '\r') {
            self.column += 1;
            return Some((character, character.len_utf8()));
        }
        *self = Self::start_of(self.line + 1);
        Some(('\n', if text.starts_with("\r\n") { 2 } else { 1 }))
    }

    pub fn problem(self, cause: impl Into<String>) -> Problem {
        Problem::at(self.line, self.column, cause)
    }
}

/// Each line of a `text` that starts on the line `first` of its file, with its number there.
pub(super) fn lines_from(text: &str, first: usize) -> impl Iterator<Item = (&str, usize)> + Clone {
    numbered_lines(text).map(move |(line, number)| (line, first + number - 1))
}

/// Refuses what is no text at all, before its bytes are blamed for something else.
pub(super) fn refuse_binary(text: &str) -> Result<(), Problem> {
    let cause = "this is not a text file in UTF-8, or in UTF-16 with a byte-order mark: \
                 it holds a zero byte";
    if text.contains('\0') { Err(Problem::new(cause)) } else { Ok(()) }
}

/// Splits a header line into its key, in lower case, and its value. Spacing is free.
pub(super) fn split_header(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(':')?;
    let key = key.trim();
    let is_word = key.starts_with(char::is_alphabetic)
        && key.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
    let is_numbered_sign =
        key.to_lowercase().strip_prefix("sign ").is_some_and(|it| it.trim().parse::<u8>().is_ok());
    (is_word || is_numbered_sign).then(|| (key.to_lowercase(), value.trim()))
}

/// `text` in backticks, cut short where it would swamp a message.
pub(super) fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTE_LENGTH) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}
