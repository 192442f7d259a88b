//! A coin or an ember, which wobbles in place until it is taken.

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Goal, Kind, OnStrike, Pose, Profile, Role, Route,
    RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::{DT, Rect, Vec2};

/// The body, from the top left of its cell, in tiles.
const BODY: Rect = Rect { x: 0.2, y: 0.1, w: 0.6, h: 0.6 };
/// In radians a second.
const WOBBLE_SPEED: f64 = 8.0;
/// In tiles, each way.
const WOBBLE_HEIGHT: f64 = 0.07;

/// A coin's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coin {
    phase: f64,
    state: State,
}

/// What it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Coin,
    Ember,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Taken,
}

impl Coin {
    pub(super) fn spawn(cell: Vec2, is_ember: bool) -> Actor {
        let state = if is_ember { State::Ember } else { State::Coin };
        Actor::new(BODY.shifted(cell.x, cell.y), Kind::Coin(Self { phase: cell.x + cell.y, state }))
    }
}

impl Facts for Coin {
    const ROLE: Role = Role::Prize;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: Some(Goal::Coin),
            lasts: true,
            is_timed: false,
            route: Route::Open,
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::looping(self.state)
    }
}

impl Behaviour for Coin {
    const GLYPHS: &[Symbol] = &[
        Symbol::actor('o', RuleSets::EMBER.complement(), |site| Self::spawn(site.cell(), false)),
        Symbol::actor('o', RuleSets::EMBER, |site| Self::spawn(site.cell(), true)),
    ];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, _: &mut Rect, _: &mut StepContext) {
        self.phase += DT * WOBBLE_SPEED;
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        context.report(AnyDeed::Coin(Deed::Taken), body.center());
        context.count_coin();
        Fate::Gone
    }

    fn hitbox(&self, body: Rect) -> Rect {
        body.shifted(0.0, libm::sin(self.phase) * WOBBLE_HEIGHT)
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.numbers([self.phase]);
    }
}
