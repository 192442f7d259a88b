//! The name of every control, as the settings hold it, and the way back from a name. These names
//! never change with the keyboard's layout or between releases.

use std::fmt;

use super::axis::End;
use super::bindings::{Control, DeviceKind};
use super::event::{Axis, Direction, Key, PadButton};
use crate::view::pad;

/// The number of the last function key.
const LAST_FUNCTION_KEY: u8 = 35;

/// The places that [`Key`] has no variant for, as "UI Events KeyboardEvent code Values" has them.
const PLACES: &str = "\
    Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Backquote Backslash \
    BracketLeft BracketRight Comma Equal IntlBackslash IntlRo IntlYen Minus Period Quote Semicolon \
    Slash AltLeft AltRight CapsLock ContextMenu ControlLeft ControlRight SuperLeft SuperRight \
    ShiftLeft ShiftRight Tab Convert KanaMode Lang1 Lang2 Lang3 Lang4 Lang5 NonConvert Delete End \
    Help Home Insert PageDown PageUp NumLock Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 \
    Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd NumpadBackspace NumpadClear NumpadClearEntry \
    NumpadComma NumpadDecimal NumpadDivide NumpadEnter NumpadEqual NumpadHash NumpadMemoryAdd \
    NumpadMemoryClear NumpadMemoryRecall NumpadMemoryStore NumpadMemorySubtract NumpadMultiply \
    NumpadParenLeft NumpadParenRight NumpadStar NumpadSubtract Fn FnLock PrintScreen ScrollLock \
    Pause BrowserBack BrowserFavorites BrowserForward BrowserHome BrowserRefresh BrowserSearch \
    BrowserStop Eject LaunchApp1 LaunchApp2 LaunchMail MediaPlayPause MediaSelect MediaStop \
    MediaTrackNext MediaTrackPrevious Power Sleep AudioVolumeDown AudioVolumeMute AudioVolumeUp \
    WakeUp Meta Hyper Turbo Abort Resume Suspend Again Copy Cut Find Open Paste Props Select Undo \
    Hiragana Katakana";

const BUTTONS: [(PadButton, &str); 17] = [
    (PadButton::South, "South"),
    (PadButton::East, "East"),
    (PadButton::West, "West"),
    (PadButton::North, "North"),
    (PadButton::LeftBumper, "L bumper"),
    (PadButton::RightBumper, "R bumper"),
    (PadButton::LeftTrigger, "L trigger"),
    (PadButton::RightTrigger, "R trigger"),
    (PadButton::Select, "Select"),
    (PadButton::Start, "Start"),
    (PadButton::Guide, "Guide"),
    (PadButton::LeftClick, "L click"),
    (PadButton::RightClick, "R click"),
    (PadButton::DPad(Direction::Left), "D-pad left"),
    (PadButton::DPad(Direction::Right), "D-pad right"),
    (PadButton::DPad(Direction::Up), "D-pad up"),
    (PadButton::DPad(Direction::Down), "D-pad down"),
];

/// Every key that has a name.
pub fn named_keys() -> impl Iterator<Item = Key> {
    [Key::Space, Key::Enter, Key::Escape, Key::Backspace, Key::Alt]
        .into_iter()
        .chain(Direction::ALL.map(Key::Arrow))
        .chain(('A'..='Z').map(Key::Letter))
        .chain((1..=LAST_FUNCTION_KEY).map(Key::Function))
        .chain(PLACES.split(' ').map(Key::Place))
}

/// Every pad control that has a name, and those that have the number `code`.
pub fn pad_controls(code: Option<u16>) -> impl Iterator<Item = Control> {
    let buttons = BUTTONS.into_iter().map(|(button, _)| button).chain(code.map(PadButton::Raw));
    let axes = [Axis::RightX, Axis::RightY].into_iter().chain(code.map(Axis::Raw));
    let ends = axes.flat_map(|axis| End::BOTH.map(|end| Control::Axis(axis, end)));
    buttons.map(Control::Button).chain(Direction::ALL.map(Control::Stick)).chain(ends)
}

