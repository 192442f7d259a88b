//! `emberdeep sheet`: lists a sprite sheet, writes one of its frames, or previews its clips.

use std::io::{self, BufWriter, Cursor, Write};
use std::path::{Path, PathBuf};

use image::ImageFormat;
use serde::Serialize;

use super::destination::{Destination, Input, is_stream};
use super::output::{Failure, ProgressBar, json_line, tell};
use crate::files::{FileError, Problem, ends_in, printable};
use crate::host::native::Disk;
use crate::raster::Surface;
use crate::sheet::{Clip, Preview, Sheet, Source};
use crate::view::animation;

#[derive(clap::Args)]
pub(super) struct Args {
    /// An .aseprite, .ase, .json, .xml or .atlas file, a PNG strip or grid, or a folder of PNGs
    file: PathBuf,
    /// The size of a frame in plain PNGs, such as 32x32, in place of what their names or shapes say
    #[arg(long, value_name = "WxH", value_parser = cell)]
    cell: Option<[u32; 2]>,
    /// Print the list as a line of JSON
    #[arg(long, conflicts_with = "out")]
    json: bool,
    /// Write the frame of this name or number to a .png, upright and untrimmed
    #[arg(long, value_name = "NAME", requires = "out")]
    frame: Option<String>,
    /// Mirror that frame from left to right
    #[arg(long, requires = "frame")]
    flip: bool,
    /// Preview only this clip
    #[arg(long, value_name = "NAME", requires = "out", conflicts_with = "frame")]
    clip: Option<String>,
    /// The .png to write a frame to, or the .gif to preview the clips in
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Serialize)]
struct Listing<'a> {
    frames: Vec<FrameRow<'a>>,
    clips: Vec<ClipRow<'a>>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct FrameRow<'a> {
    name: &'a str,
    w: i32,
    h: i32,
    ms: u32,
    pivot: [i32; 2],
}

#[derive(Serialize)]
struct ClipRow<'a> {
    name: &'a str,
    frames: &'a [usize],
    loop_from: Option<usize>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let ending = if args.frame.is_some() { "png" } else { "gif" };
    if let Some(out) = &args.out
        && !ends_in(out, &[ending])
        && !is_stream(out)
    {
        let cause = "write a .png with --frame NAME, or a .gif of the clips without it";
        return Err(Failure::Usage(cause.to_owned()));
    }
    let source = Source::open(&Disk, &args.file, args.cell)?;
    args.warn(source.warnings());
    let Some(path) = &args.out else { return Ok(list(&source.into_sheet()?, args.json)?) };
    let out = Destination::for_picture(path, source.files().map(|file| Input("sheet", file)))?;
    let picture = match &args.frame {
        Some(frame) => encode_frame(args, &source, frame, path),
        None => encode_preview(args, &source.into_sheet()?, path),
    };
    Ok(out.write(&picture?)?)
}

/// Reads `32x24`, or `32` for a square.
pub(super) fn cell(text: &str) -> Result<[u32; 2], String> {
    let (w, h) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match [w, h].map(|side| side.trim().parse()) {
        [Ok(w @ 1..), Ok(h @ 1..)] => Ok([w, h]),
        _ => Err("give a width and a height in pixels, such as 32x24".to_owned()),
    }
}

impl Args {
    fn warn(&self, warnings: impl IntoIterator<Item = Problem>) {
        for warning in warnings {
            tell("warning", FileError::new(&self.file, warning));
        }
    }

    /// The place among `names` of the first that is `wanted`, or else the place that it spells.
    fn find(&self, kind: &str, wanted: &str, names: &[&str]) -> Result<usize, FileError> {
        let by_number = || wanted.parse().ok().filter(|&number| number < names.len());
        names.iter().position(|&name| name == wanted).or_else(by_number).ok_or_else(|| {
            let hint = match nearest(wanted, names) {
                _ if wanted.parse::<usize>().is_ok() && !names.is_empty() => {
                    format!("the {kind}s are numbered 0 to {}", names.len() - 1)
                }
                Some(name) => format!("did you mean `{name}`?"),
                None => "`emberdeep sheet FILE` lists them".to_owned(),
            };
            let cause = format!("no {kind} is named `{wanted}`; {hint}");
            FileError::new(&self.file, Problem::new(cause))
        })
    }
}

