//! Which character of a level's grid stands for which actor, and under which rules.

use super::{Actor, Kind};
use crate::sim::Cell;
use crate::sim::level::{Glyph, Site};

bitflags::bitflags! {
    /// The rules that have a glyph. Released rules read an unknown one as air and must go on doing
    /// so, so a new glyph belongs to `EMBER` alone.
    #[derive(Clone, Copy, Debug)]
    pub(in crate::sim) struct RuleSets: u8 {
        const SECOND_EDITION = 1;
        const THIRD_EDITION = 1 << 1;
        const MODERN = 1 << 2;
        const EMBER = 1 << 3;
        const MODERN_ON = Self::MODERN.bits() | Self::EMBER.bits();
    }
}

type Spawn = fn(&Site) -> Actor;

/// A character, and what it stands for.
pub(super) struct Symbol {
    character: char,
    rules: RuleSets,
    meaning: Meaning,
}

enum Meaning {
    Actor(Spawn),
    Block(Spawn),
    Row(Spawn),
    Mark,
}

impl Symbol {
    pub const fn actor(character: char, rules: RuleSets, spawn: Spawn) -> Self {
        Self { character, rules, meaning: Meaning::Actor(spawn) }
    }

    /// An actor that starts solid, and makes its cell so while it is.
    pub const fn block(character: char, rules: RuleSets, spawn: Spawn) -> Self {
        Self { character, rules, meaning: Meaning::Block(spawn) }
    }

    /// One actor for a whole row of them.
    pub const fn row(character: char, rules: RuleSets, spawn: Spawn) -> Self {
        Self { character, rules, meaning: Meaning::Row(spawn) }
    }

    /// Air, which an actor looks for as it spawns.
    pub const fn mark(character: char, rules: RuleSets) -> Self {
        Self { character, rules, meaning: Meaning::Mark }
    }
}

fn symbols(rules: RuleSets) -> impl Iterator<Item = &'static Symbol> {
    Kind::GLYPHS.iter().copied().flatten().filter(move |symbol| symbol.rules.contains(rules))
}

impl RuleSets {
    /// What a character that is no plain cell stands for under these rules, if anything.
    pub fn glyph(self, character: char, site: &Site) -> Option<Glyph> {
        Some(match symbols(self).find(|symbol| symbol.character == character)?.meaning {
            Meaning::Row(_) if site.beside(-1, 0) == Some(character) => Glyph::Cell(Cell::Empty),
            Meaning::Actor(spawn) | Meaning::Row(spawn) => Glyph::Actor(spawn(site)),
            Meaning::Block(spawn) => Glyph::Block(spawn(site)),
            Meaning::Mark => Glyph::Cell(Cell::Empty),
        })
    }

    /// Whether a character stands for a block under these rules.
    pub fn is_block(self, character: char) -> bool {
        symbols(self).any(|it| it.character == character && matches!(it.meaning, Meaning::Block(_)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn characters(rules: RuleSets) -> Vec<char> {
        let mut all: Vec<_> = symbols(rules).map(|symbol| symbol.character).collect();
        all.sort_unstable();
        all
    }

    #[test]
    fn released_rules_gain_no_glyph() {
        let listed = |rules| String::from_iter(characters(rules));
        assert_eq!(listed(RuleSets::SECOND_EDITION), "=ov|");
        assert_eq!(listed(RuleSets::THIRD_EDITION), "=Mov|");
        assert_eq!(listed(RuleSets::MODERN), "%*=?BCDHISWabdfgkotvwx|~");
    }

    #[test]
    fn no_glyph_has_two_meanings() {
        let all = characters(RuleSets::EMBER);
        assert_eq!(all.windows(2).find(|pair| pair[0] == pair[1]), None);
        assert_eq!(all.iter().find(|&&character| " .#+!-^@".contains(character)), None);
    }

    #[test]
    fn blocks_are_known_by_their_glyphs() {
        let blocks: String = (' '..='~').filter(|&it| RuleSets::MODERN.is_block(it)).collect();
        assert_eq!(blocks, "%BD");
    }
}
