//! The flyer hovers. When it sees the hero it flares, swoops in a straight line, and flies back
//! along the same line.

use crate::sim::actors::foe::{self, DIE_TICKS, Deed, Timed};
use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Blow, Facts, Fate, Kind, OnStrike, Pose, Profile, Reaction, Role,
    Route, RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::modern::PIXEL;
use crate::sim::{DT, Rect, Vec2};

/// How far it sees, each way, in tiles.
const SIGHT: Vec2 = Vec2 { x: 6.0, y: 6.0 };
/// In tiles a second.
const SWOOP_SPEED: f64 = 10.0;
/// How many times as long the way back takes.
const RETURN_SLOWNESS: u16 = 2;
/// How long it hovers before it looks for the hero again, in ticks.
const REST_TICKS: u16 = 45;
const TELL_TICKS: u16 = 30;
const SWOOP_TICKS: u16 = 45;
/// How much of its rim is harmless, in tiles.
const MERCY: f64 = 2.0 * PIXEL;

/// What it is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Hover,
    Tell,
    Swoop,
    Return,
    Die,
}

/// A flyer's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flyer {
    now: Timed<State>,
    /// One tick of the swoop, in tiles.
    step: Vec2,
    /// How many ticks the way back takes.
    return_ticks: u16,
    facing_left: bool,
}

impl Flyer {
    fn spawn(cell: Vec2) -> Actor {
        let now = Timed::start(State::Hover);
        let flyer = Self { now, step: Vec2::default(), return_ticks: 0, facing_left: true };
        Actor::new(
            foe::standing_in(cell, 14.0, 12.0).shifted(0.0, -2.0 * PIXEL),
            Kind::Flyer(flyer),
        )
    }

    fn swoop(&mut self, body: &mut Rect, context: &StepContext) {
        let moved = body.shifted(self.step.x, self.step.y);
        if self.now.ticks > SWOOP_TICKS || context.obstacle(moved).is_some() {
            self.return_ticks = (self.now.ticks - 1) * RETURN_SLOWNESS;
            (self.now, self.facing_left) = (Timed::start(State::Return), !self.facing_left);
        } else {
            *body = moved;
        }
    }

    fn struck(&mut self, body: Rect, _: Blow, context: &mut StepContext) -> Reaction {
        if self.now.state == State::Die {
            return Reaction::Unmoved;
        }
        self.now = Timed::start(State::Die);
        context.report(AnyDeed::Flyer(Deed::Defeated), body.center());
        Reaction::Hit
    }
}

impl Facts for Flyer {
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

impl Behaviour for Flyer {
    const GLYPHS: &[Symbol] =
        &[Symbol::actor('b', RuleSets::MODERN_ON, |site| Self::spawn(site.cell()))];
    const ON_STRIKE: OnStrike<Self> = Some(Self::struck);

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        let at = body.center();
        if matches!(self.now.state, State::Hover | State::Tell) {
            self.facing_left = foe::to_hero(context, at).x < 0.0;
        }
        match self.now.advance() {
            (State::Hover, REST_TICKS..) if foe::sees(context, at, SIGHT) => {
                self.now = Timed::start(State::Tell);
                context.report(AnyDeed::Flyer(Deed::Warned), at);
            }
            (State::Tell, TELL_TICKS..) => {
                self.now = Timed::start(State::Swoop);
                self.step = foe::aim(context, at, SWOOP_SPEED * DT);
                context.report(AnyDeed::Flyer(Deed::Lunged), at);
            }
            (State::Swoop, _) => self.swoop(body, context),
            (State::Return, ticks) if ticks <= self.return_ticks => {
                let share = -1.0 / f64::from(RETURN_SLOWNESS);
                *body = body.shifted(self.step.x * share, self.step.y * share);
            }
            (State::Return, _) => self.now = Timed::start(State::Hover),
            (State::Hover | State::Tell | State::Die, _) => {}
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
        let Self { now, step, return_ticks, facing_left } = *self;
        hash.numbers([step.x, step.y]);
        foe::digest(hash, [now.state as u16, now.ticks, return_ticks, facing_left.into()]);
    }
}
