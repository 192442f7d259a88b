//! A sign. It only knows its number; the level keeps the words, and the view shows them.

use crate::sim::actors::{
    Actor, Behaviour, Caption, Facts, Fate, Kind, NoDeed, OnStrike, Pose, Profile, Role, Route,
    RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::{Rect, Vec2};

/// A sign's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sign {
    number: u32,
}

impl Sign {
    fn spawn(cell: Vec2) -> Actor {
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
    const GLYPHS: &[Symbol] =
        &[Symbol::actor('?', RuleSets::MODERN_ON, |site| Self::spawn(site.cell()))];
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
