//! A folder of somebody's levels, which plays as a small campaign.

use std::sync::Arc;

use crate::catalog::set::LevelSet;
use crate::files::FileError;
use crate::host::Storage;
use crate::sim::{Level, Replay};

pub struct OwnSet {
    pub title: String,
    pub author: Option<String>,
    /// The levels that open. The way goes past the others.
    pub members: Vec<Member>,
    pub faults: Vec<FileError>,
}

pub struct Member {
    pub level: Arc<Level>,
    pub proof: Option<Arc<Replay>>,
    /// Which level of the set it is, through any edit: its file, and its number if that is a pack.
    pub key: String,
}

impl OwnSet {
    pub fn of(set: LevelSet, storage: &dyn Storage) -> Arc<Self> {
        let LevelSet { title, author, entries, .. } = set;
        let (mut members, mut faults) = (Vec::new(), Vec::new());
        for of_one_file in entries.chunk_by(|one, other| one.file == other.file) {
            for (entry, number) in of_one_file.iter().zip(1..) {
                let Ok(level) = entry.level.clone().map_err(|it| faults.push(it)) else { continue };
                let proof = entry.proof(storage).map_err(|it| faults.push(it)).unwrap_or_default();
                let file = entry.file.file_name().unwrap_or_default().to_string_lossy();
                let key = format!("{file}:{number}");
                members.push(Member { level, proof: proof.map(Arc::new), key });
            }
        }
        Arc::new(Self { title, author, members, faults })
    }

    /// What its progress is kept under.
    pub(super) fn key(&self) -> String {
        format!("set: {} by {}", self.title, self.author.as_deref().unwrap_or("anyone"))
    }
}
