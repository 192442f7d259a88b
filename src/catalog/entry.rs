//! One level as it was found: where, what was written there, and what came of it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::proof;
use crate::files::{FileError, Problem, ends_in, read_text_in};
use crate::host::Storage;
use crate::share::Parcel;
use crate::sim::pack::{self, Format};
use crate::sim::{Document, Level, Replay, level_file};
use crate::tiled;

/// The endings of the files that are read as scripts.
const SCRIPT_ENDINGS: [&str; 8] = ["json", "js", "mjs", "cjs", "jsx", "ts", "tsx", "json5"];
/// The endings of the files that are read as web pages.
const PAGE_ENDINGS: [&str; 5] = ["html", "htm", "xhtml", "vue", "svelte"];
/// A file with one of these endings is a pack if levels are found in it, and otherwise one level.
const LOOSE_ENDINGS: [(&str, Format); 3] =
    [("py", Format::Script), ("md", Format::Markdown), ("markdown", Format::Markdown)];

/// A level, or why it does not open.
pub type Opened = Result<Arc<Level>, FileError>;

pub(crate) struct Entry {
    /// What a message about it names: its file, its id, or the words `share code`.
    pub file: PathBuf,
    pub level: Opened,
    pub origin: Origin,
    /// What it is called if its text gives no name.
    default_name: String,
    /// `None` where nothing could be read.
    document: Option<Document>,
}

pub(crate) enum Origin {
    /// A file that holds this level and nothing else, and so can be saved in place.
    OwnFile,
    /// A pack, a map, or the program itself.
    Collection,
    /// A share code, with its author's run if that came too.
    Code(Option<Replay>),
    /// No level at all, but an error in a set's manifest.
    Manifest,
}

/// Whether a file's ending is that of a level or a pack.
pub fn may_hold_levels(path: &Path) -> bool {
    ends_in(path, &["txt"])
        || ends_in(path, &tiled::ENDINGS)
        || pack_format(path).or(loose_format(path)).is_some()
}

fn loose_format(path: &Path) -> Option<Format> {
    LOOSE_ENDINGS.into_iter().find(|(ending, _)| ends_in(path, &[ending])).map(|(_, it)| it)
}

fn pack_format(path: &Path) -> Option<Format> {
    let script = ends_in(path, &SCRIPT_ENDINGS).then_some(Format::Script);
    script.or(ends_in(path, &PAGE_ENDINGS).then_some(Format::Page))
}

/// Reading.
impl Entry {
    pub(super) fn failed(error: FileError) -> Self {
        let (file, origin) = (error.path.clone(), Origin::Collection);
        Self { file, level: Err(error), origin, default_name: String::new(), document: None }
    }

    pub(super) fn of_manifest(error: FileError) -> Self {
        Self { origin: Origin::Manifest, ..Self::failed(error) }
    }

    pub(super) fn of_text(file: &Path, name: &str, text: &str, origin: Origin) -> Self {
        let document = Document::read(text);
        Self::new(file, name, document.compile(name), document, origin)
    }

    fn new(
        file: &Path,
        name: &str,
        level: Result<Level, Problem>,
        document: Document,
        origin: Origin,
    ) -> Self {
        Self {
            file: file.to_owned(),
            level: level.map(Arc::new).map_err(|problem| FileError::new(file, problem)),
            origin,
            default_name: name.to_owned(),
            document: Some(document),
        }
    }

    /// The level of the share code in `text`, if there is a code.
    pub(super) fn of_code(file: &Path, text: &str) -> Option<Self> {
        let open = |Parcel { name, level, replay }| {
            let mut entry = Self::of_text(file, &name, &level, Origin::Code(None));
            if let (Ok(level), Some(replay)) = (&entry.level, replay) {
                let in_replay = |problem| Problem::new(format!("the code's replay: {problem}"));
                entry.origin = Origin::Code(Some(proof::read(&replay, level).map_err(in_replay)?));
            }
            Ok(entry)
        };
        let entry = Parcel::find_in(text)?.and_then(open);
        Some(entry.unwrap_or_else(|problem| Self::failed(FileError::new(file, problem))))
    }

