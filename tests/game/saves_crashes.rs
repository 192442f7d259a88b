//! Saving in a process that is killed, or whose disk is full. Each test runs itself again as that
//! process, which finds its folder through `EMBERDEEP_HOME`.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use emberdeep::app::saves::{Folders, Saves};
use emberdeep::sim::Level;

use crate::saves::{CLEAN, Home, corridor, notices, run};

/// Set in the process that saves.
const CHILD: &str = "EMBERDEEP_TEST_SAVER";
/// The wait of the first run. Each later one is a tick shorter, and so a new best.
const LONGEST_WAIT: u32 = 5000;

/// Runs the test `name` again in `home`, by way of the program and arguments in `launcher`.
fn child(launcher: &[&str], name: &str, home: &Home) -> Command {
    let mut command = Command::new(launcher[0]);
    command.args(&launcher[1..]).arg(env::current_exe().unwrap());
    command.args(["--exact", &format!("saves_crashes::{name}"), "--nocapture"]);
    command.env(CHILD, "1").env("EMBERDEEP_HOME", home.path(""));
    command
}

/// Changes all three kinds of file so that each tells which round wrote it.
fn play_round(saves: &mut Saves, level: &Level) -> u32 {
    let round = saves.record("a", level).deaths + 1;
    saves.finish("a", level, &run(level, LONGEST_WAIT - round), CLEAN);
    saves
        .change_settings(|it| _ = it.bindings.insert("test.round".into(), vec![round.to_string()]));
    saves.add_deaths("a", 1);
    saves.flush();
    round
}

/// The round that the progress, the settings and the ghost are from.
fn rounds(saves: &mut Saves, level: &Level) -> [u32; 3] {
    let slowest = run(level, LONGEST_WAIT).ticks();
    let ghost = slowest - saves.ghost("a", level).unwrap().ticks();
    assert_eq!(notices(saves), [""; 0]);
    let settings = saves.settings().bindings["test.round"][0].parse().unwrap();
    [saves.record("a", level).deaths, settings, ghost]
}

#[test]
fn a_kill_leaves_the_old_save_or_the_new() {
    let level = corridor();
    if env::var_os(CHILD).is_some() {
        let mut saves = Saves::open(Folders::usual());
        loop {
            eprintln!("{}", play_round(&mut saves, &level));
        }
    }
    let (home, mut random) = (Home::new(), fastrand::Rng::with_seed(200));
    for _ in 0..200 {
        let mut command = child(&["env"], "a_kill_leaves_the_old_save_or_the_new", &home);
        let mut saver = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut flushed = BufReader::new(saver.stderr.take().unwrap()).lines();
        let first = flushed.next().unwrap();
        std::thread::sleep(Duration::from_micros(random.u64(..10_000)));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let last: u32 = flushed.last().unwrap_or(first).unwrap().parse().unwrap();
        let found = rounds(&mut home.open(), &level);
        assert!(found.iter().all(|round| [last, last + 1].contains(round)), "{found:?}, {last}");
    }
}

#[test]
fn a_full_disk_leaves_the_old_save() {
    let level = corridor();
    if env::var_os(CHILD).is_some() {
        return save_on_a_full_disk(&level);
    }
    let home = Home::new();
    play_round(&mut home.open(), &level);
    // A private small file system where the system allows one, or else no room in any file.
    let mount = r#"mount -t tmpfs -o size=64k,nr_inodes=64 small "$EMBERDEEP_HOME""#;
    let name = "a_full_disk_leaves_the_old_save";
    let can_mount = child(&["unshare", "-rm", "sh", "-c", mount], name, &home).output();
    let small_disk = format!(r#"{mount} && exec "$0" "$@""#);
    let no_room = r#"trap '' XFSZ; ulimit -f 0 && exec "$0" "$@""#;
    let mut launchers = vec![vec!["sh", "-c", no_room]];
    if can_mount.is_ok_and(|output| output.status.success()) {
        launchers.push(vec!["unshare", "-rm", "sh", "-c", &small_disk]);
    }
    for launcher in launchers {
        let output = child(&launcher, name, &home).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && said.contains("Cannot save"), "{launcher:?}: {said}");
        eprint!("{said}");
        assert_eq!(rounds(&mut home.open(), &level), [1; 3]);
    }
}

fn save_on_a_full_disk(level: &Level) {
    let open = || Saves::open(Folders::usual());
    let filler = PathBuf::from(env::var_os("EMBERDEEP_HOME").unwrap()).join("filler");
    let is_mounted = open().record("a", level).deaths == 0;
    if is_mounted {
        play_round(&mut open(), level);
        fs::write(&filler, vec![1; 1 << 20]).unwrap_err();
    }
    let mut saves = open();
    assert_eq!([(); 2].map(|()| play_round(&mut saves, level)), [2, 3]);
    let told = notices(&mut saves);
    assert_eq!(told.len(), 1);
    eprintln!("{}", told[0]);
    assert_eq!(rounds(&mut open(), level), [1; 3]);
    if is_mounted {
        fs::remove_file(filler).unwrap();
        drop(saves);
        assert_eq!(rounds(&mut open(), level), [3; 3]);
    }
}
