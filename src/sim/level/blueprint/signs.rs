//! Keeps each sign with its words. A digit has the header of its number, but a `?` has whichever
//! `sign` header its turn in reading order gives it, so most edits must move the headers too.

use super::{Blueprint, Entry, Point};
use crate::sim::level::signs::glyph_of;

pub(crate) const UNNUMBERED: char = '?';

pub(crate) fn is_sign(glyph: char) -> bool {
    matches!(glyph, UNNUMBERED | '1'..='9')
}

/// The glyph for one more sign: a number while the rules have any left, since that needs no care.
pub(crate) fn next_glyph(blueprint: &Blueprint) -> char {
    let is_free = |&digit: &char| blueprint.find(digit).next().is_none();
    ('1'..='9').find(is_free).filter(|_| blueprint.rule_set().is_ember()).unwrap_or(UNNUMBERED)
}

fn headers_of(blueprint: &Blueprint, glyph: char) -> Vec<usize> {
    let headers = &blueprint.headers;
    (0..headers.len()).filter(|&at| glyph_of(&headers[at].key) == Some(glyph)).collect()
}

/// Which of its glyph's headers the sign in a cell has.
fn turn(blueprint: &Blueprint, cell: Point) -> Option<(char, usize)> {
    match blueprint.get(cell).filter(|&glyph| is_sign(glyph))? {
        UNNUMBERED => Some((UNNUMBERED, blueprint.find(UNNUMBERED).position(|it| it == cell)?)),
        digit => Some((digit, 0)),
    }
}

/// `None` where there is no sign.
pub(crate) fn words(blueprint: &Blueprint, cell: Point) -> Option<&str> {
    let (glyph, turn) = turn(blueprint, cell)?;
    Some(headers_of(blueprint, glyph).get(turn).map_or("", |&at| &blueprint.headers[at].value))
}

pub(crate) fn set_words(blueprint: &mut Blueprint, cell: Point, words: &str) {
    let Some((glyph, turn)) = turn(blueprint, cell) else { return };
    let key = if glyph == UNNUMBERED { "sign".to_owned() } else { format!("sign {glyph}") };
    for _ in headers_of(blueprint, glyph).len()..=turn {
        blueprint.add_header(Entry::new(&key, ""));
    }
    let at = headers_of(blueprint, glyph)[turn];
    blueprint.headers[at].value = words.trim().to_owned();
}

/// Puts one more sign in a cell that has none.
pub(crate) fn add(blueprint: &mut Blueprint, cell: Point, words: &str) {
    let before = blueprint.clone();
    blueprint.set(cell, next_glyph(&before));
    follow_unnumbered(&before, blueprint);
    set_words(blueprint, cell, words);
}

/// Mends the headers of `after`, whose cells are an edit of those of `before`. Signs that have
/// left their cells give their words to those that have come, in order, as in a move.
pub(crate) fn follow(before: &Blueprint, after: &mut Blueprint) {
    let changed = before.rows_apart_from(after).chain(after.rows_apart_from(before));
    if !changed.flatten().any(|&glyph| is_sign(glyph)) {
        return;
    }
    for digit in '1'..='9' {
        if before.find(digit).next().is_some() && after.find(digit).next().is_none() {
            after.headers.retain(|entry| glyph_of(&entry.key) != Some(digit));
        }
    }
    follow_unnumbered(before, after);
}

fn follow_unnumbered(before: &Blueprint, after: &mut Blueprint) {
    let [old, new] = [before, after].map(|it| it.find(UNNUMBERED).collect::<Vec<_>>());
    let headers = headers_of(before, UNNUMBERED);
    if old == new || headers.is_empty() {
        return;
    }
    let said = |turn: usize| headers.get(turn).map_or("", |&at| &before.headers[at].value);
    let mut gone = (0..old.len()).filter(|&turn| after.get(old[turn]) != Some(UNNUMBERED));
    let count = new.len().min(super::MAX_HEADERS);
    let mut turn_of = |cell| old.iter().position(|it| it == cell).or_else(|| gone.next());
    let mut words: Vec<_> = new[..count].iter().map(|it| turn_of(it).map_or("", said)).collect();
    while words.pop_if(|words| words.is_empty()).is_some() {}
    for &at in headers_of(after, UNNUMBERED).iter().skip(words.len()).rev() {
        after.headers.remove(at);
    }
    new.iter().zip(words).for_each(|(&cell, words)| set_words(after, cell, words));
}
