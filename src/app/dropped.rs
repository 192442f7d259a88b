//! What a file, a folder or a share code leads to when it is dropped on the window or pasted.

use std::path::Path;

use super::campaign::{self, OwnSet, Stage};
use super::command::Route;
use super::context::Context;
use super::own_levels::{self, OwnLevel};
use super::saves::{Bundle, Saves};
use crate::catalog::set::LevelSet;
use crate::catalog::{self, Entry, Origin};
use crate::files::{FileError, Problem, ends_in, read_text_in};
use crate::sim::Replay;

/// Where to go, and the first thing that does not open.
pub type Arrival = (Option<Route>, Option<FileError>);

pub fn open(path: &Path, cx: &Context) -> Arrival {
    let storage = &*cx.saves.host().storage;
    if storage.is_folder(path) {
        let set = OwnSet::of(LevelSet::open(storage, path), storage);
        let fault = set.faults.first().cloned();
        return ((!set.members.is_empty()).then_some(Route::Set(set)), fault);
    }
    if ends_in(path, &["replay"]) {
        return race(path, cx)
            .map_or_else(|error| (None, Some(error)), |route| (Some(route), None));
    }
    match play(catalog::find_in_file(storage, path), cx) {
        // Replays go by any name.
        (None, error) => race(path, cx).map_or((None, error), |route| (Some(route), None)),
        arrival => arrival,
    }
}

/// Opens the share code in `text`, and keeps it among the player's levels.
pub fn open_text(text: &str, cx: &Context) -> Arrival {
    let Some(entry) = catalog::find_code(text) else {
        let cause = Problem::new("it holds no share code, which starts `ember1:`");
        return (None, Some(FileError::new("The pasted text", cause)));
    };
    let unkept = keep(&entry, &cx.saves).err();
    let (route, error) = play(vec![entry], cx);
    (route, error.or(unkept))
}

/// The file holds the code itself, so that the author's run stays with the level.
fn keep(entry: &Entry, saves: &Saves) -> Result<(), FileError> {
    let Ok(level) = &entry.level else { return Ok(()) };
    if Stage::of(level).place.is_some() {
        return Ok(());
    }
    let code = entry.parcel()?.to_code().map_err(|it| FileError::new(&entry.file, it))?;
    let name = level.name().replace(['/', '\\'], "_");
    let name = if name.is_empty() { "Shared level" } else { &name };
    saves.keep_levels([(format!("{name}.txt"), code + "\n")])
}

fn play(entries: Vec<Entry>, cx: &Context) -> Arrival {
    let challenge = entries.first().and_then(|entry| match &entry.origin {
        Origin::Code(run) => run.clone(),
        _ => None,
    });
    let (mut stages, mut errors) = (Vec::new(), Vec::new());
    for entry in entries {
        let OwnLevel { stage, proof_fault, .. } = OwnLevel::of(entry, &*cx.saves.host().storage);
        stages.extend(stage.map_err(|error| errors.push(error)));
        errors.extend(proof_fault);
    }
    let route = match (stages.len(), challenge) {
        (0, _) => None,
        (1, Some(run)) => stages.pop().map(|stage| Route::Race(stage, run)),
        (1, None) => stages.pop().map(Route::Trial),
        _ => Some(Route::Run(stages)),
    };
    (route, errors.into_iter().next())
}

/// Adds the exported saves in a file to `saves`. A file that does not open changes nothing.
pub fn import_saves(path: &Path, saves: &mut Saves) -> Result<(), FileError> {
    let text = read_text_in(&*saves.host().storage, path)?;
    let bundle = Bundle::parse(&text).map_err(|problem| FileError::new(path, problem))?;
    saves.import(bundle, |saves| known(saves).map(|stage| (stage.id, stage.level)).collect())
}

/// A race on the level that the replay names, or if it names none, on the level in play.
fn race(path: &Path, cx: &Context) -> Result<Route, FileError> {
    let text = read_text_in(&*cx.saves.host().storage, path)?;
    let in_play = (!cx.is_scenery()).then(|| Stage::of(cx.play.world().level()));
    let stage = match Replay::level_named_in(&text) {
        None => in_play.ok_or("the replay names no level: start its level, and drop it again"),
        Some(hash) => {
            let earlier = campaign::stages().flat_map(|stage| catalog::earlier_editions(&stage.id));
            let all = in_play.into_iter().chain(known(&cx.saves));
            let mut all = all.chain(earlier.map(|level| Stage::of(&level)));
            let stage = all.find(|stage| stage.level.hash() == hash);
            stage.ok_or("the replay is of a level that is not here: drop that level first")
        }
    };
    let race = stage
        .map_err(Problem::new)
        .and_then(|stage| Replay::parse(&text, &stage.level).map(|run| Route::Race(stage, run)));
    race.map_err(|problem| FileError::new(path, problem))
}

/// The built-in levels, and then the player's own, which are read only if it comes to them.
fn known(saves: &Saves) -> impl Iterator<Item = Stage> {
    campaign::stages().cloned().chain(std::iter::once_with(|| own_levels::stages(saves)).flatten())
}
