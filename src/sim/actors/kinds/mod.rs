//! Every kind of actor: one file each, and one list of them.
//!
//! A kind is a small `Copy` struct that implements [`Facts`](super::Facts) and
//! [`Behaviour`](super::Behaviour). Outside `sim`, only `view::looks` names one.

pub(crate) mod breakable;
pub(crate) mod checkpoint;
pub(crate) mod coin;
pub(crate) mod crumble;
pub(crate) mod door;
pub(crate) mod fireball;
pub(crate) mod flyer;
pub(crate) mod lamp;
pub(crate) mod monster;
pub(crate) mod platform;
pub(crate) mod refill;
pub(crate) mod rising_lava;
pub(crate) mod shot;
pub(crate) mod sign;
pub(crate) mod spring;
pub(crate) mod treasure;
pub(crate) mod turret;
pub(crate) mod walker;
pub(crate) mod warden;
pub(crate) mod wave;

/// Hands the list of kinds to another macro, which so covers them all or fails to compile.
macro_rules! for_all_kinds {
    ($then:ident) => {
        $then! {
            /// A coin or an ember.
            coin::Coin,
            /// A block that a strike breaks.
            breakable::Breakable,
            /// Where a death goes back to, once it is lit.
            checkpoint::Checkpoint,
            /// A block that gives way, and comes back.
            crumble::Crumble,
            /// One cell of a door.
            door::Door,
            /// A floor that moves.
            platform::Platform,
            /// A dash crystal or a feather.
            refill::Refill,
            /// Lava that floods the level from below.
            rising_lava::RisingLava,
            /// A few words for the player.
            sign::Sign,
            /// A spring on a floor or a wall.
            spring::Spring,
            /// A key, a relic or the gem.
            treasure::Treasure,
            /// Lava that slides, bounces or drips.
            fireball::Fireball,
            /// A foe that patrols and charges.
            walker::Walker,
            /// A foe that hovers and swoops.
            flyer::Flyer,
            /// A foe that stands and shoots.
            turret::Turret,
            /// What a turret or the boss fires.
            shot::Shot,
            /// The boss.
            warden::Warden,
            /// The boss's shock wave.
            wave::Wave,
            /// A chaser that can be stomped.
            monster::Monster,
            /// Where a level ends under ember rules.
            lamp::Lamp,
        }
    };
}
pub(crate) use for_all_kinds;
