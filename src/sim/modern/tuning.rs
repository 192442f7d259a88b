//! Every number that decides how the modern hero feels. Lengths are in tiles of 16 pixels, and a
//! tick is a sixtieth of a second. `docs/levels.md` charts the reach that they add up to.

use crate::sim::Rect;

/// In tiles.
pub const PIXEL: f64 = 1.0 / 16.0;

/// The body, from the top left of its cell. Whole pixels are exact in binary, so a stop is flush.
pub const BODY: Rect = Rect { x: 2.0 * PIXEL, y: -6.0 * PIXEL, w: 12.0 * PIXEL, h: 22.0 * PIXEL };
/// What can be hurt, from the top left of the body.
pub const HURT_BOX: Rect = Rect { x: 2.0 * PIXEL, y: 4.0 * PIXEL, w: 8.0 * PIXEL, h: 17.0 * PIXEL };
/// How far below its surface still lava starts to kill, in tiles.
pub const LAVA_MERCY: f64 = 3.0 * PIXEL;

/// In tiles a second.
pub const RUN_SPEED: f64 = 9.0;
/// In tiles a second, each second: full speed in 6 ticks.
pub const RUN_ACCELERATION: f64 = 90.0;
/// The share of that acceleration which works in the air.
pub const AIR_CONTROL: f64 = 0.65;
/// How fast speed above a run's wears off in the air while it is held, in tiles a second, each second.
pub const OVERSPEED_DRAG: f64 = 45.0;

/// In tiles a second.
pub const JUMP_SPEED: f64 = 21.4;
/// In tiles a second, each second.
pub const GRAVITY: f64 = 70.0;
/// How many times as heavy a rising hero is once jump is released.
pub const RELEASED_GRAVITY_FACTOR: f64 = 3.2;
/// Below this vertical speed, in tiles a second, a held jump floats at half gravity.
pub const APEX_SPEED: f64 = 3.0;
/// In tiles a second.
pub const MAX_FALL_SPEED: f64 = 22.0;

/// How many ticks after leaving a ledge a jump still works.
pub const COYOTE_TICKS: u8 = 6;
/// How many ticks before it can happen a jump, dash or strike may be pressed.
pub const BUFFER_TICKS: u8 = 6;
/// How far the hero is slid round a corner that it clips, in tiles.
pub const CORNER_SLIDE: f64 = 4.0 * PIXEL;

/// How long the world stands still before a dash, in ticks. The aim is read at the end.
pub const DASH_FREEZE_TICKS: u8 = 3;
/// How long a dash moves, in ticks.
pub const DASH_TICKS: u8 = 9;
/// In tiles a second.
pub const DASH_SPEED: f64 = 30.0;
/// What is left of it when a dash ends, in tiles a second.
pub const DASH_END_SPEED: f64 = 11.0;
/// How long after one dash ends the next can start, in ticks.
pub const DASH_REST_TICKS: u8 = 4;

/// In tiles a second.
pub const WALL_SLIDE_SPEED: f64 = 4.0;
/// How far from a wall a jump can push off it, in tiles.
pub const WALL_JUMP_REACH: f64 = 3.0 * PIXEL;
/// Away from the wall, in tiles a second.
pub const WALL_JUMP_PUSH: f64 = 11.0;
/// Upwards, in tiles a second.
pub const WALL_JUMP_SPEED: f64 = 20.0;
/// How long a push overrules steering, in ticks. It is why one wall alone cannot be climbed.
pub const PUSH_TICKS: u8 = 9;

/// The timing of a strike in ticks, and the box that it hits.
pub struct Swing {
    pub windup: u8,
    pub active: u8,
    pub recovery: u8,
    /// From the middle of the soles of a hero who faces right.
    pub reach: Rect,
}

