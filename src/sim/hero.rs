//! The hero, as every rule set describes it. How it moves belongs to the rules.

use super::hash::StableHash;
use super::{Rect, Vec2};

/// What the hero is doing, which picks its animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeroState {
    /// Standing.
    Idle,
    /// Moving along the ground.
    Run,
    /// Rising.
    Jump,
    /// Falling.
    Fall,
    /// The level is lost.
    Dead,
    /// The level is won.
    Won,
}

/// The figure that the player steers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hero {
    /// Where it is.
    pub body: Rect,
    /// Its top left a tick ago, for drawing between ticks.
    pub previous: Vec2,
    /// In tiles a second.
    pub velocity: Vec2,
    /// Whether it was last steered left.
    pub facing_left: bool,
    /// What it is doing.
    pub state: HeroState,
}

impl Hero {
    pub(super) fn new(body: Rect, state: HeroState) -> Self {
        let previous = body.top_left();
        Self { body, previous, velocity: Vec2::default(), facing_left: false, state }
    }

    pub(super) fn digest(&self, hash: &mut StableHash) {
        hash.rect(self.body);
        hash.numbers([self.velocity.x, self.velocity.y]);
        hash.word(self.facing_left.into());
        hash.word(self.state as u64);
    }
}
