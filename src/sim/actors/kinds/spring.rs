//! A spring on a floor or a wall, which throws the hero and gives back its dash.

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Kind, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol,
};
use crate::sim::level::Site;
use crate::sim::modern::hero::{self, Opening};
use crate::sim::{Pointing, Rect, Vec2};

/// From a floor, in tiles a second: about 7 tiles high.
const FLOOR_THROW: Vec2 = Vec2 { x: 0.0, y: -30.75 };
/// From a wall on its left, in tiles a second.
const WALL_THROW: Vec2 = Vec2 { x: 22.0, y: -19.0 };
/// How far its pad stands out from the rock, in tiles.
const PAD_DEPTH: f64 = 7.0 / 16.0;
/// How long after one throw it can make the next, in ticks.
const RECOIL_TICKS: u8 = 6;
/// How long a throw is shown, in ticks.
const FIRE_TICKS: u8 = 15;

/// A spring's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring {
    pointing: Pointing,
    /// Since the last throw, up to [`FIRE_TICKS`].
    ticks: u8,
}

/// What it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    OnFloor,
    FiringUp,
    OnWall,
    FiringSideways,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Threw,
}

impl Spring {
    fn spawn(site: &Site) -> Actor {
        let pointing = match Pointing::at(site) {
            // No spring hangs from a ceiling.
            Pointing::Down if site.beside(1, 0) == Some('#') => Pointing::Left,
            Pointing::Down if site.beside(-1, 0) == Some('#') => Pointing::Right,
            Pointing::Down => Pointing::Up,
            pointing => pointing,
        };
        Actor::new(Rect::tile(site.cell()), Kind::Spring(Self { pointing, ticks: FIRE_TICKS }))
    }
}

impl Facts for Spring {
    const ROLE: Role = Role::Other;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: false,
            is_timed: false,
            route: Route::Spring,
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        let pose = match (self.pointing == Pointing::Up, self.ticks < FIRE_TICKS) {
            (true, false) => Pose::looping(State::OnFloor),
            (true, true) => Pose::timed(State::FiringUp, self.ticks),
            (false, false) => Pose::looping(State::OnWall),
            (false, true) => Pose::timed(State::FiringSideways, self.ticks),
        };
        pose.flipped(self.pointing == Pointing::Left)
    }
}

impl Behaviour for Spring {
    const GLYPHS: &[Symbol] = &[Symbol::actor('S', RuleSets::MODERN_ON, Self::spawn)];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, _: &mut Rect, _: &mut StepContext) {
        self.ticks = FIRE_TICKS.min(self.ticks + 1);
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        let (pad, throw) = match self.pointing {
            Pointing::Right => (Rect { w: PAD_DEPTH, ..body }, WALL_THROW),
            Pointing::Left => (
                Rect { x: body.right() - PAD_DEPTH, w: PAD_DEPTH, ..body },
                Vec2 { x: -WALL_THROW.x, ..WALL_THROW },
            ),
            Pointing::Up | Pointing::Down => {
                (Rect { y: body.bottom() - PAD_DEPTH, h: PAD_DEPTH, ..body }, FLOOR_THROW)
            }
        };
        if self.ticks >= RECOIL_TICKS && pad.overlaps(context.hero.body) {
            self.ticks = 0;
            hero::launch(context, throw);
            hero::offer(context, Opening::lent_towards(throw));
            context.report(AnyDeed::Spring(Deed::Threw), pad.center());
        }
        Fate::Stays
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'S', self.ticks]);
    }
}
