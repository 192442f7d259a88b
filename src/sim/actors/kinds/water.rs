//! Water. The grid knows which cells are wet, and `modern/hero/swim.rs` how the hero moves in them.
//! A level has one actor for all its water, which tells of splashes and strokes.

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Kind, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol,
};
use crate::sim::{Buttons, HeroState, Rect};

/// From one stroke to the next, in ticks.
const STROKE_TICKS: u8 = 30;

/// What a level's water remembers of the hero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Water {
    /// `None` until it has looked, so that a hero who starts in water makes no splash.
    holds_hero: Option<bool>,
    /// Until the next stroke.
    stroke_ticks: u8,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Entered,
    Left,
    Stroked,
}

impl Water {
    pub(in crate::sim) const GLYPH: char = ';';
}

impl Facts for Water {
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

impl Behaviour for Water {
    const GLYPHS: &[Symbol] = &[Symbol::actor(Self::GLYPH, RuleSets::EMBER, |site| {
        Actor::new(Rect::tile(site.cell()), Kind::Water(Self { holds_hero: None, stroke_ticks: 0 }))
    })];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, _: &mut Rect, context: &mut StepContext) {
        let (hero, at) = (&*context.hero, context.hero.body.center());
        let is_wet = context.grid.medium_at(at).is_wet;
        let ways = Buttons::LEFT | Buttons::RIGHT | Buttons::UP | Buttons::DOWN | Buttons::JUMP;
        let swims = hero.held().intersects(ways) && hero.state != HeroState::Dead;
        self.stroke_ticks = self.stroke_ticks.saturating_sub(1);
        let deed = match (self.holds_hero.replace(is_wet), is_wet) {
            (Some(false), true) => Deed::Entered,
            (Some(true), false) => Deed::Left,
            (_, true) if swims && self.stroke_ticks == 0 => Deed::Stroked,
            _ => return,
        };
        self.stroke_ticks = STROKE_TICKS;
        context.report(AnyDeed::Water(deed), at);
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b';', self.holds_hero.map_or(2, u8::from), self.stroke_ticks]);
    }
}
