//! The release's commands, their flags and the fields of their JSON.

use serde_json::json;

use crate::{assert_prints, copy_of, kept, printed, run};

/// Together these use every command that needs no window, and each of its flags.
const COMMANDS: [&str; 18] = [
    "--version",
    "assets own",
    "check walk.txt classic-1 1-01",
    "run walk.txt --replay walk.replay --trace",
    "solve walk.txt --out a.replay --seconds 60 --hold 2 --memory 64 --via 5,3 --from start.replay",
    "solve walk.txt --out b.replay --without dash --without attack --without jump",
    "solve gem.txt --out c.replay --gem",
    "review walk.txt --replay walk.replay --quick",
    "render walk.txt --out a.png --assets own --hero own/sprites/hero.json --hero-scale 2",
    "render walk.txt --out b.png --replay walk.replay --tick 5 --whole --path",
    "render walk.txt --out a.gif --replay walk.replay --from-tick 2 --tick 8 --fps 10",
    "sheet coin.json",
    "sheet coin.json --frame 1 --flip --out c.png",
    "sheet coin.json --clip spin --out b.gif",
    "lab --list",
    "lab plasma --out d.png --time 1.5 --knob zoom=2 --knob warp=1",
    "lab copper --out c.gif --seconds 0.1",
    "help run",
];

#[test]
fn each_command_takes_its_flags_and_writes_its_file() {
    let folder = copy_of("desk");
    for command in COMMANDS {
        printed(&folder, command);
        if let Some(out) = command.split(' ').skip_while(|&word| word != "--out").nth(1) {
            assert!(folder.path().join(out).metadata().unwrap().len() > 0, "{command}");
        }
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(printed(&folder, &format!("completions {shell}")).contains("emberdeep"));
    }
}

/// Bad usage is status 2, so status 1 shows that the flags were understood.
#[cfg(feature = "desktop")]
#[test]
fn play_takes_its_flags() {
    let folder = copy_of("desk");
    let shaders = ["crisp", "sharp-bilinear", "crt", "lcd"].map(|name| format!("--shader {name}"));
    let others = [
        "--record a.replay --replay walk.replay",
        "--scaling whole",
        "--scaling fit",
        "--watch --assets . --hero coin.json --hero-scale 2",
    ];
    for flags in shaders.iter().map(String::as_str).chain(others) {
        assert_eq!(
            run(&folder, &format!("play gone.txt {flags}")).status.code(),
            Some(1),
            "{flags}"
        );
    }
}

#[test]
fn a_bad_file_is_status_1_and_bad_usage_is_status_2() {
    assert_eq!(run(kept("desk"), "check gone.txt").status.code(), Some(1));
    assert_eq!(run(kept("desk"), "check walk.txt --no-such-flag").status.code(), Some(2));
}

#[test]
fn the_lab_has_its_effects() {
    let listed = printed(kept("desk"), "lab --list");
    let released = "plasma fire tunnel rotozoom copper starfield metaballs mode7 voxels twister \
                    scroller water solid storm";
    for name in released.split(' ') {
        assert!(listed.lines().any(|line| line == name), "{name}");
    }
}

#[test]
fn check_prints_its_fields() {
    let released = json!({
        "name": "Short Walk", "rules": "modern", "width": 12, "height": 5, "coins": 1, "warnings": []
    });
    assert_prints(kept("desk"), "check walk.txt --json", &released);
}

#[test]
fn review_prints_its_fields() {
    let released = json!({
        "ticks": 131, "shortest_hold": 4, "gem": false, "sections": [131], "presses": 9,
        "forgiveness": 7.0 / 9.0, "faults": [], "notes": [],
        "tight": [{"tick": 32, "column": 5, "row": 3}, {"tick": 40, "column": 6, "row": 3}]
    });
    assert_prints(kept("desk"), "review pits.txt --replay pits.replay --json", &released);
}

#[test]
fn sheet_prints_its_fields() {
    let frames: Vec<_> = ([150, 70, 90, 80, 70, 60, 70, 80].into_iter().zip(0..))
        .map(|(ms, number)| {
            let name = format!("coin spin {number}");
            json!({"name": name, "w": 16, "h": 16, "ms": ms, "pivot": [8, 13]})
        })
        .collect();
    let clip = json!({"name": "spin", "frames": [0, 1, 2, 3, 4, 5, 6, 7], "loop_from": 0});
    let released = json!({"frames": frames, "clips": [clip], "warnings": []});
    assert_prints(kept("desk"), "sheet coin.json --json", &released);
}
