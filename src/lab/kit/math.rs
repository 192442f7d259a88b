//! Small sums that most effects need.

use super::{TAU, sin};

pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// Rises smoothly from 0 to 1 as `value` goes from `from` to `to`, which may be the smaller.
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A share from 0 to 1 as an opacity or a level. Anything beyond stops at the end.
#[inline]
pub fn byte(share: f32) -> u8 {
    (share * 255.0) as u8
}

/// A sine table, for loops that cannot afford the real thing.
pub struct Sines([i16; Self::TURN as usize]);

impl Sines {
    /// The angle of a whole turn.
    pub const TURN: i32 = 4096;
    /// The height of the wave.
    pub const ONE: i32 = 1024;

    pub fn new() -> Self {
        let radians = |angle: usize| angle as f32 * TAU / Self::TURN as f32;
        Self(std::array::from_fn(|angle| (sin(radians(angle)) * Self::ONE as f32) as i16))
    }

    #[inline]
    pub fn at(&self, angle: i32) -> i32 {
        self.0[(angle & (Self::TURN - 1)) as usize].into()
    }
}
