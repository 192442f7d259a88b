//! The turret faces the hero, glows, and fires sideways. The blade rings off its iron; only a shot
//! that was struck back destroys it.

use super::foe::{self, DIE_TICKS, Foe, PIXEL, Timed};
use super::{Actor, Appearance, Behaviour, Blow, Fate, Kind, Reaction, Scene, Shot, StableHash};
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

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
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
    pub(in crate::sim) fn spawn(cell: Vec2) -> Actor {
        let turret = Self { now: Timed::start(State::Idle), facing_left: true };
        Actor::new(foe::standing_in(cell, 16.0, 16.0), Kind::Turret(turret))
    }
}

impl Behaviour for Turret {
    fn act(&mut self, body: &mut Rect, scene: &mut Scene) {
        let at = body.center();
        // Once it glows it no longer turns, so the shot goes where the tell said.
        if self.now.state == State::Idle {
            self.facing_left = foe::to_hero(scene, at).x < 0.0;
        }
        match self.now.advance() {
            (State::Idle, REST_TICKS..) if foe::is_near(scene, at, RANGE) => {
                self.now = Timed::start(State::Tell);
                scene.events.push(Event::Warned { foe: Foe::Turret, at });
            }
            (State::Tell, TELL_TICKS..) => {
                self.now = Timed::start(State::Fire);
                let way = foe::way(self.facing_left);
                let muzzle = Vec2 { x: at.x + way * body.w / 2.0, y: at.y };
                Shot::fire(scene, Foe::Turret, muzzle, Vec2 { x: way * SHOT_SPEED, y: 0.0 });
            }
            (State::Fire, FIRE_TICKS..) => self.now = Timed::start(State::Idle),
            _ => {}
        }
    }

    fn touch(&mut self, body: Rect, scene: &mut Scene) -> Fate {
        if self.now.state != State::Die {
            scene.hurt_hero(body.grown(-MERCY));
        }
        Fate::Stays
    }

    fn struck(&mut self, body: Rect, blow: Blow, scene: &mut Scene) -> Reaction {
        let at = body.center();
        match (self.now.state, blow.strike) {
            (State::Die, _) => return Reaction::Unmoved,
            (_, Some(_)) => scene.events.push(Event::Clanged { at }),
            (_, None) => {
                self.now = Timed::start(State::Die);
                scene.events.push(Event::Defeated { foe: Foe::Turret, at });
            }
        }
        Reaction::Hit
    }

    fn is_spent(&self) -> bool {
        self.now.state == State::Die && self.now.ticks >= DIE_TICKS
    }

    fn appearance(&self) -> Appearance {
        let clip = match self.now.state {
            State::Idle => "idle",
            State::Tell => "tell",
            State::Fire => "fire",
            State::Die => "die",
        };
        self.now.show("turret", clip, self.facing_left)
    }

    fn digest(&self, hash: &mut StableHash) {
        foe::digest(hash, [self.now.state as u16, self.now.ticks, self.facing_left.into()]);
    }
}
