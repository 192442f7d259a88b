//! What the solver is asked for. It can gain a field, which the public [`Options`] cannot.

use std::ops::Range;
use std::sync::Arc;

use super::{Options, Spot, Way};
use crate::sim::{Buttons, Replay, Status, World};

/// The fields that [`Options`] has too are described there.
pub(crate) struct Request {
    pub hold: u32,
    pub without: Buttons,
    pub gem: bool,
    pub from: Replay,
    pub via: Vec<(i32, i32)>,
    pub memory: usize,
    /// Whether every ember must be taken on the way to the lamp.
    pub all: bool,
    /// Whether the fast moves of ember rules may be made.
    pub fast: bool,
    /// A way that won an earlier draft of the level.
    pub last_way: Option<Arc<Way>>,
    /// What will do in place of a win.
    pub stretch: Option<Stretch>,
}

/// A part of a level, which ends at a cell.
pub(crate) struct Stretch {
    /// The sorted orders of the goals to take on the way.
    pub things: Vec<u32>,
    /// The orders of the mirrors to turn.
    pub turns: Vec<u32>,
    pub end: Spot,
    /// The columns and rows to chart.
    pub area: (Range<i32>, Range<i32>),
}

impl From<&Options> for Request {
    fn from(options: &Options) -> Self {
        let Options { hold, without, gem, from, via, memory } = options.clone();
        let (all, fast, last_way, stretch) = (false, false, None, None);
        Self { hold, without, gem, from, via, memory, all, fast, last_way, stretch }
    }
}

impl Request {
    /// Whether a solution must take every coin of this world.
    pub fn wants_coins(&self, world: &World) -> bool {
        self.all || !world.level().has_lamp()
    }

    /// Whether a world is won, and has all else that was asked for.
    pub fn is_met(&self, world: &World, vias_passed: usize) -> bool {
        world.status() == Status::Won
            && vias_passed == self.via.len()
            && (world.has_gem() || !self.gem)
            && (world.coins_left() == 0 || !self.all)
    }
}
