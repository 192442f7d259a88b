//! PNG files of any colour type.

use std::io::{BufRead, Seek};
use std::path::{Path, PathBuf};

use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, ImageError, Limits, RgbaImage};

use super::limits::MAX_SIDE;
use crate::files::{FileError, Problem};
use crate::host::{Contents, Storage};
use crate::raster::{Color, Surface};

/// What the decoder may take beside the pixels.
const MAX_HEADER_BYTES: u64 = 64 << 20;

/// Decodes a PNG of at most 8,192 pixels a side.
pub fn decode_png(png: impl BufRead + Seek) -> Result<Surface, Problem> {
    let image = Png::new(png)?.decode()?;
    let (width, height) = image.dimensions();
    Ok(Surface::from_fn(width as i32, height as i32, |x, y| premultiplied(&image, [x, y])))
}

/// Decodes a PNG with straight alpha.
pub(crate) fn decode_straight_png(
    png: impl BufRead + Seek,
    max_side: i32,
) -> Result<RgbaImage, Problem> {
    Png::within(png, max_side)?.decode()
}

/// A PNG of which only the header has been read.
pub(super) struct Png<R: BufRead + Seek>(PngDecoder<R>);

impl<R: BufRead + Seek> Png<R> {
    pub fn new(file: R) -> Result<Self, Problem> {
        Self::within(file, MAX_SIDE)
    }

    fn within(file: R, max_side: i32) -> Result<Self, Problem> {
        // Text and colour profiles are compressed too, and so need a limit of their own.
        let mut limits = Limits::no_limits();
        limits.max_alloc = Some(MAX_HEADER_BYTES);
        let decoder = PngDecoder::with_limits(file, limits).map_err(unreadable)?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > max_side as u32 {
            return Err(Problem::new(format!(
                "the image is {width}x{height}, above the limit of {max_side} pixels a side"
            )));
        }
        Ok(Self(decoder))
    }

    pub fn size(&self) -> [i32; 2] {
        let (width, height) = self.0.dimensions();
        [width as i32, height as i32]
    }

    /// The pixels, with straight alpha.
    pub fn decode(self) -> Result<RgbaImage, Problem> {
        Ok(DynamicImage::from_decoder(self.0).map_err(unreadable)?.into_rgba8())
    }
}

/// A file that has been measured, and is not kept open.
pub(super) struct PngFile {
    pub path: PathBuf,
    pub size: [i32; 2],
}

impl PngFile {
    pub fn measure(storage: &dyn Storage, path: PathBuf) -> Result<Self, FileError> {
        Ok(Self { size: open(storage, &path)?.size(), path })
    }

    pub fn area(&self) -> u64 {
        self.size[0] as u64 * self.size[1] as u64
    }
}

pub(super) fn decode_file(storage: &dyn Storage, file: &PngFile) -> Result<RgbaImage, FileError> {
    let here = |problem| FileError::new(&file.path, problem);
    let png = open(storage, &file.path)?;
    // The cuts were checked against the old size, and an editor may save at any moment.
    if png.size() != file.size {
        return Err(here(Problem::new("the image changed while it was read")));
    }
    png.decode().map_err(here)
}

fn open(storage: &dyn Storage, path: &Path) -> Result<Png<Box<dyn Contents>>, FileError> {
    let file = storage.open(path).map_err(|error| FileError::io(path, error))?;
    Png::new(file).map_err(|problem| FileError::new(path, problem))
}

pub(super) fn premultiplied(image: &RgbaImage, [x, y]: [i32; 2]) -> Color {
    let [r, g, b, a] = image.get_pixel(x as u32, y as u32).0;
    Color::rgba(r, g, b, a)
}

fn unreadable(error: ImageError) -> Problem {
    Problem::new(format!("this is no readable PNG: {error}"))
}
