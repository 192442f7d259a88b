//! The Warden's shock wave rolls along the floor as far as a wall or an edge. It must be jumped.

use crate::sim::actors::foe;
use crate::sim::actors::{
    Actor, Behaviour, Facts, Fate, Kind, NoDeed, OnStrike, Pose, Profile, Role, Route, StableHash,
    StepContext, Symbol,
};
use crate::sim::modern::PIXEL;
use crate::sim::{DT, Event, Rect, Vec2};

/// In tiles.
const SIZE: f64 = 14.0 * PIXEL;
/// How much of its rim is harmless, in tiles.
const MERCY: f64 = 3.0 * PIXEL;

/// A shock wave's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wave {
    /// In tiles a second; negative is left.
    speed: f64,
    stopped: bool,
}

impl Wave {
    /// One whose base has its middle at `foot`.
    pub(super) fn spawn(foot: Vec2, speed: f64) -> Actor {
        let body = Rect { x: foot.x - SIZE / 2.0, y: foot.y - SIZE, w: SIZE, h: SIZE };
        Actor::new(body, Kind::Wave(Self { speed, stopped: false }))
    }
}

impl Facts for Wave {
    const ROLE: Role = Role::Danger;
    type State = ();
    type Deed = NoDeed;

    fn profile(&self) -> Profile {
        Profile { goal: None, lasts: false, is_timed: true, route: Route::Open, search_state: None }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::looping(()).flipped(self.speed < 0.0)
    }
}

impl Behaviour for Wave {
    const GLYPHS: &[Symbol] = &[];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        self.stopped = !foe::stride(context, body, self.speed * DT);
        if self.stopped {
            context.events.push(Event::Popped { at: body.center() });
        }
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        context.hurt_hero(body.grown(-MERCY));
        Fate::Stays
    }

    fn is_spent(&self) -> bool {
        self.stopped
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.numbers([self.speed]);
    }
}
