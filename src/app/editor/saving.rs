//! Saving, opening and leaving, with the questions that keep work from being lost.

use std::path::{Path, PathBuf};

use super::file::{self, Source};
use super::order::{Address, Exit, Subject, Topic};
use super::panels::Panel;
use super::panels::form::Form;
use super::state::State;
use super::{draft, forms, keys};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::ui::faults::explain;
use crate::sound::Effect;

/// What the stack must do, or what has gone wrong.
type Outcome = Result<Option<Command>, String>;

fn ask(topic: Topic, state: &mut State) -> Outcome {
    state.panels.push(Panel::Form(Form::new(topic)));
    Ok(None)
}

/// Saves, and then takes the `exit`. Unless it `insists`, it spares a file that has changed.
pub fn save(exit: Option<Exit>, insists: bool, state: &mut State, cx: &mut Context) -> Outcome {
    match (state.file.path.clone(), state.level().name().map(str::to_owned)) {
        (Some(_), _) if !insists && state.file.has_changed_on_disk(&*cx.saves.host().storage) => {
            ask(Topic::ChangedOnDisk(exit), state)
        }
        (Some(path), _) => write(path, exit, state, cx),
        (None, Some(name)) => save_as(&name, exit, state, cx),
        (None, None) => {
            let has_keyboard = state.device != keys::Device::Keys;
            let field = forms::typed::field(Subject::FileName(exit), state.level(), has_keyboard);
            state.panels.push(Panel::Text(field));
            Ok(None)
        }
    }
}

/// Saves in a new file: beside the level's own, or else in the player's `levels` folder.
pub fn save_as(name: &str, exit: Option<Exit>, state: &mut State, cx: &mut Context) -> Outcome {
    let storage = &*cx.saves.host().storage;
    let beside = state.file.path.as_deref().and_then(Path::parent).map(Path::to_owned);
    let folder = beside
        .filter(|it| storage.ready_for_writing(it).is_ok())
        .or_else(|| cx.saves.levels_folder());
    let folder = folder.ok_or(
        "Not saved: there is no folder for your levels. Share copies the level as a code.",
    )?;
    state.panels.clear();
    write(file::free_path(storage, &folder, name, "txt"), exit, state, cx)
}

fn write(path: PathBuf, exit: Option<Exit>, state: &mut State, cx: &mut Context) -> Outcome {
    let is_own = path.parent() == cx.saves.levels_folder().as_deref();
    let saved = state.file.save(state.history.settled(), path, &*cx.saves.host().storage);
    saved.map_err(|error| format!("Not saved: {}", explain(&error)))?;
    let title = state.file.title(state.level());
    state.say(if is_own {
        format!("Saved {title}, among Your levels.")
    } else {
        format!("Saved {title}.")
    });
    cx.feedback.play(Effect::Checkpoint);
    exit.map_or(Ok(None), |exit| leave(exit, true, state, cx))
}

/// In a browser, a file that is written outside the saves is downloaded.
#[cfg(web_shell)]
pub fn download(state: &mut State, cx: &Context) -> Result<(), String> {
    let (storage, level) = (&*cx.saves.host().storage, state.history.settled());
    let path = file::free_path(storage, Path::new(""), state.file.level_name(level), "txt");
    let written = state.file.clone().save(level, path.clone(), storage);
    written.map_err(|error| format!("Not downloaded: {}", explain(&error)))?;
    state.say(format!("Downloaded {}.", path.display()));
    Ok(())
}

/// With `cares`, it asks first about unsaved changes.
pub fn leave(exit: Exit, cares: bool, state: &mut State, cx: &mut Context) -> Outcome {
    let storage = &*cx.saves.host().storage;
    // What does not open is refused before anything is given up for it.
    let next = match &exit {
        Exit::Open(Address::Draft(path)) => Some(draft::recover(storage, path)),
        Exit::Open(address) => Some(Source::open(address, storage)),
        Exit::Title | Exit::Quit => None,
    };
    let next = next.transpose().map_err(|error| explain(&error))?;
    if cares && state.has_unsaved_work() {
        return ask(Topic::Unsaved(exit), state);
    }
    state.file.saved = state.history.settled().clone();
    state.drafts.keep(None, &state.file);
    state.drafts.flush();
    let Some(source) = next else {
        return Ok(Some(if exit == Exit::Quit { Command::Quit } else { Command::Back }));
    };
    let (clip, State { aids, device, pointer, .. }) = (state.clip.take(), &*state);
    *state =
        State { clip, aids: *aids, device: *device, pointer: *pointer, ..State::new(source, cx) };
    greet(false, state, cx);
    Ok(None)
}

/// Says what has opened, and offers any draft of it. With `offers_any`, a new level offers the latest.
pub fn greet(offers_any: bool, state: &mut State, cx: &Context) {
    let (path, is_new) = (state.file.path.clone(), state.file.original.is_none());
    if state.drafts.path.is_some() {
        return state.say("Your changes are back. They are not saved yet.");
    }
    state.say(match (&path, is_new) {
        (_, true) => "Paint a way from the hero to the lamp. The green line is the solver's route."
            .to_owned(),
        (None, false) => format!(
            "This is a copy of {}. Saving puts it among Your levels.",
            state.file.title(state.level())
        ),
        (Some(_), false) => format!("Opened {}.", state.file.title(state.level())),
    });
    let is_wanted =
        |file: &Option<PathBuf>| if path.is_some() { *file == path } else { offers_any && is_new };
    if let Some((path, draft)) = draft::all(&cx.saves).into_iter().find(|it| is_wanted(&it.1.file))
    {
        state.news = None;
        state.panels.push(Panel::Form(Form::new(Topic::Recover(path, draft.name))));
    }
}
