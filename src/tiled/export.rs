//! Writes a level as a map with one layer, and a tileset in which each tile is a glyph.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::ops::RangeInclusive;

use quick_xml::escape::escape;
use serde_json::json;

use super::model::Map;
use super::source::parse;
use super::{GLYPH_PROPERTY, HEADERS_PROPERTY, VERSION, VERSION_PROPERTY};
use crate::sim::blueprint::{AIR, Blueprint};

/// The glyphs that the tileset's picture shows, in reading order.
pub(crate) const GLYPH_TILES: RangeInclusive<char> = ' '..='\u{7f}';
pub(crate) const GLYPH_COLUMNS: usize = 16;
const BACKGROUND: &str = "#141a2e";

/// How the glyphs look, and what they are called.
pub(crate) struct Tileset<'a> {
    /// The picture's file, which lies beside the map.
    pub image: &'a str,
    /// A tile's side in pixels.
    pub side: usize,
    /// `None` for a character that is no glyph.
    pub name_of: &'a dyn Fn(char) -> Option<&'static str>,
}

/// Whether `text` is a map that was made of a level.
pub(crate) fn is_exported(text: &str) -> bool {
    parse::<Map>(text, "map").is_ok_and(|map| map.properties.get(VERSION_PROPERTY).is_some())
}

/// What both forms hold.
struct Contents {
    headers: String,
    /// Each tile's id, glyph and name.
    tiles: Vec<(usize, char, &'static str)>,
    /// The tiles' numbers, with commas between them and a line for each row.
    numbers: String,
    picture: [usize; 2],
    count: usize,
}

impl Contents {
    fn of(level: &Blueprint, tileset: &Tileset) -> Self {
        let used: BTreeSet<char> = level.rows().flatten().copied().collect();
        // A character that the picture lacks still gets a tile, so that it comes back.
        let others: Vec<_> = used.iter().copied().filter(|it| !GLYPH_TILES.contains(it)).collect();
        let count = GLYPH_TILES.count();
        let id = |glyph| {
            others
                .binary_search(&glyph)
                .map_or_else(|_| glyph as usize - ' ' as usize, |at| count + at)
        };
        let tile = |glyph| {
            let name = (tileset.name_of)(glyph).or(used.contains(&glyph).then_some(""))?;
            (glyph != AIR && glyph != ' ').then(|| (id(glyph), glyph, name))
        };
        let mut numbers = String::new();
        for row in level.rows() {
            for &glyph in row {
                _ = write!(numbers, "{},", if glyph == AIR { 0 } else { id(glyph) + 1 });
            }
            numbers.push('\n');
        }
        numbers.truncate(numbers.len() - ",\n".len());
        Self {
            headers: level.headers.iter().map(|entry| entry.line()).collect::<Vec<_>>().join("\n"),
            tiles: GLYPH_TILES.chain(others.iter().copied()).filter_map(tile).collect(),
            numbers,
            picture: [GLYPH_COLUMNS, count / GLYPH_COLUMNS].map(|tiles| tiles * tileset.side),
            count,
        }
    }
}

pub(crate) fn to_xml(level: &Blueprint, tileset: &Tileset) -> String {
    let Contents { headers, tiles, numbers, picture: [across, down], count } =
        Contents::of(level, tileset);
    let ([width, height], side) = (level.size(), tileset.side);
    let (headers, image) = (
        escape(headers.replace(|it: char| it.is_control() && it != '\n', " ")),
        escape(tileset.image),
    );
    let tile = |&(id, glyph, name): &(usize, char, &str)| {
        // XML cannot hold most control characters, and to a level they are air.
        let (name, glyph) =
            (escape(name), escape(if glyph.is_control() { AIR } else { glyph }.to_string()));
        format!(
            "  <tile id=\"{id}\" type=\"{name}\"><properties><property name=\"{GLYPH_PROPERTY}\" value=\"{glyph}\"/></properties></tile>\n"
        )
    };
    let tiles: String = tiles.iter().map(tile).collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{side}" tileheight="{side}" infinite="0" backgroundcolor="{BACKGROUND}" nextlayerid="2" nextobjectid="1">
 <properties>
  <property name="{VERSION_PROPERTY}" type="int" value="{VERSION}"/>
  <property name="{HEADERS_PROPERTY}">{headers}</property>
 </properties>
 <tileset firstgid="1" name="Emberdeep" tilewidth="{side}" tileheight="{side}" tilecount="{count}" columns="{GLYPH_COLUMNS}">
  <image source="{image}" width="{across}" height="{down}"/>
{tiles} </tileset>
 <layer id="1" name="Level" width="{width}" height="{height}">
  <data encoding="csv">
{numbers}
</data>
 </layer>
</map>
"#
    )
}

pub(crate) fn to_json(level: &Blueprint, tileset: &Tileset) -> String {
    let Contents { headers, tiles, numbers, picture: [across, down], count } =
        Contents::of(level, tileset);
    let ([width, height], side) = (level.size(), tileset.side);
    let text = |name, value: String| json!({"name": name, "type": "string", "value": value});
    let tile = |&(id, glyph, name): &(usize, char, &str)| json!({"id": id, "type": name, "properties": [text(GLYPH_PROPERTY, glyph.into())]});
    let map = json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
        "width": width, "height": height, "tilewidth": side, "tileheight": side, "infinite": false,
        "backgroundcolor": BACKGROUND, "nextlayerid": 2, "nextobjectid": 1,
        "properties": [
            {"name": VERSION_PROPERTY, "type": "int", "value": VERSION},
            text(HEADERS_PROPERTY, headers),
        ],
        "tilesets": [{
            "firstgid": 1, "name": "Emberdeep", "tilewidth": side, "tileheight": side,
            "tilecount": count, "columns": GLYPH_COLUMNS, "margin": 0, "spacing": 0,
            "image": tileset.image, "imagewidth": across, "imageheight": down,
            "tiles": tiles.iter().map(tile).collect::<Vec<_>>(),
        }],
        "layers": [{
            "type": "tilelayer", "id": 1, "name": "Level", "x": 0, "y": 0, "width": width,
            "height": height, "opacity": 1, "visible": true, "data": [],
        }],
    });
    // A line for each number would take a large level past the size that we read.
    format!("{map:#}\n").replacen("\"data\": []", &format!("\"data\": [\n{numbers}]"), 1)
}
