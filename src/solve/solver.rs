//! A search that is run a slice at a time, so that it can share one thread with a game.
//!
//! The solver's long functions are `async` only so that the compiler keeps their place between two
//! slices. They wait for nothing but [`Budget::spend`], and there is no runtime.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use super::budget::Budget;
use super::{Doubt, Options, Proof, Reach, Request, SearchStats, Spot, Unsolved, Verdict, Way};
use super::{proof, reach, rounds, verdict};
use crate::sim::{Level, Replay, World};

type Outcome = Result<Replay, Unsolved>;

/// The search for a win of one level, or for another answer about it. It does no work until it is
/// advanced, and dropping it gives the search up.
pub(crate) struct Solver<T = Outcome> {
    budget: Arc<Budget>,
    search: Pin<Box<dyn Future<Output = T> + Send>>,
    outcome: Option<T>,
}

impl Solver {
    pub fn new(level: &Arc<Level>, request: Request) -> Self {
        Self::start(level, request.memory, |level, budget| async move {
            rounds::solve(&level, &request, &budget).await
        })
    }

    /// Finds the buttons from `start` on, in place of those from the end of `request.from`.
    pub(super) fn going_on(start: &World, request: Request) -> Self {
        let world = start.clone();
        Self::start(start.level(), request.memory, |_, budget| async move {
            rounds::go_on(&world, &request, &budget).await
        })
    }
}

impl Solver<Verdict> {
    /// The `known` ways won earlier drafts of the level, or may win this one.
    pub fn for_verdict(level: &Arc<Level>, known: Vec<Arc<Way>>) -> Self {
        Self::start(level, verdict::MEMORY, |level, budget| async move {
            verdict::judge(&level, &known, &budget).await
        })
    }

    pub fn doubt(&self) -> Doubt {
        self.budget.ledger().doubt.clone()
    }
}

impl Solver<Option<Proof>> {
    /// Looks only for the proof that a level cannot be won, which takes no search.
    pub fn for_proof(level: &Arc<Level>) -> Self {
        let request = Request::from(&Options::default());
        Self::start(level, request.memory, |level, budget| async move {
            Some(proof::find(&World::new(level), &request, &budget).await.ok()??.0)
        })
    }
}

impl Solver<Reach> {
    pub fn for_reach(level: &Arc<Level>, cell: Spot) -> Self {
        Self::start(level, 0, |level, budget| async move { reach::of(&level, cell, &budget).await })
    }
}

impl<T: Clone> Solver<T> {
    fn start<F: Future<Output = T> + Send + 'static>(
        level: &Arc<Level>,
        memory: usize,
        search: impl FnOnce(Arc<Level>, Arc<Budget>) -> F,
    ) -> Self {
        let budget = Arc::new(Budget::new(memory, level.coins()));
        let search = Box::pin(search(Arc::clone(level), Arc::clone(&budget)));
        Self { budget, search, outcome: None }
    }

    /// Does about so much `work`, and always some. Gives the outcome once there is one, which does
    /// not depend on how the work was sliced. `docs/solver.md` tells how long a slice takes.
    pub fn advance(&mut self, work: usize) -> Option<&T> {
        if self.outcome.is_none() {
            self.budget.ledger().work_left = work.max(1);
            let context = &mut Context::from_waker(Waker::noop());
            if let Poll::Ready(outcome) = self.search.as_mut().poll(context) {
                self.outcome = Some(outcome);
            }
        }
        self.outcome.as_ref()
    }

    pub fn stats(&self) -> SearchStats {
        self.budget.ledger().stats
    }

    /// Ends the search once its memory is freed. The outcome tells what it had not reached.
    pub fn stop(&mut self) {
        self.budget.ledger().is_stopped = true;
    }

    /// Runs to the end, and asks `go_on` at every place where a slice can end.
    pub fn run(&mut self, mut go_on: impl FnMut(SearchStats) -> bool) -> T {
        loop {
            if let Some(outcome) = self.advance(1) {
                return outcome.clone();
            }
            let is_stopped = self.budget.ledger().is_stopped;
            if !is_stopped && !go_on(self.stats()) {
                self.stop();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::{Missed, Reason};

    /// No proof settles it: the second coin is only too high.
    const TOO_HIGH: &str = "..o\n...\n...\n...\n...\n...\n...\n...\n@o.\n###\n";

    /// The outcome, the tries, and how many slices they took.
    fn sliced(level: &Arc<Level>, options: &Options, work: usize) -> (Outcome, u64, usize) {
        let mut solver = Solver::new(level, options.into());
        let slices = 1 + (0..).take_while(|_| solver.advance(work).is_none()).count();
        (solver.advance(work).unwrap().clone(), solver.stats().tried, slices)
    }

    fn level(text: &str) -> Arc<Level> {
        Arc::new(Level::parse("test", text).unwrap())
    }

    #[test]
    fn slices_of_any_size_end_as_one_go_does() {
        let rooms = include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/rooms");
        let rooms = rooms.files().map(|file| level(file.contents_utf8().unwrap()));
        for level in rooms.chain([level(TOO_HIGH)]) {
            let options = Options { from: Replay::parse("3", &level).unwrap(), ..<_>::default() };
            let (outcome, tried, slices) = sliced(&level, &options, usize::MAX);
            assert_eq!(slices, 1);
            for work in [0, 777] {
                let found = sliced(&level, &options, work);
                assert_eq!((&found.0, found.1), (&outcome, tried), "{}", level.name());
                assert!(found.2 > 1);
            }
        }
    }

    #[test]
    fn the_chart_of_a_longer_level_takes_more_slices() {
        let slices_before_a_try = |width: usize| {
            let (air, floor) = (".".repeat(width), "#".repeat(width));
            let level = level(&format!("{air}..\n@{air}o\n{floor}##"));
            let mut solver = Solver::new(&level, (&Options::default()).into());
            (0..)
                .take_while(|_| solver.advance(1000).is_none() && solver.stats().tried == 0)
                .count()
        };
        assert!(slices_before_a_try(1000) > 8 * slices_before_a_try(100));
    }

    #[test]
    fn a_stop_in_any_phase_ends_the_search() {
        let level = level(TOO_HIGH);
        let (_, all_tried, slices) = sliced(&level, &Options::default(), 100);
        for stop_after in (0..slices - 1).step_by(1 + slices / 100) {
            let mut solver = Solver::new(&level, (&Options::default()).into());
            (0..stop_after).for_each(|_| assert_eq!(solver.advance(100), None));
            solver.stop();
            let tried = solver.stats().tried;
            let unsolved = solver.run(|_| unreachable!()).unwrap_err();
            // A search that has run out of states may have only its memory left to free.
            assert!(unsolved.reason == Reason::Stopped || tried == all_tried);
            assert_eq!(solver.stats().tried, tried);
            assert!(unsolved.missed.contains(&(Missed::Coin, (2, 0))));
        }
    }
}
