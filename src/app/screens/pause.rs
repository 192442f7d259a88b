//! The menu over a level that stands still.

use crate::app::campaign::Stage;
use crate::app::command::{Command, Resume, Route};
use crate::app::context::Context;
use crate::app::input::Actions;
use crate::app::ui::menu::{Fact, Item, Menu, prompts};
use crate::app::ui::style;

/// `trial` is the level that is played against the clock, unless this is a run.
pub fn menu(trial: Option<&Stage>, cx: &Context) -> Menu {
    let world = cx.play.world();
    let restart = if cx.play.run().counts_lives() { "Restart, for one life" } else { "Restart" };
    let skippable = trial.filter(|stage| stage.place.is_some() || stage.set.is_some()).cloned();
    let leave = match trial {
        Some(stage) if stage.place.is_some() => Item::new("Quit to map", Command::leave(stage)),
        Some(stage) if stage.set.is_some() => Item::new("Quit to the set", Command::leave(stage)),
        Some(stage) => Item::new("Quit to your levels", Command::leave(stage)),
        None => Item::new("Quit to title", Command::Leave(Route::Title)),
    };
    let mut items = vec![
        Item::new("Resume", Command::Resume(Resume::AsItWas)),
        Item::new(restart, Command::Resume(Resume::Restart)),
        Item::new("See the whole level", Command::Open(Route::Overview)),
        Item::new("Assists", Command::Open(Route::Assists(skippable.clone()))),
        Item::new("Options", Command::Open(Route::Options(skippable))),
        leave,
    ];
    let has_checkpoints = world.level().rule_set().has_checkpoints();
    let retry = if has_checkpoints { "Back to the checkpoint" } else { restart };
    if has_checkpoints {
        items.insert(1, Item::new(retry, Command::Resume(Resume::Retry)));
    }
    if let Some(stage) = trial.filter(|stage| stage.is_prologue()) {
        items.insert(1, Item::new("Skip to the caves", Command::Skip(stage.clone())));
    }
    let pairs =
        [(Actions::CONFIRM, "Choose"), (Actions::PAUSE, "Resume"), (Actions::RESTART, retry)];
    let coins =
        format!("{} of {}", world.level().coins() - world.coins_left(), world.level().coins());
    let mut facts = vec![Fact::new("clock", "Time", style::time(cx.play.time()))];
    if !world.level().rule_set().is_ember() {
        facts.push(Fact::new("bronze", "Coins", coins));
    } else if world.level().coins() > 0 {
        facts.push(Fact::new("ember", "Embers", coins));
    }
    Menu {
        footer: prompts(&cx.controls, &pairs),
        facts,
        ..Menu::new(&cx.controls, "Paused", items)
    }
    .shortcut(Actions::RESTART, Command::Resume(Resume::Retry))
    .shortcut(Actions::PAUSE, Command::Resume(Resume::AsItWas))
}
