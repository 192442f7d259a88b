//! What happened during a step, for the view and the sound. The rules never read it back.

use super::actors::Act;
use super::{FastMove, Foe, Moves, Strike, Vec2};

/// The most events kept from one step.
const CAPACITY: usize = 12;

/// Something worth showing or hearing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The hero left the ground.
    Jumped,
    /// The hero pushed off a wall.
    WallJumped,
    /// The hero spent a feather on a jump in the air.
    FeatherJumped,
    /// The hero began a dash, with its freeze.
    Dashed,
    /// The hero began a strike.
    Swung(Strike),
    /// The blade met something.
    Hit {
        /// The middle of what it met.
        at: Vec2,
    },
    /// A downward strike threw the hero up again.
    Bounced,
    /// The hero met the ground.
    Landed {
        /// How fast it was falling, in tiles a second.
        speed: f64,
    },
    /// The hero took a coin.
    CoinTaken {
        /// The coin's middle.
        at: Vec2,
    },
    /// The hero took a key.
    KeyTaken {
        /// Its middle.
        at: Vec2,
    },
    /// The hero took the hidden gem.
    GemTaken {
        /// Its middle.
        at: Vec2,
    },
    /// The hero took a relic.
    RelicTaken {
        /// Its middle.
        at: Vec2,
        /// The move that it gives.
        gives: Moves,
    },
    /// A crystal gave back the dash.
    CrystalTaken {
        /// Its middle.
        at: Vec2,
    },
    /// The hero took a feather.
    FeatherTaken {
        /// Its middle.
        at: Vec2,
    },
    /// A crystal or a feather grew back.
    RefillReturned {
        /// Its middle.
        at: Vec2,
    },
    /// A spring threw the hero.
    Sprung {
        /// The middle of its pad.
        at: Vec2,
    },
    /// A crumbling block began to shake.
    BlockShook {
        /// Its middle.
        at: Vec2,
    },
    /// A crumbling block fell apart.
    BlockCrumbled {
        /// Its middle.
        at: Vec2,
    },
    /// A crumbling block came back.
    BlockReturned {
        /// Its middle.
        at: Vec2,
    },
    /// A blow broke a block.
    BlockBroken {
        /// Its middle.
        at: Vec2,
    },
    /// A key opened a door.
    DoorOpened {
        /// The middle of the whole door.
        at: Vec2,
    },
    /// A checkpoint was lit.
    CheckpointLit {
        /// Its middle.
        at: Vec2,
    },
    /// The hero came to a checkpoint that stays dark.
    CheckpointRefused {
        /// Its middle.
        at: Vec2,
        /// How many things of its section are still to take.
        missing: u32,
    },
    /// Rising lava began to rise.
    LavaStirred {
        /// Its surface, straight below the hero.
        at: Vec2,
    },
    /// A foe began the tell of an attack.
    Warned {
        /// Which kind.
        foe: Foe,
        /// Its middle.
        at: Vec2,
    },
    /// A foe began its charge, swoop or leap.
    Lunged {
        /// Which kind.
        foe: Foe,
        /// Its middle.
        at: Vec2,
    },
    /// A foe fired a shot.
    Fired {
        /// Which kind.
        foe: Foe,
        /// The muzzle.
        at: Vec2,
    },
    /// The blade struck a shot back.
    Returned {
        /// The shot's middle.
        at: Vec2,
    },
    /// A shot or a shock wave ended by itself.
    Popped {
        /// Its middle.
        at: Vec2,
    },
    /// A blow rang off armour, and did no harm.
    Clanged {
        /// Near where it landed.
        at: Vec2,
    },
    /// A foe that takes several hits took one.
    Wounded {
        /// Which kind.
        foe: Foe,
        /// Its middle.
        at: Vec2,
    },
    /// A foe began to die.
    Defeated {
        /// Which kind.
        foe: Foe,
        /// Its middle.
        at: Vec2,
    },
    /// The boss shook the floor, with its fists or by landing.
    Slammed {
        /// The floor under its middle.
        at: Vec2,
    },
    /// The boss slumped, open to the blade.
    Stunned {
        /// Its middle.
        at: Vec2,
    },
    /// The boss woke, or began its next phase.
    Roared {
        /// Its middle.
        at: Vec2,
    },
    /// The hero came down on a monster.
    MonsterStomped {
        /// The monster's middle.
        at: Vec2,
    },
    /// The hero died.
    Died,
    /// The hero is back at a checkpoint, and the level as it was then.
    Respawned,
    /// The level was won.
    Won,
    /// The hero made one of the fast moves of ember rules.
    Sped(FastMove),
    /// The hero stands safe with the gem, so that a death no longer loses it.
    GemKept,
    /// Under ember rules, the Warden began the tell of a spit. Other rules have [`Event::Warned`].
    Inhaled {
        /// Its middle.
        at: Vec2,
    },
    /// The same for the tell of a leap.
    Crouched {
        /// Its middle.
        at: Vec2,
    },
    /// An actor did something that has no name above.
    #[doc(hidden)]
    Acted(Act),
}

/// One step's events, stored in place so that even a fresh clone steps without allocating.
#[derive(Clone, Debug)]
pub(super) struct Events {
    slots: [Event; CAPACITY],
    len: usize,
}

impl Events {
    pub fn new() -> Self {
        Self { slots: [Event::Jumped; CAPACITY], len: 0 }
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// When full, replaces the newest: a verdict comes last, and must not be the one dropped.
    pub fn push(&mut self, event: Event) {
        self.len = (self.len + 1).min(CAPACITY);
        self.slots[self.len - 1] = event;
    }

    pub fn as_slice(&self) -> &[Event] {
        &self.slots[..self.len]
    }
}
