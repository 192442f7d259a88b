//! JSON from Aseprite's less usual export options, and from tools that name no image.

use emberdeep::sheet::Sheet;
use serde_json::json;

use crate::clips::image;
use crate::{Folder, clips_of, frame, warnings};

fn tagged(frames: &str, tags: &[(&str, i32, i32)]) -> Sheet {
    let frames = Vec::from_iter(frames.split(',').map(|name| frame(name, [0, 0, 1, 1])));
    let tags = tags.iter().map(|(name, from, to)| json!({"name": name, "from": from, "to": to}));
    let file = json!({"frames": frames, "meta": {"frameTags": Vec::from_iter(tags)}});
    Sheet::parse(&file.to_string(), &image()).unwrap()
}

#[test]
fn inner_padding_is_no_part_of_a_frame() {
    let sheet = |area, is_trimmed, [x, y]: [i32; 2], [w, h]: [i32; 2]| {
        let mut entry = frame("a", area);
        entry["trimmed"] = json!(is_trimmed);
        entry["spriteSourceSize"] = json!({"x": x, "y": y, "w": 3, "h": 2});
        entry["sourceSize"] = json!({"w": w, "h": h});
        let folder = Folder::with_images(&["a.png"]);
        folder.write("a.json", json!({"frames": [entry]}));
        crate::command::written(&folder, "a.json", &["a"])
    };
    for (is_trimmed, corner, size) in [(true, [4, 1], [8, 8]), (false, [0, 0], [3, 2])] {
        let padded = sheet([0, 0, 5, 4], is_trimmed, corner, size);
        assert_eq!(padded, sheet([1, 1, 3, 2], is_trimmed, corner, size));
        assert_eq!(padded.dimensions(), (size[0] as u32, size[1] as u32));
    }
}

#[test]
fn each_sprites_tags_count_from_its_own_first_frame() {
    let by_sprite = "imp 0.aseprite,imp 1.aseprite,bat 0.aseprite,bat 1.aseprite";
    let by_tag = "imp_idle_0,imp_idle_1,bat_idle_0,bat_idle_1";
    for (frames, [first, second]) in [
        (by_tag, ["imp_idle", "bat_idle"]),
        (by_tag, ["idle", "idle"]),
        (by_sprite, ["imp_idle", "bat_idle"]),
        (by_sprite, ["idle", "idle"]),
        (by_sprite, ["idle", "fly"]),
    ] {
        let sheet = tagged(frames, &[(first, 0, 1), (second, 0, 1)]);
        assert_eq!(clips_of(&sheet), [format!("{first}: 0 1"), format!("{second}: 2 3")]);
    }
}

#[test]
fn tags_that_count_through_the_whole_sheet_are_left_alone() {
    for frames in ["idle 0,idle 1,run 0,run 1", "a 0,a 1,b 0,b 1", "run 0,run 1,run 2,run 3"] {
        let sheet = tagged(frames, &[("run", 2, 3), ("idle", 0, 1)]);
        assert_eq!(clips_of(&sheet), ["run: 2 3", "idle: 0 1"]);
        assert_eq!(sheet.warnings(), []);
    }
    let part = tagged("idle 0,run 0,run 1,run 2", &[("idle", 0, 0), ("run", 1, 2)]);
    assert_eq!(clips_of(&part), ["idle: 0", "run: 1 2"]);
    let layers = tagged("a (fur) 0,a (fur) 1,a (hat) 0,a (hat) 1", &[("all", 0, 1), ("sit", 0, 0)]);
    assert_eq!(clips_of(&layers), ["all: 0 1", "sit: 0"]);
}

#[test]
fn a_part_of_a_sprite_keeps_the_tags_that_it_has_frames_for() {
    let part = |numbers: &str| {
        let frames = Vec::from_iter(numbers.chars().map(|it| format!("imp {it}.aseprite")));
        tagged(&frames.join(","), &[("idle", 0, 4), ("run", 5, 8)])
    };
    assert_eq!(
        warnings(&part("5678")),
        [
            "the tag `idle` is dropped, as its frames were not exported",
            "the tag `run` is now 0 to 3: 4 of its 4 frames were exported"
        ]
    );
    for (numbers, clips) in [
        ("5678", &["run: 0 1 2 3"][..]),
        ("0123", &["run: 0 1 2 3"]),
        ("01234", &["idle: 0 1 2 3 4"]),
        ("0135678", &["idle: 0 1 2", "run: 3 4 5 6"]),
    ] {
        assert_eq!(clips_of(&part(numbers)), clips);
    }
}

#[test]
fn a_file_that_names_no_image_uses_the_one_that_its_name_starts_with() {
    let folder = Folder::with_images(&["imp.png"]);
    for name in ["imp_atlas.json", "imp.atlas.json", "imp-sheet-data.json"] {
        folder.write(name, json!({"frames": [frame("a", [0, 0, 1, 1])], "meta": {}}));
        let sheet = folder.open_as(name).unwrap();
        assert_eq!(warnings(&sheet), ["it names no image, so `imp.png` is used"]);
    }
    let own = json!({"frames": [frame("a", [0, 0, 1, 1])], "meta": {"image": "imp-lit.png"}});
    folder.write("imp-lit.json", own);
    assert!(folder.open_as("imp-lit.json").unwrap_err().contains("its image is missing"));
}
