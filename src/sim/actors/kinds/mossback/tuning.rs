//! Every number of the fight. A later phase adds an attack and runs faster, but no tell shortens.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attack {
    Charge,
    Stones,
    Burrow,
}

pub struct Phase {
    /// The hits left when it begins.
    pub health: u8,
    /// Made in turn, over and over. The new one comes first.
    pub attacks: &'static [Attack],
    pub rest_ticks: u16,
    pub dazed_ticks: u16,
    /// In tiles a second.
    pub charge_speed: f64,
    /// Where stones fall, in tiles from the hero.
    pub stones: &'static [f64],
}

pub const PHASES: [Phase; 3] = [
    Phase {
        health: 9,
        attacks: &[Attack::Charge],
        rest_ticks: 50,
        dazed_ticks: 220,
        charge_speed: 13.0,
        stones: &[],
    },
    Phase {
        health: 6,
        attacks: &[Attack::Stones, Attack::Charge],
        rest_ticks: 36,
        dazed_ticks: 190,
        charge_speed: 15.0,
        stones: &[0.0, -5.0, 5.0, -10.0, 10.0],
    },
    Phase {
        health: 3,
        attacks: &[Attack::Burrow, Attack::Charge, Attack::Stones, Attack::Charge],
        rest_ticks: 28,
        dazed_ticks: 160,
        charge_speed: 17.0,
        stones: &[0.0, -4.0, 4.0, -8.0, 8.0, -12.0, 12.0],
    },
];

/// In pixels. He is taller than a jump is high.
pub const SIZE: [f64; 2] = [88.0, 64.0];
/// How near the hero wakes him, each way, in tiles.
pub const WAKE_RANGE: [f64; 2] = [14.0, 4.0];
/// How far each way he looks for the ends of his floor, in tiles.
pub const FARTHEST_WALL: u16 = 64;
/// How far past the hero a charge goes before he skids, in tiles.
pub const OVERRUN: f64 = 8.0;
/// In tiles a second.
pub const SKID_SPEED: f64 = 4.0;
pub const TUMBLE_SPEED: f64 = 6.0;
pub const TUNNEL_SPEED: f64 = 12.0;
/// How high his belly is when he lies on his back, in tiles.
pub const BELLY_HEIGHT: f64 = 2.5;
/// How deep the moss on his back is, in tiles. It bounces the hero.
pub const MOSS_DEPTH: f64 = 0.45;
/// Upwards from his back or his belly, in tiles a second.
pub const BOUNCE_SPEED: f64 = 21.0;
/// What he hits as he bursts up, in tiles.
pub const BURST_SIZE: [f64; 2] = [3.5, 6.0];
/// From how high a stone falls, at most, in tiles.
pub const STONE_HEIGHT: u8 = 19;

pub const WAKE_TICKS: u16 = 100;
/// Of a charge, the stones, the burrow and the burst alike.
pub const TELL_TICKS: u16 = 50;
pub const SKID_TICKS: u16 = 24;
pub const TUMBLE_TICKS: u16 = 30;
pub const HURT_TICKS: u16 = 24;
pub const RISE_TICKS: u16 = 30;
pub const STAMP_TICKS: u16 = 50;
/// How much later each stone falls than the one before.
pub const STONE_GAP_TICKS: u16 = 4;
pub const TUNNEL_TICKS: u16 = 70;
pub const BURST_TICKS: u16 = 44;
/// How long a burst takes to reach its height, and for how long it hurts.
pub const THRUST_TICKS: [u16; 2] = [8, 20];
pub const ROAR_TICKS: u16 = 60;
pub const YAWN_TICKS: u16 = 130;
