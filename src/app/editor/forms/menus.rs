//! The editor's menus, its help, and the questions that it asks before anything is lost.

use std::path::Path;

use crate::app::campaign;
use crate::app::context::Context;
use crate::app::editor::keys::{self, Device};
use crate::app::editor::order::{Address, Aid, Exit, Order, Subject, Topic};
use crate::app::editor::panels::form::{Contents, Row};
use crate::app::editor::state::State;
use crate::app::editor::{draft, verdict};
use crate::catalog::set;
use crate::files::{printable, shown_name};
use crate::view::pad;

/// Each file is read to be listed.
const MOST_LISTED: usize = 200;

/// A row for each order, with the control that gives it.
fn rows(orders: impl IntoIterator<Item = Order>, state: &State, cx: &Context) -> Vec<Row> {
    let row = |order| {
        let cap = keys::cap_of(&order, state.device, &cx.controls).unwrap_or_default();
        Row::of(order).value(cap)
    };
    orders.into_iter().map(row).collect()
}

pub fn main(state: &State, cx: &Context) -> Vec<Row> {
    let orders = [
        Order::PlayFromStart,
        Order::Show(Topic::Level),
        Order::Show(Topic::Problems),
        Order::Show(Topic::Edit),
        Order::Show(Topic::View),
        Order::Share,
        Order::Save(None),
        Order::Ask(Subject::FileName(None)),
        #[cfg(web_shell)]
        Order::Download,
        Order::Show(Topic::Open),
        Order::Leave(Exit::Open(Address::New)),
        Order::Show(Topic::Help),
        Order::Leave(Exit::Title),
    ];
    rows(orders, state, cx)
}

pub fn edit(state: &State, cx: &Context) -> Vec<Row> {
    use Order::*;
    rows([Undo, Redo, Copy, Cut, Paste, Delete, Flip(0), Flip(1), SelectAll, Inspect], state, cx)
}

pub fn view(state: &State, cx: &Context) -> Vec<Row> {
    let aids = [
        (Aid::Grid, "A dot at each corner of each cell."),
        (Aid::Route, "The solver's way in green, and your last run in blue."),
        (Aid::Reach, "Where a jump from the cursor gets to, in gold, and with a dash, in blue."),
    ];
    let toggles = aids.map(|(aid, hint)| {
        Row::of(Order::Toggle(aid)).value(if state.shows(aid) { "On" } else { "Off" }).hint(hint)
    });
    toggles
        .into_iter()
        .chain(rows([Order::Zoom(1), Order::Zoom(-1), Order::FindHero], state, cx))
        .collect()
}

pub fn basics(device: Device) -> String {
    let text = match device {
        Device::Pad => {
            "The stick moves. The lower face button paints, and the left one erases. \
              A lone L or R is a stick, pushed in. Redo is in the menu, under Edit."
        }
        _ => {
            "A click or Space paints. A right click or X erases. The arrows move, faster with Shift. \
              The wheel or a middle drag scrolls, and zooms with Ctrl. 1 to 0 choose a thing."
        }
    };
    text.to_owned()
}

pub fn help(state: &State, cx: &Context) -> Vec<Row> {
    let all =
        keys::CONTROLS.iter().map(|row| &row.1).chain(keys::SHORTCUTS.iter().map(|row| &row.1));
    let mut orders = Vec::new();
    for order in all.filter(|order| !matches!(order, Order::Back | Order::Show(Topic::Help))) {
        if !orders.contains(order) {
            orders.push(order.clone());
        }
    }
    rows(orders, state, cx).into_iter().filter(|row| pad::width(&row.value) > 0).collect()
}

fn opening(label: &str, address: Address) -> Row {
    Row::new(label, Order::Leave(Exit::Open(address)))
}

