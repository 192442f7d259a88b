//! Translates a browser's names for keys, and its numbers for a pad's controls, into the game's.

use crate::app::{Axis, Direction, Input, Key, PadButton, PadId};

/// The buttons of the W3C's standard gamepad, in its order.
const STANDARD: [PadButton; 17] = {
    use PadButton::*;
    [
        South,
        East,
        West,
        North,
        LeftBumper,
        RightBumper,
        LeftTrigger,
        RightTrigger,
        Select,
        Start,
        LeftClick,
        RightClick,
        DPad(Direction::Up),
        DPad(Direction::Down),
        DPad(Direction::Left),
        DPad(Direction::Right),
        Guide,
    ]
};
/// The game's number for a plain joystick's first button, which confirms in menus.
const FIRST_JOYSTICK_BUTTON: u16 = 288;

/// What is printed on the key, then its press or release. `meaning` is empty where it is not known.
pub fn key(code: &str, meaning: &str, is_down: bool) -> impl Iterator<Item = Input> + use<> {
    let key = match meaning {
        "Escape" | "Enter" | "Backspace" | "CapsLock" | "Alt" => Key::named(meaning),
        _ => Key::named(code),
    };
    let label = key.zip(meaning.parse().ok()).map(|(key, label)| Input::KeyLabel(key, label));
    label.into_iter().chain(key.map(if is_down { Input::KeyDown } else { Input::KeyUp }))
}

pub fn button(pad: usize, index: u16, is_standard: bool, is_down: bool) -> Input {
    let button = match is_standard {
        true => STANDARD.get(usize::from(index)).copied().unwrap_or(PadButton::Raw(index)),
        false => PadButton::Raw(FIRST_JOYSTICK_BUTTON.saturating_add(index)),
    };
    (if is_down { Input::ButtonDown } else { Input::ButtonUp })(PadId(pad), button)
}

/// A browser's axes are positive downwards.
pub fn axis(pad: usize, index: u16, is_standard: bool, value: f32) -> Input {
    let (axis, value) = match (index, is_standard) {
        (0, _) => (Axis::X, value),
        (1, _) => (Axis::Y, -value),
        (2, true) => (Axis::RightX, value),
        (3, true) => (Axis::RightY, -value),
        _ => (Axis::Raw(index), value),
    };
    Input::Stick(PadId(pad), axis, value)
}

pub fn unplugged(pad: usize) -> Input {
    Input::Unplugged(PadId(pad))
}
