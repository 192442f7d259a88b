//! Each kind of thing that can be replaced, and how it is read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Costume;
use super::levels::RunLevels;
use super::sheets::OwnSheet;
use crate::demo::{self, Timeline};
use crate::files::{FileError, Problem, read_text_in};
use crate::host::Storage;
use crate::sheet::{Sheet, Source};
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
    /// Until the game takes it.
    pub timeline: Option<Timeline>,
    pub(super) levels: RunLevels,
}

#[derive(PartialEq)]
pub(super) enum Part {
    /// What stands in for the built-in text file `name`.
    Asset {
        name: String,
        path: PathBuf,
    },
    Sheet(OwnSheet),
    Costume(Costume),
    /// A name from the command line, and which of them it is.
    Levels {
        name: PathBuf,
        number: usize,
    },
    Timeline {
        path: PathBuf,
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
    /// A part for every asset but the sheets, whether or not `folder` has it yet.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let names = assets::replaceable().map(|(name, _)| name).filter(|it| !it.ends_with(".json"));
        let asset = |name: String| Self::Asset { path: folder.join(&name), name };
        // The demo's files stand in for nothing: a timeline is run by its name.
        names
            .filter(|name| {
                !name.ends_with(".png")
                    && !name.ends_with(".glsl")
                    && !name.starts_with(demo::FOLDER)
            })
            .map(asset)
            .collect()
    }

    /// The files that it is known to come from before it is read.
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::Asset { path, .. } => vec![path.clone()],
            Self::Sheet(sheet) => sheet.found.clone(),
            Self::Costume(Costume { path, .. }) => vec![path.clone(), path.with_extension("png")],
            Self::Levels { .. } => Vec::new(),
            Self::Timeline { path } => vec![path.clone()],
        }
    }

    /// Puts nothing in `kit` that is broken.
    pub fn read(&self, storage: &dyn Storage, kit: &mut Kit) -> Result<Reading, FileError> {
        match self {
            Self::Asset { name, path } => {
                read_text_asset(storage, name, path, kit).map(|()| Reading::default())
            }
            Self::Sheet(own) => {
                let opened = own.open(storage)?;
                let reading = opened.as_ref().map(|(sheet, path)| Reading::of_sheet(sheet, path));
                let (art, sheet) = (Arc::make_mut(&mut kit.art), opened.map(|(sheet, _)| sheet));
                match own.kind {
                    "props" => art.replace_prop(&own.name, sheet),
                    _ => art.replace_sheet(&own.name, sheet),
                }
                Ok(reading.unwrap_or_default())
            }
            Self::Costume(Costume { path, scale, cell }) => {
                let sheet = Source::open(storage, path, *cell)?.into_sheet()?;
                let costume = sheet.costume(Art::builtin().sheet("hero"), *scale);
                let costume = costume.map_err(|problem| FileError::new(path, problem))?;
                Arc::make_mut(&mut kit.art).replace_sheet("hero", Some(costume));
                Ok(Reading::of_sheet(&sheet, path))
            }
            Self::Levels { name, number } => {
                let entries = catalog::find_all(storage, name);
                let levels = entries.iter().filter(|entry| entry.is_level());
                let opened: Vec<_> = levels.map(|entry| entry.level.clone()).collect();
                kit.levels.update(*number, &opened);
                Ok(Reading::of_levels(&catalog::file_of(storage, name), &entries))
            }
            Self::Timeline { path } => {
                let mut files = Vec::new();
                let read = demo::read(path, &mut |path| {
                    files.push(path.to_owned());
                    read_text_in(storage, path)
                });
                let fault = read.map(|timeline| kit.timeline = Some(timeline)).err();
                Ok(Reading { files, fault, ..Reading::default() })
            }
        }
    }
}

impl Reading {
    fn of_sheet(sheet: &Sheet, path: &Path) -> Self {
        let warnings = sheet.warnings().iter().map(|it| FileError::new(path, it.clone()));
        let files = sheet.files().iter().cloned().chain([path.to_owned()]).collect();
        Self { files, warnings: warnings.collect(), fault: None }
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
