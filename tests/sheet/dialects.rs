//! What TexturePacker, Pixi and Phaser add, and the oddities of real exports.

use emberdeep::raster::{Color, Surface};
use emberdeep::sheet::Sheet;
use serde_json::{Value, json};

use crate::clips::image;
use crate::{frame, names, warnings};

fn parse(text: impl ToString) -> Sheet {
    Sheet::parse(&text.to_string(), &image()).unwrap()
}

/// A sheet of one frame, 3x2 at 1,0, with more fields.
fn one(fields: Value) -> Sheet {
    let mut entry = frame("a", [1, 0, 3, 2]);
    entry.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    parse(json!({"frames": [entry]}))
}

#[test]
fn a_hash_an_array_and_textures_give_the_same_frame() {
    let entry = frame("a", [1, 0, 3, 2]);
    for file in [
        json!({"frames": [entry]}),
        json!({"frames": {"a": {"frame": entry["frame"]}}}),
        json!({"textures": [{"image": "a.png", "scale": 1, "frames": [entry]}]}),
    ] {
        let sheet = parse(file);
        assert_eq!((names(&sheet), sheet.frames()[0].ms()), (vec!["a"], 100));
        let expected = Surface::from_fn(3, 2, |x, y| image().pixel(x + 1, y).unwrap());
        assert_eq!(**sheet.frames()[0].sprite(), *expected);
    }
}

#[test]
fn a_rotated_frame_was_turned_clockwise_and_states_its_upright_size() {
    let sheet = one(json!({"rotated": true}));
    let sprite = sheet.frames()[0].sprite();
    assert_eq!([sprite.width(), sprite.height()], [3, 2]);
    // Its top row runs down the right of the 2x3 that it takes in the image.
    let corners = [[0, 0], [2, 0], [0, 1]].map(|[x, y]| sprite.pixel(x, y).unwrap());
    assert_eq!(corners, [[2, 0], [2, 2], [1, 0]].map(|[x, y]| Color::rgb(x, y, 9)));
}

#[test]
fn anchors_and_pivots_are_shares_of_the_untrimmed_frame() {
    let pivot = |key: &str, x: f64, y: f64| {
        one(json!({"sourceSize": {"w": 9, "h": 6}, key: {"x": x, "y": y}})).frames()[0].pivot()
    };
    assert_eq!(pivot("anchor", 0.333333, 0.5), [3, 3]);
    assert_eq!(pivot("pivot", 0.5, 1.0), [4, 6]);
    assert_eq!(pivot("pivot", -1.0, 2.0), [-9, 12]);
    assert_eq!(pivot("neither", 0.0, 0.0), [4, 6]);
}

#[test]
fn a_slice_holds_from_its_key_until_the_next() {
    let key = |frame: i32, x: i32| json!({"frame": frame, "bounds": {"x": x, "y": 1}});
    let feet = json!({"frame": 0, "bounds": {"x": 1, "y": 1}, "pivot": {"x": 1, "y": 2}});
    let slices =
        json!([{"name": "neck", "keys": [key(3, 7), key(1, 5)]}, {"name": "feet", "keys": [feet]}]);
    let frames = vec![frame("a", [0, 0, 8, 4]); 4];
    let sheet = parse(json!({"frames": frames, "meta": {"slices": slices}}));
    let necks: Vec<_> = sheet.frames().iter().map(|frame| frame.mark("neck")).collect();
    assert_eq!(necks, [None, Some([3, -2]), Some([3, -2]), Some([5, -2])]);
}

#[test]
fn a_slice_with_no_width_is_hidden() {
    let key = |frame: i32, w: i32| json!({"frame": frame, "bounds": {"x": 5, "y": 1, "w": w}});
    let slices = json!([{"name": "neck", "keys": [key(0, 1), key(1, 0)]}]);
    let frames = vec![frame("a", [0, 0, 8, 4]); 2];
    let sheet = parse(json!({"frames": frames, "meta": {"slices": slices}}));
    let necks: Vec<_> = sheet.frames().iter().map(|frame| frame.mark("neck")).collect();
    assert_eq!(necks, [Some([1, -3]), None]);
}

