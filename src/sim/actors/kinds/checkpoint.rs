//! A brazier that lights as the hero passes, once nothing of its section is left to take.
//!
//! [`Sections`](crate::sim::level::Sections) works out what belongs to each, and keeps the count.
//! Under ember rules it waits for nothing.

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Caption, Facts, Fate, Kind, OnStrike, Pose, Profile, Role, Route,
    RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::level::Site;
use crate::sim::{Rect, Vec2};

/// The body, from the top left of its cell, in tiles.
const BODY: Rect = Rect { x: 0.0, y: -0.5, w: 1.0, h: 1.5 };

/// A checkpoint's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Checkpoint {
    /// How many things of its section are still to take.
    pub(in crate::sim) missing: u32,
    /// Ticks since it was lit. Only its picture depends on how many.
    lit_ticks: Option<u32>,
    /// The open cells above it in which the hero still passes it.
    headroom: u8,
    was_passed: bool,
}

/// What it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Dark,
    Lit,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Lit,
    /// It stays dark, for so many things that are still to take.
    Refused(u32),
}

impl Checkpoint {
    fn spawn(site: &Site) -> Actor {
        let dark =
            Self { missing: 0, lit_ticks: None, headroom: site.headroom(), was_passed: false };
        Actor::new(BODY.shifted(site.cell().x, site.cell().y), Kind::Checkpoint(dark))
    }

    /// Whether it has been lit.
    pub(crate) fn is_lit(&self) -> bool {
        self.lit_ticks.is_some()
    }
}

impl Facts for Checkpoint {
    const ROLE: Role = Role::Other;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile { goal: None, lasts: true, is_timed: false, route: Route::Open, search_state: None }
    }

    fn pose(&self) -> Pose<Self::State> {
        self.lit_ticks.map_or(Pose::looping(State::Dark), |ticks| Pose::timed(State::Lit, ticks))
    }
}

impl Behaviour for Checkpoint {
    const GLYPHS: &[Symbol] = &[Symbol::actor('C', RuleSets::MODERN_ON, Self::spawn)];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        let cell = Vec2 { x: body.x - BODY.x, y: body.y - BODY.y };
        let is_passed = context.hero_passes(cell, self.headroom);
        if let Some(ticks) = &mut self.lit_ticks {
            *ticks = ticks.saturating_add(1);
            // A hub's brazier keeps each key that is brought back past it.
            if is_passed && context.is_ember() && context.attempt.has_unkept_tool() {
                context.reached_checkpoint = Some(cell);
                context.report(AnyDeed::Checkpoint(Deed::Lit), body.center());
            }
            return;
        }
        let (at, missing) = (body.center(), self.missing);
        if is_passed && missing == 0 {
            (self.lit_ticks, context.reached_checkpoint) = (Some(0), Some(cell));
            context.report(AnyDeed::Checkpoint(Deed::Lit), at);
        } else if is_passed && !self.was_passed {
            context.report(AnyDeed::Checkpoint(Deed::Refused(missing)), at);
        }
        self.was_passed = is_passed;
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn caption(&self) -> Option<Caption> {
        (self.missing > 0).then_some(Caption::Missing(self.missing))
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'C', self.is_lit().into(), self.was_passed.into()]);
        hash.word(self.missing.into());
    }
}
