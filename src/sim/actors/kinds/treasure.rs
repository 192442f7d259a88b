//! What is taken once and kept, other than coins: keys, the relics that give moves, and the gem.

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Goal, Kind, OnStrike, Pose, Profile, Role, Route,
    RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::{Moves, Rect, Vec2};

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

/// What was taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Key,
    Gem,
    Relic(Moves),
}

impl Treasure {
    fn spawn(self, cell: Vec2) -> Actor {
        let body = if matches!(self, Self::Key | Self::Gem) { SMALL_BODY } else { RELIC_BODY };
        Actor::new(body.shifted(cell.x, cell.y), Kind::Treasure(self))
    }
}

impl Facts for Treasure {
    const ROLE: Role = Role::Prize;
    type State = Self;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: Some(if *self == Self::Gem { Goal::Gem } else { Goal::Tool }),
            lasts: true,
            is_timed: false,
            route: match self {
                Self::Key | Self::Gem => Route::Open,
                Self::DashRelic => Route::Teaches(Moves::DASH),
                Self::BladeRelic => Route::Teaches(Moves::ATTACK),
            },
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::looping(*self)
    }
}

impl Behaviour for Treasure {
    const GLYPHS: &[Symbol] = &[
        Symbol::actor('k', RuleSets::MODERN_ON, |site| Self::Key.spawn(site.cell())),
        Symbol::actor('g', RuleSets::MODERN_ON, |site| Self::Gem.spawn(site.cell())),
        Symbol::actor('d', RuleSets::MODERN_ON, |site| Self::DashRelic.spawn(site.cell())),
        Symbol::actor('a', RuleSets::MODERN_ON, |site| Self::BladeRelic.spawn(site.cell())),
    ];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, _: &mut Rect, _: &mut StepContext) {}

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        let attempt = &mut *context.attempt;
        let deed = match self {
            Self::Key => {
                attempt.keys += 1;
                Deed::Key
            }
            Self::Gem => {
                attempt.has_gem = true;
                Deed::Gem
            }
            Self::DashRelic | Self::BladeRelic => {
                let gives = if *self == Self::DashRelic { Moves::DASH } else { Moves::ATTACK };
                attempt.moves |= gives;
                Deed::Relic(gives)
            }
        };
        context.report(AnyDeed::Treasure(deed), body.center());
        Fate::Gone
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'k', *self as u8]);
    }
}
