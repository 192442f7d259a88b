//! Keeps files safe, whatever their format: one writer at a time, a spare copy of the last good
//! text, and nothing overwritten that could not be read.
//!
//! Files are only ever replaced whole, so reading needs no lock. Every step leaves the folder
//! usable, should the game be killed after it.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use super::folders::{Paths, SavedFile};
use super::version::Unusable;
use crate::files::{self, FileError, Problem};
use crate::host::Storage;

/// The saved files, and the way to tell the player about them.
#[derive(Clone)]
pub(super) struct Store {
    pub paths: Paths,
    storage: Arc<dyn Storage>,
    notices: Sender<String>,
    has_failed: Arc<AtomicBool>,
}

impl Store {
    /// Makes the folders, and says at once if they cannot be written.
    pub fn open(storage: Arc<dyn Storage>, paths: Paths, notices: Sender<String>) -> Self {
        let store = Self { paths, storage, notices, has_failed: Arc::default() };
        let Self { paths, storage, .. } = &store;
        for folder in [&paths.data, &paths.config] {
            let ready =
                storage.make_folder(folder).and_then(|()| storage.ready_for_writing(folder));
            if let Err(error) = ready {
                store.fail(&FileError::io(folder, error));
            }
        }
        // It is made with the first ghost.
        _ = storage.ready_for_writing(&paths.ghosts());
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
    pub fn load<T>(
        &self,
        file: &SavedFile,
        parse: impl Fn(&str) -> Result<T, Unusable>,
    ) -> Option<T> {
        let why = match self.read(&file.path, &parse) {
            Ok(found) => return found,
            Err(why) => why,
        };
        let recovered = self.lock(&file.path).and_then(|_lock| self.read_or_recover(file, &parse));
        recovered.unwrap_or_else(|error| {
            self.explain(&file.path, &why);
            self.fail(&error);
            self.read_spare(file, &parse)
        })
    }

    /// Replaces the file by what `change` makes of its present contents, if anything, while no
    /// other game can write.
    pub fn update<T>(
        &self,
        file: &SavedFile,
        parse: impl Fn(&str) -> Result<T, Unusable>,
        change: impl FnOnce(Option<T>) -> Option<String>,
    ) -> Result<(), FileError> {
        let outcome = self.lock(&file.path).and_then(|_lock| {
            if let Some(text) = change(self.read_or_recover(file, &parse)?) {
                self.write(&file.path, &text)?;
                // The change is saved even if its spare is not, and must not be made twice.
                _ = self.write(&file.spare(file.version), &text);
            }
            Ok(())
        });
        outcome.inspect_err(|error| self.fail(error))
    }

    /// The caller holds the lock.
    fn read_or_recover<T>(
        &self,
        file: &SavedFile,
        parse: &impl Fn(&str) -> Result<T, Unusable>,
    ) -> Result<Option<T>, FileError> {
        let path = &file.path;
        let why = match self.read(path, parse) {
            Ok(found) => return Ok(found),
            Err(why) => why,
        };
        // A copy, since a kill after a rename would look like a new player with no file.
        let kept = self.copy_aside(path, &why)?;
        let last_good = self.read_spare(file, &|text| Ok((parse(text)?, text.to_owned())));
        let replaced = match &last_good {
            Some((_, text)) => self.write(path, text),
            None => self.storage.remove(path).map_err(|error| FileError::io(path, error)),
        };
        // While the original stays, every new try would leave one more copy.
        replaced.inspect_err(|_| _ = self.storage.remove(&kept))?;
        self.explain(path, &why);
        let sequel = if last_good.is_some() { " Using the last good copy." } else { "" };
        self.notify(format!("It is kept as {}.{sequel}", short(&kept).display()));
        Ok(last_good.map(|(value, _)| value))
    }

    fn read<T>(
        &self,
        path: &Path,
        parse: &impl Fn(&str) -> Result<T, Unusable>,
    ) -> Result<Option<T>, Unusable> {
        match files::read_text_in(&*self.storage, path) {
            Ok(text) => parse(&text).map(Some),
            Err(_) if !self.storage.exists(path) => Ok(None),
            Err(error) => Err(Unusable::Damaged(error.problem)),
        }
    }

    /// The spare of the latest version that has a good one.
    fn read_spare<T>(
        &self,
        file: &SavedFile,
        parse: &impl Fn(&str) -> Result<T, Unusable>,
    ) -> Option<T> {
        (1..=file.version).rev().find_map(|version| self.read(&file.spare(version), parse).ok()?)
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), FileError> {
        self.storage.replace(path, text.as_bytes()).map_err(|error| FileError::io(path, error))
    }

    /// Copies the file to the first free name such as `progress.toml.damaged-1`, and gives that.
    fn copy_aside(&self, path: &Path, why: &Unusable) -> Result<PathBuf, FileError> {
        let label = match why {
            Unusable::Damaged(_) => "damaged",
            Unusable::Newer => "newer",
            Unusable::Unfit => "old",
        };
        let names = |number| path.with_added_extension(format!("{label}-{number}"));
        let mut original = self.storage.open(path).map_err(|error| FileError::io(path, error))?;
        files::create_numbered(&*self.storage, names, &mut original)
            .map_err(|error| FileError::new(path, error.problem))
    }

    /// Locks the folder of `path` until the result is dropped.
    fn lock(&self, path: &Path) -> Result<Box<dyn Any>, FileError> {
        let folder = path.parent().unwrap_or(path);
        let lock = self.storage.make_folder(folder).and_then(|()| self.storage.lock(folder));
        lock.map_err(|error| FileError::io(path, error))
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

fn short(path: &Path) -> &Path {
    path.file_name().map_or(path, Path::new)
}
