//! What a kind of actor does under the rules.

use super::{Caption, Facts, StableHash, StepContext, Symbol};
use crate::sim::{Rect, Strike, Vec2};

/// How far a hitbox may stick out of its body, in tiles.
pub(super) const HITBOX_REACH: f64 = 0.25;

/// What the rules need of a kind.
pub(super) trait Behaviour: Facts + Sized {
    /// How a level's grid asks for it. One that only joins during play has none.
    const GLYPHS: &[Symbol];
    /// How it meets a blow that overlaps the hitbox. The solver strikes at whatever has an answer.
    const ON_STRIKE: OnStrike<Self>;

    /// Lives for one tick.
    fn act(&mut self, body: &mut Rect, context: &mut StepContext);

    /// Meets the hero, who overlaps the hitbox.
    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate;

    /// Where it can be touched: within [`HITBOX_REACH`] of the body.
    fn hitbox(&self, body: Rect) -> Rect {
        body
    }

    /// Whether it has ended by itself, and leaves the world.
    fn is_spent(&self) -> bool {
        false
    }

    /// Whether it is a boss whose fight is over for good.
    fn is_beaten(&self) -> bool {
        false
    }

    /// Whether the block cells under its body are solid now.
    fn is_solid(&self) -> bool {
        false
    }

    /// Where it hurts foes, if it does. It is spent on the first that it hits.
    fn shot(&self, _body: Rect) -> Option<Rect> {
        None
    }

    /// Meets a hero who has just come back from a death.
    fn restart(&mut self, _body: &mut Rect, _context: &StepContext) {}

    /// All that its body can come to cover, if it runs on a track.
    fn track(&self, _body: Rect) -> Option<Rect> {
        None
    }

    /// Where the solver should make for while it fights this, or `None` if that has not begun.
    /// With it goes for how many ticks an opening has stood that is hard to reach, or else 0.
    fn lure(&self, body: Rect) -> Option<(Vec2, u16)> {
        Some((body.center(), 0))
    }

    fn caption(&self) -> Option<Caption> {
        None
    }

    /// Adds every field that changes to a world's hash.
    fn digest(&self, hash: &mut StableHash);
}

/// Takes an actor, its body and a blow. With `None`, blows pass through.
pub(super) type OnStrike<K> = Option<fn(&mut K, Rect, Blow, &mut StepContext) -> Reaction>;

/// Whether an actor outlives a touch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sim) enum Fate {
    Stays,
    Gone,
}

/// A strike of the blade, or a shot that was struck back.
#[derive(Clone, Copy)]
pub(in crate::sim) struct Blow {
    /// `None` for a shot.
    pub strike: Option<Strike>,
    /// The middle of the hero, or of the shot.
    pub from: Vec2,
}

/// What a blow did to an actor. Unless it is unmoved, the world freezes and a downward strike bounces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sim) enum Reaction {
    Unmoved,
    Hit,
}
