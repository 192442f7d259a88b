//! Keeps files safe, whatever their format: one writer at a time, a spare copy of the last good
//! text, and nothing overwritten that could not be read.
//!
//! Files are only ever replaced whole, so reading needs no lock. Every step leaves the folder
//! usable, should the game be killed after it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use super::folders::Paths;
use crate::files::{self, FileError, Problem};

/// The version of `progress.toml` and `settings.toml`. Ghosts have the replay format's.
pub(super) const FORMAT_VERSION: i64 = 1;
/// How long to wait for another game, which may be suspended, to finish writing.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const LOCK_POLL: Duration = Duration::from_millis(2);

/// Why a file cannot be used.
pub(super) enum Unusable {
    Damaged(Problem),
    Newer,
    /// A ghost that does not win today's level under today's rules.
    Unfit,
}

pub(super) fn check_version(version: i64) -> Result<(), Unusable> {
    match version {
        FORMAT_VERSION => Ok(()),
        ..FORMAT_VERSION => Err(Unusable::Damaged(Problem::new("there is no such version"))),
        _ => Err(Unusable::Newer),
    }
}

/// The line, from 1, on which a span of bytes begins.
pub(super) fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    1 + text.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count()
}

/// The saved files, and the way to tell the player about them.
#[derive(Clone)]
pub(super) struct Store {
    pub paths: Paths,
    notices: Sender<String>,
    has_failed: Arc<AtomicBool>,
}

impl Store {
    /// Makes the folders, and says at once if they cannot be written.
    pub fn open(paths: Paths, notices: Sender<String>) -> Self {
        let store = Self { paths, notices, has_failed: Arc::default() };
        for folder in [&store.paths.data, &store.paths.config] {
            if let Err(error) =
                fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder))
            {
                store.fail(&FileError::io(folder, error));
            }
            files::remove_stale_drafts(folder);
        }
        files::remove_stale_drafts(&store.paths.ghosts());
        store
    }

    pub fn notify(&self, notice: String) {
        _ = self.notices.send(notice);
    }

    /// Tells of a problem in a file, which is named without its folder to fit the screen.
    pub fn report(&self, path: &Path, problem: &Problem) {
        self.notify(FileError::new(short(path), problem.clone()).to_string());
    }

    /// What the file holds, or else its spare. `None` if it is absent or neither can be used.
    pub fn load<T>(&self, path: &Path, parse: impl Fn(&str) -> Result<T, Unusable>) -> Option<T> {
        let why = match read(path, &parse) {
            Ok(found) => return found,
            Err(why) => why,
        };
        let recovered = lock(path).and_then(|_lock| self.read_or_recover(path, &parse));
        recovered.unwrap_or_else(|error| {
            self.explain(path, &why);
            self.fail(&error);
            read(&spare(path), &parse).ok().flatten()
        })
    }

    /// Replaces the file by what `change` makes of its present contents, if anything, while no
    /// other game can write. Tells whether that worked.
    pub fn update<T>(
        &self,
        path: &Path,
        parse: impl Fn(&str) -> Result<T, Unusable>,
        change: impl FnOnce(Option<T>) -> Option<String>,
    ) -> bool {
        let outcome = lock(path).and_then(|_lock| {
            if let Some(text) = change(self.read_or_recover(path, &parse)?) {
                files::write_whole(path, text.as_bytes())?;
                // The change is saved even if its spare is not, and must not be made twice.
                _ = files::write_whole(&spare(path), text.as_bytes());
            }
            Ok(())
        });
        outcome.inspect_err(|error| self.fail(error)).is_ok()
    }

    /// The caller holds the lock.
    fn read_or_recover<T>(
        &self,
        path: &Path,
        parse: &impl Fn(&str) -> Result<T, Unusable>,
    ) -> Result<Option<T>, FileError> {
        let why = match read(path, parse) {
            Ok(found) => return Ok(found),
            Err(why) => why,
        };
        // A copy, since a kill after a rename would look like a new player with no file.
        let kept = copy_aside(path, &why).map_err(|error| FileError::io(path, error))?;
        let last_good = read(&spare(path), &|text| Ok((parse(text)?, text.to_owned())));
        let last_good = last_good.ok().flatten();
        let replaced = match &last_good {
            Some((_, text)) => files::write_whole(path, text.as_bytes()),
            None => fs::remove_file(path).map_err(|error| FileError::io(path, error)),
        };
        // While the original stays, every new try would leave one more copy.
        replaced.inspect_err(|_| _ = fs::remove_file(&kept))?;
        self.explain(path, &why);
        let sequel = if last_good.is_some() { " Using the last good copy." } else { "" };
        self.notify(format!("It is kept as {}.{sequel}", short(&kept).display()));
        Ok(last_good.map(|(value, _)| value))
    }

    fn explain(&self, path: &Path, why: &Unusable) {
        let name = short(path).display();
        match why {
            Unusable::Damaged(problem) => {
                let message = format!("damaged: {}", problem.message);
                self.report(path, &Problem { message, ..*problem });
            }
            Unusable::Newer => self.notify(format!("{name} is from a newer Emberdeep.")),
            Unusable::Unfit => self.notify(format!("The ghost {name} no longer fits its level.")),
        }
    }

    /// Only the first failure is told: a full disk would otherwise speak up at every death.
    fn fail(&self, error: &FileError) {
        if !self.has_failed.swap(true, Ordering::Relaxed) {
            let error = FileError::new(short(&error.path), error.problem.clone());
            self.notify(format!("Cannot save to {error}. You can play on."));
        }
    }
}

fn read<T>(
    path: &Path,
    parse: &impl Fn(&str) -> Result<T, Unusable>,
) -> Result<Option<T>, Unusable> {
    match files::read_text(path) {
        Ok(text) => parse(&text).map(Some),
        Err(_) if !path.exists() => Ok(None),
        Err(error) => Err(Unusable::Damaged(error.problem)),
    }
}

fn short(path: &Path) -> &Path {
    path.file_name().map_or(path, Path::new)
}

/// The version in the name keeps a newer game from replacing the spare that this one can read.
fn spare(path: &Path) -> PathBuf {
    path.with_added_extension(format!("v{FORMAT_VERSION}-spare"))
}

/// Copies the file to the first free name such as `progress.toml.damaged-1`, and gives that.
fn copy_aside(path: &Path, why: &Unusable) -> io::Result<PathBuf> {
    let label = match why {
        Unusable::Damaged(_) => "damaged",
        Unusable::Newer => "newer",
        Unusable::Unfit => "old",
    };
    let mut names = (1..).map(|number| path.with_added_extension(format!("{label}-{number}")));
    let kept = names.find(|name| !name.exists()).expect("numbers do not run out");
    let mut original = File::open(path)?;
    let mut copy = File::create_new(&kept)?;
    io::copy(&mut original, &mut copy)
        .and_then(|_| copy.sync_all())
        .inspect_err(|_| _ = fs::remove_file(&kept))?;
    Ok(kept)
}

/// Locks the folder of `path` until the result is dropped or the process ends, however it ends.
fn lock(path: &Path) -> Result<File, FileError> {
    let take = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let name = path.with_file_name(".emberdeep-lock");
        let file = File::options().write(true).create(true).truncate(false).open(name)?;
        let start = Instant::now();
        // Any other error means a file system with no locks, where saving still beats not saving.
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if start.elapsed() > LOCK_PATIENCE {
                return Err(io::Error::other("another Emberdeep is holding it"));
            }
            std::thread::sleep(LOCK_POLL);
        }
        Ok(file)
    };
    take().map_err(|error| FileError::io(path, error))
}
