//! Turns an analogue stick into eight directions. Every border is a little harder to cross back
//! than to cross, so a thumb resting on one does not make the hero stutter.

use super::event::{Axis, Direction};

/// The tilt at which a stick stops counting, as a share of the tilt at which it starts.
const RELEASE_SHARE: f32 = 0.7;
/// An axis is trusted once seen within this of its centre. Wide, as a flick's first report is.
pub const NEAR_CENTRE: f32 = 0.5;
/// Degrees from the horizontal beyond which up or down counts. Above the even split of 22.5,
/// because a player who runs rarely holds the stick level.
const VERTICAL_FROM_DEGREES: f32 = 32.0;
/// Degrees from the horizontal up to which left or right counts.
const HORIZONTAL_UNTIL_DEGREES: f32 = 67.5;
/// Degrees by which a direction outlasts its sector.
const SECTOR_SLACK_DEGREES: f32 = 5.0;

/// The tilt, as a share of full, at which a stick starts to count.
#[derive(Clone, Copy)]
pub struct DeadZone(f32);

impl DeadZone {
    /// Kept within 5 to 90%: beyond those a stick would always count, or never.
    pub fn from_percent(percent: u8) -> Self {
        Self(f32::from(percent.clamp(5, 90)) / 100.0)
    }

    /// This dead zone, or one that reaches `tilt` if that is wider.
    pub fn at_least(self, tilt: f32) -> Self {
        Self(self.0.max(tilt))
    }

    /// Whether `tilt` counts, given whether the one before it did.
    pub fn passes(self, tilt: f32, was_engaged: bool) -> bool {
        tilt >= if was_engaged { self.0 * RELEASE_SHARE } else { self.0 }
    }
}

impl Default for DeadZone {
    fn default() -> Self {
        Self::from_percent(35)
    }
}

/// One pad's left stick.
#[derive(Default)]
pub struct Stick {
    /// `None` until the axis has been seen near its centre: some devices rest at full tilt.
    x: Option<f32>,
    y: Option<f32>,
    horizontal: Option<Direction>,
    vertical: Option<Direction>,
}

impl Stick {
    /// Takes a new reading of [`Axis::X`] or [`Axis::Y`].
    pub fn tilt(&mut self, axis: Axis, value: f32, dead_zone: DeadZone) {
        let reading = if axis == Axis::X { &mut self.x } else { &mut self.y };
        if reading.is_some() || value.abs() <= NEAR_CENTRE {
            *reading = Some(value);
        }

        let (x, y) = (self.x.unwrap_or(0.0), self.y.unwrap_or(0.0));
        let was_engaged = self.horizontal.or(self.vertical).is_some();
        let engaged = dead_zone.passes(libm::hypotf(x, y), was_engaged);
        let degrees = libm::atan2f(y.abs(), x.abs()).to_degrees();
        let slack = |held: Option<Direction>| held.map_or(0.0, |_| SECTOR_SLACK_DEGREES);

        self.horizontal = (engaged && degrees < HORIZONTAL_UNTIL_DEGREES + slack(self.horizontal))
            .then_some(if x < 0.0 { Direction::Left } else { Direction::Right });
        self.vertical = (engaged && degrees > VERTICAL_FROM_DEGREES - slack(self.vertical))
            .then_some(if y < 0.0 { Direction::Down } else { Direction::Up });
    }

    /// The horizontal and the vertical way in which the stick points, if any.
    pub fn directions(&self) -> [Option<Direction>; 2] {
        [self.horizontal, self.vertical]
    }
}
