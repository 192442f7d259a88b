//! Reading and writing people's files, and saying what is wrong with them. Knows no format.

mod error;
mod excerpt;
mod problem;
mod spelling;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

pub use error::FileError;
pub(crate) use excerpt::{excerpt, numbered_lines, offset_of};
pub use problem::Problem;
pub(crate) use problem::printable;
pub(crate) use spelling::{nearest, suggestion};

/// The size of the largest text file that is read, in mebibytes.
const MAX_TEXT_MIB: u64 = 16;
/// How the name of a file begins until it is written whole.
const DRAFT_PREFIX: &str = ".emberdeep-draft-";
/// The age from which a draft is taken to be abandoned.
const STALE_AFTER: Duration = Duration::from_secs(60 * 60);

/// Whether a file's name has one of these endings, in any letter case.
pub(crate) fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|found| endings.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

/// Reads a text file: UTF-8, or UTF-16 where a byte-order mark says so. Bytes that are neither
/// become U+FFFD. A file above 16 MiB is refused.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    let limit = MAX_TEXT_MIB << 20;
    let mut bytes = Vec::new();
    // Pipes and devices have no size to ask for, so it is the read itself that is bounded.
    File::open(path)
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
    replace(path, bytes).map_err(|error| FileError::io(path, error))
}

/// Removes what [`write_whole`] left in `folder` when it was killed, as far as that is possible.
pub(crate) fn remove_stale_drafts(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
            && age() > Some(STALE_AFTER)
        {
            _ = std::fs::remove_file(entry.path());
        }
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // Renaming over a device or a pipe would destroy it.
        return std::fs::write(path, bytes);
    }
    // A link stays a link: it is its target that is replaced.
    let target = if existing.is_some() { path.canonicalize()? } else { path.to_owned() };
    let mut draft = draft_beside(&target)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

fn draft_beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |name| File::create_new(name))
}
