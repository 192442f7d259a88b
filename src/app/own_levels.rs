//! The levels in the player's own folder.

use super::campaign::Stage;
use super::saves::Saves;
use crate::catalog;
use crate::files::{FileError, printable};

/// Each file is read to be listed, so a folder of thousands would hold the menu up.
const MOST_OWN_LEVELS: usize = 200;

/// A level of a file in the player's `levels` folder.
pub struct OwnLevel {
    pub file_name: String,
    pub stage: Result<Stage, FileError>,
}

pub fn find(saves: &Saves) -> Vec<OwnLevel> {
    let storage = &*saves.host().storage;
    let mut paths = saves.levels_folder().map(|folder| storage.list(&folder)).unwrap_or_default();
    paths.retain(|path| storage.is_file(path) && catalog::may_hold_levels(path));
    paths.sort_by_key(|path| path.to_string_lossy().to_lowercase());
    let read = |path: std::path::PathBuf| {
        let file_name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        catalog::open_each_in(storage, &path).into_iter().map(move |opened| OwnLevel {
            file_name: file_name.clone(),
            stage: opened.map(|level| Stage::of(&level)),
        })
    };
    paths.into_iter().flat_map(read).take(MOST_OWN_LEVELS).collect()
}
