//! Every number of the chase. A later stretch adds an attack and creeps faster, but no tell shortens.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attack {
    Reach,
    Breath,
    Icicles,
}

/// A third of the way.
pub struct Phase {
    /// Made in turn, over and over. The new one comes first.
    pub attacks: &'static [Attack],
    pub rest_ticks: u16,
    /// How fast it gains on a hero who stands still, in tiles a second.
    pub creep_speed: f64,
}

pub const PHASES: [Phase; 3] = [
    Phase { attacks: &[Attack::Reach], rest_ticks: 110, creep_speed: 1.6 },
    Phase { attacks: &[Attack::Breath, Attack::Reach], rest_ticks: 95, creep_speed: 1.8 },
    Phase {
        attacks: &[Attack::Icicles, Attack::Breath, Attack::Icicles, Attack::Reach],
        rest_ticks: 80,
        creep_speed: 2.0,
    },
];

/// How long the ember burns once it has been fed, and what is left when it starts to gutter.
pub const EMBER_TICKS: u16 = 1200;
pub const GUTTER_TICKS: u16 = 300;

/// In tiles.
pub const SIZE: [f64; 2] = [8.0, 12.0];
/// How far its hem hangs below the hero's soles, in tiles.
pub const HEM: f64 = 3.0;
/// The farthest that it likes to be behind, in tiles. It wakes when the hero is this far past it.
pub const LEASH: f64 = 8.0;
/// The share of any further gap, and of a difference in height, that it makes up in a tick.
pub const HASTE: f64 = 0.15;
pub const RISE: f64 = 0.04;
/// How far the hero may step after a death before the chase goes on, in tiles.
pub const GRACE: f64 = 1.5;
/// Its bar has a pip for each so manyth of the way.
pub const PIPS: u8 = 24;

/// How far ahead of a running hero its hand comes down, in tiles.
pub const REACH_LEAD: f64 = 8.0;
/// What its hand hurts, and how high that hovers first, in tiles.
pub const HAND: [f64; 2] = [2.5, 1.75];
pub const HAND_HEIGHT: f64 = 5.5;
/// What its breath hurts, in tiles, and how fast that flies, in tiles a second.
pub const FROST: [f64; 2] = [3.5, 1.0];
pub const FROST_SPEED: f64 = 28.0;
/// Where icicles fall, in tiles ahead of the hero, and from how high.
pub const ICICLES: [f64; 4] = [5.0, 9.5, 14.0, 18.5];
pub const ICICLE_HEIGHT: u8 = 7;

pub const WAKE_TICKS: u16 = 100;
pub const TELL_TICKS: u16 = 50;
/// How long its hand falls, when it lets go, and when it is back.
pub const GRAB_TICKS: [u16; 3] = [6, 24, 44];
pub const BREATH_TICKS: u16 = 70;
pub const CAST_TICKS: u16 = 50;
/// How much later each icicle falls than the one before.
pub const ICICLE_GAP_TICKS: u16 = 16;
pub const HOWL_TICKS: u16 = 60;
pub const FADE_TICKS: u16 = 100;
