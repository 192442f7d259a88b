//! The three ways out of the game: storage, a clock and jobs. Nothing else in the library touches a
//! file, a thread or the time, so the game runs wherever these three can be given.
//!
//! [`native`] gives them on an operating system, and `memory` gives them to the tests. A browser's
//! are in `web`.

#[cfg(test)]
pub mod memory;
pub mod native;
#[cfg(any(test, web_shell))]
pub mod stepped;

use std::any::Any;
use std::io::{self, BufRead, Read, Seek};
use std::ops::ControlFlow;
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// All that the game has from the machine it runs on.
#[derive(Clone)]
pub struct Host {
    pub storage: Arc<dyn Storage>,
    pub clock: Arc<dyn Clock>,
    pub jobs: Arc<dyn Jobs>,
}

/// Bytes by path.
pub trait Storage: Send + Sync + RefUnwindSafe {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Contents>>;

    /// Writes a file whole or not at all: after a failure, what was at `path` is still there.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Makes a file, or fails with [`io::ErrorKind::AlreadyExists`] before reading `contents`.
    fn create(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// `None` if nothing is there.
    fn about(&self, path: &Path) -> Option<About>;

    /// The path of each thing in `folder`, in no order.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Makes `folder` if it is missing.
    fn make_folder(&self, folder: &Path) -> io::Result<()>;

    /// Finds out whether files can be made in `folder`, and clears away what killed writers left.
    fn ready_for_writing(&self, folder: &Path) -> io::Result<()>;

    /// Keeps other running games from locking `folder` until the result is dropped.
    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>>;

    /// One spelling for all the paths that lead to the same file.
    fn identity(&self, path: &Path) -> PathBuf;

    fn exists(&self, path: &Path) -> bool {
        self.about(path).is_some()
    }

    fn is_file(&self, path: &Path) -> bool {
        self.about(path).is_some_and(|about| about.is_file)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.about(path).is_some_and(|about| about.is_folder)
    }
}

/// An open file.
pub trait Contents: BufRead + Seek {}

impl<T: BufRead + Seek> Contents for T {}

/// What is at a path. It differs after any change to a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct About {
    /// A device or a pipe is neither a file nor a folder.
    pub is_file: bool,
    pub is_folder: bool,
    pub bytes: u64,
    /// When it was last changed, from any fixed moment.
    pub changed: Duration,
}

/// For measuring what drawing costs. The game's own time comes only from its caller.
pub trait Clock: Send + Sync + RefUnwindSafe {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}

/// Long work in short steps: it is called until it breaks, and sends its result down a channel.
pub type Job = Box<dyn FnMut() -> ControlFlow<()> + Send>;

/// Runs jobs beside the game: on threads, or a few steps between two frames.
pub trait Jobs: Send + Sync + RefUnwindSafe {
    fn start(&self, name: &str, job: Job) -> io::Result<Finisher>;

    /// How many shares of some work can be done at the same time.
    fn cores(&self) -> usize {
        1
    }

    /// Calls `share` with the number of each core, and waits for all the calls to end.
    fn on_each_core(&self, share: &(dyn Fn(usize) + Sync)) {
        share(0);
    }
}

/// Returns once its job has ended. If it is dropped, the job goes on by itself.
pub type Finisher = Box<dyn FnOnce() + Send>;
