//! The hero, as every rule set describes it. How it moves belongs to the rules.

use super::hash::StableHash;
use super::modern::hero::Motion;
use super::{Rect, Strike, Vec2};

/// What the hero is doing, which picks its animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HeroState {
    /// Standing.
    Idle,
    /// Moving along the ground.
    Run,
    /// Rising.
    Jump,
    /// Falling.
    Fall,
    /// Sliding down the wall that it faces.
    WallSlide,
    /// In a dash, or the freeze before it.
    Dash,
    /// In a [`Strike`].
    Attack,
    /// Killed.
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
    pub(super) motion: Motion,
}

impl Hero {
    pub(super) fn new(body: Rect, state: HeroState) -> Self {
        let previous = body.top_left();
        Self {
            body,
            previous,
            velocity: Vec2::default(),
            facing_left: false,
            state,
            motion: Motion::default(),
        }
    }

    /// Whether it stands on something.
    pub fn is_grounded(&self) -> bool {
        self.motion.grounded || matches!(self.state, HeroState::Idle | HeroState::Run)
    }

    /// Whether its dash is unspent. The level may still withhold the move.
    pub fn has_dash(&self) -> bool {
        self.motion.has_dash
    }

    /// Whether it carries a feather, for one jump in the air.
    pub fn has_feather(&self) -> bool {
        self.motion.has_feather
    }

    /// Whether it is in the air on the speed of a fast move.
    pub(crate) fn is_gliding(&self) -> bool {
        self.motion.gliding
    }

    /// The buttons that were down on the last tick.
    pub(crate) fn held(&self) -> super::Buttons {
        self.motion.held
    }

    /// The strike that it is making, and for how many ticks it has been.
    pub fn strike(&self) -> Option<(Strike, u32)> {
        (self.state == HeroState::Attack)
            .then_some((self.motion.strike, self.motion.state_ticks.into()))
    }

    /// A number that is the same for heroes with about the same moves open to them, whatever their
    /// place and speed. It is for merging states in a search, and means nothing else.
    pub(crate) fn stance(&self) -> u32 {
        let motion = &self.motion;
        let flags = [
            self.is_grounded(),
            self.state == HeroState::Dash,
            self.state == HeroState::Attack,
            self.state == HeroState::Attack && self.facing_left,
            motion.held.contains(super::Buttons::JUMP),
            motion.has_dash,
            motion.has_feather,
            motion.coyote_ticks > 0,
            motion.push_ticks > 0,
        ];
        let stage = u32::from(motion.state_ticks / 3) | u32::from(motion.ember_bits()) << 8;
        flags.into_iter().fold(stage, |bits, flag| bits << 1 | u32::from(flag))
    }

    pub(super) fn digest(&self, hash: &mut StableHash) {
        hash.rect(self.body);
        hash.numbers([self.velocity.x, self.velocity.y]);
        hash.word(self.facing_left.into());
        hash.word(self.state as u64);
        self.motion.words().into_iter().for_each(|word| hash.word(word));
    }
}
