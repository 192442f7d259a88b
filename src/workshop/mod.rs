//! The player's own art, sound and shaders in place of the built-in ones, and reading them and the
//! levels again when their files change. A part that does not open leaves the last good one in use.

mod levels;
mod part;
mod watch;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::{FileError, Problem};
use crate::host::Storage;
pub use levels::Reloaded;
pub use part::Kit;
#[cfg(feature = "desktop")]
pub use part::OwnShaders;
use part::Part;
use watch::Watch;

/// Where the parts come from.
pub struct Sources {
    /// A folder laid out as [`crate::assets`]. What it lacks stays as it is built in.
    pub assets: Option<PathBuf>,
    /// A sheet for the hero to wear, and its scale.
    pub hero: Option<(PathBuf, f64)>,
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
    /// The folder in which new props may turn up.
    props: Option<(PathBuf, Watch)>,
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
            props: None,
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
        if let Some((path, scale)) = &sources.hero {
            parts.retain(|part| !part.is_hero());
            parts.push(Part::Costume { path: path.clone(), scale: *scale });
        }
        let mut workshop = Self::new(Arc::clone(&storage));
        parts.into_iter().for_each(|part| workshop.add(part));
        let props = sources.assets.as_ref().map(|folder| folder.join("props"));
        workshop.props = props.map(|folder| (folder.clone(), Watch::new(&*storage, [folder])));
        workshop.add_new_props();
        Ok(workshop)
    }

    fn add(&mut self, part: Part) {
        let watch = Watch::new(&*self.storage, part.files());
        let mut entry = Entry { watch, part, files: Vec::new(), fault: None };
        entry.read(&*self.storage, &mut self.kit, &mut self.warnings);
        self.entries.push(entry);
    }

    /// Tells whether there were any.
    fn add_new_props(&mut self) -> bool {
        let Some((folder, _)) = &self.props else { return false };
        let mut found = Part::props_in(&*self.storage, folder);
        found.retain(|part| self.entries.iter().all(|entry| entry.part != *part));
        let has_found = !found.is_empty();
        found.into_iter().for_each(|part| self.add(part));
        has_found
    }

    /// Watches the files behind the names on the command line, which give the run its levels.
    pub fn watch_levels(&mut self, names: &[PathBuf]) {
        for (number, name) in names.iter().enumerate() {
            self.add(Part::Levels { name: name.clone(), number });
        }
        self.take_levels();
    }

    /// Reads again what has changed, and tells whether anything had. A change is taken up by the
    /// second call after it.
    pub fn poll(&mut self) -> bool {
        let has_settled = self.props.as_mut().is_some_and(|(_, it)| it.has_settled(&*self.storage));
        let mut has_read = has_settled && self.add_new_props();
        for entry in &mut self.entries {
            if entry.watch.has_settled(&*self.storage) {
                entry.read(&*self.storage, &mut self.kit, &mut self.warnings);
                has_read = true;
            }
        }
        has_read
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
