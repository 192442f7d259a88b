//! Any bytes are an Aseprite file, an XML or libGDX atlas, or an error; and what opens can be worn.
#![no_main]

use std::sync::LazyLock;

use emberdeep::raster::{Color, Surface};
use emberdeep::sheet::Sheet;
use emberdeep::view::picture::write_png;
use tempfile::TempDir;

/// These formats are read only from files, and an atlas needs its image beside it.
static FOLDER: LazyLock<TempDir> = LazyLock::new(|| {
    let folder = TempDir::new().unwrap();
    let image = Surface::from_fn(128, 64, |x, y| Color::WHITE.faded((x ^ y) as u8));
    write_png(&folder.path().join("imp.png"), &image).unwrap();
    folder
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let is_aseprite = bytes.get(4..6) == Some(&[0xe0, 0xa5]);
    let path = FOLDER.path().join(if is_aseprite { "imp.aseprite" } else { "imp.atlas" });
    std::fs::write(&path, bytes).unwrap();
    if let Ok(sheet) = Sheet::open(&path) {
        _ = sheet.costume(&sheet, 1.5);
    }
});
