//! How commands speak and fail. Nothing here panics on a closed pipe, as `println!` does.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use serde::Serialize;

use super::destination::is_stream;
use crate::catalog::{self, Entry};
use crate::files::{FileError, Problem, ends_in, excerpt, printable, read_text};
use crate::host::native::Disk;
use crate::sim::{Level, Replay};

/// The exit status for a command line that is wrong in itself.
pub(super) const BAD_USAGE: u8 = 2;
/// The most problems of one file whose lines are shown.
const MOST_EXCERPTS: usize = 10;
/// The most warnings about one file that are told.
const MOST_WARNINGS: usize = 200;

/// Why a command stopped.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("cannot write the output: {0}")]
    Stdout(#[from] io::Error),
    /// Options that cannot go together, whatever the files hold.
    #[error("{0}")]
    Usage(String),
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
        let status = if matches!(self, Self::Usage(_)) { BAD_USAGE } else { 1 };
        match self {
            Self::File(error) => ProblemPrinter::of(&error.path).error(&error.problem),
            other => tell("error", other),
        }
        ExitCode::from(status)
    }
}

/// Writes a line to stderr.
pub(super) fn tell(label: &str, message: impl Display) {
    let lines: Vec<_> = message.to_string().split('\n').map(printable).collect();
    // There is nowhere left to report a failure of stderr.
    let _ = io::stderr().write_all(format!("{label}: {}\n", lines.join("\n")).as_bytes());
}

/// Tells the problems of one file, the first few with their line and a caret under the place.
pub(super) struct ProblemPrinter<'a> {
    path: &'a Path,
    /// Read again only when a line is first wanted.
    text: Option<String>,
    excerpts: usize,
    warnings: usize,
}

impl<'a> ProblemPrinter<'a> {
    pub fn of(path: &'a Path) -> Self {
        Self { path, text: None, excerpts: 0, warnings: 0 }
    }

    pub fn error(&mut self, problem: &Problem) {
        self.tell("error", problem, problem.line.is_some());
    }

    pub fn warnings(&mut self, warnings: &[Problem]) {
        for warning in warnings {
            self.warnings += 1;
            if self.warnings <= MOST_WARNINGS {
                self.tell("warning", warning, false);
            } else if self.warnings == MOST_WARNINGS + 1 {
                self.tell("warning", &Problem::new("further warnings are not shown"), false);
            }
        }
    }

    fn tell(&mut self, label: &str, problem: &Problem, shows_line: bool) {
        let mut message = FileError::new(self.path, problem.clone()).to_string();
        // A pipe cannot be read twice.
        if shows_line && self.excerpts < MOST_EXCERPTS && self.path.is_file() {
            self.excerpts += 1;
            let text = self.text.get_or_insert_with(|| read_text(self.path).unwrap_or_default());
            message.extend(excerpt(text, problem).map(|excerpt| format!("\n{excerpt}")));
        }
        tell(label, message);
    }
}

/// Writes over the last line of stderr, if that is a terminal. An empty `line` wipes it.
pub(super) fn show_progress(line: &str) {
    if io::stderr().is_terminal() {
        // Progress is not worth failing for.
        let _ = io::stderr().write_all(format!("\r{line:60}\r").as_bytes());
    }
}

/// A percentage, shown by [`show_progress`]. It is wiped when dropped.
pub(super) struct ProgressBar {
    label: &'static str,
    done: u64,
    steps: u64,
}

impl ProgressBar {
    pub fn new(label: &'static str, steps: u64) -> Self {
        Self { label, done: 0, steps }
    }

    pub fn step(&mut self) {
        self.done += 1;
        show_progress(&format!("{} {}%", self.label, 100 * self.done / self.steps));
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        show_progress("");
    }
}

/// Whether the picture to write is a GIF and not a PNG. A file's name must tell, and a stream gets
/// a GIF if an option `asks_for_gif`.
pub(super) fn is_gif(path: &Path, asks_for_gif: bool) -> Result<bool, FileError> {
    if ends_in(path, &["png", "gif"]) {
        return Ok(ends_in(path, &["gif"]));
    }
    let cause = "the picture's name must end in .png or .gif";
    is_stream(path).then_some(asks_for_gif).ok_or_else(|| FileError::new(path, Problem::new(cause)))
}

/// Writes one line of JSON.
pub(super) fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Opens one level by any name, and tells the user its warnings.
pub(super) fn find_level(name: &Path) -> Result<(Entry, Arc<Level>), FileError> {
    let entry = catalog::find(&Disk, name);
    let level = entry.level.clone()?;
    ProblemPrinter::of(&entry.file).warnings(level.warnings());
    Ok((entry, level))
}

/// Like [`find_level`], but gives all the good levels of a pack or a set, and tells the user of the
/// others.
#[cfg(feature = "desktop")]
pub(super) fn find_levels(name: &Path) -> Result<Vec<(Entry, Arc<Level>)>, FileError> {
    let mut entries = catalog::find_all(&Disk, name);
    let none_opens = entries.iter().all(|entry| entry.level.is_err());
    let last_error = entries.pop_if(|_| none_opens).and_then(|entry| entry.level.err());
    for of_one_file in entries.chunk_by(|one, other| one.file == other.file) {
        let mut printer = ProblemPrinter::of(&of_one_file[0].file);
        for entry in of_one_file {
            match &entry.level {
                Ok(level) => printer.warnings(level.warnings()),
                Err(error) => printer.error(&error.problem),
            }
        }
    }
    let with_level = |entry: Entry| entry.level.clone().ok().map(|level| (entry, level));
    last_error.map_or_else(|| Ok(entries.into_iter().filter_map(with_level).collect()), Err)
}

/// Opens a level and a replay of it, which by default is empty. If the replay was made for an earlier edition of a built-in
/// level, that is the level.
pub(super) fn open_with_replay(
    name: &Path,
    replay: Option<&Path>,
) -> Result<(Arc<Level>, Replay), FileError> {
    let (_, level) = find_level(name)?;
    match replay {
        Some(path) => catalog::read_replay(&Disk, path, &level),
        None => Ok((level, Replay::default())),
    }
}
