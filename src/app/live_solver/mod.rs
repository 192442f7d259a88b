//! The solver beside an editor. It is handed the level after each change, works through the host's
//! jobs so that it never costs a frame, and is asked on each frame for what it knows so far.

#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use crate::host::Jobs;
use crate::sim::{Level, Replay};
use crate::solve::{Doubt, Reach, Solver, Verdict, Way};

/// The work of one step of a job, which is well under a millisecond's.
const STEP_WORK: usize = 10_000;
/// The work after which a search gives up: about a quarter of a minute's.
const MOST_WORK: u64 = 400_000_000;

pub(crate) struct LiveSolver {
    jobs: Arc<dyn Jobs>,
    level: Option<Arc<Level>>,
    verdict: Verdict,
    judging: Letterbox<Verdict>,
    last_way: Option<Arc<Way>>,
    suggested: Option<Arc<Way>>,
    /// The cell that was last asked about, and the answer once it has come.
    reach: Option<((i32, i32), Option<Reach>)>,
    jumping: Letterbox<Reach>,
}

impl LiveSolver {
    pub fn new(jobs: Arc<dyn Jobs>) -> Self {
        Self {
            jobs,
            level: None,
            verdict: Verdict::Looking(Doubt::default()),
            judging: Letterbox::new(),
            last_way: None,
            suggested: None,
            reach: None,
            jumping: Letterbox::new(),
        }
    }

    /// Takes the level as it now is, or `None` while it does not compile. A change that does not
    /// affect play keeps the verdict.
    pub fn set_level(&mut self, level: Option<Arc<Level>>) {
        let hash = |level: &Option<Arc<Level>>| level.as_deref().map(Level::hash);
        if hash(&level) != hash(&self.level) {
            // A way that has just been found is the best start for the next search.
            self.verdict();
            (self.level, self.reach, self.jumping) = (level, None, Letterbox::new());
            self.judge();
        }
    }

    /// Offers buttons that may win, such as the maker's own. They are tried on each level from now on.
    pub fn suggest(&mut self, replay: &Replay) {
        self.suggested = Some(Arc::new(Way { replay: replay.clone(), ..Way::default() }));
        if matches!(self.verdict(), Verdict::Looking(_) | Verdict::NotFound(_)) {
            self.judge();
        }
    }

    /// What is known of the level so far.
    pub fn verdict(&mut self) -> &Verdict {
        if let Some(verdict) = self.judging.take() {
            if let Verdict::Winnable(way) = &verdict {
                self.last_way = Some(Arc::clone(way));
            }
            self.verdict = verdict;
        }
        &self.verdict
    }

    /// The way that won the last level that was winnable.
    pub fn last_way(&self) -> Option<&Arc<Way>> {
        self.last_way.as_ref()
    }

    /// Where a jump from `cell` leads, once that has been worked out.
    pub fn reach(&mut self, cell: (i32, i32)) -> Option<&Reach> {
        if self.reach.as_ref().is_none_or(|(asked, _)| *asked != cell) {
            let mut solver = Solver::for_reach(self.level.as_ref()?, cell);
            let step = move |is_wanted: bool| match solver.advance(STEP_WORK) {
                _ if !is_wanted => ControlFlow::Break(Reach::default()),
                Some(reach) => ControlFlow::Break(reach.clone()),
                None => ControlFlow::Continue(None),
            };
            self.jumping = Letterbox::filled_by(&*self.jobs, Reach::default(), step);
            self.reach = Some((cell, None));
        }
        let (_, reach) = self.reach.as_mut()?;
        *reach = reach.take().or_else(|| self.jumping.take());
        reach.as_ref()
    }

    fn judge(&mut self) {
        (self.verdict, self.judging) = (Verdict::Looking(Doubt::default()), Letterbox::new());
        let Some(level) = &self.level else { return };
        let known = self.last_way.iter().chain(&self.suggested).cloned().collect();
        let (mut solver, mut told) = (Solver::for_verdict(level, known), Doubt::default());
        let step = move |is_wanted: bool| {
            // Dropping a long search would free all its states in one step.
            if !is_wanted || solver.stats().work > MOST_WORK {
                solver.stop();
            }
            if let Some(verdict) = solver.advance(STEP_WORK) {
                return ControlFlow::Break(verdict.clone());
            }
            let news = Some(solver.doubt()).filter(|doubt| *doubt != told);
            ControlFlow::Continue(
                news.inspect(|doubt| told.clone_from(doubt)).map(Verdict::Looking),
            )
        };
        self.judging = Letterbox::filled_by(&*self.jobs, Verdict::NotFound(Doubt::default()), step);
    }
}

/// Holds a job's latest news. Once it is dropped, each step is told that the news is not wanted.
struct Letterbox<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Letterbox<T> {
    fn new() -> Self {
        Self(Arc::default())
    }

    /// Starts a job that runs `step` until it breaks. If no job can start, the news is `failure`.
    fn filled_by(
        jobs: &dyn Jobs,
        failure: T,
        mut step: impl FnMut(bool) -> ControlFlow<T, Option<T>> + Send + 'static,
    ) -> Self {
        let letterbox = Self::new();
        let address = Arc::downgrade(&letterbox.0);
        let job = move || {
            let letterbox = address.upgrade().map(Self);
            let (news, flow) = match step(letterbox.is_some()) {
                ControlFlow::Continue(news) => (news, ControlFlow::Continue(())),
                ControlFlow::Break(news) => (Some(news), ControlFlow::Break(())),
            };
            if let Some((letterbox, news)) = letterbox.zip(news) {
                letterbox.put(news);
            }
            flow
        };
        if jobs.start("solver", Box::new(job)).is_err() {
            letterbox.put(failure);
        }
        letterbox
    }

    fn put(&self, news: T) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(news);
    }

    fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}
