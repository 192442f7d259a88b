//! A text file's bytes beside its text, so that a part can be replaced and every other byte kept.

use std::iter::repeat_n;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// A file of one or more levels, as it was read.
#[derive(Debug)]
pub(crate) struct TextFile {
    text: String,
    /// `None` where they are those of the text.
    bytes: Option<Vec<u8>>,
}

/// What is to stand in the place of a range of a file's text.
pub(super) struct Patch {
    pub range: Range<usize>,
    pub text: String,
}

impl From<&str> for TextFile {
    fn from(text: &str) -> Self {
        Self { text: text.to_owned(), bytes: None }
    }
}

impl From<&[u8]> for TextFile {
    /// Decodes as [`read_text`](crate::files::read_text) does.
    fn from(bytes: &[u8]) -> Self {
        let text = UTF_8.decode(bytes).0.into_owned();
        Self { bytes: (text.as_bytes() != bytes).then(|| bytes.to_vec()), text }
    }
}

impl TextFile {
    pub(in crate::sim) fn text(&self) -> &str {
        &self.text
    }

    /// The file's bytes with `patches`, which are in order, in the file's own encoding.
    pub(super) fn patched(&self, patches: &[Patch]) -> Vec<u8> {
        let bytes = self.bytes.as_deref().unwrap_or(self.text.as_bytes());
        let mark = self.bytes.as_deref().and_then(Encoding::for_bom);
        let (encoding, start) = mark.unwrap_or((UTF_8, 0));

        let lengths = stored_lengths(&self.text, &bytes[start..], encoding);
        let mut characters = self.text.char_indices().zip(lengths).peekable();
        let mut passed = start;
        let mut byte_of = |offset| {
            while let Some((_, length)) = characters.next_if(|&((at, _), _)| at < offset) {
                passed += length;
            }
            // UTF-16 that was cut short ends in half a character.
            passed.min(bytes.len())
        };

        let (mut patched, mut kept_from) = (Vec::with_capacity(bytes.len()), 0);
        for Patch { range, text } in patches {
            patched.extend(&bytes[kept_from..byte_of(range.start)]);
            kept_from = byte_of(range.end);
            if encoding == UTF_16LE {
                patched.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
            } else if encoding == UTF_16BE {
                patched.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
            } else {
                patched.extend(text.as_bytes());
            }
        }
        patched.extend(&bytes[kept_from..]);
        patched
    }
}

/// How many of `bytes` each character of `text` was decoded from.
fn stored_lengths<'a>(
    text: &'a str,
    bytes: &'a [u8],
    encoding: &Encoding,
) -> Box<dyn Iterator<Item = usize> + 'a> {
    if encoding != UTF_8 {
        return Box::new(text.chars().map(|character| 2 * character.len_utf16()));
    }
    Box::new(bytes.utf8_chunks().flat_map(|chunk| {
        // Each run that is no UTF-8 became one U+FFFD.
        let invalid = chunk.invalid().len();
        chunk.valid().chars().map(char::len_utf8).chain(repeat_n(invalid, invalid.min(1)))
    }))
}
