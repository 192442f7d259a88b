//! What the solver is asked for. It can gain a field, which the public [`Options`] cannot.

use super::Options;
use crate::sim::{Buttons, Replay, World};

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
}

impl From<&Options> for Request {
    fn from(options: &Options) -> Self {
        let Options { hold, without, gem, from, via, memory } = options.clone();
        Self { hold, without, gem, from, via, memory, all: false, fast: false }
    }
}

impl Request {
    /// Whether a solution must take every coin of this world.
    pub fn wants_coins(&self, world: &World) -> bool {
        self.all || !world.level().has_lamp()
    }

    /// Whether a world that is won has all else that was asked for.
    pub fn is_met(&self, world: &World, vias_passed: usize) -> bool {
        vias_passed == self.via.len()
            && (world.has_gem() || !self.gem)
            && (world.coins_left() == 0 || !self.all)
    }
}
