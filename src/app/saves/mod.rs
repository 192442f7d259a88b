//! What the game remembers between evenings: settings, records and ghosts.
//!
//! [`Saves`] answers from memory and hands each change to a thread that writes it, so a slow disk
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

mod folders;
mod ghost;
mod mend;
mod progress;
mod settings;
mod settings_file;
mod store;
mod writer;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use crate::sim::{Level, Replay};
pub use folders::Folders;
use ghost::Ghost;
use progress::{Entry, Progress};
pub use progress::{Finish, Record};
pub use settings::{Assists, Settings};
use settings_file::SettingsFile;
use store::Store;
use writer::{Job, Writer};

/// How many bad settings get a notice each. Every notice takes seconds to read.
const MAX_PROBLEMS_TOLD: usize = 5;

/// The player's settings, records and ghosts. Dropping it waits until all are written.
pub struct Saves {
    settings: Settings,
    progress: Progress,
    /// The best clean runs since opening, by id. They may not have reached the disk.
    ghosts: BTreeMap<String, Ghost>,
    disk: Option<Disk>,
    notices: Receiver<String>,
    shown: BTreeSet<String>,
}

struct Disk {
    store: Store,
    writer: Writer,
}

impl Saves {
    /// Reads what is in `folders`, and keeps it up to date from now on.
    pub fn open(folders: Folders) -> Self {
        let (sender, notices) = mpsc::channel();
        let mut saves = Self::in_memory();
        saves.notices = notices;
        let Some(paths) = folders.paths else {
            _ = sender.send("No home folder, so nothing is saved. Set EMBERDEEP_HOME.".to_owned());
            return saves;
        };
        let store = Store::open(paths, sender);
        if let Some(file) = store.load(&store.paths.settings(), SettingsFile::parse) {
            for problem in file.problems.iter().take(MAX_PROBLEMS_TOLD) {
                store.report(&store.paths.settings(), problem);
            }
            if file.problems.len() > MAX_PROBLEMS_TOLD {
                let count = file.problems.len();
                store.notify(format!("In all, {count} lines of settings.toml are ignored."));
            }
            saves.settings = file.settings;
        }
        saves.progress = store.load(&store.paths.progress(), Progress::parse).unwrap_or_default();
        match Writer::start(store.clone()) {
            Ok(writer) => saves.disk = Some(Disk { store, writer }),
            Err(error) => store.notify(format!("Cannot save: {error}.")),
        }
        saves
    }

    /// Saves that touch no file and last until they are dropped.
    pub fn in_memory() -> Self {
        Self {
            settings: Settings::default(),
            progress: Progress::default(),
            ghosts: BTreeMap::new(),
            disk: None,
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
        let folder = self.disk.as_ref()?.store.paths.levels();
        std::fs::create_dir_all(&folder).ok().map(|()| folder)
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
            self.send(Job::Settings { before, after: self.settings.clone() });
        }
    }

    /// What has been done in the level `id`. Only times set on this very `level` count.
    pub fn record(&self, id: &str, level: &Level) -> Record {
        self.progress.record(id, level)
    }

    /// Counts `deaths` more in the level `id`.
    pub fn add_deaths(&mut self, id: &str, deaths: u32) {
        if deaths > 0 {
            self.advance(Progress::of(id, Entry::of_deaths(deaths)));
        }
    }

    /// Marks the level `id` as skipped, until it is cleared.
    pub fn skip(&mut self, id: &str) {
        self.advance(Progress::of(id, Entry::of_skip()));
    }

    /// Records a win whose time is the length of `replay`. Tells whether it is a new best of its
    /// kind, clean or assisted. Only a clean run can become the ghost.
    pub fn finish(&mut self, id: &str, level: &Level, replay: &Replay, finish: Finish) -> bool {
        let record = self.record(id, level);
        let best = if finish.assisted { record.best_assisted } else { record.best };
        if !finish.assisted {
            let ghost = Ghost { level: Arc::new(level.clone()), replay: replay.clone() };
            if ghost.replaces(self.ghosts.get(id)) {
                self.ghosts.insert(id.to_owned(), ghost.clone());
                self.send(Job::Ghost(id.to_owned(), ghost));
            }
        }
        self.advance(Progress::of(id, Entry::of_win(level, replay.ticks(), finish)));
        best.is_none_or(|best| replay.ticks() < best)
    }

    /// The best clean run of the level `id`. It is read and played through to see that it still
    /// wins, so ask once a level and not once a frame.
    pub fn ghost(&self, id: &str, level: &Level) -> Option<Replay> {
        let level = Arc::new(level.clone());
        let stored = self.disk.as_ref().and_then(|Disk { store, .. }| {
            store.load(&store.paths.ghost(id), |text| Ghost::parse(text, &level))
        });
        let recent = self.ghosts.get(id).filter(|ghost| ghost.is_of(&level) && ghost.wins());
        stored
            .into_iter()
            .chain(recent.cloned())
            .map(|ghost| ghost.replay)
            .min_by_key(Replay::ticks)
    }

    /// The id of the level to continue from.
    pub fn last_played(&self) -> Option<&str> {
        self.progress.last_played()
    }

    /// Makes `id` the level to continue from.
    pub fn set_last_played(&mut self, id: &str) {
        if self.last_played() != Some(id) {
            self.advance(Progress::of_visit(id));
        }
    }

    /// Waits until every change is written, or has failed to be and left its notice.
    pub fn flush(&self) {
        if let Some(disk) = &self.disk {
            disk.writer.flush();
        }
    }

    fn advance(&mut self, gain: Progress) {
        self.progress.add(&gain);
        self.send(Job::Progress(gain));
    }

    fn send(&self, job: Job) {
        if let Some(disk) = &self.disk {
            disk.writer.send(job);
        }
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.flush();
    }
}
