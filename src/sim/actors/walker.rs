//! The walker patrols its floor. When the hero is ahead it crouches, then charges.

use super::foe::{self, DIE_TICKS, Foe, PIXEL, Timed};
use super::{Actor, Appearance, Behaviour, Blow, Fate, Kind, Reaction, Scene, StableHash};
use crate::sim::{Cell, DT, Event, Rect, Vec2};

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

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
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
    pub(in crate::sim) fn spawn(cell: Vec2) -> Actor {
        let walker = Self { now: Timed::start(State::Walk), facing_left: true, wounded: false };
        Actor::new(foe::standing_in(cell, 18.0, 14.0), Kind::Walker(walker))
    }

    fn patrol(&mut self, body: &mut Rect, scene: &mut Scene) {
        let (at, dx) = (body.center(), foe::way(self.facing_left) * WALK_SPEED * DT);
        let is_ahead = foe::to_hero(scene, at).x * dx > 0.0;
        if self.now.ticks >= REST_TICKS && is_ahead && foe::sees(scene, at, SIGHT) {
            self.warn(at, scene);
        } else if !foe::stride(scene, body, dx) && foe::can_stride(scene, *body, -dx) {
            self.facing_left = !self.facing_left;
        }
    }

    fn warn(&mut self, at: Vec2, scene: &mut Scene) {
        self.now = Timed::start(State::Tell);
        scene.events.push(Event::Warned { foe: Foe::Walker, at });
    }

    fn die(&mut self, at: Vec2, scene: &mut Scene) {
        self.now = Timed::start(State::Die);
        scene.events.push(Event::Defeated { foe: Foe::Walker, at });
    }
}

impl Behaviour for Walker {
    fn act(&mut self, body: &mut Rect, scene: &mut Scene) {
        let (at, step) = (body.center(), foe::way(self.facing_left) * DT);
        match self.now.advance() {
            (State::Die, _) => {}
            _ if foe::fall(scene, body) => {
                let is_out = body.bottom() >= f64::from(scene.grid.height());
                if is_out || scene.grid.find(*body, |cell| cell == Cell::Lava).is_some() {
                    self.die(at, scene);
                }
            }
            (State::Walk, _) => self.patrol(body, scene),
            (State::Tell, ..TELL_TICKS) => {}
            (State::Tell, _) => {
                self.now = Timed::start(State::Charge);
                scene.events.push(Event::Lunged { foe: Foe::Walker, at });
            }
            (State::Charge, ticks) => {
                if !foe::stride(scene, body, step * CHARGE_SPEED) || ticks >= CHARGE_TICKS {
                    self.now = Timed::start(State::Walk);
                }
            }
            (State::Hurt, ..HURT_TICKS) => _ = foe::stride(scene, body, -step * KNOCKBACK_SPEED),
            (State::Hurt, _) => self.warn(at, scene),
        }
    }

    fn touch(&mut self, body: Rect, scene: &mut Scene) -> Fate {
        if !matches!(self.now.state, State::Hurt | State::Die) {
            scene.hurt_hero(body.grown(-MERCY));
        }
        Fate::Stays
    }

    fn struck(&mut self, body: Rect, blow: Blow, scene: &mut Scene) -> Reaction {
        let at = body.center();
        if self.now.state == State::Die {
            return Reaction::Unmoved;
        }
        if self.wounded || blow.strike.is_none() {
            self.die(at, scene);
        } else {
            (self.wounded, self.facing_left) = (true, blow.from.x < at.x);
            self.now = Timed::start(State::Hurt);
            scene.events.push(Event::Wounded { foe: Foe::Walker, at });
        }
        Reaction::Hit
    }

    fn is_spent(&self) -> bool {
        self.now.state == State::Die && self.now.ticks >= DIE_TICKS
    }

    fn appearance(&self) -> Appearance {
        let clip = match self.now.state {
            State::Walk => "walk",
            State::Tell => "tell",
            State::Charge => "charge",
            State::Hurt => "hurt",
            State::Die => "die",
        };
        self.now.show("walker", clip, self.facing_left)
    }

    fn digest(&self, hash: &mut StableHash) {
        let Self { now, facing_left, wounded } = *self;
        foe::digest(hash, [now.state as u16, now.ticks, facing_left.into(), wounded.into()]);
    }
}
