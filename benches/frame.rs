//! What a whole frame of the game costs: one tick and one picture, through `App`, on one thread.
//! It plays every proof of the campaign to find the busiest level, then measures that one, and
//! writes `target/frame.json`.

#[expect(dead_code, reason = "this benchmark runs no race")]
mod support;

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use emberdeep::app::App;
use emberdeep::catalog::{self, BuiltIn};
use emberdeep::raster::Surface;
use emberdeep::sim::{Level, Replay, World};
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH, Hud, View};
use support::table::{Table, figure};
use support::timing::thread_time;

/// Just over a sixtieth of a second, so that every frame has one tick.
const FRAME_TIME: Duration = Duration::from_nanos(16_666_667);
/// How often the busiest level is played from the start.
const LAPS: usize = 5;
/// The frames that one level plays before the next has its turn.
const TURN: usize = 30;
/// The copies of the frame that are timed together.
const COPIES: u32 = 16;
/// The widest that a level may be, in cells.
const WIDEST: usize = 2048;

/// A game that follows a proof.
struct Lap {
    app: App,
}

impl Lap {
    /// Draws the first frame too, which is timed apart from the rest.
    fn start(level: &Arc<Level>, proof: &Replay, frame: &mut Surface) -> Self {
        let mut app = App::playing(vec![level.clone()]);
        app.follow(proof);
        app.draw(&mut frame.canvas());
        Self { app }
    }

    fn frame_ms(&mut self, frame: &mut Surface) -> f64 {
        let took = thread_time(&mut || {
            self.app.advance(FRAME_TIME);
            self.app.draw(&mut frame.canvas());
        });
        assert_eq!(self.app.world().deaths(), 0, "the hero must keep running into new ground");
        took.as_secs_f64() * 1000.0
    }
}

/// Times the frames of a world and its view alone, with no screens, X-ray or reel around them.
fn bare_lap(level: &Arc<Level>, proof: &Replay) -> impl FnMut(&mut Surface) -> f64 {
    let mut world = World::new(level.clone());
    let (mut view, mut buttons) = (View::new(&world), proof.buttons());
    move |frame| {
        let took = thread_time(&mut || {
            world.step(buttons.next().unwrap_or_default());
            view.tick(&world);
            view.draw(&world, 0.0, Hud::default(), &mut frame.canvas());
        });
        took.as_secs_f64() * 1000.0
    }
}

/// The level whose median frame costs most. Each is measured against copies made between its own
/// frames, since the machine's pace drifts.
fn busiest(frame: &mut Surface) -> (BuiltIn, Replay) {
    let table = Table::start("Each level's proof, in copies of the frame:", ["median", "p99"]);
    let mut copy = frame.clone();
    let measure = |mut built_in: BuiltIn| {
        let proof = built_in.proof.take().expect("every level has a proof");
        let mut lap = Lap::start(&built_in.level, &proof, frame);
        let (mut times, mut copy_times) = (Vec::new(), Vec::new());
        for _ in 0..proof.ticks() as usize / TURN {
            times.extend((0..TURN).map(|_| lap.frame_ms(frame)));
            copy_times.push(memcpy_ms(frame, &mut copy));
        }
        let copy_ms = percentile(&mut copy_times, 50);
        let costs = [50, 99].map(|percent| percentile(&mut times, percent) / copy_ms);
        table.row(built_in.id, costs.map(figure));
        (costs[0], (built_in, proof))
    };
    let levels = ["0", "1", "2", "3", "4", "5"].into_iter().flat_map(catalog::built_in);
    levels.map(measure).max_by(|a, b| a.0.total_cmp(&b.0)).expect("a campaign").1
}

