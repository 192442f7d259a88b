//! Finds what makes a level that opens impossible to win, as far as its grid alone can tell.

use super::Level;
use super::flood::{UNREACHED, flood};
use crate::files::Problem;
use crate::sim::{Cell, Goal, Rules};

impl Level {
    /// A hero who starts in rock, and coins that are sealed in. It searches the whole grid.
    pub fn pitfalls(&self) -> Vec<Problem> {
        self.stuck_hero().into_iter().chain(self.sealed_coins()).collect()
    }

    /// A modern level with such a hero does not open at all.
    fn stuck_hero(&self) -> Option<Problem> {
        let Rules::Classic(edition) = self.rules else { return None };
        let cause = "the hero starts in rock and cannot move: the cell above `@` must be open";
        (edition.obstacle(&self.grid, self.hero.body) == Some(Cell::Wall))
            .then(|| self.problem_at(self.hero_order, cause))
    }

    /// One warning for all of them, at the first.
    fn sealed_coins(&self) -> Option<Problem> {
        let is_classic = self.rules != Rules::Modern;
        let is_open = |cell| cell != Cell::Wall && !(is_classic && cell == Cell::Lava);
        let reached = flood(&self.grid, self.hero_order, is_open).steps;
        let coins = self.actors.iter().filter(|actor| actor.goal() == Some(Goal::Coin));
        let mut sealed = coins.filter(|coin| reached[coin.order() as usize] == UNREACHED);
        let first = sealed.next()?;
        let which = match sealed.count() {
            0 => "this coin is".to_owned(),
            more => format!("this coin and {more} more are"),
        };
        Some(self.problem_at(first.order(), format!("{which} sealed in, out of the hero's reach")))
    }

    fn problem_at(&self, cell: u32, cause: impl Into<String>) -> Problem {
        let (cell, width) = (cell as i32, self.grid.width());
        let (line, column) = self.place(cell % width, cell / width);
        Problem::at(line, column, cause)
    }
}
