//! What each character stands for in a modern or an ember level. Actors declare their own glyphs.

use super::Pointing;
use crate::sim::Cell;
use crate::sim::actors::RuleSets;
use crate::sim::level::{Glyph, Site};

pub(in crate::sim) fn glyph(rules: RuleSets, character: char, site: &Site) -> Option<Glyph> {
    Some(match character {
        ' ' | '.' => Glyph::Cell(Cell::Empty),
        '#' => Glyph::Cell(Cell::Wall),
        '+' | '!' => Glyph::Cell(Cell::Lava),
        '-' => Glyph::Cell(Cell::Ledge),
        '^' => Glyph::Cell(Cell::Spikes(Pointing::at(site))),
        '@' => Glyph::Hero,
        _ => return rules.glyph(character, site),
    })
}
