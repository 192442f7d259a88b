//! The dash crystal and the feather. Each gives one more move in the air, is left alone by a hero
//! who has that move already, and grows back.

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Kind, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol,
};
use crate::sim::{Rect, Vec2};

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

/// What it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Crystal(Growth),
    Feather(Growth),
}

/// How far it has grown back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Growth {
    Spent,
    Returning,
    Ready,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    GaveDash,
    GaveJump,
    Returned,
}

impl Refill {
    fn crystal(cell: Vec2) -> Actor {
        Self::spawn(cell, false)
    }

    fn feather(cell: Vec2) -> Actor {
        Self::spawn(cell, true)
    }

    fn spawn(cell: Vec2, is_feather: bool) -> Actor {
        let refill = Self { is_feather, ticks: WHOLE_TICKS };
        Actor::new(BODY.shifted(cell.x, cell.y), Kind::Refill(refill))
    }
}

impl Facts for Refill {
    const ROLE: Role = Role::Prize;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: false,
            is_timed: true,
            route: if self.is_feather { Route::AirJump } else { Route::AirDash },
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        let state = if self.is_feather { State::Feather } else { State::Crystal };
        match self.ticks {
            ..SPENT_TICKS => Pose::timed(state(Growth::Spent), self.ticks),
            SPENT_TICKS..WHOLE_TICKS => {
                Pose::timed(state(Growth::Returning), self.ticks - SPENT_TICKS)
            }
            WHOLE_TICKS.. => Pose::looping(state(Growth::Ready)),
        }
    }
}

impl Behaviour for Refill {
    const GLYPHS: &[Symbol] = &[
        Symbol::actor('*', RuleSets::MODERN_ON, |site| Self::crystal(site.cell())),
        Symbol::actor('f', RuleSets::MODERN_ON, |site| Self::feather(site.cell())),
    ];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        self.ticks = WHOLE_TICKS.min(self.ticks + 1);
        if self.ticks == SPENT_TICKS {
            context.report(AnyDeed::Refill(Deed::Returned), body.center());
        }
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        let (motion, at) = (&mut context.hero.motion, body.center());
        let (has_move, deed) = if self.is_feather {
            (&mut motion.has_feather, Deed::GaveJump)
        } else {
            (&mut motion.has_dash, Deed::GaveDash)
        };
        if self.ticks >= SPENT_TICKS && !*has_move {
            (*has_move, self.ticks) = (true, 0);
            context.report(AnyDeed::Refill(deed), at);
        }
        Fate::Stays
    }

    fn hitbox(&self, body: Rect) -> Rect {
        Rect { x: body.x - GENEROSITY, w: body.w + 2.0 * GENEROSITY, ..body }
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'*', self.is_feather.into(), self.ticks]);
    }
}
