//! Turns rows of glyphs into cells, actors and the hero's start. The rules supply the legend.

mod media;

use std::collections::BTreeSet;
use std::iter::repeat;

use super::{Glyph, Row, RuleSet, TextGrid, slips};
use crate::files::Problem;
use crate::sim::actors::RuleSets;
use crate::sim::{Actor, Cell, Edition, Grid, Vec2};

/// The most actors that a level may have.
const MAX_ACTORS: usize = 50_000;
/// The most unknown characters that are warned of one by one. ASCII has fewer.
const MOST_UNKNOWN: usize = 100;

/// A glyph's place, and its neighbours, from which some things take their shape or direction.
pub(in crate::sim) struct Site<'a> {
    rows: &'a [Vec<char>],
    /// Whether each ASCII character is a glyph under the level's rules.
    is_glyph: &'a [bool; 128],
    col: usize,
    row: usize,
}

impl Site<'_> {
    /// The top left of its cell.
    pub fn cell(&self) -> Vec2 {
        Vec2 { x: self.col as f64, y: self.row as f64 }
    }

    /// The number of columns in its level.
    pub fn level_width(&self) -> f64 {
        self.rows[self.row].len() as f64
    }

    /// Whether a character stands for something solid as a modern level starts.
    pub fn is_solid(character: char) -> bool {
        matches!(character, '#' | '[') || RuleSets::EMBER.is_block(character)
    }

    /// How many open cells stand right above it, up to more than a jump clears.
    pub fn headroom(&self) -> u8 {
        let above = (1..=4).map_while(|up| self.beside(0, -up));
        above.take_while(|&glyph| !Self::is_solid(glyph)).count() as u8
    }

    /// The character so many cells to the right and down, if the grid has one there. One that
    /// is no glyph comes as a space, so a glyph of later rules changes nothing under earlier ones.
    pub fn beside(&self, dx: isize, dy: isize) -> Option<char> {
        let row = self.rows.get(self.row.checked_add_signed(dy)?)?;
        let character = *row.get(self.col.checked_add_signed(dx)?)?;
        Some(if self.is_glyph.get(character as usize) == Some(&true) { character } else { ' ' })
    }
}

/// What a grid holds.
pub(super) struct Layout {
    pub grid: Grid,
    /// The hero's cell, and the number of that cell in reading order.
    pub hero: Option<(Vec2, u32)>,
    pub actors: Vec<Actor>,
}

impl Layout {
    pub fn read(
        text: &TextGrid,
        rule_set: RuleSet,
        warnings: &mut Vec<Problem>,
    ) -> Result<Self, Problem> {
        let (width, is_glyph) = (text.width(), &glyphs_of(rule_set));
        let mut cells = vec![Cell::Empty; width * text.rows.len()];
        let mut actors = Vec::new();
        let mut areas = Vec::new();
        let mut hero = None;
        let mut unknown = BTreeSet::new();

        let padded = |row: &Row| row.text.chars().chain(repeat(' ')).take(width).collect();
        let rows: Vec<Vec<char>> = text.rows.iter().map(padded).collect();
        for (row, characters) in rows.iter().enumerate() {
            let places = &text.rows[row].places;
            for (col, &character) in characters.iter().enumerate() {
                let order = row * width + col;
                let site = Site { rows: &rows, is_glyph, col, row };
                let here = |cause: String| places.place(col).problem(cause);
                match rule_set.glyph(character, &site) {
                    Some(Glyph::Cell(cell)) => cells[order] = cell,
                    Some(Glyph::Hero) => {
                        let line = places.place(col).line;
                        if let Some((_, _, first)) = hero.replace((site.cell(), order as u32, line))
                        {
                            return Err(here(format!(
                                "a second hero `@`; the first is on line {first}"
                            )));
                        }
                    }
                    Some(Glyph::Actor(_) | Glyph::Block(_)) if actors.len() == MAX_ACTORS => {
                        return Err(here(format!("more actors than the limit of {MAX_ACTORS}")));
                    }
                    Some(Glyph::Actor(actor)) if areas.contains(&actor.kind) => {}
                    Some(Glyph::Actor(actor)) if media::is_drawn_in_areas(character) => {
                        areas.push(actor.kind);
                        actors.push(actor.with_order(order as u32));
                    }
                    Some(Glyph::Actor(actor)) => actors.push(actor.with_order(order as u32)),
                    Some(Glyph::Block(actor)) => {
                        cells[order] = Cell::Block;
                        actors.push(actor.with_order(order as u32));
                    }
                    None if unknown.len() <= MOST_UNKNOWN && unknown.insert(character) => {
                        warnings.push(here(unknown_character(character, unknown.len(), rule_set)));
                    }
                    None => {}
                }
            }
        }
        warnings.extend(short_rows(text, width));

        let hero = hero.map(|(cell, order, _)| (cell, order));
        let media = match areas.is_empty() {
            true => Vec::new(),
            false => media::read(&rows.concat(), width, &mut cells),
        };
        Ok(Self { grid: Grid::new(width, cells, media), hero, actors })
    }
}

/// Asks the legend about each ASCII character, alone in a grid of one cell.
pub(super) fn glyphs_of(rule_set: RuleSet) -> [bool; 128] {
    let mut rows = [vec![' ']];
    std::array::from_fn(|code| {
        let character = char::from(code as u8);
        rows[0][0] = character;
        let site = Site { rows: &rows, is_glyph: &[true; 128], col: 0, row: 0 };
        rule_set.glyph(character, &site).is_some()
    })
}

/// What is said of the `count`th character that is no glyph.
fn unknown_character(character: char, count: usize, rule_set: RuleSet) -> String {
    let shown = match character {
        _ if count > MOST_UNKNOWN => {
            return "still more unknown characters are read as empty".to_owned();
        }
        '\t' => {
            return "a tab is read as one empty cell, however wide it looks: use spaces or dots"
                .to_owned();
        }
        char::REPLACEMENT_CHARACTER => return slips::NOT_UTF_8.to_owned(),
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    let has_it = |other: &RuleSet| {
        other.name() != rule_set.name() && glyphs_of(*other).get(character as usize) == Some(&true)
    };
    let choices = [RuleSet::Modern, RuleSet::Ember, RuleSet::Classic(Edition::Third)];
    let hint =
        choices.into_iter().find(has_it).map(|it| format!("; `rules: {}` has it", it.name()));
    format!("unknown character `{shown}` is read as empty{}", hint.unwrap_or_default())
}

/// One warning for all of them, at the first.
fn short_rows(text: &TextGrid, width: usize) -> Option<Problem> {
    let mut short = text.rows.iter().filter(|row| row.width < width);
    let first = short.next()?;
    let which = match short.count() {
        0 => "this row is".to_owned(),
        more => format!("this row and {more} more are"),
    };
    let cause = format!("{which} short, and padded with empty cells to {width} columns");
    Some(Problem::on_line(first.places.place(0).line, cause))
}
