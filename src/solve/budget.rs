//! What the solver may spend: work until the end of a slice, and memory by its own estimate.
//!
//! Work is counted and not timed. Its unit is about what one node of the chart costs to visit.

use std::cell::Cell;
use std::future::poll_fn;
use std::task::Poll;

use super::{Reason, SearchStats};
use crate::sim::World;

/// The work of one tick in a world with no actors.
const TICK_WORK: usize = 8;

/// Shared by a [`Solver`](super::Solver), which hands work out, and its search, which spends it.
pub(super) struct Budget {
    pub work_left: Cell<usize>,
    pub is_stopped: Cell<bool>,
    pub stats: Cell<SearchStats>,
    bytes_left: Cell<usize>,
}

impl Budget {
    pub fn new(bytes: usize, coins: usize) -> Self {
        Self {
            work_left: Cell::new(0),
            is_stopped: Cell::new(false),
            stats: Cell::new(SearchStats { tried: 0, coins_left: coins }),
            bytes_left: Cell::new(bytes),
        }
    }

    /// Counts `work`, and waits for the next slice if that uses this one up.
    pub async fn spend(&self, work: usize) -> Result<(), Reason> {
        self.work_left.update(|left| left.saturating_sub(work));
        poll_fn(|_| match (self.is_stopped.get(), self.work_left.get()) {
            (true, _) => Poll::Ready(Err(Reason::Stopped)),
            (false, 0) => Poll::Pending,
            (false, _) => Poll::Ready(Ok(())),
        })
        .await
    }

    /// Counts the work of so many ticks of `world`.
    pub async fn spend_ticks(&self, ticks: usize, world: &World) -> Result<(), Reason> {
        self.spend(ticks * (TICK_WORK + world.actors().len())).await
    }

    /// Whether work may go on that holds `bytes` for now.
    pub fn check(&self, bytes: usize) -> Result<(), Reason> {
        if bytes > self.bytes_left.get() { Err(Reason::OutOfMemory) } else { Ok(()) }
    }

    /// Sets `bytes` aside until the solver ends.
    pub fn keep(&self, bytes: usize) -> Result<(), Reason> {
        self.check(bytes)?;
        self.bytes_left.update(|left| left - bytes);
        Ok(())
    }
}
