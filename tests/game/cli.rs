//! The `check` and `run` commands, through the real binary, and the files that commands write.

use std::fs;
use std::process::{Command, Stdio};

use emberdeep::files::write_whole;
use serde_json::{Value, json};
use tempfile::TempDir;

const LEVEL: &str = ".....\n.@..o\n#####\n";

pub fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn command(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

/// The exit status, stdout and stderr.
pub fn outcome(folder: &TempDir, arguments: &str) -> (i32, String, String) {
    let output = command(folder, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn check_reads_each_encoding_alike() {
    let marked = format!("\u{feff}name: Café\n{LEVEL}").replace('\n', "\r\n");
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [marked.as_bytes(), &little, &big] {
        let (status, out, _) = outcome(&folder(&[("é.TXT", bytes)]), "check é.TXT --json");
        let expected = json!({
            "name": "Café", "rules": "classic", "width": 5, "height": 3, "coins": 1, "warnings": []
        });
        assert_eq!((status, serde_json::from_str::<Value>(&out).unwrap()), (0, expected));
    }
}

#[test]
fn bad_levels_do_not_hide_good_ones() {
    let huge = vec![b'.'; (16 << 20) + 1];
    let folder = folder(&[("a.txt", b"@o@"), ("b.txt", b"...\n@o?"), ("huge.txt", &huge)]);
    let (status, out, errors) = outcome(&folder, "check a.txt gone.txt classic-9 huge.txt b.txt");
    assert_eq!((status, out.as_str()), (1, "b: classic rules, 3 x 2, 1 coin\n"));
    assert_eq!(
        errors.lines().collect::<Vec<_>>(),
        [
            "error: a.txt:1:3: a second hero `@`; the first is on line 1",
            "  |",
            "1 | @o@",
            "  |   ^",
            "error: gone.txt: no such file or folder",
            "error: classic-9: no such file, and no built-in level has this id; did you mean `classic-1`?",
            "error: huge.txt: the file is larger than the limit of 16 MiB",
            "warning: b.txt:2:3: unknown character `?` is read as empty; `rules: modern` has it",
            "error: 4 of 5 levels did not open",
        ]
    );
}

#[test]
fn run_stops_at_the_verdict() {
    let folder = folder(&[("a.txt", LEVEL.as_bytes()), ("a.replay", b"100 right")]);
    let (status, last, _) = outcome(&folder, "run a.txt --replay a.replay");
    let tick: Value = serde_json::from_str(&last).unwrap();
    assert_eq!(status, 0);
    assert_eq!(json!([tick["tick"], tick["coins"], tick["status"]]), json!([21, 0, "won"]));
    let (_, trace, _) = outcome(&folder, "run a.txt --replay a.replay --trace");
    assert_eq!(trace.lines().count(), 21);
    assert!(trace.ends_with(&last));
}

#[test]
fn a_bad_replay_is_status_1_and_bad_usage_is_status_2() {
    let folder = folder(&[("a.replay", b"soon")]);
    let error = "error: a.replay:1:1: expected a whole number of ticks, found `soon`\n  |\n1 | soon\n  | ^\n";
    assert_eq!(outcome(&folder, "run classic-1 --replay a.replay"), (1, "".into(), error.into()));
    assert_eq!(outcome(&folder, "run classic-1").0, 2);
}

#[cfg(feature = "desktop")]
#[test]
fn a_file_in_place_of_a_command_is_played() {
    let folder = folder(&[("a.txt", b"@o@"), ("run", LEVEL.as_bytes())]);
    // A level that does not open shows that `play` read it, and needs no window.
    let played = outcome(&folder, "a.txt --watch");
    assert_eq!((played.0, &played), (1, &outcome(&folder, "play a.txt --watch")));
    assert!(outcome(&folder, "run").2.contains("emberdeep run --replay"));
    let (status, _, errors) = outcome(&folder, "chek a.txt");
    assert!(status == 2 && errors.contains("'check'"), "{errors}");
}

#[test]
fn a_closed_pipe_ends_a_trace_quietly() {
    let folder = folder(&[("a.replay", b"100000")]);
    let mut command = command(&folder, "run classic-1 --replay a.replay --trace");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_write_replaces_the_file_and_leaves_no_draft() {
    let folder = folder(&[("a.replay", b"old and long")]);
    write_whole(&folder.path().join("a.replay"), b"new").unwrap();
    assert_eq!(fs::read(folder.path().join("a.replay")).unwrap(), b"new");
    let error = write_whole(&folder.path().join("gone/a.replay"), b"new").unwrap_err();
    assert_eq!(error.problem.message, "no such file or folder");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
