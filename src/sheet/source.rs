//! A sheet's files: its JSON, the rest of its multipack, and their images. All are found and
//! checked before the first image is decoded, and then only one is held at a time.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use image::{Rgba, RgbaImage};

use super::json::Description;
use super::layout::Layout;
use super::limits::{Allowance, MAX_PAGES};
use super::png::{Png, premultiplied};
use super::warnings::{Guess, Warnings};
use super::{Frame, Sheet};
use crate::files::{FileError, Problem, ends_in, read_text_in};
use crate::host::{Contents, Storage};

pub(crate) struct Source<'a> {
    storage: &'a dyn Storage,
    layout: Layout,
    descriptions: Vec<PathBuf>,
    /// Each page's image, and its size.
    images: Vec<(PathBuf, [i32; 2])>,
}

impl<'a> Source<'a> {
    pub fn open(storage: &'a dyn Storage, path: &Path) -> Result<Self, FileError> {
        if ends_in(path, &["png", "ase", "aseprite"]) {
            let cause = "a sheet is opened by the JSON file that is exported with its PNG";
            return Err(FileError::new(path, Problem::new(cause)));
        }
        let mut source = Self {
            storage,
            layout: Layout::new(),
            descriptions: vec![path.to_owned()],
            images: Vec::new(),
        };
        // The files of a multipack all name each other.
        let mut seen = HashSet::from([storage.identity(path)]);
        let (mut bytes, mut pages, mut pixels) =
            (Allowance::TEXT, Allowance::PAGES, Allowance::IMAGE_PIXELS);
        let mut files = Vec::new();
        while let Some(path) = source.descriptions.get(files.len()).cloned() {
            let here = |problem| FileError::new(&path, problem);
            let text = read_text_in(storage, &path)?;
            bytes.take(text.len() as u64).map_err(here)?;
            let file = Description::parse(&text).map_err(here)?;
            pages.take(file.pages.len() as u64).map_err(here)?;
            let mut sizes = Vec::new();
            for page in &file.pages {
                let image = find_image(storage, &path, &page.image, &mut source.layout.warnings)?;
                let size = open_png(storage, &image)?.size();
                pixels.take(size[0] as u64 * size[1] as u64).map_err(here)?;
                sizes.push(size);
                source.images.push((image, size));
            }
            source.layout.add(&file, &sizes).map_err(here)?;
            let related =
                find_related(storage, &path, &file, &mut source.layout.warnings).map_err(here)?;
            source
                .descriptions
                .extend(related.into_iter().filter(|to| seen.insert(storage.identity(to))));
            files.push(file);
        }
        for (path, file) in source.descriptions.iter().zip(&files) {
            source.layout.animate(file).map_err(|problem| FileError::new(path, problem))?;
        }
        Ok(source)
    }

    pub fn into_sheet(mut self) -> Result<Sheet, FileError> {
        let mut cuts = std::mem::take(&mut self.layout.cuts).into_iter().peekable();
        let mut frames = Vec::new();
        for page in 0..self.images.len() {
            let image = self.decode(page)?;
            while let Some(cut) = cuts.next_if(|cut| cut.page == page) {
                frames.push(Frame::new(cut, |at| premultiplied(&image, at)));
            }
        }
        let files = self.files().map(Path::to_owned).collect();
        Ok(Sheet {
            files,
            ..Sheet::new(frames, self.layout.clips, self.layout.warnings.problems())
        })
    }

    /// Its JSON files, and then their images.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let images = self.images.iter().map(|(path, _)| path);
        self.descriptions.iter().chain(images).map(PathBuf::as_path)
    }

    pub fn warnings(&self) -> Vec<Problem> {
        self.layout.warnings.problems()
    }

    pub fn frame_names(&self) -> impl Iterator<Item = &str> {
        self.layout.cuts.iter().map(|cut| cut.name.as_str())
    }

    /// A frame as it was painted: upright, untrimmed, and with the image's own colours, which a
    /// sprite's premultiplied pixels cannot give back.
    pub fn original(&self, frame: usize) -> Result<RgbaImage, FileError> {
        let cut = &self.layout.cuts[frame];
        let image = self.decode(cut.page)?;
        Ok(RgbaImage::from_fn(cut.size[0] as u32, cut.size[1] as u32, |x, y| {
            let (x, y) = (x as i32, y as i32);
            if !cut.trimmed.contains(x, y) {
                return Rgba([0; 4]);
            }
            let [x, y] = cut.in_image(x - cut.trimmed.x, y - cut.trimmed.y);
            *image.get_pixel(x as u32, y as u32)
        }))
    }

    fn decode(&self, page: usize) -> Result<RgbaImage, FileError> {
        let (path, size) = &self.images[page];
        let png = open_png(self.storage, path)?;
        // The cuts were checked against the old size, and an editor may save at any moment.
        if png.size() != *size {
            return Err(FileError::new(path, Problem::new("the image changed while it was read")));
        }
        png.decode().map_err(|problem| FileError::new(path, problem))
    }
}

fn open_png(storage: &dyn Storage, path: &Path) -> Result<Png<Box<dyn Contents>>, FileError> {
    let file = storage.open(path).map_err(|error| FileError::io(path, error))?;
    Png::new(file).map_err(|problem| FileError::new(path, problem))
}

/// Where a file that `json` names may be: at that path, or by its last part beside `json`.
fn places(json: &Path, named: &str) -> [PathBuf; 2] {
    let last_part = named.rsplit(['/', '\\']).next().unwrap_or(named);
    [json.with_file_name(named.replace('\\', "/")), json.with_file_name(last_part)]
}

fn find_image(
    storage: &dyn Storage,
    json: &Path,
    named: &str,
    warnings: &mut Warnings,
) -> Result<PathBuf, FileError> {
    let [stated, beside] = places(json, named);
    if storage.is_file(&stated) {
        return Ok(stated);
    }
    let by_stem = json.with_extension("png");
    let image = if storage.is_file(&beside) { beside } else { by_stem };
    let other = image.file_name().unwrap_or_default().to_string_lossy();
    if !storage.is_file(&image) {
        let cause = match named.is_empty() || named == other {
            true => format!("its image is missing: found no `{other}`"),
            false => format!("its image is missing: found neither `{named}` nor `{other}`"),
        };
        return Err(FileError::new(json, Problem::new(cause)));
    }
    let lack = match named {
        "" => "it names no image".to_owned(),
        _ => format!("there is no image `{named}`"),
    };
    warnings.add(Guess::OtherImage, format!("{lack}, so `{other}` is used"));
    Ok(image)
}

fn find_related(
    storage: &dyn Storage,
    json: &Path,
    file: &Description,
    warnings: &mut Warnings,
) -> Result<Vec<PathBuf>, Problem> {
    if file.related.len() > MAX_PAGES {
        return Err(Problem::new(format!("it names more than the limit of {MAX_PAGES} packs")));
    }
    let found = file.related.iter().filter_map(|named| {
        let place = places(json, named).into_iter().find(|place| storage.is_file(place));
        if place.is_none() {
            let message = format!("the related pack `{named}` is missing, and so are its frames");
            warnings.add(Guess::MissingPack, message);
        }
        place
    });
    Ok(found.collect())
}
