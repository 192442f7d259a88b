//! The screens that follow a win. Each says so if the win could not be saved, whenever that is known.

use std::time::Duration;

use super::facts;
use crate::app::campaign::{Outcome, Stage};
use crate::app::command::{Command, Resume, Route};
use crate::app::context::Context;
use crate::app::input::Actions;
use crate::app::page::{Page, Screen};
use crate::app::ui::faults::explain;
use crate::app::ui::menu::{Fact, Item, Menu};
use crate::app::ui::style::time;
use crate::files::FileError;
use crate::sound::Effect;

/// Why the win is not on disk, as the screen last said it.
#[derive(Default)]
struct Unsaved(Option<FileError>);

impl Unsaved {
    /// Looks again, and gives the words for it.
    fn refresh(&mut self, cx: &Context) -> Option<String> {
        self.0 = cx.saves.failures().results;
        self.0
            .as_ref()
            .map(|error| format!("This result could not be saved to {}.", explain(error)))
    }

    /// Saving goes on beside the game, and may fail or succeed at any moment.
    fn watch(&self, cx: &Context) -> Option<Command> {
        (cx.saves.failures().results != self.0).then_some(Command::Changed(Effect::Error))
    }
}

/// How a level against the clock went.
pub struct Results {
    stage: Stage,
    outcome: Option<Outcome>,
    unsaved: Unsaved,
}

impl Results {
    pub fn new(stage: Stage, outcome: Option<Outcome>) -> Self {
        Self { stage, outcome, unsaved: Unsaved::default() }
    }

    fn facts(&self, outcome: Outcome, cx: &Context) -> Vec<Fact> {
        let (stage, record) = (&self.stage, self.stage.record(&cx.saves));
        let is_saved = self.unsaved.0.is_none();
        let (badge, label) = match outcome {
            _ if !is_saved => ("clock", "Time, not saved"),
            Outcome { is_assisted: true, .. } => ("assist", "Time, with assists"),
            Outcome { is_best: true, .. } => ("clock", "New best time!"),
            _ => ("clock", "Time"),
        };
        let ticks = Fact::new(badge, label, format!("{} ticks", outcome.ticks));
        let mut facts = vec![Fact { shines: outcome.is_best && is_saved, ..ticks }];
        let other_best = record.best.filter(|&best| best != outcome.ticks);
        facts.extend(other_best.map(|best| Fact::new("clock", "Best time", time(best))));
        if let Some(medal) = stage.medal(record.best) {
            let shines = outcome.is_new_medal && is_saved;
            let label = if shines { "New medal!" } else { "Medal" };
            facts.push(Fact { shines, ..Fact::new(medal.name(), label, medal.name()) });
        }
        if let Some((medal, ticks)) = stage.next_medal(record.best) {
            facts.push(Fact::new(medal.name(), format!("For {}", medal.name()), time(ticks)));
        }
        // Under classic rules a death ends the attempt, so the one that wins has none.
        facts.push(match stage.level.rule_set().has_checkpoints() {
            true => Fact::new("skull", "Deaths on the way", outcome.deaths.to_string()),
            false => Fact::new("skull", "Deaths in all", record.deaths.to_string()),
        });
        facts.extend(facts::gem(stage, record.gem));
        facts
    }
}

impl Page for Results {
    fn screen(&self) -> Screen {
        Screen::Results
    }

    fn refresh(&mut self, _: usize, cx: &mut Context) -> Menu {
        let (warning, stage) = (self.unsaved.refresh(cx), &self.stage);
        let onward = stage.next().map(|_| "Next level").or(stage.is_finale().then_some("Onward"));
        let away = if stage.place.is_some() { "Map" } else { "Your levels" };
        let items = (onward.map(|label| Item::new(label, Command::onward(stage))).into_iter())
            .chain([Item::new("Play again", Command::Begin(Route::Trial(stage.clone())))])
            .chain(facts::ways_to_watch(stage, &cx.saves))
            .chain([Item::new(away, Command::leave(stage))]);
        let menu = Menu::new(&cx.controls, stage.level.name(), items.collect())
            .prose(warning.as_deref().as_slice())
            .shortcut(Actions::BACK, Command::leave(stage));
        let Some(outcome) = self.outcome else { return menu };
        Menu { trophy: time(outcome.ticks), facts: self.facts(outcome, cx), ..menu }
    }

    fn wait(&mut self, _: Duration, _: Duration, cx: &mut Context) -> Option<Command> {
        self.unsaved.watch(cx)
    }
}

/// The last level of a run is won.
#[derive(Default)]
pub struct Victory {
    unsaved: Unsaved,
}

impl Page for Victory {
    fn screen(&self) -> Screen {
        Screen::Victory
    }

    fn refresh(&mut self, _: usize, cx: &mut Context) -> Menu {
        let warning = self.unsaved.refresh(cx);
        let prose: Vec<_> =
            ["Every last coin is yours."].into_iter().chain(warning.as_deref()).collect();
        let again = cx
            .play
            .takes_edits()
            .then(|| Item::new("Play again", Command::Resume(Resume::StartOver)));
        let items = again.into_iter().chain([Item::new("Title", Command::Leave(Route::Title))]);
        Menu::new(&cx.controls, "Victory!", items.collect())
            .prose(&prose)
            .shortcut(Actions::BACK, Command::Leave(Route::Title))
    }

    fn wait(&mut self, _: Duration, _: Duration, cx: &mut Context) -> Option<Command> {
        self.unsaved.watch(cx)
    }
}
