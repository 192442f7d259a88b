//! What each character stands for in a modern level.

use super::Pointing;
use crate::sim::Cell;
use crate::sim::actors::*;
use crate::sim::level::{Glyph, Site};

pub(in crate::sim) fn glyph(character: char, site: &Site) -> Option<Glyph> {
    Some(match character {
        ' ' | '.' => Glyph::Cell(Cell::Empty),
        '#' => Glyph::Cell(Cell::Wall),
        '+' | '!' => Glyph::Cell(Cell::Lava),
        '-' => Glyph::Cell(Cell::Ledge),
        '^' => Glyph::Cell(Cell::Spikes(Pointing::at(site))),
        '@' => Glyph::Hero,
        'o' => Glyph::Actor(Coin::spawn(site.cell())),
        '=' => Glyph::Actor(Fireball::sliding(site.cell())),
        '|' => Glyph::Actor(Fireball::bouncing(site.cell())),
        'v' => Glyph::Actor(Fireball::dripping(site.cell())),
        _ => return None,
    })
}
