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
        'w' => Glyph::Actor(Walker::spawn(site.cell())),
        'b' => Glyph::Actor(Flyer::spawn(site.cell())),
        't' => Glyph::Actor(Turret::spawn(site.cell())),
        'W' => Glyph::Actor(Warden::spawn(site.cell())),
        'o' => Glyph::Actor(Coin::spawn(site.cell())),
        'k' => Glyph::Actor(Treasure::Key.spawn(site.cell())),
        'g' => Glyph::Actor(Treasure::Gem.spawn(site.cell())),
        'd' => Glyph::Actor(Treasure::DashRelic.spawn(site.cell())),
        'a' => Glyph::Actor(Treasure::BladeRelic.spawn(site.cell())),
        '*' => Glyph::Actor(Refill::crystal(site.cell())),
        'f' => Glyph::Actor(Refill::feather(site.cell())),
        '%' => Glyph::Block(Crumble::spawn(site.cell())),
        'B' => Glyph::Block(Breakable::spawn(site.cell())),
        'D' => Glyph::Block(Door::spawn(site)),
        'S' => Glyph::Actor(Spring::spawn(site)),
        'H' => Glyph::Actor(Platform::sideways(site)),
        'I' => Glyph::Actor(Platform::lift(site)),
        Platform::STOP => Glyph::Cell(Cell::Empty),
        'C' => Glyph::Actor(Checkpoint::spawn(site)),
        '?' => Glyph::Actor(Sign::spawn(site.cell())),
        // A row of them is one flood.
        '~' if site.beside(-1, 0) == Some('~') => Glyph::Cell(Cell::Empty),
        '~' => Glyph::Actor(RisingLava::spawn(site)),
        '=' => Glyph::Actor(Fireball::sliding(site.cell())),
        '|' => Glyph::Actor(Fireball::bouncing(site.cell())),
        'v' => Glyph::Actor(Fireball::dripping(site.cell())),
        _ => return None,
    })
}
