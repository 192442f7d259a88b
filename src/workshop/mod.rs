//! The player's own art, sound and shaders in place of the built-in ones, and reading them and the
//! levels again when their files change. A part that does not open leaves the last good one in use.

mod levels;
mod part;
mod sheets;
#[cfg(test)]
mod tests;
mod unused;
mod watch;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::{FileError, Problem};
use crate::host::Storage;
pub use levels::Reloaded;
pub use part::Kit;
#[cfg(feature = "desktop")]
pub use part::OwnShaders;
use part::Part;
pub use watch::Watch;

/// Where the parts come from.
pub struct Sources {
    /// A folder laid out as [`crate::assets`]. What it lacks stays as it is built in.
    pub assets: Option<PathBuf>,
    pub hero: Option<Costume>,
}

/// A sheet for the hero to wear.
#[derive(Clone, PartialEq)]
pub struct Costume {
    pub path: PathBuf,
    pub scale: f64,
    /// The size of a frame, if the sheet is plain pictures.
    pub cell: Option<[u32; 2]>,
}

struct Entry {
    part: Part,
    watch: Watch,
    /// What it was last read from, or would be.
    files: Vec<PathBuf>,
    fault: Option<FileError>,
}

/// The parts in use, and the files that they came from.
pub struct Workshop {
    storage: Arc<dyn Storage>,
    pub kit: Kit,
    entries: Vec<Entry>,
    /// The folder of assets, and a watch on it and on those in it, where files may come and go.
    assets: Option<(PathBuf, Watch)>,
    /// What lay in those folders at the last look.
    listed: BTreeSet<PathBuf>,
    /// What was odd about the parts that were read last.
    warnings: Vec<FileError>,
}

impl Workshop {
    /// With every part as it is built in.
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            storage,
            kit: Kit::default(),
            entries: Vec::new(),
            assets: None,
            listed: BTreeSet::new(),
            warnings: Vec::new(),
        }
    }

    /// Reads all that `sources` has. Only a missing folder is an error; the rest are [`Self::faults`].
    pub fn open(storage: Arc<dyn Storage>, sources: &Sources) -> Result<Self, FileError> {
        let mut parts = Vec::new();
        if let Some(folder) = &sources.assets {
            if !storage.is_folder(folder) {
                let cause = "no such folder; `emberdeep assets FOLDER` makes one to start from";
                return Err(FileError::new(folder, Problem::new(cause)));
            }
            parts = Part::all_in(folder);
        }
        parts.extend(sources.hero.clone().map(Part::Costume));
        let mut workshop = Self::new(Arc::clone(&storage));
        parts.into_iter().for_each(|part| workshop.add(part));
        if let Some(folder) = &sources.assets {
            let watch = Watch::new(&*storage, unused::folders(folder));
            workshop.assets = Some((folder.clone(), watch));
            workshop.find_sheets();
            workshop.warn_of_unused();
        }
        Ok(workshop)
    }

    fn add(&mut self, part: Part) {
        let watch = Watch::new(&*self.storage, part.files());
        let mut entry = Entry { watch, part, files: Vec::new(), fault: None };
        entry.read(&*self.storage, &mut self.kit, &mut self.warnings);
        self.entries.push(entry);
    }

    /// Reads each sheet that has gained or lost a file, and tells whether there were any.
    fn find_sheets(&mut self) -> bool {
        let Some((folder, _)) = &self.assets else { return false };
        let mut found = sheets::OwnSheet::all_in(&*self.storage, folder);
        let is_dressed = self.entries.iter().any(|entry| matches!(entry.part, Part::Costume(_)));
        found.retain(|sheet| !(is_dressed && sheet.is_hero()));
        let mut has_read = false;
        // A sheet that is read with no files is the built-in one again.
        self.entries.retain_mut(|entry| match &mut entry.part {
            Part::Sheet(old) if !found.contains(old) => {
                if !found.iter().any(|new| (new.kind, &new.name) == (old.kind, &old.name)) {
                    old.found.clear();
                    entry.read(&*self.storage, &mut self.kit, &mut self.warnings);
                }
                has_read = true;
                false
            }
            _ => true,
        });
        for sheet in found {
            let is_taken = |path: &PathBuf| self.files().any(|file| file.starts_with(path));
            let is_image = sheet.is_bare() && sheet.found.iter().any(is_taken);
            let part = Part::Sheet(sheet);
            if !is_image && self.entries.iter().all(|entry| entry.part != part) {
                self.add(part);
                has_read = true;
            }
        }
        has_read
    }

    /// Warns of each file that has come since the last look and is not read, and tells if any has.
    fn warn_of_unused(&mut self) -> bool {
        let Some((folder, _)) = &self.assets else { return false };
        let listed = unused::folders(folder).flat_map(|it| self.storage.list(&it)).collect();
        let before = std::mem::replace(&mut self.listed, listed);
        let new = self.listed.difference(&before);
        let unused = unused::warnings(&*self.storage, folder, new, self.files());
        let has_any = !unused.is_empty();
        self.warnings.extend(unused);
        has_any
    }

    /// Watches the files behind the names on the command line, which give the run its levels.
    pub fn watch_levels(&mut self, names: &[PathBuf]) {
        for (number, name) in names.iter().enumerate() {
            self.add(Part::Levels { name: name.clone(), number });
        }
        self.take_levels();
    }

    /// Reads a demo's timeline, and watches it and the files that it names.
    pub fn watch_timeline(&mut self, path: &Path) {
        self.add(Part::Timeline { path: path.to_owned() });
    }

    /// Reads again what has changed, and tells whether there is news. A change is taken up by the
    /// second call after it.
    pub fn poll(&mut self) -> bool {
        let has_settled =
            self.assets.as_mut().is_some_and(|(_, it)| it.has_settled(&*self.storage));
        let mut has_read = has_settled && self.find_sheets();
        for entry in &mut self.entries {
            if entry.watch.has_settled(&*self.storage) {
                entry.read(&*self.storage, &mut self.kit, &mut self.warnings);
                has_read = true;
            }
        }
        (has_settled && self.warn_of_unused()) | has_read
    }

    /// The files of the art, sound and shaders. Some need not be there.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.entries.iter().flat_map(|entry| &entry.files).map(PathBuf::as_path)
    }

    /// Why each file that is broken now does not open.
    pub fn faults(&self) -> impl Iterator<Item = &FileError> {
        self.entries.iter().filter_map(|entry| entry.fault.as_ref())
    }

    pub fn take_warnings(&mut self) -> Vec<FileError> {
        std::mem::take(&mut self.warnings)
    }

    /// The run's levels, if any have been read again.
    pub fn take_levels(&mut self) -> Option<Reloaded> {
        self.kit.levels.hand_over()
    }
}

impl Entry {
    fn read(&mut self, storage: &dyn Storage, kit: &mut Kit, warnings: &mut Vec<FileError>) {
        let read = self.part.read(storage, kit);
        self.fault = read.as_ref().map_or_else(|it| Some(it.clone()), |it| it.fault.clone());
        // A sheet names its own images, so which they are is known only now.
        self.watch.add(storage, self.fault.iter().map(|fault| fault.path.clone()));
        let known = read.as_ref().ok().filter(|reading| !reading.files.is_empty());
        self.files = known.map_or_else(|| self.part.files(), |reading| reading.files.clone());
        if let Ok(reading) = read {
            self.watch.add(storage, reading.files);
            warnings.extend(reading.warnings);
        }
    }
}
