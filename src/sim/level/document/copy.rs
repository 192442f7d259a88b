//! A level on its own, away from the file that it came in.

use super::{Document, Origin};
use crate::files::Problem;
use crate::sim::blueprint::Entry;
use crate::sim::level::one_line;

/// The text of a level file that holds this level as it was read. One of a pack gets the name
/// and the headers that it has there.
pub(crate) fn level_file(document: &Document, default_name: &str) -> Result<String, Problem> {
    let Origin::Pack { number, .. } = document.origin else {
        return Ok(document.file.text().to_owned());
    };
    document.flaw.clone().map_or(Ok(()), Err)?;
    let mut entries: Vec<_> = document.headers.iter().map(Entry::of).collect();
    if entries.iter().all(|entry| entry.key != "name") {
        entries.insert(0, Entry::new("name", &one_line(&format!("{default_name} {number}"))));
    }
    let header: String = entries.iter().map(|entry| entry.line() + "\n").collect();

    let plain = format!("{header}{}\n", rows(document).join("\n"));
    if rows(&Document::read(plain.as_str())) == rows(document) {
        return Ok(plain);
    }
    // A row would be taken for a title, or its spaces for indentation. In quotes it cannot be.
    let quoted = serde_json::to_string_pretty(&rows(document)).expect("JSON has lists of text");
    Ok(format!("{header}{quoted}\n"))
}

fn rows(document: &Document) -> Vec<&str> {
    document.grid.rows.iter().map(|row| row.text.as_str()).collect()
}
