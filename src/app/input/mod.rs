//! From keys, buttons and sticks to actions. It knows what is held on which device, and nothing of
//! screens or levels.

mod bindings;
mod event;
mod stick;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::view::ButtonNames;
pub(super) use bindings::Actions;
use bindings::{Bindings, Control};
pub use event::{Axis, Direction, Input, Key, PadButton, PadId};
use stick::Stick;

/// Where a press came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Device {
    #[default]
    Keyboard,
    Pad(PadId),
}

impl Device {
    /// What signs call its controls.
    pub fn button_names(self) -> &'static ButtonNames {
        static KEYS: LazyLock<ButtonNames> = LazyLock::new(ButtonNames::default);
        static PAD: LazyLock<ButtonNames> = LazyLock::new(|| {
            let [jump, dash, attack, movement, down] =
                ["[South]", "[East]", "[West]", "[Stick]", "[Down]"].map(String::from);
            ButtonNames { jump, dash, attack, movement, down }
        });
        if self == Self::Keyboard { &KEYS } else { &PAD }
    }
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
    sticks: BTreeMap<PadId, Stick>,
    last_used: Device,
}

impl Controls {
    /// Takes an input, and returns the actions that it newly pressed.
    pub fn handle(&mut self, input: Input) -> Actions {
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
                self.holds.retain(|hold| hold.device != Device::Pad(pad));
            }
            Input::Focused(_) | Input::Minimized => {}
        }
        Actions::empty()
    }

    /// The actions that are held now.
    pub fn held(&self) -> Actions {
        self.holds.iter().map(|hold| hold.actions).collect()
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
        if !actions.is_empty() {
            self.last_used = device;
        }
        actions
    }

    fn release(&mut self, device: Device, control: Control) {
        self.holds.retain(|hold| (hold.device, hold.control) != (device, control));
    }

    fn tilt(&mut self, pad: PadId, axis: Axis, value: f32) -> Actions {
        let stick = self.sticks.entry(pad).or_default();
        stick.tilt(axis, value);
        let pointed = stick.directions();
        let mut pressed = Actions::empty();
        for way in [Direction::Left, Direction::Right, Direction::Up, Direction::Down] {
            if pointed.contains(&Some(way)) {
                pressed |= self.press(Device::Pad(pad), Control::Stick(way));
            } else {
                self.release(Device::Pad(pad), Control::Stick(way));
            }
        }
        pressed
    }
}
