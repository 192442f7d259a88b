//! Which key or button means what: the player's table, and the fixed controls of the menus that no
//! table can take away.

use super::action::{Action, Actions};
use super::axis::End;
use super::event::{Axis, Direction, Key, PadButton};

/// Linux numbers a plain joystick's buttons from here, and gives it no south or east.
const FIRST_JOYSTICK_BUTTON: u16 = 288;
/// How many controls adding can give one action on one kind of device: what a row has room for.
const MOST_CONTROLS: usize = 4;
/// Actions that are served before any screen sees the press.
const DESKTOP_ACTIONS: Actions = Actions::FULLSCREEN.union(Actions::SCREENSHOT);
/// What the player's own controls do in menus. A control with several takes the first.
const OWN_IN_MENUS: [(Actions, Actions); 5] = [
    (Actions::LEFT, Actions::MENU_LEFT),
    (Actions::RIGHT, Actions::MENU_RIGHT),
    (Actions::UP, Actions::MENU_UP),
    (Actions::DOWN, Actions::MENU_DOWN),
    (Actions::JUMP, Actions::CONFIRM),
];

/// The controls that always work in menus, the one to prompt for first.
pub const FIXED: [(Actions, &[Control]); 6] = {
    use Control::{Button, Stick};
    use Direction::{Down, Left, Right, Up};
    use PadButton::{DPad, East, Raw, South};
    const fn towards(way: Direction) -> [Control; 3] {
        [Control::Key(Key::Arrow(way)), Button(DPad(way)), Stick(way)]
    }
    const ENTER: Control = Control::Key(Key::Enter);
    const SPACE: Control = Control::Key(Key::Space);
    const ESCAPE: Control = Control::Key(Key::Escape);
    [
        (Actions::CONFIRM, &[ENTER, SPACE, Button(South), Button(Raw(FIRST_JOYSTICK_BUTTON))]),
        (Actions::BACK, &[ESCAPE, Button(East), Button(Raw(FIRST_JOYSTICK_BUTTON + 1))]),
        (Actions::MENU_LEFT, &towards(Left)),
        (Actions::MENU_RIGHT, &towards(Right)),
        (Actions::MENU_UP, &towards(Up)),
        (Actions::MENU_DOWN, &towards(Down)),
    ]
};

/// The two sets of bindings. All pads share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceKind {
    Keyboard,
    Pad,
}

impl DeviceKind {
    pub const ALL: [Self; 2] = [Self::Keyboard, Self::Pad];
}

/// What becomes of an action's controls when it is given another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rebind {
    /// They go.
    Replace,
    /// They stay, but for the oldest when the row is full.
    Add,
}

/// Something that can be held down. Pad controls stand for that control on any pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Key),
    Button(PadButton),
    /// The left stick.
    Stick(Direction),
    /// Any other axis.
    Axis(Axis, End),
}

impl Control {
    pub fn kind(self) -> DeviceKind {
        if matches!(self, Self::Key(_)) { DeviceKind::Keyboard } else { DeviceKind::Pad }
    }

    /// Whether it is a button that a plain joystick lacks. Its hat does serve as a d-pad.
    pub fn is_named_button(self) -> bool {
        matches!(self, Self::Button(it) if !matches!(it, PadButton::Raw(_) | PadButton::DPad(_)))
    }

    /// Whether it is one of the sixteen buttons that only a plain joystick has.
    pub fn is_joystick_button(self) -> bool {
        self.joystick_number().is_some()
    }

    /// Which of those it is, from 0.
    pub fn joystick_number(self) -> Option<usize> {
        let Self::Button(PadButton::Raw(code)) = self else { return None };
        code.checked_sub(FIRST_JOYSTICK_BUTTON).map(usize::from).filter(|&number| number < 16)
    }

    /// What it does in menus whatever is bound.
    pub fn fixed_actions(self) -> Actions {
        let fixed = FIXED.iter().filter(|(_, controls)| controls.contains(&self));
        fixed.map(|(action, _)| *action).collect()
    }
}

/// The controls of each action on each kind of device. One control may serve several actions.
#[derive(Clone, PartialEq)]
pub struct Bindings([[Vec<Control>; Action::ALL.len()]; DeviceKind::ALL.len()]);

impl Bindings {
    pub fn get(&self, action: Action, kind: DeviceKind) -> &[Control] {
        &self.0[kind as usize][action as usize]
    }

    pub fn set(&mut self, action: Action, kind: DeviceKind, controls: Vec<Control>) {
        self.0[kind as usize][action as usize] = controls;
    }

