//! The pages about levels: the player's own, one level's records, and the results of a trial.

use super::faults::explain;
use super::menu::{Fact, Item, Menu};
use super::style::time;
use crate::app::campaign::Stage;
use crate::app::play::Win;
use crate::app::saves::Saves;
use crate::app::{App, Command};
use crate::catalog;
use crate::files::{FileError, printable};
use crate::sim::{Goal, Rules};

/// Each file is read to be listed, so a folder of thousands would hold the menu up.
const MOST_OWN_LEVELS: usize = 200;

/// A level of a file in the player's `levels` folder.
pub struct OwnLevel {
    file_name: String,
    pub stage: Result<Stage, FileError>,
}

/// A win, and what it did to the records.
pub struct Outcome {
    pub win: Win,
    pub is_best: bool,
    pub is_new_medal: bool,
}

pub fn find_own_levels(saves: &Saves) -> Vec<OwnLevel> {
    let entries =
        saves.levels_folder().and_then(|folder| folder.read_dir().ok()).into_iter().flatten();
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.is_file() && catalog::may_hold_levels(path));
    paths.sort_by_key(|path| path.to_string_lossy().to_lowercase());
    let read = |path: std::path::PathBuf| {
        let file_name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        catalog::open_each(&path).into_iter().map(move |opened| OwnLevel {
            file_name: file_name.clone(),
            stage: opened.map(|level| Stage::of(&level)),
        })
    };
    paths.into_iter().flat_map(read).take(MOST_OWN_LEVELS).collect()
}

pub fn own(app: &App) -> Menu {
    let item = |(number, own): (usize, &OwnLevel)| match &own.stage {
        Ok(stage) => {
            let best = stage.record(&app.saves).best.map_or("-".to_owned(), time);
            Item::new(stage.level.name(), Command::ChooseOwn(number))
                .value(&best)
                .hint(&own.file_name)
        }
        Err(error) => Item {
            is_amiss: true,
            ..Item::new(&own.file_name, Command::Refuse).value("Cannot open").hint(&explain(error))
        },
    };
    let folder = app.saves.levels_folder().map(|folder| printable(&folder.to_string_lossy()));
    let advice = match folder {
        Some(folder) => format!(
            "Drop a level or a pack on this window, or put it in {}",
            folder.replace(' ', "\u{a0}")
        ),
        None => "Drop a level or a pack on this window to play it.".to_owned(),
    };
    let mut items: Vec<_> = app.own_levels.iter().enumerate().map(item).collect();
    if items.is_empty() {
        return Menu::new(app, "Your levels", vec![Item::new("Back", Command::Back)])
            .prose(&["There are none yet.", &advice]);
    }
    items.push(Item::new("Back", Command::Back).hint(&advice));
    Menu::new(app, "Your levels", items)
}

/// The records of the level that the game is about.
pub fn records(app: &App) -> Vec<Fact> {
    let (stage, record) = (&app.stage, app.stage.record(&app.saves));
    let mut facts = vec![Fact::new("clock", "Best time", record.best.map_or("-".to_owned(), time))];
    facts.extend(
        record
            .best_assisted
            .map(|ticks| Fact::new("assist", "With assists, for no medal", time(ticks))),
    );
    facts.extend(stage.medal_times().map(|(medal, ticks)| {
        let shines = record.best.is_some_and(|best| best <= ticks);
        let label = format!("{} {}", if shines { "Won" } else { "For" }, medal.name());
        Fact { shines, ..Fact::new(medal.name(), label, time(ticks)) }
    }));
    facts.push(Fact::new("skull", "Deaths", record.deaths.to_string()));
    facts.extend(gem(stage, record.gem));
    facts
}

fn next_medal(app: &App) -> Option<Fact> {
    let (medal, ticks) = app.stage.next_medal(app.stage.record(&app.saves).best)?;
    Some(Fact::new(medal.name(), format!("For {}", medal.name()), time(ticks)))
}

fn gem(stage: &Stage, is_found: bool) -> Option<Fact> {
    let (badge, words) = if is_found { ("gem", "Found") } else { ("no-gem", "Still hidden") };
    stage.level.has_goal(Goal::Gem).then(|| Fact::new(badge, "Gem", words))
}

fn watching(app: &App) -> impl Iterator<Item = Item> {
    let best = app
        .stage
        .record(&app.saves)
        .best
        .map(|_| Item::new("Watch your best run", Command::WatchBest));
    best.into_iter().chain(
        app.stage.proof.as_ref().map(|_| Item::new("Watch a way through", Command::WatchProof)),
    )
}

pub fn one(app: &App) -> Menu {
    let items = [Item::new("Play", Command::PlayStage)].into_iter().chain(watching(app));
    let items = items.chain([Item::new("Back", Command::Back)]).collect();
    Menu { facts: records(app), ..Menu::new(app, app.stage.level.name(), items) }
}

pub fn results(app: &App) -> Menu {
    let (stage, record) = (&app.stage, app.stage.record(&app.saves));
    let (mut facts, mut trophy) = (Vec::new(), String::new());
    if let Some(Outcome { win, is_best, is_new_medal }) = &app.outcome {
        let (badge, label) = match (win.is_assisted, is_best) {
            (true, _) => ("assist", "Time, with assists"),
            (false, true) => ("clock", "New best time!"),
            (false, false) => ("clock", "Time"),
        };
        let ticks = win.replay.ticks();
        trophy = time(ticks);
        facts.push(Fact { shines: *is_best, ..Fact::new(badge, label, format!("{ticks} ticks")) });
        facts.extend(
            record
                .best
                .filter(|&best| best != ticks)
                .map(|best| Fact::new("clock", "Best time", time(best))),
        );
        if let Some(medal) = stage.medal(record.best) {
            let label = if *is_new_medal { "New medal!" } else { "Medal" };
            facts.push(Fact {
                shines: *is_new_medal,
                ..Fact::new(medal.name(), label, medal.name())
            });
        }
        facts.extend(next_medal(app));
        // Under classic rules a death ends the attempt, so the one that wins has none.
        facts.push(match stage.level.rules() {
            Rules::Modern => Fact::new("skull", "Deaths on the way", win.deaths.to_string()),
            Rules::Classic(_) => Fact::new("skull", "Deaths in all", record.deaths.to_string()),
        });
        facts.extend(gem(stage, record.gem));
    }
    let onward = match stage.next() {
        Some(_) => Some(Item::new("Next level", Command::PlayNext)),
        None => stage.is_finale().then(|| Item::new("Onward", Command::PlayNext)),
    };
    let away = Item::new(if stage.place.is_some() { "Map" } else { "Your levels" }, Command::Leave);
    let items = onward
        .into_iter()
        .chain([Item::new("Play again", Command::PlayStage)])
        .chain(watching(app));
    Menu { trophy, facts, ..Menu::new(app, stage.level.name(), items.chain([away]).collect()) }
}
