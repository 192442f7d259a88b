//! A level as its author drew it. It never changes; a [`World`](super::World) plays it.

mod layout;
mod source;

use super::hash::StableHash;
use super::{Actor, Cell, Edition, Grid, Hero, Kind, Vec2, classic};
use crate::files::{Problem, printable};
use layout::Layout;
use source::Source;

/// The rules that a level is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Those of Dark Blue, in one edition of *Eloquent JavaScript*.
    Classic(Edition),
}

impl Rules {
    /// The value of the `rules` header that asks for them.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic(_) => "classic",
        }
    }
}

/// What a character of the grid stands for.
pub(super) enum Glyph {
    Cell(Cell),
    Hero,
    /// Makes the actor from the top left of its cell.
    Actor(fn(Vec2) -> Actor),
}

/// A playable level: it has one hero and at least one coin.
#[derive(Clone, Debug)]
pub struct Level {
    name: String,
    rules: Rules,
    grid: Grid,
    hero: Hero,
    hero_order: u32,
    actors: Vec<Actor>,
    coins: usize,
    warnings: Vec<Problem>,
    hash: u64,
}

impl Level {
    /// Reads a level's text. It is called `default_name` unless a header names it.
    pub fn parse(default_name: &str, text: &str) -> Result<Self, Problem> {
        let mut warnings = Vec::new();
        let source = Source::split(text, &mut warnings)?;
        let edition = Edition::of(&source.rows);
        let Layout { grid, hero_cell, hero_order, actors } =
            Layout::read(&source, |character| edition.glyph(character), &mut warnings)?;
        let coins = actors.iter().filter(|actor| matches!(actor.kind, Kind::Coin(_))).count();
        if coins == 0 {
            return Err(Problem::new("the level has no coin: put an `o` in the grid"));
        }
        let hero = classic::spawn_hero(edition, &grid, hero_cell);

        let mut hash = StableHash::new();
        hash.word(edition as u64);
        grid.digest(&mut hash);
        hash.rect(hero.body);
        actors.iter().for_each(|actor| actor.digest(&mut hash));

        let name: Vec<_> = source.name.unwrap_or(default_name).split_whitespace().collect();
        Ok(Self {
            name: printable(&name.join(" ")),
            rules: Rules::Classic(edition),
            grid,
            hero,
            hero_order,
            actors,
            coins,
            warnings,
            hash: hash.finish(),
        })
    }

    /// The name, free of control characters.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Its walls and still lava.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The number of coins.
    pub fn coins(&self) -> usize {
        self.coins
    }

    /// What was odd in its text, but did not stop it from opening.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// A fingerprint of all that affects play. The name and the way the file was saved do not.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub(super) fn hero(&self) -> Hero {
        self.hero
    }

    /// The hero's place among the [`Actor::order`]s.
    pub(super) fn hero_order(&self) -> u32 {
        self.hero_order
    }

    pub(super) fn actors(&self) -> &[Actor] {
        &self.actors
    }
}
