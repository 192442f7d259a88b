//! A level that can be played. It is compiled from a [`Document`] and never changes; a
//! [`World`](super::World) plays it.

pub(crate) mod blueprint;
mod compile;
mod document;
mod flood;
mod layout;
mod pitfalls;
mod rule_set;
pub(crate) mod scenery;
mod sections;
mod settings;
mod signs;
mod slips;
pub(crate) mod talk;

use super::{Actor, Cell, Goal, Grid, Hero, Moves};
use crate::files::Problem;
use document::RowPlaces;
pub(crate) use document::{Document, TextFile, level_file};
pub(super) use document::{Header, Origin, Row, TextGrid, split_plain, words};
pub(super) use layout::Site;
pub use rule_set::RuleSet;
use scenery::Scenery;
pub(super) use sections::Sections;
use settings::Settings;
pub(super) use settings::{is_header_key, one_line};
use talk::Talks;

/// Which world a level looks and sounds like. The rules take no notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Moss Hollow.
    Moss,
    /// The Crystal Galleries.
    Crystal,
    /// The Forge.
    Forge,
    /// The village.
    Village,
    /// The Long Stair.
    Stair,
    /// The Cinders.
    Cinders,
}

/// What a character of the grid stands for.
pub(super) enum Glyph {
    Cell(Cell),
    Hero,
    Actor(Actor),
    /// An actor that makes its cell solid while it says so. It must start solid.
    Block(Actor),
}

/// A playable level: it has one hero and a coin or a lamp.
#[derive(Clone, Debug)]
pub struct Level {
    settings: Settings,
    /// What it is called if its text gives no name.
    default_name: String,
    grid: Grid,
    hero: Hero,
    hero_order: u32,
    actors: Vec<Actor>,
    /// The number of each block cell in reading order, sorted.
    block_cells: Vec<u32>,
    sections: Sections,
    coins: usize,
    has_lamp: bool,
    warnings: Vec<Problem>,
    hash: u64,
    /// Where each row stands in the file.
    places: Vec<RowPlaces>,
    /// Each header that goes beyond ASCII, with its line.
    foreign_words: Vec<(usize, String)>,
}

impl Level {
    /// Reads a level's text. It is called `default_name` unless a header or a title names it.
    pub fn parse(default_name: &str, text: &str) -> Result<Self, Problem> {
        Document::read(text).compile(default_name)
    }

    /// The name, free of control characters.
    pub fn name(&self) -> &str {
        self.settings.name.as_ref().unwrap_or(&self.default_name)
    }

    /// What its `author` header says, if it has one.
    pub(crate) fn author(&self) -> Option<&str> {
        self.settings.author.as_deref()
    }

    /// The rules that it is played under.
    pub fn rule_set(&self) -> RuleSet {
        self.settings.rule_set
    }

    /// Its look and music.
    pub fn theme(&self) -> Theme {
        self.settings.theme
    }

    /// Whether it is lit only by what glows in it.
    pub fn is_dark(&self) -> bool {
        self.settings.is_dark
    }

    /// The name of the piece of music that it asks for, or `theme`.
    pub(crate) fn music(&self) -> &str {
        self.settings.music
    }

    /// What its headers say of its look.
    pub(crate) fn scenery(&self) -> &Scenery {
        &self.settings.scenery
    }

    /// Who stands in it, and what is said there.
    pub(crate) fn talks(&self) -> &Talks {
        &self.settings.talks
    }

    /// Its walls and still lava.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The line and the column of its file, counted from 1, at which a cell is written.
    pub fn place(&self, col: i32, row: i32) -> (usize, usize) {
        let places = &self.places[row.clamp(0, self.grid.height() - 1) as usize];
        let place = places.place(col.max(0) as usize);
        (place.line, place.column)
    }

    /// Whether anything in it is such a goal.
    pub fn has_goal(&self, goal: Goal) -> bool {
        self.actors.iter().any(|actor| actor.goal() == Some(goal))
    }

    /// The number of coins or embers.
    pub fn coins(&self) -> usize {
        self.coins
    }

    /// Whether it is won at a lamp, and not by its last coin.
    pub(crate) fn has_lamp(&self) -> bool {
        self.has_lamp
    }

    /// What was odd in its text, but did not stop it from opening.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// A warning for each header with characters that a font lacks, as `is_drawn` tells.
    pub(crate) fn undrawn_words(&self, is_drawn: impl Fn(char) -> bool) -> Vec<Problem> {
        let warn = |(line, words): &(usize, String)| slips::undrawn(*line, words, &is_drawn);
        self.foreign_words.iter().filter_map(warn).collect()
    }

    /// A hero who starts in rock or over death, and what is sealed in. It searches the whole grid.
    pub fn pitfalls(&self) -> Vec<Problem> {
        let stuck = pitfalls::stuck_hero(self).into_iter();
        stuck.chain(pitfalls::deadly_starts(self)).chain(pitfalls::sealed(self)).collect()
    }

    /// A fingerprint of all that affects play. The name and the way the file was saved do not.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Whether the two are one level: the same in play, name, look, signs and every other header.
    /// Only the name of the file and the way that it was saved may differ.
    pub(crate) fn is_same_level(&self, other: &Self) -> bool {
        self.hash == other.hash && self.settings == other.settings && self.actors == other.actors
    }

    /// The moves that the hero starts with.
    pub fn moves(&self) -> Moves {
        self.settings.moves
    }

    /// The words of a sign, by its number in reading order. Names in braces, such as `{jump}`,
    /// are left for the view to replace with the player's buttons.
    pub fn sign(&self, number: usize) -> Option<&str> {
        self.settings.signs.get(number)?.as_deref()
    }

    pub(super) fn sections(&self) -> &Sections {
        &self.sections
    }

    pub(super) fn block_cells(&self) -> &[u32] {
        &self.block_cells
    }

    /// The place of a cell among [`Self::block_cells`], if it is one.
    pub(super) fn block_number(&self, col: i32, row: i32) -> Option<usize> {
        self.block_cells.binary_search(&((row * self.grid.width() + col) as u32)).ok()
    }

    pub(super) fn hero(&self) -> Hero {
        self.hero
    }

    /// The hero's place among the [`Actor::order`]s.
    pub(super) fn hero_order(&self) -> u32 {
        self.hero_order
    }

    pub(crate) fn actors(&self) -> &[Actor] {
        &self.actors
    }
}
