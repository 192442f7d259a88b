//! Sheets of each format behind `--hero` and `--assets`.

use std::fs;
use std::process::Command;

use crate::Folder;
use crate::strips::paint;

/// The exit status, the first frame of a level, and stderr.
fn render(folder: &Folder, options: &str) -> (i32, Vec<u8>, String) {
    folder.write("level.txt", "prop: teapot 4,0\n.......\n.@....o\n#######");
    let arguments = format!("render level.txt --out frame.png {options}");
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
    let output =
        command.current_dir(&folder.0).args(arguments.split_whitespace()).output().unwrap();
    let picture = fs::read(folder.path("frame.png")).unwrap_or_default();
    let errors = String::from_utf8(output.stderr).unwrap().replace('\\', "/");
    (output.status.code().unwrap(), picture, errors)
}

#[test]
fn each_format_replaces_a_sprite_or_makes_a_prop() {
    let usual = render(&Folder::with_images(&[]), "").1;
    for stem in ["sprites/hero", "sprites/Coin", "props/teapot"] {
        for ending in [".aseprite", ".xml", ".atlas", " (8x8).png", "/run_strip2.png"] {
            let (folder, name) =
                (Folder::with_images(&["imp.png"]), format!("mine/{stem}{ending}"));
            paint(&folder, &name, [8, 8], 0, &["##"]);
            if let Ok(sample) = fs::read(format!("tests/sheet/samples/imp{ending}")) {
                fs::write(folder.path(&name), sample).unwrap();
                if ending != ".aseprite" {
                    fs::rename(
                        folder.path("imp.png"),
                        folder.path(&name).with_file_name("imp.png"),
                    )
                    .unwrap();
                }
            }
            let (status, picture, errors) = render(&folder, "--assets mine");
            assert!(
                status == 0 && picture != usual && !errors.contains("not used"),
                "{name}: {errors}"
            );
        }
    }
}

#[test]
fn what_is_not_used_is_warned_of() {
    let folder = Folder::with_images(&[]);
    let program = env!("CARGO_BIN_EXE_emberdeep");
    Command::new(program).current_dir(&folder.0).args(["assets", "mine"]).output().unwrap();
    let warnings = |options| {
        let errors = render(&folder, options).2;
        Vec::from_iter(
            errors.lines().filter_map(|it| Some(it.strip_prefix("warning: mine/")?.to_owned())),
        )
    };
    fs::write(folder.path("mine/sprites/coin.aseprite"), crate::aseprite::imp()).unwrap();
    folder.write("mine/README.md", "");
    folder.write("mine/sprites/.DS_Store", "");
    assert_eq!(warnings("--assets mine"), [""; 0]);

    fs::create_dir(folder.path("mine/sprite")).unwrap();
    for name in ["hero.png", "sprites/heor.png", "sprites/coin (8x8).png", "themes/mos.toml"] {
        folder.write(&format!("mine/{name}"), "");
    }
    assert_eq!(
        warnings("--assets mine"),
        [
            "hero.png: this file is not used; it belongs in `sprites/`",
            "sprite: this folder is not used; did you mean `sprites`?",
            "sprites/coin (8x8).png: this file is not used; the sheet `coin` is taken from another file",
            "sprites/heor.png: this file is not used; did you mean `hero`?",
            "themes/mos.toml: this file is not used; did you mean `moss.toml`?",
        ]
    );
}

#[test]
fn the_hero_takes_a_cell_and_only_a_scale_that_makes_sense() {
    let folder = Folder::with_images(&[]);
    paint(&folder, "a.png", [24, 24], 0, &["##"]);
    let [whole, half] =
        ["", "--hero-cell 12x24"].map(|it| render(&folder, &format!("--hero a.png {it}")));
    assert!((whole.0, half.0) == (0, 0) && whole.1 != half.1);
    for scale in ["0", "-1", "17", "NaN", "big"] {
        let (status, _, errors) = render(&folder, &format!("--hero a.png --hero-scale={scale}"));
        assert!(status == 2 && errors.contains("from 0.01 to 16"), "{errors}");
    }
}
