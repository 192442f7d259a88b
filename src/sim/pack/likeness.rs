//! Judges whether some rows are a level. Scripts also hold prose, markup, key names and pixel art,
//! and a level that is broken must be told from those too, so that it can be reported.

use crate::sim::level::{TextGrid, words};

/// The glyphs of both editions.
const GLYPHS: &str = " .x#!+@o=|vM";
/// The least share of a level's characters that are glyphs or repeat the one before, in percent.
/// Prose and code have about 30.
const DRAWN_PERCENT: usize = 60;
/// The least share of glyphs in a level that has no hero to show what it is, in percent.
const PURE_PERCENT: usize = 90;
/// The fewest characters in such a level: more than a board of noughts and crosses has.
const FEWEST_CELLS: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Likeness {
    /// Drawn in glyphs, but with little else of a level. It counts as one among levels.
    Sketch,
    Level,
}

/// Whether one line, on its own, is mostly glyphs.
pub(super) fn is_drawn_row(row: &str) -> bool {
    let glyphs = row.chars().filter(|&character| GLYPHS.contains(character)).count();
    glyphs > 0 && 100 * glyphs >= DRAWN_PERCENT * row.chars().count()
}

pub(in crate::sim) fn is_drawn(grid: &TextGrid) -> bool {
    likeness(grid).is_some()
}

pub(super) fn likeness(grid: &TextGrid) -> Option<Likeness> {
    let rows = || grid.rows.iter().map(|row| row.text.trim());
    if grid.width() < 2 {
        return None;
    }
    let (mut all, mut glyphs, mut repeats, mut heroes, mut has_stretch) = (0, 0, 0, 0, false);
    for row in rows() {
        let mut before = None;
        for character in row.chars() {
            let is_glyph = GLYPHS.contains(character);
            let is_repeat = before.replace(character) == Some(character);
            all += 1;
            glyphs += usize::from(is_glyph);
            repeats += usize::from(is_repeat && !is_glyph);
            heroes += usize::from(character == '@');
            has_stretch |= is_repeat && " .x#".contains(character);
        }
    }
    let has_coin = grid.contains('o');
    if grid.rows.len() == 1 {
        return (glyphs == all && heroes == 1 && has_coin).then_some(Likeness::Level);
    }
    let is_drawn = 100 * (glyphs + repeats) >= DRAWN_PERCENT * all && (has_stretch || heroes == 1);
    let worded_rows = || rows().filter(|row| words(row).any(|word| word.len() > 3)).count();
    if glyphs < all && (!is_drawn || 2 * worded_rows() >= grid.rows.len()) {
        let is_even = grid.rows.iter().all(|row| row.width == grid.rows[0].width);
        return (heroes == 1 && has_coin && is_even).then_some(Likeness::Sketch);
    }
    let has_wall = grid.contains('x') || grid.contains('#');
    let is_pure = 100 * glyphs >= PURE_PERCENT * all && grid.cells() >= FEWEST_CELLS;
    // Of one that is far too tall, the rows that would show what it is may not have been kept.
    let is_too_tall = grid.is_cut && glyphs == all;
    if heroes > 0 && (heroes == 1 || has_coin || has_wall)
        || has_wall && has_coin && is_pure
        || is_too_tall
    {
        Some(Likeness::Level)
    } else {
        (all > 0).then_some(Likeness::Sketch)
    }
}
