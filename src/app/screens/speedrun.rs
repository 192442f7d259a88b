//! A world or the whole game as one run: choosing it, playing it, and its splits.

use std::sync::Arc;

use super::playing::{self, Occasion};
use super::{results, scenery};
use crate::app::campaign::{Outcome, Stage};
use crate::app::command::{Command, Route};
use crate::app::context::Context;
use crate::app::input::Actions;
use crate::app::page::{Page, Screen};
use crate::app::play::Play;
use crate::app::speedrun::{self, Course, FinishedRun, total};
use crate::app::ui::menu::{Fact, Item, Menu};
use crate::app::ui::style::{difference, time, time_or_dash};
use crate::sim::{Run, RunOutcome};

pub fn courses(cx: &mut Context) -> Menu {
    cx.show_scenery(scenery::title());
    let item = |course: Course| match course.is_open(&cx.saves) {
        true => {
            let best = time_or_dash(course.best(&cx.saves).map(total));
            let hint =
                format!("{} levels in one go, against your best splits.", course.stages.len());
            Item::new(course.name, Command::Open(Route::Splits(course, None)))
                .value(&best)
                .hint(&hint)
        }
        false => Item::new(course.name, Command::Refuse)
            .value("Locked")
            .hint("Open all of its levels first."),
    };
    let items = speedrun::courses().into_iter().map(item).chain([Item::new("Back", Command::Back)]);
    Menu::new(&cx.controls, "Speedrun", items.collect())
}

pub fn splits(course: Course, run: Option<FinishedRun>) -> Box<dyn Page> {
    results::after_a_win(Screen::Splits, run.is_some(), move |is_saved, cx| {
        let best = course.best(&cx.saves);
        let (shown, rival) =
            run.as_ref().map_or((best, None), |run| (Some(&run.splits), run.old_best.as_deref()));
        let start = Command::Begin(Route::Speedrun(course.clone()));
        let leave = if cx.is_scenery() { Command::Back } else { Command::Leave(Route::Speedruns) };
        let rows = course.stages.iter().enumerate().map(|(at, stage)| {
            let ticks = shown.map(|splits| splits[at]);
            let gap = ticks
                .zip(rival)
                .map(|(ticks, rival)| format!("{}     ", difference(ticks, rival[at])));
            let row = Item::new(&format!("{}  {}", stage.id, stage.level.name()), Command::Refuse);
            row.value(&(gap.unwrap_or_default() + &time_or_dash(ticks)))
        });
        let first = Item::new(if run.is_some() { "Run again" } else { "Start" }, start.clone());
        let items = [first, Item::new("Back", leave.clone())].into_iter().chain(rows).collect();

        let mut facts = match &run {
            Some(run) => {
                let (ticks, old_best) = (total(&run.splits), rival.map(total));
                results::times(ticks, old_best, run.is_assisted, is_saved)
            }
            None => vec![Fact::new("clock", "Best run", time_or_dash(best.map(total)))],
        };
        facts.push(Fact::new("gold", "Sum of bests", time_or_dash(course.sum_of_bests(&cx.saves))));
        Menu { facts, ..Menu::new(&cx.controls, course.name, items) }
            .shortcut(Actions::BACK, leave)
            .shortcut(Actions::RESTART, start)
    })
}

pub fn open(course: Course, cx: &mut Context) -> Box<dyn Page> {
    let levels = course.stages.iter().map(|stage| Arc::clone(&stage.level)).collect();
    cx.start(Play::new(Run::without_lives(levels)));
    let old_best = course.best(&cx.saves).map(<[_]>::to_vec);
    let run = FinishedRun { splits: Vec::new(), old_best, is_assisted: false };
    playing::page(Speedrun { course, run, restarted_ticks: 0, news: String::new() }, None)
}

struct Speedrun {
    course: Course,
    /// As far as it has got.
    run: FinishedRun,
    /// The time of the attempts at this level that were given up.
    restarted_ticks: u32,
    news: String,
}

impl Occasion for Speedrun {
    fn needs_timer(&self) -> bool {
        true
    }

    fn won(&mut self, stage: Stage, outcome: Outcome, cx: &mut Context) {
        let run = &mut self.run;
        run.splits.push(outcome.ticks.saturating_add(std::mem::take(&mut self.restarted_ticks)));
        run.is_assisted |= outcome.is_assisted;
        let so_far = total(&run.splits);
        let best = run.old_best.as_ref().map(|best| total(&best[..run.splits.len()]));
        let gap = best.map(|best| format!("      {}", difference(so_far, best)));
        self.news = format!("{}      {}{}", stage.id, time(so_far), gap.unwrap_or_default());
        if run.splits.len() == self.course.stages.len() {
            self.course.keep(run, &mut cx.saves);
        }
    }

    fn follow(&mut self, outcome: RunOutcome, clock: u32, cx: &mut Context) -> Option<Command> {
        self.run.is_assisted |= cx.play.attempt().is_assisted;
        match outcome {
            RunOutcome::Continuing => return None,
            RunOutcome::Retry => self.restarted_ticks = self.restarted_ticks.saturating_add(clock),
            RunOutcome::NextLevel => {}
            RunOutcome::Victory | RunOutcome::GameOver => {
                let is_whole = self.run.splits.len() == self.course.stages.len();
                let run = is_whole.then(|| self.run.clone());
                return Some(Command::Open(Route::Splits(self.course.clone(), run)));
            }
        }
        cx.play.extras.timer_offset =
            i64::from(total(&self.run.splits)) + i64::from(self.restarted_ticks);
        None
    }

    fn news(&self) -> &str {
        &self.news
    }
}