    /// Gives `control` to `action`. No other action loses it, so none is ever left without.
    pub fn bind(&mut self, action: Action, control: Control, how: Rebind) {
        let controls = &mut self.0[control.kind() as usize][action as usize];
        if how == Rebind::Replace {
            controls.clear();
        }
        if !controls.contains(&control) {
            controls.push(control);
            controls.drain(..controls.len().saturating_sub(MOST_CONTROLS));
        }
    }

    /// Whether `action` has a control to spare. Pause keeps its last: it leads to these settings.
    pub fn can_clear(&self, action: Action, kind: DeviceKind) -> bool {
        self.get(action, kind).len() > usize::from(action == Action::Pause)
    }

    /// Takes `control` from `action`, if it can be spared.
    pub fn clear(&mut self, action: Action, control: Control) {
        if self.can_clear(action, control.kind()) {
            self.0[control.kind() as usize][action as usize].retain(|&other| other != control);
        }
    }

    /// The controls that do one thing, the fixed ones first.
    pub fn controls_for(&self, action: Actions, kind: DeviceKind) -> impl Iterator<Item = Control> {
        let fixed = FIXED.into_iter().filter(move |row| row.0 == action).flat_map(|row| row.1);
        let bound = OWN_IN_MENUS.iter().find(|row| row.1 == action).map_or(action, |row| row.0);
        let own = Action::ALL.into_iter().filter(move |own| own.flag() == bound);
        let own = own.flat_map(move |own| self.get(own, kind));
        let own = own.filter(move |&&it| bound == action || self.actions(it).contains(action));
        fixed.filter(move |control| control.kind() == kind).chain(own).copied()
    }

    /// The actions in whose rows `control` stands.
    pub fn users(&self, control: Control) -> impl Iterator<Item = Action> {
        let uses = move |action: &Action| self.get(*action, control.kind()).contains(&control);
        Action::ALL.into_iter().filter(uses)
    }

    /// Everything that a press of `control` means.
    pub fn actions(&self, control: Control) -> Actions {
        let mut own: Actions = self.users(control).map(Action::flag).collect();
        if own.contains(Actions::UP) && control.kind() == DeviceKind::Keyboard {
            own |= Actions::CLASSIC_JUMP;
        }
        let fixed = control.fixed_actions();
        if !fixed.is_empty() || own.contains(Actions::PAUSE) {
            // These would swallow the press, and with it the way to the controls screen.
            return (own - DESKTOP_ACTIONS) | fixed;
        }
        let in_menus = OWN_IN_MENUS.iter().find(|(action, _)| own.contains(*action));
        own | in_menus.map_or(Actions::empty(), |(_, menu)| *menu)
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self([Action::ALL.map(default_keys), Action::ALL.map(default_pad)])
    }
}

/// Nothing is on Shift, which brings up Sticky Keys on Windows.
fn default_keys(action: Action) -> Vec<Control> {
    use Key::{Arrow, Backspace, Escape, Function, Letter, Space};
    let keys: &[Key] = match action {
        Action::Left => &[Letter('A'), Arrow(Direction::Left)],
        Action::Right => &[Letter('D'), Arrow(Direction::Right)],
        Action::Up => &[Letter('W'), Arrow(Direction::Up)],
        Action::Down => &[Letter('S'), Arrow(Direction::Down)],
        Action::Jump => &[Space, Letter('K'), Letter('Z')],
        Action::Dash => &[Letter('U'), Letter('X')],
        Action::Attack => &[Letter('J'), Letter('C')],
        Action::Rewind => &[Backspace],
        Action::Restart => &[Letter('R')],
        Action::Pause => &[Escape],
        Action::Fullscreen => &[Function(11)],
        Action::Screenshot => &[Function(12)],
    };
    keys.iter().copied().map(Control::Key).collect()
}

fn default_pad(action: Action) -> Vec<Control> {
    use PadButton::*;
    let towards = |way| vec![Control::Stick(way), Control::Button(DPad(way))];
    let buttons = |buttons: &[PadButton]| buttons.iter().copied().map(Control::Button).collect();
    match action {
        Action::Left => towards(Direction::Left),
        Action::Right => towards(Direction::Right),
        Action::Up => towards(Direction::Up),
        Action::Down => towards(Direction::Down),
        Action::Jump => buttons(&[South]),
        Action::Dash => buttons(&[East, RightBumper, RightTrigger]),
        Action::Attack => buttons(&[West]),
        Action::Rewind => buttons(&[LeftBumper]),
        Action::Restart => buttons(&[Select]),
        Action::Pause => buttons(&[Start]),
        Action::Fullscreen | Action::Screenshot => Vec::new(),
    }
}
