//! The Warden's shock wave rolls along the floor as far as a wall or an edge. It must be jumped.

use super::foe::{self, PIXEL};
use super::{Actor, Appearance, Behaviour, Fate, Kind, Scene, StableHash};
use crate::sim::{DT, Event, Rect, Vec2};

/// In tiles.
const SIZE: f64 = 14.0 * PIXEL;
/// How much of its rim is harmless, in tiles.
const MERCY: f64 = 3.0 * PIXEL;

/// A shock wave's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wave {
    /// In tiles a second; negative is left.
    speed: f64,
    stopped: bool,
}

impl Wave {
    /// One whose base has its middle at `foot`.
    pub(super) fn spawn(foot: Vec2, speed: f64) -> Actor {
        let body = Rect { x: foot.x - SIZE / 2.0, y: foot.y - SIZE, w: SIZE, h: SIZE };
        Actor::new(body, Kind::Wave(Self { speed, stopped: false }))
    }
}

impl Behaviour for Wave {
    fn act(&mut self, body: &mut Rect, scene: &mut Scene) {
        self.stopped = !foe::stride(scene, body, self.speed * DT);
        if self.stopped {
            scene.events.push(Event::Popped { at: body.center() });
        }
    }

    fn touch(&mut self, body: Rect, scene: &mut Scene) -> Fate {
        scene.hurt_hero(body.grown(-MERCY));
        Fate::Stays
    }

    fn is_spent(&self) -> bool {
        self.stopped
    }

    fn appearance(&self) -> Appearance {
        Appearance { flipped: self.speed < 0.0, ..Appearance::looping("wave", "roll") }
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.numbers([self.speed]);
    }
}
