//! A coin, which wobbles in place until it is taken.

use super::{Actor, Appearance, Behaviour, Fate, Goal, Kind, Scene, StableHash};
use crate::sim::{DT, Rect, Vec2};

/// The body, from the top left of its cell, in tiles.
const BODY: Rect = Rect { x: 0.2, y: 0.1, w: 0.6, h: 0.6 };
/// In radians a second.
const WOBBLE_SPEED: f64 = 8.0;
/// In tiles, each way.
const WOBBLE_HEIGHT: f64 = 0.07;

/// A coin's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coin {
    phase: f64,
}

impl Coin {
    pub(in crate::sim) fn spawn(cell: Vec2) -> Actor {
        Actor::new(BODY.shifted(cell.x, cell.y), Kind::Coin(Self { phase: cell.x + cell.y }))
    }
}

impl Behaviour for Coin {
    fn act(&mut self, _: &mut Rect, _: &mut Scene) {
        self.phase += DT * WOBBLE_SPEED;
    }

    fn touch(&mut self, body: Rect, scene: &mut Scene) -> Fate {
        scene.take_coin(body.center());
        Fate::Gone
    }

    fn hitbox(&self, body: Rect) -> Rect {
        body.shifted(0.0, libm::sin(self.phase) * WOBBLE_HEIGHT)
    }

    fn lasts(&self) -> bool {
        true
    }

    fn goal(&self) -> Option<Goal> {
        Some(Goal::Coin)
    }

    fn appearance(&self) -> Appearance {
        Appearance::looping("coin", "spin")
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.numbers([self.phase]);
    }
}
