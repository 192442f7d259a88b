//! The screens that follow a win. Each says so if the win could not be saved, whenever that is known.

use std::time::Duration;

use super::facts;
use crate::app::campaign::{Outcome, Stage};
use crate::app::command::{Command, Resume, Route};
use crate::app::context::Context;
use crate::app::input::Actions;
use crate::app::page::{Page, Screen};
use crate::app::ui::faults::explain;
use crate::app::ui::menu::{Fact, Item, Menu, prompts};
use crate::app::ui::style::{difference, time};
use crate::files::FileError;
use crate::sound::Effect;

/// A menu that is told whether all is saved. With `has_won`, it says so itself when not.
pub fn after_a_win(
    screen: Screen,
    has_won: bool,
    menu: impl Fn(bool, &Context) -> Menu + Send + 'static,
) -> Box<dyn Page> {
    Box::new(AfterWin { screen, has_won, menu, unsaved: None })
}

struct AfterWin<F> {
    screen: Screen,
    has_won: bool,
    menu: F,
    /// Why the win is not on disk, as the menu last said it.
    unsaved: Option<FileError>,
}

impl<F: Fn(bool, &Context) -> Menu + Send> Page for AfterWin<F> {
    fn screen(&self) -> Screen {
        self.screen
    }

    fn is_deaf_at_first(&self) -> bool {
        self.has_won
    }

    fn refresh(&mut self, _: usize, cx: &mut Context) -> Menu {
        self.unsaved = cx.saves.failures().results;
        let menu = (self.menu)(self.unsaved.is_none(), cx);
        match self.unsaved.as_ref().filter(|_| self.has_won) {
            Some(error) => {
                menu.prose(&[&format!("This result could not be saved to {}.", explain(error))])
            }
            None => menu,
        }
    }

    /// Saving goes on beside the game, and may fail or succeed at any moment.
    fn wait(&mut self, _: Duration, _: Duration, cx: &mut Context) -> Option<Command> {
        (cx.saves.failures().results != self.unsaved).then_some(Command::Changed(Effect::Error))
    }
}

/// How a level against the clock went.
pub fn results(stage: Stage, outcome: Option<Outcome>) -> Box<dyn Page> {
    after_a_win(Screen::Results, true, move |is_saved, cx| {
        let next = stage.next().filter(|next| next.is_open(&cx.saves));
        let onward = next.map(|_| "Next level").or(stage.is_finale().then_some("Onward"));
        let again = Command::Begin(Route::Trial(stage.clone()));
        let away = match &stage.set {
            Some(_) => "The set's levels",
            None if stage.place.is_some() => "Map",
            None => "Your levels",
        };
        let items =
            (onward.map(|label| Item::new(label, Command::onward(&stage, &cx.saves))).into_iter())
                .chain([Item::new("Play again", again.clone())])
                .chain(facts::ways_to_watch(&stage, &cx.saves))
                .chain([Item::new(away, Command::leave(&stage))]);
        let menu = Menu::new(&cx.controls, stage.level.name(), items.collect());
        let menu = with_play_again(menu, again, cx).shortcut(Actions::BACK, Command::leave(&stage));
        match outcome {
            Some(outcome) => with_outcome(menu, &stage, outcome, is_saved, cx),
            None => menu,
        }
    })
}

/// The last level of a run is won.
pub fn victory(win: Option<(Stage, Outcome)>) -> Box<dyn Page> {
    after_a_win(Screen::Victory, true, move |is_saved, cx| {
        let (again, leave) = (Command::Resume(Resume::StartOver), Command::Leave(Route::Title));
        let edit_on = cx.play.takes_edits().then(|| Item::new("Play again", again.clone()));
        let items = edit_on.into_iter().chain([Item::new("Title", leave.clone())]);
        let has_lamp = cx.play.world().level().has_lamp();
        let words = if has_lamp { "The lamp is lit." } else { "Every last coin is yours." };
        let menu = Menu::new(&cx.controls, "Victory!", items.collect()).prose(&[words]);
        let menu = with_play_again(menu, again, cx).shortcut(Actions::BACK, leave);
        match &win {
            Some((stage, outcome)) => with_outcome(menu, stage, *outcome, is_saved, cx),
            None => menu,
        }
    })
}

fn with_play_again(menu: Menu, again: Command, cx: &Context) -> Menu {
    let pairs =
        [(Actions::CONFIRM, "Choose"), (Actions::RESTART, "Play again"), (Actions::BACK, "Back")];
    Menu { footer: prompts(&cx.controls, &pairs), ..menu }.shortcut(Actions::RESTART, again)
}

fn with_outcome(menu: Menu, stage: &Stage, outcome: Outcome, is_saved: bool, cx: &Context) -> Menu {
    let (Outcome { ticks, old_best, is_assisted, .. }, record) = (outcome, stage.record(&cx.saves));
    let mut facts = times(ticks, old_best, is_assisted, is_saved);
    let trophy = Some(facts.remove(0));
    facts.extend(stage.authors_run().map(|(_, to_beat)| {
        let shines = ticks < to_beat && !is_assisted;
        let label = if shines { "Faster than the author!" } else { "The author's time" };
        let value = format!("{} ({})", time(to_beat), difference(ticks, to_beat));
        Fact { shines, ..Fact::new("clock", label, value) }
    }));
    if let Some(medal) = stage.medal(record.best) {
        let shines = outcome.is_new_medal && is_saved;
        let label = if shines { "New medal!" } else { "Medal" };
        facts.push(Fact { shines, ..Fact::new(medal.name(), label, medal.name()) });
    } else {
        facts.push(Fact::new("lamp", "Level", "Cleared"));
    }
    if let Some((medal, ticks)) = stage.next_medal(record.best) {
        facts.push(Fact::new(medal.name(), format!("For {}", medal.name()), time(ticks)));
    }
    // Under classic rules a death ends the attempt, so the one that wins has none.
    facts.push(match stage.level.rule_set().has_checkpoints() {
        true => Fact::new("skull", "Deaths on the way", outcome.deaths.to_string()),
        false => Fact::new("skull", "Deaths in all", record.deaths.to_string()),
    });
    let embers = facts::embers(stage, record).map(|fact| match outcome.embers_left {
        0 => Fact { shines: outcome.is_best_with_embers && is_saved, ..fact },
        left => Fact {
            label: "Embers".to_owned(),
            value: format!("{} of {}", stage.level.coins() - left, stage.level.coins()),
            ..fact
        },
    });
    facts.extend(embers.into_iter().chain(facts::gem(stage, record.gem)));
    Menu { trophy, facts, ..menu }
}

/// A time, and how it stands to the best before it.
pub fn times(ticks: u32, old_best: Option<u32>, is_assisted: bool, is_saved: bool) -> Vec<Fact> {
    let is_best = old_best.is_none_or(|best| ticks < best);
    let (badge, label) = match () {
        _ if !is_saved => ("clock", "Time, not saved"),
        _ if is_assisted => ("assist", "Time, with assists"),
        _ if is_best => ("clock", "New best time!"),
        _ => ("clock", "Time"),
    };
    let old = old_best.map(|best| {
        let label = if is_best { "Old best" } else { "Best time" };
        Fact::new("clock", label, format!("{} ({})", time(best), difference(ticks, best)))
    });
    [Fact { shines: is_best && is_saved, ..Fact::new(badge, label, time(ticks)) }]
        .into_iter()
        .chain(old)
        .collect()
}
