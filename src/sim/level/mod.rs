//! A level as its author drew it. It never changes; a [`World`](super::World) plays it.

mod drawing;
mod flood;
mod headers;
mod layout;
mod pitfalls;
mod sections;
mod source;
mod title;

use std::iter::once;

use super::actors::Sign;
use super::hash::StableHash;
use super::{Actor, Caption, Cell, Edition, Goal, Grid, Hero, Moves, classic, modern};
use crate::files::{Problem, printable};
use drawing::Trail;
pub(super) use drawing::{Drawing, Row};
use headers::Headers;
use layout::Layout;
pub(super) use layout::Site;
pub(super) use sections::Sections;
use sections::{MAX_CHECKPOINTS, checkpoint_cells};
use source::Source;
pub(super) use title::words;

/// The most characters of a name or a sign that are kept.
const MAX_WORDS_LENGTH: usize = 500;

/// The rules that a level is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Those of Dark Blue, in one edition of *Eloquent JavaScript*.
    Classic(Edition),
    /// Emberdeep's own, with the dash, the blade and checkpoints.
    Modern,
}

impl Rules {
    /// The value of the `rules` header that asks for them.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic(_) => "classic",
            Self::Modern => "modern",
        }
    }
}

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
}

/// What a character of the grid stands for.
pub(super) enum Glyph {
    Cell(Cell),
    Hero,
    Actor(Actor),
    /// An actor that makes its cell solid while it says so. It must start solid.
    Block(Actor),
}

/// A playable level: it has one hero and at least one coin.
#[derive(Clone, Debug)]
pub struct Level {
    name: String,
    rules: Rules,
    theme: Theme,
    is_dark: bool,
    grid: Grid,
    hero: Hero,
    hero_order: u32,
    actors: Vec<Actor>,
    /// The number of each block cell in reading order, sorted.
    block_cells: Vec<u32>,
    sections: Sections,
    signs: Vec<String>,
    moves: Moves,
    coins: usize,
    warnings: Vec<Problem>,
    hash: u64,
    /// Where each row stands in the file.
    trails: Vec<Trail>,
}

impl Level {
    /// Reads a level's text. It is called `default_name` unless a header or a title names it.
    pub fn parse(default_name: &str, text: &str) -> Result<Self, Problem> {
        Self::from_source(default_name, Source::split(text)?)
    }

    /// A classic level from a bare grid.
    pub(super) fn from_drawing(name: &str, drawing: Drawing) -> Result<Self, Problem> {
        Self::from_source(name, Source::new(Headers::none(), drawing)?)
    }

