//! A block that one blow breaks for good.

use super::{Actor, Appearance, Behaviour, Blow, Fate, Kind, Reaction, Scene, StableHash};
use crate::sim::{Event, Rect, Vec2};

/// How long its pieces are shown, in ticks. They stop nothing.
const BREAK_TICKS: u8 = 15;

/// A breakable block's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Breakable {
    broken_ticks: Option<u8>,
}

impl Breakable {
    pub(in crate::sim) fn spawn(cell: Vec2) -> Actor {
        Actor::new(Rect::tile(cell), Kind::Breakable(Self { broken_ticks: None }))
    }
}

impl Behaviour for Breakable {
    fn act(&mut self, _: &mut Rect, _: &mut Scene) {
        self.broken_ticks = self.broken_ticks.map(|ticks| ticks + 1);
    }

    fn touch(&mut self, _: Rect, _: &mut Scene) -> Fate {
        Fate::Stays
    }

    fn struck(&mut self, body: Rect, _: Blow, scene: &mut Scene) -> Reaction {
        if !self.is_solid() {
            return Reaction::Unmoved;
        }
        self.broken_ticks = Some(0);
        scene.events.push(Event::BlockBroken { at: body.center() });
        Reaction::Hit
    }

    fn is_spent(&self) -> bool {
        self.broken_ticks >= Some(BREAK_TICKS)
    }

    fn is_solid(&self) -> bool {
        self.broken_ticks.is_none()
    }

    fn lasts(&self) -> bool {
        true
    }

    fn appearance(&self) -> Appearance {
        match self.broken_ticks {
            None => Appearance::looping("block", "whole"),
            Some(ticks) => Appearance::timed("block", "break", ticks),
        }
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'B', self.broken_ticks.unwrap_or(u8::MAX)]);
    }
}
