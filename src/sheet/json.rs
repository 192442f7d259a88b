//! The shape of a sheet's JSON file. Nothing here looks at the image.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

use crate::files::Problem;
use crate::raster::Rect;

#[derive(Deserialize)]
#[serde(expecting = "a sprite sheet: an object with `frames`")]
pub(super) struct Description {
    #[serde(deserialize_with = "frames_in_file_order")]
    pub frames: Vec<FrameEntry>,
    #[serde(default)]
    pub meta: Meta,
}

impl Description {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        if text.trim().is_empty() {
            return Err(Problem::new("the file is empty"));
        }
        serde_json::from_str(text).map_err(|error| {
            let (line, column, message) = (error.line(), error.column(), error.to_string());
            let cause = message.trim_end_matches(&format!(" at line {line} column {column}"));
            Problem::at(line, column.max(1), cause)
        })
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct FrameEntry {
    #[serde(default)]
    pub filename: String,
    pub frame: Area,
    /// Packed a quarter turn clockwise. `frame` still gives the upright width and height.
    #[serde(default)]
    pub rotated: bool,
    /// Where the trimmed frame lies within the untrimmed one.
    pub sprite_source_size: Option<Point>,
    pub source_size: Option<Size>,
    pub duration: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Meta {
    pub image: String,
    pub frame_tags: Vec<Tag>,
    pub slices: Vec<Slice>,
}

#[derive(Deserialize)]
pub(super) struct Tag {
    pub name: String,
    pub from: usize,
    pub to: usize,
    #[serde(default)]
    pub direction: Direction,
    /// Aseprite writes the number as a string, and leaves it out for an endless clip.
    pub repeat: Option<String>,
    #[serde(default)]
    pub data: String,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Direction {
    #[default]
    Forward,
    Reverse,
    Pingpong,
    PingpongReverse,
}

/// A named place. Each key holds from its frame until the next key.
#[derive(Deserialize)]
pub(super) struct Slice {
    pub name: String,
    pub keys: Vec<SliceKey>,
}

#[derive(Deserialize)]
pub(super) struct SliceKey {
    pub frame: usize,
    pub bounds: Point,
    pub pivot: Option<Point>,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Point {
    pub x: i16,
    pub y: i16,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Size {
    pub w: u32,
    pub h: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Area {
    x: u16,
    y: u16,
    w: u16,
    h: u16,
}

impl From<Area> for Rect {
    fn from(Area { x, y, w, h }: Area) -> Self {
        Self::new(x.into(), y.into(), w.into(), h.into())
    }
}

/// Frames come as an array, or as an object whose keys name them. Tags count frames by their
/// place in the file, so a map that sorts or merges keys would not do.
fn frames_in_file_order<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<FrameEntry>, D::Error> {
    struct Frames;

    impl<'de> Visitor<'de> for Frames {
        type Value = Vec<FrameEntry>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("an array or an object of frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| array.next_element().transpose()).collect()
        }

        fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
            let entries = std::iter::from_fn(|| object.next_entry().transpose());
            entries
                .map(|entry| entry.map(|(filename, frame)| FrameEntry { filename, ..frame }))
                .collect()
        }
    }

    json.deserialize_any(Frames)
}
