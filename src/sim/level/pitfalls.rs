//! Finds what makes a level that opens impossible to win, as far as its grid alone can tell.

use super::Level;
use super::flood::{UNREACHED, flood};
use super::sections::checkpoint_cells;
use crate::files::Problem;
use crate::sim::actors::Route;
use crate::sim::kinds::swap::Set;
use crate::sim::{Actor, Cell, Goal, Rect};

/// A modern level with such a hero does not open at all.
pub(super) fn stuck_hero(level: &Level) -> Option<Problem> {
    let edition = level.rule_set().edition()?;
    let cause = "the hero starts in rock and cannot move: the cell above `@` must be open";
    (edition.obstacle(&level.grid, level.hero.body) == Some(Cell::Wall))
        .then(|| problem_at(level, level.hero_order, cause))
}

/// The start and the checkpoints from which a hero who presses nothing falls to its death.
pub(super) fn deadly_starts(level: &Level) -> Vec<Problem> {
    let (grid, width) = (&level.grid, level.grid.width());
    let catches =
        |actor: &&Actor| matches!(actor.profile().route, Route::MovingFloor | Route::Spring);
    let catchers: Vec<_> = level.actors.iter().filter(catches).map(|actor| actor.body).collect();
    let danger_below = |cell: u32| {
        let (col, top) = (cell as i32 % width, cell as i32 / width);
        let is_open = |row| match grid.medium(col, row).swap {
            Some(cell) => cell.set == Set::Second,
            None => grid.cell(col, row) == Some(Cell::Empty),
        };
        let row = (top..).find(|&row| !is_open(row))?;
        let bears = |row| {
            let medium = grid.medium(col, row);
            medium.is_wet || medium.flow.is_some_and(|flow| flow.way[1] < 0 && !flow.gusts)
        };
        let fall = Rect { x: col.into(), y: top.into(), w: 1.0, h: (row - top).into() };
        match grid.cell(col, row) {
            _ if (top..row).any(bears) => None,
            _ if catchers.iter().any(|body| body.overlaps(fall)) => None,
            Some(Cell::Lava) => Some("into lava"),
            Some(Cell::Spikes(_)) => Some("onto spikes"),
            None => Some("out of the level"),
            Some(_) => None,
        }
    };
    let starts = std::iter::once(level.hero_order).chain(checkpoint_cells(&level.actors));
    let warn = |cell| {
        let which = if cell == level.hero_order { "the start" } else { "this checkpoint" };
        let cause =
            format!("{which} has no safe ground: from here the hero falls {}", danger_below(cell)?);
        Some(problem_at(level, cell, cause))
    };
    starts.filter(|_| level.rule_set().has_checkpoints()).filter_map(warn).collect()
}

/// One warning for all such coins, at the first, and one for lamps.
pub(super) fn sealed(level: &Level) -> Vec<Problem> {
    let is_classic = level.rule_set().is_classic();
    let is_open = |cell| cell != Cell::Wall && !(is_classic && cell == Cell::Lava);
    let reached = flood(&level.grid, level.hero_order, is_open).steps;
    let warn = |(goal, noun)| {
        let things = level.actors.iter().filter(|actor| actor.goal() == Some(goal));
        let mut sealed = things.filter(|thing| reached[thing.order() as usize] == UNREACHED);
        let first = sealed.next()?;
        let which = match sealed.count() {
            0 => format!("this {noun} is"),
            more => format!("this {noun} and {more} more are"),
        };
        Some(problem_at(
            level,
            first.order(),
            format!("{which} sealed in, out of the hero's reach"),
        ))
    };
    [(Goal::Coin, level.rule_set().coin_name()), (Goal::Lamp, "lamp")]
        .into_iter()
        .filter_map(warn)
        .collect()
}

fn problem_at(level: &Level, cell: u32, cause: impl Into<String>) -> Problem {
    let (cell, width) = (cell as i32, level.grid.width());
    let (line, column) = level.place(cell % width, cell / width);
    Problem::at(line, column, cause)
}