/// A level with at least 99 copies beside and below it, which hold only the glyphs that `keep` allows.
fn hundredfold(id: &str, keep: fn(char) -> bool) -> Arc<Level> {
    let path = format!("{}/levels/{}/{id}.txt", env!("CARGO_MANIFEST_DIR"), &id[..1]);
    let text = std::fs::read_to_string(path).expect("the level's file");
    let (header, grid): (Vec<_>, Vec<_>) =
        text.lines().filter(|line| !line.is_empty()).partition(|line| line.contains(':'));
    let across = (WIDEST / grid[0].len()).min(10);
    let copy = |row: &&str| row.replace(|glyph| !keep(glyph), ".");
    let first = grid.iter().map(|row| row.to_string() + &copy(row).repeat(across - 1));
    let others = (1..100_usize.div_ceil(across))
        .flat_map(|_| grid.iter().map(|row| copy(row).repeat(across)));
    let lines: Vec<_> = header.into_iter().map(String::from).chain(first).chain(others).collect();
    Arc::new(Level::parse(id, &lines.join("\n")).expect("a valid level"))
}

fn memcpy_ms(from: &Surface, to: &mut Surface) -> f64 {
    let mut copy = || black_box(to.pixels_mut()).copy_from_slice(black_box(from.pixels()));
    copy();
    (thread_time(&mut || (0..COPIES).for_each(|_| copy())) / COPIES).as_secs_f64() * 1000.0
}

fn percentile(times: &mut [f64], percent: usize) -> f64 {
    *times.select_nth_unstable_by(times.len() * percent / 100, f64::total_cmp).1
}

/// The most memory that the process has held, where the system is Linux.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

fn main() -> std::io::Result<()> {
    let start = Instant::now();
    let mut frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
    App::new().draw(&mut frame.canvas());
    let first_frame_ms = start.elapsed().as_secs_f64() * 1000.0;
    let (BuiltIn { id, level, .. }, proof) = busiest(&mut frame);
    let peak_mb = peak_megabytes();

    let levels = [
        (id, level),
        ("area", hundredfold(id, |glyph| "#+-^".contains(glyph))),
        ("actors", hundredfold(id, |glyph| !"@C?WQPR~".contains(glyph))),
    ];
    let mut times = levels.each_ref().map(|_| Vec::new());
    let (mut copy, mut copy_times, mut bare_times) = (frame.clone(), Vec::new(), Vec::new());
    for _ in 0..LAPS {
        let mut laps = levels.each_ref().map(|(_, level)| Lap::start(level, &proof, &mut frame));
        let mut bare_ms = bare_lap(&levels[0].1, &proof);
        for _ in 0..proof.ticks() as usize / TURN {
            for (lap, times) in laps.iter_mut().zip(&mut times) {
                times.extend((0..TURN).map(|_| lap.frame_ms(&mut frame)));
            }
            bare_times.extend((0..TURN).map(|_| bare_ms(&mut frame)));
            copy_times.push(memcpy_ms(&frame, &mut copy));
        }
    }

    let memcpy_ms = percentile(&mut copy_times, 50);
    let results = times.map(|mut times| [50, 99].map(|percent| percentile(&mut times, percent)));
    let [median_ms, p99_ms] = results[0];
    let columns = ["median", "p99", "memcpy", "median/memcpy", "p99/memcpy", "median/first"];
    let table = Table::start("A tick and a picture, in ms a frame:", columns);
    let bare = ("bare", [50, 99].map(|percent| percentile(&mut bare_times, percent)));
    for (name, [median, p99]) in levels.iter().map(|level| level.0).zip(results).chain([bare]) {
        let ratios = [median / memcpy_ms, p99 / memcpy_ms, median / median_ms];
        table.row(name, [median, p99, memcpy_ms].into_iter().chain(ratios).map(figure));
    }
    let peak = peak_mb.map_or("unknown".to_owned(), |megabytes| figure(megabytes) + " MB");
    println!("\nFirst frame: {} ms. Peak memory: {peak}.", figure(first_frame_ms));

    let report = serde_json::json!({
        "level": id,
        "median_ms": median_ms,
        "p99_ms": p99_ms,
        "memcpy_ms": memcpy_ms,
        "area_ratio": results[1][0] / median_ms,
        "actors_ratio": results[2][0] / median_ms,
        "first_frame_ms": first_frame_ms,
        "peak_mb": peak_mb,
    });
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("frame.json");
    std::fs::write(target, format!("{report:#}\n"))
}
