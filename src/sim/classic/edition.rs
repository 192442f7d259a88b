//! Where the book's editions differ in their glyphs and in what blocks a move.

use crate::sim::actors::RuleSets;
use crate::sim::level::{Glyph, Site};
use crate::sim::{Cell, Grid, Rect};

/// Which edition of the book a classic level follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// Walls are `x`, lava is solid, and the bottom of the level is deadly.
    Second,
    /// Walls are `#`, things sink into lava, and there are monsters. Also the 4th edition.
    Third,
}

impl Edition {
    /// Tells the edition by which wall glyph is the more common.
    pub(in crate::sim) fn of(rows: &[&str]) -> Self {
        let count = |wall| rows.iter().map(|row| row.matches(wall).count()).sum::<usize>();
        if count('#') > count('x') { Self::Third } else { Self::Second }
    }

    /// What a character of the grid stands for, if anything.
    pub(in crate::sim) fn glyph(self, character: char, site: &Site) -> Option<Glyph> {
        Some(match (character, self) {
            (' ' | '.', _) => Glyph::Cell(Cell::Empty),
            ('x', Self::Second) | ('#', Self::Third) => Glyph::Cell(Cell::Wall),
            ('!', _) | ('+', Self::Third) => Glyph::Cell(Cell::Lava),
            ('@', _) => Glyph::Hero,
            (_, Self::Second) => return RuleSets::SECOND_EDITION.glyph(character, site),
            (_, Self::Third) => return RuleSets::THIRD_EDITION.glyph(character, site),
        })
    }

    /// What would stop a move to `body`, if anything.
    pub(in crate::sim) fn obstacle(self, grid: &Grid, body: Rect) -> Option<Cell> {
        if body.x < 0.0 || body.right() > f64::from(grid.width()) || body.y < 0.0 {
            return Some(Cell::Wall);
        }
        let is_below = body.bottom() > f64::from(grid.height());
        match self {
            Self::Second if is_below => Some(Cell::Lava),
            Self::Third if is_below => Some(Cell::Wall),
            Self::Second => grid.find(body, |cell| cell != Cell::Empty),
            Self::Third => grid.find(body, |cell| cell == Cell::Wall),
        }
    }
}
