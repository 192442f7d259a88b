//! What the game remembers between evenings: settings, records and ghosts.
//!
//! [`Saves`] answers from memory and hands each change to a job that writes it, so a slow disk
//! never holds up a frame. Nothing here fails: trouble becomes a notice for the screen, and play
//! goes on. What another running copy of the game saves is kept, but shows only after a restart.
//!
//! ```
//! use emberdeep::app::saves::Saves;
//!
//! let mut saves = Saves::in_memory();
//! saves.add_deaths("classic-1", 3);
//! let level = emberdeep::catalog::open("classic-1")?;
//! assert_eq!(saves.record("classic-1", &level).deaths, 3);
//! # Ok::<(), emberdeep::files::FileError>(())
//! ```

mod bundle;
mod folders;
mod ghost;
mod mend;
mod records;
mod settings;
mod settings_file;
mod store;
mod transfer;
mod version;
mod writer;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use crate::files::{FileError, Problem};
use crate::host::{Host, native};
use crate::sim::{Level, Replay};
pub(crate) use bundle::Bundle;
pub use folders::Folders;
use ghost::Ghost;
use records::{Entry, Records};
pub use records::{Finish, Record};
pub use settings::{Assists, Settings};
use settings_file::SettingsFile;
use store::Store;
use writer::{Change, Failures, Writer};

/// How many bad settings get a notice each. Every notice takes seconds to read.
const MAX_PROBLEMS_TOLD: usize = 5;

/// The player's settings, records and ghosts. Dropping it waits until all are written.
pub struct Saves {
    settings: Settings,
    records: Records,
    /// The best clean runs since opening, by id. They may not have reached the disk.
    ghosts: BTreeMap<String, Ghost>,
    host: Host,
    keeping: Keeping,
    notices: Receiver<String>,
    shown: BTreeSet<String>,
}

/// Where changes go.
enum Keeping {
    Written(Writer),
    /// Nowhere, as was asked.
    InMemory,
    /// Nowhere, for want of a home folder. It holds what that has cost.
    Homeless(Failures),
}

impl Saves {
    /// Reads what is in `folders`, and keeps it up to date from now on.
    pub fn open(folders: Folders) -> Self {
        Self::open_on(native::host(), folders)
    }

    pub(crate) fn open_on(host: Host, folders: Folders) -> Self {
        let (sender, notices) = mpsc::channel();
        let mut saves = Self::in_memory_on(host.clone());
        saves.notices = notices;
        let Some(paths) = folders.paths else {
            _ = sender.send("No home folder, so nothing is saved. Set EMBERDEEP_HOME.".to_owned());
            saves.keeping = Keeping::Homeless(Failures::default());
            return saves;
        };
        let store = Store::open(host.storage, paths, sender);
        if let Some(file) = store.load(&store.paths.settings(), SettingsFile::parse) {
            for problem in file.problems.iter().take(MAX_PROBLEMS_TOLD) {
                store.report(&store.paths.settings().path, problem);
            }
            if file.problems.len() > MAX_PROBLEMS_TOLD {
                let count = file.problems.len();
                store.notify(format!("In all, {count} lines of settings.toml are ignored."));
            }
            saves.settings = file.settings;
        }
        saves.records = store.load(&store.paths.progress(), Records::parse).unwrap_or_default();
        saves.keeping = Keeping::Written(Writer::new(store, host.jobs));
        saves
    }

    /// Saves that touch no file and last until they are dropped.
    pub fn in_memory() -> Self {
        Self::in_memory_on(native::host())
    }

    fn in_memory_on(host: Host) -> Self {
        Self {
            settings: Settings::default(),
            records: Records::default(),
            ghosts: BTreeMap::new(),
            host,
            keeping: Keeping::InMemory,
            notices: mpsc::channel().1,
            shown: BTreeSet::new(),
        }
    }

    /// Takes a sentence for the screen. None is given twice.
    pub fn next_notice(&mut self) -> Option<String> {
        self.notices.try_iter().find(|notice| self.shown.insert(notice.clone()))
    }

    /// The folder for the player's own levels, unless it is missing and cannot be made.
    pub fn levels_folder(&self) -> Option<PathBuf> {
        let folder = self.writer()?.store.paths.levels();
        self.host.storage.make_folder(&folder).ok().map(|()| folder)
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes settings, brings numbers into their ranges, and writes those that now differ.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.settings.clamp();
        if self.settings != before {
            self.send(Change::Settings { before, after: self.settings.clone() });
        }
    }

    /// What has been done in the level `id`. Only times set on this very `level` count.
    pub fn record(&self, id: &str, level: &Level) -> Record {
        self.records.record(id, level)
    }

