//! How a held control repeats.

/// How long a control is held before it repeats, in seconds.
const DELAY: f64 = 0.3;

/// One hold, from its press on.
#[derive(Default)]
pub struct Repeat {
    seconds: f64,
    /// The part of a repeat that is already due.
    due: f64,
}

impl Repeat {
    /// Lets `seconds` pass, and tells how many repeats fall in them. `rate` gives the repeats in a
    /// second, from how long the control has been repeating.
    pub fn advance(&mut self, seconds: f64, rate: impl FnOnce(f64) -> f64) -> u32 {
        self.seconds += seconds;
        let late = self.seconds - DELAY;
        self.due += rate(late) * late.clamp(0.0, seconds);
        let whole = self.due as u32;
        self.due = self.due.fract();
        whole
    }
}
