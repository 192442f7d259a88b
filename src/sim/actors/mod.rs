//! Everything in a level that moves or can be taken, other than the hero.
//!
//! A kind of actor is one file here: a small `Copy` struct that implements [`Behaviour`]. It also
//! needs a line in the `kinds!` list below, and a glyph in the rules that allow it.

mod coin;
mod fireball;
mod monster;

pub(super) use coin::Coin;
pub(super) use fireball::Fireball;
pub(super) use monster::Monster;

use super::hash::StableHash;
use super::scene::Scene;
use super::{Rect, Vec2};

/// How far a hitbox may stick out of its body, in tiles.
const HITBOX_REACH: f64 = 0.25;

/// Which picture shows an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    /// The name of the sprite sheet.
    pub sheet: &'static str,
    /// The name of the clip in that sheet.
    pub clip: &'static str,
    /// Whether to mirror it. Sprites face right.
    pub flipped: bool,
    /// Ticks into a clip that is tied to the actor's state; `None` for a free-running loop.
    pub since: Option<u32>,
}

impl Appearance {
    fn looping(sheet: &'static str, clip: &'static str) -> Self {
        Self { sheet, clip, flipped: false, since: None }
    }
}

/// Whether an actor outlives a touch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Stays,
    Gone,
}

/// What makes one kind of actor differ from another.
trait Behaviour {
    /// Lives for one tick.
    fn act(&mut self, body: &mut Rect, scene: &mut Scene);

    /// Meets the hero, who overlaps the hitbox.
    fn touch(&mut self, body: Rect, scene: &mut Scene) -> Fate;

    /// Where it can be touched: within [`HITBOX_REACH`] of the body.
    fn hitbox(&self, body: Rect) -> Rect {
        body
    }

    fn appearance(&self) -> Appearance;

    /// Adds every field that changes to a world's hash.
    fn digest(&self, hash: &mut StableHash);
}

/// Makes [`Kind`], and hands each call on to the struct inside. An enum keeps actors `Copy` and
/// side by side in memory, where trait objects would make every clone of a world chase pointers.
macro_rules! kinds {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// What an actor is, with the state that only its kind has.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Kind {
            $($(#[$doc])* $name($name),)*
        }

        impl Behaviour for Kind {
            fn act(&mut self, body: &mut Rect, scene: &mut Scene) {
                match self { $(Self::$name(it) => it.act(body, scene),)* }
            }
            fn touch(&mut self, body: Rect, scene: &mut Scene) -> Fate {
                match self { $(Self::$name(it) => it.touch(body, scene),)* }
            }
            fn hitbox(&self, body: Rect) -> Rect {
                match self { $(Self::$name(it) => it.hitbox(body),)* }
            }
            fn appearance(&self) -> Appearance {
                match self { $(Self::$name(it) => it.appearance(),)* }
            }
            fn digest(&self, hash: &mut StableHash) {
                match self { $(Self::$name(it) => it.digest(hash),)* }
            }
        }
    };
}

kinds! {
    /// A coin. Taking them all wins.
    Coin,
    /// Lava that slides, bounces or drips.
    Fireball,
    /// A chaser that can be stomped.
    Monster,
}

/// One thing in a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Actor {
    /// Where it is.
    pub body: Rect,
    /// Its top left a tick ago, for drawing between ticks.
    pub previous: Vec2,
    /// What it is.
    pub kind: Kind,
    /// Which cell it came from, counted in reading order.
    order: u32,
}

impl Actor {
    fn new(body: Rect, kind: Kind) -> Self {
        Self { body, previous: body.top_left(), kind, order: 0 }
    }

    /// Where it can be touched. A coin's wobble shows here, and not in its body.
    pub fn hitbox(&self) -> Rect {
        self.kind.hitbox(self.body)
    }

    /// Which picture shows it.
    pub fn appearance(&self) -> Appearance {
        self.kind.appearance()
    }

    /// The number of the cell that it came from, in reading order, which tells it from all others.
    pub fn order(&self) -> u32 {
        self.order
    }

    pub(super) fn with_order(self, order: u32) -> Self {
        Self { order, ..self }
    }

    pub(super) fn act(&mut self, scene: &mut Scene) {
        self.previous = self.body.top_left();
        self.kind.act(&mut self.body, scene);
    }

    /// The rough test comes first because a hitbox may cost a sine, and most actors are far away.
    pub(super) fn overlaps(&self, area: Rect) -> bool {
        area.grown(HITBOX_REACH).overlaps(self.body) && area.overlaps(self.hitbox())
    }

    pub(super) fn touch(&mut self, scene: &mut Scene) -> Fate {
        self.kind.touch(self.body, scene)
    }

    pub(super) fn digest(&self, hash: &mut StableHash) {
        hash.rect(self.body);
        self.kind.digest(hash);
    }
}
