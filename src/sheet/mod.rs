//! Sprite sheets: a PNG with the JSON that Aseprite exports, cut into frames and clips.

mod clip;
mod frame;
mod json;
mod png;

use std::path::Path;

pub use clip::{Clip, Player};
pub use frame::Frame;
pub use png::decode_png;

use crate::files::{FileError, Problem, read_text};
use crate::raster::Image;
use json::Description;

/// The longest side of a sheet's image, or of an untrimmed frame, in pixels.
const MAX_SIDE: u32 = 8192;

/// Frames, and the clips that play them.
#[derive(Clone, Debug)]
pub struct Sheet {
    frames: Vec<Frame>,
    clips: Vec<Clip>,
}

impl Sheet {
    /// Opens a sheet by its JSON file. The image is sought at `meta.image`, then by that path's
    /// last part beside the JSON, then by the JSON's own stem.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let in_json = |problem| FileError::new(path, problem);
        let description = Description::parse(&read_text(path)?).map_err(in_json)?;
        let named = description.meta.image.as_str();
        let last_part = named.rsplit(['/', '\\']).next().unwrap_or(named);
        let places = [
            path.with_file_name(named),
            path.with_file_name(last_part),
            path.with_extension("png"),
        ];
        let Some(image_path) = places.iter().find(|place| place.is_file()) else {
            let stem = places[2].file_name().unwrap_or_default().to_string_lossy();
            return Err(in_json(Problem::new(format!(
                "its image is missing: found neither `{named}` nor `{stem}`"
            ))));
        };
        let file =
            std::fs::File::open(image_path).map_err(|error| FileError::io(image_path, error))?;
        let image = decode_png(std::io::BufReader::new(file))
            .map_err(|problem| FileError::new(image_path, problem))?;
        Self::cut(&description, &image).map_err(in_json)
    }

    /// Cuts `image` as the text of its JSON file says.
    pub fn parse(json: &str, image: &Image) -> Result<Self, Problem> {
        Self::cut(&Description::parse(json)?, image)
    }

    fn cut(description: &Description, image: &Image) -> Result<Self, Problem> {
        let frames = Frame::cut_all(description, image)?;
        let clips = description.meta.frame_tags.iter().map(|tag| Clip::new(tag, &frames));
        Ok(Self { clips: clips.collect::<Result<_, _>>()?, frames })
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
