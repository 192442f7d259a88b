//! The turret faces the hero, glows, and fires sideways. The blade rings off its iron; only a shot
//! that was struck back destroys it.

use super::shot::Shot;
use crate::sim::actors::foe::{self, DIE_TICKS, Deed, Timed};
use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Blow, Facts, Fate, Kind, OnStrike, Pose, Profile, Reaction, Role,
    Route, RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::modern::PIXEL;
use crate::sim::{Event, Rect, Vec2};

/// How near the hero must be, along and up or down, in tiles. It never fires from off the screen.
const RANGE: Vec2 = Vec2 { x: 12.0, y: 2.5 };
/// In tiles a second.
const SHOT_SPEED: f64 = 7.0;
const REST_TICKS: u16 = 54;
const TELL_TICKS: u16 = 36;
const FIRE_TICKS: u16 = 12;
/// How much of its rim is harmless, in tiles.
const MERCY: f64 = 3.0 * PIXEL;

/// What it is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Idle,
    Tell,
    Fire,
    Die,
}

/// A turret's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turret {
    now: Timed<State>,
    facing_left: bool,
}

impl Turret {
    fn spawn(cell: Vec2) -> Actor {
        let turret = Self { now: Timed::start(State::Idle), facing_left: true };
        Actor::new(foe::standing_in(cell, 16.0, 16.0), Kind::Turret(turret))
    }

    fn struck(&mut self, body: Rect, blow: Blow, context: &mut StepContext) -> Reaction {
        let at = body.center();
        match (self.now.state, blow.strike) {
            (State::Die, _) => return Reaction::Unmoved,
            (_, Some(_)) => context.events.push(Event::Clanged { at }),
            (_, None) => {
                self.now = Timed::start(State::Die);
                context.report(AnyDeed::Turret(Deed::Defeated), at);
            }
        }
        Reaction::Hit
    }
}

impl Facts for Turret {
    const ROLE: Role = Role::Danger;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: false,
            is_timed: true,
            route: Route::Bounce,
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::of(self.now, self.facing_left)
    }
}

impl Behaviour for Turret {
    const GLYPHS: &[Symbol] =
        &[Symbol::actor('t', RuleSets::MODERN_ON, |site| Self::spawn(site.cell()))];
    const ON_STRIKE: OnStrike<Self> = Some(Self::struck);

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        let at = body.center();
        // Once it glows it no longer turns, so the shot goes where the tell said.
        if self.now.state == State::Idle {
            self.facing_left = foe::to_hero(context, at).x < 0.0;
        }
        match self.now.advance() {
            (State::Idle, REST_TICKS..) if foe::is_near(context, at, RANGE) => {
                self.now = Timed::start(State::Tell);
                context.report(AnyDeed::Turret(Deed::Warned), at);
            }
            (State::Tell, TELL_TICKS..) => {
                self.now = Timed::start(State::Fire);
                let way = foe::way(self.facing_left);
                let muzzle = Vec2 { x: at.x + way * body.w / 2.0, y: at.y };
                context.spawn(Shot::spawn(muzzle, Vec2 { x: way * SHOT_SPEED, y: 0.0 }));
                context.report(AnyDeed::Turret(Deed::Fired), muzzle);
            }
            (State::Fire, FIRE_TICKS..) => self.now = Timed::start(State::Idle),
            _ => {}
        }
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        if self.now.state != State::Die {
            context.hurt_hero(body.grown(-MERCY));
        }
        Fate::Stays
    }

    fn is_spent(&self) -> bool {
        self.now.state == State::Die && self.now.ticks >= DIE_TICKS
    }

    fn digest(&self, hash: &mut StableHash) {
        foe::digest(hash, [self.now.state as u16, self.now.ticks, self.facing_left.into()]);
    }
}
