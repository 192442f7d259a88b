//! A sheet's files, in any format: its description, the rest of its multipack, and their images. All
//! are found and checked before a frame is made, and only one image is held at a time.

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use image::{Rgba, RgbaImage};

use super::aseprite::Drawing;
use super::description::Description;
use super::finding::{description_of, find_image, find_related, stem};
use super::layout::Layout;
use super::limits::{Allowance, MAX_ASEPRITE_MIB};
use super::png::{PngFile, decode_file, premultiplied};
use super::strips::Strips;
use super::warnings::Guess;
use super::{Frame, Sheet, gdx, json, xml};
use crate::files::{FileError, Problem, ends_in, read_text_in};
use crate::host::Storage;

pub(crate) struct Source<'a> {
    storage: &'a dyn Storage,
    layout: Layout,
    /// The files or folders that say what the frames are.
    descriptions: Vec<PathBuf>,
    /// Each page's image, unless the pages are the frames of `drawing`.
    images: Vec<PngFile>,
    drawing: Option<Drawing>,
}

impl<'a> Source<'a> {
    /// `cell` is the size of a frame in plain pictures, in place of what their names or shapes say.
    pub fn open(
        storage: &'a dyn Storage,
        path: &Path,
        cell: Option<[u32; 2]>,
    ) -> Result<Self, FileError> {
        let (descriptions, images) = (Vec::new(), Vec::new());
        let mut source =
            Self { storage, layout: Layout::new(), descriptions, images, drawing: None };
        let is_plain = ends_in(path, &["png"]) || storage.is_folder(path);
        match description_of(storage, path).filter(|_| cell.is_none() && storage.is_file(path)) {
            Some(description) => source.read_atlas(&description)?,
            None if is_plain => source.read_strips(path, cell)?,
            None if ends_in(path, &["ase", "aseprite"]) => source.read_aseprite(path)?,
            None => source.read_atlas(path)?,
        }
        if cell.is_some() && !is_plain {
            let message = "it says where its frames are, so the size of a cell is not used";
            source.layout.warnings.add(Guess::Cell, message.to_owned());
        }
        Ok(source)
    }

    fn read_atlas(&mut self, path: &Path) -> Result<(), FileError> {
        let (storage, layout) = (self.storage, &mut self.layout);
        self.descriptions.push(path.to_owned());
        // The files of a multipack all name each other.
        let mut seen = HashSet::from([storage.identity(path)]);
        let (mut bytes, mut pages, mut pixels) =
            (Allowance::TEXT, Allowance::PAGES, Allowance::IMAGE_PIXELS);
        let mut files = Vec::new();
        while let Some(path) = self.descriptions.get(files.len()).cloned() {
            let here = |problem| FileError::new(&path, problem);
            let text = read_text_in(storage, &path)?;
            bytes.take(text.len() as u64).map_err(here)?;
            let file = parse(&path, &text).map_err(here)?;
            pages.take(file.pages.len() as u64).map_err(here)?;
            let mut sizes = Vec::new();
            for page in &file.pages {
                let image = find_image(storage, &path, &page.image, &mut layout.warnings)?;
                let image = PngFile::measure(storage, image)?;
                pixels.take(image.area()).map_err(here)?;
                sizes.push(image.size);
                self.images.push(image);
            }
            layout.add(&file, &sizes).map_err(here)?;
            let related =
                find_related(storage, &path, &file, &mut layout.warnings).map_err(here)?;
            let unseen = related.into_iter().filter(|to| seen.insert(storage.identity(to)));
            self.descriptions.extend(unseen);
            files.push(file);
        }
        for (path, file) in self.descriptions.iter().zip(&files) {
            layout.animate(file).map_err(|problem| FileError::new(path, problem))?;
        }
        Ok(())
    }

    fn read_strips(&mut self, path: &Path, cell: Option<[u32; 2]>) -> Result<(), FileError> {
        let strips = Strips::find(self.storage, path, &mut self.layout.warnings)?;
        let description = strips.describe(cell, &mut self.layout.warnings)?;
        (self.descriptions, self.images) = (strips.folders, strips.pictures);
        let sizes: Vec<_> = self.images.iter().map(|image| image.size).collect();
        self.layout.add(&description, &sizes).map_err(|problem| FileError::new(path, problem))
    }

    fn read_aseprite(&mut self, path: &Path) -> Result<(), FileError> {
        let here = |problem| FileError::new(path, problem);
        let (mut bytes, limit) = (Vec::new(), MAX_ASEPRITE_MIB << 20);
        let read =
            self.storage.open(path).and_then(|it| it.take(limit + 1).read_to_end(&mut bytes));
        if read.map_err(|error| FileError::io(path, error))? as u64 > limit {
            let cause = format!("the file is larger than the limit of {MAX_ASEPRITE_MIB} MiB");
            return Err(here(Problem::new(cause)));
        }
        let (drawing, description) = Drawing::read(bytes, &stem(path)).map_err(here)?;
        self.layout
            .add(&description, &vec![drawing.size; description.pages.len()])
            .map_err(here)?;
        (self.descriptions, self.drawing) = (vec![path.to_owned()], Some(drawing));
        Ok(())
    }

    pub fn into_sheet(mut self) -> Result<Sheet, FileError> {
        let mut cuts = std::mem::take(&mut self.layout.cuts).into_iter().peekable();
        let mut frames = Vec::new();
        for page in 0..self.layout.pages {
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

    /// Its descriptions or folders, and then their images.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let images = self.images.iter().map(|image| &image.path);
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
        let Some(drawing) = &self.drawing else {
            return decode_file(self.storage, &self.images[page]);
        };
        drawing.paint(page).map_err(|problem| FileError::new(&self.descriptions[0], problem))
    }
}

/// Tools save these formats under many endings, so it is mostly the text that tells which it is.
fn parse(path: &Path, text: &str) -> Result<Description, Problem> {
    match text.trim_start().chars().next() {
        Some('<') => xml::parse(text),
        None | Some('{') => json::parse(text),
        _ if ends_in(path, &["json"]) => json::parse(text),
        _ if ends_in(path, &["atlas"]) || text.contains("xy:") || text.contains("bounds:") => {
            gdx::parse(text)
        }
        _ => Err(Problem::new(
            "this is no sprite sheet: one is an .aseprite, .ase, .json, .xml, .atlas or .png file, \
             or a folder of PNGs",
        )),
    }
}
