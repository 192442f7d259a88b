//! `emberdeep render`: a picture of one frame or of a whole level, or a GIF of a replay, with no
//! window.

use std::path::PathBuf;
use std::sync::Arc;

use super::assets::OwnAssets;
use super::destination::{Destination, Input};
use super::output::{Failure, ProgressBar, is_gif, open_with_replay};
use super::route;
use crate::app::Play;
use crate::app::saves::Settings;
use crate::catalog;
use crate::files::{FileError, Problem};
use crate::host::native::Disk;
use crate::raster::Surface;
use crate::sim::{Buttons, Level, Replay, Run, TICKS_PER_SECOND, World};
use crate::view::picture;
use crate::view::{Art, ButtonNames, FRAME_HEIGHT, FRAME_WIDTH, Readouts, TILE, animation};

/// A GIF counts time in hundredths of a second.
const HUNDREDTHS: u64 = 100;
/// The longest that a GIF shows one frame, in those: any slower, and play is hard to follow.
const LONGEST_DELAY: u64 = 10;
/// The most that a GIF's frames hold together. The file is made in memory, so it needs a bound.
const MAX_CLIP_MEGAPIXELS: u64 = 512;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A level file, or the id of a built-in level such as classic-1
    level: PathBuf,
    /// The .png or .gif to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The buttons to play
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// The tick to show, or at which a GIF ends [default: the replay's last, or 0]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(Replay::MAX_TICKS)))]
    tick: Option<u32>,
    /// The tick at which a GIF starts [default: 0]
    #[arg(long, value_name = "N")]
    from_tick: Option<u32>,
    /// The most frames that a GIF shows in a second [default: 50]
    // Browsers slow a GIF right down if it asks for more than 50.
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(10..=50))]
    fps: Option<u64>,
    /// Show the whole level, not the camera's view
    #[arg(long)]
    whole: bool,
    /// Draw the path of the whole replay over the level
    #[arg(long, requires = "whole", requires = "replay")]
    path: bool,
    #[command(flatten)]
    own: OwnAssets,
}

impl Args {
    /// Why these options cannot go together, if they cannot.
    fn clash(&self, is_gif: bool, asks_for_gif: bool) -> Option<String> {
        let start = self.from_tick.unwrap_or(0);
        Some(match (is_gif, self.tick) {
            (false, _) if asks_for_gif => "--from-tick and --fps are for a .gif".to_owned(),
            (true, _) if self.path => "--path is for a .png".to_owned(),
            (true, None) if self.replay.is_none() => {
                "a .gif needs a --replay to play, or a --tick to end at".to_owned()
            }
            (true, Some(end)) if start >= end => empty_clip(start.into(), end.into()),
            _ => return None,
        })
    }

    fn refusal(&self, cause: impl Into<String>) -> FileError {
        FileError::new(&self.out, Problem::new(cause))
    }
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let asks_for_gif = args.from_tick.is_some() || args.fps.is_some();
    let is_gif = is_gif(&args.out, asks_for_gif)?;
    if let Some(cause) = args.clash(is_gif, asks_for_gif) {
        return Err(Failure::Usage(cause));
    }
    let (level, replay) = open_with_replay(&args.level, args.replay.as_deref())?;
    let workshop = args.own.open(false)?;
    let inputs = workshop.files().map(|path| Input("asset", path));
    let inputs = inputs.chain(args.replay.as_deref().map(|path| Input("replay", path)));
    let level_file = catalog::file_of(&Disk, &args.level);
    let out = Destination::for_picture(&args.out, inputs.chain([Input("level", &level_file)]))?;
    let art = workshop.kit.art;
    let whole = [level.grid().width() * TILE, level.grid().height() * TILE];
    let [width, height] = if args.whole { whole } else { [FRAME_WIDTH, FRAME_HEIGHT] };
    let mut surface = picture::blank(&args.out, width, height)?;

