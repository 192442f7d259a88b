//! The pages on which a level is chosen: the list of the player's own, and one level's records.

use std::sync::Arc;

use super::{facts, practice, scenery};
use crate::app::campaign::{OwnSet, Stage};
use crate::app::command::{Command, Route};
use crate::app::context::Context;
use crate::app::own_levels::{self, MOST_OWN_LEVELS, OwnLevel};
use crate::app::page::{Page, Screen, plain};
use crate::app::ui::faults::explain;
use crate::app::ui::menu::{Item, Menu};
use crate::app::ui::style::time_or_dash;
use crate::files::{FileError, shown, shown_name};

pub fn own(cx: &Context) -> Box<dyn Page> {
    let (sets, levels) = (own_levels::find_sets(&cx.saves), own_levels::find(&cx.saves));
    plain(Screen::OwnLevels, move |cx| own_menu(&sets, &levels, cx))
}

fn own_menu(sets: &[Arc<OwnSet>], levels: &[OwnLevel], cx: &mut Context) -> Menu {
    cx.show_scenery(scenery::title());
    let set_item = |set: &Arc<OwnSet>| {
        let won = Stage::all_in(set).filter(|stage| stage.record(&cx.saves).cleared).count();
        let by = set.author.as_ref().map(|author| format!(" by {author}")).unwrap_or_default();
        Item::new(&set.title, Command::Open(Route::Set(Arc::clone(set))))
            .value(&format!("{won} of {} won", set.members.len()))
            .hint(&format!("A set of levels{by}"))
    };
    let item = |own: &OwnLevel| match &own.stage {
        Ok(stage) => {
            let by = stage.author().map(|author| format!(", by {author}")).unwrap_or_default();
            let no_medals =
                own.proof_fault.as_ref().map(|it| format!("No medals: {}", explain(it)));
            Item::new(stage.level.name(), Command::Open(Route::Level(stage.clone())))
                .value(&time_or_dash(stage.record(&cx.saves).best))
                .hint(&no_medals.unwrap_or_else(|| format!("{}{by}", own.file_name)))
        }
        Err(error) => fault(error),
    };
    let folder = cx.saves.levels_folder().map(|folder| shown(&folder));
    let advice = match folder {
        _ if cfg!(web_shell) => {
            "Paste a share code, drop a level or a pack on this page, or open one from its Files button.".to_owned()
        }
        Some(folder) => format!(
            "Paste a share code, drop a level on this window, or put it in {}",
            folder.replace(' ', "\u{a0}")
        ),
        None => "Drop a level or a pack on this window to play it.".to_owned(),
    };
    let listed = levels.iter().take(MOST_OWN_LEVELS).map(item);
    let mut items: Vec<_> = sets.iter().map(set_item).chain(listed).collect();
    if levels.len() > MOST_OWN_LEVELS {
        let hint =
            "Move some into folders, which are listed as sets, or drop a file on this window.";
        let words = format!("Only the first {MOST_OWN_LEVELS} levels are listed");
        items.insert(0, Item { is_amiss: true, ..Item::new(&words, Command::Refuse).hint(hint) });
    }
    if items.is_empty() {
        return Menu::new(&cx.controls, "Your levels", vec![Item::new("Back", Command::Back)])
            .prose(&["There are none yet.", &advice]);
    }
    items.push(Item::new("Back", Command::Back).hint(&advice));
    Menu::new(&cx.controls, "Your levels", items)
}

/// The row of a file that does not open.
pub fn fault(error: &FileError) -> Item {
    let file = shown_name(&error.path);
    let item = Item::new(&file, Command::Refuse).value("Cannot open").hint(&explain(error));
    Item { is_amiss: true, ..item }
}

pub fn one(stage: &Stage, cx: &mut Context) -> Menu {
    cx.show_scenery(&stage.level);
    let play = Item::new("Play", Command::Begin(Route::Trial(stage.clone())));
    let items = [play]
        .into_iter()
        .chain(practice::is_offered(stage, &cx.saves).then(|| {
            Item::new("Practise a section", Command::Open(Route::Sections(stage.clone())))
        }))
        .chain(facts::ways_to_watch(stage, &cx.saves));
    let items = items.chain([Item::new("Back", Command::Back)]).collect();
    let menu = Menu {
        facts: facts::records(stage, false, &cx.saves),
        ..Menu::new(&cx.controls, stage.level.name(), items)
    };
    match facts::credit(stage) {
        Some(credit) => menu.prose(&[&credit]),
        None => menu,
    }
}
