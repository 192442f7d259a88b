//! Plain PNGs as a sheet: a strip or a grid of equal cells, or a folder of those or of single frames.
//! The files' names give the clips theirs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use image::{GenericImageView, RgbaImage};

use super::cells::{Stated, by_gaps, by_outline, split_name};
use super::description::Description;
use super::finding::{description_of, stem};
use super::json::{FrameEntry, Page};
use super::limits::Allowance;
use super::names::{shared_start, title_and_number};
use super::png::{PngFile, decode_file};
use super::roles::names_one;
use super::warnings::{Guess, Warnings};
use crate::files::{FileError, Problem, ends_in};
use crate::host::Storage;
use crate::raster::Rect;

/// How many levels of folders are read inside the one that is opened.
const DEPTH: usize = 2;

/// The pictures of a sheet, which have been found and measured.
pub(super) struct Strips<'a> {
    storage: &'a dyn Storage,
    root: &'a Path,
    pub folders: Vec<PathBuf>,
    pub pictures: Vec<PngFile>,
}

/// A picture, cut up.
struct Grid {
    /// Its name in small letters, with no size.
    name: String,
    /// The cells of each row, less the empty ones at its end.
    rows: Vec<Vec<Rect>>,
}

impl<'a> Strips<'a> {
    /// `root` is a picture or a folder.
    pub fn find(
        storage: &'a dyn Storage,
        root: &'a Path,
        warnings: &mut Warnings,
    ) -> Result<Self, FileError> {
        let here = |problem| FileError::new(root, problem);
        let (mut strips, mut count) = (
            Self { storage, root, folders: Vec::new(), pictures: Vec::new() },
            Allowance::PICTURES,
        );
        let (mut left, mut pixels) = (vec![(root.to_owned(), 0)], Allowance::IMAGE_PIXELS);
        let mut other_sheet = None;
        while let Some((path, depth)) = left.pop() {
            if storage.is_folder(&path) && depth <= DEPTH {
                count.take(1).map_err(here)?;
                let mut inside = storage.list(&path);
                inside.retain(|path| !stem(path).starts_with('.') && stem(path) != "__MACOSX");
                inside.sort_by_cached_key(|it| {
                    (title_and_number(&stem(it).to_lowercase()), it.clone())
                });
                left.extend(inside.into_iter().rev().map(|path| (path, depth + 1)));
                strips.folders.push(path);
            } else if ends_in(&path, &["ase", "aseprite"]) {
                other_sheet = Some(path);
            } else if let Some(own) = description_of(storage, &path).filter(|_| depth > 0) {
                let message =
                    format!("`{}` is a sheet of its own, and is left out", strips.within(&own));
                warnings.add(Guess::OwnSheet, message);
                other_sheet = Some(own);
            } else if depth == 0 || (ends_in(&path, &["png"]) && storage.is_file(&path)) {
                count.take(1).map_err(here)?;
                let picture = PngFile::measure(storage, path)?;
                pixels.take(picture.area()).map_err(here)?;
                strips.pictures.push(picture);
            }
        }
        if strips.pictures.is_empty() {
            let hint =
                other_sheet.map(|it| format!("; did you mean `{}` in it?", strips.within(&it)));
            let cause = format!("the folder has no plain PNG pictures{}", hint.unwrap_or_default());
            return Err(here(Problem::new(cause)));
        }
        Ok(strips)
    }

    /// Cuts the pictures into cells of the size `cell`, or else of the size that each suggests.
    pub fn describe(
        &self,
        cell: Option<[u32; 2]>,
        warnings: &mut Warnings,
    ) -> Result<Description, FileError> {
        let (mut grids, mut frames) = (Vec::new(), Allowance::FRAMES);
        let title = |picture: &PngFile| title_and_number(&self.name(picture).0).0;
        for series in self.pictures.chunk_by(|a, b| a.size == b.size && title(a) == title(b)) {
            let stated = |picture| cell.map(Stated::Size).or(self.name(picture).1);
            let is_stated = series.iter().all(|picture| stated(picture).is_some());
            let guess = if is_stated { None } else { self.guess(series, warnings)? };
            for picture in series {
                let size = picture.size.map(|side| side as u32);
                let cell = stated(picture).map(|it| it.cell(size)).or(guess).unwrap_or(size);
                let rows = self.cut(picture, cell, &mut frames, warnings)?;
                grids.push(Grid { name: self.name(picture).0, rows });
            }
        }
        Ok(describe(&grids))
    }

    /// A path from the folder that was opened, or the name of a picture that was opened alone.
    fn within(&self, path: &Path) -> String {
        let base = if path == self.root { path.parent().unwrap_or(path) } else { self.root };
        path.strip_prefix(base).unwrap_or(path).to_string_lossy().replace('\\', "/")
    }

