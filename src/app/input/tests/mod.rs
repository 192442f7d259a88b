//! Rebinding as a player meets it: inputs go in, and actions and names come out.

mod axes;
mod habits;
mod rebinding;
mod storing;

use super::Input::{ButtonDown, ButtonUp, KeyDown, KeyUp};
use super::*;
use crate::view::pad::in_words;
use DeviceKind::{Keyboard, Pad};

const PAD: PadId = PadId(0);
const NOTHING: Actions = Actions::empty();

fn key(name: &str) -> Key {
    Key::named(name).expect("a key's name")
}

impl Controls {
    fn tap(&mut self, name: &str) -> Actions {
        self.handle(KeyDown(key(name))) | self.handle(KeyUp(key(name)))
    }

    fn click(&mut self, button: PadButton) -> Actions {
        self.handle(ButtonDown(PAD, button)) | self.handle(ButtonUp(PAD, button))
    }

    fn sweep(&mut self, axis: Axis, readings: &[f32]) -> Actions {
        readings.iter().map(|&value| self.handle(Input::Stick(PAD, axis, value))).collect()
    }

    fn give_key(&mut self, action: Action, name: &str, how: Rebind) {
        self.begin_capture(action, Keyboard, how);
        assert_eq!((self.tap(name), self.is_capturing()), (NOTHING, false));
    }

    fn give_button(&mut self, action: Action, button: PadButton) {
        self.begin_capture(action, Pad, Rebind::Replace);
        assert_eq!((self.click(button), self.is_capturing()), (NOTHING, false));
    }
}
