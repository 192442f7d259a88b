//! Notices when files have changed, by asking for their times and sizes.
//!
//! Asking by name, unlike listening to a file, still works after an editor has saved by renaming
//! another file over it. Asking is cheap enough to do for every file of the game.

use std::path::PathBuf;

use crate::host::{About, Storage};

/// Some files that are read together.
pub struct Watch {
    files: Vec<(PathBuf, Option<About>)>,
    /// Whether the last look found a change, which may have been a save half done.
    is_settling: bool,
}

impl Watch {
    pub fn new(storage: &dyn Storage, paths: impl IntoIterator<Item = PathBuf>) -> Self {
        let mut watch = Self { files: Vec::new(), is_settling: false };
        watch.add(storage, paths);
        watch
    }

    pub fn add(&mut self, storage: &dyn Storage, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            if self.files.iter().all(|(known, _)| *known != path) {
                let about = storage.about(&path);
                self.files.push((path, about));
            }
        }
    }

    /// Whether the files have changed, and have then stood still from one call to the next.
    pub fn has_settled(&mut self, storage: &dyn Storage) -> bool {
        let mut has_changed = false;
        for (path, known) in &mut self.files {
            let now = storage.about(path);
            has_changed |= std::mem::replace(known, now) != now;
        }
        std::mem::replace(&mut self.is_settling, has_changed) && !has_changed
    }
}
