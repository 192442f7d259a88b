//! Which key, shortcut or button of a pad does what, and what hints call them.

use super::order::{Aid, Order, Tool, Topic};
use crate::app::input::{Axis, Control, Controls, Direction, End, Key, PadButton};

/// What the maker used last, which decides what the hints name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Keys,
    Pad,
}

pub enum Meaning {
    Move(Direction),
    Paint,
    Erase,
    Order(Order),
}

const fn letter(letter: char) -> Control {
    Control::Key(Key::Letter(letter))
}

const fn place(name: &'static str) -> Control {
    Control::Key(Key::Place(name))
}

/// Letters go by what is printed on the key. An order's first control is the one that hints name.
pub const CONTROLS: &[(Control, Order)] = &[
    (letter('B'), Order::Use(Tool::Brush)),
    (letter('L'), Order::Use(Tool::Line)),
    (letter('R'), Order::Use(Tool::Box)),
    (letter('F'), Order::Use(Tool::Fill)),
    (letter('S'), Order::Use(Tool::Select)),
    (letter('I'), Order::Pick),
    (letter('T'), Order::Palette),
    (letter('Q'), Order::NextSlot(-1)),
    (letter('E'), Order::NextSlot(1)),
    (Control::Key(Key::Enter), Order::Inspect),
    (place("Tab"), Order::PlayHere),
    (letter('P'), Order::PlayFromStart),
    (letter('H'), Order::Flip(0)),
    (letter('V'), Order::Flip(1)),
    (place("Equal"), Order::Zoom(1)),
    (place("Minus"), Order::Zoom(-1)),
    (place("NumpadAdd"), Order::Zoom(1)),
    (place("NumpadSubtract"), Order::Zoom(-1)),
    (letter('J'), Order::Toggle(Aid::Reach)),
    (letter('G'), Order::Toggle(Aid::Grid)),
    (letter('O'), Order::Toggle(Aid::Route)),
    (place("Home"), Order::FindHero),
    (letter('N'), Order::Show(Topic::Level)),
    (letter('W'), Order::Show(Topic::Problems)),
    (Control::Key(Key::Function(1)), Order::Show(Topic::Help)),
    (Control::Key(Key::Escape), Order::Back),
    (Control::Button(PadButton::North), Order::Palette),
    (Control::Button(PadButton::East), Order::Undo),
    (Control::Button(PadButton::LeftBumper), Order::NextSlot(-1)),
    (Control::Button(PadButton::RightBumper), Order::NextSlot(1)),
    (Control::Button(PadButton::LeftTrigger), Order::NextTool(-1)),
    (Control::Button(PadButton::RightTrigger), Order::NextTool(1)),
    (Control::Button(PadButton::Start), Order::PlayHere),
    (Control::Button(PadButton::Select), Order::Show(Topic::Menu)),
    (Control::Button(PadButton::LeftClick), Order::Pick),
    (Control::Button(PadButton::RightClick), Order::Inspect),
    (Control::Axis(Axis::RightY, End::High), Order::Zoom(1)),
    (Control::Axis(Axis::RightY, End::Low), Order::Zoom(-1)),
];

/// With Ctrl, or on a Mac with Cmd. The shell sends Ctrl+V as a paste.
pub const SHORTCUTS: &[(char, Order)] = &[
    ('Z', Order::Undo),
    ('Y', Order::Redo),
    ('C', Order::Copy),
    ('X', Order::Cut),
    ('V', Order::Paste),
    ('A', Order::SelectAll),
    ('S', Order::Save(None)),
    ('E', Order::Share),
    ('O', Order::Show(Topic::Open)),
    // No page can take this from a browser.
    #[cfg(not(web_shell))]
    ('N', Order::Leave(super::order::Exit::Open(super::order::Address::New))),
];

/// A plain joystick's buttons stand in for these, in the order of their numbers.
const JOYSTICK: [PadButton; 8] = {
    use PadButton::*;
    [South, East, West, North, Select, Start, LeftBumper, RightBumper]
};

/// `control` as the tables have it.
pub fn plain(control: Control, controls: &Controls) -> Control {
    match control {
        Control::Key(_) => {
            let label = controls.name(control).parse().ok().filter(char::is_ascii_uppercase);
            label.map_or(control, letter)
        }
        _ => {
            let button = control.joystick_number().and_then(|number| JOYSTICK.get(number));
            button.map_or(control, |&button| Control::Button(button))
        }
    }
}

pub fn meaning(control: Control) -> Option<Meaning> {
    Some(match control {
        Control::Key(Key::Arrow(way))
        | Control::Button(PadButton::DPad(way))
        | Control::Stick(way) => Meaning::Move(way),
        Control::Key(Key::Space) | Control::Button(PadButton::South) => Meaning::Paint,
        Control::Key(Key::Backspace | Key::Letter('X') | Key::Place("Delete"))
        | Control::Button(PadButton::West) => Meaning::Erase,
        Control::Key(Key::Place(name)) if let Some(digit) = name.strip_prefix("Digit") => {
            Meaning::Order(Order::Slot((digit.parse::<usize>().ok()? + 9) % 10))
        }
        _ => Meaning::Order(CONTROLS.iter().find(|row| row.0 == control)?.1.clone()),
    })
}

pub fn step(way: Direction) -> [i32; 2] {
    match way {
        Direction::Left => [-1, 0],
        Direction::Right => [1, 0],
        Direction::Up => [0, -1],
        Direction::Down => [0, 1],
    }
}

/// A control's picture, or its name in brackets.
pub fn cap(control: Control, controls: &Controls) -> String {
    match control {
        Control::Key(Key::Letter(letter)) => format!("[{letter}]"),
        _ => {
            control.picture().map_or_else(|| format!("[{}]", controls.name(control)), String::from)
        }
    }
}

/// The same for whatever gives `order` on that device, if anything does.
pub fn cap_of(order: &Order, device: Device, controls: &Controls) -> Option<String> {
    const COMMAND: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    let order = match (order, device) {
        (Order::Use(Tool::Pick), _) => &Order::Pick,
        (Order::Show(Topic::Menu), Device::Mouse | Device::Keys) => &Order::Back,
        _ => order,
    };
    let is_its = |control| matches!(control, Control::Key(_)) != (device == Device::Pad);
    let control = CONTROLS.iter().find(|row| row.1 == *order && is_its(row.0));
    let shortcut = SHORTCUTS.iter().find(|row| row.1 == *order && device != Device::Pad);
    (control.map(|row| cap(row.0, controls)))
        .or(shortcut.map(|row| format!("[{COMMAND}+{}]", row.0)))
}
