//! What the solver may spend: work until the end of a slice, and memory by its own estimate.
//!
//! Work is counted and not timed. Its unit is about what one node of the chart costs to visit.

use std::future::poll_fn;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::Poll;

use super::{Doubt, Reason, SearchStats};
use crate::sim::World;

/// The work of one tick in a world with no actors.
const TICK_WORK: usize = 8;

/// Shared by a [`Solver`](super::Solver), which hands work out, and its search, which spends it.
/// They take turns, so the lock is only there to let both move to another thread.
pub(super) struct Budget(Mutex<Ledger>);

pub(super) struct Ledger {
    pub work_left: usize,
    pub is_stopped: bool,
    pub stats: SearchStats,
    pub doubt: Doubt,
    memory: usize,
    kept_bytes: usize,
}

impl Budget {
    pub fn new(memory: usize, coins_left: usize) -> Self {
        Self(Mutex::new(Ledger {
            work_left: 0,
            is_stopped: false,
            stats: SearchStats { tried: 0, coins_left, work: 0 },
            doubt: Doubt::default(),
            memory,
            kept_bytes: 0,
        }))
    }

    pub fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Counts `work`, and waits for the next slice if that uses this one up.
    pub async fn spend(&self, work: usize) -> Result<(), Reason> {
        self.count(work, true).await
    }

    /// The same for freeing memory, which goes on in slices after a stop too.
    pub async fn spend_on_freeing(&self, work: usize) {
        _ = self.count(work, false).await;
    }

    async fn count(&self, mut work: usize, heeds_stop: bool) -> Result<(), Reason> {
        poll_fn(|_| {
            let (mut ledger, work) = (self.ledger(), std::mem::take(&mut work));
            ledger.work_left = ledger.work_left.saturating_sub(work);
            ledger.stats.work += work as u64;
            match (ledger.is_stopped && heeds_stop, ledger.work_left) {
                (true, _) => Poll::Ready(Err(Reason::Stopped)),
                (false, 0) => Poll::Pending,
                (false, _) => Poll::Ready(Ok(())),
            }
        })
        .await
    }

    /// Counts the work of so many ticks of `world`.
    pub async fn spend_ticks(&self, ticks: usize, world: &World) -> Result<(), Reason> {
        self.spend(ticks * (TICK_WORK + world.actors().len())).await
    }

    /// Whether work may go on that holds `bytes` for now.
    pub fn check(&self, bytes: usize) -> Result<(), Reason> {
        let ledger = self.ledger();
        if bytes > ledger.memory - ledger.kept_bytes { Err(Reason::OutOfMemory) } else { Ok(()) }
    }

    /// Sets `bytes` aside until the solver ends or releases them.
    pub fn keep(&self, bytes: usize) -> Result<(), Reason> {
        self.check(bytes)?;
        self.ledger().kept_bytes += bytes;
        Ok(())
    }

    /// Takes back `bytes` that were set aside.
    pub fn release(&self, bytes: usize) {
        self.ledger().kept_bytes -= bytes;
    }
}