    /// A picture's name with those of its folders, and what the innermost of them says of its cells.
    fn name(&self, picture: &PngFile) -> (String, Option<Stated>) {
        let path = self.within(&picture.path).to_lowercase();
        let parts = path.strip_suffix(".png").unwrap_or(&path).split('/').map(split_name);
        let (mut names, stated): (Vec<_>, Vec<_>) = parts.unzip();
        let (root, of_root) = split_name(&stem(self.root).to_lowercase());
        names.retain(|name| !name.is_empty());
        if title_and_number(&names.join("/")).0.is_empty() && !self.folders.is_empty() {
            names.insert(0, root);
        }
        let name = if names.is_empty() { "frames".to_owned() } else { names.join("/") };
        (name, stated.into_iter().flatten().last().or(of_root))
    }

    /// The cells of pictures that differ only by a number. They are single frames unless all agree.
    fn guess(
        &self,
        series: &[PngFile],
        warnings: &mut Warnings,
    ) -> Result<Option<[u32; 2]>, FileError> {
        let first = decode_file(self.storage, &series[0])?;
        let mut cell = by_gaps(&first).or_else(|| by_outline(&first).filter(|_| series.len() == 1));
        for other in &series[1..] {
            if cell.is_some() && by_gaps(&decode_file(self.storage, other)?) != cell {
                cell = None;
            }
        }
        let guess = match cell {
            Some([w, h]) => format!("is cut into cells of {w}x{h}, going by its shape"),
            None if self.folders.is_empty() => "is taken for a single frame".to_owned(),
            None => return Ok(None),
        };
        let (name, [w, h]) = (self.within(&series[0].path), cell.unwrap_or([16, 16]));
        let hint = format!("to state the size of a cell, put it in the name, as in `({w}x{h})`");
        warnings.add(Guess::Cell, format!("`{name}` {guess}; {hint}"));
        Ok(cell)
    }

    fn cut(
        &self,
        picture: &PngFile,
        [w, h]: [u32; 2],
        frames: &mut Allowance,
        warnings: &mut Warnings,
    ) -> Result<Vec<Vec<Rect>>, FileError> {
        let here = |problem| FileError::new(&picture.path, problem);
        let [width, height] = picture.size.map(|side| side as u32);
        let [columns, rows] = [width / w, height / h];
        if columns.min(rows) == 0 {
            let cause = format!("the image is {width}x{height}, too small for a cell of {w}x{h}");
            return Err(here(Problem::new(cause)));
        }
        if [columns * w, rows * h] != [width, height] {
            let name = self.within(&picture.path);
            let rest = "which cells of that size do not fill; the rest is left out";
            warnings.add(
                Guess::Remainder,
                format!("`{name}`, cut {w}x{h}, is {width}x{height}, {rest}"),
            );
        }
        frames.take((columns * rows).into()).map_err(here)?;
        let cell = |x: u32, y: u32| Rect::new((x * w) as i32, (y * h) as i32, w as i32, h as i32);
        // An empty frame at the end of a strip was meant, but the end of a grid's row is only spare.
        if rows == 1 {
            return Ok(vec![(0..columns).map(|x| cell(x, 0)).collect()]);
        }
        let image = decode_file(self.storage, picture)?;
        let rows = (0..rows).filter_map(|y| {
            let last = (0..columns).rfind(|&x| shows(&image, cell(x, y)))?;
            Some((0..=last).map(|x| cell(x, y)).collect())
        });
        Ok(rows.collect())
    }
}

fn shows(image: &RgbaImage, Rect { x, y, w, h }: Rect) -> bool {
    image.view(x as u32, y as u32, w as u32, h as u32).pixels().any(|(.., pixel)| pixel[3] > 0)
}

/// A strip is a clip, and so are single frames that differ only by a number. Each row of a grid is a
/// clip too, unless the grid's name says that it shows one thing, such as a run.
fn describe(grids: &[Grid]) -> Description {
    let mut description = Description::default();
    let (mut clips, mut count) = (BTreeMap::<String, Vec<usize>>::new(), 0);
    for Grid { name, rows } in grids {
        let is_single = rows.iter().map(Vec::len).sum::<usize>() == 1;
        let has_clips = rows.len() > 1 && rows.iter().any(|row| row.len() > 1) && !names_one(name);
        let mut frames = Vec::new();
        for (number, row) in (1..).zip(rows) {
            let clip = match (is_single, has_clips) {
                (true, _) => title_and_number(name).0,
                (_, true) => format!("{name} row {number}"),
                _ => name.clone(),
            };
            let clip = clips.entry(clip).or_default();
            for &cell in row {
                let name =
                    if is_single { name.clone() } else { format!("{name} {}", frames.len()) };
                frames.push(FrameEntry::new(name, cell));
                clip.push(count);
                count += 1;
            }
        }
        description.pages.push(Page::new(String::new(), frames));
    }
    let titles: Vec<_> = clips.keys().map(String::as_str).collect();
    let shared = if grids.len() > 1 { shared_start(&titles) } else { 0 };
    description.series =
        clips.into_iter().map(|(name, all)| (name[shared..].into(), all)).collect();
    description.series.sort_by_key(|(_, frames)| frames[0]);
    description
}
