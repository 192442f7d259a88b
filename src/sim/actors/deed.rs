//! A deed is something that an actor did, of a type that its own kind declares. It travels as an
//! [`Event`]: under the name that it was released with, or else as [`Event::Acted`].
//!
//! A new kind needs nothing here.

use super::AnyDeed;
use super::foe::{self, Foe};
use super::kinds::{breakable, checkpoint, coin, crumble, door, monster};
use super::kinds::{refill, rising_lava, spring, treasure};
use crate::sim::{Event, Vec2};

/// The deed of a kind that has none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NoDeed {}

/// What an actor did, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Act {
    pub(crate) deed: AnyDeed,
    pub(crate) at: Vec2,
}

/// Makes both directions from one table. Each of a foe's deeds is a row for each [`Foe`].
macro_rules! named {
    (
        things: { $($event:ident $(($field:ident))? = $kind:ident($($deed:tt)*),)* }
        foes: [$($foe:ident),*] did [$($fight:ident),*]
    ) => {
        /// The pattern of every event that [`Event::act`] knows, so that a match can be exhaustive.
        macro_rules! any_deed {
            () => { $(Event::$event { .. } |)* $(Event::$fight { .. } |)* Event::Acted(_) };
        }
        pub(crate) use any_deed;

        impl From<Act> for Event {
            fn from(act @ Act { deed, at }: Act) -> Self {
                $(if let AnyDeed::$kind($($deed)*) = deed {
                    return Self::$event { at, $($field)? };
                })*
                let (foe, deed) = match deed {
                    $(AnyDeed::$foe(deed) => (Foe::$foe, deed),)*
                    _ => return Self::Acted(act),
                };
                match deed {
                    $(foe::Deed::$fight => Self::$fight { foe, at },)*
                }
            }
        }

        impl Event {
            /// The deed that it tells of, if it is one kind's own.
            pub(crate) fn act(self) -> Option<Act> {
                let by = |foe, deed| match foe {
                    $(Foe::$foe => AnyDeed::$foe(deed),)*
                };
                let (deed, at) = match self {
                    $(Self::$event { at, $($field)? } => (AnyDeed::$kind($($deed)*), at),)*
                    $(Self::$fight { foe, at } => (by(foe, foe::Deed::$fight), at),)*
                    Self::Acted(act) => return Some(act),
                    _ => return None,
                };
                Some(Act { deed, at })
            }
        }
    };
}

named! {
    things: {
        CoinTaken = Coin(coin::Deed::Taken),
        KeyTaken = Treasure(treasure::Deed::Key),
        GemTaken = Treasure(treasure::Deed::Gem),
        RelicTaken(gives) = Treasure(treasure::Deed::Relic(gives)),
        CrystalTaken = Refill(refill::Deed::GaveDash),
        FeatherTaken = Refill(refill::Deed::GaveJump),
        RefillReturned = Refill(refill::Deed::Returned),
        Sprung = Spring(spring::Deed::Threw),
        BlockShook = Crumble(crumble::Deed::Shook),
        BlockCrumbled = Crumble(crumble::Deed::Crumbled),
        BlockReturned = Crumble(crumble::Deed::Returned),
        BlockBroken = Breakable(breakable::Deed::Broke),
        DoorOpened = Door(door::Deed::Opened),
        CheckpointLit = Checkpoint(checkpoint::Deed::Lit),
        CheckpointRefused(missing) = Checkpoint(checkpoint::Deed::Refused(missing)),
        LavaStirred = RisingLava(rising_lava::Deed::Stirred),
        MonsterStomped = Monster(monster::Deed::Stomped),
    }
    foes: [Walker, Flyer, Turret, Warden] did [Warned, Lunged, Fired, Wounded, Defeated]
}
