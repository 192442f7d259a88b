//! Holds a picture to a PNG file that is kept with the tests. The game's tests include this
//! by `#[path]`. With `EMBERDEEP_BLESS=1` it writes the file instead: look before committing it.

use std::path::Path;

use emberdeep_raster::Image;
use image::RgbaImage;

/// Panics unless `picture` equals the file at `path`, given from the package's root.
#[track_caller]
#[allow(dead_code, reason = "some test binaries need only a tolerance")]
pub fn assert_matches(path: &str, picture: &Image) {
    assert_close(path, picture, 0);
}

/// The same, but each channel of each pixel may be off by `tolerance` levels.
#[track_caller]
pub fn assert_close(path: &str, picture: &Image, tolerance: u8) {
    let bytes = picture.rows().flatten().flat_map(|pixel| pixel.to_straight()).collect();
    let actual =
        RgbaImage::from_raw(picture.width() as u32, picture.height() as u32, bytes).unwrap();
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var("EMBERDEEP_BLESS").is_ok_and(|value| value == "1") {
        return save(&actual, &kept);
    }
    let is_close = |expected: RgbaImage| {
        expected.dimensions() == actual.dimensions()
            && expected.iter().zip(actual.iter()).all(|(a, b)| a.abs_diff(*b) <= tolerance)
    };
    let fault = match image::open(&kept) {
        Ok(expected) if is_close(expected.to_rgba8()) => return,
        Ok(_) => "the picture has changed".to_owned(),
        Err(error) => error.to_string(),
    };
    let drawn = Path::new(env!("CARGO_TARGET_TMPDIR")).join(path);
    save(&actual, &drawn);
    panic!("{path}: {fault}. See {}, and run with EMBERDEEP_BLESS=1 to keep it", drawn.display());
}

fn save(picture: &RgbaImage, path: &Path) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    picture.save(path).unwrap();
}
