//! Blocks in two sets, which trade places with each dash. The grid knows where they are, and the
//! hero whether its dashes are odd or even, so a death starts them afresh. A level has one actor
//! for them all, which times their picture.

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Kind, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol,
};
use crate::sim::level::Site;
use crate::sim::{Grid, Hero, Rect};

/// How long a swap is shown, in ticks.
const SWAP_TICKS: u8 = 10;

/// Which blocks are solid together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Set {
    /// Solid until the first dash.
    First,
    Second,
}

impl Set {
    pub(in crate::sim) fn of(glyph: char) -> Option<Self> {
        match glyph {
            '[' => Some(Self::First),
            ']' => Some(Self::Second),
            _ => None,
        }
    }

    /// The one whose turn it is to be solid.
    pub(crate) fn due(hero: &Hero) -> Self {
        if hero.motion.swapped { Self::Second } else { Self::First }
    }
}

/// One cell of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SwapCell {
    pub set: Set,
    /// The same for all cells of its set that are joined to it.
    pub block: u32,
}

impl SwapCell {
    /// A block whose turn has come waits until the hero is out of the whole of it.
    pub(crate) fn is_solid(self, grid: &Grid, hero: &Hero) -> bool {
        let body = hero.body;
        self.set == Set::due(hero)
            && !body
                .rows()
                .any(|row| body.columns().any(|it| grid.medium(it, row).swap == Some(self)))
    }
}

/// The state of a level's swap blocks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SwapBlock {
    due: Set,
    /// Since that changed, up to [`SWAP_TICKS`].
    ticks: u8,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Swapped,
}

impl SwapBlock {
    fn spawn(site: &Site) -> Actor {
        let blocks = Self { due: Set::First, ticks: SWAP_TICKS };
        Actor::new(Rect::tile(site.cell()), Kind::SwapBlock(blocks))
    }

    /// How lately the blocks swapped: 1 for just now, down to 0.
    pub(crate) fn freshness(self, hero: &Hero) -> f64 {
        // It has not acted since, if the dash is still in its freeze.
        let ticks = if self.due == Set::due(hero) { self.ticks } else { 0 };
        1.0 - f64::from(ticks) / f64::from(SWAP_TICKS)
    }

    /// Answers a dash.
    pub(in crate::sim) fn swap(context: &mut StepContext) {
        if context.grid.has_swap_blocks() {
            context.hero.motion.swapped ^= true;
            context.report(AnyDeed::SwapBlock(Deed::Swapped), context.hero.body.center());
        }
    }
}

impl Facts for SwapBlock {
    const ROLE: Role = Role::Other;
    type State = ();
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: false,
            is_timed: false,
            route: Route::Open,
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::looping(())
    }
}

impl Behaviour for SwapBlock {
    const GLYPHS: &[Symbol] = &[
        Symbol::actor('[', RuleSets::EMBER, Self::spawn),
        Symbol::actor(']', RuleSets::EMBER, Self::spawn),
    ];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, _: &mut Rect, context: &mut StepContext) {
        let due = Set::due(context.hero);
        *self =
            Self { due, ticks: if due == self.due { SWAP_TICKS.min(self.ticks + 1) } else { 0 } };
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'[', self.due as u8, self.ticks]);
    }
}