    let last_tick = args.tick.unwrap_or(replay.ticks());
    if is_gif {
        return Ok(out.write(&encode_clip(
            args,
            &level,
            &replay,
            &art,
            last_tick,
            &mut surface,
        )?)?);
    }
    projector(&level, &replay, &art, args.whole)(last_tick.into(), 1.0, &mut surface);
    if args.path {
        route::draw(&level, &replay, &mut surface.canvas());
    }
    Ok(out.write(&picture::encode_png(&args.out, &surface)?)?)
}

fn empty_clip(start: u64, end: u64) -> String {
    format!("the clip would start at tick {start}, but it ends at tick {end}")
}

fn endless(replay: &Replay) -> impl Iterator<Item = Buttons> {
    replay.buttons().chain(std::iter::repeat(Buttons::empty()))
}

/// Gives a function that plays on to a tick, and draws the moment a fraction of the way into it.
fn projector(
    level: &Arc<Level>,
    replay: &Replay,
    art: &Arc<Art>,
    whole: bool,
) -> impl FnMut(u64, f64, &mut Surface) {
    let mut play = Play::new(Run::once(Arc::clone(level)));
    play.dress(art, &Settings::default(), &ButtonNames::default());
    play.follow(replay);
    move |tick, fraction, surface| {
        while u64::from(play.world().tick()) < tick && !play.world().is_over() {
            play.step(Buttons::empty());
        }
        if whole {
            play.draw_whole(&mut surface.canvas());
        } else {
            play.draw(fraction, Some(Readouts::default()), &mut (), &mut surface.canvas());
        }
    }
}

fn encode_clip(
    args: &Args,
    level: &Arc<Level>,
    replay: &Replay,
    art: &Arc<Art>,
    last_tick: u32,
    surface: &mut Surface,
) -> Result<Vec<u8>, FileError> {
    let mut world = World::new(level.clone());
    let steps = endless(replay).take(last_tick as usize);
    let end = steps.map_while(|held| (!world.is_over()).then(|| world.step(held))).count() as u64;
    let start = u64::from(args.from_tick.unwrap_or(0));
    if start >= end {
        return Err(args.refusal(empty_clip(start, end)));
    }
    let (delay, frames) = pace(args, end - start, surface)?;

    let mut progress = ProgressBar::new("Rendering", 2 * frames);
    let size = [surface.width() as u16, surface.height() as u16];
    animation::encode_gif(&args.out, size, delay as u16, |take| {
        let mut project = projector(level, replay, art, args.whole);
        for frame in 0..frames {
            // In hundredths of a tick. Frames fall between ticks, so motion stays even.
            let moment = start * HUNDREDTHS + frame * delay * u64::from(TICKS_PER_SECOND);
            let tick = moment.div_ceil(HUNDREDTHS);
            project(tick, 1.0 - (tick * HUNDREDTHS - moment) as f64 / HUNDREDTHS as f64, surface);
            take(surface);
            progress.step();
        }
    })
}

/// The shortest delay that keeps a clip of `ticks` within the limit, and its number of frames.
fn pace(args: &Args, ticks: u64, frame: &Surface) -> Result<(u64, u64), FileError> {
    let rate = u64::from(TICKS_PER_SECOND);
    let most_frames = (MAX_CLIP_MEGAPIXELS << 20) / frame.pixels().len() as u64;
    (HUNDREDTHS.div_ceil(args.fps.unwrap_or(50))..=LONGEST_DELAY)
        .map(|delay| (delay, (ticks * HUNDREDTHS).div_ceil(delay * rate)))
        .find(|&(_, frames)| frames <= most_frames)
        .ok_or_else(|| {
            let most_ticks = most_frames * LONGEST_DELAY * rate / HUNDREDTHS;
            args.refusal(format!(
                "the frames of {ticks} ticks would be above the limit of {MAX_CLIP_MEGAPIXELS} \
                 megapixels; choose up to {most_ticks} ticks with --from-tick and --tick"
            ))
        })
}
