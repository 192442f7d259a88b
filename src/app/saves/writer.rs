//! The thread that writes. It gathers changes, and makes them to the files as they are by then.
//! What cannot be written waits, and is tried again with the next change or flush.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Sender};
use std::{io, iter, thread};

use super::ghost::Ghost;
use super::progress::Progress;
use super::settings::Settings;
use super::settings_file::SettingsFile;
use super::store::Store;

pub(super) enum Job {
    /// Add this to the progress.
    Progress(Progress),
    Settings {
        before: Settings,
        after: Settings,
    },
    /// Keep this ghost for the level with this id, unless the file's is as fast.
    Ghost(String, Ghost),
    /// Drop this sender once all jobs before it have been tried.
    Flush(Sender<()>),
}

/// The way to the thread, which ends when this is dropped.
pub(super) struct Writer(Sender<Job>);

impl Writer {
    pub fn start(store: Store) -> io::Result<Self> {
        let (sender, jobs) = mpsc::channel();
        thread::Builder::new().name("saves".to_owned()).spawn(move || {
            let mut unwritten = Unwritten::default();
            while let Ok(first) = jobs.recv() {
                iter::once(first).chain(jobs.try_iter()).for_each(|job| unwritten.take(job));
                unwritten.write(&store);
            }
        })?;
        Ok(Self(sender))
    }

    pub fn send(&self, job: Job) {
        _ = self.0.send(job);
    }

    pub fn flush(&self) {
        let (waiter, done) = mpsc::channel();
        self.send(Job::Flush(waiter));
        _ = done.recv();
    }
}

#[derive(Default)]
struct Unwritten {
    progress: Option<Progress>,
    /// The settings before the first unwritten change, and after the last.
    settings: Option<(Settings, Settings)>,
    ghosts: BTreeMap<String, Ghost>,
    waiters: Vec<Sender<()>>,
}

impl Unwritten {
    fn take(&mut self, job: Job) {
        match job {
            Job::Progress(gain) => self.progress.get_or_insert_default().add(&gain),
            Job::Settings { before, after } => {
                let first = self.settings.take().map_or(before, |(first, _)| first);
                self.settings = Some((first, after));
            }
            Job::Ghost(id, ghost) if ghost.wins() => _ = self.ghosts.insert(id, ghost),
            Job::Ghost(..) => {}
            Job::Flush(waiter) => self.waiters.push(waiter),
        }
    }

    fn write(&mut self, store: &Store) {
        // Ghosts go first, so that a kill leaves no best time without its run.
        self.ghosts.retain(|id, ghost| {
            let parse = |text: &str| Ghost::parse(text, &ghost.level);
            !store.update(&store.paths.ghost(id), parse, |stored| {
                ghost.replaces(stored.as_ref()).then(|| ghost.to_text())
            })
        });
        self.progress.take_if(|gain| {
            store.update(&store.paths.progress(), Progress::parse, |stored| {
                let mut progress = stored.unwrap_or_default();
                progress.add(gain);
                Some(progress.into_text())
            })
        });
        self.settings.take_if(|(before, after)| {
            store.update(&store.paths.settings(), SettingsFile::parse, |stored| {
                let mut file = stored.unwrap_or_else(|| SettingsFile::new(after));
                file.change(before, after);
                Some(file.to_text())
            })
        });
        self.waiters.clear();
    }
}
