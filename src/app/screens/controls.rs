//! The pages on which each action is bound, one for the keyboard and one for pads.

use std::time::Duration;

use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::input::{Action, Actions, DeviceKind, Rebind};
use crate::app::page::{Page, Screen};
use crate::app::ui::menu::{Item, Menu, prompts};
use crate::sound::Effect;

/// How long it waits for a press to bind.
const CAPTURE_TIME: Duration = Duration::from_secs(5);

pub struct Rebinder(pub DeviceKind);

impl Page for Rebinder {
    fn screen(&self) -> Screen {
        if self.0 == DeviceKind::Keyboard { Screen::Keys } else { Screen::Pad }
    }

    fn refresh(&mut self, cursor: usize, cx: &mut Context) -> Menu {
        menu(self.0, cursor, cx)
    }

    fn wait(&mut self, _: Duration, since_press: Duration, cx: &mut Context) -> Option<Command> {
        (cx.controls.is_capturing() && since_press >= CAPTURE_TIME).then(|| {
            cx.controls.cancel_capture();
            Command::Changed(Effect::Back)
        })
    }
}

fn menu(kind: DeviceKind, cursor: usize, cx: &Context) -> Menu {
    let (heading, control) = if kind == DeviceKind::Keyboard {
        ("Keyboard", "key")
    } else {
        ("Gamepad", "button or direction")
    };
    let item = |(number, action): (usize, Action)| {
        let item = Item::new(action.name(), Command::Bind(action, kind, Rebind::Replace));
        if cx.controls.is_capturing() && number == cursor {
            return item
                .value(&format!("Press a {control}…"))
                .hint("Or wait five seconds to leave it as it is.");
        }
        let item =
            Item { sideways: [None, Some(Command::Bind(action, kind, Rebind::Add))], ..item };
        let item = item.value(&cx.controls.describe(action, kind));
        match cx.controls.clash(action, kind) {
            Some(clash) => Item { is_amiss: true, ..item.hint(&clash) },
            None => item,
        }
    };
    let reset = Item::new("Reset all controls", Command::ResetBindings)
        .hint("Menus keep their own controls, whatever you bind here.");
    let items = Action::ALL
        .into_iter()
        .enumerate()
        .map(item)
        .chain([reset, Item::new("Back", Command::Back)]);
    let footer = prompts(
        &cx.controls,
        &[
            (Actions::CONFIRM, "Replace"),
            (Actions::MENU_RIGHT, "Add another"),
            (Actions::BACK, "Back"),
        ],
    );
    let footer =
        if cx.controls.is_capturing() { format!("Waiting for a {control}") } else { footer };
    Menu { footer, ..Menu::new(&cx.controls, heading, items.collect()) }
}
