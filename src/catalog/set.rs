//! A folder of levels, with a title and an order.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::entry::{Entry, Origin, may_hold_levels};
use crate::files::{FileError, Problem, ends_in, printable, read_text_in, shown_name, suggestion};
use crate::host::Storage;

/// The file in a set's folder that gives its title and its order. It may be left out.
pub(crate) const MANIFEST: &str = "set.toml";
const VERSION: u32 = 1;
/// Each is read to be listed.
const MAX_FILES: usize = 200;
/// Files that come with levels, and are none.
const NOTES: [&str; 4] = ["readme", "license", "licence", "credits"];
/// The endings of files that lie beside levels, and of editors' spare copies.
const OTHER_KINDS: [&str; 15] = [
    "replay", "toml", "saves", "png", "gif", "jpg", "jpeg", "zip", "bak", "tmp", "swp", "orig",
    "tsj", "tx", "tj",
];

pub(crate) struct LevelSet {
    pub title: String,
    pub author: Option<String>,
    /// In their order, after whatever is wrong with the set itself. Never empty.
    pub entries: Vec<Entry>,
    /// Whether the folder turned out to hold no level, good or bad.
    pub is_empty: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Manifest {
    #[serde(rename = "version")]
    _version: u32,
    title: Option<String>,
    author: Option<String>,
    order: Vec<Spanned<String>>,
}

/// All that may be assumed of a manifest from any version.
#[derive(Deserialize)]
struct AnyVersion {
    version: Option<u32>,
}

impl LevelSet {
    /// A slip in the manifest hides no level.
    pub fn open(storage: &dyn Storage, folder: &Path) -> Self {
        let (path, mut files) = (folder.join(MANIFEST), level_files(storage, folder));
        let mut errors = Vec::new();
        let text = storage.exists(&path).then(|| read_text_in(storage, &path));
        let text =
            text.and_then(|read| read.map_err(|it| errors.push(it)).ok()).unwrap_or_default();
        let mut fault = |problem| errors.push(FileError::new(&path, problem));
        let manifest = Manifest::parse(&text).map_err(&mut fault).unwrap_or_default();

        let mut ordered = Vec::new();
        for name in &manifest.order {
            match files.iter().position(|file| is_called(file, name.get_ref())) {
                Some(at) => ordered.push(files.remove(at)),
                None => fault(missing(name, &text, &ordered, &files)),
            }
        }
        ordered.append(&mut files);
        let (mut levels, is_too_large) = (Vec::new(), ordered.len() > MAX_FILES);
        if !is_too_large {
            levels.extend(ordered.iter().flat_map(|file| listed_in(storage, file)));
        }
        let is_empty = levels.is_empty() && !is_too_large;
        if levels.is_empty() {
            let cause = match is_too_large {
                true => format!("the set has more files than the limit of {MAX_FILES}"),
                false => "this is a folder with no level file in it".to_owned(),
            };
            levels.push(Entry::failed(FileError::new(folder, Problem::new(cause))));
        }

        let words =
            |text: Option<String>| text.map(|it| printable(it.trim())).filter(|it| !it.is_empty());
        Self {
            title: words(manifest.title).unwrap_or_else(|| shown_name(&storage.identity(folder))),
            author: words(manifest.author),
            entries: errors.into_iter().map(Entry::of_manifest).chain(levels).collect(),
            is_empty,
        }
    }
}

impl Manifest {
    fn parse(text: &str) -> Result<Self, Problem> {
        let problem = |error: toml::de::Error| {
            Problem::at_offset(text, error.span().map_or(0, |span| span.start), error.message())
        };
        if toml::from_str::<AnyVersion>(text).map_err(problem)?.version > Some(VERSION) {
            return Err(Problem::new("the set is from a newer Emberdeep"));
        }
        toml::from_str(text).map_err(problem)
    }
}

/// The files in `folder` that may hold levels, by name, with `2` before `10`.
pub(crate) fn level_files(storage: &dyn Storage, folder: &Path) -> Vec<PathBuf> {
    let mut files = storage.list(folder);
    let is_other = |it: &Path| ends_in(it, &OTHER_KINDS) || shown_name(it).ends_with('~');
    files.retain(|it| !is_other(it) && storage.is_file(it));
    files.sort_by_cached_key(|path| (natural_key(&shown_name(path)), path.clone()));
    files
}

/// What a list of levels shows of a file: its levels, and its errors unless its name says that it
/// is no level. A Mac leaves a hidden twin of each file in an archive.
pub(crate) fn listed_in(storage: &dyn Storage, file: &Path) -> Vec<Entry> {
    let is_note = NOTES.iter().any(|note| is_called(file, note));
    // Notes and programs seldom hold levels, and beside a map a `.tsx` is its tileset.
    let is_other = !may_hold_levels(file) || ends_in(file, &["md", "markdown", "py", "tsx"]);
    let is_aside = is_note || is_other || shown_name(file).starts_with('.');
    let mut entries = Entry::all_in(storage, file);
    entries.retain(|entry| match entry.level {
        // A grid in a README is an example.
        Ok(_) => !(is_note && matches!(entry.origin, Origin::Collection)),
        Err(_) => !is_aside,
    });
    entries
}

/// `name` in small letters, with each number padded to one length.
fn natural_key(name: &str) -> Vec<u8> {
    let name = name.to_lowercase().into_bytes();
    let runs = name.chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit());
    let padding =
        |run: &[u8]| usize::from(run[0].is_ascii_digit()) * 20usize.saturating_sub(run.len());
    runs.flat_map(|run| [&vec![b'0'; padding(run)], run].concat()).collect()
}

/// With or without its ending, in any letter case.
fn is_called(file: &Path, name: &str) -> bool {
    let names = [file.file_name(), file.file_stem()].into_iter().flatten();
    names.map(|it| it.to_string_lossy().to_lowercase()).any(|it| it == name.trim().to_lowercase())
}

fn missing(name: &Spanned<String>, text: &str, listed: &[PathBuf], others: &[PathBuf]) -> Problem {
    let (offset, name) = (name.span().start, name.get_ref());
    if listed.iter().any(|file| is_called(file, name)) {
        return Problem::at_offset(text, offset, format!("`{name}` is in the order twice"));
    }
    let others: Vec<_> = others.iter().map(|file| shown_name(file).to_lowercase()).collect();
    let hint = suggestion(name, others.iter().map(String::as_str));
    Problem::at_offset(text, offset, format!("the folder has no level file `{name}`{hint}"))
}
