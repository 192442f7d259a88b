//! The lamp, which ends a level under ember rules. It cannot be lit while a boss stands.

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Goal, Kind, OnStrike, Pose, Profile, Role, Route,
    RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::level::Site;
use crate::sim::{Rect, Vec2};

/// The body, from the top left of its cell, in tiles.
const BODY: Rect = Rect { x: 0.0, y: -1.5, w: 1.0, h: 2.5 };

/// A lamp's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    lit_ticks: Option<u8>,
    /// The open cells above it in which the hero still reaches it.
    headroom: u8,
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
}

impl Lamp {
    fn spawn(site: &Site) -> Actor {
        let dark = Self { lit_ticks: None, headroom: site.headroom() };
        Actor::new(BODY.shifted(site.cell().x, site.cell().y), Kind::Lamp(dark))
    }
}

impl Facts for Lamp {
    const ROLE: Role = Role::Prize;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        let goal = Some(Goal::Lamp);
        Profile { goal, lasts: false, is_timed: false, route: Route::Open, search_state: None }
    }

    fn pose(&self) -> Pose<Self::State> {
        self.lit_ticks.map_or(Pose::looping(State::Dark), |ticks| Pose::timed(State::Lit, ticks))
    }
}

impl Behaviour for Lamp {
    const GLYPHS: &[Symbol] = &[Symbol::actor('E', RuleSets::EMBER, Self::spawn)];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        self.lit_ticks = self.lit_ticks.map(|ticks| ticks.saturating_add(1));
        let cell = Vec2 { x: body.x - BODY.x, y: body.y - BODY.y };
        let is_reached = context.hero_passes(cell, self.headroom);
        // A chase that has no beacon ends here.
        context.attempt.is_beacon_lit |= is_reached;
        if is_reached && !context.is_decided() && !context.boss_stands {
            self.lit_ticks = Some(0);
            context.report(AnyDeed::Lamp(Deed::Lit), Vec2 { y: body.y + 0.5, ..body.center() });
            context.win();
        }
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'E', self.lit_ticks.is_some().into()]);
    }
}
