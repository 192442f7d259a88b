//! Turns any axis but the left stick's into two buttons, one at each end.
//!
//! Nothing says where an unnamed axis rests: a stick or a hat does at its centre, a trigger at one
//! end. Nor does it report until it moves. So its first reading is taken for its rest, and put
//! right if what follows shows that it was a press.

use super::event::Axis;
use super::stick::{DeadZone, NEAR_CENTRE};

/// How near to a hat's three positions its readings are, as a share of full tilt.
const HAT_TOLERANCE: f32 = 0.02;

/// An end of an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Low,
    High,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Low, Self::High];

    fn of(value: f32) -> Self {
        if value < 0.0 { Self::Low } else { Self::High }
    }
}

/// One axis of one pad.
pub struct Lever {
    /// The end at which it rests, which never counts; `None` for the centre.
    rest: Option<End>,
    value: f32,
    pushed: Option<End>,
}

impl Lever {
    /// An axis whose first reading is `value`.
    pub fn first_seen_at(value: f32) -> Self {
        Self { rest: (value.abs() > NEAR_CENTRE).then(|| End::of(value)), value, pushed: None }
    }

    /// Takes a reading, and returns the end to which the axis is now pushed.
    pub fn tilt(&mut self, axis: Axis, value: f32, dead_zone: DeadZone) -> Option<End> {
        let before = std::mem::replace(&mut self.value, value);
        let hat_let_go = before.abs() > 1.0 - HAT_TOLERANCE && value.abs() < HAT_TOLERANCE;
        let stick_centred = !matches!(axis, Axis::Raw(_)) && value.abs() <= NEAR_CENTRE;
        let trigger_let_go = before > NEAR_CENTRE && value < -NEAR_CENTRE;
        if hat_let_go || stick_centred {
            self.rest = None;
        } else if trigger_let_go && self.rest.is_some() {
            self.rest = Some(End::Low);
        }

        let end = Some(End::of(value));
        let engaged = dead_zone.at_least(NEAR_CENTRE).passes(value.abs(), self.pushed == end);
        self.pushed = end.filter(|_| engaged && end != self.rest);
        self.pushed
    }
}
