//! `emberdeep lab`, through the real binary.

use std::fs::File;
use std::process::Command;

use emberdeep::lab::Lab;
use tempfile::TempDir;

use crate::{frame_at, open};

/// The exit status, stdout and stderr.
pub fn lab(folder: &TempDir, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
    let output =
        command.current_dir(folder).arg("lab").args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn the_list_is_a_name_a_line() {
    let (status, out, _) = lab(&TempDir::new().unwrap(), "--list");
    assert_eq!((status, out.lines().collect()), (0, Lab::names().collect::<Vec<_>>()));
}

#[test]
fn a_png_shows_the_moment_and_knobs_asked_for() {
    let (folder, mut fire) = (TempDir::new().unwrap(), open("fire"));
    fire.set_knob("wind", -0.5).unwrap();
    fire.set_knob("sparks", 7.0).unwrap();
    for time in [2.5, 1e308] {
        let arguments = format!("Fire --out f.png --time {time:e} --knob wind=-.5 --knob Sparks=7");
        assert_eq!(lab(&folder, &arguments), (0, String::new(), String::new()));
        let written = image::open(folder.path().join("f.png")).unwrap().into_rgba8();
        assert!(written.as_raw() == frame_at(&mut fire, time).as_bytes(), "at {time}");
    }
}

#[test]
fn a_gif_moves_for_as_long_as_asked_even_at_a_huge_time() {
    let folder = TempDir::new().unwrap();
    assert_eq!(lab(&folder, "plasma --out p.GIF --time 1e300 --seconds 0.2").0, 0);
    let mut gif = gif::Decoder::new(File::open(folder.path().join("p.GIF")).unwrap()).unwrap();
    let mut hundredths = 0;
    while let Some(frame) = gif.read_next_frame().unwrap() {
        assert!(frame.width > 600, "a frame holds only what changed");
        hundredths += frame.delay;
    }
    assert_eq!(hundredths, 20);
}

#[test]
fn mistakes_are_explained_and_write_nothing() {
    let folder = TempDir::new().unwrap();
    for (arguments, status, words) in [
        ("tunel --out x.png", 2, "a similar value exists: 'tunnel'"),
        ("fire --out x.png --time NaN", 2, "0 or more"),
        ("fire --out x.png --time inf", 2, "0 or more"),
        ("fire --out x.png --time -1", 2, "0 or more"),
        ("fire --out x.gif --seconds 0", 2, "up to 60"),
        ("fire --out x.gif --seconds 1e9", 2, "up to 60"),
        ("fire --out x.png --knob wind", 2, "a name and a number"),
        ("fire --out x.png --knob zoom=1", 2, "no knob `zoom`; it has height (0.3 to 1.5), "),
        ("fire --out x.png --knob wind=2", 2, "`wind` takes a number from -1 to 1, not 2"),
        ("fire --out x.png --knob wind=nan", 2, "not NaN"),
        ("solid --out x.png --knob sides=3.5", 2, "a whole number from 3 to 16"),
        ("fire --out x.png --seconds 2", 2, "--seconds is for a .gif"),
        ("fire --out x.jpg", 1, "x.jpg: the picture's name must end in .png or .gif"),
        ("fire --out none/x.png", 1, "no such file or folder"),
    ] {
        let (actual, out, error) = lab(&folder, arguments);
        assert!(
            actual == status && out.is_empty() && error.contains(words),
            "{arguments}: {error}"
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
