//! `emberdeep lab`: the demo effects or a shader, in a window, as a picture of one moment, or as a GIF.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::destination::{Destination, Input};
use super::output::{Failure, ProgressBar, is_gif};
use crate::files::{FileError, ends_in};
use crate::host::native::{self, Disk};
use crate::lab::{ENDINGS, HEIGHT, Lab, Pace, WIDTH};
use crate::raster::Surface;
use crate::view::{animation, picture};

/// How long a GIF shows each frame, in hundredths of a second.
const DELAY: u16 = 4;
const USUAL_CLIP_SECONDS: f64 = 4.0;
/// A GIF is made in memory, so it needs a bound.
const MAX_CLIP_SECONDS: f64 = 60.0;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The effect to show, or a shader's .glsl or .wgsl file [default: the first]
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

/// Takes any shader's path, and holds all else to the names of the effects.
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
        if !ends_in(value.as_ref(), &ENDINGS) {
            PossibleValuesParser::new(Lab::names()).parse_ref(command, arg, value).map_err(
                |mut error| {
                    let tip = "a shader's file must end in .glsl or .wgsl".into();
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
    if args.list {
        return Ok(Lab::names().try_for_each(|name| writeln!(io::stdout(), "{name}"))?);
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
        if let Err(error) = lab.set_knob(name, *value) {
            clap::Error::raw(ErrorKind::InvalidValue, format!("{error}\n")).exit();
        }
    }
    match &args.out {
        Some(path) => Ok(write_picture(lab, path, args.seconds)?),
        None => super::open_window(|app| app.enter_lab(lab)),
    }
}

fn check(lab: &Lab) -> Result<(), FileError> {
    lab.fault().cloned().map_or(Ok(()), Err)
}

fn write_picture(mut lab: Lab, path: &Path, seconds: Option<f64>) -> Result<(), FileError> {
    let mut surface = Surface::new(WIDTH, HEIGHT);
    let is_gif = is_gif(path, seconds.is_some())?;
    let out = Destination::for_picture(path, lab.files().map(|it| Input("picture", it)))?;
    lab.pace = Pace::Exact(Some(native::host().jobs));
    if !is_gif {
        if seconds.is_some() {
            return Err(out.refusal("--seconds is for a .gif"));
        }
        lab.draw_effect(&mut surface.canvas());
        check(&lab)?;
        return out.write(&picture::encode_png(path, &surface)?);
    }

    let (start, period) = (lab.time(), f64::from(DELAY) / 100.0);
    let frames = ((seconds.unwrap_or(USUAL_CLIP_SECONDS) / period).round() as u64).max(1);
    let mut progress = ProgressBar::new("Rendering", 2 * frames);
    let gif = animation::encode_gif(path, [WIDTH as u16, HEIGHT as u16], DELAY, |take| {
        for frame in 0..frames {
            lab.seek(start + frame as f64 * period);
            lab.draw_effect(&mut surface.canvas());
            if lab.fault().is_some() {
                break;
            }
            take(&surface);
            progress.step();
        }
    });
    check(&lab)?;
    out.write(&gif?)
}
