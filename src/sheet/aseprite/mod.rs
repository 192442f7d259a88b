//! Aseprite's own files, `.aseprite` and `.ase`. `chunks` reads all but the pixels, so that the limits
//! are checked first, and `paint` then flattens one frame at a time.
//!
//! The parser is ours because a damaged file must give an error. `asefile` 0.3 draws the right
//! pictures, but panics on some files with one wrong bit. `aseprite-loader` 0.4 does so too, and
//! opens neither tilemaps nor four of the blend modes.

mod blend;
mod bytes;
mod chunks;
mod paint;

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::description::Description;
use super::json::{FrameEntry, Page};
use super::limits::Allowance;
use super::reading::Number;
use crate::files::Problem;
use crate::raster::Rect;
use blend::{Mode, Pixel};

/// The layers and frames of a file, whose pixels are still packed.
pub(super) struct Drawing {
    file: Vec<u8>,
    pub size: [i32; 2],
    depth: Depth,
    /// From the bottom up. A group comes before the layers in it.
    layers: Vec<Layer>,
    frames: Vec<Moment>,
    tilesets: HashMap<u32, Tileset>,
}

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    Rgba,
    Grey,
    Indexed { transparent: u8 },
}

struct Layer {
    name: String,
    /// Whether it and all the groups round it are visible, and it is no mere reference.
    shows: bool,
    is_background: bool,
    /// The groups round it that are flattened apart from what lies below, from the outermost in.
    groups: Vec<usize>,
    mode: Mode,
    opacity: u8,
    tileset: Option<u32>,
}

/// One frame.
struct Moment {
    ms: u16,
    palette: Rc<[Pixel; 256]>,
    /// By their layers.
    cels: HashMap<usize, Cel>,
}

/// What one layer holds in one frame.
#[derive(Clone)]
struct Cel {
    /// How many layers above its own it is drawn.
    lift: i16,
    corner: [i32; 2],
    opacity: u8,
    /// In pixels, or in tiles.
    size: [i32; 2],
    content: Content,
    /// Where the file has its pixels or tiles.
    data: Range<usize>,
}

#[derive(Clone, Copy)]
enum Content {
    Raw,
    Packed,
    /// The bits of a tile's entry that give its number, and those that flip it across, down and diagonally.
    Tiles {
        number: u32,
        flips: [u32; 3],
    },
}

struct Tileset {
    tile: [i32; 2],
    pixels: Vec<u8>,
}

impl Drawing {
    /// Reads a file, and describes it as a sheet with a page for each frame. Frames are named after
    /// `title`, and so is the one clip of a file without tags.
    pub fn read(file: Vec<u8>, title: &str) -> Result<(Self, Description), Problem> {
        let (drawing, mut description) = chunks::read(file)?;
        let [w, h] = drawing.size;
        let (mut pixels, mut work) = (Allowance::FRAME_PIXELS, Allowance::LAYER_PIXELS);
        for (number, frame) in drawing.frames.iter().enumerate() {
            pixels.take_sprite(drawing.size)?;
            work.take(paint::cost(&drawing, frame))?;
            let entry = FrameEntry {
                duration: Some(Number(frame.ms.into())),
                ..FrameEntry::new(format!("{title} {number}"), Rect::new(0, 0, w, h))
            };
            description.pages.push(Page::new(String::new(), [entry]));
        }
        if description.tags.0.is_empty() {
            description.series.push((title.to_owned(), (0..drawing.frames.len()).collect()));
        }
        Ok((drawing, description))
    }

    /// A frame's visible layers, flattened.
    pub fn paint(&self, frame: usize) -> Result<image::RgbaImage, Problem> {
        paint::flatten(self, &self.frames[frame])
            .map_err(|cause| Problem::new(format!("frame {frame}: {cause}")))
    }
}

impl Depth {
    fn bytes(self) -> usize {
        match self {
            Self::Rgba => 4,
            Self::Grey => 2,
            Self::Indexed { .. } => 1,
        }
    }
}

/// Unpacks exactly `length` bytes, and takes no more memory than the data really fills.
fn unpack(packed: &[u8], length: usize) -> Result<Vec<u8>, Problem> {
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, length + 1).ok();
    let whole = bytes.filter(|bytes| bytes.len() == length);
    whole.ok_or_else(|| Problem::new("its pixels are damaged"))
}
