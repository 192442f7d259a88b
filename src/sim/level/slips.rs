//! Warns of slips that leave a level open to play, but not as its author meant it. Nothing here
//! changes the level, since replays and records are tied to the way that it has always been read.

use super::layout::glyphs_of;
use super::settings::{Settings, is_header_key, one_line};
use super::{Document, Header, RuleSet, TextGrid};
use crate::files::Problem;
use crate::sim::text::{Place, numbered_lines, quote, split_header};

pub(super) const NOT_UTF_8: &str =
    "the file is not UTF-8, so some characters here could not be read: save it as UTF-8";
/// The most lines in or below a grid that are warned of.
const MOST_LINES: usize = 20;
/// The most characters that a warning lists.
const MOST_CHARACTERS: usize = 10;

pub(super) fn find(document: &Document, rule_set: RuleSet) -> Vec<Problem> {
    let (headers, grid) = (&document.headers, &document.grid);
    let titles = headers.iter().filter(|header| header.key.is_none());
    let colons = titles.filter_map(|title| missing_colon(&title.value, title.place.line));
    let garbled = headers.iter().find(|it| it.value.contains(char::REPLACEMENT_CHARACTER));
    colons
        .chain(garbled.map(|header| Problem::on_line(header.place.line, NOT_UTF_8)))
        .chain(headers.last().and_then(|last| row_taken_for_title(last, document, rule_set)))
        .chain(floor_of_air(grid, rule_set))
        .collect()
}

/// Headers that stand below the first row of the grid, or that lack their colon there.
pub(super) fn headers_in_grid(text: &str, grid: &TextGrid) -> Vec<Problem> {
    let Some(first) = grid.rows.first() else { return Vec::new() };
    let warn = |(line, number): (&str, usize)| match split_header(line) {
        Some((key, _)) if is_header_key(&key) => {
            let cause = format!("the header `{key}` has no effect here: move it above the grid");
            Some(Problem::on_line(number, cause))
        }
        _ => missing_colon(line.trim(), number),
    };
    let lines = numbered_lines(text).skip(first.places.place(0).line - 1);
    lines.filter_map(warn).take(MOST_LINES).collect()
}

/// `rules modern` is a header without its colon, and `Light of the moon` is a title.
fn missing_colon(line: &str, number: usize) -> Option<Problem> {
    let (word, rest) = line.split_at(line.find(|it: char| !it.is_alphabetic())?);
    let (key, value) = (word.to_lowercase(), rest.trim_start_matches([' ', '\t', '=', ';', '-']));
    if !is_header_key(&key) || value.is_empty() {
        return None;
    }
    let is_meant = match key.as_str() {
        _ if rest.trim_start().starts_with(['=', ';']) => true,
        "rules" | "moves" | "theme" | "light" | "music" => {
            let header = Header::new(Some(key.clone()), value, Place::start_of(number));
            let mut warnings = Vec::new();
            Settings::read(&[header], &mut warnings).is_ok() && warnings.is_empty()
        }
        _ => word == key,
    };
    let cause =
        format!("a header needs a colon; did you mean {}?", quote(&format!("{key}: {value}")));
    is_meant.then(|| Problem::on_line(number, cause))
}

/// A top row such as `go`, a gem and a coin, spells a word.
fn row_taken_for_title(last: &Header, document: &Document, rule_set: RuleSet) -> Option<Problem> {
    let (line, is_glyph) = (last.place.line, glyphs_of(rule_set));
    let could_be_row = last.key.is_none()
        && last.value.chars().all(|it| is_glyph.get(it as usize) == Some(&true))
        && last.place.column - 1 + last.value.len() <= document.grid.width()
        && numbered_lines(document.text()).nth(line).is_some_and(|(below, _)| !below.is_empty());
    let cause = format!(
        "{} is read as a title, not as the top row: put `name:` before it, or draw its air with dots",
        quote(&last.value)
    );
    could_be_row.then(|| Problem::on_line(line, cause))
}

/// `x` is the wall of the book's 2nd edition, but here it only marks where a platform turns.
fn floor_of_air(grid: &TextGrid, rule_set: RuleSet) -> Option<Problem> {
    let count = |glyph| grid.rows.iter().map(|row| row.text.matches(glyph).count()).sum::<usize>();
    let has_platform = || "HIFL".chars().any(|glyph| grid.contains(glyph));
    if rule_set.is_classic() || !grid.contains('x') || has_platform() && count('x') <= count('#') {
        return None;
    }
    let place = grid
        .rows
        .iter()
        .find_map(|row| Some(row.places.place(row.text.chars().position(|it| it == 'x')?)))?;
    Some(place.problem(format!(
        "under {} rules `x` is air, and only turns a moving platform: draw rock with `#`",
        rule_set.name()
    )))
}

/// The headers whose words may be shown and go beyond ASCII, each with its line.
pub(super) fn foreign_words(headers: &[Header]) -> Vec<(usize, String)> {
    let is_shown = |header: &&Header| header.key.as_deref().is_none_or(is_header_key);
    let foreign = headers.iter().filter(is_shown).filter(|header| !header.value.is_ascii());
    foreign.map(|header| (header.place.line, one_line(&header.value))).collect()
}

pub(super) fn undrawn(
    line: usize,
    words: &str,
    is_drawn: impl Fn(char) -> bool,
) -> Option<Problem> {
    let mut missing = Vec::new();
    for character in words.chars().filter(|&it| !is_drawn(it)) {
        // That one has its own warning.
        if !missing.contains(&character) && character != char::REPLACEMENT_CHARACTER {
            missing.push(character);
        }
    }
    let listed: String = missing.iter().take(MOST_CHARACTERS).collect();
    let more = if missing.len() > MOST_CHARACTERS { " and more" } else { "" };
    let cause = format!("the game's font lacks `{listed}`{more}, and shows a box for each");
    (!missing.is_empty()).then(|| Problem::on_line(line, cause))
}
