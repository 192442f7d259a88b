//! Wearing any sheet as the hero.

use std::path::Path;

use emberdeep::raster::{Color, Rect, Sprite, Surface};
use emberdeep::sheet::{Frame, Sheet};
use serde_json::json;

use crate::{frame, warnings};

pub fn hero() -> Sheet {
    Sheet::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/sprites/hero.json")).unwrap()
}

/// A figure of 8x20 at 3,5 in 32x32, with a red left edge.
fn figure() -> Surface {
    Surface::from_fn(32, 32, |x, y| match (x, y) {
        (3, 5..25) => Color::rgb(255, 0, 0),
        (4..11, 5..25) => Color::WHITE,
        _ => Color::TRANSPARENT,
    })
}

/// A sheet of that figure with a frame for each name, and if `tagged` a tag too.
fn sheet(names: &[&str], tagged: bool) -> Sheet {
    let frames: Vec<_> = names.iter().map(|name| frame(name, [0, 0, 32, 32])).collect();
    let tags = names.iter().enumerate().filter(|_| tagged);
    let tags: Vec<_> = tags.map(|(at, name)| json!({"name": name, "from": at, "to": at})).collect();
    let file = json!({"frames": frames, "meta": {"frameTags": tags}});
    Sheet::parse(&file.to_string(), &figure()).unwrap()
}

/// The names of the frames that play each of these clips, with a space between clips.
fn cast(sheet: &Sheet, clips: &str) -> String {
    let costume = sheet.costume(&hero(), 1.0).unwrap();
    let parts = clips.split(' ').map(|clip| {
        let frames = costume.clip(clip).unwrap().frames().iter();
        frames.map(|&frame| costume.frames()[frame].name()).collect::<Vec<_>>().join("+")
    });
    parts.collect::<Vec<_>>().join(" ")
}

/// The frame drawn with its pivot at 50,50.
fn shown(frame: &Frame) -> Sprite {
    let mut surface = Surface::new(100, 100);
    surface.canvas().draw(frame.draw().at(50, 50));
    Sprite::new(&surface)
}

#[test]
fn clips_are_matched_in_any_case_and_by_other_names() {
    let sheet = sheet(&["Die", "Hero_Attack_02", "attack1", "JUMPING", "walk", "Stand"], true);
    assert_eq!(
        cast(&sheet, "idle run jump death strike1 strike2"),
        "Stand walk JUMPING Die attack1 Hero_Attack_02"
    );
    assert_eq!(
        cast(&sheet, "fall apex dash dash-up strike3 land win"),
        "JUMPING JUMPING walk JUMPING attack1 Stand Stand"
    );
}

#[test]
fn the_side_view_is_chosen_and_turned_to_the_right() {
    let sheet = sheet(&["IdleDown", "IdleLeft", "IdleRight", "WalkUp", "WalkLeft"], true);
    assert_eq!(cast(&sheet, "idle run"), "IdleRight WalkLeft");
    let costume = sheet.costume(&hero(), 1.0).unwrap();
    let red = Some(Color::rgb(255, 0, 0));
    assert_eq!(shown(costume.frame_at("idle", 0.0)).pixel(46, 40), red);
    assert_eq!(shown(costume.frame_at("run", 0.0)).pixel(53, 40), red);
}

#[test]
fn a_sheet_without_known_clips_is_worn_too() {
    assert_eq!(cast(&sheet(&["Spin", "window"], true), "idle run win"), "Spin Spin Spin");
    assert_eq!(cast(&sheet(&["sky", "a 0.ase", "a 1.ase"], false), "idle"), "a 0.ase+a 1.ase");
    let walker = sheet(&["sky.png", "walk/10.png", "walk/9.png"], false);
    assert_eq!(cast(&walker, "run idle"), "walk/9.png+walk/10.png walk/9.png");
}

#[test]
fn it_stands_on_its_feet_at_any_scale_whatever_its_pivot() {
    for (scale, expected) in
        [(1.0, [46, 30, 8, 20]), (1.5, [44, 20, 12, 30]), (0.5, [48, 40, 4, 10])]
    {
        let frames = [("idle", 0.0, 32), ("jump", 0.5, 27)].map(|(name, share, side)| {
            let mut entry = frame(name, [0, 0, side, side]);
            entry["anchor"] = json!({"x": share, "y": share});
            entry
        });
        let sheet = Sheet::parse(&json!({"frames": frames}).to_string(), &figure()).unwrap();
        let costume = sheet.costume(&hero(), scale).unwrap();
        assert!(costume.is_costume() && !sheet.is_costume());
        for frame in costume.frames() {
            let Rect { x, y, w, h } = shown(frame).visible();
            assert_eq!([x, y, w, h], expected);
        }
    }
}

#[test]
fn a_run_loops_and_a_strike_ends_in_time() {
    let tags = json!([
        {"name": "walk", "from": 0, "to": 1, "repeat": "1"}, {"name": "attack", "from": 0, "to": 9}
    ]);
    let file = json!({"frames": vec![frame("a", [0, 0, 32, 32]); 10], "meta": {"frameTags": tags}});
    let (sheet, hero) = (Sheet::parse(&file.to_string(), &figure()).unwrap(), hero());
    let costume = sheet.costume(&hero, 1.0).unwrap();
    assert_eq!(costume.clip("run").unwrap().loop_from(), Some(0));
    let [worn, own] = [&costume, &hero].map(|sheet| sheet.clip("strike1").unwrap());
    assert_eq!((worn.frames().len(), worn.loop_from()), (10, None));
    assert!((worn.seconds() - own.seconds()).abs() < 0.01);
}

#[test]
fn the_heros_own_sheet_is_unchanged_by_wearing() {
    let hero = hero();
    let costume = hero.costume(&hero, 1.0).unwrap();
    for clip in hero.clips() {
        for seconds in [0.0, 0.1, 0.25, 3.0] {
            let [worn, own] = [&costume, &hero].map(|sheet| sheet.frame_at(clip.name(), seconds));
            assert_eq!((worn.name(), worn.mark("neck")), (own.name(), own.mark("neck")));
            assert_eq!(shown(worn), shown(own));
        }
    }
}

#[test]
fn an_odd_scale_is_warned_of_and_an_absurd_one_refused() {
    let (sheet, hero) = (sheet(&["idle"], true), hero());
    for scale in [0.0, -1.0, 17.0, f64::NAN, f64::INFINITY] {
        let refusal = sheet.costume(&hero, scale).unwrap_err();
        assert_eq!(refusal.message, "the scale must be from 0.01 to 16");
    }
    assert_eq!(
        warnings(&sheet.costume(&hero, 4.0).unwrap()),
        ["it stands 80 pixels tall; a scale of 1.20 would fit"]
    );
    let file = json!({"frames": [frame("a", [0, 0, 50, 50])]}).to_string();
    let refusal = |color| {
        let sheet = Sheet::parse(&file, &Surface::from_fn(50, 50, |_, _| color)).unwrap();
        sheet.costume(&hero, 16.0).unwrap_err().message
    };
    assert!(refusal(Color::WHITE).contains("`a` would be 800x800, above the limit of 640"));
    assert_eq!(refusal(Color::TRANSPARENT), "the clip `a` would be worn, but it shows nothing");
}
