//! The screens, and which one each [`Route`] opens. Most are a menu that one short function fills
//! with words and commands; those with a state of their own are a [`Page`].

mod controls;
mod endings;
mod facts;
mod lab;
mod levels;
mod map;
mod options;
mod overview;
mod pause;
mod playing;
mod practice;
mod primer;
mod rehearsal;
mod results;
mod scenery;
mod set;
mod speedrun;
mod talk;
mod timeline;
mod title;
mod trial;
mod watch;

use super::command::Route;
use super::context::Context;
use super::editor::Editor;
use super::page::{Page, Screen, plain};
pub use rehearsal::TO_THE_EDITOR;
pub use scenery::title as title_scenery;

pub fn title() -> Box<dyn Page> {
    Box::new(title::Title::default())
}

/// `None` if there is nothing to show there.
pub fn open(route: Route, cx: &mut Context) -> Option<Box<dyn Page>> {
    Some(match route {
        Route::Title => title(),
        Route::Demo(stage) => Box::new(watch::Demo::open(&stage, cx)?),
        Route::Map => Box::new(map::Map::open(cx)),
        Route::OwnLevels => levels::own(cx),
        Route::Set(set) => Box::new(set::SetPage::open(set, cx)),
        Route::Level(stage) => plain(Screen::Level, move |cx| levels::one(&stage, cx)),
        Route::Trial(stage) => trial::one(stage, None, cx),
        Route::Race(stage, ghost) => trial::one(stage, Some(ghost), cx),
        Route::Sections(stage) => practice::sections(stage, cx),
        Route::Practice(stage, number, opening) => practice::open(stage, number, opening, cx),
        Route::Speedruns => plain(Screen::Speedruns, speedrun::courses),
        Route::Splits(course, run) => speedrun::splits(course, run),
        Route::Speedrun(course) => speedrun::open(course, cx),
        Route::Run(stages) => trial::several(stages, cx),
        Route::Pause(trial) => plain(Screen::Pause, move |cx| pause::menu(trial.as_ref(), cx)),
        Route::Talk(figure) => talk::open(figure, cx)?,
        Route::Overview => overview::open(cx),
        Route::Results(stage, outcome) => results::results(stage, outcome),
        Route::WatchBest(stage) => Box::new(watch::Viewer::best(&stage, cx)?),
        Route::WatchProof(stage) => {
            Box::new(watch::Viewer::open(&stage.level, stage.proof.as_ref()?, cx))
        }
        Route::GameOver => plain(Screen::GameOver, |cx| endings::game_over(cx)),
        Route::Victory(win) => results::victory(win),
        Route::Ending => plain(Screen::Ending, endings::ending),
        Route::Credits => plain(Screen::Credits, |cx| endings::credits(cx)),
        Route::Options(skippable) => {
            plain(Screen::Options, move |cx| options::index(&skippable, cx))
        }
        Route::Assists(skippable) => {
            plain(Screen::Assists, move |cx| options::assists(&skippable, cx))
        }
        Route::Picture => plain(Screen::Picture, options::picture),
        Route::Feel => plain(Screen::Feel, |cx| options::feel(cx)),
        Route::Controls(kind) => Box::new(controls::Rebinder(kind)),
        Route::Clearing(action, kind) => controls::clearing(action, kind),
        Route::Editor(source) => Box::new(Editor::open(source.map(|it| *it), scenery::title(), cx)),
        Route::Rehearsal(level) => rehearsal::open(&level, cx),
        Route::Lab => Box::new(lab::LabScreen::default()),
        Route::Timeline => Box::new(timeline::TimelineScreen::open(cx)),
    })
}
