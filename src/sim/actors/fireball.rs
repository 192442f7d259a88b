//! Moving lava: a deadly tile that slides, bounces or drips in a straight line.

use super::{Actor, Appearance, Behaviour, Fate, Kind, Scene, StableHash};
use crate::sim::{DT, Rect, Vec2};

/// Of sliding and bouncing lava, in tiles a second.
const PATROL_SPEED: f64 = 2.0;
/// In tiles a second.
const DRIP_SPEED: f64 = 3.0;
/// How much of its rim is harmless under modern rules, in tiles.
const MERCY: f64 = 0.1875;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Path {
    Slide,
    Bounce,
    Drip { from_y: f64 },
}

/// Moving lava's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fireball {
    path: Path,
    /// Along the path; negative is left or up.
    speed: f64,
}

impl Fireball {
    pub(in crate::sim) fn sliding(cell: Vec2) -> Actor {
        Self { path: Path::Slide, speed: PATROL_SPEED }.spawn(cell)
    }

    pub(in crate::sim) fn bouncing(cell: Vec2) -> Actor {
        Self { path: Path::Bounce, speed: PATROL_SPEED }.spawn(cell)
    }

    pub(in crate::sim) fn dripping(cell: Vec2) -> Actor {
        Self { path: Path::Drip { from_y: cell.y }, speed: DRIP_SPEED }.spawn(cell)
    }

    fn spawn(self, cell: Vec2) -> Actor {
        Actor::new(Rect::tile(cell), Kind::Fireball(self))
    }
}

impl Behaviour for Fireball {
    fn act(&mut self, body: &mut Rect, scene: &mut Scene) {
        let moved = match self.path {
            Path::Slide => body.shifted(self.speed * DT, 0.0),
            Path::Bounce | Path::Drip { .. } => body.shifted(0.0, self.speed * DT),
        };
        match (scene.obstacle(moved), self.path) {
            (None, _) => *body = moved,
            (Some(_), Path::Drip { from_y }) => body.y = from_y,
            (Some(_), _) => self.speed = -self.speed,
        }
    }

    fn touch(&mut self, body: Rect, scene: &mut Scene) -> Fate {
        scene.hurt_hero(body.grown(-MERCY));
        Fate::Stays
    }

    fn appearance(&self) -> Appearance {
        let clip = match self.path {
            Path::Slide => "slide",
            Path::Bounce => "bounce",
            Path::Drip { .. } => "drip",
        };
        let flipped = self.path == Path::Slide && self.speed < 0.0;
        Appearance { flipped, ..Appearance::looping("fireball", clip) }
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.numbers(match self.path {
            Path::Slide => [self.speed, 0.0],
            Path::Bounce | Path::Drip { .. } => [0.0, self.speed],
        });
    }
}
