//! The pages on which a level is chosen: the list of the player's own, and one level's records.

use super::{facts, practice, scenery};
use crate::app::campaign::Stage;
use crate::app::command::{Command, Route};
use crate::app::context::Context;
use crate::app::own_levels::{self, OwnLevel};
use crate::app::page::{Page, Screen, plain};
use crate::app::ui::faults::explain;
use crate::app::ui::menu::{Item, Menu};
use crate::app::ui::style::time_or_dash;
use crate::files::printable;

pub fn own(cx: &Context) -> Box<dyn Page> {
    let levels = own_levels::find(&cx.saves);
    plain(Screen::OwnLevels, move |cx| own_menu(&levels, cx))
}

fn own_menu(levels: &[OwnLevel], cx: &mut Context) -> Menu {
    cx.show_scenery(scenery::title());
    let item = |own: &OwnLevel| match &own.stage {
        Ok(stage) => {
            let best = stage.record(&cx.saves).best;
            Item::new(stage.level.name(), Command::Open(Route::Level(stage.clone())))
                .value(&time_or_dash(best))
                .hint(&own.file_name)
        }
        Err(error) => Item {
            is_amiss: true,
            ..Item::new(&own.file_name, Command::Refuse).value("Cannot open").hint(&explain(error))
        },
    };
    let folder = cx.saves.levels_folder().map(|folder| printable(&folder.to_string_lossy()));
    let advice = match folder {
        _ if cfg!(web_shell) => {
            "Drop a level or a pack on this page, or open one from its Files button.".to_owned()
        }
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
    let items = [play]
        .into_iter()
        .chain(practice::is_offered(stage, &cx.saves).then(|| {
            Item::new("Practise a section", Command::Open(Route::Sections(stage.clone())))
        }))
        .chain(facts::ways_to_watch(stage, &cx.saves));
    let items = items.chain([Item::new("Back", Command::Back)]).collect();
    Menu {
        facts: facts::records(stage, false, &cx.saves),
        ..Menu::new(&cx.controls, stage.level.name(), items)
    }
}
