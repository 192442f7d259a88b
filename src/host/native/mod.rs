//! The host on an operating system: its disk, its clock and its threads.

mod disk;

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use directories::ProjectDirs;

use super::{Clock, Finisher, Host, Job, Jobs};
pub use disk::Disk;

pub fn host() -> Host {
    let clock = Arc::new(Stopwatch(Instant::now()));
    Host { storage: Arc::new(Disk), clock, jobs: Arc::new(Threads) }
}

/// The user's folders for settings and for data, if the user has a home.
pub fn usual_folders() -> Option<[PathBuf; 2]> {
    if let Some(home) = std::env::var_os("EMBERDEEP_HOME").filter(|home| !home.is_empty()) {
        return Some([home.clone().into(), home.into()]);
    }
    let usual = ProjectDirs::from("", "", "Emberdeep")?;
    Some([usual.config_dir().to_owned(), usual.data_dir().to_owned()])
}

struct Stopwatch(Instant);

impl Clock for Stopwatch {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }
}

struct Threads;

impl Jobs for Threads {
    fn start(&self, name: &str, mut job: Job) -> io::Result<Finisher> {
        let builder = std::thread::Builder::new().name(name.to_owned());
        let thread = builder.spawn(move || while job().is_continue() {})?;
        // A job that panicked has said so, and its channel is closed.
        Ok(Box::new(|| _ = thread.join()))
    }

    fn cores(&self) -> usize {
        // Asking reads files on Linux.
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        *CORES
    }

    fn on_each_core(&self, share: &(dyn Fn(usize) + Sync)) {
        std::thread::scope(|scope| {
            (1..self.cores()).for_each(|core| _ = scope.spawn(move || share(core)));
            share(0);
        });
    }
}
