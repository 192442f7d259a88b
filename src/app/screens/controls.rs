//! The pages on which each action is bound, one for the keyboard and one for pads.

use std::time::Duration;

use crate::app::command::{Command, Route};
use crate::app::context::Context;
use crate::app::input::{Action, Actions, Control, DeviceKind, Rebind};
use crate::app::page::{Page, Screen, plain};
use crate::app::ui::menu::{Item, Menu, prompts};
use crate::sound::Effect;

/// How long it waits for a press to bind.
const CAPTURE_TIME: Duration = Duration::from_secs(5);

pub struct Rebinder(pub DeviceKind);

impl Page for Rebinder {
    fn screen(&self) -> Screen {
        screen(self.0)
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

fn screen(kind: DeviceKind) -> Screen {
    if kind == DeviceKind::Keyboard { Screen::Keys } else { Screen::Pad }
}

fn menu(kind: DeviceKind, cursor: usize, cx: &Context) -> Menu {
    let (heading, control) = if kind == DeviceKind::Keyboard {
        ("Keyboard", "key")
    } else {
        ("Gamepad", "button or direction")
    };
    let item = |(number, action): (usize, Action)| {
        if cx.controls.is_capturing() && number == cursor {
            let item = Item::new(action.name(), Command::Refuse);
            return item.value(&format!("Press a {control}…"));
        }
        row(action, kind, cx)
    };
    let reset = Item::new("Reset all controls", Command::ResetBindings)
        .hint("Menus keep their own controls, whatever you bind here.");
    let items = Action::ALL
        .into_iter()
        .enumerate()
        .map(item)
        .chain([reset, Item::new("Back", Command::Back)]);
    let menu = Menu::new(&cx.controls, heading, items.collect());
    let footer = match Action::ALL.get(cursor) {
        _ if cx.controls.is_capturing() => way_out(kind, cx),
        Some(_) => prompts(
            &cx.controls,
            &[
                (Actions::CONFIRM, "Replace"),
                (Actions::MENU_RIGHT, "Add another"),
                (Actions::MENU_LEFT, "Clear one"),
                (Actions::BACK, "Back"),
            ],
        ),
        None => return menu,
    };
    Menu { footer, ..menu }
}

fn row(action: Action, kind: DeviceKind, cx: &Context) -> Item {
    let can_clear = cx.controls.can_clear(action, kind);
    let clear =
        if can_clear { Command::Open(Route::Clearing(action, kind)) } else { Command::Refuse };
    let item = Item {
        sideways: [Some(clear), Some(Command::Bind(action, kind, Rebind::Add))],
        ..Item::new(action.name(), Command::Bind(action, kind, Rebind::Replace))
    };
    let item = item.controls(&cx.controls.describe(action, kind), cx.controls.depict(action, kind));
    match cx.controls.clash(action, kind) {
        Some(clash) => Item { is_amiss: true, ..item.hint(&clash) },
        None if action == Action::Pause => item.hint("Pause always keeps one control."),
        None => item,
    }
}

/// The footer that tells how to leave a binding as it is.
fn way_out(kind: DeviceKind, cx: &Context) -> String {
    const WAIT: &str = "Wait five seconds to cancel";
    if cx.controls.captures_escape() {
        format!("[Esc] Pause on Esc again      {WAIT}")
    } else if [kind, cx.controls.last_used().kind()] == [DeviceKind::Pad; 2] {
        // Back is a button like any other here: Dash starts out on it.
        WAIT.to_owned()
    } else {
        prompts(&cx.controls, &[(Actions::BACK, "Cancel")])
    }
}

/// The list of an action's controls, of which the one that is chosen is cleared.
pub fn clearing(action: Action, kind: DeviceKind) -> Box<dyn Page> {
    plain(screen(kind), move |cx| {
        let item = |&control: &Control| {
            let label = format!("Clear {}", cx.controls.name(control));
            let picture = control.picture().map(String::from);
            Item::new(&label, Command::Unbind(action, control)).controls("", picture)
        };
        let items = cx.controls.bound(action, kind).iter().map(item);
        let items = items.chain([Item::new("Back", Command::Back)]);
        Menu::new(&cx.controls, action.name(), items.collect())
    })
}
