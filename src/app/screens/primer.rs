//! The strip that names the controls at the start of a level which may be the player's very first,
//! such as one that a friend has sent. The story teaches them with signs instead.

use crate::app::input::{Actions, Controls};
use crate::app::ui::menu::prompts;
use crate::app::ui::style;
use crate::raster::Canvas;
use crate::sim::{Moves, TICKS_PER_SECOND};

/// How long it stays once the player has pressed something, in ticks.
const LINGERS: u32 = 6 * TICKS_PER_SECOND;

pub struct Primer {
    moves: Moves,
    words: String,
    /// The ticks since the first press.
    age: u32,
}

impl Primer {
    /// For a hero who has `moves` beside running and jumping.
    pub fn new(moves: Moves, controls: &Controls) -> Self {
        Self { moves, words: words(moves, controls), age: 0 }
    }

    /// Follows a change of the device or of its bindings.
    pub fn refresh(&mut self, controls: &Controls) {
        self.words = words(self.moves, controls);
    }

    /// It comes back for a move that it has not yet named.
    pub fn tick(&mut self, moves: Moves, controls: &Controls) {
        if !self.moves.contains(moves) {
            *self = Self::new(moves, controls);
        }
        if self.age > 0 || !controls.held().is_empty() {
            self.age = LINGERS.min(self.age + 1);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.age < LINGERS {
            style::footer(&self.words, canvas);
        }
    }
}

fn words(moves: Moves, controls: &Controls) -> String {
    let mut pairs = vec![(Actions::LEFT | Actions::RIGHT, "Run"), (Actions::JUMP, "Jump")];
    pairs.extend(moves.contains(Moves::DASH).then_some((Actions::DASH, "Dash")));
    pairs.extend(moves.contains(Moves::ATTACK).then_some((Actions::ATTACK, "Attack")));
    pairs.push((Actions::PAUSE, "Pause"));
    prompts(controls, &pairs)
}
