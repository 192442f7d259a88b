//! Everything in a level that moves or can be taken, other than the hero.
//!
//! A kind of actor is one file here: a small `Copy` struct that implements [`Behaviour`]. It also
//! needs a line in the `kinds!` list below, and a glyph in the rules that allow it.

mod breakable;
mod checkpoint;
mod coin;
mod crumble;
mod door;
mod fireball;
mod flyer;
mod foe;
mod monster;
mod platform;
mod refill;
mod rising_lava;
mod shot;
mod sign;
mod spring;
mod treasure;
mod turret;
mod walker;
mod warden;
mod wave;

pub(super) use breakable::Breakable;
pub(super) use checkpoint::Checkpoint;
pub(super) use coin::Coin;
pub(super) use crumble::Crumble;
pub(super) use door::Door;
pub(super) use fireball::Fireball;
pub(super) use flyer::Flyer;
pub use foe::Foe;
pub(super) use monster::Monster;
pub(super) use platform::Platform;
pub(super) use refill::Refill;
pub(super) use rising_lava::RisingLava;
use shot::Shot;
pub(super) use sign::Sign;
pub(super) use spring::Spring;
pub use treasure::Treasure;
pub(super) use turret::Turret;
pub(super) use walker::Walker;
pub(super) use warden::Warden;
use wave::Wave;

use super::hash::StableHash;
use super::scene::Scene;
use super::{Rect, Strike, Vec2};

/// How far a hitbox may stick out of its body, in tiles.
const HITBOX_REACH: f64 = 0.25;

/// Which picture shows an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

    fn timed(sheet: &'static str, clip: &'static str, ticks: impl Into<u32>) -> Self {
        Self { since: Some(ticks.into()), ..Self::looping(sheet, clip) }
    }
}

/// Whether an actor outlives a touch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Stays,
    Gone,
}

/// A strike of the blade, or a shot that was struck back.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    /// `None` for a shot.
    pub strike: Option<Strike>,
    /// The middle of the hero, or of the shot.
    pub from: Vec2,
}

/// What a blow did to an actor. Unless it is unmoved, the world freezes and a downward strike bounces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reaction {
    Unmoved,
    Hit,
}

/// Why a player would head for an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// It is a coin.
    Coin,
    /// It is the hidden gem.
    Gem,
    /// It opens the way: a key, or a move to be found.
    Tool,
    /// It holds a coin, and gives it up after so many more hits.
    Guardian(u32),
}

/// What an actor has to say to a hero who comes near.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Caption {
    /// The words that [`Level::sign`](super::Level::sign) gives for this number.
    Sign(usize),
    /// A checkpoint waits for so many more coins, keys and relics.
    Missing(u32),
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

    /// Meets a blow that overlaps the hitbox.
    fn struck(&mut self, _body: Rect, _blow: Blow, _scene: &mut Scene) -> Reaction {
        Reaction::Unmoved
    }

    /// Whether it has ended by itself, and leaves the world.
    fn is_spent(&self) -> bool {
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

    /// Whether a checkpoint keeps what has become of it. All else starts afresh after a death.
    fn lasts(&self) -> bool {
        false
    }

    /// Learns where the hero starts again after a death.
    fn restart(&mut self, _body: &mut Rect, _hero: Rect) {}

    fn goal(&self) -> Option<Goal> {
        None
    }

    fn caption(&self) -> Option<Caption> {
        None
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
        #[non_exhaustive]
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
            fn struck(&mut self, body: Rect, blow: Blow, scene: &mut Scene) -> Reaction {
                match self { $(Self::$name(it) => it.struck(body, blow, scene),)* }
            }
            fn is_spent(&self) -> bool {
                match self { $(Self::$name(it) => it.is_spent(),)* }
            }
            fn is_solid(&self) -> bool {
                match self { $(Self::$name(it) => it.is_solid(),)* }
            }
            fn shot(&self, body: Rect) -> Option<Rect> {
                match self { $(Self::$name(it) => it.shot(body),)* }
            }
            fn lasts(&self) -> bool {
                match self { $(Self::$name(it) => it.lasts(),)* }
            }
            fn restart(&mut self, body: &mut Rect, hero: Rect) {
                match self { $(Self::$name(it) => it.restart(body, hero),)* }
            }
            fn goal(&self) -> Option<Goal> {
                match self { $(Self::$name(it) => it.goal(),)* }
            }
            fn caption(&self) -> Option<Caption> {
                match self { $(Self::$name(it) => it.caption(),)* }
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
    /// A block that a strike breaks.
    Breakable,
    /// Where a death goes back to, once it is lit.
    Checkpoint,
    /// A block that gives way, and comes back.
    Crumble,
    /// One cell of a door.
    Door,
    /// A floor that moves.
    Platform,
    /// A dash crystal or a feather.
    Refill,
    /// Lava that floods the level from below.
    RisingLava,
    /// A few words for the player.
    Sign,
    /// A spring on a floor or a wall.
    Spring,
    /// A key, a relic or the gem.
    Treasure,
    /// Lava that slides, bounces or drips.
    Fireball,
    /// A foe that patrols and charges.
    Walker,
    /// A foe that hovers and swoops.
    Flyer,
    /// A foe that stands and shoots.
    Turret,
    /// What a turret or the boss fires.
    Shot,
    /// The boss.
    Warden,
    /// The boss's shock wave.
    Wave,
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

    /// Which picture shows it.
    pub fn appearance(&self) -> Appearance {
        self.kind.appearance()
    }

    /// The number of the cell that it came from, in reading order, which tells it from all others.
    pub fn order(&self) -> u32 {
        self.order
    }

    /// Why a player would head for it.
    pub fn goal(&self) -> Option<Goal> {
        self.kind.goal()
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

    pub(super) fn lasts(&self) -> bool {
        self.kind.lasts()
    }

    pub(super) fn stand_still(&mut self) {
        self.previous = self.body.top_left();
    }

    pub(super) fn restart(&mut self, hero: Rect, scene: &mut Scene) {
        self.kind.restart(&mut self.body, hero);
        self.stand_still();
        if self.solid {
            scene.set_blocks(self.body, true);
        }
    }

    pub(super) fn struck(&mut self, blow: Blow, scene: &mut Scene) -> Reaction {
        self.kind.struck(self.body, blow, scene)
    }

    /// Tells the scene what acting has made of it, and whether it stays.
    pub(super) fn report(&mut self, scene: &mut Scene) -> bool {
        scene.shots.extend(self.kind.shot(self.body).map(|area| (self.order, area)));
        self.meet(if self.kind.is_spent() { Fate::Gone } else { Fate::Stays }, scene)
    }

    /// Keeps its block cells in step with its fate, and tells whether it stays.
    pub(super) fn meet(&mut self, fate: Fate, scene: &mut Scene) -> bool {
        let solid = fate == Fate::Stays && self.kind.is_solid();
        if std::mem::replace(&mut self.solid, solid) != solid {
            scene.set_blocks(self.body, solid);
        }
        fate == Fate::Stays
    }

    pub(super) fn with_order(self, order: u32) -> Self {
        Self { order, ..self }
    }

    pub(super) fn act(&mut self, scene: &mut Scene) {
        self.stand_still();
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
