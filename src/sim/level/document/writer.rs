//! Saves a document: as the bytes that it was read from, with only what was edited replaced.

use std::ops::Range;

use super::file::Patch;
use super::{Document, Header, Origin, Row};
use crate::files::Problem;
use crate::sim::pack;
use crate::sim::text::Place;

pub(super) fn write(document: &Document) -> Result<Vec<u8>, Problem> {
    let mut cursor = Cursor { text: document.file.text(), offset: 0, place: Place::start_of(1) };
    let mut patches = Vec::new();
    for header in &document.headers {
        patches.extend(header_patch(header, &mut cursor));
    }
    for row in &document.grid.rows {
        patch_row(row, document.origin != Origin::Plain, &mut cursor, &mut patches);
    }
    let text = document.file.text();
    let removals = document.removed_lines.iter().map(|&line| range_of(line..line + 1, text));
    patches.extend(removals.map(|range| Patch { range, text: String::new() }));
    if let Some(lines) = document.resized_lines.clone() {
        let rows = document.grid.rows.iter().flat_map(|row| [&row.text, line_ending(text)]);
        patches.push(Patch { range: range_of(lines, text), text: rows.collect() });
    }
    patches.sort_by_key(|patch| (patch.range.start, patch.range.end));
    let bytes = document.file.patched(&patches);
    if !patches.is_empty() {
        check_reads_back(document, &bytes)?;
    }
    Ok(bytes)
}

/// The bytes of whole lines, with their endings.
fn range_of(lines: Range<usize>, text: &str) -> Range<usize> {
    let mut cursor = Cursor { text, offset: 0, place: Place::start_of(1) };
    cursor.seek(Place::start_of(lines.start))..cursor.seek(Place::start_of(lines.end))
}

fn header_patch(header: &Header, cursor: &mut Cursor) -> Option<Patch> {
    let Header { key, value, place, saved } = header;
    if saved.as_ref() == Some(value) {
        return None;
    }
    let start = cursor.seek(*place);
    if let Some(saved) = saved {
        return Some(Patch { range: start..start + saved.len(), text: value.clone() });
    }
    let (key, end) = (key.as_ref()?, line_ending(cursor.text));
    // The cursor stops short of the line's start where the file ends without a line ending.
    let text = match cursor.place.column {
        1 => format!("{key}: {value}{end}"),
        _ => format!("{end}{key}: {value}"),
    };
    Some(Patch { range: start..start, text })
}

/// The first line ending of `text`.
pub(super) fn line_ending(text: &str) -> &str {
    match text.find(['\r', '\n']) {
        Some(at) if text[at..].starts_with("\r\n") => "\r\n",
        Some(at) => &text[at..=at],
        None => "\n",
    }
}

/// One patch for each changed cell, and one for those beyond the end of a short row.
fn patch_row(row: &Row, is_quoted: bool, cursor: &mut Cursor, out: &mut Vec<Patch>) {
    let Some(saved) = &row.saved else { return };
    let mut cell = |col| {
        let start = cursor.seek(row.places.place(col));
        let rest = &cursor.text[start..];
        let plain = rest.chars().next().map_or(0, char::len_utf8);
        start..start + if is_quoted { pack::written_length(rest) } else { plain }
    };
    let mut glyphs = row.text.chars();
    for (col, (old, new)) in saved.chars().zip(&mut glyphs).enumerate() {
        if old != new {
            out.push(Patch { range: cell(col), text: new.into() });
        }
    }
    if !glyphs.as_str().is_empty() {
        let end = match saved.chars().count() {
            0 => cell(0).start,
            width => cell(width - 1).end,
        };
        out.push(Patch { range: end..end, text: glyphs.collect() });
    }
}

/// The readers guess at titles, indentation and code, and an edit can change their guess. A save
/// that would open as another level is refused.
fn check_reads_back(document: &Document, bytes: &[u8]) -> Result<(), Problem> {
    let read = Document::read(bytes);
    let (headers, rows) = (&read.headers, &read.grid.rows);
    let cause = "this cannot be saved in the form of its file: it would be read as something else";

    let mut headers = headers.iter();
    for header in &document.headers {
        if headers.next().is_none_or(|it| (&it.key, &it.value) != (&header.key, &header.value)) {
            return Err(Problem::on_line(header.place.line, cause));
        }
    }
    let mut rows = rows.iter();
    for row in &document.grid.rows {
        let is_same = |it: &Row| it.width == row.width && cells(it).eq(cells(row));
        if !rows.next().is_some_and(is_same) {
            return Err(Problem::on_line(row.places.place(0).line, cause));
        }
    }
    if headers.len() + rows.len() > 0 { Err(Problem::new(cause)) } else { Ok(()) }
}

/// A row's glyphs, with one spelling of air.
fn cells(row: &Row) -> impl Iterator<Item = char> {
    row.text.chars().map(|glyph| if glyph == '.' { ' ' } else { glyph })
}

/// Finds places in a text. It only moves forwards, so that a save reads the text once.
struct Cursor<'a> {
    text: &'a str,
    offset: usize,
    place: Place,
}

impl Cursor<'_> {
    /// The offset in bytes of `place`, or of the end.
    fn seek(&mut self, place: Place) -> usize {
        while self.place < place
            && let Some((_, length)) = self.place.pass(&self.text[self.offset..])
        {
            self.offset += length;
        }
        self.offset
    }
}
