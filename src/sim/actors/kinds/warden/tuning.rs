//! Every number of the boss fight. A later phase rests less and moves faster, but a tell is never
//! shortened: what the player has learnt stays true.

use crate::sim::Vec2;
use crate::sim::modern::PIXEL;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attack {
    Slam,
    Spit,
    Leap,
}

pub struct Phase {
    /// The hits left when it begins.
    pub health: u8,
    /// Made in turn, over and over. The new one comes first.
    pub attacks: &'static [Attack],
    /// Between attacks.
    pub rest_ticks: u16,
    pub stun_ticks: u16,
    /// How many shots a spit has.
    pub volley: u8,
    /// In tiles a second.
    pub walk_speed: f64,
    /// In tiles a second.
    pub wave_speed: f64,
}

pub const PHASES: [Phase; 3] = [
    Phase {
        health: 30,
        attacks: &[Attack::Slam],
        rest_ticks: 60,
        stun_ticks: 150,
        volley: 0,
        walk_speed: 3.0,
        wave_speed: 7.0,
    },
    Phase {
        health: 24,
        attacks: &[Attack::Spit, Attack::Slam],
        rest_ticks: 50,
        stun_ticks: 130,
        volley: 1,
        walk_speed: 4.0,
        wave_speed: 8.5,
    },
    Phase {
        health: 13,
        attacks: &[Attack::Leap, Attack::Spit, Attack::Slam],
        rest_ticks: 40,
        stun_ticks: 110,
        volley: 2,
        walk_speed: 5.0,
        wave_speed: 10.0,
    },
];

/// How near the hero wakes it, each way, in tiles.
pub const WAKE_RANGE: Vec2 = Vec2 { x: 13.0, y: 7.0 };
/// How near it walks before a slam, middle to middle, in tiles.
pub const SLAM_RANGE: f64 = 6.0;
/// How many hits end a stun: one whole combo.
pub const HITS_A_STUN: u8 = 3;

/// How much of its rim is harmless, in tiles.
pub const MERCY: f64 = 10.0 * PIXEL;
/// How high above the floor its fists hurt, in tiles.
pub const FIST_HEIGHT: f64 = 1.5;
/// From its middle, when it faces right, in tiles.
pub const MAW: Vec2 = Vec2 { x: 1.0, y: -0.25 };
/// In tiles a second.
pub const SHOT_SPEED: f64 = 8.0;
/// In tiles.
pub const LEAP_HEIGHT: f64 = 6.0;
/// The longest leap, in tiles.
pub const LEAP_RANGE: f64 = 16.0;

pub const WAKE_TICKS: u16 = 60;
/// The longest that it walks before it slams anyway.
pub const WALK_TICKS: u16 = 120;
pub const SLAM_TELL_TICKS: u16 = 45;
pub const SLAM_TICKS: u16 = 20;
/// The tick of a slam on which the fists meet the floor.
pub const IMPACT_TICK: u16 = 3;
pub const SPIT_TELL_TICKS: u16 = 40;
pub const SPIT_TICKS: u16 = 15;
pub const LEAP_TELL_TICKS: u16 = 40;
pub const LEAP_TICKS: u16 = 60;
pub const HURT_TICKS: u8 = 12;
pub const ROAR_TICKS: u16 = 60;
pub const DIE_TICKS: u16 = 90;
