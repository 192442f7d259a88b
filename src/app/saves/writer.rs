//! The job that writes. It gathers changes, and makes them to the files as they are by then.
//! What cannot be written waits, and is tried again with the next change or flush.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::ghost::Ghost;
use super::records::Records;
use super::settings::Settings;
use super::settings_file::SettingsFile;
use super::store::Store;
use crate::files::FileError;
use crate::host::{Finisher, Jobs};

pub(super) enum Change {
    /// Add these to the records.
    Records(Records),
    Settings {
        before: Settings,
        after: Settings,
    },
    /// Keep this ghost for the level with this id, unless the file's is as fast.
    Ghost(String, Ghost),
    /// Only try again what is waiting.
    Nothing,
}

/// Why the last try left something unwritten.
#[derive(Clone, Default)]
pub(crate) struct Failures {
    /// Of a record or a ghost.
    pub results: Option<FileError>,
    pub settings: Option<FileError>,
}

pub(super) struct Writer {
    pub store: Store,
    jobs: Arc<dyn Jobs>,
    /// Never held while writing, so that the game does not wait for the disk.
    inbox: Arc<Mutex<Inbox>>,
    unwritten: Arc<Mutex<Unwritten>>,
    last_job: Mutex<Option<Finisher>>,
}

#[derive(Default)]
struct Inbox {
    changes: Vec<Change>,
    /// Whether a job will come for them.
    is_served: bool,
    failures: Failures,
}

impl Writer {
    pub fn new(store: Store, jobs: Arc<dyn Jobs>) -> Self {
        Self {
            store,
            jobs,
            inbox: Arc::default(),
            unwritten: Arc::default(),
            last_job: Mutex::default(),
        }
    }

    pub fn send(&self, change: Change) {
        let mut inbox = lock(&self.inbox);
        inbox.changes.push(change);
        if std::mem::replace(&mut inbox.is_served, true) {
            return;
        }
        drop(inbox);
        let shared = (self.store.clone(), Arc::clone(&self.inbox), Arc::clone(&self.unwritten));
        let step = move || write_next(&shared.0, &shared.1, &shared.2);
        match self.jobs.start("saves", Box::new(step.clone())) {
            Ok(job) => *lock(&self.last_job) = Some(job),
            // A late frame is better than a lost result.
            Err(_) => while step().is_continue() {},
        }
    }

    pub fn flush(&self) {
        self.send(Change::Nothing);
        if let Some(finish) = lock(&self.last_job).take() {
            finish();
        }
    }

    pub fn failures(&self) -> Failures {
        lock(&self.inbox).failures.clone()
    }
}

fn write_next(
    store: &Store,
    inbox: &Mutex<Inbox>,
    unwritten: &Mutex<Unwritten>,
) -> ControlFlow<()> {
    let mut waiting = lock(inbox);
    let changes = std::mem::take(&mut waiting.changes);
    if changes.is_empty() {
        waiting.is_served = false;
        return ControlFlow::Break(());
    }
    drop(waiting);
    let mut unwritten = lock(unwritten);
    changes.into_iter().for_each(|change| unwritten.take(change));
    let failures = unwritten.write(store);
    lock(inbox).failures = failures;
    ControlFlow::Continue(())
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
struct Unwritten {
    records: Option<Records>,
    /// The settings before the first unwritten change, and after the last.
    settings: Option<(Settings, Settings)>,
    ghosts: BTreeMap<String, Ghost>,
}

impl Unwritten {
    fn take(&mut self, change: Change) {
        match change {
            Change::Records(gain) => self.records.get_or_insert_default().add(&gain),
            Change::Settings { before, after } => {
                let first = self.settings.take().map_or(before, |(first, _)| first);
                self.settings = Some((first, after));
            }
            Change::Ghost(id, ghost) if ghost.wins() => _ = self.ghosts.insert(id, ghost),
            Change::Ghost(..) | Change::Nothing => {}
        }
    }

    fn write(&mut self, store: &Store) -> Failures {
        let mut failures = Failures::default();
        // Ghosts go first, so that a kill leaves no best time without its run.
        self.ghosts.retain(|id, ghost| {
            let parse = |text: &str| Ghost::parse(text, &ghost.level);
            let written = store.update(&store.paths.ghost(id, &ghost.level), parse, |stored| {
                ghost.replaces(stored.as_ref()).then(|| ghost.to_text())
            });
            written.map_err(|error| failures.results = Some(error)).is_err()
        });
        self.records.take_if(|gain| {
            let written = store.update(&store.paths.progress(), Records::parse, |stored| {
                let mut records = stored.unwrap_or_default();
                records.add(gain);
                Some(records.into_text())
            });
            written.map_err(|error| failures.results = Some(error)).is_ok()
        });
        self.settings.take_if(|(before, after)| {
            let written = store.update(&store.paths.settings(), SettingsFile::parse, |stored| {
                let mut file = stored.unwrap_or_else(|| SettingsFile::new(after));
                file.change(before, after);
                Some(file.to_text())
            });
            written.map_err(|error| failures.settings = Some(error)).is_ok()
        });
        failures
    }
}
