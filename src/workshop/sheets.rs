//! The sheets in a player's `sprites/` and `props/`. Several files may go by one sheet's name, such
//! as an export and its source, so this chooses among them.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::assets;
use crate::files::{FileError, ends_in};
use crate::host::Storage;
use crate::sheet::{Sheet, Source, decode_png, without_cell};
use crate::view::Art;

pub(super) const FOLDERS: [&str; 2] = ["sprites", "props"];

/// What stands in for a built-in sheet, or makes a new prop.
#[derive(PartialEq)]
pub(super) struct OwnSheet {
    /// One of [`FOLDERS`].
    pub kind: &'static str,
    /// In small letters.
    pub name: String,
    /// The files and folders that go by that name, in order.
    pub found: Vec<PathBuf>,
}

impl OwnSheet {
    /// Each sheet that `assets` has files for. Those that are only pictures come last, since such a
    /// picture may turn out to be the image of another sheet.
    pub fn all_in(storage: &dyn Storage, assets: &Path) -> Vec<Self> {
        let mut named = BTreeMap::<_, Vec<_>>::new();
        for kind in FOLDERS {
            let mut paths = storage.list(&assets.join(kind));
            paths.sort();
            for path in paths {
                if let Some(name) = sheet_name(storage, &path) {
                    named.entry((kind, name)).or_default().push(path);
                }
            }
        }
        let sheets = named.into_iter().map(|((kind, name), found)| Self { kind, name, found });
        let mut sheets: Vec<_> = sheets.filter(|it| it.kind == "props" || it.is_known()).collect();
        sheets.sort_by_key(Self::is_bare);
        sheets
    }

    pub fn is_hero(&self) -> bool {
        (self.kind, self.name.as_str()) == ("sprites", "hero")
    }

    /// Whether it is a new prop that has nothing but pictures.
    pub fn is_bare(&self) -> bool {
        !self.is_known() && self.with(&["json", "xml", "atlas", "aseprite", "ase"]).is_none()
    }

    fn is_known(&self) -> bool {
        assets::bytes(&self.built_in("json")).is_some()
    }

    fn built_in(&self, ending: &str) -> String {
        format!("{}/{}.{ending}", self.kind, self.name)
    }

    fn with(&self, endings: &[&str]) -> Option<&PathBuf> {
        self.found.iter().find(|path| ends_in(path, endings))
    }

    /// The sheet, and the file that was chosen. `None` leaves the built-in one in use.
    pub fn open(&self, storage: &dyn Storage) -> Result<Option<(Sheet, &Path)>, FileError> {
        let is_plain = |path: &&PathBuf| {
            let stem = path.file_stem().unwrap_or_default();
            self.is_known() && ends_in(path, &["png"]) && stem.eq_ignore_ascii_case(&self.name)
        };
        let (json, picture) = (self.with(&["json"]), self.found.iter().find(is_plain));
        // Decoding a hundred props that nobody has changed would hold up the start.
        let own_json = json.filter(|path| !is_copy(storage, &self.built_in("json"), path));
        let own_picture = picture.filter(|path| !is_copy(storage, &self.built_in("png"), path));
        let other = || self.found.iter().find(|&path| ![json, picture].contains(&Some(path)));
        let chosen = (own_json.or(self.with(&["xml", "atlas"])))
            .or(own_picture.map(|picture| json.unwrap_or(picture)))
            .or(self.with(&["aseprite", "ase"]).or_else(other))
            .or(json.filter(|_| picture.is_none()));
        let Some(path) = chosen else { return Ok(None) };
        let here = |problem| FileError::new(path, problem);
        if chosen == picture {
            let file = storage.open(path).map_err(|error| FileError::io(path, error))?;
            let (json, image) = (assets::text(&self.built_in("json")), decode_png(file));
            let sheet = image.and_then(|image| Sheet::parse_repainted(json, &image));
            return Ok(Some((sheet.map_err(here)?, path)));
        }
        let mut sheet = Source::open(storage, path, None)?.into_sheet()?;
        // The other formats were not made from the built-in files, so their clips have other names.
        if chosen != json && self.kind == "sprites" {
            let like = Art::builtin().sheet(&self.name);
            sheet = match self.is_hero() {
                true => sheet.costume(like, 1.0).map_err(here)?,
                false => sheet.with_clips_of(like),
            };
        }
        Ok(Some((sheet, path)))
    }
}

/// The name of the sheet that a file or a folder could be.
fn sheet_name(storage: &dyn Storage, path: &Path) -> Option<String> {
    let stem = path.file_stem()?.to_str().filter(|stem| !stem.starts_with('.'))?.to_lowercase();
    if ends_in(path, &["json", "xml", "atlas", "aseprite", "ase"]) {
        return Some(stem);
    }
    // A folder of exports is somebody's spares, and an empty one is yet to be filled.
    let is_of_frames = || {
        let inside = storage.list(path);
        let is_frames = |it: &PathBuf| ends_in(it, &["png"]) || storage.is_folder(it);
        inside.iter().any(is_frames) && !inside.iter().any(|it| ends_in(it, &["json"]))
    };
    (ends_in(path, &["png"]) || is_of_frames()).then(|| without_cell(&stem))
}

/// Whether the file at `path` is a copy of the built-in file `name`.
pub(super) fn is_copy(storage: &dyn Storage, name: &str, path: &Path) -> bool {
    let Some(built_in) = assets::bytes(name).filter(|_| storage.is_file(path)) else {
        return false;
    };
    let (mut own, most) = (Vec::new(), built_in.len() as u64 + 1);
    storage.open(path).and_then(|file| file.take(most).read_to_end(&mut own)).is_ok()
        && own == built_in
}
