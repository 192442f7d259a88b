//! Lava as wide as the level, which waits for the hero's first move and then rises to the top.

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Kind, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol,
};
use crate::sim::level::Site;
use crate::sim::{Buttons, DT, Rect, Vec2};

/// In tiles a second.
const SPEED: f64 = 1.5;
/// How far below a checkpoint's floor it starts again, in tiles.
const HEAD_START: f64 = 6.0;
/// How far below its surface it starts to kill, in tiles.
const MERCY: f64 = 0.25;
/// Under ember rules, how far it stays below a hero whom an assist keeps from harm, in tiles.
const SPARED_GAP: f64 = 1.0;
/// How fast it sinks away from such a hero, in tiles a second.
const EBB_SPEED: f64 = 24.0;
/// In tiles: more than any level's height.
const DEPTH: f64 = 4096.0;
/// The buttons that set it off.
const MOVING: Buttons =
    Buttons::LEFT.union(Buttons::RIGHT).union(Buttons::JUMP).union(Buttons::DASH);

/// Rising lava's state. The top of its body is the surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RisingLava {
    is_rising: bool,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Stirred,
}

impl RisingLava {
    fn spawn(site: &Site) -> Actor {
        let body = Rect { x: 0.0, y: site.cell().y, w: site.level_width(), h: DEPTH };
        Actor::new(body, Kind::RisingLava(Self { is_rising: false }))
    }
}

impl Facts for RisingLava {
    const ROLE: Role = Role::Danger;
    type State = ();
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile { goal: None, lasts: true, is_timed: true, route: Route::Open, search_state: None }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::looping(())
    }
}

impl Behaviour for RisingLava {
    const GLYPHS: &[Symbol] = &[Symbol::row('~', RuleSets::MODERN_ON, Self::spawn)];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        if !self.is_rising && context.hero.motion.held.intersects(MOVING) {
            self.is_rising = true;
            let at = Vec2 { x: context.hero.body.center().x, y: body.y };
            context.report(AnyDeed::RisingLava(Deed::Stirred), at);
        }
        let soles = context.hero.body.bottom();
        if context.is_unharmed && context.is_ember() && body.y < soles + SPARED_GAP {
            body.y = (body.y + EBB_SPEED * DT).min(soles + SPARED_GAP);
        } else if self.is_rising && !context.is_decided() {
            body.y = (body.y - SPEED * DT).max(0.0);
        }
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        context.hurt_hero(body.shifted(0.0, MERCY));
        Fate::Stays
    }

    /// A checkpoint kept it on its way up. The level's start has it at rest, where it was drawn.
    fn restart(&mut self, body: &mut Rect, context: &StepContext) {
        if std::mem::take(&mut self.is_rising) {
            body.y = context.hero.body.bottom() + HEAD_START;
        }
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'~', self.is_rising.into()]);
    }
}
