//! A [`Problem`] together with the file that has it.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::{Problem, printable, shown};

/// What is wrong with a file. Shown as `path:line:column: cause`, which editors can jump to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileError {
    /// The file, as the user named it.
    pub path: PathBuf,
    /// The place and the cause.
    pub problem: Problem,
}

impl FileError {
    /// A problem with what the file holds.
    pub fn new(path: impl AsRef<Path>, problem: Problem) -> Self {
        Self { path: path.as_ref().to_owned(), problem }
    }

    /// A failure to read or write the file.
    pub fn io(path: impl AsRef<Path>, error: io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "no such file or folder".to_owned(),
            io::ErrorKind::IsADirectory => "this is a folder, not a file".to_owned(),
            io::ErrorKind::PermissionDenied => "permission denied".to_owned(),
            _ => error.to_string(),
        };
        Self::new(path, Problem::new(cause))
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&shown(&self.path))?;
        for number in [self.problem.line, self.problem.column].into_iter().flatten() {
            write!(f, ":{number}")?;
        }
        write!(f, ": {}", printable(&self.problem.message))
    }
}

impl std::error::Error for FileError {}
