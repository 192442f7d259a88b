//! Finds the levels in the fenced blocks of a Markdown page. A block holds a script, or a level
//! file with its headers. The heading above it names the level.

use super::finder::Finder;
use super::keys::Keys;
use crate::files::Problem;
use crate::sim::level::{Header, is_header_key, split_plain};
use crate::sim::text::{Place, numbered_lines, offset_of, split_header};

pub(super) fn search(page: &str, finder: &mut Finder) -> Result<(), Problem> {
    // Headers among the prose, such as `rules: modern`, hold for all that follows them.
    let (mut shared, mut heading) = (Keys::default(), Keys::default());
    let mut lines = numbered_lines(page);
    while let Some((line, number)) = lines.next() {
        let place = Place::start_of(number);
        if let Some(fence) = fence_of(line) {
            let is_closing =
                |line: &str| line.trim().starts_with(fence) && fence_of(line) == Some(line.trim());
            let closing = lines.find(|(line, _)| is_closing(line));
            let end = closing.map_or(page.len(), |(line, _)| offset_of(line, page));
            // It starts with the end of the fence's own line, so that it counts lines from there.
            let block = &page[offset_of(line, page) + line.len()..end];
            let earlier = finder.found_since(0).len();
            search_block(block, number, finder)?;
            let found = finder.found_since(earlier);
            let is_alone = found.len() == 1;
            for level in &mut *found {
                level.keys.inherit(&heading, is_alone);
                level.keys.inherit(&shared, false);
            }
            if !found.is_empty() {
                heading = Keys::default();
            }
        } else if let Some(words) =
            line.trim_start_matches('#').strip_prefix(' ').filter(|_| line.starts_with('#'))
        {
            heading.set("name", words, place);
        } else if let Some((key, value)) = split_header(line)
            && let Some(key) = Keys::find(|it| it == key)
        {
            if key == "name" { &mut heading } else { &mut shared }.set(key, value, place);
        }
    }
    Ok(())
}

fn search_block(block: &str, line: usize, finder: &mut Finder) -> Result<(), Problem> {
    let (start, earlier) = (Place::start_of(line), finder.found_since(0).len());
    let mut headers = Vec::new();
    let grid = split_plain(block, line, &mut headers)?;
    // No glyph is a quote.
    if ['"', '\'', '`'].into_iter().any(|quote| grid.contains(quote)) {
        finder.search(block, start)?;
        headers.retain(|header: &Header| header.key.as_deref().is_some_and(is_header_key));
    } else {
        finder.add_grid(grid, start)?;
    }
    if let [only] = finder.found_since(earlier) {
        let inner = std::mem::replace(&mut only.keys, Keys::of(headers));
        only.keys.inherit(&inner, true);
    }
    Ok(())
}

/// The backticks or tildes with which `line` opens or closes a block.
fn fence_of(line: &str) -> Option<&str> {
    let line = line.trim();
    let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
    let rest = line.trim_start_matches(mark);
    Some(&line[..line.len() - rest.len()]).filter(|fence| fence.len() >= 3 && !rest.contains('`'))
}
