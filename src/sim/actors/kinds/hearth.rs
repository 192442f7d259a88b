//! The fires of a chase. A hearth feeds the ember that the hero carries, and the beacon ends the chase.

use crate::sim::actors::kinds::snuffer::tuning::EMBER_TICKS;
use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Kind, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol, foe,
};
use crate::sim::level::Site;
use crate::sim::{Rect, Vec2};

/// How far above a beacon the hero still lights it, in tiles: too far for any leap to pass over.
const BEACON_HEADROOM: u8 = 24;

/// A hearth's or a beacon's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hearth {
    is_beacon: bool,
    is_lit: bool,
    /// The open cells above it in which the hero still reaches it.
    headroom: u8,
    was_reached: bool,
}

/// What it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Banked,
    Burning,
    DarkBeacon,
    LitBeacon,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Fed,
    Blazed,
}

impl Hearth {
    fn spawn(site: &Site, is_beacon: bool) -> Actor {
        let (headroom, height) =
            if is_beacon { (BEACON_HEADROOM, 96.0) } else { (site.headroom(), 20.0) };
        let hearth = Self { is_beacon, is_lit: false, headroom, was_reached: false };
        Actor::new(foe::standing_in(site.cell(), 32.0, height), Kind::Hearth(hearth))
    }

    pub(crate) fn is_beacon(&self) -> bool {
        self.is_beacon
    }
}

impl Facts for Hearth {
    const ROLE: Role = Role::Other;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile { goal: None, lasts: true, is_timed: false, route: Route::Open, search_state: None }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::looping(match (self.is_beacon, self.is_lit) {
            (false, false) => State::Banked,
            (false, true) => State::Burning,
            (true, false) => State::DarkBeacon,
            (true, true) => State::LitBeacon,
        })
    }
}

impl Behaviour for Hearth {
    const GLYPHS: &[Symbol] = &[
        Symbol::actor('&', RuleSets::EMBER, |site| Self::spawn(site, false)),
        Symbol::actor('$', RuleSets::EMBER, |site| Self::spawn(site, true)),
    ];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        let h = f64::from(self.headroom) + 1.0;
        let is_reached = context.hero_is_in(Rect { y: body.bottom() - h, h, ..*body });
        let flame = Vec2 { y: body.y + 0.5, ..body.center() };
        if is_reached && !self.is_beacon {
            context.attempt.warmth = EMBER_TICKS;
            if !self.was_reached {
                context.report(AnyDeed::Hearth(Deed::Fed), flame);
            }
        } else if is_reached && !self.is_lit {
            context.attempt.is_beacon_lit = true;
            context.report(AnyDeed::Hearth(Deed::Blazed), flame);
        }
        self.is_lit |= is_reached;
        self.was_reached = is_reached;
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    /// No death puts a beacon out.
    fn restart(&mut self, _: &mut Rect, context: &StepContext) {
        self.is_lit |= self.is_beacon && context.attempt.is_beacon_lit;
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'&', self.is_beacon.into(), self.is_lit.into(), self.was_reached.into()]);
    }
}
