//! A block that one blow breaks for good.

use crate::sim::actors::{
    Actor, Behaviour, Blow, Facts, Fate, Kind, OnStrike, Pose, Profile, Reaction, Role, Route,
    RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::{Event, Rect, Vec2};

/// How long its pieces are shown, in ticks. They stop nothing.
const BREAK_TICKS: u8 = 15;

/// A breakable block's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Breakable {
    broken_ticks: Option<u8>,
}

/// What it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Whole,
    Broken,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Broke,
}

impl Breakable {
    fn spawn(cell: Vec2) -> Actor {
        Actor::new(Rect::tile(cell), Kind::Breakable(Self { broken_ticks: None }))
    }

    fn struck(&mut self, body: Rect, _: Blow, context: &mut StepContext) -> Reaction {
        if !self.is_solid() {
            return Reaction::Unmoved;
        }
        self.broken_ticks = Some(0);
        context.events.push(Event::BlockBroken { at: body.center() });
        Reaction::Hit
    }
}

impl Facts for Breakable {
    const ROLE: Role = Role::Other;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: true,
            is_timed: true,
            route: if self.is_solid() { Route::Breakable } else { Route::Open },
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        match self.broken_ticks {
            None => Pose::looping(State::Whole),
            Some(ticks) => Pose::timed(State::Broken, ticks),
        }
    }
}

impl Behaviour for Breakable {
    const GLYPHS: &[Symbol] =
        &[Symbol::block('B', RuleSets::MODERN_ON, |site| Self::spawn(site.cell()))];
    const ON_STRIKE: OnStrike<Self> = Some(Self::struck);

    fn act(&mut self, _: &mut Rect, _: &mut StepContext) {
        self.broken_ticks = self.broken_ticks.map(|ticks| ticks + 1);
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn is_spent(&self) -> bool {
        self.broken_ticks >= Some(BREAK_TICKS)
    }

    fn is_solid(&self) -> bool {
        self.broken_ticks.is_none()
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'B', self.broken_ticks.unwrap_or(u8::MAX)]);
    }
}
