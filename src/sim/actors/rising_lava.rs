//! Lava as wide as the level, which waits for the hero's first move and then rises to the top.

use super::{Actor, Appearance, Behaviour, Fate, Kind, Scene, StableHash};
use crate::sim::level::Site;
use crate::sim::{Buttons, DT, Event, Rect, Vec2};

/// In tiles a second.
const SPEED: f64 = 1.5;
/// How far below a checkpoint's floor it starts again, in tiles.
const HEAD_START: f64 = 6.0;
/// How far below its surface it starts to kill, in tiles.
const MERCY: f64 = 0.25;
/// In tiles: more than any level's height.
const DEPTH: f64 = 4096.0;
/// The buttons that set it off.
const MOVING: Buttons =
    Buttons::LEFT.union(Buttons::RIGHT).union(Buttons::JUMP).union(Buttons::DASH);

/// Rising lava's state. The top of its body is the surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RisingLava {
    is_rising: bool,
}

impl RisingLava {
    pub(in crate::sim) fn spawn(site: &Site) -> Actor {
        let body = Rect { x: 0.0, y: site.cell().y, w: site.level_width(), h: DEPTH };
        Actor::new(body, Kind::RisingLava(Self { is_rising: false }))
    }
}

impl Behaviour for RisingLava {
    fn act(&mut self, body: &mut Rect, scene: &mut Scene) {
        if !self.is_rising && scene.hero.motion.held.intersects(MOVING) {
            self.is_rising = true;
            let at = Vec2 { x: scene.hero.body.center().x, y: body.y };
            scene.events.push(Event::LavaStirred { at });
        }
        if self.is_rising && !scene.is_decided() {
            body.y = (body.y - SPEED * DT).max(0.0);
        }
    }

    fn touch(&mut self, body: Rect, scene: &mut Scene) -> Fate {
        scene.hurt_hero(body.shifted(0.0, MERCY));
        Fate::Stays
    }

    fn lasts(&self) -> bool {
        true
    }

    /// A checkpoint kept it on its way up. The level's start has it at rest, where it was drawn.
    fn restart(&mut self, body: &mut Rect, hero: Rect) {
        if std::mem::take(&mut self.is_rising) {
            body.y = hero.bottom() + HEAD_START;
        }
    }

    fn appearance(&self) -> Appearance {
        Appearance::looping("lava", "rising")
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'~', self.is_rising.into()]);
    }
}
