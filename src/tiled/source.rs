//! Reads a map's file, and the tilesets and templates that it names.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::de::DeserializeOwned;

use super::meaning::Labels;
use super::model::{Object, Template, Tile, Tiles, Tileset};
use super::tile_data::TILE_BITS;
use super::xml;
use crate::files::{FileError, MAX_TEXT_MIB, Problem, read_text_in};
use crate::host::Storage;

/// The most layers, objects, points, tiles of tilesets and properties in one file. Each takes a
/// hundred times the memory that the shortest way to write it does.
pub(super) const MAX_PARTS: usize = 100_000;
/// The most tilesets and templates that a map may name.
const MAX_FILES: usize = 256;

pub(super) fn too_many_parts() -> String {
    format!("more layers, objects, points and properties than the limit of {MAX_PARTS}")
}

/// Reads XML whose outermost element is `root`, or JSON.
pub(super) fn parse<T: DeserializeOwned>(text: &str, root: &str) -> Result<T, Problem> {
    let read = if text.trim_start().starts_with('<') {
        serde_json::from_value(xml::to_json(text, root)?)
    } else if text.matches(['{', '[']).count() > MAX_PARTS {
        return Err(Problem::new(too_many_parts()));
    } else {
        serde_json::from_str(text)
    };
    read.map_err(|error| {
        let cause = error.to_string();
        let cause = format!(
            "this is no {root} of Tiled's: {:.200}",
            cause.split(" at line ").next().unwrap_or("")
        );
        match error.line() {
            0 => Problem::new(cause),
            line => Problem::at(line, error.column().max(1), cause),
        }
    })
}

/// A tileset, with what it says of each tile.
#[derive(Default)]
pub(super) struct KnownTiles {
    pub tiles: BTreeMap<u32, Labels>,
    /// In pixels, if all are cut from one picture.
    pub tile_size: Option<[f64; 2]>,
    pub alignment: String,
}

/// The tilesets of a map or a template, by the number of the first tile of each.
#[derive(Default)]
pub(super) struct Tilesets(BTreeMap<u32, Rc<KnownTiles>>);

impl Tilesets {
    pub fn find(&self, number: u32) -> Option<(&KnownTiles, Option<&Labels>)> {
        let (first, set) = self.0.range(..=number & TILE_BITS).next_back()?;
        Some((set, set.tiles.get(&((number & TILE_BITS) - first))))
    }
}

/// An object that others are copies of, and the tileset that its tile is in.
pub(super) type Pattern = Rc<(Object, Tilesets)>;

/// Each file is read once. One that is missing costs a warning, since the map may do without it.
pub(super) struct Neighbours<'a> {
    storage: &'a dyn Storage,
    tilesets: BTreeMap<PathBuf, Rc<KnownTiles>>,
    templates: BTreeMap<PathBuf, Pattern>,
    bytes: usize,
    pub warnings: Vec<Problem>,
}

impl<'a> Neighbours<'a> {
    pub fn new(storage: &'a dyn Storage) -> Self {
        let (tilesets, templates) = Default::default();
        Self { storage, tilesets, templates, bytes: 0, warnings: Vec::new() }
    }

    /// The tilesets that the file `owner` lists.
    pub fn tilesets(
        &mut self,
        owner: &Path,
        listed: impl IntoIterator<Item = Tileset>,
    ) -> Result<Tilesets, FileError> {
        let mut sets = Tilesets::default();
        for tileset in listed {
            let first = tileset.firstgid;
            let Some(path) = tileset.source.as_deref().map(|name| beside(owner, name)) else {
                sets.0.insert(first, Rc::new(known(tileset)));
                continue;
            };
            let identity = self.storage.identity(&path);
            if !self.tilesets.contains_key(&identity) {
                let read = self.read(&path, "tileset")?.map(known).unwrap_or_default();
                self.tilesets.insert(identity.clone(), Rc::new(read));
            }
            sets.0.insert(first, Rc::clone(&self.tilesets[&identity]));
        }
        Ok(sets)
    }

    pub fn template(&mut self, owner: &Path, name: &str) -> Result<Pattern, FileError> {
        let path = beside(owner, name);
        if !self.templates.contains_key(&path) {
            let pattern = match self.read(&path, "template")? {
                Some(Template { tileset, object }) => (object, self.tilesets(&path, tileset)?),
                None => Default::default(),
            };
            self.templates.insert(path.clone(), Rc::new(pattern));
        }
        Ok(Rc::clone(&self.templates[&path]))
    }

    fn read<T: DeserializeOwned>(
        &mut self,
        path: &Path,
        kind: &str,
    ) -> Result<Option<T>, FileError> {
        let refusal = |cause: String| FileError::new(path, Problem::new(cause));
        if self.tilesets.len() + self.templates.len() >= MAX_FILES {
            return Err(refusal(format!("the map names more files than the limit of {MAX_FILES}")));
        }
        if !self.storage.is_file(path) {
            let cause =
                format!("the {kind} {} is missing, so the names in it are unknown", path.display());
            self.warnings.push(Problem::new(cause));
            return Ok(None);
        }
        let text = read_text_in(self.storage, path)?;
        self.bytes += text.len();
        if self.bytes as u64 > MAX_TEXT_MIB << 20 {
            return Err(refusal(format!(
                "the map's tilesets and templates are larger than the limit of {MAX_TEXT_MIB} MiB"
            )));
        }
        parse(&text, kind).map(Some).map_err(|problem| FileError::new(path, problem))
    }
}

fn beside(owner: &Path, name: &str) -> PathBuf {
    owner.with_file_name(name.replace('\\', "/"))
}

fn known(
    Tileset { tiles, mut tileproperties, image, tilewidth, tileheight, objectalignment, .. }: Tileset,
) -> KnownTiles {
    let mut tiles: BTreeMap<u32, Tile> = match tiles {
        Tiles::List(list) => list.into_iter().map(|tile| (tile.id, tile)).collect(),
        Tiles::ById(all) => {
            all.into_iter().filter_map(|(id, it)| Some((id.parse().ok()?, it))).collect()
        }
    };
    while let Some((id, properties)) = tileproperties.pop_first() {
        tiles.entry(id).or_default().properties = properties;
    }
    KnownTiles {
        tiles: tiles.iter().map(|(&id, tile)| (id, Labels::of_tile(tile))).collect(),
        tile_size: image.map(|_| [tilewidth, tileheight]),
        alignment: objectalignment,
    }
}
