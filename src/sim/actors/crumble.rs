//! A block that shakes once the hero stands on it or clings to it, falls apart, and comes back.

use super::{Actor, Appearance, Behaviour, Fate, Kind, Scene, StableHash};
use crate::sim::{Event, HeroState, Rect, Vec2};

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

impl Crumble {
    pub(in crate::sim) fn spawn(cell: Vec2) -> Actor {
        let whole = Self { phase: Phase::Whole, ticks: RETURN_TICKS };
        Actor::new(Rect::tile(cell), Kind::Crumble(whole))
    }
}

fn bears_hero(body: Rect, scene: &Scene) -> bool {
    let hero = &*scene.hero;
    let grip = if hero.facing_left { -GRIP } else { GRIP };
    scene.hero_stands_on(body)
        || (hero.state == HeroState::WallSlide && hero.body.shifted(grip, 0.0).overlaps(body))
}

impl Behaviour for Crumble {
    fn act(&mut self, body: &mut Rect, scene: &mut Scene) {
        let at = body.center();
        let longest = if self.phase == Phase::Whole { RETURN_TICKS } else { GONE_TICKS };
        self.ticks = longest.min(self.ticks + 1);
        let (phase, event) = match self.phase {
            Phase::Whole if bears_hero(*body, scene) => (Phase::Shaking, Event::BlockShook { at }),
            Phase::Shaking if self.ticks == SHAKE_TICKS => {
                (Phase::Gone, Event::BlockCrumbled { at })
            }
            Phase::Gone if self.ticks == GONE_TICKS && !body.overlaps(scene.hero.body) => {
                (Phase::Whole, Event::BlockReturned { at })
            }
            _ => return,
        };
        *self = Self { phase, ticks: 0 };
        scene.events.push(event);
    }

    fn touch(&mut self, _: Rect, _: &mut Scene) -> Fate {
        Fate::Stays
    }

    fn is_solid(&self) -> bool {
        self.phase != Phase::Gone
    }

    fn appearance(&self) -> Appearance {
        match self.phase {
            Phase::Whole if self.ticks == RETURN_TICKS => Appearance::looping("crumble", "whole"),
            Phase::Whole => Appearance::timed("crumble", "return", self.ticks),
            Phase::Shaking => Appearance::timed("crumble", "shake", self.ticks),
            Phase::Gone => Appearance::timed("crumble", "gone", self.ticks),
        }
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'%', self.phase as u8, self.ticks]);
    }
}
