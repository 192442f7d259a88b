//! Aseprite's frames and tags, and playing their clips.

use std::path::Path;

use emberdeep::raster::{Color, Surface};
use emberdeep::sheet::{ClipPlayer, Sheet};

use crate::warnings;

pub fn image() -> Surface {
    Surface::from_fn(8, 4, |x, y| Color::rgb(x as u8, y as u8, 9))
}

/// Four frames of 100, 50, 200 and 10 ms, each 2x3 at 1,0 in an untrimmed 8x4.
pub fn json(tags: &str) -> String {
    let frames = [(0, 100), (1, 50), (2, 200), (3, 10)].map(|(number, ms)| {
        format!(
            r#""{}": {{"frame": {{"x": {}, "y": 0, "w": 2, "h": 3}}, "duration": {ms},
            "spriteSourceSize": {{"x": 1, "y": 0}}, "sourceSize": {{"w": 8, "h": 4}}}}"#,
            9 - number,
            2 * number
        )
    });
    let meta = format!(r#"{{"image": "C:\\art\\dots.png", "frameTags": [{tags}]}}"#);
    format!("{{\"frames\": {{{}}},\n\"meta\": {meta}}}", frames.join(",\n"))
}

fn sheet(options: &str) -> Sheet {
    Sheet::parse(&json(&format!(r#"{{"name": "go", "from": 0, "to": 3 {options}}}"#)), &image())
        .unwrap()
}

fn frames_at(sheet: &Sheet, times: &[u32]) -> Vec<usize> {
    times.iter().map(|&ms| sheet.clip("go").unwrap().frame_at(f64::from(ms) / 1000.0)).collect()
}

#[test]
fn frames_keep_the_order_of_the_file() {
    let sheet = sheet("");
    let frames: Vec<_> = sheet.frames().iter().map(|frame| (frame.name(), frame.ms())).collect();
    assert_eq!(frames, [("9", 100), ("8", 50), ("7", 200), ("6", 10)]);
    assert_eq!(sheet.frames()[2].sprite().pixel(1, 2), Some(Color::rgb(5, 2, 9)));
}

#[test]
fn a_clip_loops_holds_or_loops_from_a_frame() {
    let times = [0, 99, 100, 149, 150, 355, 360, 460, 570];
    assert_eq!(frames_at(&sheet(""), &times), [0, 0, 1, 1, 2, 3, 0, 1, 2]);
    assert_eq!(frames_at(&sheet(r#", "repeat": "1""#), &times), [0, 0, 1, 1, 2, 3, 3, 3, 3]);
    assert_eq!(
        frames_at(&sheet(r#", "data": "loop-from=2""#), &times),
        [0, 0, 1, 1, 2, 3, 2, 2, 2]
    );
}

#[test]
fn tags_run_in_each_direction() {
    let order = |options: &str| sheet(options).clips()[0].frames().to_vec();
    assert_eq!(order(r#", "direction": "reverse", "repeat": "2""#), [3, 2, 1, 0, 3, 2, 1, 0]);
    assert_eq!(order(r#", "direction": "pingpong""#), [0, 1, 2, 3, 2, 1]);
    assert_eq!(order(r#", "direction": "pingpong_reverse", "repeat": "2""#), [3, 2, 1, 0, 1, 2, 3]);
    assert_eq!(order(r#", "direction": "pingpong_reverse""#), [3, 2, 1, 0, 1, 2]);
    assert_eq!(order(r#", "direction": "Ping-Pong", "repeat": 1"#), [0, 1, 2, 3]);
    assert_eq!(order(r#", "direction": "pingpong", "repeat": 3"#), [0, 1, 2, 3, 2, 1, 0, 1, 2, 3]);
}

#[test]
fn one_frame_is_a_tag_in_each_direction() {
    for direction in ["forward", "reverse", "pingpong", "pingpong_reverse"] {
        let sheet = sheet(&format!(r#", "from": 3, "direction": "{direction}""#));
        assert_eq!(sheet.clips()[0].frames(), [3]);
        assert_eq!(frames_at(&sheet, &[0, 10, 999]), [3, 3, 3]);
    }
}

#[test]
fn a_clip_that_takes_no_time_plays_at_the_default_pace() {
    let text = json(r#"{"name": "go", "from": 0, "to": 3}"#);
    let sheet = Sheet::parse(&text.replace(r#""spriteS"#, r#""duration": 0, "spriteS"#), &image());
    let sheet = sheet.unwrap();
    assert_eq!(frames_at(&sheet, &[0, 100, 399, 400]), [0, 1, 3, 0]);
    assert_eq!(warnings(&sheet), ["the clip `go` takes no time; each frame will show for 100 ms"]);
}

#[test]
fn of_two_tags_of_one_name_the_first_is_meant() {
    let tags = r#"{"name": "go", "from": 1, "to": 1}, {"name": "go", "from": 2, "to": 2}"#;
    let sheet = Sheet::parse(&json(tags), &image()).unwrap();
    assert_eq!((sheet.clips().len(), sheet.clip("go").unwrap().frames()), (2, &[1][..]));
    assert_eq!(warnings(&sheet), ["two clips are named `go`; the name will mean the first"]);
}

#[test]
fn one_long_step_shows_what_many_short_ones_do() {
    let sheet = sheet("");
    let (mut long, mut short) = (ClipPlayer::default(), ClipPlayer::default());
    long.play("go");
    long.advance(1.2);
    for _ in 0..120 {
        short.play("go");
        short.advance(0.01);
    }
    assert_eq!([long.frame(&sheet).name(), short.frame(&sheet).name()], ["8", "8"]);
}

#[test]
fn a_flipped_frame_mirrors_its_offset_about_the_pivot() {
    let sheet = sheet("");
    let [plain, flipped] = [false, true].map(|flip| {
        let mut surface = Surface::new(8, 4);
        surface.canvas().draw(sheet.frames()[1].draw().at(4, 4).flip_x(flip));
        surface
    });
    assert_eq!(plain.pixel(1, 0), Some(Color::rgb(2, 0, 9)));
    assert_eq!(flipped, Surface::from_fn(8, 4, |x, y| plain.pixel(7 - x, y).unwrap()));
}

#[test]
fn the_built_in_sheets_open_and_have_clips() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/sprites");
    for entry in std::fs::read_dir(folder).unwrap() {
        let sheet = Sheet::open(&entry.unwrap().path().with_extension("json")).unwrap();
        assert!(!sheet.clips().is_empty());
        assert_eq!(sheet.warnings(), []);
    }
}
