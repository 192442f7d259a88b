//! The editor on a real disk, in a process that is killed while it saves.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use emberdeep::app::Key;

use crate::player::{BACK, Device, Player};

/// In the process that saves, the file that it edits.
const CHILD: &str = "EMBERDEEP_TEST_EDITED";

fn level(cell: char) -> String {
    let air = format!("{}\r\n", ".".repeat(400)).repeat(100);
    format!("x-mine: kept\r\n{air}{:.<400}\r\n{}\r\n", format!(".@..{cell}"), "#".repeat(400))
}

fn save_for_ever(path: &str) -> ! {
    let mut player = Player::new(Device::Keys);
    player.choose(&["Level editor"]);
    player.app.open_file(path.as_ref());
    loop {
        for key in [Key::Space, Key::Backspace] {
            crate::app::tap(&mut player.app, key);
            player.tap(BACK);
            player.choose(&["Save"]);
            player.reads("Saved");
            eprintln!();
        }
    }
}

#[test]
fn a_kill_during_a_save_leaves_the_old_file_or_the_new() {
    if let Ok(path) = env::var(CHILD) {
        save_for_ever(&path);
    }
    let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(16));
    let (path, states) = (folder.path().join("mine.txt"), ['.', '#'].map(level));
    fs::write(&path, &states[0]).unwrap();
    let mut seen = [0; 2];
    for _ in 0..40 {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args([
            "--exact",
            "editor::a_kill_during_a_save_leaves_the_old_file_or_the_new",
            "--nocapture",
        ]);
        // What a killed process leaves in its own temporary folder goes with ours.
        command.env(CHILD, &path).env("TMPDIR", folder.path());
        let mut saver = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut saves = BufReader::new(saver.stderr.take().unwrap()).lines();
        assert_eq!(saves.next().unwrap().unwrap(), "");
        std::thread::sleep(Duration::from_micros(random.u64(..40_000)));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        seen[states.iter().position(|state| *state == text).expect("the file is neither")] += 1;
    }
    assert!(!seen.contains(&0), "every kill found the same file: {seen:?}");
}
