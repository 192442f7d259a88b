//! Translates gilrs's gamepad events into the game's, and shakes pads. Bindings and the player's
//! dead zone are `app`'s. gilrs's default filters stay on, since they make buttons of a d-pad that
//! reports as axes; they also take out jitter and the pad's own small dead zone.

use gilrs::ev::Code;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Button, EventType, Gilrs};

use super::output::warn;
use crate::app::{Axis, Direction, Input, PadButton, PadId, Rumble};

/// Every gamepad, present or yet to be plugged in; or none, where the system has no such service.
pub struct Pads {
    gilrs: Option<Gilrs>,
    /// The latest rumble, which would stop if it were dropped.
    rumble: Option<Effect>,
}

impl Pads {
    /// Starts listening, or says on stderr that only the keyboard will work.
    pub fn open() -> Self {
        let report = |error: &_| warn(format_args!("no gamepads ({error}); the keyboard works"));
        Self { gilrs: Gilrs::new().inspect_err(report).ok(), rumble: None }
    }

    /// The next waiting input. Pads do not wake the event loop, so this has to be polled.
    pub fn poll(&mut self) -> Option<Input> {
        let gilrs = self.gilrs.as_mut()?;
        std::iter::from_fn(|| gilrs.next_event()).find_map(translate)
    }

    /// Shakes a pad, in place of any rumble before. One that has no motors, or has gone, stays still.
    pub fn rumble(&mut self, rumble: Rumble) {
        self.rumble = self.gilrs.as_mut().and_then(|gilrs| start_rumble(gilrs, rumble));
    }
}

fn start_rumble(gilrs: &mut Gilrs, rumble: Rumble) -> Option<Effect> {
    let (pad, _) = gilrs.gamepads().find(|&(id, _)| PadId(id.into()) == rumble.pad)?;
    let play_for = Ticks::from_ms(rumble.duration.as_millis() as u32);
    let scheduling = Replay { play_for, ..Replay::default() };
    let motor = |kind| BaseEffect { kind, scheduling, ..BaseEffect::default() };
    let magnitude = |strength: f32| (strength * f32::from(u16::MAX)) as u16;
    let effect = EffectBuilder::new()
        .add_effect(motor(BaseEffectType::Strong { magnitude: magnitude(rumble.strong) }))
        .add_effect(motor(BaseEffectType::Weak { magnitude: magnitude(rumble.weak) }))
        .repeat(Repeat::For(play_for))
        .gamepads(&[pad])
        .finish(gilrs)
        .ok()?;
    effect.play().ok().map(|()| effect)
}

fn translate(event: gilrs::Event) -> Option<Input> {
    let pad = PadId(event.id.into());
    Some(match event.event {
        EventType::ButtonPressed(name, code) => Input::ButtonDown(pad, button(name, code)),
        EventType::ButtonReleased(name, code) => Input::ButtonUp(pad, button(name, code)),
        EventType::AxisChanged(name, value, code) => Input::Stick(pad, axis(name, code), value),
        EventType::Disconnected => Input::Unplugged(pad),
        _ => return None,
    })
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
