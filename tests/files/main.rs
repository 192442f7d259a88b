//! Tests of people's own files: packs, the ways that files are saved, errors and limits.

mod corpus;
mod errors;
mod forms;
mod guides;
mod limits;
mod maps;
#[cfg(unix)]
mod outputs;
mod packs;
mod sets;
mod sharing;
mod slips;

use std::fs;
use std::process::Command;

use emberdeep::sim::Level;
use tempfile::TempDir;

/// A level whose air is dots.
const DOTTED: &str = "..v...\n......\n.@..o.\n##++##";
/// A level whose air is spaces, with some all around it.
const SPACED: &str = "       \n  @  o \n  xx!x \n       ";

fn level(text: &str) -> Level {
    Level::parse("test", text).unwrap()
}

/// Each row of `grid` between `before` and `after`.
fn wrap(before: &str, grid: &str, after: &str) -> String {
    grid.lines().map(|row| format!("{before}{row}{after}")).collect()
}

/// `grid` as a JSON array.
fn list(grid: &str) -> String {
    serde_json::to_string(&grid.lines().collect::<Vec<_>>()).unwrap()
}

/// A folder in which the real binary is run.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
        command.current_dir(&self.0).args(arguments.split(' '));
        command
    }

    /// The exit status, stdout and stderr.
    fn run(&self, arguments: &str) -> (i32, String, String) {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    /// The stdout of a command that must succeed.
    #[track_caller]
    fn done(&self, arguments: &str) -> String {
        let (status, out, errors) = self.run(arguments);
        assert_eq!(status, 0, "{arguments}: {errors}");
        out
    }

    /// The stderr of a command that must fail with status 1, in few words and with no result.
    #[track_caller]
    fn refusal(&self, arguments: &str) -> String {
        let (status, out, errors) = self.run(arguments);
        assert_eq!((status, out.as_str()), (1, ""), "{arguments}: {errors}");
        assert!(errors.len() < 500, "{arguments}: {errors}");
        errors
    }
}
