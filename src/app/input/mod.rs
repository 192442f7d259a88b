//! From keys, buttons and sticks to actions, as the player has bound them. It knows what is held on
//! which device, and nothing of screens or levels.

mod action;
mod axis;
mod bindings;
mod event;
mod gesture;
mod habits;
mod layout;
mod names;
mod prompts;
mod repeat;
mod stick;
mod store;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use crate::view::ButtonNames;
pub(super) use action::{Action, Actions};
pub(super) use axis::End;
use axis::Lever;
use bindings::Bindings;
pub(super) use bindings::{Control, DeviceKind, Rebind};
pub use event::{Axis, Direction, Input, Key, PadButton, PadId};
pub(crate) use gesture::{Gesture, MouseButton};
use habits::Habits;
use layout::Layout;
pub(super) use repeat::Repeat;
use stick::{DeadZone, Stick};

const ESCAPE: Control = Control::Key(Key::Escape);

/// Where a press came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Device {
    #[default]
    Keyboard,
    Pad(PadId),
}

impl Device {
    /// Which set of bindings it uses.
    pub fn kind(self) -> DeviceKind {
        if self == Self::Keyboard { DeviceKind::Keyboard } else { DeviceKind::Pad }
    }
}

/// A binding that waits for its control.
#[derive(Clone, Copy)]
struct Capture {
    action: Action,
    kind: DeviceKind,
    how: Rebind,
}

/// A control that is down.
struct Hold {
    device: Device,
    control: Control,
    actions: Actions,
}

/// The state of the keyboard and every pad.
#[derive(Default)]
pub(super) struct Controls {
    bindings: Bindings,
    /// One entry a control, so that an action lasts until the last of its controls is released.
    holds: Vec<Hold>,
    /// The controls that the last input put down, with `true`, or let up.
    changes: Vec<(Control, bool)>,
    sticks: BTreeMap<PadId, Stick>,
    levers: BTreeMap<(PadId, Axis), Lever>,
    dead_zone: DeadZone,
    last_used: Device,
    /// Whether the pad last used has numbered buttons in place of named ones.
    on_joystick: bool,
    capture: Option<Capture>,
    layout: Layout,
    habits: [Habits; DeviceKind::ALL.len()],
    /// Whether presses steer the hero, and not a menu.
    is_playing: bool,
    button_names: ButtonNames,
    revision: u32,
    edits: u32,
}

impl Controls {
    /// Takes an input, and returns the actions that it newly pressed: none during a capture.
    pub fn handle(&mut self, input: Input) -> Actions {
        let was_capturing = self.is_capturing();
        self.changes.clear();
        let pressed = self.track(input);
        if was_capturing {
            self.spend_all();
            return Actions::empty();
        }
        pressed
    }

    /// One of the controls that the last input put down, with `true`, or let up.
    pub fn next_change(&mut self) -> Option<(Control, bool)> {
        (!self.changes.is_empty()).then(|| self.changes.remove(0))
    }

    /// Says whether presses steer the hero from now on, or a menu. Prompts learn each apart.
    pub fn set_playing(&mut self, is_playing: bool) {
        self.is_playing = is_playing;
    }

    /// Binds the next press on that kind of device to `action`. Esc cancels, and so does Back on
    /// the other kind.
    pub fn begin_capture(&mut self, action: Action, kind: DeviceKind, how: Rebind) {
        self.capture = Some(Capture { action, kind, how });
        self.spend_all();
    }

    /// Whether a press is awaited, to be bound.
    pub fn is_capturing(&self) -> bool {
        self.capture.is_some()
    }

    /// Whether Esc would be bound, and not cancel: that is how Pause gets it back.
    pub fn captures_escape(&self) -> bool {
        self.capture.is_some_and(|Capture { action, kind, .. }| {
            (action, kind) == (Action::Pause, DeviceKind::Keyboard)
                && !self.bindings.get(action, kind).contains(&ESCAPE)
        })
    }

    /// Stops waiting for a press, and binds nothing.
    pub fn cancel_capture(&mut self) {
        self.capture = None;
    }

    /// Whether [`Controls::clear`] can take a control from `action`.
    pub fn can_clear(&self, action: Action, kind: DeviceKind) -> bool {
        self.bindings.can_clear(action, kind)
    }

    /// Takes `control` from `action`, unless it is the last that Pause has.
    pub fn clear(&mut self, action: Action, control: Control) {
        self.bindings.clear(action, control);
        self.note_edit();
    }

    /// Puts every binding back to its default. The keys keep their labels.
    pub fn reset_bindings(&mut self) {
        self.bindings = Bindings::default();
        self.note_edit();
    }

    /// The bindings and labels that differ from the defaults, for the settings.
    pub fn stored(&self) -> BTreeMap<String, Vec<String>> {
        store::stored(&self.bindings, &self.layout)
    }

    /// A number that changes whenever [`Controls::stored`] does.
    pub fn edits(&self) -> u32 {
        self.edits
    }

    /// Replaces the bindings and labels, and returns a notice for each fault in `stored`.
    pub fn restore(&mut self, stored: &BTreeMap<String, Vec<String>>) -> Vec<String> {
        let notices;
        (self.bindings, self.layout, notices) = store::restore(stored);
        self.note_edit();
        notices
    }

    /// Sets how far a stick must tilt to count, in percent of full.
    pub fn set_dead_zone(&mut self, percent: u8) {
        self.dead_zone = DeadZone::from_percent(percent);
    }

