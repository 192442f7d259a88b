//! The walker patrols its floor. When the hero is ahead it crouches, then charges.

use crate::sim::actors::foe::{self, DIE_TICKS, Deed, Timed};
use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Blow, Facts, Fate, Kind, OnStrike, Pose, Profile, Reaction, Role,
    Route, RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::modern::PIXEL;
use crate::sim::{Cell, DT, Rect, Vec2};

/// In tiles a second.
const WALK_SPEED: f64 = 2.0;
/// In tiles a second: a running hero is faster.
const CHARGE_SPEED: f64 = 7.5;
/// In tiles a second. It stays within reach of the combo's next strike.
const KNOCKBACK_SPEED: f64 = 3.5;
/// How far ahead, and how far up or down, it sees, in tiles.
const SIGHT: Vec2 = Vec2 { x: 6.0, y: 1.5 };
/// How long it walks before it looks for the hero again, in ticks.
const REST_TICKS: u16 = 40;
const TELL_TICKS: u16 = 30;
const CHARGE_TICKS: u16 = 50;
const HURT_TICKS: u16 = 12;
/// How much of its rim is harmless, in tiles.
const MERCY: f64 = 2.0 * PIXEL;

/// What it is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Walk,
    Tell,
    Charge,
    Hurt,
    Die,
}

/// A walker's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    now: Timed<State>,
    facing_left: bool,
    wounded: bool,
}

impl Walker {
    fn spawn(cell: Vec2) -> Actor {
        let walker = Self { now: Timed::start(State::Walk), facing_left: true, wounded: false };
        Actor::new(foe::standing_in(cell, 18.0, 14.0), Kind::Walker(walker))
    }

    fn patrol(&mut self, body: &mut Rect, context: &mut StepContext) {
        let (at, dx) = (body.center(), foe::way(self.facing_left) * WALK_SPEED * DT);
        let is_ahead = foe::to_hero(context, at).x * dx > 0.0;
        if self.now.ticks >= REST_TICKS && is_ahead && foe::sees(context, at, SIGHT) {
            self.warn(at, context);
        } else if !foe::stride(context, body, dx) && foe::can_stride(context, *body, -dx) {
            self.facing_left = !self.facing_left;
        }
    }

    fn warn(&mut self, at: Vec2, context: &mut StepContext) {
        self.now = Timed::start(State::Tell);
        context.report(AnyDeed::Walker(Deed::Warned), at);
    }

    fn die(&mut self, at: Vec2, context: &mut StepContext) {
        self.now = Timed::start(State::Die);
        context.report(AnyDeed::Walker(Deed::Defeated), at);
    }

    fn struck(&mut self, body: Rect, blow: Blow, context: &mut StepContext) -> Reaction {
        let at = body.center();
        if self.now.state == State::Die {
            return Reaction::Unmoved;
        }
        if self.wounded || blow.strike.is_none() {
            self.die(at, context);
        } else {
            (self.wounded, self.facing_left) = (true, blow.from.x < at.x);
            self.now = Timed::start(State::Hurt);
            context.report(AnyDeed::Walker(Deed::Wounded), at);
        }
        Reaction::Hit
    }
}

impl Facts for Walker {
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

impl Behaviour for Walker {
    const GLYPHS: &[Symbol] =
        &[Symbol::actor('w', RuleSets::MODERN_ON, |site| Self::spawn(site.cell()))];
    const ON_STRIKE: OnStrike<Self> = Some(Self::struck);

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        let (at, step) = (body.center(), foe::way(self.facing_left) * DT);
        match self.now.advance() {
            (State::Die, _) => {}
            _ if foe::fall(context, body) => {
                let is_out = body.bottom() >= f64::from(context.grid.height());
                if is_out || context.grid.find(*body, |cell| cell == Cell::Lava).is_some() {
                    self.die(at, context);
                }
            }
            (State::Walk, _) => self.patrol(body, context),
            (State::Tell, ..TELL_TICKS) => {}
            (State::Tell, _) => {
                self.now = Timed::start(State::Charge);
                context.report(AnyDeed::Walker(Deed::Lunged), at);
            }
            (State::Charge, ticks) => {
                if !foe::stride(context, body, step * CHARGE_SPEED) || ticks >= CHARGE_TICKS {
                    self.now = Timed::start(State::Walk);
                }
            }
            (State::Hurt, ..HURT_TICKS) => _ = foe::stride(context, body, -step * KNOCKBACK_SPEED),
            (State::Hurt, _) => self.warn(at, context),
        }
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        if !matches!(self.now.state, State::Hurt | State::Die) {
            context.hurt_hero(body.grown(-MERCY));
        }
        Fate::Stays
    }

    fn is_spent(&self) -> bool {
        self.now.state == State::Die && self.now.ticks >= DIE_TICKS
    }

    fn digest(&self, hash: &mut StableHash) {
        let Self { now, facing_left, wounded } = *self;
        foe::digest(hash, [now.state as u16, now.ticks, facing_left.into(), wounded.into()]);
    }
}
