//! `emberdeep lab FILE.demo` and `emberdeep listen`, through the real binary.

use std::fs;
use std::process::Command;

use emberdeep::raster::{Color, Surface};
use emberdeep::sound::{SampleStream, Score};
use tempfile::TempDir;

use crate::pictures::assert_matches;

/// A timeline of version 1 that uses every word of it. It must always open, and look the same.
const KEPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lab/timelines/version-1.demo");
const SCORE: &str =
    "voice a pan=-0.5\nvoice b danger=1\n[call]\na c4 .:7\nb g4\n[idle]\nform: call\n";

/// The exit status and stderr.
fn run(folder: &TempDir, arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
    let output = command.current_dir(folder).args(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn picture(folder: &TempDir, timeline: &str, seconds: &str) -> image::RgbaImage {
    let outcome = run(folder, &["lab", timeline, "--time", seconds, "--out", "f.png"]);
    assert_eq!(outcome, (0, String::new()));
    image::open(folder.path().join("f.png")).unwrap().into_rgba8()
}

/// The picture holds every fourth pixel each way of the middle of each scene's wipe.
#[test]
fn a_timeline_of_version_1_looks_as_it_did() {
    let folder = TempDir::new().unwrap();
    let frames: Vec<_> =
        (0..8).map(|at| picture(&folder, KEPT, &format!("{}.5", 2 * at))).collect();
    let sheet = Surface::from_fn(640, 180, |x, y| {
        let frame = &frames[(y / 90 * 4 + x / 160) as usize];
        let [r, g, b, _] = frame.get_pixel(x as u32 % 160 * 4, y as u32 % 90 * 4).0;
        Color::rgb(r, g, b)
    });
    assert_matches("tests/lab/timelines/version-1.png", &sheet);
}

#[test]
fn the_demo_that_assets_writes_out_runs_however_it_is_saved() {
    let folder = TempDir::new().unwrap();
    run(&folder, &["assets", "my things"]);
    let name = "my things/demo/one-ember.demo";
    let expected = picture(&folder, name, "17");
    let text = fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join(name), format!("\u{feff}{}", text.replace('\n', " \r\n")))
        .unwrap();
    assert!(picture(&folder, name, "17") == expected);
    assert_eq!(run(&folder, &["render", "1-01", "--assets", "my things", "--out", "f.png"]).0, 0);
}

#[test]
fn a_broken_timeline_or_a_moment_past_its_end_is_refused() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.demo"), "demo: 1\nscene a beats=4\nglow scael=2").unwrap();
    let (status, errors) = run(&folder, &["lab", "a.demo"]);
    assert!(
        status == 1 && errors.contains("a.demo:3:6") && errors.contains("`scale`?"),
        "{errors}"
    );
    let (status, errors) = run(&folder, &["lab", KEPT, "--time", "17", "--out", "f.png"]);
    assert!(status == 1 && errors.contains("lasts only 16.00 seconds"), "{errors}");
    assert_eq!(run(&folder, &["lab", KEPT, "--knob", "a=1", "--out", "f.png"]).0, 2);
    assert!(!folder.path().join("f.png").exists());
}

#[test]
fn listen_writes_one_whole_round_with_its_layer_of_danger() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.score"), SCORE.replace("b g4", "b g4 .:7")).unwrap();
    for _ in 0..2 {
        assert_eq!(run(&folder, &["listen", "a.score", "--out", "a.WAV"]), (0, String::new()));
    }
    let wav = fs::read(folder.path().join("a.WAV")).unwrap();
    let (header, data) = wav.split_at(44);
    let expected = b"RIFF\x24\xdc\x05\0WAVEfmt \x10\0\0\0\x01\0\x02\0\x80\xbb\0\0\0\xee\x02\0\x04\0\x10\0data\0\xdc\x05\0";
    assert_eq!((header, data.len()), (&expected[..], 2 * 48_000 * 4));
    let mut stream =
        SampleStream::once(Score::parse(SCORE).unwrap().pattern("call").unwrap().into());
    stream.set_danger(true);
    let written = data.as_chunks().0.iter().map(|&it| f32::from(i16::from_le_bytes(it)) / 32768.0);
    let pairs: Vec<_> = stream.flatten().zip(written).collect();
    assert!(pairs.len() > 20_000 && pairs.iter().all(|(a, b)| (a - b).abs() < 2e-5));
}

#[test]
fn listen_refuses_what_it_cannot_play_and_spares_other_files() {
    let folder = TempDir::new().unwrap();
    let long = "tempo: 20\nvoice a\n[p]\na .:256\nform: p p p p";
    let files = [("a.score", SCORE), ("notes.wav", SCORE), ("bad.score", "voice a\n[p]\na h4")];
    for (name, text) in files.into_iter().chain([("bare.score", "voice a"), ("long.score", long)]) {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (arguments, expected) in [
        ("bad.score", "bad.score:3:3: `h4` is no note"),
        ("bare.score", "there is no `form:` to play"),
        ("a.score --pattern cal", "did you mean `call`?"),
        ("a.score --pattern idle", "that pattern is empty"),
        ("a.score --out a.mp3", "must end in .wav"),
        ("a.score --out notes.wav", "something other than a WAV sound"),
        ("notes.wav --out notes.wav", "would replace this score"),
        ("long.score --out a.wav", "it lasts 25.6 minutes"),
    ] {
        let arguments: Vec<_> = ["listen"].into_iter().chain(arguments.split(' ')).collect();
        let (status, errors) = run(&folder, &arguments);
        assert!(status == 1 && errors.contains(expected), "{arguments:?}: {errors}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("notes.wav")).unwrap(), SCORE);
}
