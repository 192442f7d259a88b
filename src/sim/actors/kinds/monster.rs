//! The monster, which glides sideways after the hero, ignores gravity, and dies to a stomp.

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Kind, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol,
};
use crate::sim::{DT, Rect, Vec2};

/// The body, from the top left of its cell, in tiles.
const BODY: Rect = Rect { x: 0.0, y: -1.0, w: 1.2, h: 2.0 };
/// In tiles a second.
const SPEED: f64 = 4.0;
/// How far below its top the hero's feet may be for a touch to count as a stomp, in tiles.
const STOMP_DEPTH: f64 = 0.5;
/// How far past it the hero must be before it is drawn turned, in tiles. Level with the hero, it
/// changes direction on every tick, and would flicker.
const TURN_DISTANCE: f64 = 0.25;

/// A monster's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Monster {
    facing_left: bool,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Stomped,
}

impl Monster {
    fn spawn(cell: Vec2) -> Actor {
        Actor::new(BODY.shifted(cell.x, cell.y), Kind::Monster(Self { facing_left: true }))
    }
}

impl Facts for Monster {
    const ROLE: Role = Role::Danger;
    type State = ();
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile { goal: None, lasts: false, is_timed: true, route: Route::Open, search_state: None }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::looping(()).flipped(self.facing_left)
    }
}

impl Behaviour for Monster {
    const GLYPHS: &[Symbol] =
        &[Symbol::actor('M', RuleSets::THIRD_EDITION, |site| Self::spawn(site.cell()))];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        let to_hero = context.hero.previous.x - body.x;
        let speed = if to_hero < 0.0 { -SPEED } else { SPEED };
        if to_hero.abs() > TURN_DISTANCE {
            self.facing_left = to_hero < 0.0;
        }
        let moved = body.shifted(speed * DT, 0.0);
        if context.obstacle(moved).is_none() {
            *body = moved;
        }
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        if context.hero.body.bottom() < body.y + STOMP_DEPTH {
            context.report(AnyDeed::Monster(Deed::Stomped), body.center());
            Fate::Gone
        } else {
            context.kill_hero();
            Fate::Stays
        }
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.word(self.facing_left.into());
    }
}
