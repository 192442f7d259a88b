//! Moving lava: a deadly tile that slides, bounces or drips in a straight line.

use crate::sim::actors::{
    Actor, Behaviour, Facts, Fate, Kind, NoDeed, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol,
};
use crate::sim::{DT, Rect, Vec2};

/// Of sliding and bouncing lava, in tiles a second.
const PATROL_SPEED: f64 = 2.0;
/// In tiles a second.
const DRIP_SPEED: f64 = 3.0;
/// How much of its rim is harmless under modern rules, in tiles.
const MERCY: f64 = 0.1875;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Path {
    Slide,
    Bounce,
    Drip { from_y: f64 },
}

/// Moving lava's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fireball {
    path: Path,
    /// Along the path; negative is left or up.
    speed: f64,
}

/// What it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Sliding,
    Bouncing,
    Dripping,
}

impl Fireball {
    fn sliding(cell: Vec2) -> Actor {
        Self { path: Path::Slide, speed: PATROL_SPEED }.spawn(cell)
    }

    fn bouncing(cell: Vec2) -> Actor {
        Self { path: Path::Bounce, speed: PATROL_SPEED }.spawn(cell)
    }

    fn dripping(cell: Vec2) -> Actor {
        Self { path: Path::Drip { from_y: cell.y }, speed: DRIP_SPEED }.spawn(cell)
    }

    fn spawn(self, cell: Vec2) -> Actor {
        Actor::new(Rect::tile(cell), Kind::Fireball(self))
    }
}

impl Facts for Fireball {
    const ROLE: Role = Role::Danger;
    type State = State;
    type Deed = NoDeed;

    fn profile(&self) -> Profile {
        Profile { goal: None, lasts: false, is_timed: true, route: Route::Open, search_state: None }
    }

    fn pose(&self) -> Pose<Self::State> {
        match self.path {
            Path::Slide => Pose::looping(State::Sliding).flipped(self.speed < 0.0),
            Path::Bounce => Pose::looping(State::Bouncing),
            Path::Drip { .. } => Pose::looping(State::Dripping),
        }
    }
}

impl Behaviour for Fireball {
    const GLYPHS: &[Symbol] = &[
        Symbol::actor('=', RuleSets::all(), |site| Self::sliding(site.cell())),
        Symbol::actor('|', RuleSets::all(), |site| Self::bouncing(site.cell())),
        Symbol::actor('v', RuleSets::all(), |site| Self::dripping(site.cell())),
    ];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        let moved = match self.path {
            Path::Slide => body.shifted(self.speed * DT, 0.0),
            Path::Bounce | Path::Drip { .. } => body.shifted(0.0, self.speed * DT),
        };
        match (context.obstacle(moved), self.path) {
            (None, _) => *body = moved,
            (Some(_), Path::Drip { from_y }) => body.y = from_y,
            (Some(_), _) => self.speed = -self.speed,
        }
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        context.hurt_hero(body.grown(-MERCY));
        Fate::Stays
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.numbers(match self.path {
            Path::Slide => [self.speed, 0.0],
            Path::Bounce | Path::Drip { .. } => [0.0, self.speed],
        });
    }
}
