//! Pictures as files.

use std::path::Path;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use crate::files::{FileError, Problem, write_whole};
use crate::raster::Surface;

/// The size of the largest picture that is written, in megapixels.
const MAX_MEGAPIXELS: i64 = 64;

/// A transparent picture to be written to `path`, unless it would be too large.
pub(crate) fn blank(path: &Path, width: i32, height: i32) -> Result<Surface, FileError> {
    if i64::from(width) * i64::from(height) > MAX_MEGAPIXELS << 20 {
        let cause = format!(
            "the picture would be {width}x{height}, above the limit of {MAX_MEGAPIXELS} megapixels"
        );
        return Err(FileError::new(path, Problem::new(cause)));
    }
    Ok(Surface::new(width, height))
}

/// Writes an RGBA PNG, whole or not at all.
pub fn write_png(path: &Path, picture: &Surface) -> Result<(), FileError> {
    write_whole(path, &encode_png(path, picture)?)
}

/// The bytes of an RGBA PNG. `path` names it in an error.
pub(crate) fn encode_png(path: &Path, picture: &Surface) -> Result<Vec<u8>, FileError> {
    let pixels: Vec<u8> = picture.pixels().iter().flat_map(|pixel| pixel.to_straight()).collect();
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(
            &pixels,
            picture.width() as u32,
            picture.height() as u32,
            ExtendedColorType::Rgba8,
        )
        .map_err(|error| FileError::new(path, Problem::new(error.to_string())))?;
    Ok(png)
}
