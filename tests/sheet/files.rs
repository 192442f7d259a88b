//! Finding a sheet's images and its other packs, and refusing what is wrong or too large.

use emberdeep::raster::{Color, Surface};
use emberdeep::sheet::Sheet;
use emberdeep::view::picture::write_png;
use serde_json::{Value, json};

use crate::clips::json;
use crate::{Folder, frame, names, warnings};

/// A file with one frame, named after it.
fn pack(name: &str, meta: Value) -> Value {
    json!({"frames": [frame(name, [0, 0, 1, 1])], "meta": meta})
}

#[test]
fn the_image_is_sought_as_named_then_beside_then_by_stem() {
    let folder = Folder::with_images(&["art/b.png", "b.png", "a.png"]);
    for (named, found, warning) in [
        ("art/b.png", "art/b.png", None),
        (r"art\b.png", "art/b.png", None),
        ("gone/b.png", "b.png", Some("there is no image `gone/b.png`, so `b.png` is used")),
        (r"C:\x\b.png", "b.png", Some(r"there is no image `C:\x\b.png`, so `b.png` is used")),
        ("art", "a.png", Some("there is no image `art`, so `a.png` is used")),
        ("", "a.png", Some("it names no image, so `a.png` is used")),
    ] {
        let sheet = folder.open(pack("a", json!({"image": named}))).unwrap();
        assert_eq!(sheet.files(), [folder.path("a.json"), folder.path(found)]);
        assert_eq!(warnings(&sheet), Vec::from_iter(warning));
    }
}

#[test]
fn packs_that_name_each_other_are_read_once_each() {
    let folder = Folder::with_images(&["a.png", "b.png", "c.png"]);
    let linked = |name: &str, related: &[&str]| {
        let meta = json!({"image": format!("{name}.png"), "related_multi_packs": related});
        let mut file = pack(name, meta);
        file["animations"] = json!({"all": ["c", "a", "b"]});
        file
    };
    folder.write("b.json", linked("b", &["./a.json", "b.json", "c.json"]));
    let mut last = linked("c", &["a.json", "gone.json"]);
    last["meta"]["frameTags"] = json!([{"name": "own", "from": 0, "to": 0}]);
    folder.write("c.json", last);
    let sheet = folder.open(linked("a", &["b.json", "b.json"])).unwrap();
    assert_eq!(names(&sheet), ["a", "b", "c"]);
    let clips: Vec<_> = sheet.clips().iter().map(|clip| (clip.name(), clip.frames())).collect();
    assert_eq!(clips, [("own", &[2][..]), ("all", &[2, 0, 1])]);
    assert_eq!(
        warnings(&sheet),
        ["the related pack `gone.json` is missing, and so are its frames"]
    );

    folder.write("c.json", "{");
    assert!(folder.open(linked("a", &["c.json"])).unwrap_err().starts_with("c.json:1:1: EOF"));
}

#[test]
fn each_of_phasers_textures_is_cut_from_its_own_image() {
    let folder = Folder::with_images(&["a.png"]);
    write_png(&folder.path("b.png"), &Surface::from_fn(1, 1, |_, _| Color::WHITE)).unwrap();
    let pages = ["a", "b"]
        .map(|name| json!({"image": format!("{name}.png"), "frames": [frame(name, [0, 0, 1, 1])]}));
    let sheet = folder.open(json!({"textures": pages})).unwrap();
    let pixels: Vec<_> = sheet.frames().iter().map(|frame| frame.sprite().pixel(0, 0)).collect();
    assert_eq!(pixels, [Some(Color::rgb(0, 0, 9)), Some(Color::WHITE)]);
}

#[test]
fn a_sheet_reads_alike_in_each_encoding() {
    let folder = Folder::with_images(&["é.png"]);
    let text = format!("\u{feff}{:#}\n\n", pack("café", json!({"image": "é.png"})));
    let text = text.replace('\n', "\r\n");
    for bytes in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
        std::fs::write(folder.path("É.JSON"), bytes).unwrap();
        assert_eq!(names(&Sheet::open(&folder.path("É.JSON")).unwrap()), ["café"]);
    }
}

