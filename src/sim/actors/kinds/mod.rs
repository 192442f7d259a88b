//! Every kind of actor: one file each, and one list of them.
//!
//! A kind is a small `Copy` struct that implements [`Facts`](super::Facts) and
//! [`Behaviour`](super::Behaviour). Outside `sim`, only `view::looks` names one.

pub(crate) mod breakable;
pub(crate) mod burr;
pub(crate) mod checkpoint;
pub(crate) mod coin;
pub(crate) mod crumble;
pub(crate) mod door;
pub(crate) mod fireball;
pub(crate) mod flyer;
pub(crate) mod hearth;
pub(crate) mod lamp;
pub(crate) mod lens;
pub(crate) mod mirror;
pub(crate) mod missile;
pub(crate) mod monster;
pub(crate) mod mossback;
pub(crate) mod platform;
pub(crate) mod prism;
pub(crate) mod puffball;
pub(crate) mod refill;
pub(crate) mod rising_lava;
pub(crate) mod shardling;
pub(crate) mod shot;
pub(crate) mod sign;
pub(crate) mod snuffer;
pub(crate) mod spring;
pub(crate) mod sunstone;
pub(crate) mod swap;
pub(crate) mod treasure;
pub(crate) mod turret;
pub(crate) mod walker;
pub(crate) mod warden;
pub(crate) mod water;
pub(crate) mod wave;
pub(crate) mod wind;
pub(crate) mod wisp;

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
            /// Water, which the hero swims in.
            water::Water,
            /// A wind or a current, which carries the hero.
            wind::Wind,
            /// A block that comes and goes with each dash.
            swap::SwapBlock,
            /// A creature that hops, and can be bounced on.
            puffball::Puffball,
            /// A creature that curls up and rolls.
            burr::Burr,
            /// A foe that crawls round rock.
            shardling::Shardling,
            /// A foe that answers the dash.
            wisp::Wisp,
            /// Where a beam of light begins.
            lens::Lens,
            /// A mirror, which turns a beam.
            mirror::Mirror,
            /// A block that a beam opens.
            sunstone::Sunstone,
            /// The boss of Moss Hollow.
            mossback::Mossback,
            /// The boss of the Crystal Galleries.
            prism::Prism,
            /// The boss of the Long Stair.
            snuffer::Snuffer,
            /// What a boss throws or shakes loose.
            missile::Missile,
            /// Where a carried ember is fed.
            hearth::Hearth,
        }
    };
}
pub(crate) use for_all_kinds;