pub const QUICK_SWING: Swing = Swing {
    windup: 3,
    active: 5,
    recovery: 7,
    reach: Rect { x: -0.25, y: -1.625, w: 2.0, h: 1.625 },
};
pub const HEAVY_SWING: Swing = Swing {
    windup: 5,
    active: 6,
    recovery: 11,
    reach: Rect { x: -0.25, y: -1.875, w: 2.375, h: 1.875 },
};
pub const DOWN_SWING: Swing = Swing {
    windup: 2,
    active: 8,
    recovery: 5,
    reach: Rect { x: -0.75, y: -0.5, w: 1.5, h: 1.625 },
};
/// How long after a strike ends the next still continues the combo, in ticks.
pub const COMBO_TICKS: u8 = 14;
/// How long the world stands still on a hit, in ticks.
pub const HIT_FREEZE_TICKS: u8 = 3;
/// Upwards from a downward strike that hits, in tiles a second.
pub const BOUNCE_SPEED: f64 = 20.0;

/// From a death until control returns, in ticks.
pub const RESPAWN_TICKS: u8 = 32;

/// The share of its speed that a hero who has won keeps from tick to tick.
pub const WON_SPEED_KEPT: f64 = 0.75;
/// The longest drop that such a hero takes to the ground, in tiles.
pub const WON_LONGEST_DROP: f64 = 8.0;
/// Upwards out of lava or a pit, for a hero whom an assist keeps from harm, in tiles a second.
pub const RESCUE_SPEED: f64 = 34.0;

// What follows is for ember rules alone.

/// The fastest fall with down held, in tiles a second.
pub const DIVE_SPEED: f64 = 32.0;
/// How many times as heavy the hero is in such a fall.
pub const DIVE_GRAVITY_FACTOR: f64 = 1.6;
pub const UP_SWING: Swing = Swing {
    windup: 3,
    active: 5,
    recovery: 7,
    reach: Rect { x: -0.875, y: -3.125, w: 1.75, h: 2.125 },
};

/// How long after its dash or its throw a jump still makes a fast move, in ticks.
pub const OPENING_TICKS: u8 = 6;
/// The long low leap, along and upwards, in tiles a second.
pub const LEAP_SPEED: [f64; 2] = [40.0, 15.0];
/// Upwards in the high wall jump, in tiles a second.
pub const SOAR_SPEED: f64 = 30.0;
/// How far from a wall that jump can push off it, in tiles.
pub const SOAR_REACH: f64 = 6.0 * PIXEL;
/// What a platform or a spring adds, along or upwards, in tiles a second.
pub const LENT_SPEED: [f64; 2] = [7.0, 5.0];
/// How fast a fast move's speed wears off while it is held, in tiles a second, each second.
pub const GLIDE_DRAG: f64 = 10.0;
/// The same once it is let go, so that a leap can be landed.
pub const GLIDE_BRAKE: f64 = 180.0;

/// In tiles a second, and the share of that along each axis of a slanting stroke.
pub const SWIM_SPEED: f64 = 8.0;
pub const SLANT_SHARE: f64 = 0.78;
/// The share of the way to the wanted speed that a swimmer makes up in a tick.
pub const WATER_DRAG: f64 = 0.09;
/// Upwards with nothing held, in tiles a second.
pub const FLOAT_SPEED: f64 = 1.6;
/// How far below the surface the middle of a floating hero rests, in tiles.
pub const FLOAT_DEPTH: f64 = 2.0 * PIXEL;
/// How a long rise gains speed, in tiles a second, each second, and the most that it reaches.
pub const SURGE: f64 = 12.0;
pub const SURGE_SPEED: f64 = 20.0;
/// A rise faster than this, in tiles a second, leaps out with no press.
pub const BREACH_SPEED: f64 = 10.0;
/// How many times over a leap gets the energy that its rise has gained.
pub const LEAP_GAIN: f64 = 2.8;
/// How long after a dash ends in water the next can start, in ticks.
pub const WET_DASH_REST_TICKS: u8 = 18;
/// In tiles a second: more than a swimmer makes.
pub const CURRENT_SPEED: f64 = 11.0;

/// What a steady wind and a gust add sideways in the air, in tiles a second.
pub const WIND_SPEED: [f64; 2] = [5.0, 13.0];
/// The share of that which moves a hero on the ground.
pub const WIND_GRIP: f64 = 0.6;
/// How fast a steady updraught and a gusting one lift, in tiles a second.
pub const LIFT_SPEED: [f64; 2] = [10.0, 17.0];
/// How much of that holding down takes away, in tiles a second.
pub const TUCK_SPEED: f64 = 16.0;
/// In tiles a second, each second.
pub const LIFT_ACCELERATION: f64 = 80.0;
