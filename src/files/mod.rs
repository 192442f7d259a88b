//! Reading and writing people's files, and saying what is wrong with them. Knows no format.

mod error;
mod excerpt;
mod problem;
mod spelling;

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::host::Storage;
use crate::host::native::Disk;
pub use error::FileError;
pub(crate) use excerpt::{excerpt, numbered_lines, offset_of};
pub use problem::Problem;
pub(crate) use problem::printable;
pub(crate) use spelling::{nearest, suggestion};

/// The size of the largest text file that is read, in mebibytes.
pub(crate) const MAX_TEXT_MIB: u64 = 16;

/// Whether a file's name has one of these endings, in any letter case.
pub(crate) fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|found| endings.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

/// Reads a text file: UTF-8, or UTF-16 where a byte-order mark says so. Bytes that are neither
/// become U+FFFD. A file above 16 MiB is refused.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    read_text_in(&Disk, path)
}

pub(crate) fn read_text_in(storage: &dyn Storage, path: &Path) -> Result<String, FileError> {
    let limit = MAX_TEXT_MIB << 20;
    let mut bytes = Vec::new();
    // Pipes and devices have no size to ask for, so it is the read itself that is bounded.
    storage
        .open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::io(path, error))?;
    if bytes.len() as u64 > limit {
        let cause = format!("the file is larger than the limit of {MAX_TEXT_MIB} MiB");
        return Err(FileError::new(path, Problem::new(cause)));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Writes a file whole or not at all: after a failure, what was at `path` is still there.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    Disk.replace(path, bytes).map_err(|error| FileError::io(path, error))
}

/// Makes a file at the first of `names(1)`, `names(2)` and so on that is free, and gives its path.
/// Making it is what claims the name, so that not even a second game can take the same.
pub(crate) fn create_numbered(
    storage: &dyn Storage,
    names: impl Fn(u32) -> PathBuf,
    contents: &mut dyn Read,
) -> Result<PathBuf, FileError> {
    let mut number = 1;
    loop {
        let path = names(number);
        match storage.create(&path, contents) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(FileError::io(path, error)),
        }
    }
}
