//! The flyer hovers. When it sees the hero it flares, swoops in a straight line, and flies back
//! along the same line.

use super::foe::{self, DIE_TICKS, Foe, PIXEL, Timed};
use super::{Actor, Appearance, Behaviour, Blow, Fate, Kind, Reaction, Scene, StableHash};
use crate::sim::{DT, Event, Rect, Vec2};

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

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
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
    pub(in crate::sim) fn spawn(cell: Vec2) -> Actor {
        let now = Timed::start(State::Hover);
        let flyer = Self { now, step: Vec2::default(), return_ticks: 0, facing_left: true };
        Actor::new(
            foe::standing_in(cell, 14.0, 12.0).shifted(0.0, -2.0 * PIXEL),
            Kind::Flyer(flyer),
        )
    }

    fn swoop(&mut self, body: &mut Rect, scene: &Scene) {
        let moved = body.shifted(self.step.x, self.step.y);
        if self.now.ticks > SWOOP_TICKS || scene.obstacle(moved).is_some() {
            self.return_ticks = (self.now.ticks - 1) * RETURN_SLOWNESS;
            (self.now, self.facing_left) = (Timed::start(State::Return), !self.facing_left);
        } else {
            *body = moved;
        }
    }
}

impl Behaviour for Flyer {
    fn act(&mut self, body: &mut Rect, scene: &mut Scene) {
        let at = body.center();
        if matches!(self.now.state, State::Hover | State::Tell) {
            self.facing_left = foe::to_hero(scene, at).x < 0.0;
        }
        match self.now.advance() {
            (State::Hover, REST_TICKS..) if foe::sees(scene, at, SIGHT) => {
                self.now = Timed::start(State::Tell);
                scene.events.push(Event::Warned { foe: Foe::Flyer, at });
            }
            (State::Tell, TELL_TICKS..) => {
                self.now = Timed::start(State::Swoop);
                self.step = foe::aim(scene, at, SWOOP_SPEED * DT);
                scene.events.push(Event::Lunged { foe: Foe::Flyer, at });
            }
            (State::Swoop, _) => self.swoop(body, scene),
            (State::Return, ticks) if ticks <= self.return_ticks => {
                let share = -1.0 / f64::from(RETURN_SLOWNESS);
                *body = body.shifted(self.step.x * share, self.step.y * share);
            }
            (State::Return, _) => self.now = Timed::start(State::Hover),
            (State::Hover | State::Tell | State::Die, _) => {}
        }
    }

    fn touch(&mut self, body: Rect, scene: &mut Scene) -> Fate {
        if self.now.state != State::Die {
            scene.hurt_hero(body.grown(-MERCY));
        }
        Fate::Stays
    }

    fn struck(&mut self, body: Rect, _: Blow, scene: &mut Scene) -> Reaction {
        if self.now.state == State::Die {
            return Reaction::Unmoved;
        }
        self.now = Timed::start(State::Die);
        scene.events.push(Event::Defeated { foe: Foe::Flyer, at: body.center() });
        Reaction::Hit
    }

    fn is_spent(&self) -> bool {
        self.now.state == State::Die && self.now.ticks >= DIE_TICKS
    }

    fn appearance(&self) -> Appearance {
        let clip = match self.now.state {
            State::Hover | State::Return => "fly",
            State::Tell => "tell",
            State::Swoop => "swoop",
            State::Die => "die",
        };
        self.now.show("flyer", clip, self.facing_left)
    }

    fn digest(&self, hash: &mut StableHash) {
        let Self { now, step, return_ticks, facing_left } = *self;
        hash.numbers([step.x, step.y]);
        foe::digest(hash, [now.state as u16, now.ticks, return_ticks, facing_left.into()]);
    }
}
