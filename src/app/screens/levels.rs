//! The pages on which a level is chosen: the list of the player's own, and one level's records.

use super::{facts, scenery};
use crate::app::campaign::Stage;
use crate::app::command::{Command, Route};
use crate::app::context::Context;
use crate::app::page::{Page, Screen, plain};
use crate::app::saves::Saves;
use crate::app::ui::faults::explain;
use crate::app::ui::menu::{Item, Menu};
use crate::app::ui::style::time;
use crate::catalog;
use crate::files::{FileError, printable};

/// Each file is read to be listed, so a folder of thousands would hold the menu up.
const MOST_OWN_LEVELS: usize = 200;

/// A level of a file in the player's `levels` folder.
struct OwnLevel {
    file_name: String,
    stage: Result<Stage, FileError>,
}

fn find_own_levels(saves: &Saves) -> Vec<OwnLevel> {
    let storage = &*saves.host().storage;
    let mut paths = saves.levels_folder().map(|folder| storage.list(&folder)).unwrap_or_default();
    paths.retain(|path| storage.is_file(path) && catalog::may_hold_levels(path));
    paths.sort_by_key(|path| path.to_string_lossy().to_lowercase());
    let read = |path: std::path::PathBuf| {
        let file_name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        catalog::open_each_in(storage, &path).into_iter().map(move |opened| OwnLevel {
            file_name: file_name.clone(),
            stage: opened.map(|level| Stage::of(&level)),
        })
    };
    paths.into_iter().flat_map(read).take(MOST_OWN_LEVELS).collect()
}

pub fn own(cx: &Context) -> Box<dyn Page> {
    let levels = find_own_levels(&cx.saves);
    plain(Screen::OwnLevels, move |cx| own_menu(&levels, cx))
}

fn own_menu(levels: &[OwnLevel], cx: &mut Context) -> Menu {
    cx.show_scenery(scenery::title());
    let item = |own: &OwnLevel| match &own.stage {
        Ok(stage) => {
            let best = stage.record(&cx.saves).best.map_or("-".to_owned(), time);
            Item::new(stage.level.name(), Command::Open(Route::Level(stage.clone())))
                .value(&best)
                .hint(&own.file_name)
        }
        Err(error) => Item {
            is_amiss: true,
            ..Item::new(&own.file_name, Command::Refuse).value("Cannot open").hint(&explain(error))
        },
    };
    let folder = cx.saves.levels_folder().map(|folder| printable(&folder.to_string_lossy()));
    let advice = match folder {
        Some(folder) => format!(
            "Drop a level or a pack on this window, or put it in {}",
            folder.replace(' ', "\u{a0}")
        ),
        None => "Drop a level or a pack on this window to play it.".to_owned(),
    };
    let mut items: Vec<_> = levels.iter().map(item).collect();
    if items.is_empty() {
        return Menu::new(&cx.controls, "Your levels", vec![Item::new("Back", Command::Back)])
            .prose(&["There are none yet.", &advice]);
    }
    items.push(Item::new("Back", Command::Back).hint(&advice));
    Menu::new(&cx.controls, "Your levels", items)
}

pub fn one(stage: &Stage, cx: &mut Context) -> Menu {
    cx.show_scenery(&stage.level);
    let play = Item::new("Play", Command::Begin(Route::Trial(stage.clone())));
    let items = [play].into_iter().chain(facts::ways_to_watch(stage, &cx.saves));
    let items = items.chain([Item::new("Back", Command::Back)]).collect();
    Menu {
        facts: facts::records(stage, &cx.saves),
        ..Menu::new(&cx.controls, stage.level.name(), items)
    }
}
