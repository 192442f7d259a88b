//! A shot flies straight until it meets something solid. Struck, it changes sides: it goes the way
//! that the hero faces, spares the hero, and hurts foes and blocks.

use crate::sim::actors::foe::{self, Timed};
use crate::sim::actors::{
    Actor, Behaviour, Blow, Facts, Fate, Kind, NoDeed, OnStrike, Pose, Profile, Reaction, Role,
    Route, StableHash, StepContext, Symbol,
};
use crate::sim::modern::PIXEL;
use crate::sim::{DT, Event, Rect, Strike, Vec2};

/// In tiles.
const SIZE: f64 = 8.0 * PIXEL;
/// How much of its rim is harmless, in tiles.
const MERCY: f64 = 1.5 * PIXEL;
/// How far beside it the blade still meets it, in tiles.
const PARRY_MARGIN: f64 = 4.0 * PIXEL;
/// How many times as fast it flies once struck.
const RETURN_FACTOR: f64 = 2.0;
/// How long it flies before it burns out, in ticks.
const FLIGHT_TICKS: u16 = 210;
const POP_TICKS: u16 = 10;

/// What it is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Hot,
    Returned,
    Pop,
}

/// A shot's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    now: Timed<State>,
    velocity: Vec2,
}

impl Shot {
    pub(super) fn spawn(at: Vec2, velocity: Vec2) -> Actor {
        let body = Rect { x: at.x, y: at.y, w: 0.0, h: 0.0 }.grown(SIZE / 2.0);
        let shot = Self { now: Timed::start(State::Hot), velocity };
        Actor::new(body, Kind::Shot(shot))
    }

    fn struck(&mut self, body: Rect, blow: Blow, context: &mut StepContext) -> Reaction {
        if self.now.state != State::Hot || blow.strike.is_none() {
            return Reaction::Unmoved;
        }
        let from_behind = blow.strike != Some(Strike::Down)
            && self.velocity.x * foe::way(context.hero.facing_left) > 0.0;
        let factor = if from_behind { RETURN_FACTOR } else { -RETURN_FACTOR };
        self.velocity = Vec2 { x: self.velocity.x * factor, y: self.velocity.y * factor };
        self.now = Timed::start(State::Returned);
        context.events.push(Event::Returned { at: body.center() });
        Reaction::Hit
    }
}

impl Facts for Shot {
    const ROLE: Role = Role::Danger;
    type State = State;
    type Deed = NoDeed;

    fn profile(&self) -> Profile {
        Profile { goal: None, lasts: false, is_timed: true, route: Route::Open, search_state: None }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::of(self.now, self.velocity.x < 0.0)
    }
}

impl Behaviour for Shot {
    const GLYPHS: &[Symbol] = &[];
    const ON_STRIKE: OnStrike<Self> = Some(Self::struck);

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        let (state, ticks) = self.now.advance();
        if state == State::Pop {
            return;
        }
        // It is stopped a tick after it enters a block, so that a returned one can break it first.
        if ticks > FLIGHT_TICKS || context.is_blocked(body.grown(-MERCY)) {
            self.now = Timed::start(State::Pop);
            context.events.push(Event::Popped { at: body.center() });
        } else {
            *body = body.shifted(self.velocity.x * DT, self.velocity.y * DT);
        }
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        if self.now.state == State::Hot {
            context.hurt_hero(body.grown(-MERCY));
        }
        Fate::Stays
    }

    fn hitbox(&self, body: Rect) -> Rect {
        body.grown(PARRY_MARGIN)
    }

    fn is_spent(&self) -> bool {
        self.now.state == State::Pop && self.now.ticks >= POP_TICKS
    }

    fn shot(&self, body: Rect) -> Option<Rect> {
        (self.now.state == State::Returned).then_some(body)
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.numbers([self.velocity.x, self.velocity.y]);
        foe::digest(hash, [self.now.state as u16, self.now.ticks]);
    }
}
