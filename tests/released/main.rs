//! The two promises to users of release 0.1.0 (commit 3171ab9): all that it offered keeps working,
//! and all that it stored still opens.
//!
//! Everything here was taken from that release. When one of these tests fails, mend the game, and
//! leave the test and its files as they are.

// One line an item, so that it reads as a list.
#[rustfmt::skip]
mod api;
mod commands;
mod home;
mod proofs;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A file that was kept from the release.
fn kept(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(path)
}

/// A copy of a kept folder, for the game to write in.
fn copy_of(folder: &str) -> TempDir {
    fn copy(from: &Path, to: &Path) {
        std::fs::create_dir_all(to).unwrap();
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            let (from, to) = (entry.path(), to.join(entry.file_name()));
            if from.is_dir() { copy(&from, &to) } else { _ = std::fs::copy(from, to).unwrap() }
        }
    }
    let temporary = TempDir::new().unwrap();
    copy(&kept(folder), temporary.path());
    temporary
}

/// Runs the real program in `folder`.
fn run(folder: impl AsRef<Path>, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
    command.current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

/// The stdout of a command that must succeed.
#[track_caller]
fn printed(folder: impl AsRef<Path>, arguments: &str) -> String {
    let output = run(folder, arguments);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Holds a command's JSON to what the release printed. It may have gained fields.
#[track_caller]
fn assert_prints(folder: impl AsRef<Path>, arguments: &str, released: &Value) {
    fn holds(now: &Value, released: &Value) -> bool {
        match (now, released) {
            (Value::Object(now), Value::Object(released)) => {
                released.iter().all(|(name, old)| now.get(name).is_some_and(|new| holds(new, old)))
            }
            (Value::Array(now), Value::Array(released)) => {
                now.len() == released.len()
                    && now.iter().zip(released).all(|(new, old)| holds(new, old))
            }
            _ => now == released,
        }
    }
    let now = serde_json::from_str(&printed(folder, arguments)).unwrap();
    assert!(holds(&now, released), "{arguments}\n     now: {now}\nreleased: {released}");
}