    /// Whether an earlier release had the level `id` open, whatever comes before it today.
    pub(crate) fn was_open(&self, id: &str) -> bool {
        self.records.was_open(id)
    }

    /// Counts `deaths` more in the level `id`.
    pub fn add_deaths(&mut self, id: &str, deaths: u32) {
        if deaths > 0 {
            self.advance(Records::of(id, Entry::of_deaths(deaths)));
        }
    }

    /// Marks the level `id` as skipped, until it is cleared.
    pub fn skip(&mut self, id: &str) {
        self.advance(Records::of(id, Entry::of_skip()));
    }

    /// Marks the level `id` as won, with no time.
    pub(crate) fn clear(&mut self, id: &str, gem: bool, embers: bool) {
        self.advance(Records::of(id, Entry::of_clear(gem, embers)));
    }

    /// Records a win whose time is the length of `replay`, less any wait that ember rules do not
    /// count. Tells whether it is a new best of its
    /// kind, clean or assisted. Only a clean run can become the ghost.
    pub fn finish(&mut self, id: &str, level: &Level, replay: &Replay, finish: Finish) -> bool {
        self.finish_with(id, level, replay, finish, false)
    }

    /// The same for a win that may have taken all `embers`.
    pub(crate) fn finish_with(
        &mut self,
        id: &str,
        level: &Level,
        replay: &Replay,
        finish: Finish,
        embers: bool,
    ) -> bool {
        let time = replay.time(level);
        let record = self.record(id, level);
        let best = if finish.assisted { record.best_assisted } else { record.best };
        if !finish.assisted {
            self.offer_ghost(id, Ghost { level: Arc::new(level.clone()), replay: replay.clone() });
        }
        self.advance(Records::of(id, Entry::of_win(level, time, finish, embers)));
        best.is_none_or(|best| time < best)
    }

    /// The best clean run of the level `id`. It is read and played through to see that it still
    /// wins, so ask once a level and not once a frame.
    pub fn ghost(&self, id: &str, level: &Level) -> Option<Replay> {
        let level = Arc::new(level.clone());
        let stored = self.writer().and_then(|Writer { store, .. }| {
            store.load(&store.paths.ghost(id, &level), |text| Ghost::parse(text, &level))
        });
        let recent = self.ghosts.get(id).filter(|ghost| ghost.is_of(&level) && ghost.wins());
        stored.into_iter().chain(recent.cloned()).min_by_key(Ghost::time).map(|ghost| ghost.replay)
    }

    /// The ticks of each level in the best run of this name.
    pub(crate) fn best_run(&self, name: &str) -> Option<&[u32]> {
        self.records.best_run(name)
    }

    /// Keeps `splits` if they are the best run of this name.
    pub(crate) fn finish_run(&mut self, name: &str, splits: &[u32]) {
        self.advance(Records::of_run(name, splits));
    }

    /// The id of the level to continue from.
    pub fn last_played(&self) -> Option<&str> {
        self.records.last_played()
    }

    /// Makes `id` the level to continue from.
    pub fn set_last_played(&mut self, id: &str) {
        if self.last_played() != Some(id) {
            self.advance(Records::of_visit(id));
        }
    }

    /// Waits until every change is written, or has failed to be and left its notice.
    pub fn flush(&self) {
        if let Some(writer) = self.writer() {
            writer.flush();
        }
    }

    /// Why the latest results and settings have not been written, for those that have not.
    pub(crate) fn failures(&self) -> Failures {
        match &self.keeping {
            Keeping::Written(writer) => writer.failures(),
            Keeping::InMemory => Failures::default(),
            Keeping::Homeless(failures) => failures.clone(),
        }
    }

    /// The host that it was opened on, which the whole game shares.
    pub(crate) fn host(&self) -> &Host {
        &self.host
    }

    fn offer_ghost(&mut self, id: &str, ghost: Ghost) {
        if ghost.replaces(self.ghosts.get(id)) {
            self.ghosts.insert(id.to_owned(), ghost.clone());
            self.send(Change::Ghost(id.to_owned(), ghost));
        }
    }

    fn advance(&mut self, gain: Records) {
        self.records.add(&gain);
        self.send(Change::Records(gain));
    }

    fn send(&mut self, change: Change) {
        match &mut self.keeping {
            Keeping::Written(writer) => writer.send(change),
            Keeping::InMemory => {}
            Keeping::Homeless(Failures { results, settings }) => {
                let lost =
                    if matches!(change, Change::Settings { .. }) { settings } else { results };
                let cause = Problem::new("it is not set, and there is no home folder");
                *lost = Some(FileError::new("EMBERDEEP_HOME", cause));
            }
        }
    }

    fn writer(&self) -> Option<&Writer> {
        if let Keeping::Written(writer) = &self.keeping { Some(writer) } else { None }
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.flush();
    }
}
