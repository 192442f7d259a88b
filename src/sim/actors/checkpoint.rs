//! A brazier that lights as the hero passes, once nothing of its section is left to take.
//!
//! [`Sections`](crate::sim::level::Sections) works out what belongs to each, and keeps the count.

use super::{Actor, Appearance, Behaviour, Caption, Fate, Kind, Scene, StableHash};
use crate::sim::level::Site;
use crate::sim::{Event, Rect, Vec2};

/// The body, from the top left of its cell, in tiles.
const BODY: Rect = Rect { x: 0.0, y: -0.5, w: 1.0, h: 1.5 };
/// How many open cells above its own count as passing it: more than a jump clears.
const REACH_UP: isize = 4;

/// A checkpoint's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Checkpoint {
    /// How many things of its section are still to take.
    pub(in crate::sim) missing: u32,
    /// Ticks since it was lit. Only its picture depends on how many.
    lit_ticks: Option<u32>,
    /// The open cells above it, up to [`REACH_UP`].
    reach_up: u8,
    was_passed: bool,
}

impl Checkpoint {
    pub(in crate::sim) fn spawn(site: &Site) -> Actor {
        let above = (1..=REACH_UP).map_while(|up| site.beside(0, -up));
        let reach_up = above.take_while(|&glyph| !Site::is_solid(glyph)).count() as u8;
        let dark = Self { missing: 0, lit_ticks: None, reach_up, was_passed: false };
        Actor::new(BODY.shifted(site.cell().x, site.cell().y), Kind::Checkpoint(dark))
    }

    /// Whether it has been lit.
    pub(crate) fn is_lit(&self) -> bool {
        self.lit_ticks.is_some()
    }
}

impl Behaviour for Checkpoint {
    fn act(&mut self, body: &mut Rect, scene: &mut Scene) {
        if let Some(ticks) = &mut self.lit_ticks {
            *ticks = ticks.saturating_add(1);
            return;
        }
        let (cell, up) =
            (Vec2 { x: body.x - BODY.x, y: body.y - BODY.y }, f64::from(self.reach_up));
        let is_passed = scene.hero_is_in(Rect { x: cell.x, y: cell.y - up, w: 1.0, h: up + 1.0 });
        let (at, missing) = (body.center(), self.missing);
        if is_passed && missing == 0 {
            (self.lit_ticks, scene.reached_checkpoint) = (Some(0), Some(cell));
            scene.events.push(Event::CheckpointLit { at });
        } else if is_passed && !self.was_passed {
            scene.events.push(Event::CheckpointRefused { at, missing });
        }
        self.was_passed = is_passed;
    }

    fn touch(&mut self, _: Rect, _: &mut Scene) -> Fate {
        Fate::Stays
    }

    fn lasts(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<Caption> {
        (self.missing > 0).then_some(Caption::Missing(self.missing))
    }

    fn appearance(&self) -> Appearance {
        let clip = if self.is_lit() { "lit" } else { "dark" };
        Appearance { since: self.lit_ticks, ..Appearance::looping("checkpoint", clip) }
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'C', self.is_lit().into(), self.was_passed.into()]);
        hash.word(self.missing.into());
    }
}
