//! What a whole frame of the game costs in a busy scene: one tick and one picture, through `App`,
//! on one thread. Writes `target/frame.json`.

#[expect(dead_code, reason = "the scenes are the blitter's")]
mod support;

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use emberdeep::app::App;
use emberdeep::raster::Surface;
use emberdeep::sim::{Level, Replay};
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH};
use support::table::{Table, figure};
use support::timing::thread_time;

const BUSY: &str = include_str!("busy.txt");
const STRIDE: &str = include_str!("busy.replay");

/// Just over a sixtieth of a second, so that every frame has one tick.
const FRAME_TIME: Duration = Duration::from_nanos(16_666_667);
/// The strides that take the hero across, and how often that is played from the start.
const STRIDES: usize = 15;
const LAPS: usize = 5;
/// The frames that one level plays before the next has its turn.
const TURN: usize = 30;
/// The copies of the frame that are timed together.
const COPIES: u32 = 16;

/// A game in which the hero runs, jumps and dashes to the right.
struct Lap {
    app: App,
    frames: usize,
}

impl Lap {
    /// Draws the first frame too, which is timed apart from the rest.
    fn start(level: &Arc<Level>, frame: &mut Surface) -> Self {
        let replay = Replay::parse(&STRIDE.repeat(STRIDES), level).expect("a valid replay");
        let mut app = App::playing(vec![level.clone()]);
        app.follow(&replay);
        app.draw(&mut frame.canvas());
        Self { app, frames: replay.ticks() as usize }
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

fn parse(text: &str) -> Arc<Level> {
    Arc::new(Level::parse("busy", text).expect("a valid level"))
}

/// The busy level ten times across and ten times down. The copies hold only the glyphs that `keep`
/// allows.
fn hundredfold(keep: fn(char) -> bool) -> Arc<Level> {
    let (header, grid) = BUSY.split_at(BUSY.find('#').expect("a grid"));
    let copy = |row: &str| row.replace(|glyph| !keep(glyph), ".");
    let first = grid.lines().map(|row| row.to_owned() + &copy(row).repeat(9));
    let others = (0..9).flat_map(|_| grid.lines().map(|row| copy(row).repeat(10)));
    parse(&(header.to_owned() + &first.chain(others).collect::<Vec<_>>().join("\n")))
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
    let busy = parse(BUSY);
    let mut lap = Lap::start(&busy, &mut frame);
    let first_frame_ms = start.elapsed().as_secs_f64() * 1000.0;
    (0..lap.frames).for_each(|_| _ = lap.frame_ms(&mut frame));
    let peak_mb = peak_megabytes();

    let levels = [
        ("busy", busy),
        ("area", hundredfold(|glyph| "#+-^".contains(glyph))),
        ("actors", hundredfold(|glyph| !"@C".contains(glyph))),
    ];
    let mut times = levels.each_ref().map(|_| Vec::new());
    let (mut copy, mut copy_times) = (frame.clone(), Vec::new());
    for _ in 0..LAPS {
        let mut laps = levels.each_ref().map(|(_, level)| Lap::start(level, &mut frame));
        for _ in 0..lap.frames / TURN {
            for (lap, times) in laps.iter_mut().zip(&mut times) {
                times.extend((0..TURN).map(|_| lap.frame_ms(&mut frame)));
            }
            copy_times.push(memcpy_ms(&frame, &mut copy));
        }
    }

    let memcpy_ms = percentile(&mut copy_times, 50);
    let results = times.map(|mut times| [50, 99].map(|percent| percentile(&mut times, percent)));
    let [median_ms, p99_ms] = results[0];
    let columns = ["median", "p99", "memcpy", "median/memcpy", "p99/memcpy", "median/busy"];
    let table = Table::start("A tick and a picture, in ms a frame:", columns);
    for ((name, _), [median, p99]) in levels.iter().zip(results) {
        let ratios = [median / memcpy_ms, p99 / memcpy_ms, median / median_ms];
        table.row(name, [median, p99, memcpy_ms].into_iter().chain(ratios).map(figure));
    }
    let peak = peak_mb.map_or("unknown".to_owned(), |megabytes| figure(megabytes) + " MB");
    println!("\nFirst frame: {} ms. Peak memory: {peak}.", figure(first_frame_ms));

    let report = serde_json::json!({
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
