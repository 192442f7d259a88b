//! `emberdeep sheet`, through the real binary.

use std::process::Command;

use image::{Rgba, RgbaImage};
use serde_json::{Value, json};

use crate::{Folder, clips, frame};

/// The exit status, stdout and stderr.
pub fn run(folder: &Folder, arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
    let output = command.current_dir(&folder.0).arg("sheet").args(arguments).output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

/// The frame that the command writes.
pub fn written(folder: &Folder, sheet: &str, options: &[&str]) -> RgbaImage {
    let (status, _, errors) =
        run(folder, &[&[sheet, "--out", "out.png", "--frame"], options].concat());
    assert_eq!(status, 0, "{errors}");
    image::open(folder.path("out.png")).unwrap().as_rgba8().unwrap().clone()
}

fn tagged() -> Folder {
    let folder = Folder::with_images(&["dots.png"]);
    let tags = r#"{"name": "swing", "from": 0, "to": 2, "direction": "pingpong"},
        {"name": "end\u001b", "from": 3, "to": 3, "repeat": "1"}"#;
    folder.write("a.json", clips::json(tags));
    folder
}

#[test]
fn a_sheet_is_listed_as_text_or_json() {
    let folder = tagged();
    let (status, out, errors) = run(&folder, &["a.json"]);
    assert!(status == 0 && errors.starts_with("warning: a.json: there is no image"));
    assert!(out.starts_with("frame 0: 9, 8 x 4, 100 ms\n"));
    assert!(out.ends_with("clip swing: 0 1 2 1, loops\nclip end\\u{1b}: 3, then holds\n"));
    let list: Value = serde_json::from_str(&run(&folder, &["a.json", "--json"]).1).unwrap();
    assert_eq!(list["frames"][1], json!({"name": "8", "w": 8, "h": 4, "ms": 50, "pivot": [4, 4]}));
    assert_eq!(list["clips"][0], json!({"name": "swing", "frames": [0, 1, 2, 1], "loop_from": 0}));
}

#[test]
fn a_frame_is_written_upright_and_untrimmed_in_its_exact_colours() {
    let folder = Folder::with_images(&[]);
    let [faint, half, clear] = [[201, 77, 13, 1], [3, 250, 99, 128], [9, 8, 7, 0]];
    let packed = RgbaImage::from_raw(1, 3, [faint, half, clear].concat()).unwrap();
    packed.save(folder.path("a.png")).unwrap();
    let mut entry = frame("blade", [0, 0, 3, 1]);
    entry["rotated"] = json!(true);
    entry["spriteSourceSize"] = json!({"x": 2, "y": 1});
    entry["sourceSize"] = json!({"w": 5, "h": 2});
    folder.write("a.json", json!({"frames": [entry]}));

    let mut expected = RgbaImage::new(5, 2);
    for (x, pixel) in (2..).zip([faint, half, clear]) {
        expected.put_pixel(x, 1, Rgba(pixel));
    }
    assert_eq!(written(&folder, "a.json", &["blade"]), expected);
    let flipped = image::imageops::flip_horizontal(&expected);
    assert_eq!(written(&folder, "a.json", &["0", "--flip"]), flipped);

    let (status, _, errors) = run(&folder, &["a.json", "--frame", "balde", "--out", "b.png"]);
    assert!(status == 1 && errors.ends_with("no frame is named `balde`; did you mean `blade`?\n"));
}

#[test]
fn a_preview_plays_the_clips_side_by_side_in_their_own_time() {
    let folder = tagged();
    let preview = |options: &[&str]| {
        assert_eq!(run(&folder, &[&["a.json", "--out", "a.gif"], options].concat()).0, 0);
        let gif = gif::Decoder::new(std::fs::File::open(folder.path("a.gif")).unwrap()).unwrap();
        let width = gif.width();
        let frames = gif.into_iter().map(Result::unwrap);
        (width, frames.map(|frame| (frame.delay, frame.width > 1)).collect::<Vec<_>>())
    };
    let (narrow, frames) = preview(&["--clip", "swing"]);
    // 100, 50, 200 and 50 ms: a picture differs from the last only where a frame begins.
    let changes = [true, false, true, true, false, false, false, true];
    assert_eq!(frames, changes.map(|changed| (5, changed)));
    assert!(preview(&[]).0 > narrow * 3 / 2);
}

#[test]
fn wrong_options_write_nothing() {
    let folder = tagged();
    for (options, status) in [
        ("--frame 9", 2),
        ("--flip --out x.png", 2),
        ("--out x.png", 2),
        ("--frame 9 --out x.gif", 2),
        ("--clip nothing --out x.gif", 1),
        ("--frame 9 --out gone/x.png", 1),
    ] {
        let arguments: Vec<_> = ["a.json"].into_iter().chain(options.split(' ')).collect();
        assert_eq!(run(&folder, &arguments).0, status, "{options}");
    }
    assert_eq!(folder.path("").read_dir().unwrap().count(), 2);
}
