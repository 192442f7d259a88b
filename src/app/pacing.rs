//! Cuts real time into ticks of a sixtieth of a second. It counts in whole numbers, so the ticks
//! fall at the same moments however the time is sliced into frames.

use std::time::Duration;

use crate::sim::TICKS_PER_SECOND;

/// One tick, in hundredths of a sixtieth of a nanosecond, so that any speed in percent is exact.
const TICK: u64 = 100_000_000_000;
/// The most that one slice of time counts for, so that a stall never plays on unseen.
pub const LONGEST_SLICE: Duration = Duration::from_millis(100);

/// The real time that has not yet become a tick.
#[derive(Default)]
pub struct Pacer {
    /// In the unit of [`TICK`], and always less than it.
    spare: u64,
}

impl Pacer {
    /// Adds `elapsed`, which is one slice, at a speed of `percent`, and returns how many ticks are now due.
    pub fn advance(&mut self, elapsed: Duration, percent: u32) -> u64 {
        let nanoseconds = elapsed.as_nanos() as u64;
        let total = self.spare + nanoseconds * u64::from(TICKS_PER_SECOND * percent);
        self.spare = total % TICK;
        total / TICK
    }

    /// How far the present is from the last tick towards the next, from 0 up to 1.
    pub fn fraction(&self) -> f64 {
        self.spare as f64 / TICK as f64
    }
}
