//! Finds buttons that win a level, by trying them on the real
//! [`World::step`](crate::sim::World::step).
//!
//! A rough `chart` of where the hero can go orders the goals into a `plan`, and steers a `search`
//! along it. A search that gets stuck is run again with another order and a finer grain. A replay
//! that is found always wins, but a failure proves nothing. `docs/solver.md` has more.
//!
//! ```
//! use std::sync::Arc;
//! use emberdeep::sim::Level;
//! use emberdeep::solve::{Options, solve};
//!
//! let level = Arc::new(Level::parse("Stroll", ".....\n.@..o\n#####")?);
//! let replay = solve(&level, &Options::default(), |stats| stats.tried < 100_000);
//! assert!(replay.is_ok());
//! # Ok::<(), emberdeep::files::Problem>(())
//! ```

mod budget;
mod chart;
mod choices;
mod crowd;
mod flight;
mod frontier;
mod goals;
mod links;
#[doc(hidden)]
pub mod measure;
mod plan;
mod proof;
mod reach;
mod reached;
mod request;
pub(crate) mod review;
mod rounds;
mod search;
mod solver;
mod terrain;
mod tour;
mod trail;
mod tree;
mod verdict;

use std::sync::Arc;

pub use crate::released::solve::*;
use crate::sim::{Buttons, Level, Replay};
pub(crate) use proof::{Barrier, Proof};
pub(crate) use reach::Reach;
pub(crate) use request::Request;
pub(crate) use solver::Solver;
pub(crate) use verdict::{Doubt, Verdict, Way};

/// A cell, as its column and row.
type Spot = (i32, i32);

/// What a solution must be like.
#[derive(Clone, Debug)]
pub struct Options {
    /// Each choice of buttons is kept for at least this many ticks.
    pub hold: u32,
    /// Buttons that are never pressed.
    pub without: Buttons,
    /// Whether the hidden gem must be taken.
    pub gem: bool,
    /// How the solution begins.
    pub from: Replay,
    /// Cells that the hero must touch in this order, as column and row.
    pub via: Vec<(i32, i32)>,
    /// About the most memory to use, in bytes.
    pub memory: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            hold: 1,
            without: Buttons::empty(),
            gem: false,
            from: Replay::default(),
            via: Vec::new(),
            memory: 512 << 20,
        }
    }
}

/// How far the work has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SearchStats {
    /// How many choices of buttons have been simulated.
    pub tried: u64,
    /// The fewest coins that any attempt has left.
    pub coins_left: usize,
    /// All the work so far, in units of about one node of the chart.
    pub(crate) work: u64,
}

/// Why the solver gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The caller said to stop.
    Stopped,
    /// Every state that it tells apart has been tried, or walls prove that none wins.
    NothingLeft,
    /// It would need more than [`Options::memory`].
    OutOfMemory,
}

/// A level that was not won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unsolved {
    /// Why the solver gave up.
    pub reason: Reason,
    /// What no attempt ever reached, with its column and row.
    pub missed: Vec<(Missed, (i32, i32))>,
    /// Why no attempt can, where that is certain.
    pub(crate) proof: Option<Proof>,
}

/// A thing that a solution needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Missed {
    /// A coin or an ember, or the boss that holds one.
    Coin,
    /// The hidden gem.
    Gem,
    /// One of [`Options::via`].
    Via,
    /// The lamp.
    Lamp,
}

/// Searches for a replay that wins `level` without a death. `go_on` is asked often whether to
/// continue; the solver has no clock of its own, so the same call always finds the same replay.
pub fn solve(
    level: &Arc<Level>,
    options: &Options,
    go_on: impl FnMut(SearchStats) -> bool,
) -> Result<Replay, Unsolved> {
    Solver::new(level, options.into()).run(go_on)
}
