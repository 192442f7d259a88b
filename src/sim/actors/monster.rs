//! The monster, which glides sideways after the hero, ignores gravity, and dies to a stomp.

use super::{Actor, Appearance, Behaviour, Fate, Kind, Scene, StableHash};
use crate::sim::{DT, Event, Rect, Vec2};

/// The body, from the top left of its cell, in tiles.
const BODY: Rect = Rect { x: 0.0, y: -1.0, w: 1.2, h: 2.0 };
/// In tiles a second.
const SPEED: f64 = 4.0;
/// How far below its top the hero's feet may be for a touch to count as a stomp, in tiles.
const STOMP_DEPTH: f64 = 0.5;
/// How far past it the hero must be before it is drawn turned, in tiles. Level with the hero, it
/// changes direction on every tick, and would flicker.
const TURN_DISTANCE: f64 = 0.25;

/// A monster's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Monster {
    facing_left: bool,
}

impl Monster {
    pub(in crate::sim) fn spawn(cell: Vec2) -> Actor {
        Actor::new(BODY.shifted(cell.x, cell.y), Kind::Monster(Self { facing_left: true }))
    }
}

impl Behaviour for Monster {
    fn act(&mut self, body: &mut Rect, scene: &mut Scene) {
        let to_hero = scene.hero.previous.x - body.x;
        let speed = if to_hero < 0.0 { -SPEED } else { SPEED };
        if to_hero.abs() > TURN_DISTANCE {
            self.facing_left = to_hero < 0.0;
        }
        let moved = body.shifted(speed * DT, 0.0);
        if scene.obstacle(moved).is_none() {
            *body = moved;
        }
    }

    fn touch(&mut self, body: Rect, scene: &mut Scene) -> Fate {
        if scene.hero.body.bottom() < body.y + STOMP_DEPTH {
            scene.events.push(Event::MonsterStomped { at: body.center() });
            Fate::Gone
        } else {
            scene.kill_hero();
            Fate::Stays
        }
    }

    fn appearance(&self) -> Appearance {
        Appearance { flipped: self.facing_left, ..Appearance::looping("monster", "walk") }
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.word(self.facing_left.into());
    }
}
