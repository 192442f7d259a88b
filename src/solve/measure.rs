//! What the benchmark and the tests need of the solver's private parts. It may change at any time.

use std::sync::Arc;

use super::review::Review;
use super::{SearchStats, Solver, Verdict, Way};
use crate::sim::{Level, Replay};

/// The work that a search has done, in units of about one node of the chart.
pub fn work(stats: SearchStats) -> u64 {
    stats.work
}

/// Reviews a level, and tells how many checkpoints were not shown to lead on, and the work of that.
pub fn review(level: &Arc<Level>, replay: &Replay) -> (usize, u64) {
    let review = Review::new(level, replay);
    let findings = review.search();
    (findings.dead_ends.len() + findings.unsearched.len(), findings.work)
}

/// Gives verdicts as an editor gets them.
#[derive(Default)]
pub struct Judge(Vec<Arc<Way>>);

impl Judge {
    /// One whose last way is `replay`, which wins `level`.
    pub fn after(level: &Arc<Level>, replay: Replay) -> Self {
        let known = vec![Arc::new(Way { replay, ..Way::default() })];
        match Solver::for_verdict(level, known).run(|_| true) {
            Verdict::Winnable(way) => Self(vec![way]),
            _ => Self::default(),
        }
    }

    /// Whether `level` can be won, unless `go_on` or the search gives up first. `go_on` is called
    /// wherever a slice can end, even after it has said no.
    pub fn is_winnable(
        &self,
        level: &Arc<Level>,
        mut go_on: impl FnMut(SearchStats) -> bool,
    ) -> Option<bool> {
        let mut solver = Solver::for_verdict(level, self.0.clone());
        while solver.advance(1).is_none() {
            if !go_on(solver.stats()) {
                solver.stop();
            }
        }
        match solver.advance(1)? {
            Verdict::Winnable(_) => Some(true),
            Verdict::Impossible(_) => Some(false),
            Verdict::Looking(_) | Verdict::NotFound(_) => None,
        }
    }
}
