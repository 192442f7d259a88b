//! What the solver costs. Name any of these parts to run only those:
//!
//! - `levels`: each level and its mirror image. The levels are the files in
//!   `EMBERDEEP_CORPUS/levels` where that is set, and the built-in classic ones where it is not.
//! - `growth`: `solve` and `review` on a corridor, and on one ten times as long.
//! - `edits` and `cold`: an editor's verdict on one changed cell, with and without a last way.

#[path = "support/corridor.rs"]
mod corridor;
#[expect(dead_code, reason = "this benchmark runs no race")]
mod support;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use cpu_time::ThreadTime;
use emberdeep::catalog::{self, BuiltIn};
use emberdeep::sim::{Level, Replay, Status, World};
use emberdeep::solve::measure::{self, Judge};
use emberdeep::solve::{Options, solve};
use support::table::{Table, figure};
use support::timing::thread_time;

/// Where a search is given up.
const MOST_TRIES: u64 = 2_000_000;
/// After how many seconds an edit counts as having no verdict.
const PATIENCE: f64 = 2.0;
/// What an edit paints: rock most often, and else air, spikes, lava, a ledge, a foe or an ember.
const BRUSHES: &[u8] = b"####..^+-wo";
/// How many edits of each kind are made to each level.
const EDITS: usize = 2;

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

fn levels() {
    let columns = ["seconds", "tries", "outcome"].repeat(2);
    let table = Table::start("Each level as it is, and then mirrored:", columns);
    for path in level_files() {
        let text = fs::read_to_string(&path).expect("a readable level");
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        table.row(&name, [measure(&text), measure(&mirrored(&text))].concat());
    }
}

/// The least seconds of three runs, and the most megabytes on the heap.
fn cost(run: &mut impl FnMut()) -> [f64; 2] {
    let seconds = (0..3).map(|_| thread_time(run)).min().unwrap_or_default().as_secs_f64();
    [seconds, allocation_counter::measure(run).bytes_max as f64 / 1e6]
}

fn growth() {
    let columns = ["solve s", "solve MB", "review s", "review MB"];
    let table = Table::start("A corridor of so many columns:", columns);
    let [short, long] = [100, 1000].map(|columns| {
        let (level, mut replay) = (corridor::corridor(columns), Replay::default());
        let solving =
            cost(&mut || replay = solve(&level, &<_>::default(), |_| true).expect("a win"));
        let costs =
            [solving, cost(&mut || assert_eq!(measure::review(&level, &replay).0, 0))].concat();
        table.row(&columns.to_string(), costs.iter().copied().map(figure));
        costs
    });
    table.row("ratio", long.iter().zip(short).map(|(long, short)| figure(long / short)));
}

/// A campaign level with one cell changed: one that the hero's body covers in `proof`, or the
/// floor under that, or else any other cell.
fn edited(built_in: &BuiltIn, is_on_route: bool, random: &mut fastrand::Rng) -> Arc<Level> {
    let BuiltIn { id, level, proof, .. } = built_in;
    let (mut world, mut route) = (World::new(Arc::clone(level)), Vec::new());
    for buttons in proof.as_ref().expect("a proof").buttons() {
        world.step(buttons);
        let at = world.hero().body.center();
        route.extend((-1..=1).map(|down| (at.x as i32, at.y as i32 + down)));
    }
    route.sort_unstable();
    route.dedup();
    let path = format!("{}/levels/{}/{id}.txt", env!("CARGO_MANIFEST_DIR"), &id[..1]);
    let text = fs::read_to_string(path).expect("a readable level");
    loop {
        let any = (random.i32(0..level.grid().width()), random.i32(0..level.grid().height()));
        let cell = if is_on_route { route[random.usize(..route.len())] } else { any };
        let (line, column) = level.place(cell.0, cell.1);
        let mut lines: Vec<Vec<u8>> = text.lines().map(Vec::from).collect();
        let Some(glyph) = lines[line - 1].get_mut(column - 1) else { continue };
        *glyph = BRUSHES[random.usize(..BRUSHES.len())];
        match Level::parse(id, &String::from_utf8_lossy(&lines.join(&b'\n'))) {
            Ok(new) if new.hash() != level.hash() && route.contains(&cell) == is_on_route => {
                return Arc::new(new);
            }
            _ => {}
        }
    }
}

/// The seconds to each verdict, on the route and off it, which are infinite where there was none.
fn verdict_times(count: usize, has_last_way: bool) -> [Vec<f64>; 2] {
    let mut times = [Vec::new(), Vec::new()];
    let campaign = ["0", "1", "2", "3", "4", "5"].into_iter().flat_map(catalog::built_in);
    for (built_in, seed) in campaign.zip(0..) {
        let proof = built_in.proof.clone().filter(|_| has_last_way);
        let judge = proof.map(|proof| Judge::after(&built_in.level, proof)).unwrap_or_default();
        let mut random = fastrand::Rng::with_seed(seed);
        for kind in [0, 1].repeat(count) {
            let level = edited(&built_in, kind == 0, &mut random);
            let (began, mut calls) = (ThreadTime::now(), 0);
            let seconds = || began.elapsed().as_secs_f64();
            // The clock costs more than a step of the search.
            let verdict = judge.is_winnable(&level, |_| {
                calls += 1;
                calls % 256 != 0 || seconds() < PATIENCE
            });
            if env::var_os("V").is_some() {
                println!("{} {kind} {verdict:?} {:.3}", built_in.id, seconds());
            }
            times[kind].push(verdict.map_or(f64::INFINITY, |_| seconds()));
        }
    }
    times
}

fn verdicts(title: &str, [on, off]: [Vec<f64>; 2]) {
    let table = Table::start(title, ["edits", "median s", "90% s", "no verdict"]);
    for (name, mut times) in
        [("on route", on.clone()), ("off it", off.clone()), ("all", [on, off].concat())]
    {
        times.sort_by(f64::total_cmp);
        let at = |percent: usize| match times[times.len() * percent / 100] {
            f64::INFINITY => format!("over {PATIENCE}"),
            seconds => figure(seconds),
        };
        let none = 100 * times.iter().filter(|time| time.is_infinite()).count() / times.len();
        table.row(name, [times.len().to_string(), at(50), at(90), format!("{none}%")]);
    }
}

fn main() {
    let parts: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    if wants("levels") {
        levels();
    }
    if wants("growth") {
        growth();
    }
    if wants("edits") {
        verdicts("Verdicts, with the level's proof as the last way:", verdict_times(EDITS, true));
    }
    if wants("cold") {
        verdicts("Verdicts, with no last way:", verdict_times(1, false));
    }
}
