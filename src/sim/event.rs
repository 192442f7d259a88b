//! What happened during a step, for the view and the sound. The rules never read it back.

use super::{Strike, Vec2};

/// The most events kept from one step.
const CAPACITY: usize = 12;

/// Something worth showing or hearing.
#[derive(Clone, Copy, Debug, PartialEq)]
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