    /// Each level of a pack, or the one of a level file. Never empty.
    pub(super) fn all_in(storage: &dyn Storage, file: &Path) -> Vec<Self> {
        match read_text_in(storage, file) {
            Ok(text) => Self::all_of(storage, file, &text),
            Err(error) => vec![Self::failed(error)],
        }
    }

    /// The same for a file that has been read.
    pub(super) fn all_of(storage: &dyn Storage, file: &Path, text: &str) -> Vec<Self> {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let read = || {
            let search = |format| pack::documents(text, format);
            let documents = match pack_format(file) {
                Some(format) => Some(search(format)?),
                None => loose_format(file).and_then(|format| search(format).ok()),
            };
            let Some(documents) = documents else {
                let entry = Self::of_text(file, &name, text, Origin::OwnFile);
                let code = entry.level.is_err().then(|| Self::of_saved_code(file, text));
                return Ok(vec![code.flatten().unwrap_or(entry)]);
            };
            let levels = pack::compile_all(&name, &documents)?.into_iter().zip(documents);
            Ok(levels
                .map(|(level, it)| Self::new(file, &name, level, it, Origin::Collection))
                .collect())
        };
        let entries = match tiled::is_map(file, text) {
            true => Self::of_map(storage, file, &name, text).map(|entry| vec![entry]),
            false => read().map_err(|problem| FileError::new(file, problem)),
        };
        entries.unwrap_or_else(|error| vec![Self::failed(error)])
    }

    fn of_map(
        storage: &dyn Storage,
        file: &Path,
        name: &str,
        text: &str,
    ) -> Result<Self, FileError> {
        let in_map = |problem| FileError::new(file, problem);
        // The readers would make the page slower to start, and it is handed no tileset.
        if cfg!(web_shell) {
            return Err(in_map(Problem::new("a Tiled map opens only on the desktop")));
        }
        let import = tiled::import(storage, file, text, &[])?;
        let mut document = Document::read(&import.blueprint.to_bytes(None).map_err(in_map)?[..]);
        document.count_places_in_cells();
        document.warnings = import.warnings;
        // An error is shown with its line of the file, which a cell does not have.
        let level = document.compile(name).map_err(|Problem { line, column, message }| {
            let cell = column.zip(line).map(|(col, row)| [col as i32 - 1, row as i32 - 1]);
            tiled::by_cell(cell, &message)
        });
        Ok(Self::new(file, name, level, document, Origin::Collection))
    }

    /// An unfinished level that speaks of a code in a header is still that level.
    fn of_saved_code(file: &Path, text: &str) -> Option<Self> {
        let has_grid = text.lines().filter(|line| line.contains(['#', '@'])).count() > 1;
        Self::of_code(file, text).filter(|entry| entry.level.is_ok() || !has_grid)
    }
}

/// What else it gives.
impl Entry {
    /// Its name and its text as a level file of its own, finished or not, with any run that its
    /// code came with.
    pub fn parcel(&self) -> Result<Parcel, FileError> {
        let document = self.document.as_ref().ok_or_else(|| self.error())?;
        let level = level_file(document, &self.default_name);
        let replay = match (&self.origin, &self.level) {
            (Origin::Code(Some(run)), Ok(level)) => Some(run.to_text(level)),
            _ => None,
        };
        let level = level.map_err(|problem| FileError::new(&self.file, problem))?;
        Ok(Parcel { name: self.default_name.clone(), level, replay })
    }

    /// Its author's winning run: the one in its code, or a replay of the same name beside its file.
    pub fn proof(&self, storage: &dyn Storage) -> Result<Option<Replay>, FileError> {
        let beside = self.file.with_extension("replay");
        match (&self.origin, &self.level) {
            (Origin::Code(run), _) => Ok(run.clone()),
            (Origin::OwnFile, Ok(level)) if storage.is_file(&beside) => {
                proof::open(storage, &beside, level).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Whether it counts among the levels of its set, good or bad.
    pub fn is_level(&self) -> bool {
        !matches!(self.origin, Origin::Manifest)
    }

    /// Whether it stands for a whole file that could not be read.
    pub(super) fn is_unread(&self) -> bool {
        self.document.is_none()
    }

    fn error(&self) -> FileError {
        self.level.clone().expect_err("a level that opens has a document")
    }
}
