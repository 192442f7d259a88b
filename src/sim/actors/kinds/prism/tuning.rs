//! Every number of the fight. A later phase adds an attack and opens for less time, but no tell
//! shortens.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attack {
    /// One beam, at the hero.
    Lance,
    /// One beam, along the whole floor.
    Sweep,
    /// Many beams, with gaps between.
    Fan,
}

impl Attack {
    pub fn tell_ticks(self) -> u16 {
        match self {
            Self::Lance => TRACK_TICKS + 36,
            Self::Sweep | Self::Fan => 55,
        }
    }

    pub fn fire_ticks(self) -> u16 {
        match self {
            Self::Lance | Self::Fan => 22,
            Self::Sweep => 150,
        }
    }
}

pub struct Phase {
    /// The hits left when it begins.
    pub health: u8,
    /// Made in turn, and then the rings open. The new one comes first.
    pub attacks: &'static [Attack],
    pub open_ticks: u16,
}

pub const PHASES: [Phase; 3] = [
    Phase { health: 9, attacks: &[Attack::Lance, Attack::Lance], open_ticks: 330 },
    Phase { health: 6, attacks: &[Attack::Sweep, Attack::Lance], open_ticks: 300 },
    Phase { health: 3, attacks: &[Attack::Fan, Attack::Fan, Attack::Sweep], open_ticks: 270 },
];

/// The side of its core, in tiles.
pub const CORE: f64 = 2.5;
/// How near its shut rings let the hero come, in tiles.
pub const RING_RADIUS: f64 = 3.75;
/// How hard they throw the hero off, in tiles a second.
pub const REPEL_SPEED: f64 = 16.0;
/// How near the hero wakes it, each way, in tiles.
pub const WAKE_RANGE: [f64; 2] = [8.0, 16.0];
/// Where it waits for each hit of a phase, in tiles from its glyph.
pub const STATIONS: [f64; 3] = [0.0, -9.0, 9.0];
/// In tiles a second.
pub const GLIDE_SPEED: f64 = 18.0;

/// The longest beam, in tiles.
pub const BEAM_LENGTH: f64 = 48.0;
/// Half the width of what a beam hurts, in tiles.
pub const BEAM_RADIUS: f64 = 0.2;
/// How far each way from its glyph a sweep goes, in tiles.
pub const SWEEP_REACH: f64 = 19.0;
/// How many beams a fan has on each side of its middle one.
pub const FAN_WINGS: i8 = 4;
/// From one to the next, in radians.
pub const FAN_GAP: f64 = 0.32;

pub const WAKE_TICKS: u16 = 110;
pub const REST_TICKS: u16 = 20;
/// How long a lance follows the hero, before it holds still for the rest of its tell.
pub const TRACK_TICKS: u16 = 30;
/// How long the shards take to go back to their rings.
pub const GATHER_TICKS: u16 = 16;
pub const STRUCK_TICKS: u16 = 70;
pub const ROAR_TICKS: u16 = 50;
pub const CRACK_TICKS: u16 = 80;
pub const SHATTER_TICKS: u16 = 60;
