//! Finds what makes a level that opens impossible to win, as far as its grid alone can tell.

use super::Level;
use super::flood::{UNREACHED, flood};
use crate::files::Problem;
use crate::sim::{Cell, Goal};

/// A modern level with such a hero does not open at all.
pub(super) fn stuck_hero(level: &Level) -> Option<Problem> {
    let edition = level.rule_set().edition()?;
    let cause = "the hero starts in rock and cannot move: the cell above `@` must be open";
    (edition.obstacle(&level.grid, level.hero.body) == Some(Cell::Wall))
        .then(|| problem_at(level, level.hero_order, cause))
}

/// One warning for all of them, at the first.
pub(super) fn sealed_coins(level: &Level) -> Option<Problem> {
    let is_classic = level.rule_set().is_classic();
    let is_open = |cell| cell != Cell::Wall && !(is_classic && cell == Cell::Lava);
    let reached = flood(&level.grid, level.hero_order, is_open).steps;
    let coins = level.actors.iter().filter(|actor| actor.goal() == Some(Goal::Coin));
    let mut sealed = coins.filter(|coin| reached[coin.order() as usize] == UNREACHED);
    let first = sealed.next()?;
    let which = match sealed.count() {
        0 => "this coin is".to_owned(),
        more => format!("this coin and {more} more are"),
    };
    Some(problem_at(level, first.order(), format!("{which} sealed in, out of the hero's reach")))
}

fn problem_at(level: &Level, cell: u32, cause: impl Into<String>) -> Problem {
    let (cell, width) = (cell as i32, level.grid.width());
    let (line, column) = level.place(cell % width, cell / width);
    Problem::at(line, column, cause)
}
