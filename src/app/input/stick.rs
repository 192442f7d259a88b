//! Turns an analogue stick into eight directions. Every border is a little harder to cross back
//! than to cross, so a thumb resting on one does not make the hero stutter.

use super::event::{Axis, Direction};

/// The tilt, as a share of full, at which the stick starts to count.
const ENGAGE_TILT: f32 = 0.35;
/// The tilt below which it stops counting.
const RELEASE_TILT: f32 = 0.25;
/// An axis is trusted once seen within this of its centre. Wide, as a flick's first report is.
const NEAR_CENTRE: f32 = 0.5;
/// Degrees from the horizontal beyond which up or down counts. Above the even split of 22.5,
/// because a player who runs rarely holds the stick level.
const VERTICAL_FROM_DEGREES: f32 = 32.0;
/// Degrees from the horizontal up to which left or right counts.
const HORIZONTAL_UNTIL_DEGREES: f32 = 67.5;
/// Degrees by which a direction outlasts its sector.
const SECTOR_SLACK_DEGREES: f32 = 5.0;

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
    /// Takes a new reading of one axis.
    pub fn tilt(&mut self, axis: Axis, value: f32) {
        let reading = match axis {
            Axis::X => &mut self.x,
            Axis::Y => &mut self.y,
        };
        if reading.is_some() || value.abs() <= NEAR_CENTRE {
            *reading = Some(value);
        }

        let (x, y) = (self.x.unwrap_or(0.0), self.y.unwrap_or(0.0));
        let was_engaged = self.horizontal.or(self.vertical).is_some();
        let engaged = libm::hypotf(x, y) >= if was_engaged { RELEASE_TILT } else { ENGAGE_TILT };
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