impl Key {
    /// The key that the settings call `name`, or whose place the W3C does, in any letter case.
    ///
    /// ```
    /// use emberdeep::app::Key;
    ///
    /// assert_eq!(Key::named("KeyW"), Some(Key::Letter('W')));
    /// assert_eq!(Key::named("left shift"), Key::named("ShiftLeft"));
    /// assert_eq!(Key::named("Any"), None);
    /// ```
    pub fn named(name: &str) -> Option<Self> {
        let wanted = folded(name);
        let mut keys = named_keys().chain(number_in(name).map(Self::Raw));
        keys.find(|key| key.is_at(&wanted) || folded(&key.to_string()) == wanted)
    }

    fn is_at(self, folded_place: &str) -> bool {
        let place = match self {
            Self::Letter(letter) => &format!("Key{letter}"),
            Self::Arrow(_) => &format!("Arrow{self}"),
            Self::Escape => "Escape",
            Self::Place(place) => place,
            _ => return false,
        };
        place.eq_ignore_ascii_case(folded_place)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Letter(letter) => write!(out, "{letter}"),
            Self::Function(number) => write!(out, "F{number}"),
            Self::Arrow(way) => write!(out, "{way:?}"),
            Self::Space => out.write_str("Space"),
            Self::Enter => out.write_str("Enter"),
            Self::Escape => out.write_str("Esc"),
            Self::Backspace => out.write_str("Backspace"),
            Self::Alt => out.write_str("Alt"),
            Self::Place(place) => out.write_str(&in_words(place)),
            Self::Raw(code) => write!(out, "Key {code}"),
        }
    }
}

/// `ShiftLeft` as "Left Shift", `Numpad4` as "Num 4", `Digit4` as "4".
fn in_words(place: &str) -> String {
    let mut words: Vec<String> = Vec::new();
    for character in place.replace("Digit", "").replace("Numpad", "Num").chars() {
        match words.last_mut() {
            Some(word) if character.is_ascii_lowercase() => word.push(character),
            _ => words.push(character.into()),
        }
    }
    if matches!(&words[..], [_, side] if side == "Left" || side == "Right") {
        words.reverse();
    }
    words.join(" ").replace("Control", "Ctrl")
}

impl Control {
    /// What stands for its picture in a line of text, if it has one.
    pub fn picture(self) -> Option<char> {
        (self.kind() == DeviceKind::Pad).then(|| pad::mark(&self.to_string())).flatten()
    }

    /// The control of this kind of device that is called `name`, in any letter case.
    pub fn named(name: &str, kind: DeviceKind) -> Option<Self> {
        if kind == DeviceKind::Keyboard {
            return Key::named(name).map(Self::Key);
        }
        let wanted = folded(name);
        pad_controls(number_in(name)).find(|control| folded(&control.to_string()) == wanted)
    }
}

impl fmt::Display for Control {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Key(key) => key.fmt(out),
            Self::Button(PadButton::Raw(code)) => write!(out, "Button {code}"),
            Self::Button(button) => {
                let row = BUTTONS.iter().find(|(listed, _)| *listed == button);
                out.write_str(row.map_or("?", |(_, name)| name))
            }
            Self::Stick(way) => write!(out, "Stick {}", format!("{way:?}").to_lowercase()),
            Self::Axis(Axis::Raw(code), End::Low) => write!(out, "Axis {code}-"),
            Self::Axis(Axis::Raw(code), End::High) => write!(out, "Axis {code}+"),
            Self::Axis(Axis::RightX, End::Low) => out.write_str("R stick left"),
            Self::Axis(Axis::RightX, End::High) => out.write_str("R stick right"),
            Self::Axis(_, End::Low) => out.write_str("R stick down"),
            Self::Axis(_, End::High) => out.write_str("R stick up"),
        }
    }
}

/// `name` without what people type differently: case, spaces and underscores.
pub fn folded(name: &str) -> String {
    name.replace(|character: char| character.is_whitespace() || character == '_', "").to_lowercase()
}

fn number_in<Number: std::str::FromStr>(name: &str) -> Option<Number> {
    name.trim_matches(|character: char| !character.is_ascii_digit()).parse().ok()
}
