//! What the readers of levels and replays share: lines, `key: value` headers, and quoting.

/// How many characters of a user's text a message repeats.
const QUOTE_LENGTH: usize = 40;

/// Each line with its number, from 1, whether lines end in LF, CRLF or CR.
pub(super) fn numbered_lines(text: &str) -> impl Iterator<Item = (&str, usize)> + Clone {
    text.lines().flat_map(|line| line.split('\r')).zip(1..)
}

/// Splits a header line into its key, in lower case, and its value. Spacing is free.
pub(super) fn split_header(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(':')?;
    let key = key.trim();
    let is_word = key.starts_with(char::is_alphabetic)
        && key.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
    is_word.then(|| (key.to_lowercase(), value.trim()))
}

/// `text` in backticks, cut short where it would swamp a message.
pub(super) fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTE_LENGTH) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}
