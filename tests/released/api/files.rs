//! What `emberdeep::files` offered in the release.

use std::fmt::Debug;
use std::fmt::Display;
use std::path::Path;
use std::path::PathBuf;

use emberdeep::files::*;

fn call_read_text(path: &Path) -> Result<String, FileError> { read_text(path) }
fn call_write_whole(path: &Path, bytes: &[u8]) -> Result<(), FileError> { write_whole(path, bytes) }

mod file_error_type {
    use super::*;
    fn traits(it: FileError) -> impl Send + Sync + Clone + Debug + PartialEq + Eq + Display + std::error::Error { it }
    fn field_path(it: FileError) -> PathBuf { it.path }
    fn field_problem(it: FileError) -> Problem { it.problem }
    fn new(path: impl AsRef<Path>, problem: Problem) -> FileError { FileError::new(path, problem) }
    fn io(path: impl AsRef<Path>, error: std::io::Error) -> FileError { FileError::io(path, error) }
    const _: fn(FileError) -> emberdeep::desktop::DesktopError = From::from;
}

mod problem_type {
    use super::*;
    fn traits(it: Problem) -> impl Send + Sync + Clone + Debug + PartialEq + Eq + Display + std::error::Error { it }
    fn field_line(it: Problem) -> Option<usize> { it.line }
    fn field_column(it: Problem) -> Option<usize> { it.column }
    fn field_message(it: Problem) -> String { it.message }
    fn new(message: impl Into<String>) -> Problem { Problem::new(message) }
    fn on_line(line: usize, message: impl Into<String>) -> Problem { Problem::on_line(line, message) }
    fn at(line: usize, column: usize, message: impl Into<String>) -> Problem { Problem::at(line, column, message) }
}
