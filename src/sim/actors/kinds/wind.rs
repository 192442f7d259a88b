//! Wind, which is a current under water. The grid knows where it blows. A level has one actor for
//! its steady wind and one for its gusts, which keeps their time.

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Kind, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol,
};
use crate::sim::level::Site;
use crate::sim::{Rect, Vec2};

/// A gust's round, in ticks: calm, then a warning that does not push, then the gust.
const CALM_TICKS: u8 = 90;
const WARNING_TICKS: u8 = 45;
const GUST_TICKS: u8 = 75;
/// How long a gust takes to rise, and to die down, in ticks.
const RAMP_TICKS: u8 = 10;
/// How many cells behind rock a sideways gust does not reach.
pub(in crate::sim) const LEE: isize = 3;
/// How far from the hero gusts are heard, in cells.
const EARSHOT: i32 = 14;

/// The wind of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flow {
    /// A step to the right and down.
    pub way: [i8; 2],
    pub gusts: bool,
}

impl Flow {
    pub(in crate::sim) fn of(glyph: char) -> Option<Self> {
        let way = match glyph {
            '<' | ',' => [-1, 0],
            '>' | '_' => [1, 0],
            'A' | 'U' => [0, -1],
            _ => return None,
        };
        Some(Self { way, gusts: matches!(glyph, ',' | '_' | 'U') })
    }
}

/// The wind that the hero feels on one tick.
#[derive(Clone, Copy, Default)]
pub(in crate::sim) struct Draught {
    /// Its way, times its share of full strength.
    pub push: Vec2,
    pub gusts: bool,
}

/// The state of a level's steady wind, or of its gusts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wind {
    pub(crate) gusts: bool,
    /// Since the calm began.
    ticks: u8,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Warned,
    Gusted,
}

impl Wind {
    const fn symbol(glyph: char) -> Symbol {
        Symbol::actor(glyph, RuleSets::EMBER, Self::spawn)
    }

    fn spawn(site: &Site) -> Actor {
        let gusts = site.beside(0, 0).and_then(Flow::of).is_some_and(|flow| flow.gusts);
        Actor::new(Rect::tile(site.cell()), Kind::Wind(Self { gusts, ticks: 0 }))
    }

    /// How hard it blows, from 0 to 1.
    pub(crate) fn strength(self) -> f64 {
        let blown = self.ticks.saturating_sub(CALM_TICKS + WARNING_TICKS);
        let ramp = if self.gusts { blown.min(GUST_TICKS - blown) } else { RAMP_TICKS };
        f64::from(ramp.min(RAMP_TICKS)) / f64::from(RAMP_TICKS)
    }

    /// How much of a gust's warning has passed, from 0 to 1. It dies away as the gust rises.
    pub(crate) fn warning(self) -> f64 {
        let warned = self.ticks.saturating_sub(CALM_TICKS);
        match warned.checked_sub(WARNING_TICKS) {
            None => f64::from(warned) / f64::from(WARNING_TICKS),
            Some(blown) => f64::from(RAMP_TICKS.saturating_sub(blown)) / f64::from(RAMP_TICKS),
        }
    }

    fn is_heard(context: &StepContext) -> bool {
        let at = context.hero.body.center();
        let near = |middle: f64| middle as i32 - EARSHOT..=middle as i32 + EARSHOT;
        let gusts = |col, row| context.grid.medium(col, row).flow.is_some_and(|flow| flow.gusts);
        near(at.y).any(|row| near(at.x).any(|col| gusts(col, row)))
    }
}

impl Facts for Wind {
    const ROLE: Role = Role::Other;
    type State = ();
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: false,
            is_timed: self.gusts,
            route: Route::Open,
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::looping(())
    }
}

impl Behaviour for Wind {
    const GLYPHS: &[Symbol] = &[
        Self::symbol('<'),
        Self::symbol('>'),
        Self::symbol('A'),
        Self::symbol(','),
        Self::symbol('_'),
        Self::symbol('U'),
    ];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, _: &mut Rect, context: &mut StepContext) {
        let at = context.hero.body.center();
        if self.gusts {
            self.ticks = (self.ticks + 1) % (CALM_TICKS + WARNING_TICKS + GUST_TICKS);
            let deed = match self.ticks.checked_sub(CALM_TICKS) {
                Some(0) => Some(Deed::Warned),
                Some(WARNING_TICKS) => Some(Deed::Gusted),
                _ => None,
            };
            if let Some(deed) = deed.filter(|_| Self::is_heard(context)) {
                context.report(AnyDeed::Wind(deed), at);
            }
        }
        if let Some(flow) = context.grid.medium_at(at).flow.filter(|it| it.gusts == self.gusts) {
            let [x, y] = flow.way.map(|along| f64::from(along) * self.strength());
            context.draught = Draught { push: Vec2 { x, y }, gusts: self.gusts };
        }
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'A', self.gusts.into(), self.ticks]);
    }
}
