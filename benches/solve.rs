//! What the solver costs. Name any of these parts to run only those:
//!
//! - `levels`: each level and its mirror image. The levels are the files in
//!   `EMBERDEEP_CORPUS/levels` where that is set, and the built-in classic ones where it is not.
//! - `growth`: `solve` and `review` on a corridor, and on one ten times as long.
//! - `edits`: an editor's verdict on a campaign level with one cell changed.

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
const PATIENCE: f64 = 1.0;
/// The work of one step of the live solver's job.
const STEP_WORK: u64 = 10_000;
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

/// How a verdict was come to, in seconds.
#[derive(Clone, Copy)]
struct Timing {
    /// Infinite where there was none.
    verdict: f64,
    /// The longest step of the job.
    longest_step: f64,
}

fn judge(judge: &Judge, level: &Arc<Level>) -> Timing {
    let (began, mut step_ends, mut due) = (ThreadTime::now(), vec![0.0], STEP_WORK);
    let verdict = judge.is_winnable(level, |stats| {
        if measure::work(stats) >= due {
            due = measure::work(stats) + STEP_WORK;
            step_ends.push(began.elapsed().as_secs_f64());
        }
        step_ends.last() < Some(&PATIENCE)
    });
    let seconds = began.elapsed().as_secs_f64();
    step_ends.push(seconds);
    Timing {
        verdict: verdict.map_or(f64::INFINITY, |_| seconds),
        longest_step: step_ends.windows(2).map(|ends| ends[1] - ends[0]).fold(0.0, f64::max),
    }
}

fn edits() {
    let (mut on, mut off) = (Vec::new(), Vec::new());
    let campaign = ["0", "1", "2", "3", "4", "5"].into_iter().flat_map(catalog::built_in);
    for (built_in, seed) in campaign.zip(0..) {
        let last_way = Judge::after(&built_in.level, built_in.proof.clone().expect("a proof"));
        let mut random = fastrand::Rng::with_seed(seed);
        for _ in 0..EDITS {
            on.push(judge(&last_way, &edited(&built_in, true, &mut random)));
            off.push(judge(&last_way, &edited(&built_in, false, &mut random)));
        }
    }
    let columns = ["edits", "median s", "75% s", "no verdict", "longest step ms"];
    let table = Table::start("The verdict on one changed cell:", columns);
    let all = [&on[..], &off].concat();
    for (name, mut timings) in [("on the route", on), ("off it", off), ("all", all)] {
        timings.sort_by(|one, other| one.verdict.total_cmp(&other.verdict));
        let count = timings.len();
        let at = |percent: usize| match timings[count * percent / 100].verdict {
            f64::INFINITY => format!("over {PATIENCE}"),
            seconds => figure(seconds),
        };
        let none = timings.iter().filter(|it| it.verdict.is_infinite()).count();
        let step = 1e3 * timings.iter().map(|it| it.longest_step).fold(0.0, f64::max);
        table.row(name, [count.to_string(), at(50), at(75), none.to_string(), figure(step)]);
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
        edits();
    }
}
