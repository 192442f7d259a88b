//! Turns rows of glyphs into cells, actors and the hero's start. The rules supply the legend.

use std::collections::BTreeSet;

use super::{Glyph, Source};
use crate::files::Problem;
use crate::sim::{Actor, Cell, Grid, Vec2};

/// The most actors that a level may have.
const MAX_ACTORS: usize = 50_000;

/// What a grid holds.
pub(super) struct Layout {
    pub grid: Grid,
    pub hero_cell: Vec2,
    pub hero_order: u32,
    pub actors: Vec<Actor>,
}

impl Layout {
    pub fn read(
        source: &Source,
        legend: impl Fn(char) -> Option<Glyph>,
        warnings: &mut Vec<Problem>,
    ) -> Result<Self, Problem> {
        let mut cells = vec![Cell::Empty; source.width * source.rows.len()];
        let mut actors = Vec::new();
        let mut hero = None;
        let mut unknown = BTreeSet::new();

        for (row, text) in source.rows.iter().enumerate() {
            let line = source.first_line + row;
            for (col, character) in text.chars().enumerate() {
                let order = row * source.width + col;
                let place = Vec2 { x: col as f64, y: row as f64 };
                let here = |cause: String| Problem::at(line, col + 1, cause);
                match legend(character) {
                    Some(Glyph::Cell(cell)) => cells[order] = cell,
                    Some(Glyph::Hero) => {
                        if let Some((_, _, first)) = hero.replace((place, order as u32, line)) {
                            return Err(here(format!(
                                "a second hero `@`; the first is on line {first}"
                            )));
                        }
                    }
                    Some(Glyph::Actor(_)) if actors.len() == MAX_ACTORS => {
                        return Err(here(format!("more actors than the limit of {MAX_ACTORS}")));
                    }
                    Some(Glyph::Actor(spawn)) => actors.push(spawn(place).with_order(order as u32)),
                    None if unknown.insert(character) => {
                        let shown = character.escape_debug();
                        warnings
                            .push(here(format!("unknown character `{shown}` is read as empty")));
                    }
                    None => {}
                }
            }
        }
        warnings.extend(short_rows(source));

        let (hero_cell, hero_order, _) =
            hero.ok_or_else(|| Problem::new("the level has no hero: put one `@` in the grid"))?;
        Ok(Self { grid: Grid::new(source.width, cells), hero_cell, hero_order, actors })
    }
}

/// One warning for all of them, at the first.
fn short_rows(source: &Source) -> Option<Problem> {
    let width = source.width;
    let mut short = source.rows.iter().enumerate().filter(|(_, row)| row.chars().count() < width);
    let (first, _) = short.next()?;
    let which = match short.count() {
        0 => "this row is".to_owned(),
        more => format!("this row and {more} more are"),
    };
    let cause = format!("{which} short, and padded with empty cells to {width} columns");
    Some(Problem::on_line(source.first_line + first, cause))
}
