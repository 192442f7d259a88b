//! `emberdeep solve`: searches for a winning replay, and says what it could not reach.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::destination::{Destination, Input};
use super::output::{Failure, open_with_replay, show_progress};
use crate::catalog;
use crate::files::shown;
use crate::host::native::Disk;
use crate::sim::{Buttons, Cell, Goal, Level, Replay, Status, TICKS_PER_SECOND, World};
use crate::solve::{Barrier, Missed, Reason, Request, Solver, Unsolved};

/// How often the progress line is redrawn.
const REDRAW: Duration = Duration::from_millis(100);
/// How many unreached things a report names.
const MOST_NAMED: usize = 20;
/// With less than this left of the longest replay, that may be why a search fails.
const LITTLE_TIME_TICKS: u32 = 600 * TICKS_PER_SECOND;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A level file, or the id of a built-in level such as classic-1
    level: PathBuf,
    /// Where to write the replay
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Give up after this long
    #[arg(long, value_name = "N", default_value = "60", value_parser = seconds)]
    seconds: Duration,
    /// Keep each choice of buttons for at least N ticks
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=600))]
    hold: u32,
    /// Never make this move; may be repeated
    #[arg(long, value_name = "MOVE", ignore_case = true)]
    without: Vec<Move>,
    /// Take the hidden gem too
    #[arg(long)]
    gem: bool,
    /// Under ember rules, take every ember on the way to the lamp
    #[arg(long)]
    all: bool,
    /// Under ember rules, allow the fast moves
    #[arg(long)]
    fast: bool,
    /// Continue this replay
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Touch this cell on the way, counted from 0; several are touched in order
    #[arg(long, value_name = "COL,ROW", value_parser = cell)]
    via: Vec<(i32, i32)>,
    /// Give up at about this much memory
    #[arg(long, value_name = "MIB", default_value_t = 512, value_parser = clap::value_parser!(u16).range(1..))]
    memory: u16,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Move {
    Dash,
    Attack,
    Jump,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let span = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    span.filter(|span| !span.is_zero()).ok_or("expected a number of seconds above 0")
}

fn cell(text: &str) -> Result<(i32, i32), &'static str> {
    let number = |text: &str| text.trim().parse::<u16>().ok().map(i32::from);
    let cell = text.split_once(',').and_then(|(col, row)| number(col).zip(number(row)));
    cell.ok_or("expected a column and a row, counted from 0, such as 12,7")
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let (level, from) = open_with_replay(&args.level, args.from.as_deref())?;
    let level_file = catalog::file_of(&Disk, &args.level);
    let inputs = [Input("level", &level_file)];
    let out = Destination::for_replay(&args.out, &level, args.from.as_deref(), inputs)?;
    let without = args.without.iter().map(|withheld| match withheld {
        Move::Dash => Buttons::DASH,
        Move::Attack => Buttons::ATTACK,
        Move::Jump => Buttons::JUMP,
    });
    let request = Request {
        all: args.all,
        fast: args.fast,
        hold: args.hold,
        without: without.collect(),
        gem: args.gem,
        from,
        via: args.via.clone(),
        memory: usize::from(args.memory).saturating_mul(1 << 20),
        last_way: None,
        stretch: None,
    };
    let fail = |cause| Failure::Other(format!("{}: {cause}", shown(&args.level)));
    check(World::new(level.clone()), &request).map_err(fail)?;

    let noun = level.rule_set().coin_name();
    let (began, mut due, coins) = (Instant::now(), REDRAW, level.coins());
    let ticks_left = Replay::MAX_TICKS - request.from.ticks();
    let outcome = Solver::new(&level, request).run(|stats| {
        let elapsed = began.elapsed();
        if elapsed >= due {
            due = elapsed + REDRAW;
            let (taken, tries) = (coins - stats.coins_left, stats.tried);
            let seconds = elapsed.as_secs();
            show_progress(&format!("{taken} of {coins} {noun}s, {tries} tries, {seconds} s"));
        }
        elapsed < args.seconds
    });
    show_progress("");
    let replay = outcome.map_err(|unsolved| fail(report(&unsolved, &level, args, ticks_left)))?;
    if !out.write_replay(&replay.to_text(&level))? {
        return Err(out.refusal("the replay was changed during the search, so it is kept").into());
    }
    let (ticks, name) = (replay.ticks(), shown(&args.out));
    let length = f64::from(ticks) / f64::from(TICKS_PER_SECOND);
    let summary: &mut dyn Write =
        if out.is_stdout() { &mut io::stderr() } else { &mut io::stdout() };
    Ok(writeln!(summary, "{name}: {ticks} ticks, {length:.1} s of play")?)
}

/// Refuses options that no search could meet.
fn check(mut world: World, request: &Request) -> Result<(), String> {
    let grid = world.level().grid();
    for &(col, row) in &request.via {
        let (width, height) = (grid.width(), grid.height());
        match grid.cell(col, row) {
            None => Err(format!("--via {col},{row} is outside the {width}x{height} grid"))?,
            Some(Cell::Wall) => Err(format!("--via {col},{row} is in rock; cells count from 0"))?,
            Some(_) => {}
        }
    }
    if request.gem && !world.actors().iter().any(|actor| actor.goal() == Some(Goal::Gem)) {
        return Err("--gem was given, but the level has no gem".to_owned());
    }
    for buttons in request.from.buttons() {
        world.step(buttons);
        if world.status() == Status::Lost {
            return Err(format!("the --from replay loses at tick {}", world.tick()));
        }
    }
    if world.tick() == Replay::MAX_TICKS && world.status() == Status::Playing {
        return Err("the --from replay is as long as a replay can be, and does not win".to_owned());
    }
    Ok(())
}

fn report(unsolved: &Unsolved, level: &Level, args: &Args, ticks_left: u32) -> String {
    let why = match unsolved.reason {
        Reason::Stopped => format!("out of time after {} s", args.seconds.as_secs_f64()),
        Reason::NothingLeft => "nothing left to try".to_owned(),
        Reason::OutOfMemory => format!("needs more than the memory cap of {} MiB", args.memory),
    };
    let mut lines = vec![format!("no solution found: {why}")];
    if ticks_left < LITTLE_TIME_TICKS {
        lines.push(format!("a replay ends at 24 hours, and --from leaves {ticks_left} ticks"));
    }
    for &(missed, (col, row)) in unsolved.missed.iter().take(MOST_NAMED) {
        let thing = match missed {
            Missed::Coin => format!("the {}", level.rule_set().coin_name()),
            Missed::Lamp => "the lamp".to_owned(),
            Missed::Gem => "the gem".to_owned(),
            Missed::Via => format!("--via {col},{row}"),
        };
        let (line, column) = level.place(col, row);
        lines.push(format!("never reached {thing} at line {line}, column {column}"));
    }
    match unsolved.missed.len() {
        0 => lines.push("everything was reached, but never all in one attempt".to_owned()),
        count if count > MOST_NAMED => lines.push(format!("and {} more", count - MOST_NAMED)),
        _ => {}
    }
    if let Some(proof) = &unsolved.proof {
        let which = if proof.unreached.len() == 1 { "it is" } else { "they are" };
        lines.push(format!("no solution exists: {which} {}", proof.barrier.cause()));
        if let Some(&(col, row)) = proof.blocks.first() {
            let (line, column) = level.place(col, row);
            let block = if proof.barrier == Barrier::Door { "door" } else { "block" };
            lines.push(format!("the first {block} in the way is at line {line}, column {column}"));
        }
    } else {
        lines.extend(level.pitfalls().iter().map(ToString::to_string));
    }
    lines.join("\n  ")
}
