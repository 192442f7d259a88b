//! Judges each state of the level away from the frame: a job compiles it and gathers `check`'s
//! warnings, and the live solver then looks for a win.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::app::live_solver::LiveSolver;
use crate::app::ui::style::capitalised;
use crate::app::warnings;
use crate::files::Problem;
use crate::host::Jobs;
use crate::sim::blueprint::{Blueprint, HERO, Point, Whereabouts, fixtures};
use crate::sim::{Level, Replay};
use crate::solve::{Doubt, Verdict};
use crate::sound::Piece;
use crate::view::Art;

/// A warning, or why the level does not open.
pub struct Pin {
    pub cell: Option<Point>,
    pub text: String,
}

#[derive(Default)]
struct Report {
    /// `None` if it does not compile. The one pin then says why.
    level: Option<Arc<Level>>,
    pins: Vec<Pin>,
}

pub struct Checker {
    pub solver: LiveSolver,
    /// That of the level as it last compiled.
    pub music: Piece,
    jobs: Arc<dyn Jobs>,
    /// What was last sent to a job, which `report` is about once that has answered.
    asked: Option<Blueprint>,
    answer: Option<Receiver<Report>>,
    report: Report,
    /// A run that has won the level, now or before an edit.
    known_win: Option<Replay>,
    /// `None` for a level that does not compile.
    verdict: Option<Verdict>,
}

impl Checker {
    pub fn new(jobs: Arc<dyn Jobs>, known_win: Option<Replay>) -> Self {
        let (solver, verdict) = (LiveSolver::new(Arc::clone(&jobs)), None);
        let report = Report::default();
        Self {
            solver,
            music: Piece::Title,
            jobs,
            asked: None,
            answer: None,
            report,
            known_win,
            verdict,
        }
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub fn pins(&self) -> &[Pin] {
        &self.report.pins
    }

    /// The level as it was last compiled.
    pub fn level(&self) -> Option<&Arc<Level>> {
        self.report.level.as_ref()
    }

    /// Catches up with `blueprint`, and never waits. Tells whether there is news.
    pub fn poll(&mut self, blueprint: &Blueprint, art: &Arc<Art>) -> bool {
        let answer = self.answer.as_ref().map(Receiver::try_recv);
        let has_report = !matches!(answer, None | Some(Err(TryRecvError::Empty)));
        if has_report {
            (self.answer, self.report) = (None, answer.and_then(Result::ok).unwrap_or_default());
            self.solver.set_level(self.report.level.clone());
            self.music = self.report.level.as_deref().map_or(self.music, Piece::of);
            self.known_win.take().inspect(|run| self.solver.suggest(run));
        }
        if self.answer.is_none() && self.asked.as_ref() != Some(blueprint) {
            self.ask(blueprint.clone(), Arc::clone(art));
        }
        // A verdict on an earlier state is never shown as that of this one.
        let looking = Verdict::Looking(Doubt::default());
        let verdict = match self.answer {
            Some(_) => Some(&looking),
            None => self.report.level.as_ref().map(|_| self.solver.verdict()),
        };
        let has_changed = !is_same(self.verdict.as_ref(), verdict);
        if has_changed {
            self.verdict = verdict.cloned();
        }
        has_changed || has_report
    }

    fn ask(&mut self, blueprint: Blueprint, art: Arc<Art>) {
        let (sender, receiver) = mpsc::channel();
        (self.asked, self.answer) = (Some(blueprint.clone()), Some(receiver));
        let job = move || ControlFlow::Break(_ = sender.send(check(&blueprint, &art)));
        // A job that does not start drops its sender, and that is an answer too.
        _ = self.jobs.start("check", Box::new(job));
    }
}

fn is_same(one: Option<&Verdict>, other: Option<&Verdict>) -> bool {
    match (one, other) {
        (Some(Verdict::Winnable(one)), Some(Verdict::Winnable(other))) => Arc::ptr_eq(one, other),
        (Some(Verdict::Looking(one)), Some(Verdict::Looking(other))) => one == other,
        // These two are final, and only ever follow a time of looking.
        _ => one.map(std::mem::discriminant) == other.map(std::mem::discriminant),
    }
}

fn check(blueprint: &Blueprint, art: &Art) -> Report {
    match blueprint.compile("") {
        Ok(level) => {
            let warnings = warnings::without_solver(&level, art);
            let pins = warnings.iter().map(|warning| pin(warning, blueprint)).collect();
            Report { level: Some(Arc::new(level)), pins }
        }
        Err(problem) => Report { level: None, pins: vec![pin(&problem, blueprint)] },
    }
}

pub fn pin(problem: &Problem, blueprint: &Blueprint) -> Pin {
    let text = capitalised(&problem.message);
    match blueprint.whereabouts(problem) {
        Whereabouts::Cell(cell) => Pin { cell: Some(cell), text },
        Whereabouts::Header(number) => {
            let fixture = fixtures::all(&blueprint.headers).find(|it| it.header == number);
            Pin { cell: fixture.map(|it| it.cell).filter(|&it| blueprint.get(it).is_some()), text }
        }
        // The compiler's own words for these tell which glyph to type.
        Whereabouts::Level => {
            let text = match blueprint.find(HERO).next() {
                None => "Place the hero",
                Some(_) if blueprint.rule_set().is_ember() => "Place a lamp or an ember",
                Some(_) => "Place a coin",
            };
            Pin { cell: None, text: text.to_owned() }
        }
    }
}
