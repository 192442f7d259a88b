//! Where each saved file lives. Nothing here touches the disk.

use std::path::{Path, PathBuf};

use super::version::{PROGRESS, SETTINGS};
use crate::host::native;
use crate::sim::Level;

/// The longest part of a file's name that comes from a level's id, in bytes.
const MAX_NAME_BYTES: usize = 120;

/// The folders for settings and for everything else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folders {
    /// `None` for a user who has no home folder.
    pub(super) paths: Option<Paths>,
}

impl Folders {
    /// The platform's usual folders, or `EMBERDEEP_HOME` for both where that is set.
    pub fn usual() -> Self {
        Self { paths: native::usual_folders().map(|[config, data]| Paths { config, data }) }
    }

    /// One folder for everything. It need not exist yet.
    pub fn within(path: impl AsRef<Path>) -> Self {
        let path = path.as_ref();
        Self { paths: Some(Paths { config: path.to_owned(), data: path.to_owned() }) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Paths {
    pub config: PathBuf,
    pub data: PathBuf,
}

/// A saved file, and the version in which it is written.
pub(super) struct SavedFile {
    pub path: PathBuf,
    pub version: i64,
}

impl SavedFile {
    /// The version in the name keeps a newer game from replacing the spare that an older can read.
    pub fn spare(&self, version: i64) -> PathBuf {
        self.path.with_added_extension(format!("v{version}-spare"))
    }
}

impl Paths {
    pub fn settings(&self) -> SavedFile {
        SavedFile { path: self.config.join("settings.toml"), version: SETTINGS.version() }
    }

    pub fn progress(&self) -> SavedFile {
        SavedFile { path: self.data.join("progress.toml"), version: PROGRESS.version() }
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn ghosts(&self) -> PathBuf {
        self.data.join("ghosts")
    }

    pub fn ghost(&self, id: &str, level: &Level) -> SavedFile {
        SavedFile { path: self.ghosts().join(ghost_name(id, level)), version: 1 }
    }
}

/// Any id gives a plain name in the ghosts' folder. Capitals are escaped for file systems that
/// ignore case, and the prefix keeps clear of Windows' devices, such as `nul`. Under ember
/// rules the level's hash follows, so that an edit leaves the ghosts of earlier editions alone.
pub(super) fn ghost_name(id: &str, level: &Level) -> String {
    let mut name = String::new();
    for byte in id.bytes() {
        match byte {
            b'a'..=b'z' | b'0'..=b'9' | b'-' => name.push(byte.into()),
            _ => name += &format!("_{byte:02x}"),
        }
    }
    name.truncate(MAX_NAME_BYTES);
    let hash = format!("{:016x}", level.hash());
    if level.rule_set().is_ember() && !name.ends_with(&hash) {
        name += &format!(".{hash}");
    }
    format!("best-{name}.replay")
}
