//! The pages on which each action is bound, one for the keyboard and one for pads.

use super::menu::{Item, Menu, prompts};
use crate::app::input::{Action, Actions, DeviceKind, Rebind};
use crate::app::{App, Command};

pub fn menu(app: &App, kind: DeviceKind) -> Menu {
    let (heading, control) = if kind == DeviceKind::Keyboard {
        ("Keyboard", "key")
    } else {
        ("Gamepad", "button or direction")
    };
    let item = |(number, action): (usize, Action)| {
        let item = Item::new(action.name(), Command::Bind(action, kind, Rebind::Replace));
        if app.controls.is_capturing() && number == app.page.cursor {
            return item
                .value(&format!("Press a {control}…"))
                .hint("Or wait five seconds to leave it as it is.");
        }
        let item =
            Item { sideways: [None, Some(Command::Bind(action, kind, Rebind::Add))], ..item };
        let item = item.value(&app.controls.describe(action, kind));
        match app.controls.clash(action, kind) {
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
        app,
        &[
            (Actions::CONFIRM, "Replace"),
            (Actions::MENU_RIGHT, "Add another"),
            (Actions::BACK, "Back"),
        ],
    );
    let footer =
        if app.controls.is_capturing() { format!("Waiting for a {control}") } else { footer };
    Menu { footer, ..Menu::new(app, heading, items.collect()) }
}