#[test]
fn a_missing_or_broken_image_is_refused() {
    let folder = Folder::with_images(&[]);
    assert_eq!(
        folder.open(json("")).unwrap_err(),
        r"a.json: its image is missing: found neither `C:\art\dots.png` nor `a.png`"
    );
    folder.write("dots.png", "plain words");
    assert!(folder.open(json("")).unwrap_err().starts_with("dots.png: this is no readable PNG"));
    write_png(&folder.path("dots.png"), &Surface::new(8193, 1)).unwrap();
    assert_eq!(
        folder.open(json("")).unwrap_err(),
        "dots.png: the image is 8193x1, above the limit of 8192 pixels a side"
    );
    let refusal = |name| Sheet::open(&folder.path(name)).unwrap_err().problem.message;
    assert_eq!(refusal("gone.json"), "no such file or folder");
    folder.write("notes.txt", "plain words");
    assert!(refusal("notes.txt").starts_with("this is no sprite sheet: one is an .aseprite"));
}

#[test]
fn a_bad_sheet_is_refused_with_its_file_place_and_cause() {
    let folder = Folder::with_images(&["a.png"]);
    let tag = |rest: &str| json(&format!(r#"{{"name": "go", "from": 1, "to": 2, {rest}}}"#));
    let changed = |from: &str, to: &str| json("").replace(from, to);
    let animated =
        |frames: &str| changed("\"meta\"", &format!(r#""animations": {frames}, "meta""#));
    let deep = format!(r#"{{"frames": [], "other": {}"#, "[".repeat(1 << 20));
    for (text, refusal) in [
        ("".into(), ": the file is empty"),
        ("{}".into(), ": this is no sprite sheet: it has no `frames` or `textures`"),
        (r#"{"frames": []}"#.into(), ": the sheet has no frames"),
        ("{\"frames\": [\n{\"filename\": \"é\"}]}".into(), ":2:17: frame 0: missing field `frame`"),
        (changed("200", "\"slow\""), ":5:67: frame `7`: `slow` is no number"),
        (changed("200", "-5"), ": frame 2 (`7`) has the negative duration -5"),
        (changed(r#""w": 2"#, r#""w": -2"#), ": frame 0 (`9`) has a negative width or height"),
        (
            changed(r#""x": 6"#, r#""x": 7"#),
            ": frame 3 (`6`) is 2x3 at 7,0, which reaches outside its 8x4 image",
        ),
        (
            changed(r#""w": 8"#, r#""w": 8193"#),
            ": frame 0 (`9`) is 8193x4 untrimmed, above the limit of 8192 pixels a side",
        ),
        (tag(r#""to": 4"#), ": the tag `go` runs from frame 1 to 4, but the frames are 0 to 3"),
        (tag(r#""to": -1"#), ": the tag `go` runs from frame 1 to -1, but the frames are 0 to 3"),
        (tag(r#""repeat": -1"#), ": the tag `go` repeats -1 times"),
        (
            tag(r#""data": "loop-from=2""#),
            ": the tag `go` loops from `2`, but its frames are 0 to 1",
        ),
        (animated(r#"{"go": []}"#), ": the animation `go` has no frames"),
        (
            animated(r#"{"go": ["1"]}"#),
            ": the animation `go` plays `1`, but no frame has this name",
        ),
        (deep, ":1:1048600: EOF while parsing a list"),
    ] {
        assert_eq!(folder.open(text).unwrap_err(), format!("a.json{refusal}"));
    }
}

#[test]
fn a_small_file_cannot_ask_for_much_memory() {
    let folder = Folder::with_images(&["a.png"]);
    write_png(&folder.path("big.png"), &Surface::new(1024, 1024)).unwrap();
    let dots = |count| vec![frame("a", [0, 0, 1, 1]); count];
    let pages = |image, count| vec![json!({"image": image, "frames": []}); count];
    let tags = vec![json!({"name": "go", "from": 0, "to": 0, "repeat": "65535"}); 17];
    let slices = vec![json!({"name": "a", "keys": []}); 513];
    for (file, limit) in [
        (
            json!({"frames": vec![frame("a", [0, 0, 1024, 1024]); 129], "meta": {"image": "big.png"}}),
            "the frames add up to more than the limit of 128 megapixels",
        ),
        (
            json!({"textures": pages("big.png", 129)}),
            "the images add up to more than the limit of 128 megapixels",
        ),
        (json!({"textures": pages("a.png", 257)}), "more than the limit of 256 images"),
        (json!({"frames": dots(65_537)}), "more than the limit of 65536 frames"),
        (pack("a", json!({"frameTags": tags})), "play more than the limit of 1048576 frames"),
        (json!({"frames": dots(512), "meta": {"slices": slices}}), "limit of 262144 slices"),
        (pack("a", json!({"related_multi_packs": vec!["a.json"; 257]})), "limit of 256 packs"),
    ] {
        let refusal = folder.open(file).unwrap_err();
        assert!(refusal.ends_with(limit), "{refusal}");
    }
}
