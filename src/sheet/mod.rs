//! Sprite sheets as artists have them, cut into frames and clips: Aseprite's own files, a PNG with
//! JSON, XML or a libGDX atlas, and plain strips, grids and folders.
//!
//! ```text
//! file --a reader--> Description --layout--> checked cuts and clips --source--> Sheet --costume--> Sheet
//! ```

mod aseprite;
mod cells;
mod clip;
mod costume;
mod cut;
mod description;
mod finding;
mod frame;
mod gdx;
mod json;
mod layout;
mod limits;
mod names;
mod png;
mod preview;
mod reading;
mod retag;
mod roles;
mod source;
mod strips;
mod tag;
mod warnings;
mod xml;

use std::path::{Path, PathBuf};

pub use crate::released::sheet::*;
pub use clip::{Clip, ClipPlayer};
pub(crate) use costume::SCALES;
pub use frame::Frame;
pub use png::decode_png;
pub(crate) use png::decode_straight_png;
pub(crate) use preview::Preview;
pub(crate) use source::Source;

use crate::files::{FileError, Problem};
use crate::host::native::Disk;
use crate::raster::Image;
use description::Description;
use layout::Layout;

/// The name of a picture or a folder, less the size of its cells: `coin (16x16)` is `coin`.
pub(crate) fn without_cell(name: &str) -> String {
    cells::split_name(name).0
}

/// Frames, and the clips that play them.
#[derive(Clone, Debug)]
pub struct Sheet {
    frames: Vec<Frame>,
    clips: Vec<Clip>,
    warnings: Vec<Problem>,
    files: Vec<PathBuf>,
    is_costume: bool,
}

impl Sheet {
    fn new(frames: Vec<Frame>, clips: Vec<Clip>, warnings: Vec<Problem>) -> Self {
        Self { frames, clips, warnings, files: Vec::new(), is_costume: false }
    }

    /// Opens an `.aseprite` or `.ase` file; a JSON, XML or `.atlas` file with its images; a PNG strip
    /// or grid; or a folder of PNGs.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Source::open(&Disk, path, None)?.into_sheet()
    }

    /// Cuts `image` as the text of its JSON file says. No file is opened, so the sheet must have
    /// one image, and related packs are left out.
    pub fn parse(json: &str, image: &Image) -> Result<Self, Problem> {
        Self::cut(json::parse(json)?, image)
    }

    /// Cuts a player's picture as a built-in sheet's JSON says. Those sheets only grow at their
    /// end, so a picture that is just large enough for the first clips is an older one's.
    pub(crate) fn parse_repainted(json: &str, image: &Image) -> Result<Self, Problem> {
        let mut file = json::parse(json)?;
        file.keep_clips_that_fill([image.width(), image.height()]);
        Self::cut(file, image)
    }

    fn cut(file: Description, image: &Image) -> Result<Self, Problem> {
        if file.pages.len() > 1 {
            return Err(Problem::new(format!("the sheet needs {} images", file.pages.len())));
        }
        let mut layout = Layout::new();
        layout.add(&file, &[[image.width(), image.height()]])?;
        layout.animate(&file)?;
        let pixel = |[x, y]: [i32; 2]| image.pixel(x, y).unwrap_or_default();
        let frames = layout.cuts.into_iter().map(|cut| Frame::new(cut, pixel)).collect();
        Ok(Self::new(frames, layout.clips, layout.warnings.problems()))
    }

    /// What was odd about the sheet, and what was guessed.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// The files and folders that it was read from, which are those to watch for changes.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Every frame, in the order of the file.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// Every clip, in the order of the file.
    pub fn clips(&self) -> &[Clip] {
        &self.clips
    }

    /// The first clip of this name.
    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.clips.iter().find(|clip| clip.name() == name)
    }

    /// The frame that a clip shows after `seconds`. A missing clip shows the sheet's first frame.
    pub fn frame_at(&self, clip: &str, seconds: f64) -> &Frame {
        &self.frames[self.clip(clip).map_or(0, |clip| clip.frame_at(seconds))]
    }
}
