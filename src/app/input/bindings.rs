//! Which key or button means what. This is a table and nothing more: no other code names a key,
//! apart from the Alt+Enter chord.

use super::event::{Direction, Key, PadButton};

bitflags::bitflags! {
    /// What a press can mean. It often means several things, and the screen picks among them.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Actions: u16 {
        const LEFT = 1;
        const RIGHT = 1 << 1;
        const UP = 1 << 2;
        const DOWN = 1 << 3;
        const JUMP = 1 << 4;
        /// A jump in classic levels only, where there is nothing to aim upwards.
        const CLASSIC_JUMP = 1 << 5;
        const DASH = 1 << 6;
        const ATTACK = 1 << 7;
        const RESTART = 1 << 8;
        const PAUSE = 1 << 9;
        const CONFIRM = 1 << 10;
        const BACK = 1 << 11;
        const FULLSCREEN = 1 << 12;
        const SCREENSHOT = 1 << 13;
    }
}

/// Something that can be held down. Pad controls stand for that control on any pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Key),
    Button(PadButton),
    Stick(Direction),
}

/// The controls of each action.
pub struct Bindings(Vec<(Actions, Vec<Control>)>);

impl Bindings {
    /// Everything that `control` is bound to.
    pub fn actions(&self, control: Control) -> Actions {
        let bound = self.0.iter().filter(|(_, controls)| controls.contains(&control));
        bound.map(|(action, _)| *action).collect()
    }
}

impl Default for Bindings {
    /// Nothing is on Shift, which brings up Sticky Keys on Windows.
    fn default() -> Self {
        use Direction::{Down, Left, Right, Up};
        use PadButton::{DPad, East, RightBumper, RightTrigger, Select, South, Start, West};
        let (key, button) = (Control::Key, Control::Button);
        let letter = |letter| key(Key::Letter(letter));
        let towards = |way, place| {
            vec![key(Key::Arrow(way)), letter(place), button(DPad(way)), Control::Stick(way)]
        };
        Self(vec![
            (Actions::LEFT, towards(Left, 'A')),
            (Actions::RIGHT, towards(Right, 'D')),
            (Actions::UP, towards(Up, 'W')),
            (Actions::DOWN, towards(Down, 'S')),
            (Actions::JUMP, vec![key(Key::Space), letter('K'), letter('Z'), button(South)]),
            (Actions::CLASSIC_JUMP, vec![key(Key::Arrow(Up)), letter('W')]),
            (Actions::DASH, vec![letter('U'), letter('X')]),
            (Actions::DASH, vec![button(East), button(RightBumper), button(RightTrigger)]),
            (Actions::ATTACK, vec![letter('J'), letter('C'), button(West)]),
            (Actions::RESTART, vec![letter('R'), button(Select)]),
            (Actions::PAUSE, vec![key(Key::Escape), button(Start)]),
            (Actions::CONFIRM, vec![key(Key::Enter), key(Key::Space), button(South)]),
            (Actions::BACK, vec![key(Key::Escape), button(East)]),
            (Actions::FULLSCREEN, vec![key(Key::Function(11))]),
            (Actions::SCREENSHOT, vec![key(Key::Function(12))]),
        ])
    }
}
