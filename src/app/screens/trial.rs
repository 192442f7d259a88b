//! Playing for the records: one level against the clock, or several on five lives.

use std::sync::Arc;

use super::playing::{self, Occasion};
use crate::app::campaign::{self, Outcome, Stage};
use crate::app::command::Route;
use crate::app::context::Context;
use crate::app::page::Page;
use crate::app::play::Play;
use crate::sim::{Level, Replay, Run, RunOutcome};
use crate::sound::Effect;

/// Plays `stage` beside `rival`, or else beside the player's best run.
pub fn one(stage: Stage, rival: Option<Replay>, cx: &mut Context) -> Box<dyn Page> {
    cx.start(Play::of(&stage.level));
    let is_asked_for = rival.is_some();
    if let Some(ghost) = rival.or_else(|| stage.ghost(&cx.saves)) {
        cx.play.race(ghost.buttons().collect(), is_asked_for);
    }
    if let Some([region, number]) = stage.place {
        cx.saves.set_last_played(&stage.id);
        cx.kept.bookmark = &campaign::regions()[region].stages[number];
    }
    playing::page(Trial { stage, outcome: None })
}

pub fn several(levels: Vec<Arc<Level>>, cx: &mut Context) -> Box<dyn Page> {
    cx.start(Play::new(Run::new(levels)));
    playing::page(Several { last_win: None })
}

struct Trial {
    stage: Stage,
    outcome: Option<Outcome>,
}

impl Occasion for Trial {
    fn stage(&self) -> Option<&Stage> {
        Some(&self.stage)
    }

    fn won(&mut self, _: Stage, outcome: Outcome, _: &mut Context) {
        self.outcome = Some(outcome);
    }

    fn follow(&mut self, outcome: RunOutcome, _: u32, cx: &mut Context) -> Option<Route> {
        (outcome == RunOutcome::Victory).then(|| {
            if self.outcome.is_some_and(|win| win.is_new_medal) {
                cx.feedback.play(Effect::Medal);
            }
            Route::Results(self.stage.clone(), self.outcome)
        })
    }
}

struct Several {
    last_win: Option<(Stage, Outcome)>,
}

impl Occasion for Several {
    fn won(&mut self, stage: Stage, outcome: Outcome, _: &mut Context) {
        self.last_win = Some((stage, outcome));
    }

    fn follow(&mut self, outcome: RunOutcome, _: u32, _: &mut Context) -> Option<Route> {
        match outcome {
            RunOutcome::Continuing | RunOutcome::Retry => None,
            RunOutcome::NextLevel => {
                self.last_win = None;
                None
            }
            RunOutcome::GameOver => Some(Route::GameOver),
            RunOutcome::Victory => Some(Route::Victory(self.last_win.take())),
        }
    }
}
