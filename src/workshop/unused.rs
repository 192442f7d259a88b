//! Warns of what lies in a folder of assets and is not read, since a slip in a name would otherwise
//! change nothing and say nothing.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::sheets::is_copy;
use crate::assets;
use crate::files::{FileError, Problem, ends_in, suggestion};
use crate::host::Storage;

/// The rest are only counted.
const MOST_WARNINGS: usize = 10;
/// What people and their systems keep in any folder.
const PAPERS: [&str; 6] = ["readme", "license", "licence", "credits", "thumbs", "desktop"];

/// `folder` itself, and those in it that are read.
pub(super) fn folders(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let kinds = kinds().into_iter().map(|kind| folder.join(kind));
    [folder.to_owned()].into_iter().chain(kinds)
}

fn kinds() -> BTreeSet<String> {
    assets::replaceable().filter_map(|(name, _)| Some(name.split_once('/')?.0.to_owned())).collect()
}

/// A warning for each of `paths`, which lie in the [`folders`] of `folder`, that is not `used`.
pub(super) fn warnings<'a>(
    storage: &dyn Storage,
    folder: &Path,
    paths: impl Iterator<Item = &'a PathBuf>,
    used: impl Iterator<Item = &'a Path>,
) -> Vec<FileError> {
    let used = used.map(|path| storage.identity(path));
    let used: HashSet<_> =
        used.flat_map(|it| Vec::from_iter(it.ancestors().map(PathBuf::from))).collect();
    let known: BTreeSet<_> = assets::replaceable().map(|(name, _)| name).collect();
    let (kinds, mut warnings) = (kinds(), Vec::new());
    for path in paths {
        let is_home = |kind: &&String| path.parent() == Some(&folder.join(kind));
        let kind = kinds.iter().find(is_home).map_or("", String::as_str);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let stem = name.split('.').next().unwrap_or_default().to_lowercase();
        let full = format!("{kind}/{name}");
        // The built-in files that are no sheets are read by their names, now or when asked for.
        let is_read = (kind.is_empty() && kinds.contains(&*name))
            || (known.contains(&full) && !ends_in(path, &["json", "png"]))
            || used.contains(&storage.identity(path))
            || is_copy(storage, &full, path);
        if !is_read && !stem.is_empty() && !PAPERS.contains(&stem.as_str()) {
            let what = if storage.is_folder(path) { "folder" } else { "file" };
            let hint = match kind {
                "" => misplaced(&name, &known, &kinds),
                _ => misnamed(kind, &name, &stem, &known),
            };
            let warning = Problem::new(format!("this {what} is not used{hint}"));
            warnings.push(FileError::new(path, warning));
        }
    }
    if let more @ 2.. = warnings.len().saturating_sub(MOST_WARNINGS) {
        warnings.truncate(MOST_WARNINGS);
        let rest = Problem::new(format!("{more} more files and folders in it are not used"));
        warnings.push(FileError::new(folder, rest));
    }
    warnings
}

/// A hint for what lies in none of the folders that are read.
fn misplaced(name: &str, known: &BTreeSet<String>, kinds: &BTreeSet<String>) -> String {
    let mut homes = known.iter().filter_map(|path| path.split_once('/'));
    match homes.find(|(_, file)| *file == name) {
        Some((kind, _)) => format!("; it belongs in `{kind}/`"),
        None => suggestion(name, kinds),
    }
}

/// A hint for what lies in the folder `kind`.
fn misnamed(kind: &str, name: &str, stem: &str, known: &BTreeSet<String>) -> String {
    let files = known.iter().filter_map(|path| path.strip_prefix(kind)?.strip_prefix('/'));
    if !super::sheets::FOLDERS.contains(&kind) {
        return suggestion(name, files);
    }
    let mut sheets = files.filter_map(|file| file.strip_suffix(".json"));
    let is_sheet = ends_in(name.as_ref(), &["json", "xml", "atlas", "aseprite", "ase", "png"]);
    let stem = crate::sheet::without_cell(stem);
    match sheets.clone().any(|sheet| sheet == stem) || kind == "props" {
        true if is_sheet => format!("; the sheet `{stem}` is taken from another file"),
        true => String::new(),
        false => suggestion(&stem, &mut sheets),
    }
}
