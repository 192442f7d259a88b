//! How long the solver takes on each level, and on its mirror image. The levels are the files in
//! `EMBERDEEP_CORPUS/levels` where that is set, and the built-in classic ones where it is not.

#[expect(dead_code, reason = "this benchmark runs no race")]
mod support;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use emberdeep::sim::{Level, Status, World};
use emberdeep::solve::{Options, solve};
use support::table::{Table, figure};
use support::timing::thread_time;

/// Where a search is given up.
const MOST_TRIES: u64 = 2_000_000;

fn level_files() -> Vec<PathBuf> {
    let folder = match env::var_os("EMBERDEEP_CORPUS") {
        Some(corpus) => Path::new(&corpus).join("levels"),
        None => Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/classic"),
    };
    let entries = fs::read_dir(folder).expect("a folder of levels");
    let mut paths: Vec<_> = entries.map(|entry| entry.expect("a readable folder").path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    paths
}

/// The level with its left and right exchanged. Its `key: value` lines stay as they are.
fn mirrored(text: &str) -> String {
    let is_row = |line: &&str| !line.is_empty() && !line.contains(':');
    let width = text.lines().filter(is_row).map(str::len).max().unwrap_or(0);
    let mirror = |line| match is_row(&line) {
        true => format!("{line:width$}").chars().rev().collect(),
        false => line.to_owned(),
    };
    text.lines().map(mirror).collect::<Vec<String>>().join("\n")
}

/// The seconds, the tries and the outcome.
fn measure(text: &str) -> [String; 3] {
    let level = Arc::new(Level::parse("bench", text).expect("a valid level"));
    let (mut tried, mut found) = (0, None);
    let time = thread_time(&mut || {
        found = Some(solve(&level, &Options::default(), |progress| {
            tried = progress.tried;
            tried < MOST_TRIES
        }));
    });
    let outcome = match found.expect("it has run") {
        Ok(replay) => {
            let mut world = World::new(level);
            replay.buttons().for_each(|buttons| world.step(buttons));
            assert_eq!(world.status(), Status::Won, "a replay that does not win");
            "won".to_owned()
        }
        Err(unsolved) => format!("{} missed", unsolved.missed.len()),
    };
    [figure(time.as_secs_f64()), tried.to_string(), outcome]
}

fn main() {
    let columns = ["seconds", "tries", "outcome"].repeat(2);
    let table = Table::start("Each level as it is, and then mirrored:", columns);
    for path in level_files() {
        let text = fs::read_to_string(&path).expect("a readable level");
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        table.row(&name, [measure(&text), measure(&mirrored(&text))].concat());
    }
}
