//! Brings a document up to date with a blueprint, in as few changes to its file as it can.

use super::{Document, Header, Row};
use crate::sim::blueprint::{Blueprint, Entry};
use crate::sim::text::Place;

pub(super) fn headers(document: &mut Document, entries: &[Entry]) {
    let mut old = std::mem::take(&mut document.headers);
    let mut remove = |headers: &mut dyn Iterator<Item = Header>| {
        let in_file = headers.filter(|header| header.saved.is_some());
        document.removed_lines.extend(in_file.map(|header| header.place.line));
    };
    for (number, entry) in entries.iter().enumerate() {
        let is_reworded = |header: &Header| {
            let was = Entry::of(header);
            was.key == entry.key && !entries[number..].contains(&was)
        };
        let same = old.iter().position(|header| Entry::of(header) == *entry);
        let header = match same.or(old.first().is_some_and(is_reworded).then_some(0)) {
            Some(at) => {
                remove(&mut old.drain(..at));
                Header { value: entry.value.clone(), ..old.remove(0) }
            }
            None => {
                let above = document.headers.last();
                let line = above.map_or(1, |it| it.place.line + usize::from(it.saved.is_some()));
                Header { saved: None, ..entry.to_header(line) }
            }
        };
        document.headers.push(header);
    }
    remove(&mut old.into_iter());
}

pub(super) fn grid(document: &mut Document, blueprint: &Blueprint) {
    let grid = &mut document.grid;
    let air = if grid.is_dotted() { '.' } else { ' ' };
    if [grid.width(), grid.rows.len()] != blueprint.size().map(|side| side as usize) {
        let line = |row: Option<&Row>| row.map_or(usize::MAX - 1, |it| it.places.place(0).line);
        let lines = line(grid.rows.first())..line(grid.rows.last()) + 1;
        let place = Place::start_of(document.resized_lines.get_or_insert(lines).start);
        let spelt = |row: &[char]| String::from_iter(row).replace('.', &air.to_string());
        grid.rows = blueprint.rows().map(|row| Row::new(&spelt(row), place)).collect();
        return;
    }
    grid.rows.iter_mut().zip(blueprint.rows()).for_each(|(row, glyphs)| row.revise(glyphs, air));
}
