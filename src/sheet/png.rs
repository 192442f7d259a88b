//! PNG files of any colour type, as premultiplied pixels.

use std::io::{BufRead, Seek};

use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder};

use super::MAX_SIDE;
use crate::files::Problem;
use crate::raster::{Color, Surface};

/// Decodes a PNG of at most 8,192 pixels a side.
pub fn decode_png(png: impl BufRead + Seek) -> Result<Surface, Problem> {
    let unreadable = |error| Problem::new(format!("this is no readable PNG: {error}"));
    let decoder = PngDecoder::new(png).map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_SIDE {
        return Err(Problem::new(format!(
            "the image is {width}x{height}, above the limit of {MAX_SIDE} pixels a side"
        )));
    }
    let image = DynamicImage::from_decoder(decoder).map_err(unreadable)?.into_rgba8();
    Ok(Surface::from_fn(width as i32, height as i32, |x, y| {
        let [r, g, b, a] = image.get_pixel(x as u32, y as u32).0;
        Color::rgba(r, g, b, a)
    }))
}
