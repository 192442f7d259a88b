//! What a whole frame of the game costs: one tick and one picture, through `App`, on one thread.
//! It plays every proof of the campaign to find the busiest level, then measures that one, and
//! writes `target/frame.json`. Words after `--` pick levels by how their names start: `-- 4 5-01`.

mod support;

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use emberdeep::app::App;
use emberdeep::catalog::{self, BuiltIn};
use emberdeep::raster::{SimdLevel, Surface};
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

/// Plays and draws the next frame.
type Lap = Box<dyn FnMut(&mut Surface)>;

/// The times of a run of frames, and of the copies made between them, since the machine's pace
/// drifts. All are in milliseconds.
#[derive(Clone, Default)]
struct Times {
    frames: Vec<f64>,
    copies: Vec<f64>,
}

impl Times {
    fn take_turn(&mut self, lap: &mut Lap, [frame, copy]: &mut [Surface; 2]) {
        self.frames.extend((0..TURN).map(|_| ms(|| lap(frame))));
        let mut copy = || black_box(copy.pixels_mut()).copy_from_slice(black_box(frame.pixels()));
        copy();
        self.copies.push(ms(|| (0..COPIES).for_each(|_| copy())) / f64::from(COPIES));
    }

    /// The median frame, the frame at the 99th percentile, and the median copy.
    fn summary(&self) -> [f64; 3] {
        [(&self.frames, 50), (&self.frames, 99), (&self.copies, 50)]
            .map(|(times, percent)| percentile(times.iter().copied(), percent))
    }

    /// Those two frames, in copies.
    fn costs(&self) -> [f64; 2] {
        let [median, p99, copy] = self.summary();
        [median / copy, p99 / copy]
    }
}

/// A game that follows a proof, with its first frame drawn.
fn lap(level: &Arc<Level>, proof: &Replay, simd: SimdLevel, frame: &mut Surface) -> Lap {
    let mut app = App::playing(vec![level.clone()]);
    app.follow(proof);
    simd.for_new_canvases(|| app.draw(&mut frame.canvas()));
    Box::new(move |frame| {
        app.advance(FRAME_TIME);
        simd.for_new_canvases(|| app.draw(&mut frame.canvas()));
        assert_eq!(app.world().deaths(), 0, "the hero must keep running into new ground");
    })
}

/// A world and its view alone, with no screens, X-ray or reel around them.
fn bare_lap(level: &Arc<Level>, proof: &Replay, simd: SimdLevel, frame: &mut Surface) -> Lap {
    let mut world = World::new(level.clone());
    let (mut view, mut buttons) = (View::new(&world), Vec::from_iter(proof.buttons()).into_iter());
    view.draw(&world, 0.0, Hud::default(), &mut frame.canvas());
    Box::new(move |frame| {
        world.step(buttons.next().unwrap_or_default());
        view.tick(&world);
        simd.for_new_canvases(|| view.draw(&world, 0.0, Hud::default(), &mut frame.canvas()));
    })
}

/// One level, played once.
struct Visit {
    id: &'static str,
    level: Arc<Level>,
    proof: Replay,
    costs: [f64; 2],
    /// From nothing to its first picture, which paints its backdrop.
    first_ms: f64,
}

