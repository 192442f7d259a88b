//! The signs in a pad's SDL mapping, which gilrs reads and then drops: `dpleft:-a0` is half of an
//! axis, `lefty:a1~` is an axis turned over, and `-rightx:b3` is a button for half of a stick.

use gilrs::{Axis, Button, GamepadId, Gilrs, MappingSource};

/// SDL's names for the buttons that the game knows by name.
const BUTTONS: [(&str, Button); 17] = [
    ("a", Button::South),
    ("b", Button::East),
    ("x", Button::West),
    ("y", Button::North),
    ("leftshoulder", Button::LeftTrigger),
    ("rightshoulder", Button::RightTrigger),
    ("lefttrigger", Button::LeftTrigger2),
    ("righttrigger", Button::RightTrigger2),
    ("back", Button::Select),
    ("start", Button::Start),
    ("guide", Button::Mode),
    ("leftstick", Button::LeftThumb),
    ("rightstick", Button::RightThumb),
    ("dpleft", Button::DPadLeft),
    ("dpright", Button::DPadRight),
    ("dpup", Button::DPadUp),
    ("dpdown", Button::DPadDown),
];
const STICKS: [(&str, Axis); 4] = [
    ("leftx", Axis::LeftStickX),
    ("lefty", Axis::LeftStickY),
    ("rightx", Axis::RightStickX),
    ("righty", Axis::RightStickY),
];
/// The shares of its travel at which a button on an axis goes down, and comes up again.
const DOWN_FROM: f32 = 0.5;
const UP_FROM: f32 = 0.4;

/// What gilrs gets wrong about one pad. For most pads that is nothing.
#[derive(Default)]
pub struct Signs {
    buttons: Vec<AxisButton>,
    inverted: Vec<Axis>,
    made_of_buttons: Vec<Axis>,
}

/// A button that is a stretch of an axis.
struct AxisButton {
    name: Button,
    /// The mapping's number for the axis.
    axis: u16,
    /// Where on the axis, from 0 to 1, it is at rest and where it is fully pressed.
    travel: (f32, f32),
    is_down: bool,
}

impl Signs {
    /// The signs of the mapping that gilrs has chosen for a pad.
    pub fn of(gilrs: &Gilrs, id: GamepadId) -> Self {
        let pad = gilrs.gamepad(id);
        if pad.mapping_source() != MappingSource::SdlMappings {
            return Self::default();
        }
        // gilrs shows the text of its mappings nowhere but in its debug output. The other way is a
        // second copy of its database. The tests with a virtual pad notice if that output changes.
        let everything = format!("{gilrs:?}");
        let key = format!("\"{:032x},", u128::from_be_bytes(pad.uuid()));
        let line = everything.to_ascii_lowercase().find(&key).and_then(|start| {
            let rest = &everything[start + key.len()..];
            rest.split("\", ").next()?.split("\"}").next()
        });
        line.map(Self::parse).unwrap_or_default()
    }

    fn parse(mapping: &str) -> Self {
        let mut signs = Self::default();
        for (target, source) in mapping.split(',').filter_map(|entry| entry.split_once(':')) {
            let whole_target = target.trim_start_matches(['+', '-']);
            if let Some(&(_, stick)) = STICKS.iter().find(|it| it.0 == whole_target) {
                if source.starts_with('b') {
                    signs.made_of_buttons.push(stick);
                } else if source.ends_with('~') {
                    signs.inverted.push(stick);
                }
            } else if let Some(&(_, name)) = BUTTONS.iter().find(|it| it.0 == target) {
                signs.buttons.extend(AxisButton::parse(name, source));
            }
        }
        signs
    }

    /// Whether gilrs's presses and releases of `name` are to be replaced by [`Signs::move_axis`].
    pub fn decide(&self, name: Button) -> bool {
        self.buttons.iter().any(|it| it.name == name)
    }

    /// Takes the position, from 0 to 1, of the axis that gilrs calls `name`, after the last of the
    /// buttons on it. Tells `changed` of each of them that goes down or comes up.
    pub fn move_axis(
        &mut self,
        name: Button,
        position: f32,
        mut changed: impl FnMut(Button, bool),
    ) {
        let axis = self.buttons.iter().find(|it| it.name == name).map(|it| it.axis);
        for button in self.buttons.iter_mut().filter(|it| Some(it.axis) == axis) {
            let (rest, pressed) = button.travel;
            let share = (position - rest) / (pressed - rest);
            let is_down = share > if button.is_down { UP_FROM } else { DOWN_FROM };
            if std::mem::replace(&mut button.is_down, is_down) != is_down {
                changed(button.name, is_down);
            }
        }
    }

    /// `tilt` the right way up.
    pub fn turn(&self, stick: Axis, tilt: f32) -> f32 {
        if self.inverted.contains(&stick) { -tilt } else { tilt }
    }

    /// Whether `stick` is a pair of buttons, which gilrs reports as a tilt the same way.
    pub fn is_made_of_buttons(&self, stick: Axis) -> bool {
        self.made_of_buttons.contains(&stick)
    }
}

impl AxisButton {
    /// `None` unless `source` is an axis with a sign, such as `-a5` or `a2~`.
    fn parse(name: Button, source: &str) -> Option<Self> {
        let (half, number) = source.trim_end_matches('~').split_once('a')?;
        let travel = match (half, source.ends_with('~')) {
            ("+", false) => (0.5, 1.0),
            ("+", true) => (1.0, 0.5),
            ("-", false) => (0.5, 0.0),
            ("-", true) => (0.0, 0.5),
            ("", true) => (1.0, 0.0),
            _ => return None,
        };
        Some(Self { name, axis: number.parse().ok()?, travel, is_down: false })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sweep(mapping: &str, name: Button, positions: &[f32]) -> Vec<(Button, bool)> {
        let (mut signs, mut changes) = (Signs::parse(mapping), Vec::new());
        for &position in positions {
            signs.move_axis(name, position, |button, is_down| changes.push((button, is_down)));
        }
        changes
    }

    #[test]
    fn two_triggers_share_an_axis() {
        let (left, right) = (Button::LeftTrigger2, Button::RightTrigger2);
        assert_eq!(
            sweep("Pad,lefttrigger:+a2,righttrigger:-a2,", right, &[0.5, 1.0, 0.0, 0.5]),
            [(left, true), (left, false), (right, true), (right, false)]
        );
    }

    #[test]
    fn a_trigger_that_is_turned_over_rests_at_the_top_and_does_not_chatter() {
        let left = Button::LeftTrigger2;
        assert_eq!(
            sweep("Pad,lefttrigger:a3~,", left, &[1.0, 0.55, 0.45, 0.55, 0.45, 1.0]),
            [(left, true), (left, false)]
        );
    }

    #[test]
    fn plain_and_broken_entries_are_left_to_gilrs() {
        let signs = Signs::parse("Pad,a:b0,b:,x:-a,y:+ax,dpup:h0.1,lefttrigger:a2,leftx:a0,:,~");
        assert!(BUTTONS.iter().all(|&(_, name)| !signs.decide(name)));
        assert_eq!(signs.turn(Axis::LeftStickX, 1.0), 1.0);
    }

    #[test]
    fn a_stick_of_buttons_is_told_from_a_stick_on_a_hat() {
        let signs = Signs::parse("Pad,+rightx:b1,-rightx:b2,+leftx:h0.2,-leftx:h0.8,");
        assert!(signs.is_made_of_buttons(Axis::RightStickX));
        assert!(!signs.is_made_of_buttons(Axis::LeftStickX));
    }
}
