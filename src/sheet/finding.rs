//! Finds the other files of a sheet. Exports are moved and renamed, so the paths in them are often stale.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::description::Description;
use super::limits::MAX_PAGES;
use super::names::is_separator;
use super::warnings::{Guess, Warnings};
use crate::files::{FileError, Problem, ends_in};
use crate::host::Storage;

pub(super) fn stem(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
}

/// The file that says how to cut a PNG, if one of the same stem lies beside it.
pub(super) fn description_of(storage: &dyn Storage, png: &Path) -> Option<PathBuf> {
    let mut paths = ["json", "xml", "atlas"].into_iter().map(|ending| png.with_extension(ending));
    paths.find(|path| ends_in(png, &["png"]) && storage.is_file(path))
}

/// Where a file that `sheet` names may be: at that path, or by its last part beside `sheet`.
fn places(sheet: &Path, named: &str) -> [PathBuf; 2] {
    let last_part = named.rsplit(['/', '\\']).next().unwrap_or(named);
    [sheet.with_file_name(named.replace('\\', "/")), sheet.with_file_name(last_part)]
}

pub(super) fn find_image(
    storage: &dyn Storage,
    sheet: &Path,
    named: &str,
    warnings: &mut Warnings,
) -> Result<PathBuf, FileError> {
    let [stated, beside] = places(sheet, named);
    if storage.is_file(&stated) {
        return Ok(stated);
    }
    let by_stem = sheet.with_extension("png");
    let mut guesses = vec![beside.clone(), by_stem.clone()];
    guesses.extend((!named.is_empty()).then(|| beside.with_extension("png")));
    // `imp_atlas.json` may belong to `imp.png`, but not if it names `imp_atlas.png`.
    if beside != by_stem {
        let stem = stem(sheet);
        let shorter = stem.rmatch_indices(is_separator).map(|(end, _)| &stem[..end]);
        guesses.extend(shorter.map(|stem| sheet.with_file_name(format!("{stem}.png"))));
    }
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let Some(image) = guesses.into_iter().find(|path| storage.is_file(path)) else {
        let other = name_of(&by_stem);
        let cause = match named.is_empty() || named == other {
            true => format!("its image is missing: found no `{other}`"),
            false => format!("its image is missing: found neither `{named}` nor `{other}`"),
        };
        return Err(FileError::new(sheet, Problem::new(cause)));
    };
    let lack = match named {
        "" => "it names no image".to_owned(),
        _ => format!("there is no image `{named}`"),
    };
    warnings.add(Guess::OtherImage, format!("{lack}, so `{}` is used", name_of(&image)));
    Ok(image)
}

pub(super) fn find_related(
    storage: &dyn Storage,
    sheet: &Path,
    file: &Description,
    warnings: &mut Warnings,
) -> Result<Vec<PathBuf>, Problem> {
    if file.related.len() > MAX_PAGES {
        return Err(Problem::new(format!("it names more than the limit of {MAX_PAGES} packs")));
    }
    let found = file.related.iter().filter_map(|named| {
        let place = places(sheet, named).into_iter().find(|place| storage.is_file(place));
        if place.is_none() {
            let message = format!("the related pack `{named}` is missing, and so are its frames");
            warnings.add(Guess::MissingPack, message);
        }
        place
    });
    Ok(found.collect())
}
