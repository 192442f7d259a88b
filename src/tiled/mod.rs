//! Maps of the Tiled editor, in XML or JSON. `source` reads a map and the files that it names into
//! the types of `model`, `import` makes a level of it, and `export` goes the other way.

mod export;
mod import;
mod meaning;
mod model;
mod shapes;
mod source;
mod tile_data;
mod xml;

use std::path::Path;

use crate::files::{Problem, ends_in};
use crate::sim::blueprint::Point;
pub(crate) use export::{GLYPH_COLUMNS, GLYPH_TILES, Tileset, is_exported, to_json, to_xml};
pub(crate) use import::{Import, import};
pub(crate) use meaning::Choice;

/// The endings of a map in XML and in JSON.
pub(crate) const ENDINGS: [&str; 2] = ["tmx", "tmj"];
/// The property in which a tile gives its glyph.
const GLYPH_PROPERTY: &str = "glyph";
/// The property in which a map keeps the lines above a level's grid.
const HEADERS_PROPERTY: &str = "headers";
/// The property that marks a map as one of our levels, with the version of this way to store one.
const VERSION_PROPERTY: &str = "emberdeep";
const VERSION: u32 = 1;

/// Whether a file is a map. Tiled has long saved JSON as `.json`, which a pack may end in too.
pub(crate) fn is_map(path: &Path, text: &str) -> bool {
    ends_in(path, &ENDINGS)
        || ends_in(path, &["json"]) && text.contains("\"tilewidth\"") && text.contains("\"layers\"")
}

/// A map has no lines, so a problem in its level is placed by its cell, if it has one.
pub(crate) fn by_cell(cell: Option<Point>, message: &str) -> Problem {
    let place = cell.map(|[col, row]| format!("cell {col},{row}: "));
    Problem::new(place.unwrap_or_default() + message)
}
