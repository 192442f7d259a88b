//! A block that only a beam opens. It melts for good, and so do the sunstones that touch it.

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Kind, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol,
};
use crate::sim::{Rect, Vec2};

/// How long after it catches the heat it passes that on, gives way, and has run off, in ticks.
const SPREAD_TICKS: u8 = 4;
const MELT_TICKS: u8 = 30;
const GONE_TICKS: u8 = 45;
/// The solver sees it get hotter in steps of so many ticks, and so finds it worth the wait.
const STAGE_TICKS: u8 = 10;

/// What it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Whole,
    Heating,
    Melted,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Melted,
}

/// A sunstone's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sunstone {
    hot_ticks: Option<u8>,
}

impl Sunstone {
    fn spawn(cell: Vec2) -> Actor {
        Actor::new(Rect::tile(cell), Kind::Sunstone(Self { hot_ticks: None }))
    }

    pub(in crate::sim) fn heat(&mut self) {
        self.hot_ticks.get_or_insert(0);
    }

    pub(super) fn is_hot(&self) -> bool {
        self.hot_ticks.is_some()
    }

    /// Whether this is the tick on which it heats its neighbours.
    pub(in crate::sim) fn spreads(&self) -> bool {
        self.hot_ticks == Some(SPREAD_TICKS)
    }
}

impl Facts for Sunstone {
    const ROLE: Role = Role::Other;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: true,
            is_timed: true,
            route: if self.is_hot() { Route::Open } else { Route::Block },
            search_state: self
                .hot_ticks
                .filter(|_| self.is_solid())
                .map(|ticks| ticks / STAGE_TICKS),
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        match self.hot_ticks {
            None => Pose::looping(State::Whole),
            Some(ticks @ ..MELT_TICKS) => Pose::timed(State::Heating, ticks),
            Some(ticks) => Pose::timed(State::Melted, ticks - MELT_TICKS),
        }
    }
}

impl Behaviour for Sunstone {
    const GLYPHS: &[Symbol] =
        &[Symbol::block('Z', RuleSets::EMBER, |site| Self::spawn(site.cell()))];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        self.hot_ticks = self.hot_ticks.map(|ticks| ticks + 1);
        if self.hot_ticks == Some(MELT_TICKS) {
            context.report(AnyDeed::Sunstone(Deed::Melted), body.center());
        }
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn is_spent(&self) -> bool {
        self.hot_ticks >= Some(GONE_TICKS)
    }

    fn is_solid(&self) -> bool {
        self.hot_ticks < Some(MELT_TICKS)
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'Z', self.hot_ticks.unwrap_or(u8::MAX)]);
    }
}
