//! A block that shakes once the hero stands on it or clings to it, falls apart, and comes back.

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Kind, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol,
};
use crate::sim::{HeroState, Rect, Vec2};

/// How long it still bears the hero, in ticks.
const SHAKE_TICKS: u8 = 30;
/// How long it stays away, in ticks, unless the hero is in its place.
const GONE_TICKS: u8 = 120;
/// How long it is shown coming back, in ticks. It is solid from the first of them.
const RETURN_TICKS: u8 = 12;
/// How far ahead of a sliding hero to look for the wall, in tiles.
const GRIP: f64 = 1.0 / 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Whole,
    Shaking,
    Gone,
}

/// A crumbling block's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crumble {
    phase: Phase,
    /// Since the phase began. It stops counting once no more would change anything.
    ticks: u8,
}

/// What it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Whole,
    Shaking,
    Gone,
    Returning,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Shook,
    Crumbled,
    Returned,
}

impl Crumble {
    fn spawn(cell: Vec2) -> Actor {
        let whole = Self { phase: Phase::Whole, ticks: RETURN_TICKS };
        Actor::new(Rect::tile(cell), Kind::Crumble(whole))
    }
}

fn bears_hero(body: Rect, context: &StepContext) -> bool {
    let hero = &*context.hero;
    let grip = if hero.facing_left { -GRIP } else { GRIP };
    context.hero_stands_on(body)
        || (hero.state == HeroState::WallSlide && hero.body.shifted(grip, 0.0).overlaps(body))
}

impl Facts for Crumble {
    const ROLE: Role = Role::Other;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: false,
            is_timed: true,
            route: Route::Block,
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        match self.phase {
            Phase::Whole if self.ticks == RETURN_TICKS => Pose::looping(State::Whole),
            Phase::Whole => Pose::timed(State::Returning, self.ticks),
            Phase::Shaking => Pose::timed(State::Shaking, self.ticks),
            Phase::Gone => Pose::timed(State::Gone, self.ticks),
        }
    }
}

impl Behaviour for Crumble {
    const GLYPHS: &[Symbol] =
        &[Symbol::block('%', RuleSets::MODERN_ON, |site| Self::spawn(site.cell()))];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        let longest = if self.phase == Phase::Whole { RETURN_TICKS } else { GONE_TICKS };
        self.ticks = longest.min(self.ticks + 1);
        let (phase, deed) = match self.phase {
            Phase::Whole if bears_hero(*body, context) => (Phase::Shaking, Deed::Shook),
            Phase::Shaking if self.ticks == SHAKE_TICKS => (Phase::Gone, Deed::Crumbled),
            Phase::Gone if self.ticks == GONE_TICKS && !body.overlaps(context.hero.body) => {
                (Phase::Whole, Deed::Returned)
            }
            _ => return,
        };
        *self = Self { phase, ticks: 0 };
        context.report(AnyDeed::Crumble(deed), body.center());
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn is_solid(&self) -> bool {
        self.phase != Phase::Gone
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'%', self.phase as u8, self.ticks]);
    }
}
