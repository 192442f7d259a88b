//! `emberdeep run`: plays a replay with no window, until it ends or the level is decided.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::output::{Failure, json_line, open_with_replay};
use crate::sim::{Status, World};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A level file, FILE:N for one level of a pack, or the id of a built-in level such as classic-1
    level: PathBuf,
    /// The buttons to play
    #[arg(long, value_name = "FILE")]
    replay: PathBuf,
    /// Print every tick, not only the last
    #[arg(long)]
    trace: bool,
}

#[derive(Serialize)]
struct Snapshot {
    tick: u32,
    x: f64,
    y: f64,
    coins: usize,
    deaths: u32,
    status: &'static str,
    /// In hexadecimal, since many readers of JSON would round a 64-bit number.
    hash: String,
}

impl Snapshot {
    fn of(world: &World) -> Self {
        Self {
            tick: world.tick(),
            x: world.hero().body.x,
            y: world.hero().body.y,
            coins: world.coins_left(),
            deaths: world.deaths() + u32::from(world.status() == Status::Lost),
            status: match world.status() {
                Status::Playing => "playing",
                Status::Won => "won",
                Status::Lost => "lost",
            },
            hash: format!("{:016x}", world.hash()),
        }
    }
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let (level, replay) = open_with_replay(&args.level, Some(&args.replay))?;
    let mut world = World::new(level);
    let mut out = BufWriter::new(io::stdout().lock());
    for buttons in replay.buttons() {
        world.step(buttons);
        if args.trace {
            json_line(&mut out, &Snapshot::of(&world))?;
        }
        if world.status() != Status::Playing {
            break;
        }
    }
    if !args.trace {
        json_line(&mut out, &Snapshot::of(&world))?;
    }
    Ok(out.flush()?)
}