pub fn open(state: &State, cx: &Context) -> Vec<Row> {
    let storage = &*cx.saves.host().storage;
    let drafts =
        draft::all(&cx.saves).into_iter().filter(|it| Some(&it.0) != state.drafts.path.as_ref());
    let drafts = drafts.map(|(path, draft)| {
        opening(&printable(&draft.name), Address::Draft(path)).value("unsaved draft")
    });

    let mut folders: Vec<_> = cx.saves.levels_folder().into_iter().collect();
    folders.extend(
        folders
            .first()
            .map(|it| storage.list(it))
            .into_iter()
            .flatten()
            .filter(|it| storage.is_folder(it)),
    );
    let levels =
        folders.iter().flat_map(|folder| set::level_files(storage, folder)).flat_map(|path| {
            let entries = set::listed_in(storage, &path);
            let (file, is_pack) = (shown_name(&path), entries.len() > 1);
            (1..).zip(entries).map(move |(number, entry)| {
                let address = match is_pack {
                    true => Address::Named(format!("{}:{number}", path.display()).into()),
                    false => Address::File(path.clone()),
                };
                opening(entry.level.as_ref().map_or("(unfinished)", |level| level.name()), address)
                    .value(&file)
            })
        });
    let built_in = Row::of(Order::Show(Topic::BuiltIn)).hint("You can also drop a file here.");
    let others = [
        #[cfg(web_shell)]
        Row::of(Order::PickFile),
        built_in,
    ];
    let mut levels = Vec::from_iter(levels.take(MOST_LISTED + 1));
    let cut_short = (levels.len() > MOST_LISTED).then(|| {
        levels.pop();
        let advice = "To open any other, drop its file on this window.";
        let words = format!("Only the first {MOST_LISTED} levels are listed");
        Row::new(words, Order::Refuse(advice)).hint(advice)
    });
    drafts.chain(cut_short).chain(levels).chain(others).collect()
}

pub fn built_in() -> Vec<Row> {
    let row = |stage: &campaign::Stage| {
        opening(stage.level.name(), Address::Named(stage.id.clone().into())).value(&stage.id)
    };
    campaign::stages().map(row).collect()
}

pub fn problems(state: &State) -> Contents {
    let verdict = verdict::in_words(&state.checker);
    let place = |[col, row]: [i32; 2]| format!("{col},{row}");
    let marks = verdict::marks(&state.checker)
        .take(50)
        .map(|(cell, mark)| Row::new(mark.text(), Order::GoTo(cell)).value(place(cell)));
    let pins = state.checker.pins().iter().map(|pin| match pin.cell {
        Some(cell) => Row::new(&pin.text, Order::GoTo(cell)).value(place(cell)).hint(&pin.text),
        None if state.checker.level().is_none() && pin.text.starts_with("Place") => {
            Row::new(&pin.text, Order::Palette)
        }
        None => Row::new(&pin.text, Order::Show(Topic::Headers)).hint(&pin.text),
    });
    let rows = marks.chain(pins).chain([Row::of(Order::Back)]).collect();
    Contents { heading: verdict.short, prose: verdict.long.to_owned(), rows }
}

fn question(heading: &str, prose: String, answers: [(&str, Order); 3]) -> Contents {
    let rows = answers.map(|(label, order)| Row::new(label, order)).into();
    Contents { heading: heading.to_owned(), prose, rows }
}

pub fn unsaved(exit: &Exit, state: &State) -> Contents {
    let prose = format!("{} has changes that are not saved.", state.file.title(state.level()));
    let answers = [
        ("Save them", Order::Save(Some(exit.clone()))),
        ("Keep editing", Order::Back),
        ("Throw them away", Order::LeaveUnsaved(exit.clone())),
    ];
    question("Save your changes?", prose, answers)
}

pub fn changed_on_disk(exit: &Option<Exit>, state: &State) -> Contents {
    let prose = format!(
        "Something else has changed {} since it was opened here.",
        state.file.title(state.level())
    );
    let answers = [
        ("Keep both: save mine as a new file", Order::Ask(Subject::FileName(exit.clone()))),
        ("Replace it with mine", Order::Overwrite(exit.clone())),
        ("Keep editing", Order::Back),
    ];
    question("The file has changed", prose, answers)
}

pub fn recover(draft: &Path, name: &str) -> Contents {
    let prose = format!("The editor was closed with unsaved changes to {}.", printable(name));
    let answers = [
        ("Recover them", Order::Leave(Exit::Open(Address::Draft(draft.to_owned())))),
        ("Not now: keep them under Open", Order::Back),
        ("Throw them away", Order::DeleteDraft(draft.to_owned())),
    ];
    question("Go on where you left off?", prose, answers)
}
