//! A block that a beam opens.

use crate::sim::Rect;
use crate::sim::actors::{
    Behaviour, Facts, Fate, NoDeed, OnStrike, Pose, Profile, Role, Route, StableHash, StepContext,
    Symbol,
};

/// Its state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sunstone;

impl Facts for Sunstone {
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

impl Behaviour for Sunstone {
    const GLYPHS: &[Symbol] = &[];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, _: &mut Rect, _: &mut StepContext) {}

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn digest(&self, _: &mut StableHash) {}
}
