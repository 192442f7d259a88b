//! The words that screens and signs use for the controls, as they are now bound and labelled.

use super::bindings::{Control, FIXED};
use super::event::{Direction, PadButton};
use super::{Action, Actions, Controls, DeviceKind};
use crate::view::ButtonNames;

/// Stands where an action has no control.
const UNBOUND: &str = "-";

impl Controls {
    /// All the controls of `action`, such as "Space, K, Z".
    pub fn describe(&self, action: Action, kind: DeviceKind) -> String {
        let names: Vec<_> =
            self.bindings.get(action, kind).iter().map(|&it| self.name(it)).collect();
        if names.is_empty() { UNBOUND.into() } else { names.join(", ") }
    }

    /// The first control for `actions` on the device last used, such as "Enter".
    pub fn prompt(&self, actions: Actions) -> String {
        self.first_control(actions).map_or(UNBOUND.into(), |control| self.name(control))
    }

    /// What signs call the controls of the device last used.
    pub fn button_names(&self) -> &ButtonNames {
        &self.button_names
    }

    /// What else one of the controls of `action` does, such as "J is also Attack".
    pub fn clash(&self, action: Action, kind: DeviceKind) -> Option<String> {
        self.bindings.get(action, kind).iter().find_map(|&control| {
            let name = self.name(control);
            if let Some(other) = self.bindings.users(control).find(|&other| other != action) {
                return Some(format!("{name} is also {}", other.name()));
            }
            let is_overruled = !self.bindings.actions(control).contains(action.flag());
            is_overruled.then(|| format!("{name} is kept for the menus"))
        })
    }

    /// A number that changes whenever [`Controls::stored`] or any prompt does.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Follows a change of the bindings, the labels or the kind of device in use.
    pub(super) fn revise(&mut self) {
        use Direction::{Down, Left, Right};
        let cap = |actions| format!("[{}]", self.prompt(actions));
        let d_pad = |way| Some(Control::Button(PadButton::DPad(way)));
        let stick = |way| Some(Control::Stick(way));
        let movement = match [Actions::LEFT, Actions::RIGHT].map(|way| self.first_control(way)) {
            pair if pair == [Left, Right].map(stick) => "[Stick]".into(),
            pair if pair == [Left, Right].map(d_pad) => "[D-pad]".into(),
            _ => format!("{} {}", cap(Actions::LEFT), cap(Actions::RIGHT)),
        };
        let is_plain_down = [stick(Down), d_pad(Down)].contains(&self.first_control(Actions::DOWN));
        let down = if is_plain_down { "[Down]".into() } else { cap(Actions::DOWN) };
        let [jump, dash, attack] = [Actions::JUMP, Actions::DASH, Actions::ATTACK].map(cap);
        self.button_names = ButtonNames { jump, dash, attack, movement, down };
        self.revision = self.revision.wrapping_add(1);
    }

    fn first_control(&self, actions: Actions) -> Option<Control> {
        let kind = self.last_used.kind();
        let fixed = FIXED.into_iter().filter(|(action, _)| actions.intersects(*action));
        let own = Action::ALL.into_iter().filter(|action| actions.intersects(action.flag()));
        let rows = fixed.map(|row| row.1).chain(own.map(|action| self.bindings.get(action, kind)));
        let controls = rows.flatten().copied().filter(|control| control.kind() == kind);
        // A plain joystick has none of the named buttons, so those come last for it.
        controls.min_by_key(|control| self.on_joystick && control.is_named_button())
    }

    fn name(&self, control: Control) -> String {
        match control {
            Control::Key(key) => self.layout.name(key),
            _ => control.to_string(),
        }
    }
}
