//! All that answers one event: its sound, its particles and lights, and a pad's rumble.

use crate::sound::Effect;
use crate::view::effects::{Effects, Point};

#[derive(Clone, Copy)]
pub(in crate::view) struct Response {
    pub sound: Effect,
    pub carry: Carry,
    pub pitch: Pitch,
    /// Throws particles, lights flares and shakes the picture, given the event's place.
    pub show: fn(&mut Effects, Point),
    /// Whether the actor at that place flashes.
    pub flashes: bool,
    /// The strengths of a pad's heavy and light motors, from 0 to 1, and the milliseconds.
    pub rumble: Option<(f32, f32, u64)>,
}

/// How far off a sound is heard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::view) enum Carry {
    /// To a little past the edge of the screen.
    Near,
    /// Several screens off, as a boss is, since every one of its tells matters.
    Far,
    /// Alike from anywhere.
    Everywhere,
}

/// How a sound changes from one time to the next.
#[derive(Clone, Copy)]
pub(in crate::view) enum Pitch {
    /// A little each time.
    Varied,
    /// Not at all: it is a melody, and would sound out of tune.
    Fixed,
    /// Up a scale, while it keeps coming.
    Climbing,
}

impl Response {
    pub(super) const fn new(sound: Effect, show: fn(&mut Effects, Point)) -> Self {
        Self { sound, carry: Carry::Near, pitch: Pitch::Varied, show, flashes: false, rumble: None }
    }

    /// One that shows nothing.
    pub(super) const fn heard(sound: Effect) -> Self {
        Self::new(sound, |_, _| {})
    }

    pub(super) const fn carrying(self, carry: Carry) -> Self {
        Self { carry, ..self }
    }

    pub(super) const fn pitched(self, pitch: Pitch) -> Self {
        Self { pitch, ..self }
    }

    pub(super) const fn flashing(self) -> Self {
        Self { flashes: true, ..self }
    }

    pub(super) const fn rumbling(self, strong: f32, weak: f32, milliseconds: u64) -> Self {
        Self { rumble: Some((strong, weak, milliseconds)), ..self }
    }
}
