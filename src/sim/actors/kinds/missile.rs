//! A stone or an icicle that a boss lets fall. It hangs harmless over a marked place first.

use crate::sim::actors::foe::{self, Timed};
use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Kind, OnStrike, Pose, Profile, Role, Route, StableHash,
    StepContext, Symbol,
};
use crate::sim::{DT, Rect, Vec2};

/// In tiles.
const HEIGHT: f64 = 1.5;
/// How much of its rim is harmless, in tiles.
const MERCY: f64 = 0.2;
/// In tiles a second, each second.
const GRAVITY: f64 = 80.0;

/// What it is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sort {
    Stone,
    Icicle,
}

/// How far it has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    Hanging,
    Falling,
    Broken,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Broke(Sort),
}

/// A missile's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Missile {
    now: Timed<Stage>,
    sort: Sort,
    /// How long it hangs, in ticks.
    wait: u16,
    /// The row on whose top it breaks.
    floor: u16,
}

impl Missile {
    /// Hangs one over the ground `near` a point, under the roof or `height` tiles up. Over a pit,
    /// or deep in rock, there is no place to mark, and so none is hung.
    pub(super) fn hang(context: &mut StepContext, sort: Sort, near: Vec2, height: u8, wait: u16) {
        let Some(floor) = foe::ground_near(context, near) else { return };
        let col = near.x.floor() as i32;
        let open = (1..=height.into()).take_while(|up| !context.is_solid(col, floor - up)).count();
        let w = if sort == Sort::Stone { HEIGHT } else { 1.0 };
        let body = Rect { x: near.x - w / 2.0, y: f64::from(floor) - open as f64, w, h: HEIGHT };
        let missile = Self { now: Timed::start(Stage::Hanging), sort, wait, floor: floor as u16 };
        context.spawn(Actor::new(body, Kind::Missile(missile)));
    }

    /// The height at which it will break, in tiles.
    pub(crate) fn floor(&self) -> f64 {
        self.floor.into()
    }
}

impl Facts for Missile {
    const ROLE: Role = Role::Danger;
    type State = (Sort, Stage);
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile { goal: None, lasts: false, is_timed: true, route: Route::Open, search_state: None }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::timed((self.sort, self.now.state), self.now.ticks)
    }
}

impl Behaviour for Missile {
    const GLYPHS: &[Symbol] = &[];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        match self.now.advance() {
            (Stage::Hanging, ticks) if ticks >= self.wait => {
                self.now = Timed::start(Stage::Falling)
            }
            (Stage::Falling, ticks) => {
                body.y += GRAVITY * f64::from(ticks) * DT * DT;
                if body.bottom() >= self.floor() {
                    self.now = Timed::start(Stage::Broken);
                    let at = Vec2 { y: self.floor() - MERCY, ..body.center() };
                    context.report(AnyDeed::Missile(Deed::Broke(self.sort)), at);
                }
            }
            _ => {}
        }
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        if self.now.state == Stage::Falling {
            context.hurt_hero(body.grown(-MERCY));
        }
        Fate::Stays
    }

    fn is_spent(&self) -> bool {
        self.now.state == Stage::Broken
    }

    fn digest(&self, hash: &mut StableHash) {
        let Self { now, sort, wait, floor } = *self;
        foe::digest(hash, [now.state as u16, now.ticks, sort as u16, wait, floor]);
    }
}
