//! What a file leads to when it is dropped on the window.

use std::path::Path;
use std::sync::Arc;

use super::campaign::{self, Stage};
use super::command::Route;
use super::context::Context;
use super::own_levels;
use super::saves::{Bundle, Saves};
use crate::catalog;
use crate::files::{FileError, Problem, ends_in, read_text_in};
use crate::sim::Replay;

/// Where to go, and the first thing in the file that does not open.
pub fn open(path: &Path, cx: &Context) -> (Option<Route>, Option<FileError>) {
    if ends_in(path, &["replay"]) {
        return race(path, cx)
            .map_or_else(|error| (None, Some(error)), |route| (Some(route), None));
    }
    let opened = catalog::open_each_in(&*cx.saves.host().storage, path);
    let error = opened.iter().find_map(|level| level.as_ref().err()).cloned();
    let levels: Vec<_> = opened.into_iter().flatten().collect();
    match &levels[..] {
        // Replays go by any name.
        [] => race(path, cx).map_or((None, error), |route| (Some(route), None)),
        [level] => (Some(Route::Trial(Stage::of(level))), error),
        _ => (Some(Route::Run(levels)), error),
    }
}

/// Adds the exported saves in a file to `saves`. A file that does not open changes nothing.
pub fn import_saves(path: &Path, saves: &mut Saves) -> Result<(), FileError> {
    let text = read_text_in(&*saves.host().storage, path)?;
    let bundle = Bundle::parse(&text).map_err(|problem| FileError::new(path, problem))?;
    saves.import(bundle, |saves| {
        let own = own_levels::find(saves).into_iter().filter_map(|own| own.stage.ok());
        campaign::stages().cloned().chain(own).map(|stage| (stage.id, stage.level)).collect()
    })
}

/// A race on the level that the replay names, or if it names none, on the level in play.
fn race(path: &Path, cx: &Context) -> Result<Route, FileError> {
    let text = read_text_in(&*cx.saves.host().storage, path)?;
    let in_play = (!cx.is_scenery()).then(|| Arc::clone(cx.play.world().level()));
    let level = match Replay::level_named_in(&text) {
        None => in_play.ok_or("the replay names no level: start its level, and drop it again"),
        Some(hash) => {
            let built_in = campaign::stages().map(|stage| Arc::clone(&stage.level));
            let earlier = campaign::stages().flat_map(|stage| catalog::earlier_editions(&stage.id));
            let own = std::iter::once_with(|| own_levels::find(&cx.saves)).flatten();
            let own = own.filter_map(|own| Some(own.stage.ok()?.level));
            let mut known = in_play.into_iter().chain(built_in).chain(earlier).chain(own);
            let level = known.find(|level| level.hash() == hash);
            level.ok_or("the replay is of a level that is not here: drop that level first")
        }
    };
    let race = level
        .map_err(Problem::new)
        .and_then(|level| Ok(Route::Race(Stage::of(&level), Replay::parse(&text, &level)?)));
    race.map_err(|problem| FileError::new(path, problem))
}
