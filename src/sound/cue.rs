//! An effect as it is asked for: how high, how loud and from which side.

use super::Effect;

/// An effect to be played now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cue {
    /// Which one.
    pub effect: Effect,
    /// How many times as fast, and so as high, as it is written.
    pub speed: f32,
    /// Its amplitude, up to 1.
    pub gain: f32,
    /// From -1, the left, to 1.
    pub pan: f32,
}

impl From<Effect> for Cue {
    fn from(effect: Effect) -> Self {
        Self { effect, speed: 1.0, gain: 1.0, pan: 0.0 }
    }
}
