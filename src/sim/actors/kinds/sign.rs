//! A sign. It only knows its number; the level keeps the words, and the view shows them.

use crate::sim::Rect;
use crate::sim::actors::{
    Actor, Behaviour, Caption, Facts, Fate, Kind, NoDeed, OnStrike, Pose, Profile, Role, Route,
    RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::level::Site;

/// A sign's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sign {
    number: u32,
    glyph: char,
}

impl Sign {
    fn spawn(site: &Site) -> Actor {
        let glyph = site.beside(0, 0).unwrap_or_default();
        Actor::new(Rect::tile(site.cell()), Kind::Sign(Self { number: 0, glyph }))
    }

    /// Numbers the signs among a level's actors in reading order, and gives their glyphs.
    pub(in crate::sim) fn number_all(actors: &mut [Actor]) -> Vec<char> {
        let mut glyphs = Vec::new();
        for actor in actors {
            if let Kind::Sign(sign) = &mut actor.kind {
                sign.number = glyphs.len() as u32;
                glyphs.push(sign.glyph);
            }
        }
        glyphs
    }
}

impl Facts for Sign {
    const ROLE: Role = Role::Other;
    type State = ();
    type Deed = NoDeed;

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

impl Behaviour for Sign {
    const GLYPHS: &[Symbol] = &[
        Symbol::actor('?', RuleSets::MODERN_ON, Self::spawn),
        Symbol::actor('1', RuleSets::EMBER, Self::spawn),
        Symbol::actor('2', RuleSets::EMBER, Self::spawn),
        Symbol::actor('3', RuleSets::EMBER, Self::spawn),
        Symbol::actor('4', RuleSets::EMBER, Self::spawn),
        Symbol::actor('5', RuleSets::EMBER, Self::spawn),
        Symbol::actor('6', RuleSets::EMBER, Self::spawn),
        Symbol::actor('7', RuleSets::EMBER, Self::spawn),
        Symbol::actor('8', RuleSets::EMBER, Self::spawn),
        Symbol::actor('9', RuleSets::EMBER, Self::spawn),
    ];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, _: &mut Rect, _: &mut StepContext) {}

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn caption(&self) -> Option<Caption> {
        Some(Caption::Sign(self.number as usize))
    }

    fn digest(&self, _: &mut StableHash) {}
}
