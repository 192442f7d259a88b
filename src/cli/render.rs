//! `emberdeep render`: a picture of one frame, or of a whole level, with no window.

use std::path::PathBuf;

use super::output::{Failure, open_level};
use crate::catalog;
use crate::files::{FileError, Problem};
use crate::sim::{Buttons, Replay, World};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH, Hud, TILE, View, picture};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A level file, or the id of a built-in level such as classic-1
    level: String,
    /// The .png to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The buttons to play first
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// The tick to show [default: the replay's last, or 0]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(Replay::MAX_TICKS)))]
    tick: Option<u32>,
    /// Show the whole level, not the camera's view
    #[arg(long)]
    whole: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    if !args.out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png")) {
        return Err(
            FileError::new(&args.out, Problem::new("the picture's name must end in .png")).into()
        );
    }
    let level = open_level(&args.level)?;
    let replay = args.replay.as_ref().map(|path| catalog::open_replay(path, &level));
    let replay = replay.transpose()?.unwrap_or_default();
    let whole = [level.grid().width() * TILE, level.grid().height() * TILE];
    let [width, height] = if args.whole { whole } else { [FRAME_WIDTH, FRAME_HEIGHT] };
    let mut surface = picture::blank(&args.out, width, height)?;

    let mut world = World::new(level);
    let mut view = View::new(&world);
    let buttons = replay.buttons().chain(std::iter::repeat(Buttons::empty()));
    for buttons in buttons.take(args.tick.unwrap_or(replay.ticks()) as usize) {
        if world.is_over() {
            break;
        }
        world.step(buttons);
        view.tick(&world);
    }
    if args.whole {
        view.draw_whole(&world, &mut surface.canvas());
    } else {
        view.draw(&world, 1.0, Hud::default(), &mut surface.canvas());
    }
    Ok(picture::write_png(&args.out, &surface)?)
}