#[test]
fn a_frame_that_says_it_is_not_trimmed_is_taken_whole() {
    let sheet = one(json!({
        "trimmed": false, "spriteSourceSize": {"x": 1, "y": 0}, "sourceSize": {"w": 8, "h": 4}
    }));
    assert_eq!((sheet.frames()[0].size(), warnings(&sheet).len()), ([3, 2], 0));
}

#[test]
fn animations_keep_their_order_and_loop() {
    let frames = json!([frame("a", [0, 0, 1, 1]), frame("b", [1, 0, 1, 1])]);
    let sheet =
        parse(format!(r#"{{"frames": {frames}, "animations": {{"z": ["b", "a"], "y": ["a"]}}}}"#));
    let clips: Vec<_> = sheet.clips().iter().map(|clip| (clip.name(), clip.frames())).collect();
    assert_eq!(clips, [("z", &[1, 0][..]), ("y", &[0])]);
    assert_eq!(sheet.frame_at("z", 0.25).name(), "b");
}

#[test]
fn repeated_keys_nulls_and_numbers_in_quotes_are_read() {
    let sheet = parse(
        r#"{"frames": [{"frame": {"x": "1", "y": 0, "w": 9, "w": 2.0, "h": 1}, "duration": 83.33,
        "pivot": null}], "meta": {"version": "1", "version": "2", "scale": "0.5", "frameTags": null}}"#,
    );
    let only = &sheet.frames()[0];
    assert_eq!((only.name(), only.size(), only.ms()), ("0", [2, 1], 83));
    assert_eq!(sheet.warnings(), []);
}

#[test]
fn a_repeated_frame_name_keeps_its_place_and_is_told_once() {
    let entry = r#""a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}"#;
    let sheet = parse(format!(r#"{{"frames": {{{entry}, {entry}, {entry}}}}}"#));
    assert_eq!(names(&sheet), ["a"; 3]);
    assert_eq!(
        warnings(&sheet),
        ["frame 1 (`a`) has the name of frame 0, which that name will mean (and 1 more like it)"]
    );
}

#[test]
fn what_may_look_wrong_is_warned_of() {
    assert_eq!(
        warnings(&one(json!({"sourceSize": {"w": 2, "h": 2}, "triangles": [[0, 1, 2]]}))),
        [
            "frame 0 (`a`) reaches outside its untrimmed size",
            "frame 0 (`a`) is packed as a polygon, and may show bits of its neighbours"
        ]
    );
    let file = json!({"frames": [frame("a", [0; 4])], "meta": {"size": {"w": 16, "h": 8}}});
    assert_eq!(warnings(&parse(file)), ["the image is 8x4, not 16x8 as stated"]);
}

#[test]
fn no_number_anywhere_causes_a_panic() {
    let text = json!({
        "frames": [{
            "frame": {"x": 1, "y": 1, "w": 2, "h": 2}, "rotated": true, "duration": 1,
            "spriteSourceSize": {"x": 1, "y": 1}, "sourceSize": {"w": 4, "h": 4},
            "anchor": {"x": 1, "y": 1}
        }],
        "meta": {
            "frameTags": [{"name": "run", "from": 0, "to": 0, "repeat": 2}],
            "slices": [{"name": "neck", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 1}}]}]
        }
    })
    .to_string();
    let (hero, mut worn) = (crate::costume::hero(), 0);
    for (at, _) in text.match_indices(|letter: char| letter.is_ascii_digit()) {
        for number in ["0", "-1", "0.5", "8192", "2147483647", "-2147483647", "1e99", r#""NaN""#] {
            let odd = format!("{}{number}{}", &text[..at], &text[at + 1..]);
            let costume = Sheet::parse(&odd, &image()).and_then(|sheet| sheet.costume(&hero, 16.0));
            worn += usize::from(costume.is_ok());
        }
    }
    assert!(worn > 40, "only {worn} got as far as being worn");
}
