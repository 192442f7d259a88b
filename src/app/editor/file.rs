//! Where the open level came from, and saving it.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::order::Address;
use crate::app::campaign;
use crate::catalog::{self, Origin};
use crate::files::{FileError, Problem, printable, read_text_in};
use crate::host::Storage;
use crate::sim::blueprint::{Blueprint, Entry};
use crate::sim::{Document, Replay};

/// It fits the screen with its edges in sight, and can be won as it is.
const STARTER_SIZE: [usize; 2] = [36, 16];
const UNTITLED: &str = "Untitled";
/// The longest part of a file's name that comes from a level's, in characters.
const MAX_STEM: usize = 40;

#[derive(Clone)]
pub struct LevelFile {
    /// `None` for a new level or a copy, until it is saved.
    pub path: Option<PathBuf>,
    /// What the level is called if it has no name of its own.
    pub default_name: String,
    /// The text as it was read or last written. `None` if there was none.
    pub original: Option<Document>,
    /// What leaving would lose nothing of.
    pub saved: Blueprint,
}

/// A level to start work on.
#[derive(Clone)]
pub struct Source {
    pub file: LevelFile,
    pub blueprint: Blueprint,
    /// A run that wins it, for the solver to try first.
    pub known_win: Option<Replay>,
    /// The draft that it was recovered from.
    pub draft: Option<PathBuf>,
}

fn starter() -> Blueprint {
    let [width, height] = STARTER_SIZE;
    let (air, rock) = (".".repeat(width), "#".repeat(width));
    let ground = format!("...@{}E...", ".".repeat(width - 8));
    let rows = std::iter::repeat_n(&air, height - 4).chain([&ground, &rock, &rock, &rock]);
    Blueprint::new(vec![Entry::new("rules", "ember")], rows.map(String::as_str))
}

impl Source {
    pub fn new(
        path: Option<PathBuf>,
        default_name: &str,
        original: Option<Document>,
    ) -> Result<Self, Problem> {
        let written = original.as_ref().filter(|document| !document.text().trim().is_empty());
        let blueprint = written.map_or_else(|| Ok(starter()), Blueprint::of)?;
        let (saved, default_name) = (blueprint.clone(), default_name.to_owned());
        let file = LevelFile { path, default_name, original, saved };
        Ok(Self { file, blueprint, known_win: None, draft: None })
    }

    pub fn blank() -> Self {
        Self::new(None, UNTITLED, None).expect("only a file can be refused")
    }

    /// A file of one level is opened in place, and all else as a copy. Drafts are not read here.
    pub fn open(address: &Address, storage: &dyn Storage) -> Result<Self, FileError> {
        let entry = match address {
            Address::New | Address::Draft(_) => None,
            Address::Named(name) => Some(catalog::find(storage, name)),
            Address::File(path) => catalog::find_in_file(storage, path).into_iter().next(),
            Address::Code(text) => catalog::find_code(text),
        };
        let Some(entry) = entry else { return Ok(Self::blank()) };
        let parcel = entry.parcel()?;
        let (path, document) = match entry.origin {
            Origin::OwnFile => (Some(storage.identity(&entry.file)), read(storage, &entry.file)?),
            _ => (None, Document::read(parcel.level.as_str())),
        };
        let source = Self::new(path, &parcel.name, Some(document));
        let built_in = || {
            let hash = entry.level.as_ref().ok()?.hash();
            campaign::stages().find(|it| it.level.hash() == hash)?.proof.as_deref().cloned()
        };
        let known_win = entry.proof(storage).ok().flatten().or_else(built_in);
        Ok(Self { known_win, ..source.map_err(|problem| FileError::new(&entry.file, problem))? })
    }

    /// A new level that will be saved at `path`.
    #[cfg_attr(not(feature = "desktop"), allow(dead_code))]
    pub fn at(path: PathBuf) -> Self {
        let mut source = Self::blank();
        (source.file.default_name, source.file.path) = (stem(&path), Some(path));
        source
    }
}

/// The very bytes of a file whose size has been checked.
pub fn read(storage: &dyn Storage, path: &Path) -> Result<Document, FileError> {
    let mut bytes = Vec::new();
    let read = storage.open(path).and_then(|mut file| file.read_to_end(&mut bytes));
    read.map(|_| Document::read(&bytes[..])).map_err(|error| FileError::io(path, error))
}

fn stem(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

impl LevelFile {
    /// The file's name, or else the level's.
    pub fn title(&self, blueprint: &Blueprint) -> String {
        match self.path.as_ref().and_then(|path| path.file_name()) {
            Some(name) => printable(&name.to_string_lossy()),
            None => printable(self.level_name(blueprint)),
        }
    }

    pub fn level_name<'a>(&'a self, blueprint: &'a Blueprint) -> &'a str {
        blueprint.name().unwrap_or(&self.default_name)
    }

    /// Whether saving would replace something other than what was read. It compares the text,
    /// since times are coarse, and a browser has none.
    pub fn has_changed_on_disk(&self, storage: &dyn Storage) -> bool {
        self.path.as_ref().filter(|path| storage.exists(path)).is_some_and(|path| {
            let now = read_text_in(storage, path);
            now.ok().is_none_or(|now| Some(&*now) != self.original.as_ref().map(Document::text))
        })
    }

    /// Writes it whole or not at all, at `path`, which is its file from then on.
    pub fn save(
        &mut self,
        blueprint: &Blueprint,
        path: PathBuf,
        storage: &dyn Storage,
    ) -> Result<(), FileError> {
        let bytes = blueprint.to_bytes(self.original.as_ref());
        let bytes = bytes.map_err(|problem| FileError::new(&path, problem))?;
        storage.replace(&path, &bytes).map_err(|error| FileError::io(&path, error))?;
        (self.original, self.saved) = (Some(Document::read(&bytes[..])), blueprint.clone());
        (self.default_name, self.path) = (stem(&path), Some(path));
        Ok(())
    }
}

/// A path in `folder` that is free, with a name like `name` that any system allows.
pub fn free_path(storage: &dyn Storage, folder: &Path, name: &str, ending: &str) -> PathBuf {
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join("-").to_lowercase();
    let mut stem: String = stem.chars().take(MAX_STEM).collect();
    // Windows keeps some short names, such as `con` and `lpt1`, for devices.
    let device = stem.trim_end_matches(|it: char| it.is_ascii_digit());
    if stem.is_empty() || ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device) {
        stem.insert_str(0, "level");
    }
    let suffixes =
        (1..).map(|number| if number == 1 { String::new() } else { format!("-{number}") });
    let mut paths = suffixes.map(|suffix| folder.join(format!("{stem}{suffix}.{ending}")));
    paths.find(|path| !storage.exists(path)).expect("numbers do not run out")
}
