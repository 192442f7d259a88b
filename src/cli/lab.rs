//! `emberdeep lab`: the demo effects, a shader or a timeline, in a window, as a picture of one moment, or as a GIF.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue};

use super::destination::{Destination, Input};
use super::output::{Failure, ProgressBar, is_gif};
use crate::demo::{self, Demo, Viewing};
use crate::files::{FileError, Problem, ends_in};
use crate::host::native::{self, Disk};
use crate::lab::{ENDINGS, HEIGHT, Lab, Pace, WIDTH};
use crate::raster::{Canvas, Surface};
use crate::view::{Art, PictureOptions, animation, picture};
use crate::workshop::Workshop;

/// How long a GIF shows each frame, in hundredths of a second.
const DELAY: u16 = 4;
const USUAL_CLIP_SECONDS: f64 = 4.0;
/// A GIF is made in memory, so it needs a bound.
const MAX_CLIP_SECONDS: f64 = 60.0;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The effect to show, a shader's .glsl or .wgsl file, or a timeline's .demo file [default: the first]
    #[arg(value_parser = EffectParser, ignore_case = true)]
    effect: Option<PathBuf>,
    /// Print each effect's name
    #[arg(long, conflicts_with = "out")]
    list: bool,
    /// The .png or .gif to write, with no window
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The moment to show or to start from, in seconds. Effects start again each hour
    #[arg(long, value_name = "S", default_value = "0", value_parser = moment)]
    #[arg(allow_negative_numbers = true)]
    time: f64,
    /// The length of a GIF [default: 4]
    #[arg(long, value_name = "S", requires = "out", value_parser = clip_length)]
    #[arg(allow_negative_numbers = true)]
    seconds: Option<f64>,
    /// Set one of the effect's knobs. Can be given several times
    #[arg(long = "knob", value_name = "NAME=VALUE", value_parser = setting)]
    knobs: Vec<(String, f32)>,
}

/// Takes the path of any shader or timeline, and holds all else to the names of the effects.
#[derive(Clone)]
struct EffectParser;

impl TypedValueParser for EffectParser {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        if !ends_in(value.as_ref(), &ENDINGS) && !ends_in(value.as_ref(), &[demo::ENDING]) {
            PossibleValuesParser::new(Lab::names()).parse_ref(command, arg, value).map_err(
                |mut error| {
                    let tip =
                        "a shader's file must end in .glsl or .wgsl, and a timeline's in .demo"
                            .into();
                    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip]));
                    error
                },
            )?;
        }
        Ok(value.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Lab::names().map(PossibleValue::new)))
    }
}

fn moment(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..f64::INFINITY).contains(seconds));
    seconds.ok_or("expected a number of seconds, 0 or more")
}

fn clip_length(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|&it| it > 0.0 && it <= MAX_CLIP_SECONDS);
    seconds.ok_or_else(|| format!("expected a number of seconds above 0, up to {MAX_CLIP_SECONDS}"))
}

fn setting(text: &str) -> Result<(String, f32), &'static str> {
    text.split_once('=')
        .and_then(|(name, value)| Some((name.trim().to_owned(), value.trim().parse().ok()?)))
        .ok_or("expected a name and a number, such as zoom=1.5")
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    if args.seconds.is_some() && args.out.as_ref().is_some_and(|out| ends_in(out, &["png"])) {
        return Err(Failure::Usage("--seconds is for a .gif".to_owned()));
    }
    if args.list {
        return Ok(Lab::names().try_for_each(|name| writeln!(io::stdout(), "{name}"))?);
    }
    if let Some(path) = args.effect.as_deref().filter(|it| ends_in(it, &[demo::ENDING])) {
        return run_timeline(path, args);
    }
    let name = args.effect.as_deref().and_then(Path::to_str);
    let mut lab = name.and_then(Lab::open).unwrap_or_default();
    if let Some(path) = args.effect.as_deref().filter(|it| ends_in(it, &ENDINGS)) {
        lab.read_shader(path, &Disk);
        // In a window, a file that is there can still be mended.
        if args.out.is_some() || !args.knobs.is_empty() || !path.is_file() {
            check(&lab)?;
        }
    }
    lab.seek(args.time);
    for (name, value) in &args.knobs {
        lab.set_knob(name, *value).map_err(|error| Failure::Usage(error.to_string()))?;
    }
    let Some(path) = &args.out else { return super::open_window(|app| app.enter_lab(lab)) };
    lab.pace = Pace::Exact(Some(native::host().jobs));
    let (files, start): (Vec<_>, _) = (lab.files().map(Path::to_owned).collect(), lab.time());
    let inputs = files.iter().map(|it| Input("picture", it));
    Ok(write_picture(path, inputs, args.seconds, |seconds, canvas| {
        lab.seek(start + seconds);
        lab.draw_effect(canvas);
        check(&lab)
    })?)
}

fn check(lab: &Lab) -> Result<(), FileError> {
    lab.fault().cloned().map_or(Ok(()), Err)
}

fn run_timeline(path: &Path, args: &Args) -> Result<(), Failure> {
    if !args.knobs.is_empty() {
        let cause = "--knob is for an effect; a timeline sets its own knobs";
        return Err(Failure::Usage(cause.to_owned()));
    }
    let mut workshop = Workshop::new(Arc::new(Disk));
    workshop.watch_timeline(path);
    workshop.faults().next().cloned().map_or(Ok(()), Err)?;
    let mut demo = Demo::own(workshop.kit.timeline.take().expect("it has no fault"));
    if args.time > demo.length() {
        let cause =
            format!("it lasts only {:.2} seconds, so --time is past its end", demo.length());
        return Err(FileError::new(path, Problem::new(cause)).into());
    }
    demo.seek(args.time);
    let Some(out) = &args.out else {
        return super::watch_in_window(workshop, |app| app.for_shell().enter_demo(demo));
    };
    let viewing = Viewing { art: Art::builtin(), options: PictureOptions::default(), host: None };
    let inputs = workshop.files().map(|it| Input("timeline's file", it));
    Ok(write_picture(out, inputs, args.seconds, |seconds, canvas| {
        demo.seek(args.time + seconds);
        demo.draw(viewing, canvas);
        demo.check()
    })?)
}

/// `draw` is told the seconds since the first frame.
fn write_picture<'a>(
    path: &Path,
    inputs: impl Iterator<Item = Input<'a>>,
    seconds: Option<f64>,
    mut draw: impl FnMut(f64, &mut Canvas) -> Result<(), FileError>,
) -> Result<(), FileError> {
    let mut surface = Surface::new(WIDTH, HEIGHT);
    let is_gif = is_gif(path, seconds.is_some())?;
    let out = Destination::for_picture(path, inputs)?;
    if !is_gif {
        draw(0.0, &mut surface.canvas())?;
        return out.write(&picture::encode_png(path, &surface)?);
    }

    let period = f64::from(DELAY) / 100.0;
    let frames = ((seconds.unwrap_or(USUAL_CLIP_SECONDS) / period).round() as u64).max(1);
    let (mut progress, mut drawn) = (ProgressBar::new("Rendering", 2 * frames), Ok(()));
    let gif = animation::encode_gif(path, [WIDTH as u16, HEIGHT as u16], DELAY, |take| {
        drawn = drawn.clone().and_then(|()| {
            (0..frames).try_for_each(|frame| {
                draw(frame as f64 * period, &mut surface.canvas())?;
                take(&surface);
                progress.step();
                Ok(())
            })
        });
    });
    out.write(&drawn.and(gif)?)
}
