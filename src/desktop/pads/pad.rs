//! Translates the events of one pad into the game's. Bindings and the player's dead zone are `app`'s.

use std::time::{Duration, SystemTime};

use gilrs::ev::Code;
use gilrs::ev::filter::{Jitter, axis_dpad_to_button, deadzone};
use gilrs::{Button, Event, EventType, Filter, GamepadId, Gilrs};

use super::signs::Signs;
use crate::app::{Axis, Direction, Input, PadButton, PadId};

/// How soon after it is opened a pad has told where its axes rest, if it tells that at all.
const SETTLING: Duration = Duration::from_millis(500);
/// The least that gilrs gives for the very end of an axis.
const FULL_TILT: f32 = 0.98;

/// A pad that is plugged in.
pub struct Pad {
    signs: Signs,
    found: SystemTime,
    /// Whether the left stick's X and Y have reported yet.
    has_reported: [bool; 2],
}

impl Pad {
    pub fn new(gilrs: &Gilrs, id: GamepadId) -> Self {
        Self { signs: Signs::of(gilrs, id), found: SystemTime::now(), has_reported: [false; 2] }
    }

    /// Tells `send` what an unfiltered event stands for.
    pub fn translate(&mut self, event: Event, gilrs: &mut Gilrs, mut send: impl FnMut(Input)) {
        let pad = PadId(event.id.into());
        let change = |button, is_down| match is_down {
            true => Input::ButtonDown(pad, button),
            false => Input::ButtonUp(pad, button),
        };
        match event.event {
            // These go round the filters, which would take an axis at its low end for one at rest.
            EventType::ButtonChanged(name, position, code) if self.signs.decide(name) => {
                let changed = |name, is_down| send(change(button(name, code), is_down));
                return self.signs.move_axis(name, position, changed);
            }
            EventType::ButtonPressed(name, _) if self.signs.decide(name) => return,
            EventType::AxisChanged(name, tilt, code) if self.signs.is_made_of_buttons(name) => {
                return send(change(PadButton::Raw(number(code)), tilt > 0.0));
            }
            EventType::AxisChanged(name, tilt, code)
                if self.is_first_push(axis(name, code), tilt, event.time) =>
            {
                send(Input::Stick(pad, axis(name, code), 0.0));
            }
            _ => {}
        }
        match filter(event, gilrs) {
            Some(EventType::ButtonPressed(name, code)) => send(change(button(name, code), true)),
            Some(EventType::ButtonReleased(name, code)) => send(change(button(name, code), false)),
            Some(EventType::AxisChanged(name, tilt, code)) => {
                send(Input::Stick(pad, axis(name, code), self.signs.turn(name, tilt)));
            }
            _ => {}
        }
    }

    /// `app` trusts a stick only once it has been near its centre, since some devices rest at full
    /// tilt, and gilrs tells no first state. But an axis that keeps silent, and later leaps to its
    /// end, is a digital stick that was pushed there from the centre.
    fn is_first_push(&mut self, axis: Axis, tilt: f32, time: SystemTime) -> bool {
        let has_reported = match axis {
            Axis::X => &mut self.has_reported[0],
            Axis::Y => &mut self.has_reported[1],
            _ => return false,
        };
        !std::mem::replace(has_reported, true)
            && tilt.abs() >= FULL_TILT
            && time > self.found + SETTLING
    }
}

/// What gilrs does by default: it makes buttons of a hat, and takes out jitter and the pad's own
/// small dead zone.
fn filter(event: Event, gilrs: &mut Gilrs) -> Option<EventType> {
    let event = event
        .filter_ev(&axis_dpad_to_button, gilrs)
        .filter_ev(&Jitter::new(), gilrs)
        .filter_ev(&deadzone, gilrs)?;
    gilrs.update(&event);
    Some(event.event)
}

fn axis(name: gilrs::Axis, code: Code) -> Axis {
    match name {
        gilrs::Axis::LeftStickX => Axis::X,
        gilrs::Axis::LeftStickY => Axis::Y,
        gilrs::Axis::RightStickX => Axis::RightX,
        gilrs::Axis::RightStickY => Axis::RightY,
        _ => Axis::Raw(number(code)),
    }
}

fn button(name: Button, code: Code) -> PadButton {
    match name {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        // gilrs calls the bumpers triggers, and the triggers second triggers.
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadLeft => PadButton::DPad(Direction::Left),
        Button::DPadRight => PadButton::DPad(Direction::Right),
        Button::DPadUp => PadButton::DPad(Direction::Up),
        Button::DPadDown => PadButton::DPad(Direction::Down),
        Button::Mode => PadButton::Guide,
        Button::LeftThumb => PadButton::LeftClick,
        Button::RightThumb => PadButton::RightClick,
        Button::C | Button::Z | Button::Unknown => PadButton::Raw(number(code)),
    }
}

/// The system's number for a button or an axis. The upper half of the code only tells which it is.
fn number(code: Code) -> u16 {
    code.into_u32() as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_late_leap_to_the_end_is_a_first_push() {
        let found = SystemTime::UNIX_EPOCH;
        let (early, late) = (found + SETTLING / 10, found + SETTLING * 10);
        for (what, readings, expected) in [
            ("a digital stick", [(-1.0, late), (1.0, late)], [true, false]),
            ("an axis that rests at its end", [(1.0, early), (0.99, late)], [false, false]),
            ("a pedal", [(-0.9, late), (-1.0, late)], [false, false]),
        ] {
            let mut pad = Pad { signs: Signs::default(), found, has_reported: [false; 2] };
            let pushes = readings.map(|(tilt, time)| pad.is_first_push(Axis::X, tilt, time));
            assert_eq!(pushes, expected, "{what}");
        }
    }
}
