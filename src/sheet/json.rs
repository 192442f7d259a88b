//! The shape of a sheet's JSON file, in every dialect. Nothing here checks a number or sees an image.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::description::Description;
use super::reading::{Entries, Entry, Number, object};
use crate::files::Problem;
use crate::raster::Rect;

pub(super) fn parse(text: &str) -> Result<Description, Problem> {
    if text.trim().is_empty() {
        return Err(Problem::new("the file is empty"));
    }
    let File { frames, textures, animations, meta } =
        serde_json::from_str(text).map_err(|error| placed(text, &error))?;
    let Meta { image, size, tags, slices, related } = meta;
    let own_page = frames.map(|frames| Page { image, size, frames });
    let pages: Vec<_> =
        own_page.into_iter().chain(textures.0.into_iter().map(|(_, page)| page)).collect();
    if pages.is_empty() {
        return Err(Problem::new("this is no sprite sheet: it has no `frames` or `textures`"));
    }
    Ok(Description { pages, animations, tags, series: Vec::new(), slices, related })
}

/// serde_json ends its messages with the place, and counts columns in bytes.
fn placed(text: &str, error: &serde_json::Error) -> Problem {
    let (line, byte, message) = (error.line(), error.column(), error.to_string());
    let cause = message.trim_end_matches(&format!(" at line {line} column {byte}"));
    let row = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    Problem::at(line, row.char_indices().take_while(|&(at, _)| at < byte).count().max(1), cause)
}

object!(File is "a sprite sheet: an object with `frames`" {
    "frames" => frames: Option<Entries<FrameEntry>> = None,
    /// Phaser keeps all the pages of a multipack in one file.
    "textures" => textures: Entries<Page> = Entries::NONE,
    "animations" => animations: Entries<Vec<String>> = Entries::NONE,
    "meta" => meta: Meta = Meta::default(),
});

object!(#[derive(Default)] Meta is "an object" {
    "image" => image: String = String::new(),
    "size" => size: Option<Size> = None,
    "frameTags" => tags: Entries<Tag> = Entries::NONE,
    "slices" => slices: Entries<Slice> = Entries::NONE,
    "related_multi_packs" => related: Vec<String> = Vec::new(),
});

object!(Page is "an object with `image` and `frames`" {
    "image" => image: String = String::new(),
    "size" => size: Option<Size> = None,
    "frames" => frames: Entries<FrameEntry>,
});

object!(FrameEntry is "an object with `frame`" {
    "filename" => filename: Option<String> = None,
    "frame" => frame: Area,
    /// `frame` still gives the upright width and height.
    "rotated" => rotated: Turns = Turns(0),
    /// If false, Pixi and Phaser pass over the next two, and so some tools write nonsense there.
    "trimmed" => trimmed: bool = true,
    /// Where the trimmed frame lies within the untrimmed one.
    "spriteSourceSize" => offset: Option<Offset> = None,
    "sourceSize" => source_size: Option<Size> = None,
    "duration" => duration: Option<Number> = None,
    /// Either is the pivot, as shares of the untrimmed frame.
    "anchor" => anchor: Option<Point> = None,
    "pivot" => pivot: Option<Point> = None,
    /// Present if TexturePacker packed outlines, not rectangles.
    "triangles" => triangles: Option<IgnoredAny> = None,
});

/// How many quarter turns clockwise a frame was given when it was packed. JSON knows only one or none.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "bool")]
pub(super) struct Turns(pub u8);

impl From<bool> for Turns {
    fn from(is_rotated: bool) -> Self {
        Self(is_rotated.into())
    }
}

object!(#[derive(Clone, Copy)] Offset is "an object with `x` and `y`" {
    "x" => x: Number,
    "y" => y: Number,
    "w" => w: Option<Number> = None,
    "h" => h: Option<Number> = None,
});

object!(#[derive(Clone)] Tag is "an object with `name`, `from` and `to`" {
    "name" => name: String,
    "from" => from: Number,
    "to" => to: Number,
    "direction" => direction: Direction = Direction::Forward,
    /// Aseprite leaves it out for an endless clip.
    "repeat" => repeat: Number = Number(0.0),
    "data" => data: String = String::new(),
});

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) enum Direction {
    Forward,
    Reverse,
    Pingpong,
    PingpongReverse,
}

impl TryFrom<String> for Direction {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        match name.to_lowercase().replace(['-', '_', ' '], "").as_str() {
            "forward" => Ok(Self::Forward),
            "reverse" => Ok(Self::Reverse),
            "pingpong" => Ok(Self::Pingpong),
            "pingpongreverse" => Ok(Self::PingpongReverse),
            _ => Err(format!(
                "the direction `{name}` is none of forward, reverse, pingpong and pingpong_reverse"
            )),
        }
    }
}

object!(Slice is "an object with `name` and `keys`" {
    "name" => name: String,
    /// Each holds from its frame until the next key.
    "keys" => keys: Vec<SliceKey>,
});

object!(SliceKey is "an object with `frame` and `bounds`" {
    "frame" => frame: Number,
    "bounds" => bounds: SliceBounds,
    /// In pixels from the corner of `bounds`.
    "pivot" => pivot: Option<Point> = None,
});

object!(SliceBounds is "an object with `x` and `y`" {
    "x" => x: Number,
    "y" => y: Number,
    /// Aseprite writes 0 where the slice is hidden.
    "w" => w: Number = Number(1.0),
});

object!(#[derive(Clone, Copy)] Point is "an object with `x` and `y`" {
    "x" => x: Number,
    "y" => y: Number,
});

object!(#[derive(Clone, Copy)] Size is "an object with `w` and `h`" {
    "w" => w: Number,
    "h" => h: Number,
});

object!(#[derive(Clone, Copy)] Area is "an object with `x`, `y`, `w` and `h`" {
    "x" => x: Number,
    "y" => y: Number,
    "w" => w: Number,
    "h" => h: Number,
});

impl Point {
    pub fn rounded(self) -> [i32; 2] {
        [self.x.rounded(), self.y.rounded()]
    }
}

impl Size {
    pub fn rounded(self) -> [i32; 2] {
        [self.w.rounded(), self.h.rounded()]
    }
}

impl Area {
    pub fn rounded(self) -> Rect {
        Rect::new(self.x.rounded(), self.y.rounded(), self.w.rounded(), self.h.rounded())
    }
}

impl Entry for FrameEntry {
    const KIND: &str = "frame";
}

impl Entry for Page {
    const KIND: &str = "texture";
}

impl Entry for Tag {
    const KIND: &str = "tag";
}

impl Entry for Slice {
    const KIND: &str = "slice";
}

impl Entry for Vec<String> {
    const KIND: &str = "animation";
}
