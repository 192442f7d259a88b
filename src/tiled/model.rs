//! What we use of a map, under the names that Tiled's JSON has. Old versions' forms are taken too.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::tile_data::TileData;

#[derive(Deserialize)]
pub(super) struct Map {
    pub orientation: Option<String>,
    pub width: u32,
    pub height: u32,
    pub tilewidth: f64,
    pub tileheight: f64,
    #[serde(default)]
    pub infinite: bool,
    #[serde(default)]
    pub layers: Vec<Layer>,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
    #[serde(default)]
    pub properties: Properties,
}

/// A layer of tiles, of objects or of other layers.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    pub name: String,
    pub class: String,
    pub properties: Properties,
    /// Only XML gives one.
    pub line: Option<usize>,
    pub visible: Option<bool>,
    pub offsetx: f64,
    pub offsety: f64,
    pub parallaxx: Option<f64>,
    pub width: u32,
    pub height: u32,
    pub encoding: String,
    pub compression: String,
    pub data: Option<TileData>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

/// A piece of an infinite map's layer.
#[derive(Deserialize)]
pub(super) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: TileData,
}

/// What is `None` or empty may come from its template.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub properties: Properties,
    pub template: Option<String>,
    pub gid: Option<u32>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub ellipse: bool,
    pub polygon: Vec<Point>,
    pub polyline: Vec<Point>,
    pub text: Option<Value>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Deserialize)]
pub(super) struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: u32,
    /// The file that holds the rest.
    pub source: Option<String>,
    pub tilewidth: f64,
    pub tileheight: f64,
    /// Where there is none, each tile has a picture and a size of its own.
    pub image: Option<String>,
    pub objectalignment: String,
    pub tiles: Tiles,
    pub tileproperties: BTreeMap<u32, Properties>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a list of tiles")]
pub(super) enum Tiles {
    List(Vec<Tile>),
    ById(BTreeMap<String, Tile>),
}

impl Default for Tiles {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub id: u32,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub properties: Properties,
    pub image: String,
    /// Its collision shapes.
    pub objectgroup: Option<Layer>,
}

/// A list of `{name, value}`, or in old versions an object.
#[derive(Clone, Default, Deserialize)]
pub(super) struct Properties(Value);

impl Properties {
    pub fn all(&self) -> impl Iterator<Item = (&str, &Value)> {
        let listed = self.0.as_array().into_iter().flatten();
        let keyed = self.0.as_object().into_iter().flatten();
        let listed = listed.filter_map(|it| Some((it["name"].as_str()?, &it["value"])));
        listed.chain(keyed.map(|(name, value)| (name.as_str(), value)))
    }

    /// A value as it would be typed.
    pub fn get(&self, name: &str) -> Option<String> {
        let (_, value) = self.all().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    }
}
