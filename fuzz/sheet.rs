//! Any text is a sheet or an error, and a sheet can be played and worn.
#![no_main]

use emberdeep::raster::{Color, Surface};
use emberdeep::sheet::Sheet;

libfuzzer_sys::fuzz_target!(|json: &str| {
    let mut image = Surface::from_fn(128, 64, |x, y| Color::WHITE.faded((x ^ y) as u8));
    if let Ok(sheet) = Sheet::parse(json, &image) {
        for clip in sheet.clips().iter().take(8) {
            image.canvas().draw(sheet.frame_at(clip.name(), 12.34).draw());
        }
        _ = sheet.costume(&sheet, 1.5);
    }
});
