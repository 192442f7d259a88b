//! The player's own assets, as far as they can be seen with no window, and edits to a level in play.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::sync::Arc;

use emberdeep::sim::{Buttons, Level, Run};
use tempfile::TempDir;

pub fn emberdeep(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
    command.current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

/// The first frame of a level, or the error.
fn frame(folder: &Path, options: &str) -> Result<Vec<u8>, String> {
    let output = emberdeep(folder, &format!("render classic-1 --out frame.png{options}"));
    match output.status.code() {
        Some(0) => Ok(fs::read(folder.join("frame.png")).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{output:?}"),
    }
}

#[test]
fn written_assets_draw_the_same_until_they_are_changed() {
    let folder = TempDir::new().unwrap();
    let (folder, theme) = (folder.path(), folder.path().join("mine/themes/moss.toml"));
    assert!(emberdeep(folder, "assets mine").status.success());
    let usual = frame(folder, "").unwrap();
    assert!(frame(folder, " --assets mine").unwrap() == usual);

    let text = fs::read_to_string(&theme).unwrap();
    fs::write(&theme, text.replace("\"162257\"", "\"#A02257\"")).unwrap();
    let changed = frame(folder, " --assets mine").unwrap();
    assert!(changed != usual);
    assert!(emberdeep(folder, "assets mine").status.success());
    assert!(frame(folder, " --assets mine").unwrap() == changed, "an edit was overwritten");

    fs::write(&theme, text.replace("\"162257\"", "\"blue\"")).unwrap();
    let error = frame(folder, " --assets mine").unwrap_err();
    assert!(error.contains("moss.toml:9") && error.contains("`blue` is no RRGGBB"), "{error}");
}

#[test]
fn any_sheet_can_stand_in_for_any_other() {
    let folder = TempDir::new().unwrap();
    let (folder, sprites) = (folder.path(), folder.path().join("mine/sprites"));
    assert!(emberdeep(folder, "assets mine").status.success());
    let (usual, key) = (frame(folder, "").unwrap(), fs::read(sprites.join("key.json")).unwrap());
    for path in sprites.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().unwrap() == "json" {
            fs::write(path, &key).unwrap();
        }
    }
    assert!(frame(folder, " --assets mine").unwrap() != usual);
    let whole = emberdeep(folder, "render 3-09 --whole --tick 90 --assets mine --out whole.png");
    assert!(whole.status.success(), "{whole:?}");
}

#[test]
fn a_folder_adds_props_and_replaces_them_and_check_knows_which_there_are() {
    let folder = TempDir::new().unwrap();
    let (folder, props) = (folder.path(), folder.path().join("mine/props"));
    let level =
        "prop: fern 3,1\nprop: teapot 4,1\nlandmark: toadstol 5,1\n.......\n.@....o\n#######";
    fs::write(folder.join("level.txt"), level).unwrap();
    fs::create_dir_all(&props).unwrap();
    let look = || {
        let drawn = emberdeep(folder, "render level.txt --out frame.png --assets mine");
        assert!(drawn.status.success(), "{drawn:?}");
        let checked = emberdeep(folder, "check level.txt --json --assets mine");
        (fs::read(folder.join("frame.png")).unwrap(), String::from_utf8(checked.stdout).unwrap())
    };
    let add = |name: &str| {
        fs::write(props.join("key.png"), include_bytes!("../../assets/sprites/key.png")).unwrap();
        fs::write(props.join(name), include_bytes!("../../assets/sprites/key.json")).unwrap();
        look()
    };
    let (usual, added, replaced) = (look(), add("Teapot.json"), add("fern.json"));
    assert!(usual.0 != added.0 && added.0 != replaced.0);
    assert!(usual.1.contains("line 2: unknown prop `teapot` is left out"), "{}", usual.1);
    assert!(!added.1.contains("teapot") && !added.1.contains("fern"), "{}", added.1);
    assert!(
        added.1.contains("line 3: unknown prop `toadstol` is left out; did you mean `toadstool`?")
    );
}

#[test]
fn a_theme_file_from_the_first_release_still_opens() {
    let folder = TempDir::new().unwrap();
    let (folder, themes) = (folder.path(), folder.path().join("mine/themes"));
    let text = include_str!("../../assets/themes/moss.toml");
    fs::create_dir_all(&themes).unwrap();
    fs::write(themes.join("moss.toml"), text.split_once("# What fills its pools").unwrap().0)
        .unwrap();
    assert!(frame(folder, " --assets mine").unwrap() == frame(folder, "").unwrap());
}

#[test]
fn the_hero_wears_a_sheet_at_its_scale() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    assert!(emberdeep(folder, "assets mine").status.success());
    let worn = " --hero mine/sprites/walker.json";
    let frames =
        ["", worn, &format!("{worn} --hero-scale 1.5")].map(|it| frame(folder, it).unwrap());
    assert!(frames[0] != frames[1] && frames[1] != frames[2]);
    assert!(frame(folder, " --hero none.json").unwrap_err().contains("none.json"));
}

#[test]
fn an_edit_leaves_the_hero_where_it_was_unless_that_is_now_rock() {
    let level = |row| {
        Arc::new(Level::parse("edited", &format!("o.......\n........\n{row}\n########")).unwrap())
    };
    let mut run = Run::without_lives(vec![level("@.......")]);
    let start = run.world().hero().body;
    (0..40).for_each(|_| _ = run.step(Buttons::RIGHT));
    let reached = run.world().hero().body;
    assert!(run.replace_level(0, level("@o......")));
    assert_eq!((run.world().hero().body, run.world().coins_left()), (reached, 2));
    run.replace_level(0, level("@..#####"));
    assert_eq!(run.world().hero().body, start);
}
