//! How commands speak and fail. Nothing here panics on a closed pipe, as `println!` does.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;

use serde::Serialize;

use crate::catalog;
use crate::files::FileError;
use crate::sim::Level;

/// Why a command stopped.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("cannot write the output: {0}")]
    Stdout(#[from] io::Error),
    /// Anything else, in words for the user.
    #[error("{0}")]
    Other(String),
}

impl Failure {
    /// Tells the user, and gives the exit status.
    pub fn report(self) -> ExitCode {
        // A reader such as `head` that has seen enough is no failure.
        if matches!(&self, Self::Stdout(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        tell("error", self);
        ExitCode::FAILURE
    }
}

/// Writes a line to stderr.
pub(super) fn tell(label: &str, message: impl Display) {
    // There is nowhere left to report a failure of stderr.
    let _ = io::stderr().write_all(format!("{label}: {message}\n").as_bytes());
}

/// A percentage on stderr, if that is a terminal. It is wiped when dropped.
pub(super) struct Progress {
    label: &'static str,
    done: u64,
    steps: u64,
}

impl Progress {
    pub fn new(label: &'static str, steps: u64) -> Self {
        Self { label, done: 0, steps }
    }

    pub fn step(&mut self) {
        self.done += 1;
        Self::show(&format!("{} {}%", self.label, 100 * self.done / self.steps));
    }

    fn show(line: &str) {
        if io::stderr().is_terminal() {
            let _ = io::stderr().write_all(format!("{line:40}\r").as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        Self::show("");
    }
}

/// Writes one line of JSON.
pub(super) fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Opens a level by path or id, and tells the user its warnings.
pub(super) fn open_level(name: &str) -> Result<Arc<Level>, FileError> {
    let level = catalog::open(name)?;
    for warning in level.warnings() {
        tell("warning", FileError::new(name, warning.clone()));
    }
    Ok(level)
}