fn nearest<'a>(wanted: &str, names: &[&'a str]) -> Option<&'a str> {
    const LEAST_LIKENESS: f64 = 0.7;
    let wanted = wanted.to_lowercase();
    let rated = names.iter().rev().map(|&name| (strsim::jaro(&wanted, &name.to_lowercase()), name));
    let best = rated.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (best.0 >= LEAST_LIKENESS).then_some(best.1)
}

fn list(sheet: &Sheet, as_json: bool) -> io::Result<()> {
    let frames = sheet.frames().iter().map(|frame| {
        let [w, h] = frame.size();
        FrameRow { name: frame.name(), w, h, ms: frame.ms(), pivot: frame.pivot() }
    });
    let clips = sheet.clips().iter().map(|clip| ClipRow {
        name: clip.name(),
        frames: clip.frames(),
        loop_from: clip.loop_from(),
    });
    let warnings = sheet.warnings().iter().map(ToString::to_string).collect();
    let listing = Listing { frames: frames.collect(), clips: clips.collect(), warnings };
    let mut out = BufWriter::new(io::stdout().lock());
    if as_json {
        json_line(&mut out, &listing)?;
        return out.flush();
    }
    for (number, FrameRow { name, w, h, ms, .. }) in listing.frames.iter().enumerate() {
        writeln!(out, "frame {number}: {}, {w} x {h}, {ms} ms", printable(name))?;
    }
    for ClipRow { name, frames, loop_from } in listing.clips {
        write!(out, "clip {}:", printable(name))?;
        frames.iter().try_for_each(|frame| write!(out, " {frame}"))?;
        match loop_from {
            None => writeln!(out, ", then holds")?,
            Some(0) => writeln!(out, ", loops")?,
            Some(step) => writeln!(out, ", loops the last {}", frames.len() - step)?,
        }
    }
    out.flush()
}

fn encode_frame(
    args: &Args,
    source: &Source,
    name: &str,
    out: &Path,
) -> Result<Vec<u8>, FileError> {
    let names: Vec<_> = source.frame_names().collect();
    let mut picture = source.original(args.find("frame", name, &names)?)?;
    if picture.is_empty() {
        let cause = format!("the frame `{name}` has no pixels to write");
        return Err(FileError::new(&args.file, Problem::new(cause)));
    }
    if args.flip {
        image::imageops::flip_horizontal_in_place(&mut picture);
    }
    let mut png = Cursor::new(Vec::new());
    picture
        .write_to(&mut png, ImageFormat::Png)
        .map_err(|error| FileError::new(out, Problem::new(error.to_string())))?;
    Ok(png.into_inner())
}

fn encode_preview(args: &Args, sheet: &Sheet, out: &Path) -> Result<Vec<u8>, FileError> {
    let names: Vec<_> = sheet.clips().iter().map(Clip::name).collect();
    let only = args.clip.as_ref().map(|name| args.find("clip", name, &names)).transpose()?;
    let preview = Preview::new(sheet, only.map(|clip| &sheet.clips()[clip]));
    args.warn(preview.warnings());
    let ([width, height], moments) = (preview.size(), preview.moments_ms());
    let mut surface = Surface::new(width, height);
    let mut progress = ProgressBar::new("Rendering", 2 * moments.clone().count() as u64);
    let hundredths = (preview.delay_ms() / 10) as u16;
    animation::encode_gif(out, [width as u16, height as u16], hundredths, |take| {
        for ms in moments.clone() {
            preview.draw(ms, &mut surface.canvas());
            take(&surface);
            progress.step();
        }
    })
}
