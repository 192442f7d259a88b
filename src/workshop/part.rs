//! Each kind of thing that can be replaced, and how it is read.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::levels::RunLevels;
use crate::files::{FileError, Problem, read_text_in};
use crate::host::Storage;
use crate::sheet::{Sheet, Source, decode_png};
use crate::sound::Library;
use crate::view::Art;
use crate::{assets, catalog};

/// The WGSL of the player's own shaders and where it is from, by its built-in path. It is not
/// checked here, since only a GPU can tell whether it is good.
pub type OwnShaders = BTreeMap<String, (PathBuf, String)>;

/// The last good reading of every part.
#[derive(Default)]
pub struct Kit {
    pub art: Arc<Art>,
    pub sounds: Library,
    pub shaders: OwnShaders,
    pub(super) levels: RunLevels,
}

#[derive(PartialEq)]
pub(super) enum Part {
    /// What stands in for the built-in file `name`.
    Asset {
        name: String,
        path: PathBuf,
    },
    Costume {
        path: PathBuf,
        scale: f64,
    },
    /// A name from the command line, and which of them it is.
    Levels {
        name: PathBuf,
        number: usize,
    },
}

/// What came to light in reading a part.
#[derive(Default)]
pub(super) struct Reading {
    pub files: Vec<PathBuf>,
    pub warnings: Vec<FileError>,
    /// What is wrong with a piece of it, where the rest could be used.
    pub fault: Option<FileError>,
}

impl Part {
    /// A part for every asset, whether or not `folder` has it yet. A sheet goes by its JSON.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let names = assets::replaceable().map(|(name, _)| name);
        let asset = |name: String| Self::Asset { path: folder.join(&name), name };
        names.filter(|name| !name.ends_with(".png")).map(asset).collect()
    }

    /// A part for each prop in `folder`, built in or not.
    pub fn props_in(storage: &dyn Storage, folder: &Path) -> Vec<Self> {
        let mut paths = storage.list(folder);
        paths.sort();
        let prop = |path: PathBuf| {
            let file = path.file_name()?.to_str().filter(|file| !file.starts_with('.'))?;
            Some(Self::Asset { name: format!("props/{}.json", file.strip_suffix(".json")?), path })
        };
        paths.into_iter().filter_map(prop).collect()
    }

    pub fn is_hero(&self) -> bool {
        matches!(self, Self::Asset { name, .. } if name == "sprites/hero.json")
    }

    /// The files that it is known to come from before it is read.
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::Asset { name, path } if !name.ends_with(".json") => vec![path.clone()],
            Self::Asset { path, .. } | Self::Costume { path, .. } => {
                vec![path.clone(), path.with_extension("png")]
            }
            Self::Levels { .. } => Vec::new(),
        }
    }

    /// Puts nothing in `kit` that is broken.
    pub fn read(&self, storage: &dyn Storage, kit: &mut Kit) -> Result<Reading, FileError> {
        match self {
            Self::Asset { name, path } => {
                match name.strip_suffix(".json").and_then(|it| it.split_once('/')) {
                    Some((folder, stem)) => {
                        let sheet = open_sheet(storage, name, path)?;
                        let reading = sheet.as_ref().map(|sheet| Reading::of_sheet(sheet, path));
                        match folder {
                            "props" => Arc::make_mut(&mut kit.art).replace_prop(stem, sheet),
                            _ => Arc::make_mut(&mut kit.art).replace_sheet(stem, sheet),
                        }
                        Ok(reading.unwrap_or_default())
                    }
                    None => read_text_asset(storage, name, path, kit).map(|()| Reading::default()),
                }
            }
            Self::Costume { path, scale } => {
                let sheet = Source::open(storage, path)?.into_sheet()?;
                let costume = sheet.costume(Art::builtin().sheet("hero"), *scale);
                let costume = costume.map_err(|problem| FileError::new(path, problem))?;
                Arc::make_mut(&mut kit.art).replace_sheet("hero", Some(costume));
                Ok(Reading::of_sheet(&sheet, path))
            }
            Self::Levels { name, number } => {
                let entries = catalog::find_all(storage, name);
                let opened: Vec<_> = entries.iter().map(|entry| entry.level.clone()).collect();
                kit.levels.update(*number, &opened);
                Ok(Reading::of_levels(&catalog::file_of(storage, name), &entries))
            }
        }
    }
}

impl Reading {
    fn of_sheet(sheet: &Sheet, path: &Path) -> Self {
        let warnings = sheet.warnings().iter().map(|it| FileError::new(path, it.clone()));
        Self { files: sheet.files().to_vec(), warnings: warnings.collect(), fault: None }
    }

    /// `path` is a level's file, a pack, or a set's folder.
    fn of_levels(path: &Path, entries: &[catalog::Entry]) -> Self {
        let mut reading = Self::default();
        reading.files.extend([path.to_owned(), path.join(catalog::set::MANIFEST)]);
        for catalog::Entry { file, level, .. } in entries {
            let warnings = level.iter().flat_map(|level| level.warnings());
            reading.warnings.extend(warnings.map(|it| FileError::new(file, it.clone())));
            reading.fault = reading.fault.or_else(|| level.clone().err());
            reading.files.push(file.clone());
        }
        reading.files.dedup();
        reading
    }
}

/// The sheet at `path`. A picture with no JSON beside it is cut as the built-in one is.
fn open_sheet(storage: &dyn Storage, name: &str, path: &Path) -> Result<Option<Sheet>, FileError> {
    let picture = path.with_extension("png");
    // Decoding a hundred props that nobody has changed would hold up the start.
    if is_built_in(storage, name, path)
        && is_built_in(storage, &name.replace(".json", ".png"), &picture)
    {
        return Ok(None);
    }
    if storage.exists(path) {
        return Source::open(storage, path)?.into_sheet().map(Some);
    }
    if !storage.exists(&picture) || assets::bytes(name).is_none() {
        return Ok(None);
    }
    let file = storage.open(&picture).map_err(|error| FileError::io(&picture, error))?;
    let sheet =
        decode_png(file).and_then(|image| Sheet::parse_repainted(assets::text(name), &image));
    sheet.map(Some).map_err(|problem| FileError::new(&picture, problem))
}

/// Whether the file at `path` is a copy of the built-in file `name`.
fn is_built_in(storage: &dyn Storage, name: &str, path: &Path) -> bool {
    let Some(built_in) = assets::bytes(name).filter(|_| storage.is_file(path)) else {
        return false;
    };
    let (mut own, most) = (Vec::new(), built_in.len() as u64 + 1);
    storage.open(path).and_then(|file| file.take(most).read_to_end(&mut own)).is_ok()
        && own == built_in
}

fn read_text_asset(
    storage: &dyn Storage,
    name: &str,
    path: &Path,
    kit: &mut Kit,
) -> Result<(), FileError> {
    let own = storage.exists(path).then(|| read_text_in(storage, path)).transpose()?;
    let read: Result<(), Problem> = match name.split_once('/') {
        Some(("themes", _)) => Arc::make_mut(&mut kit.art).replace_theme(name, own.as_deref()),
        Some(("shaders", _)) => {
            match own {
                Some(text) => kit.shaders.insert(name.to_owned(), (path.to_owned(), text)),
                None => kit.shaders.remove(name),
            };
            Ok(())
        }
        _ => kit.sounds.replace(name, own.as_deref()),
    };
    read.map_err(|problem| FileError::new(path, problem))
}
