//! Playing for the records: one level against the clock, or several on five lives.

use std::sync::Arc;

use super::facts;
use super::playing::{self, Occasion};
use super::primer::Primer;
use crate::app::campaign::{self, Outcome, Part, Stage};
use crate::app::command::{Command, Route};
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
    introduce(&stage, cx);
    let record = stage.record(&cx.saves);
    if let Some([region, number]) = stage.place {
        // Whoever has set a time here has heard the talk, on some other evening.
        if record.best.or(record.best_assisted).is_some() {
            let figures = stage.level.talks().figures.iter();
            figures.for_each(|figure| cx.kept.heard.add(figure, stage.level.hash()));
        }
        cx.saves.set_last_played(&stage.id);
        cx.kept.bookmark = &campaign::regions()[region].stages[number];
    }
    let primer = primer(&stage, is_asked_for, cx);
    playing::page(Trial { stage, outcome: None, is_race: is_asked_for }, primer)
}

pub fn several(stages: Vec<Stage>, cx: &mut Context) -> Box<dyn Page> {
    cx.start(Play::new(Run::new(stages.iter().map(|it| Arc::clone(&it.level)).collect())));
    introduce(&stages[0], cx);
    let primer = primer(&stages[0], false, cx);
    playing::page(Several { stages, last_win: None }, primer)
}

/// Somebody's own level, or a race, may be all that the player has seen of the game.
fn primer(stage: &Stage, is_race: bool, cx: &Context) -> Option<Primer> {
    let is_new = (stage.place.is_none() || is_race) && !stage.record(&cx.saves).cleared;
    is_new.then(|| Primer::new(stage.level.moves(), &cx.controls))
}

/// Names the author and the time to beat, until the level has been won.
fn introduce(stage: &Stage, cx: &mut Context) {
    if let Some(credit) = facts::credit(stage).filter(|_| !stage.record(&cx.saves).cleared) {
        cx.notices.push(credit);
    }
}

struct Trial {
    stage: Stage,
    outcome: Option<Outcome>,
    is_race: bool,
}

impl Occasion for Trial {
    fn stage(&self) -> Option<&Stage> {
        Some(&self.stage)
    }

    fn has_talk(&self) -> bool {
        !self.is_race
    }

    fn won(&mut self, _: Stage, outcome: Outcome, _: &mut Context) {
        self.outcome = Some(outcome);
    }

    fn follow(&mut self, outcome: RunOutcome, _: u32, cx: &mut Context) -> Option<Command> {
        (outcome == RunOutcome::Victory).then(|| {
            if self.outcome.is_some_and(|win| win.is_new_medal) {
                cx.feedback.play(Effect::Medal);
            }
            // The first time, the story goes on from the village with no word of times and medals.
            match self.outcome {
                Some(win) if self.stage.is_in(Part::Village) && win.old_best.is_none() => {
                    Command::onward(&self.stage, &cx.saves)
                }
                outcome => Command::Open(Route::Results(self.stage.clone(), outcome)),
            }
        })
    }
}

struct Several {
    stages: Vec<Stage>,
    last_win: Option<(Stage, Outcome)>,
}

impl Occasion for Several {
    fn stage_of(&self, level: &Arc<Level>) -> Option<&Stage> {
        self.stages.iter().find(|stage| stage.level.is_same_level(level))
    }

    fn has_talk(&self) -> bool {
        true
    }

    fn won(&mut self, stage: Stage, outcome: Outcome, _: &mut Context) {
        self.last_win = Some((stage, outcome));
    }

    fn follow(&mut self, outcome: RunOutcome, _: u32, cx: &mut Context) -> Option<Command> {
        match outcome {
            RunOutcome::Continuing | RunOutcome::Retry => None,
            RunOutcome::NextLevel => {
                self.last_win = None;
                let level = Arc::clone(cx.play.world().level());
                self.stage_of(&level).inspect(|stage| introduce(stage, cx));
                None
            }
            RunOutcome::GameOver => Some(Command::Open(Route::GameOver)),
            RunOutcome::Victory => Some(Command::Open(Route::Victory(self.last_win.take()))),
        }
    }
}
