//! Sheets of any format, and files that are of no use, coming, changing and going while the game runs.

use std::fs;

use super::*;
use crate::host::native::Disk;

#[test]
fn a_sheet_is_followed_as_its_files_come_change_and_go() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    let strip = |name: &str, frames: u32| {
        fs::create_dir_all(path(name).parent().unwrap()).unwrap();
        image::RgbaImage::from_pixel(8 * frames, 8, [255; 4].into()).save(path(name)).unwrap();
    };
    let sources = Sources { assets: Some(path("")), hero: None };
    let mut workshop = Workshop::open(Arc::new(Disk), &sources).unwrap();
    let built_in = workshop.kit.art.sheet("coin").frames().len();
    // The frames that the coin's clip plays, and whether a file is broken.
    let mut follow = || {
        assert_eq!([workshop.poll(), workshop.poll()], [false, true]);
        // A folder's time is coarse, and the next change must not fall in the same instant.
        std::thread::sleep(std::time::Duration::from_millis(20));
        let clip = workshop.kit.art.sheet("coin").clip("spin").unwrap();
        (clip.frames().len(), workshop.faults().count() > 0)
    };
    strip("sprites/coin/a 8x8.png", 5);
    assert_eq!(follow(), (5, false));
    strip("sprites/coin/spin 8x8.png", 4);
    assert_eq!(follow(), (4, false));
    fs::write(path("sprites/coin.aseprite"), "half saved").unwrap();
    assert_eq!(follow(), (4, true));
    fs::copy("tests/sheet/samples/imp.aseprite", path("sprites/coin.aseprite")).unwrap();
    assert_eq!(follow(), (2, false));
    fs::remove_dir_all(path("sprites")).unwrap();
    assert_eq!(follow(), (built_in, false));
}

#[test]
fn a_file_that_comes_later_and_is_not_used_is_warned_of_once() {
    let folder = tempfile::TempDir::new().unwrap();
    let add = |name: &str| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        image::RgbaImage::from_pixel(8, 8, [255; 4].into())
            .save_with_format(path, image::ImageFormat::Png)
            .unwrap();
    };
    // More than are named at the start, which must not hide a newcomer.
    (0..20).for_each(|number| add(&format!("a{number}.png")));
    let sources = Sources { assets: Some(folder.path().to_owned()), hero: None };
    let mut workshop = Workshop::open(Arc::new(Disk), &sources).unwrap();
    assert_eq!(workshop.take_warnings().len(), 11);
    for (name, hint) in [
        ("sprites/heor.png", Some("did you mean `hero`?")),
        ("themes/mos.toml", Some("did you mean `moss.toml`?")),
        ("hero.png", Some("it belongs in `sprites/`")),
        ("sprites/coin 8x8.png", None),
    ] {
        add(name);
        assert_eq!([workshop.poll(), workshop.poll()], [false, true], "{name}");
        let told = workshop.take_warnings().into_iter().map(|it| it.problem.message);
        let wanted = hint.map(|hint| format!("this file is not used; {hint}"));
        assert_eq!(Vec::from_iter(told), Vec::from_iter(wanted), "{name}");
    }
}
