//! The dash crystal and the feather. Each gives one more move in the air, is left alone by a hero
//! who has that move already, and grows back.

use super::{Actor, Appearance, Behaviour, Fate, Kind, Scene, StableHash};
use crate::sim::{Event, Rect, Vec2};

/// The body, from the top left of its cell, in tiles.
const BODY: Rect = Rect { x: 0.125, y: 0.0625, w: 0.75, h: 0.875 };
/// How much wider than it looks it can be caught, each way, in tiles.
const GENEROSITY: f64 = 0.1875;
/// How long it is away, in ticks.
const SPENT_TICKS: u8 = 120;
/// When it has been shown growing back, in ticks since it was taken. It works while it grows.
const WHOLE_TICKS: u8 = SPENT_TICKS + 12;

/// A crystal's or a feather's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refill {
    is_feather: bool,
    /// Since it was taken, up to [`WHOLE_TICKS`].
    ticks: u8,
}

impl Refill {
    pub(in crate::sim) fn crystal(cell: Vec2) -> Actor {
        Self::spawn(cell, false)
    }

    pub(in crate::sim) fn feather(cell: Vec2) -> Actor {
        Self::spawn(cell, true)
    }

    pub(crate) fn is_feather(self) -> bool {
        self.is_feather
    }

    fn spawn(cell: Vec2, is_feather: bool) -> Actor {
        let refill = Self { is_feather, ticks: WHOLE_TICKS };
        Actor::new(BODY.shifted(cell.x, cell.y), Kind::Refill(refill))
    }
}

impl Behaviour for Refill {
    fn act(&mut self, body: &mut Rect, scene: &mut Scene) {
        self.ticks = WHOLE_TICKS.min(self.ticks + 1);
        if self.ticks == SPENT_TICKS {
            scene.events.push(Event::RefillReturned { at: body.center() });
        }
    }

    fn touch(&mut self, body: Rect, scene: &mut Scene) -> Fate {
        let (motion, at) = (&mut scene.hero.motion, body.center());
        let (has_move, event) = if self.is_feather {
            (&mut motion.has_feather, Event::FeatherTaken { at })
        } else {
            (&mut motion.has_dash, Event::CrystalTaken { at })
        };
        if self.ticks >= SPENT_TICKS && !*has_move {
            (*has_move, self.ticks) = (true, 0);
            scene.events.push(event);
        }
        Fate::Stays
    }

    fn hitbox(&self, body: Rect) -> Rect {
        Rect { x: body.x - GENEROSITY, w: body.w + 2.0 * GENEROSITY, ..body }
    }

    fn appearance(&self) -> Appearance {
        let sheet = if self.is_feather { "feather" } else { "crystal" };
        match self.ticks {
            ..SPENT_TICKS => Appearance::timed(sheet, "spent", self.ticks),
            SPENT_TICKS..WHOLE_TICKS => {
                Appearance::timed(sheet, "return", self.ticks - SPENT_TICKS)
            }
            WHOLE_TICKS.. => Appearance::looping(sheet, "ready"),
        }
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'*', self.is_feather.into(), self.ticks]);
    }
}
