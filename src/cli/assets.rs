//! `emberdeep assets`, which writes the built-in assets out, and the options that bring them back in.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::destination::write_if_absent;
use super::output::{Failure, tell};
use crate::assets;
use crate::files::{FileError, shown};
use crate::host::native::Disk;
use crate::sheet::SCALES;
use crate::workshop::{Costume, Sources, Workshop};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Where to write them. Files that are there already are left as they are
    folder: PathBuf,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let (mut written, mut kept) = (0, 0);
    for (name, bytes) in assets::replaceable() {
        match write_if_absent(&args.folder.join(name), bytes)? {
            true => written += 1,
            false => kept += 1,
        }
    }
    let folder = shown(&args.folder);
    Ok(writeln!(io::stdout(), "{folder}: wrote {written} files, and kept {kept} that were there")?)
}

#[derive(clap::Args)]
pub(super) struct OwnAssets {
    /// Use the sheets, themes, scores and shaders in this folder, as `emberdeep assets` writes it
    #[arg(long, value_name = "FOLDER")]
    assets: Option<PathBuf>,
    /// Let the hero wear this sprite sheet: any file or folder that `emberdeep sheet` opens
    #[arg(long, value_name = "FILE")]
    hero: Option<PathBuf>,
    /// How many times its size the hero's sheet is drawn
    #[arg(long, value_name = "N", default_value_t = 1.0, requires = "hero", value_parser = scale)]
    hero_scale: f64,
    /// The size of a frame, such as 32x32, if the hero's sheet is a plain PNG or a folder of them
    #[arg(long, value_name = "WxH", requires = "hero", value_parser = super::sheet::cell)]
    hero_cell: Option<[u32; 2]>,
}

fn scale(text: &str) -> Result<f64, String> {
    let (least, most) = SCALES.into_inner();
    let scale = text.parse().ok().filter(|scale| SCALES.contains(scale));
    scale.ok_or_else(|| format!("the scale must be a number from {least} to {most}"))
}

impl OwnAssets {
    pub fn folder(assets: Option<PathBuf>) -> Self {
        Self { assets, hero: None, hero_scale: 1.0, hero_cell: None }
    }

    /// A file that does not open is an error, unless it is `watched` and so can still be mended.
    pub fn open(&self, watched: bool) -> Result<Workshop, FileError> {
        let (scale, cell) = (self.hero_scale, self.hero_cell);
        let hero = self.hero.clone().map(|path| Costume { path, scale, cell });
        let mut workshop =
            Workshop::open(Arc::new(Disk), &Sources { assets: self.assets.clone(), hero })?;
        workshop.take_warnings().into_iter().for_each(|warning| tell("warning", warning));
        let fault = workshop.faults().next().filter(|_| !watched).cloned();
        fault.map_or(Ok(workshop), Err)
    }
}
