//! Everything in a level that moves or can be taken, other than the hero.
//!
//! Each kind is one file in [`kinds`]. The files beside this one say what a kind must declare, and
//! [`Actor`] answers for any of them.

mod behaviour;
mod deed;
mod facts;
pub(crate) mod foe;
mod glyphs;
mod kind;
pub(crate) mod kinds;

pub use crate::released::view::Appearance;
use behaviour::{Behaviour, HITBOX_REACH, OnStrike};
pub(super) use behaviour::{Blow, Fate, Reaction};
pub(crate) use deed::{Act, NoDeed, any_deed};
pub use facts::{Caption, Goal};
pub(crate) use facts::{Facts, Pose, Profile, Role, Route};
pub use foe::Foe;
pub(super) use glyphs::RuleSets;
use glyphs::Symbol;
pub(crate) use kind::AnyDeed;
pub use kind::Kind;
pub(super) use kinds::sign::Sign;
pub use kinds::treasure::Treasure;

use super::hash::StableHash;
use super::step_context::StepContext;
use super::{Rect, Vec2};

/// One thing in a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Actor {
    /// Where it is.
    pub body: Rect,
    /// Its top left a tick ago, for drawing between ticks.
    pub previous: Vec2,
    /// What it is.
    pub kind: Kind,
    /// Which cell it came from, counted in reading order. A world keeps its actors in this order.
    order: u32,
    /// What the world was last told of [`Behaviour::is_solid`].
    solid: bool,
}

impl Actor {
    /// The order of the first actor that joins during play. It is past any level's last cell.
    pub(super) const FIRST_SPAWNED: u32 = 1 << 24;

    fn new(body: Rect, kind: Kind) -> Self {
        Self { body, previous: body.top_left(), solid: kind.is_solid(), kind, order: 0 }
    }

    /// Where it can be touched. A coin's wobble shows here, and not in its body.
    pub fn hitbox(&self) -> Rect {
        self.kind.hitbox(self.body)
    }

    /// The number of the cell that it came from, in reading order, which tells it from all others.
    pub fn order(&self) -> u32 {
        self.order
    }

    /// Why a player would head for it.
    pub fn goal(&self) -> Option<Goal> {
        self.profile().goal
    }

    /// What it has to say to a hero who comes near.
    pub fn caption(&self) -> Option<Caption> {
        self.kind.caption()
    }

    /// Whether it blocks the way now, as a door or a block does.
    pub fn is_solid(&self) -> bool {
        self.solid
    }

    /// Whether it joined the world during play.
    pub(crate) fn is_spawned(&self) -> bool {
        self.order >= Self::FIRST_SPAWNED
    }

    pub(crate) fn role(&self) -> Role {
        self.kind.role()
    }

    #[inline]
    pub(crate) fn profile(&self) -> Profile {
        self.kind.profile()
    }

    /// All that its body can come to cover, if it runs on a track.
    pub(crate) fn track(&self) -> Option<Rect> {
        self.kind.track(self.body)
    }

    /// Whether a strike can do anything to its kind.
    pub(crate) fn feels_blows(&self) -> bool {
        self.kind.feels_blows()
    }

    /// How many more hits it can take, if it is a boss whose fight is on.
    pub(crate) fn boss_health(&self) -> Option<u32> {
        self.kind.boss_health()
    }

    /// Whether it is a checkpoint that has not been lit.
    pub(crate) fn is_dark_checkpoint(&self) -> bool {
        matches!(self.kind, Kind::Checkpoint(checkpoint) if !checkpoint.is_lit())
    }

    pub(super) fn stand_still(&mut self) {
        self.previous = self.body.top_left();
    }

    pub(super) fn restart(&mut self, context: &mut StepContext) {
        self.kind.restart(&mut self.body, context);
        self.stand_still();
        if self.solid {
            context.set_blocks(self.body, true);
        }
    }

    pub(super) fn struck(&mut self, blow: Blow, context: &mut StepContext) -> Reaction {
        self.kind.struck(self.body, blow, context)
    }

    /// Tells the world what acting has made of it, and whether it stays.
    pub(super) fn settle(&mut self, context: &mut StepContext) -> bool {
        context.shots.extend(self.kind.shot(self.body).map(|area| (self.order, area)));
        self.meet(if self.kind.is_spent() { Fate::Gone } else { Fate::Stays }, context)
    }

    /// Keeps its block cells in step with its fate, and tells whether it stays.
    pub(super) fn meet(&mut self, fate: Fate, context: &mut StepContext) -> bool {
        let solid = fate == Fate::Stays && self.kind.is_solid();
        if std::mem::replace(&mut self.solid, solid) != solid {
            context.set_blocks(self.body, solid);
        }
        fate == Fate::Stays
    }

    pub(super) fn with_order(self, order: u32) -> Self {
        Self { order, ..self }
    }

    pub(super) fn act(&mut self, context: &mut StepContext) {
        self.stand_still();
        self.kind.act(&mut self.body, context);
    }

    /// The rough test comes first because a hitbox may cost a sine, and most actors are far away.
    pub(super) fn overlaps(&self, area: Rect) -> bool {
        area.grown(HITBOX_REACH).overlaps(self.body) && area.overlaps(self.hitbox())
    }

    pub(super) fn touch(&mut self, context: &mut StepContext) -> Fate {
        self.kind.touch(self.body, context)
    }

    pub(super) fn digest(&self, hash: &mut StableHash) {
        hash.rect(self.body);
        self.kind.digest(hash);
    }
}
