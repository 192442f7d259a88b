//! What screens and signs call the controls, as they are now bound, labelled and used. A pad's
//! controls are pictures where they have one.

use super::bindings::Control;
use super::event::{Direction, PadButton};
use super::{Action, Actions, Controls, DeviceKind};
use crate::view::{ButtonNames, pad};

impl Controls {
    /// The controls of `action`, in the order in which they are listed.
    pub fn bound(&self, action: Action, kind: DeviceKind) -> &[Control] {
        self.bindings.get(action, kind)
    }

    /// All the controls of `action` in words, such as "Space, K, Z".
    pub fn describe(&self, action: Action, kind: DeviceKind) -> String {
        let names: Vec<_> = self.bound(action, kind).iter().map(|&it| self.name(it)).collect();
        if names.is_empty() { "-".into() } else { names.join(", ") }
    }

    /// The same with pictures, if any of them has one.
    pub fn depict(&self, action: Action, kind: DeviceKind) -> Option<String> {
        let controls = self.bound(action, kind);
        let parts: Vec<_> = controls.iter().map(|&it| self.cap(Some(it))).collect();
        controls.iter().any(|it| it.picture().is_some()).then(|| parts.join("  "))
    }

    /// The control that this player would use for each of `actions`, on the device last used, such
    /// as "[Enter]" or "[Up/Down]".
    pub fn prompt(&self, actions: Actions) -> String {
        let controls = actions.iter().map(|action| self.usual_control(action));
        let caps: Vec<_> = controls.map(|control| self.cap(control)).collect();
        caps.join(" ").replace("] [", "/")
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

    pub fn name(&self, control: Control) -> String {
        match control {
            Control::Key(key) => self.layout.name(key),
            _ => control.to_string(),
        }
    }

    /// A number that changes whenever any prompt does.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Follows a change of the bindings, the labels, the habits or the kind of device in use.
    pub(super) fn revise(&mut self) {
        use Direction::{Left, Right};
        let d_pad = |way| Some(Control::Button(PadButton::DPad(way)));
        let stick = |way| Some(Control::Stick(way));
        let ways = [Actions::LEFT, Actions::RIGHT].map(|way| self.usual_control(way));
        let whole = match ways {
            pair if pair == [Left, Right].map(stick) => pad::mark("Stick"),
            pair if pair == [Left, Right].map(d_pad) => pad::mark("D-pad"),
            _ => None,
        };
        let movement = whole.map_or_else(|| ways.map(|way| self.cap(way)).join(" "), String::from);
        let [jump, dash, attack, down, up] =
            [Actions::JUMP, Actions::DASH, Actions::ATTACK, Actions::DOWN, Actions::UP]
                .map(|action| self.prompt(action));
        self.button_names = ButtonNames { jump, dash, attack, movement, down, up };
        self.revision = self.revision.wrapping_add(1);
    }

    /// Learns from a press. Nothing is made anew unless a prompt changes.
    pub(super) fn note_habit(&mut self, control: Control, pressed: Actions) {
        let meant = if self.is_playing { pressed - Actions::MENU } else { pressed.in_menu() };
        let mut habits = self.habits[control.kind() as usize];
        habits.note(control, meant);
        if habits != self.habits[control.kind() as usize] {
            let before = self.usual_controls();
            self.habits[control.kind() as usize] = habits;
            if self.usual_controls() != before {
                self.revise();
            }
        }
    }

    fn usual_controls(&self) -> [Option<Control>; Actions::COUNT] {
        std::array::from_fn(|bit| self.usual_control(Actions::from_bits_truncate(1 << bit)))
    }

    fn usual_control(&self, action: Actions) -> Option<Control> {
        let kind = self.last_used.kind();
        self.bindings.controls_for(action, kind).min_by_key(|&control| {
            // A plain joystick has none of the named buttons, so those come last for it.
            let is_lacking = self.on_joystick && control.is_named_button();
            (is_lacking, self.habits[kind as usize].rank(control, action))
        })
    }

    /// A picture, or a name in brackets.
    fn cap(&self, control: Option<Control>) -> String {
        let Some(control) = control else { return "[unbound]".into() };
        control.picture().map_or_else(|| format!("[{}]", self.name(control)), String::from)
    }
}
