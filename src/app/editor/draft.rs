//! Unsaved work, kept in the player's `drafts` folder so that it outlives a crash or a closed tab.
//! A job writes it after each change, and removes it once there is nothing left to lose.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::file::{self, LevelFile, Source};
use crate::app::saves::Saves;
use crate::files::{FileError, Problem, ends_in};
use crate::host::{Finisher, Host, Storage};
use crate::sim::Document;
use crate::sim::blueprint::{Blueprint, Entry};

const VERSION: u32 = 1;
const ENDING: &str = "json";

/// A draft as it is stored. Its level is in parts, since not every level has a file's form yet.
#[derive(Serialize, Deserialize)]
pub struct Draft {
    version: u32,
    pub name: String,
    /// The level's own file, and its text when the editor last read or wrote it.
    pub file: Option<PathBuf>,
    original: Option<String>,
    headers: Vec<(String, String)>,
    rows: Vec<String>,
}

fn folder(saves: &Saves) -> Option<PathBuf> {
    Some(saves.levels_folder()?.with_file_name("drafts"))
}

/// Every draft that this version can read, the newest first. Others are left as they are.
pub fn all(saves: &Saves) -> Vec<(PathBuf, Draft)> {
    let storage = &*saves.host().storage;
    let mut paths = folder(saves).map(|folder| storage.list(&folder)).unwrap_or_default();
    paths.retain(|path| ends_in(path, &[ENDING]) && storage.is_file(path));
    paths.sort_by_key(|path| std::cmp::Reverse(storage.about(path).map(|it| it.changed)));
    paths.into_iter().filter_map(|path| read(storage, &path).ok().map(|it| (path, it))).collect()
}

fn read(storage: &dyn Storage, path: &Path) -> Result<Draft, FileError> {
    let file = storage.open(path).map_err(|error| FileError::io(path, error))?;
    let draft = serde_json::from_reader(file).ok().filter(|it: &Draft| it.version == VERSION);
    draft.ok_or_else(|| FileError::new(path, Problem::new("this version cannot read the draft")))
}

pub fn recover(storage: &dyn Storage, path: &Path) -> Result<Source, FileError> {
    let Draft { name, file, original, headers, rows, .. } = read(storage, path)?;
    // The file itself knows its encoding. If it has changed since, saving will ask.
    let on_disk =
        file.as_ref().filter(|it| storage.is_file(it)).and_then(|it| file::read(storage, it).ok());
    let on_disk = on_disk.filter(|document| Some(document.text()) == original.as_deref());
    let original = on_disk.or(original.map(|text| Document::read(text.as_str())));
    let source = Source::new(file, &name, original).map_err(|it| FileError::new(path, it))?;
    let headers = headers.iter().map(|(key, value)| Entry::new(key, value)).collect();
    let blueprint = Blueprint::new(headers, rows.iter().map(String::as_str));
    Ok(Source { blueprint, draft: Some(path.to_owned()), ..source })
}

/// What the draft should be, as far as the frame has to work it out.
struct Work {
    blueprint: Blueprint,
    name: String,
    file: Option<PathBuf>,
    original: Option<String>,
}

/// What the editor and its job share. Only the latest wish is kept, so a slow disk never lags far.
#[derive(Default)]
struct Mailbox {
    /// A wish with no work is one to remove the draft.
    wish: Option<(PathBuf, Option<Work>)>,
    is_served: bool,
    failure: Option<FileError>,
}

pub struct DraftKeeper {
    host: Host,
    folder: Option<PathBuf>,
    pub path: Option<PathBuf>,
    /// What the draft holds, or soon will.
    kept: Option<Blueprint>,
    mailbox: Arc<Mutex<Mailbox>>,
    finisher: Option<Finisher>,
}

impl DraftKeeper {
    pub fn new(saves: &Saves, source: &Source) -> Self {
        let (host, path) = (saves.host().clone(), source.draft.clone());
        let kept = path.is_some().then(|| source.blueprint.clone());
        Self { host, folder: folder(saves), path, kept, mailbox: Arc::default(), finisher: None }
    }

    /// Keeps `unsaved` as the draft of `file`, or with `None` keeps no draft.
    pub fn keep(&mut self, unsaved: Option<&Blueprint>, file: &LevelFile) {
        let Some(folder) = self.folder.as_ref().filter(|_| self.kept.as_ref() != unsaved) else {
            return;
        };
        self.kept = unsaved.cloned();
        let free = || file::free_path(&*self.host.storage, folder, &file.default_name, ENDING);
        let path = self.path.get_or_insert_with(free).clone();
        let work = unsaved.map(|blueprint| Work {
            blueprint: blueprint.clone(),
            name: file.level_name(blueprint).to_owned(),
            file: file.path.clone().filter(|path| path.to_str().is_some()),
            original: file.original.as_ref().map(|document| document.text().to_owned()),
        });
        let mut mailbox = lock(&self.mailbox);
        mailbox.wish = Some((path, work));
        if !std::mem::replace(&mut mailbox.is_served, true) {
            drop(mailbox);
            let (storage, shared) = (Arc::clone(&self.host.storage), Arc::clone(&self.mailbox));
            self.finisher =
                self.host.jobs.start("draft", Box::new(move || serve(&*storage, &shared))).ok();
            if self.finisher.is_none() {
                while serve(&*self.host.storage, &self.mailbox).is_continue() {}
            }
        }
    }

    pub fn take_failure(&self) -> Option<FileError> {
        lock(&self.mailbox).failure.take()
    }

    /// Returns once the last wish has been carried out.
    pub fn flush(&mut self) {
        self.finisher.take().into_iter().for_each(|finish| finish());
    }
}

fn lock(mailbox: &Mutex<Mailbox>) -> MutexGuard<'_, Mailbox> {
    mailbox.lock().unwrap_or_else(PoisonError::into_inner)
}

fn serve(storage: &dyn Storage, mailbox: &Mutex<Mailbox>) -> ControlFlow<()> {
    let wish = {
        let mut mailbox = lock(mailbox);
        mailbox.is_served = mailbox.wish.is_some();
        mailbox.wish.take()
    };
    match wish {
        None => return ControlFlow::Break(()),
        Some((path, None)) => _ = storage.remove(&path),
        Some((path, Some(work))) => {
            let failure = write(storage, &path, work).err();
            lock(mailbox).failure = failure.map(|error| FileError::io(path, error));
        }
    }
    ControlFlow::Continue(())
}

fn write(storage: &dyn Storage, path: &Path, work: Work) -> std::io::Result<()> {
    let Work { blueprint, name, file, original } = work;
    let rows = blueprint.rows().map(String::from_iter).collect();
    let headers = blueprint.headers.into_iter().map(|it| (it.key, it.value)).collect();
    let draft = Draft { version: VERSION, name, file, original, headers, rows };
    storage.make_folder(path.parent().unwrap_or(path))?;
    storage.replace(path, &serde_json::to_vec_pretty(&draft)?)
}
