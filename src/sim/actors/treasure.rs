//! What is taken once and kept, other than coins: keys, the relics that give moves, and the gem.

use super::{Actor, Appearance, Behaviour, Fate, Goal, Kind, Scene, StableHash};
use crate::sim::{Event, Moves, Rect, Vec2};

/// The body of a key or a gem, from the top left of its cell, in tiles.
const SMALL_BODY: Rect = Rect { x: 0.125, y: 0.125, w: 0.75, h: 0.75 };
/// The body of a relic.
const RELIC_BODY: Rect = Rect { x: 0.0625, y: 0.0, w: 0.875, h: 1.0 };

/// Which treasure it is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Treasure {
    /// Opens any one door.
    Key,
    /// Is not needed to win.
    Gem,
    /// Gives the dash.
    DashRelic,
    /// Gives the blade.
    BladeRelic,
}

impl Treasure {
    pub(in crate::sim) fn spawn(self, cell: Vec2) -> Actor {
        let body = if matches!(self, Self::Key | Self::Gem) { SMALL_BODY } else { RELIC_BODY };
        Actor::new(body.shifted(cell.x, cell.y), Kind::Treasure(self))
    }
}

impl Behaviour for Treasure {
    fn act(&mut self, _: &mut Rect, _: &mut Scene) {}

    fn touch(&mut self, body: Rect, scene: &mut Scene) -> Fate {
        let (quest, at) = (&mut *scene.quest, body.center());
        scene.events.push(match self {
            Self::Key => {
                quest.keys += 1;
                Event::KeyTaken { at }
            }
            Self::Gem => {
                quest.has_gem = true;
                Event::GemTaken { at }
            }
            Self::DashRelic | Self::BladeRelic => {
                let gives = if *self == Self::DashRelic { Moves::DASH } else { Moves::ATTACK };
                quest.moves |= gives;
                Event::RelicTaken { at, gives }
            }
        });
        Fate::Gone
    }

    fn lasts(&self) -> bool {
        true
    }

    fn goal(&self) -> Option<Goal> {
        Some(if *self == Self::Gem { Goal::Gem } else { Goal::Tool })
    }

    fn appearance(&self) -> Appearance {
        match self {
            Self::Key => Appearance::looping("key", "float"),
            Self::Gem => Appearance::looping("gem", "shine"),
            Self::DashRelic => Appearance::looping("relic", "dash"),
            Self::BladeRelic => Appearance::looping("relic", "blade"),
        }
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'k', *self as u8]);
    }
}
