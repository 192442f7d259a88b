//! A shot flies straight until it meets something solid. Struck, it changes sides: it goes the way
//! that the hero faces, spares the hero, and hurts foes and blocks.

use super::foe::{self, Foe, PIXEL, Timed};
use super::{Actor, Appearance, Behaviour, Blow, Fate, Kind, Reaction, Scene, StableHash};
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

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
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
    pub(super) fn fire(scene: &mut Scene, foe: Foe, at: Vec2, velocity: Vec2) {
        let body = Rect { x: at.x, y: at.y, w: 0.0, h: 0.0 }.grown(SIZE / 2.0);
        let shot = Self { now: Timed::start(State::Hot), velocity };
        scene.spawn(Actor::new(body, Kind::Shot(shot)));
        scene.events.push(Event::Fired { foe, at });
    }
}

impl Behaviour for Shot {
    fn act(&mut self, body: &mut Rect, scene: &mut Scene) {
        let (state, ticks) = self.now.advance();
        if state == State::Pop {
            return;
        }
        // It is stopped a tick after it enters a block, so that a returned one can break it first.
        if ticks > FLIGHT_TICKS || scene.is_blocked(body.grown(-MERCY)) {
            self.now = Timed::start(State::Pop);
            scene.events.push(Event::Popped { at: body.center() });
        } else {
            *body = body.shifted(self.velocity.x * DT, self.velocity.y * DT);
        }
    }

    fn touch(&mut self, body: Rect, scene: &mut Scene) -> Fate {
        if self.now.state == State::Hot {
            scene.hurt_hero(body.grown(-MERCY));
        }
        Fate::Stays
    }

    fn hitbox(&self, body: Rect) -> Rect {
        body.grown(PARRY_MARGIN)
    }

    fn struck(&mut self, body: Rect, blow: Blow, scene: &mut Scene) -> Reaction {
        if self.now.state != State::Hot || blow.strike.is_none() {
            return Reaction::Unmoved;
        }
        let from_behind = blow.strike != Some(Strike::Down)
            && self.velocity.x * foe::way(scene.hero.facing_left) > 0.0;
        let factor = if from_behind { RETURN_FACTOR } else { -RETURN_FACTOR };
        self.velocity = Vec2 { x: self.velocity.x * factor, y: self.velocity.y * factor };
        self.now = Timed::start(State::Returned);
        scene.events.push(Event::Returned { at: body.center() });
        Reaction::Hit
    }

    fn is_spent(&self) -> bool {
        self.now.state == State::Pop && self.now.ticks >= POP_TICKS
    }

    fn shot(&self, body: Rect) -> Option<Rect> {
        (self.now.state == State::Returned).then_some(body)
    }

    fn appearance(&self) -> Appearance {
        let clip = match self.now.state {
            State::Hot => "hot",
            State::Returned => "returned",
            State::Pop => "pop",
        };
        self.now.show("shot", clip, self.velocity.x < 0.0)
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.numbers([self.velocity.x, self.velocity.y]);
        foe::digest(hash, [self.now.state as u16, self.now.ticks]);
    }
}
