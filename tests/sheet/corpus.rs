//! Other people's sheets, and PngSuite, from the folder that `EMBERDEEP_CORPUS` names.

use std::path::{Path, PathBuf};
use std::process::Command;

use emberdeep::raster::Color;
use emberdeep::sheet::Sheet;
use serde_json::json;

use crate::command::written;
use crate::{Folder, frame};

fn corpus(part: &str) -> PathBuf {
    let root = std::env::var_os("EMBERDEEP_CORPUS").expect("EMBERDEEP_CORPUS names the corpus");
    Path::new(&root).join(part).canonicalize().unwrap()
}

fn inside(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap_or_default() == ending).collect()
}

#[test]
#[ignore = "needs EMBERDEEP_CORPUS"]
fn every_corpus_sheet_opens_and_can_be_worn() {
    let folders = inside(&corpus("sheets"), "");
    let paths: Vec<_> = folders.iter().flat_map(|folder| inside(folder, "json")).collect();
    assert!(!paths.is_empty());
    let hero = crate::costume::hero();
    for path in paths {
        let costume = Sheet::open(&path).unwrap().costume(&hero, 0.5).unwrap();
        assert_eq!(costume.clips().len(), hero.clips().len(), "{}", path.display());
    }
}

#[test]
#[ignore = "needs EMBERDEEP_CORPUS"]
fn a_rotated_corpus_frame_equals_its_upright_twin() {
    let folder = Folder::with_images(&[]);
    let [turned, upright] = ["test-trim-rotation", "test-trim"].map(|name| {
        let path = corpus(&format!("sheets/tp-array-flixel-rotation/{name}.json"));
        let sprite = Sheet::open(&path).unwrap().frames()[0].sprite().clone();
        (sprite, written(&folder, path.to_str().unwrap(), &["0"]))
    });
    assert!(turned == upright);
}

#[test]
#[ignore = "needs EMBERDEEP_CORPUS and ImageMagick"]
fn every_corpus_png_has_the_pixels_that_imagemagick_reads() {
    let (folder, paths) = (Folder::with_images(&[]), inside(&corpus("png"), "png"));
    assert!(!paths.is_empty());
    for path in paths {
        let file = json!({"frames": [frame("all", [0, 0, 32, 32])], "meta": {"image": path}});
        let sheet = folder.open(file).unwrap();
        let ours = written(&folder, "a.json", &["all"]);
        // Naming the colour space keeps it from applying the file's gamma.
        let options = "-set colorspace sRGB -depth 16 -endian MSB rgba:-".split(' ');
        let theirs = Command::new("convert").arg(&path).args(options).output().unwrap().stdout;
        let wide = theirs.as_chunks().0.iter().map(|&bytes| u32::from(u16::from_be_bytes(bytes)));
        let theirs: Vec<_> = wide.map(|channel| ((channel + 128) / 257) as u8).collect();
        assert!(*ours.as_raw() == theirs, "{}", path.display());
        let pixels = theirs.as_chunks().0.iter().map(|&[r, g, b, a]| Color::rgba(r, g, b, a));
        assert!(sheet.frames()[0].sprite().rows().flatten().copied().eq(pixels));
    }
}

#[test]
#[ignore = "needs EMBERDEEP_CORPUS"]
fn every_corpus_aseprite_file_equals_its_reference_pictures() {
    let (folder, root) = (Folder::with_images(&[]), corpus("aseprite"));
    let (facts, mut compared) = (std::fs::read_to_string(root.join("FACTS.tsv")).unwrap(), 0);
    for row in facts.lines().skip(1) {
        let [name, pictures, facts] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let (path, facts) = (root.join(name), facts.parse::<serde_json::Value>().unwrap());
        let times = Vec::from_iter(Sheet::open(&path).unwrap().frames().iter().map(|it| it.ms()));
        assert_eq!(json!(times), facts["ms"], "{name}");
        for (frame, picture) in pictures.split(' ').filter(|&it| it != "none").enumerate() {
            let ours = written(&folder, path.to_str().unwrap(), &[&frame.to_string()]);
            let theirs = image::open(root.join(picture)).unwrap().into_rgba8();
            assert_eq!(ours.dimensions(), theirs.dimensions(), "{picture}");
            for (a, b) in ours.pixels().zip(theirs.pixels()) {
                let is_near = (0..4).all(|at| a[at].abs_diff(b[at]) <= 2);
                assert!(is_near || [a[3], b[3]] == [0, 0], "{picture}: {a:?}, not {b:?}");
            }
            compared += 1;
        }
    }
    assert!(compared > 0);
}

#[test]
#[ignore = "needs EMBERDEEP_CORPUS"]
fn every_corpus_atlas_opens_and_can_be_worn() {
    let (folders, hero) = (inside(&corpus("atlas"), ""), crate::costume::hero());
    let paths = folders.iter().flat_map(|it| [inside(it, "xml"), inside(it, "atlas")].concat());
    let worn = paths.map(|path| Sheet::open(&path).unwrap().costume(&hero, 0.5).unwrap());
    assert_eq!(worn.filter(|costume| costume.clips().len() == hero.clips().len()).count(), 3);
}
