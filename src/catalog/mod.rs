//! Finds levels and replays by name: in files and folders, in share codes, or among the levels
//! built into the program.

mod built_in;
mod entry;
pub(crate) mod proof;
pub(crate) mod set;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::{FileError, Problem, read_text, read_text_in, suggestion};
use crate::host::Storage;
use crate::host::native::Disk;
use crate::share;
use crate::sim::{Level, Replay};
pub use built_in::{BuiltIn, built_in, classic};
pub(crate) use built_in::{built_in_level, earlier_editions};
pub(crate) use entry::{Entry, Origin};
pub use entry::{Opened, may_hold_levels};
use set::LevelSet;

/// What a message calls a code, which is too long to repeat.
pub(crate) const CODE: &str = "share code";

/// Opens one level: a level file, `FILE:N` for level N of a pack or a set, the id of a built-in
/// level, or a share code or a link that holds one. A file that has the very name is always what
/// is meant.
pub fn open(name: &str) -> Opened {
    find(&Disk, name).level
}

/// Like [`open`], but gives every level where `name` is a whole pack or a set's folder. Never empty.
pub fn open_all(name: &str) -> Vec<Opened> {
    find_all(&Disk, name).into_iter().map(|entry| entry.level).collect()
}

/// Each level of a pack, or the one of a level file. Never empty: a file that cannot be read at all
/// gives one error.
pub fn open_each(path: &Path) -> Vec<Opened> {
    find_in_file(&Disk, path).into_iter().map(|entry| entry.level).collect()
}

/// As [`open`], with all else that is known of the level.
pub(crate) fn find(storage: &dyn Storage, name: impl AsRef<Path>) -> Entry {
    only_one(storage, name.as_ref(), find_all(storage, &name))
}

/// As [`find`], for a file that has been read.
pub(crate) fn find_in_text(storage: &dyn Storage, path: &Path, text: &str) -> Entry {
    only_one(storage, path, Entry::all_of(storage, path, text))
}

fn only_one(storage: &dyn Storage, path: &Path, mut entries: Vec<Entry>) -> Entry {
    let (name, count) = (path.display(), entries.len());
    if count == 1 || !entries[0].is_level() {
        return entries.swap_remove(0);
    }
    let cause = format!("choose one, from `{name}:1` to `{name}:{count}`");
    failed(path, format!("the {} has {count} levels: {cause}", kind_of(storage, path)))
}

/// As [`open_all`], with all else that is known of each.
pub(crate) fn find_all(storage: &dyn Storage, name: impl AsRef<Path>) -> Vec<Entry> {
    let path = name.as_ref();
    if let Some((file, number)) = split_number(storage, path) {
        return vec![pick(storage, &file, number)];
    }
    let name = &*path.to_string_lossy();
    if !storage.is_file(path) {
        if let Some((id, text)) = built_in::texts().find(|(id, _)| id.eq_ignore_ascii_case(name)) {
            return vec![Entry::of_text(path, id, text, Origin::Collection)];
        }
        if !storage.exists(path) {
            if let Some(entry) = find_code(name) {
                return vec![entry];
            }
            if name.contains("://") {
                return vec![failed(path, "the link holds no share code after a `#`".to_owned())];
            }
            if path.extension().is_none() {
                let hint = suggestion(name, built_in::texts().map(|(id, _)| id));
                let cause = format!("no such file, and no built-in level has this id{hint}");
                return vec![failed(path, cause)];
            }
        }
    }
    find_in(storage, path)
}

/// Whether `name` stands for a whole set.
#[cfg(feature = "desktop")]
pub(crate) fn is_set(storage: &dyn Storage, name: &Path) -> bool {
    storage.is_folder(name)
        && built_in::texts().all(|(id, _)| !name.as_os_str().eq_ignore_ascii_case(id))
}

/// The level of the share code in `text`, unless there is no code.
pub(crate) fn find_code(text: &str) -> Option<Entry> {
    Entry::of_code(CODE.as_ref(), text)
}

/// As [`open_each`], with all else that is known of each.
pub(crate) fn find_in_file(storage: &dyn Storage, path: &Path) -> Vec<Entry> {
    Entry::all_in(storage, path)
}

fn find_in(storage: &dyn Storage, path: &Path) -> Vec<Entry> {
    match storage.is_folder(path) {
        true => LevelSet::open(storage, path).entries,
        false => find_in_file(storage, path),
    }
}

/// The file that `name` stands for.
pub(crate) fn file_of(storage: &dyn Storage, name: &Path) -> PathBuf {
    split_number(storage, name).map_or_else(|| name.to_owned(), |(file, _)| file)
}

/// The file and the digits of `FILE:N`, if `name` is that.
fn split_number<'a>(storage: &dyn Storage, name: &'a Path) -> Option<(PathBuf, &'a str)> {
    // Only the end of a path need be text.
    let last = name.components().next_back()?.as_os_str();
    let (file, number) = match (name.to_str(), last.to_str()) {
        (Some(all), _) => all.rsplit_once(':').map(|(file, it)| (PathBuf::from(file), it))?,
        (_, Some(last)) => {
            last.rsplit_once(':').map(|(file, it)| (name.with_file_name(file), it))?
        }
        _ => {
            let (ending, number) = name.extension()?.to_str()?.rsplit_once(':')?;
            (name.with_extension(ending), number)
        }
    };
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    // On Windows, `C:1` is a file on a drive.
    let is_file = || {
        storage.exists(&file)
            || file.extension().is_some() && !share::has_code(&name.to_string_lossy())
    };
    (is_number && is_file() && !storage.exists(name)).then_some((file, number))
}

fn pick(storage: &dyn Storage, path: &Path, number: &str) -> Entry {
    let mut entries = find_in(storage, path);
    let (count, kind) = (entries.len(), kind_of(storage, path));
    if entries[0].is_unread() {
        return entries.swap_remove(0);
    }
    let index = number.parse().ok().and_then(|number: usize| number.checked_sub(1));
    index.and_then(|index| entries.into_iter().nth(index)).unwrap_or_else(|| {
        let cause = match count {
            1 => format!("there is no level {number}: the file has only level 1"),
            _ => format!("there is no level {number}: the {kind} has levels 1 to {count}"),
        };
        failed(path, cause)
    })
}

fn kind_of(storage: &dyn Storage, path: &Path) -> &'static str {
    if storage.is_folder(path) { "set" } else { "pack" }
}

fn failed(path: &Path, cause: String) -> Entry {
    Entry::failed(FileError::new(path, Problem::new(cause)))
}

/// Opens a replay of `level`. One that says it was made for another level is refused.
pub fn open_replay(path: &Path, level: &Level) -> Result<Replay, FileError> {
    Replay::parse(&read_text(path)?, level).map_err(|problem| FileError::new(path, problem))
}

/// Reads a replay of `level`, or of an earlier edition if `level` is built in, and gives both.
pub(crate) fn read_replay(
    storage: &dyn Storage,
    path: &Path,
    level: &Arc<Level>,
) -> Result<(Arc<Level>, Replay), FileError> {
    let text = read_text_in(storage, path)?;
    let named = Replay::level_named_in(&text).filter(|&hash| hash != level.hash());
    let edition = named.and_then(|hash| built_in::edition_of(level, hash));
    let level = edition.unwrap_or_else(|| Arc::clone(level));
    let replay = Replay::parse(&text, &level).map_err(|problem| FileError::new(path, problem))?;
    Ok((level, replay))
}