    /// The actions that are held now.
    pub fn held(&self) -> Actions {
        self.holds.iter().map(|hold| hold.actions).collect()
    }

    /// Whether `key` is bound to nothing, and Alt does not make it one of the desktop's shortcuts.
    pub fn is_free(&self, key: Key) -> bool {
        self.bindings.actions(Control::Key(key)).is_empty()
            && !self.is_down(Device::Keyboard, Control::Key(Key::Alt))
    }

    /// The device of the latest press.
    pub fn last_used(&self) -> Device {
        self.last_used
    }

    /// Whether losing `pad` would take the controls out of the player's hands.
    pub fn is_in_use(&self, pad: PadId) -> bool {
        let device = Device::Pad(pad);
        self.last_used == device || self.holds.iter().any(|hold| hold.device == device)
    }

    /// Makes the latest press mean nothing more until its control is pressed again.
    pub fn spend_last_press(&mut self) {
        if let Some(hold) = self.holds.last_mut() {
            hold.actions = Actions::empty();
        }
    }

    /// Forgets what is held, for when the releases may never arrive.
    pub fn release_all(&mut self) {
        self.holds.clear();
    }

    fn track(&mut self, input: Input) -> Actions {
        match input {
            Input::KeyDown(key) => return self.press(Device::Keyboard, Control::Key(key)),
            Input::ButtonDown(pad, button) => {
                return self.press(Device::Pad(pad), Control::Button(button));
            }
            Input::Stick(pad, axis, value) => return self.tilt(pad, axis, value),
            Input::KeyUp(key) => self.release(Device::Keyboard, Control::Key(key)),
            Input::ButtonUp(pad, button) => self.release(Device::Pad(pad), Control::Button(button)),
            Input::Unplugged(pad) => {
                self.sticks.remove(&pad);
                self.levers.retain(|(owner, _), _| *owner != pad);
                self.holds.retain(|hold| hold.device != Device::Pad(pad));
            }
            Input::KeyLabel(key, character) => {
                if self.layout.learn(key, character) {
                    self.note_edit();
                }
            }
            // A pad still reports, but what it says now is meant for another program.
            Input::Focused(false) | Input::Minimized => self.cancel_capture(),
            Input::Focused(true) => {}
        }
        Actions::empty()
    }

    fn note_edit(&mut self) {
        self.edits = self.edits.wrapping_add(1);
        self.revise();
    }

    fn spend_all(&mut self) {
        self.holds.iter_mut().for_each(|hold| hold.actions = Actions::empty());
    }

    fn is_down(&self, device: Device, control: Control) -> bool {
        self.holds.iter().any(|hold| (hold.device, hold.control) == (device, control))
    }

    fn press(&mut self, device: Device, control: Control) -> Actions {
        if self.is_down(device, control) {
            return Actions::empty();
        }
        let alt_enter =
            control == Control::Key(Key::Enter) && self.is_down(device, Control::Key(Key::Alt));
        let actions = if alt_enter { Actions::FULLSCREEN } else { self.bindings.actions(control) };
        self.holds.push(Hold { device, control, actions });
        self.changes.push((control, true));
        if !actions.is_empty() || control.is_joystick_button() {
            self.note_use(device, control);
        }
        match self.capture {
            Some(_) if control == ESCAPE && !self.captures_escape() => self.cancel_capture(),
            Some(Capture { action, kind, how }) if kind == device.kind() => {
                self.capture = None;
                self.bindings.bind(action, control, how);
                self.note_use(device, control);
                self.note_edit();
            }
            Some(_) if actions.contains(Actions::BACK) => self.cancel_capture(),
            Some(_) => {}
            None => self.note_habit(control, actions),
        }
        actions
    }

    fn note_use(&mut self, device: Device, control: Control) {
        let before = (self.last_used.kind(), self.on_joystick);
        self.last_used = device;
        self.on_joystick =
            control.is_joystick_button() || (self.on_joystick && !control.is_named_button());
        if before != (device.kind(), self.on_joystick) {
            self.revise();
        }
    }

    fn release(&mut self, device: Device, control: Control) {
        if self.is_down(device, control) {
            self.changes.push((control, false));
        }
        self.holds.retain(|hold| (hold.device, hold.control) != (device, control));
    }

    fn tilt(&mut self, pad: PadId, axis: Axis, value: f32) -> Actions {
        if matches!(axis, Axis::X | Axis::Y) {
            let stick = self.sticks.entry(pad).or_default();
            stick.tilt(axis, value, self.dead_zone);
            let pointed = stick.directions();
            let state = |way| (Control::Stick(way), pointed.contains(&Some(way)));
            self.set_all(Device::Pad(pad), &Direction::ALL.map(state))
        } else {
            let lever = self.levers.entry((pad, axis)).or_insert(Lever::first_seen_at(value));
            let pushed = lever.tilt(axis, value, self.dead_zone);
            let state = |end| (Control::Axis(axis, end), pushed == Some(end));
            self.set_all(Device::Pad(pad), &End::BOTH.map(state))
        }
    }

    /// Presses each control that is paired with true, and releases the others.
    fn set_all(&mut self, device: Device, states: &[(Control, bool)]) -> Actions {
        let mut pressed = Actions::empty();
        for &(control, is_down) in states {
            if is_down {
                pressed |= self.press(device, control);
            } else {
                self.release(device, control);
            }
        }
        pressed
    }
}
