//! The levels and the sets in the player's own folder.

use std::sync::Arc;

use super::campaign::{OwnSet, Stage};
use super::saves::Saves;
use crate::catalog::Entry;
use crate::catalog::set::{self, LevelSet};
use crate::files::{FileError, shown_name};
use crate::host::Storage;

/// Each file is read to be listed, so a folder of thousands would hold the menu up.
pub const MOST_OWN_LEVELS: usize = 1000;

/// A level of a file in the player's `levels` folder.
pub struct OwnLevel {
    pub file_name: String,
    pub stage: Result<Stage, FileError>,
    /// Why the replay beside it gives no medals.
    pub proof_fault: Option<FileError>,
}

impl OwnLevel {
    pub fn of(entry: Entry, storage: &dyn Storage) -> Self {
        let proof = entry.proof(storage);
        Self {
            file_name: shown_name(&entry.file),
            proof_fault: proof.as_ref().err().cloned(),
            stage: entry.level.map(|level| Stage::proved(&level, proof.unwrap_or_default())),
        }
    }
}

/// One more than [`MOST_OWN_LEVELS`] if some are left out.
pub fn find(saves: &Saves) -> Vec<OwnLevel> {
    let storage = &*saves.host().storage;
    let files = saves.levels_folder().map(|folder| set::level_files(storage, &folder));
    let entries = files.into_iter().flatten().flat_map(|it| set::listed_in(storage, &it));
    entries.take(MOST_OWN_LEVELS + 1).map(|entry| OwnLevel::of(entry, storage)).collect()
}

/// Each folder in it that holds level files.
pub fn find_sets(saves: &Saves) -> Vec<Arc<OwnSet>> {
    let storage = &*saves.host().storage;
    let mut folders = saves.levels_folder().map(|it| storage.list(&it)).unwrap_or_default();
    folders.retain(|folder| storage.is_folder(folder));
    let sets = folders.iter().map(|folder| LevelSet::open(storage, folder));
    let mut sets: Vec<_> =
        sets.filter(|it| !it.is_empty).map(|it| OwnSet::of(it, storage)).collect();
    sets.sort_by_key(|set| set.title.to_lowercase());
    sets
}

/// Every level of the folder that opens, those of sets included.
pub fn stages(saves: &Saves) -> Vec<Stage> {
    let loose = find(saves).into_iter().filter_map(|own| own.stage.ok());
    loose.chain(find_sets(saves).iter().flat_map(Stage::all_in)).collect()
}
