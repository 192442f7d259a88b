//! A sign. It only knows its number; the level keeps the words, and the view shows them.

use super::{Actor, Appearance, Behaviour, Caption, Fate, Kind, Scene, StableHash};
use crate::sim::{Rect, Vec2};

/// A sign's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sign {
    number: u32,
}

impl Sign {
    pub(in crate::sim) fn spawn(cell: Vec2) -> Actor {
        Actor::new(Rect::tile(cell), Kind::Sign(Self { number: 0 }))
    }

    /// Numbers the signs among a level's actors in reading order, and tells how many there are.
    pub(in crate::sim) fn number_all(actors: &mut [Actor]) -> usize {
        let mut count = 0;
        for actor in actors {
            if let Kind::Sign(sign) = &mut actor.kind {
                sign.number = count;
                count += 1;
            }
        }
        count as usize
    }
}

impl Behaviour for Sign {
    fn act(&mut self, _: &mut Rect, _: &mut Scene) {}

    fn touch(&mut self, _: Rect, _: &mut Scene) -> Fate {
        Fate::Stays
    }

    fn caption(&self) -> Option<Caption> {
        Some(Caption::Sign(self.number as usize))
    }

    fn appearance(&self) -> Appearance {
        Appearance::looping("sign", "stand")
    }

    fn digest(&self, _: &mut StableHash) {}
}
