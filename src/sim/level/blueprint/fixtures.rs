//! What headers put in cells: props, landmarks, figures, words and wicks. They are found and
//! changed in the headers' own text, so that all else in a line stays as it was typed.

use std::ops::Range;

use super::{Blueprint, Entry, Point};

const FLIPPED: &str = " flipped";

/// One place in one header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fixture {
    /// The number of its header.
    pub header: usize,
    pub cell: Point,
    pub is_flipped: bool,
    /// The text of its cell, in the header's value.
    range: Range<usize>,
}

pub(crate) fn all(headers: &[Entry]) -> impl Iterator<Item = Fixture> {
    headers.iter().enumerate().flat_map(|(number, entry)| of(entry, number))
}

/// The one that is drawn last in a cell.
pub(crate) fn at(headers: &[Entry], cell: Point) -> Option<Fixture> {
    all(headers).filter(|fixture| fixture.cell == cell).last()
}

fn of(Entry { key, value }: &Entry, header: usize) -> Vec<Fixture> {
    let most = match key.as_str() {
        "prop" | "landmark" | "wick" => usize::MAX,
        "figure" | "words" => 1,
        _ => return Vec::new(),
    };
    let words = value.split(|it: char| it.is_whitespace() || ",;()[]".contains(it));
    let numbers: Vec<(usize, &str, i32)> = words
        .filter_map(|word| Some((crate::files::offset_of(word, value), word, word.parse().ok()?)))
        .collect();
    let fixture = |&[(start, _, col), (last, word, row)]: &[(usize, &str, i32); 2]| {
        let range = start..last + word.len();
        let is_flipped = value[range.end..].starts_with(FLIPPED);
        Fixture { header, cell: [col, row], is_flipped, range }
    };
    numbers.as_chunks().0.iter().take(most).map(fixture).collect()
}

/// What stands before a header's first place, such as the name of a prop.
pub(crate) fn name(entry: &Entry) -> &str {
    let first = of(entry, 0).first().map_or(0, |fixture| fixture.range.start);
    entry.value[..first].trim_end_matches([' ', '(', '['])
}

/// What stands after it, such as the text of `words`.
pub(crate) fn rest(entry: &Entry) -> &str {
    entry.value[of(entry, 0).first().map_or(0, |fixture| fixture.range.end)..].trim()
}

pub(crate) fn set_rest(entry: &mut Entry, text: &str) {
    let kept = entry.value.len() - rest(entry).len();
    *entry = Entry::new(&entry.key, &format!("{} {text}", entry.value[..kept].trim_end()));
}

/// Places one more. Props and wicks join the line that their like already have.
pub(crate) fn add(blueprint: &mut Blueprint, key: &str, what: &str, [col, row]: Point, flip: bool) {
    let place = format!("{col},{row}{}", if flip { FLIPPED } else { "" });
    let is_its_line = |entry: &&mut Entry| {
        // The reader of wicks keeps only so much of a line.
        let has_room = entry.value.len() < 400;
        entry.key == key && name(entry) == what && !["figure", "words"].contains(&key) && has_room
    };
    match blueprint.headers.iter_mut().rfind(is_its_line) {
        Some(entry) => entry.value += &format!(" {place}"),
        None => blueprint.add_header(Entry::new(key, &format!("{what} {place}"))),
    }
}

/// Adds each one of `headers` that has a `new_cell` to a level. A figure brings its talk.
pub(crate) fn copy(
    headers: &[Entry],
    to: &mut Blueprint,
    new_cell: impl Fn(Point) -> Option<Point>,
) {
    let mut headers = headers.to_vec();
    relocate(&mut headers, |fixture| new_cell(fixture.cell));
    for Fixture { header, cell, is_flipped, .. } in all(&headers) {
        let entry = &headers[header];
        match entry.key.as_str() {
            "words" => to.add_header(entry.clone()),
            "figure" => {
                let lines = [header].into_iter().chain(talk_of(&headers, header));
                lines.for_each(|at| to.add_header(headers[at].clone()));
            }
            key => add(to, key, name(entry), cell, is_flipped),
        }
    }
}

/// The numbers of the `talk` headers that belong to the figure of this header.
pub(crate) fn talk_of(headers: &[Entry], figure: usize) -> Vec<usize> {
    let below = (figure + 1..headers.len()).take_while(|&at| headers[at].key != "figure");
    below.filter(|&at| headers[at].key == "talk").collect()
}

pub(crate) fn remove(headers: &mut Vec<Entry>, unwanted: &Fixture) {
    relocate(headers, |fixture| (fixture != unwanted).then_some(fixture.cell));
}

/// Moves each to its `new_cell`, or removes it where it has none. A figure takes its talk with it.
pub(crate) fn relocate(headers: &mut Vec<Entry>, new_cell: impl Fn(&Fixture) -> Option<Point>) {
    for number in (0..headers.len()).rev() {
        let fixtures = of(&headers[number], number);
        if !fixtures.is_empty() && fixtures.iter().all(|fixture| new_cell(fixture).is_none()) {
            if headers[number].key == "figure" {
                talk_of(headers, number).into_iter().rev().for_each(|at| _ = headers.remove(at));
            }
            headers.remove(number);
            continue;
        }
        let value = &mut headers[number].value;
        for fixture in fixtures.iter().rev() {
            match new_cell(fixture) {
                Some(cell) if cell == fixture.cell => {}
                Some([x, y]) => value.replace_range(fixture.range.clone(), &format!("{x},{y}")),
                None => {
                    let start = value[..fixture.range.start].trim_end().len();
                    let flip = if fixture.is_flipped { FLIPPED.len() } else { 0 };
                    value.replace_range(start..fixture.range.end + flip, "");
                }
            }
        }
        *value = value.trim().to_owned();
    }
}

/// Turns round each prop and landmark that is `wanted`.
pub(crate) fn flip(headers: &mut [Entry], wanted: impl Fn(&Fixture) -> bool) {
    for (number, entry) in headers.iter_mut().enumerate() {
        let can_flip = matches!(entry.key.as_str(), "prop" | "landmark");
        for fixture in of(entry, number).iter().rev().filter(|it| can_flip && wanted(it)) {
            let (end, is_flipped) = (fixture.range.end, fixture.is_flipped);
            let (old, new) = if is_flipped { (FLIPPED, "") } else { ("", FLIPPED) };
            entry.value.replace_range(end..end + old.len(), new);
        }
    }
}
