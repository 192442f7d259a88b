//! All that is needed to play the last ten seconds again: for each attempt that reaches into them,
//! how it began and what each tick did.
//!
//! An attempt is kept from its very start, at a few bytes a tick. The camera and the particles
//! remember their past, and only so do they come out as the player saw them.

use std::collections::VecDeque;

use super::attempt::EXPECTED_TICKS;
use super::overlay::Overlay;
use crate::sim::{Buttons, Run, TICKS_PER_SECOND};

/// How long a clip is, in ticks.
pub const CLIP_TICKS: usize = 10 * TICKS_PER_SECOND as usize;

/// What one tick did.
#[derive(Clone, Copy)]
pub enum Move {
    Step(Buttons),
    Rewind,
    /// A hold of restart has begun the level again, and the world has yet to move.
    Restart,
}

/// One attempt.
#[derive(Clone)]
pub struct Take {
    pub start: Run,
    pub moves: Vec<(Move, Overlay)>,
}

#[derive(Clone, Default)]
pub struct Reel {
    /// The oldest first.
    pub takes: VecDeque<Take>,
}

impl Reel {
    /// Starts a new take from `run`. Call it whenever the world changes other than by a [`Move`].
    pub fn cut(&mut self, run: &Run) {
        self.takes.pop_back_if(|take| take.moves.is_empty());
        self.takes.iter_mut().for_each(|take| take.moves.shrink_to_fit());
        while self.takes.front().is_some_and(|old| self.ticks() - old.moves.len() >= CLIP_TICKS) {
            self.takes.pop_front();
        }
        self.takes
            .push_back(Take { start: run.clone(), moves: Vec::with_capacity(EXPECTED_TICKS) });
    }

    /// Adds to the newest take, if there is one.
    pub fn note(&mut self, what: Move, overlay: Overlay) {
        if let Some(take) = self.takes.back_mut() {
            take.moves.push((what, overlay));
        }
    }

    pub fn ticks(&self) -> usize {
        self.takes.iter().map(|take| take.moves.len()).sum()
    }
}
