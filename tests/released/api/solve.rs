//! What `emberdeep::solve` offered in the release.

use std::fmt::Debug;
use std::sync::Arc;

use emberdeep::solve::*;

fn call_solve(level: &Arc<emberdeep::sim::Level>, options: &Options, go_on: impl FnMut(Progress) -> bool) -> Result<emberdeep::sim::Replay, Unsolved> { solve(level, options, go_on) }

mod options_type {
    use super::*;
    fn traits(it: Options) -> impl Send + Sync + Clone + Debug + Default { it }
    fn literal(hold: u32, without: emberdeep::sim::Buttons, gem: bool, from: emberdeep::sim::Replay, via: Vec<(i32, i32)>, memory: usize) -> Options { Options { hold, without, gem, from, via, memory } }
}

mod progress_type {
    use super::*;
    fn traits(it: Progress) -> impl Send + Sync + Clone + Copy + Debug { it }
    fn field_tried(it: Progress) -> u64 { it.tried }
    fn field_coins_left(it: Progress) -> usize { it.coins_left }
}

mod reason_type {
    use super::*;
    fn traits(it: Reason) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: Reason) {
        match it {
            Reason::Stopped => (),
            Reason::NothingLeft => (),
            Reason::OutOfMemory => (),
            _ => (),
        }
    }
}

mod unsolved_type {
    use super::*;
    fn traits(it: Unsolved) -> impl Send + Sync + Clone + Debug + PartialEq + Eq { it }
    fn field_reason(it: Unsolved) -> Reason { it.reason }
    fn field_missed(it: Unsolved) -> Vec<(Missed, (i32, i32))> { it.missed }
}

mod missed_type {
    use super::*;
    fn traits(it: Missed) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: Missed) {
        match it {
            Missed::Coin => (),
            Missed::Gem => (),
            Missed::Via => (),
            _ => (),
        }
    }
}
