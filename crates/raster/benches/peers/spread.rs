//! A time, and how far its samples lay apart.

use crate::support::table::figure;

/// In milliseconds a frame.
#[derive(Clone, Copy)]
pub struct Spread {
    pub median: f64,
    /// Half of the samples lay between these.
    pub quartiles: [f64; 2],
}

impl Spread {
    /// Sums up samples, which are in rising order.
    pub fn of(samples: &[f64]) -> Self {
        let quarter = samples.len() / 4;
        let quartiles = [samples[quarter], samples[samples.len() - 1 - quarter]];
        Self { median: samples[samples.len() / 2], quartiles }
    }
}

impl std::fmt::Display for Spread {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { median, quartiles: [low, high] } = *self;
        write!(out, "{} ±{:.0}%", figure(median), 50.0 * (high - low) / median)
    }
}
