//! How each kind of actor looks, glows and sounds. Nothing else outside `sim` names a kind.
//!
//! Every kind implements [`ActorLook`], in whichever file here holds its like. Sizes are in pixels,
//! and speeds in pixels a tick.

mod bosses;
mod creatures;
mod devices;
pub(super) mod elements;
mod events;
mod foes;
mod optics;
pub(super) mod pickups;
mod response;

pub(super) use events::{respond, respond_in};
pub(super) use response::{Carry, Pitch, Response};

use super::actors::Easel;
use super::light::Reach;
use crate::raster::{Color, DrawList};
use crate::sim::kinds::{self, for_all_kinds};
use crate::sim::{Actor, AnyDeed, Facts, Kind, Pose, Role};
use crate::sound::Piece;

/// What the view needs of a kind.
trait ActorLook: Facts {
    const MANNER: Manner = Manner::Plain;
    /// A kind has this if its role is [`Role::Boss`], and only then.
    const BOSS: Option<Boss> = None;

    fn look(state: Self::State) -> Look;

    fn respond(deed: Self::Deed) -> Response;

    /// Draws what one picture cannot, such as a beam or a body of many parts. It is called for
    /// each layer, before the picture, wherever the actor is.
    fn paint<'a>(&self, _easel: Easel<'a, '_>, _list: &mut DrawList<'a>) {}
}

/// A picture, and the light round it.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    /// The name of a sheet in `assets/sprites/`.
    pub sheet: &'static str,
    pub clip: &'static str,
    pub(super) glow: Option<(Reach, Color)>,
}

impl Look {
    const fn new(sheet: &'static str, clip: &'static str) -> Self {
        Self { sheet, clip, glow: None }
    }

    const fn glowing(self, reach: Reach, color: Color) -> Self {
        Self { glow: Some((reach, color)), ..self }
    }
}

/// How an actor is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    /// Its picture stands on its body's lower edge.
    Plain,
    /// Its picture rises and sinks with its hitbox.
    Bobbing,
    /// It splashes as it meets lava or rock.
    Molten,
    /// It has no picture. All below its top is drawn as lava.
    Flood,
    /// It has no picture but what it [paints](ActorLook::paint).
    Painted,
}

/// What a boss has besides.
#[derive(Clone, Copy)]
pub(crate) struct Boss {
    /// Stands beside its health.
    pub name: &'static str,
    /// Plays while its fight is on.
    pub music: Piece,
    /// Is painted over it when it is hit.
    pub flash: Color,
}

macro_rules! dispatch {
    ($($(#[$doc:meta])* $file:ident::$name:ident,)*) => {
        $(const _: () = assert!(
            matches!(kinds::$file::$name::ROLE, Role::Boss) == kinds::$file::$name::BOSS.is_some(),
            concat!("`ROLE` and `BOSS` disagree on whether ", stringify!($name), " is a boss"),
        );)*

        /// What an actor shows now.
        pub(crate) fn pose(actor: &Actor) -> Pose<Look> {
            match &actor.kind { $(Kind::$name(it) => dress(it),)* }
        }

        #[inline]
        pub(super) fn paint<'a>(easel: Easel<'a, '_>, list: &mut DrawList<'a>) {
            match &easel.actor.kind { $(Kind::$name(it) => it.paint(easel, list),)* }
        }

        pub(super) fn manner(actor: &Actor) -> Manner {
            match actor.kind { $(Kind::$name(_) => kinds::$file::$name::MANNER,)* }
        }

        pub(super) fn boss(actor: &Actor) -> Option<Boss> {
            match actor.kind { $(Kind::$name(_) => kinds::$file::$name::BOSS,)* }
        }

        #[allow(unreachable_code, reason = "some kinds have no deed")]
        fn respond_to_deed(deed: AnyDeed) -> Response {
            match deed { $(AnyDeed::$name(deed) => kinds::$file::$name::respond(deed),)* }
        }
    };
}

for_all_kinds!(dispatch);

fn dress<K: ActorLook>(actor: &K) -> Pose<Look> {
    let Pose { state, flipped, since } = actor.pose();
    Pose { state: K::look(state), flipped, since }
}

/// The first boss among `actors` whose fight is on, and how many more hits it can take.
pub(crate) fn fighting_boss(actors: &[Actor]) -> Option<(Boss, u32)> {
    actors.iter().find_map(|actor| Some((boss(actor)?, actor.boss_health()?)))
}