fn visit_levels(simd: SimdLevel, frames: &mut [Surface; 2]) -> Vec<Visit> {
    let title = format!("Each level's proof with {}, in copies of the frame:", simd.name());
    let table = Table::start(&title, ["median", "p99", "first ms"]);
    let visit = |BuiltIn { id, level, proof, .. }| {
        let proof = proof.expect("every level has a proof");
        let (mut started, mut times) = (None, Times::default());
        let first_ms = ms(|| started = Some(lap(&level, &proof, simd, &mut frames[0])));
        let mut lap = started.expect("the work has run");
        (0..proof.ticks() as usize / TURN).for_each(|_| times.take_turn(&mut lap, frames));
        let costs = times.costs();
        table.row(id, [costs[0], costs[1], first_ms].map(figure));
        Visit { id, level, proof, costs, first_ms }
    };
    // Cargo adds `--bench`.
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let is_picked = |it: &BuiltIn| words.is_empty() || words.iter().any(|w| it.id.starts_with(w));
    let levels = ["0", "1", "2", "3", "4", "5"].into_iter().flat_map(catalog::built_in);
    levels.filter(is_picked).map(visit).collect()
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

fn ms(mut work: impl FnMut()) -> f64 {
    thread_time(&mut work).as_secs_f64() * 1000.0
}

fn percentile(values: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut values: Vec<_> = values.collect();
    let rank = (values.len() * percent / 100).min(values.len() - 1);
    *values.select_nth_unstable_by(rank, f64::total_cmp).1
}

/// The most memory that the process has held, where the system is Linux.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let start = Instant::now();
    let mut frames = [(); 2].map(|()| Surface::new(FRAME_WIDTH, FRAME_HEIGHT));
    App::new().draw(&mut frames[0].canvas());
    let first_frame_ms = start.elapsed().as_secs_f64() * 1000.0;

    // AVX2 is what most machines have, so it comes first even where there is better.
    let best = SimdLevel::best();
    let simd = SimdLevel::available().find(|it| it.name() == "avx2").unwrap_or(best);
    let visits = visit_levels(simd, &mut frames);
    let peak_mb = peak_megabytes();
    let worst = |at: usize| visits.iter().max_by(|a, b| a.costs[at].total_cmp(&b.costs[at]));
    let (busiest, roughest) = worst(0).zip(worst(1)).ok_or("no level's name starts so")?;
    let Visit { id, level, proof, .. } = busiest;

    let area = hundredfold(id, |glyph| "#+-^".contains(glyph));
    // Each beam is traced against every actor, so a hundred times the lenses would take minutes.
    let actors = hundredfold(id, |glyph| !"@C?WQPR~Yy".contains(glyph));
    let mut scenes = vec![(*id, level, simd), ("area", &area, simd), ("actors", &actors, simd)];
    scenes.push(("bare", level, simd));
    scenes.extend((best.name() != simd.name()).then_some((best.name(), level, best)));
    let mut times = vec![vec![Times::default(); LAPS]; scenes.len()];
    for number in 0..LAPS {
        let start = |&(name, level, simd): &(&str, _, _)| match name {
            "bare" => bare_lap(level, proof, simd, &mut frames[0]),
            _ => lap(level, proof, simd, &mut frames[0]),
        };
        let mut laps: Vec<_> = scenes.iter().map(start).collect();
        for _ in 0..proof.ticks() as usize / TURN {
            for (lap, times) in laps.iter_mut().zip(&mut times) {
                times[number].take_turn(lap, &mut frames);
            }
        }
    }

    let all = |laps: &Vec<Times>| Times {
        frames: laps.iter().flat_map(|lap| lap.frames.clone()).collect(),
        copies: laps.iter().flat_map(|lap| lap.copies.clone()).collect(),
    };
    let results: Vec<_> = times.iter().map(|laps| all(laps).summary()).collect();
    // The least and the most that a lap costs, at the median and at the 99th percentile.
    let spreads = |laps: &[Times]| {
        [0, 1].map(|at| [0, 100].map(|end| percentile(laps.iter().map(|it| it.costs()[at]), end)))
    };
    let [median_ms, p99_ms, memcpy_ms] = results[0];
    let title = format!("A tick and a picture with {}, in ms a frame:", simd.name());
    let columns = "median p99 memcpy median/memcpy laps p99/memcpy laps median/first";
    let table = Table::start(&title, columns.split(' '));
    for ((scene, laps), &[median, p99, copy]) in scenes.iter().zip(&times).zip(&results) {
        let [medians, p99s] = spreads(laps).map(|ends| ends.map(figure).join("-"));
        let ratios = [figure(median / copy), medians, figure(p99 / copy), p99s];
        let cells = [median, p99, copy].map(figure).into_iter().chain(ratios);
        table.row(scene.0, cells.chain([figure(median / median_ms)]));
    }
    let firsts = [0, 50, 100].map(|at| percentile(visits.iter().map(|it| it.first_ms), at));
    let [least, usual, most] = firsts.map(figure);
    let peak = peak_mb.map_or("unknown".to_owned(), |megabytes| figure(megabytes) + " MB");
    println!("\nThe highest p99 is {}'s: {} copies.", roughest.id, figure(roughest.costs[1]));
    println!("A level's first frame: {usual} ms, from {least} to {most}.");
    println!("The title's first frame: {} ms. Peak memory: {peak}.", figure(first_frame_ms));

    let report = serde_json::json!({
        "level": id,
        "instruction_set": simd.name(),
        "median_ms": median_ms,
        "p99_ms": p99_ms,
        "memcpy_ms": memcpy_ms,
        "median_copies_range": spreads(&times[0])[0],
        "p99_copies_range": spreads(&times[0])[1],
        "highest_p99": { "level": roughest.id, "copies": roughest.costs[1] },
        "area_ratio": results[1][0] / median_ms,
        "actors_ratio": results[2][0] / median_ms,
        "first_frame_ms": first_frame_ms,
        "level_first_frame_ms": { "least": firsts[0], "median": firsts[1], "most": firsts[2] },
        "peak_mb": peak_mb,
    });
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("frame.json");
    Ok(std::fs::write(target, format!("{report:#}\n"))?)
}