    fn from_source(default_name: &str, mut source: Source) -> Result<Self, Problem> {
        let mut warnings = std::mem::take(&mut source.headers.warnings);
        let rules = if source.headers.is_modern {
            Rules::Modern
        } else {
            let rows: Vec<_> = source.rows.iter().map(|row| row.text.as_str()).collect();
            Rules::Classic(Edition::of(&rows))
        };
        let legend = |character, site: &Site| match rules {
            Rules::Classic(edition) => edition.glyph(character, site),
            Rules::Modern => modern::glyph(character, site),
        };
        let Layout { grid, hero_cell, hero_order, mut actors } =
            Layout::read(&source, legend, &mut warnings)?;
        let holds_coin =
            |actor: &&Actor| matches!(actor.goal(), Some(Goal::Coin | Goal::Guardian(_)));
        let coins = actors.iter().filter(holds_coin).count();
        if coins == 0 {
            return Err(Problem::new("the level has no coin: put an `o` in the grid"));
        }
        let (hero, moves) = match rules {
            Rules::Classic(edition) => {
                (classic::spawn_hero(edition, &grid, hero_cell), Moves::empty())
            }
            Rules::Modern => (modern::hero::spawn(hero_cell), source.headers.moves),
        };
        if rules == Rules::Modern {
            check_starts(&source, &grid, hero_order, &actors)?;
        }
        let sections = Sections::new(&grid, hero_order, &actors);
        sections.recount(&mut actors);
        let signs = read_signs(&source, &mut actors, &mut warnings);
        let block_cells =
            actors.iter().filter(|actor| actor.is_solid()).map(Actor::order).collect();

        let mut hash = StableHash::new();
        hash.word(match rules {
            Rules::Classic(edition) => edition as u64,
            Rules::Modern => 2 + u64::from(moves.bits()),
        });
        grid.digest(&mut hash);
        hash.rect(hero.body);
        actors.iter().for_each(|actor| actor.digest(&mut hash));

        Ok(Self {
            name: one_line(source.headers.name.unwrap_or(default_name)),
            rules,
            theme: source.headers.theme,
            is_dark: source.headers.is_dark,
            grid,
            hero,
            hero_order,
            actors,
            block_cells,
            sections,
            signs,
            moves,
            coins,
            warnings,
            hash: hash.finish(),
            trails: source.rows.into_iter().map(|row| row.trail).collect(),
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

    /// Its look and music.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// Whether it is lit only by what glows in it.
    pub fn is_dark(&self) -> bool {
        self.is_dark
    }

    /// Its walls and still lava.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The line and the column of its file, counted from 1, at which a cell is written.
    pub fn place(&self, col: i32, row: i32) -> (usize, usize) {
        let trail = &self.trails[row.clamp(0, self.grid.height() - 1) as usize];
        let place = trail.place(col.max(0) as usize);
        (place.line, place.column)
    }

    /// Whether anything in it is such a goal.
    pub fn has_goal(&self, goal: Goal) -> bool {
        self.actors.iter().any(|actor| actor.goal() == Some(goal))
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

    /// The moves that the hero starts with.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// The words of a sign, by its number in reading order. Names in braces, such as `{jump}`,
    /// are left for the view to replace with the player's buttons.
    pub fn sign(&self, number: usize) -> Option<&str> {
        self.signs.get(number).map(String::as_str)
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

/// Holds the places where a modern hero can start, its own and the checkpoints, to their limits.
fn check_starts(source: &Source, grid: &Grid, hero: u32, actors: &[Actor]) -> Result<(), Problem> {
    if let Some(cell) = checkpoint_cells(actors).nth(MAX_CHECKPOINTS) {
        let cause = format!("more checkpoints than the limit of {MAX_CHECKPOINTS}");
        return Err(source.problem_at(cell, cause));
    }
    for cell in once(hero).chain(checkpoint_cells(actors)) {
        let (col, row) = (cell as i32 % grid.width(), cell as i32 / grid.width());
        if matches!(grid.cell(col, row - 1), None | Some(Cell::Wall | Cell::Block)) {
            let glyph = if cell == hero { '@' } else { 'C' };
            let cause = format!("the hero is two cells tall: the one above `{glyph}` must be open");
            return Err(source.problem_at(cell, cause));
        }
    }
    Ok(())
}

/// Pairs the `sign` headers with the signs of the grid, and warns at the first that is left over.
fn read_signs(source: &Source, actors: &mut [Actor], warnings: &mut Vec<Problem>) -> Vec<String> {
    let (signs, texts) = (Sign::number_all(actors), source.headers.signs.len());
    let counts = format!("the grid has {signs} `?` for {texts} `sign:`");
    if let Some(&(_, line)) = source.headers.signs.get(signs) {
        warnings.push(Problem::on_line(line, format!("these words are never shown: {counts}")));
    }
    if let Some(blank) = actors.iter().find(|actor| actor.caption() == Some(Caption::Sign(texts))) {
        warnings.push(source.problem_at(blank.order(), format!("this sign is blank: {counts}")));
    }
    source.headers.signs.iter().map(|(words, _)| one_line(words)).collect()
}

/// `text` with single spaces and no control characters.
fn one_line(text: &str) -> String {
    let text: String = text.trim().chars().take(MAX_WORDS_LENGTH).collect();
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}
