//! Finds buttons that win a level, by trying them on the real [`World::step`].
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
//! let replay = solve(&level, &Options::default(), |progress| progress.tried < 100_000);
//! assert!(replay.is_ok());
//! # Ok::<(), emberdeep::files::Problem>(())
//! ```

mod budget;
mod chart;
mod choices;
mod flight;
mod frontier;
mod goals;
mod plan;
pub(crate) mod review;
mod search;
mod terrain;
mod tour;

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::sim::{Buttons, Goal, HeroState, Level, Replay, Status, World};
use budget::Budget;
use choices::Grain;
use plan::Plan;
use search::{Ending, Search};

/// How many states the first search may try without getting any further.
const FIRST_PATIENCE: u64 = 60_000;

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
pub struct Progress {
    /// How many choices of buttons have been simulated.
    pub tried: u64,
    /// The fewest coins that any attempt has left.
    pub coins_left: usize,
}

/// Why the solver gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The caller said to stop.
    Stopped,
    /// Every state that it tells apart has been tried.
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
}

/// A thing that a solution needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Missed {
    /// A coin, or the boss that holds one.
    Coin,
    /// The hidden gem.
    Gem,
    /// One of [`Options::via`].
    Via,
}

/// Searches for a replay that wins `level` without a death. `go_on` is asked often whether to
/// continue; the solver has no clock of its own, so the same call always finds the same replay.
pub fn solve(
    level: &Arc<Level>,
    options: &Options,
    mut go_on: impl FnMut(Progress) -> bool,
) -> Result<Replay, Unsolved> {
    let (start, mut replay) = opening(level, options);
    let mut budget = Budget::new(&mut go_on, options.memory, start.coins_left());
    let mut reached = Reached::default();
    match find(&start, options, &mut budget, &mut reached) {
        Ok(rest) => {
            rest.buttons().for_each(|buttons| replay.push(buttons));
            Ok(replay)
        }
        Err(reason) => Err(Unsolved { reason, missed: reached.missed(&start, options) }),
    }
}

/// Plays [`Options::from`], and waits out a death that it ends in.
fn opening(level: &Arc<Level>, options: &Options) -> (World, Replay) {
    let (mut world, mut replay) = (World::new(Arc::clone(level)), Replay::default());
    for buttons in options.from.buttons() {
        world.step(buttons);
        replay.push(buttons);
    }
    while world.status() == Status::Playing && world.hero().state == HeroState::Dead {
        for _ in 0..options.hold.max(1) {
            world.step(Buttons::empty());
            replay.push(Buttons::empty());
        }
    }
    (world, replay)
}

/// Runs searches, each more patient than the last, until one wins or none is worth running.
fn find(
    start: &World,
    options: &Options,
    budget: &mut Budget,
    reached: &mut Reached,
) -> Result<Replay, Reason> {
    if start.status() != Status::Playing {
        let wanting = !options.via.is_empty() || (options.gem && !start.has_gem());
        let is_solved = start.status() == Status::Won && !wanting;
        return is_solved.then(Replay::default).ok_or(Reason::NothingLeft);
    }
    let mut plan = Plan::new(start, options, budget)?;
    let (mut patience, mut grain) = (FIRST_PATIENCE, Grain::Coarse);
    loop {
        let search = Search::new(start, &plan.legs, options, grain);
        let (leg, exhausted) = match search.run(patience, budget, reached)? {
            Ending::Won(replay) => return Ok(replay),
            Ending::Stuck { leg, exhausted } => (leg, exhausted),
        };
        if exhausted && grain == Grain::Coarse {
            grain = Grain::Fine;
            continue;
        }
        // No order helps with a thing that a whole search has not touched.
        let is_hopeless = !reached.missed(start, options).is_empty();
        let is_sealed = plan.has_only_sealed(leg);
        let has_other_order = plan.reorder(leg);
        if is_sealed || (exhausted && (is_hopeless || !has_other_order)) {
            return Err(Reason::NothingLeft);
        }
        // An order that failed may only have been tried too coarsely, and the other way about.
        grain = if grain == Grain::Coarse || exhausted { Grain::Fine } else { Grain::Coarse };
        patience += patience / 2;
    }
}

/// What any attempt has ever reached.
#[derive(Default)]
struct Reached {
    /// By their order.
    actors: BTreeSet<u32>,
    vias: usize,
}

impl Reached {
    /// Notes the goals that a choice of buttons has removed.
    fn note(&mut self, before: &World, after: &World) {
        if (before.coins_left(), before.has_gem()) != (after.coins_left(), after.has_gem()) {
            let goals = before.actors().iter().filter(|actor| actor.goal().is_some());
            let orders = goals.map(|actor| actor.order());
            self.actors.extend(orders.filter(|&order| goals::find(after, order).is_none()));
        }
        let beaten = goals::guardian(before).filter(|_| goals::guardian(after).is_none());
        self.actors.extend(beaten.map(|actor| actor.order()));
    }

    fn missed(&self, start: &World, options: &Options) -> Vec<(Missed, (i32, i32))> {
        let untouched = start.actors().iter().filter(|actor| !self.actors.contains(&actor.order()));
        let things = untouched.filter_map(|actor| match actor.goal()? {
            Goal::Coin | Goal::Guardian(_) => Some((Missed::Coin, goals::cell_of(actor))),
            Goal::Gem if options.gem && !start.has_gem() => {
                Some((Missed::Gem, goals::cell_of(actor)))
            }
            Goal::Gem | Goal::Tool => None,
        });
        things.chain(options.via[self.vias..].iter().map(|&cell| (Missed::Via, cell))).collect()
    }
}
