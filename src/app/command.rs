//! What a press or a tick can ask for, as plain data. Screens name one another only through a
//! [`Route`], so none imports another.

use std::sync::Arc;

use super::campaign::{Outcome, OwnSet, Stage};
use super::editor::file::Source;
use super::input::{Action, Control, DeviceKind, Rebind};
use super::saves::{Saves, Settings};
use super::speedrun::{Course, FinishedRun};
use crate::sim::talk::Figure;
use crate::sim::{Level, Replay};
use crate::sound::Effect;

/// A screen to open, with what it is about.
#[derive(Clone)]
pub enum Route {
    Title,
    /// The proof of this level, while the title is left alone.
    Demo(Stage),
    Map,
    OwnLevels,
    Set(Arc<OwnSet>),
    Level(Stage),
    /// One level against the clock, with no lives to lose.
    Trial(Stage),
    /// The same, against a replay in place of the player's best.
    Race(Stage, Replay),
    /// The list of a level's sections.
    Sections(Stage),
    /// The section of this number, over and over, and the buttons that lead to its start.
    Practice(Stage, usize, Replay),
    /// The list of courses.
    Speedruns,
    /// The splits of a run that has just ended, or else of the best.
    Splits(Course, Option<FinishedRun>),
    Speedrun(Course),
    /// Levels one after another, classic ones on five lives.
    Run(Vec<Stage>),
    /// Over the trial of this level, or else over a run.
    Pause(Option<Stage>),
    /// What a figure of the level in play has to say.
    Talk(Figure),
    /// The plan of the level in play.
    Overview,
    /// There is no outcome where a replay did the winning.
    Results(Stage, Option<Outcome>),
    WatchBest(Stage),
    WatchProof(Stage),
    GameOver,
    /// With the last level and how it went.
    Victory(Option<(Stage, Outcome)>),
    Ending,
    Credits,
    /// These two hold the level that the player may skip.
    Options(Option<Stage>),
    Assists(Option<Stage>),
    Picture,
    Feel,
    Controls(DeviceKind),
    /// The controls of one action, to clear one of them.
    Clearing(Action, DeviceKind),
    Lab,
    Timeline,
    /// On this level, or on a new one.
    Editor(Option<Box<Source>>),
    /// A trial run of the level in the editor.
    Rehearsal(Arc<Level>),
}

/// How a level in play is taken up again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Resume {
    AsItWas,
    /// From the checkpoint, or from the start where the rules have none.
    Retry,
    Restart,
    /// The whole run again, with all lives.
    StartOver,
}

#[derive(Clone)]
pub enum Command {
    /// Goes one screen deeper.
    Open(Route),
    Back,
    /// Goes back to the level in play.
    Resume(Resume),
    /// Closes every screen, and goes there from the title.
    Begin(Route),
    /// The same, as a way out.
    Leave(Route),
    /// Puts the cursor on this item.
    Point(usize),
    /// Turns a setting by -1 for left, 1 for right, or 0 to go round and round.
    Turn(fn(&mut Settings, isize), isize),
    Bind(Action, DeviceKind, Rebind),
    /// Takes a control from an action, and goes back.
    Unbind(Action, Control),
    ResetBindings,
    Skip(Stage),
    /// The screen has changed itself, and this is the sound of it.
    Changed(Effect),
    /// The same in silence.
    Refresh,
    Quit,
    Refuse,
}

impl Command {
    /// Goes on from a level that has been won or skipped.
    pub fn onward(stage: &Stage, saves: &Saves) -> Self {
        match stage.next().filter(|next| next.is_open(saves)) {
            Some(next) => Self::Begin(Route::Trial(next)),
            None if stage.is_finale() => Self::Begin(Route::Ending),
            None => Self::leave(stage),
        }
    }

    /// Goes to wherever `stage` is chosen.
    pub fn leave(stage: &Stage) -> Self {
        Self::Leave(match &stage.set {
            Some((set, _)) => Route::Set(Arc::clone(set)),
            None if stage.place.is_some() => Route::Map,
            None => Route::OwnLevels,
        })
    }

    /// What the player hears on pressing it.
    pub fn sound(&self) -> Effect {
        match self {
            Self::Open(Route::Pause(_)) => Effect::Pause,
            Self::Back | Self::Leave(_) => Effect::Back,
            Self::Refuse => Effect::Error,
            Self::Point(_) | Self::Turn(..) => Effect::MenuMove,
            Self::Changed(sound) => *sound,
            _ => Effect::Confirm,
        }
    }
}
