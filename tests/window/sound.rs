//! What the real game sends to the sound card and to a pad's motors.

use std::fs;

use crate::desk::{Desk, wait_until};
use crate::game::{BINARY, Game, VIRTUAL_PAD};

const CAPTURE: [(&str, &str); 3] = [
    ("ALSA_CONFIG_PATH", concat!(env!("CARGO_MANIFEST_DIR"), "/tools/audio-capture/asound.conf")),
    ("PACE", concat!(env!("CARGO_MANIFEST_DIR"), "/tools/audio-capture/pace.py")),
    ("CAPTURE", "sound.raw"),
];
/// Of 16-bit stereo at 48 kHz.
const BYTES_A_SECOND: usize = 192_000;

/// The loudest sample of the last second, once there has been one.
fn recent_peak(desk: &Desk) -> Option<u16> {
    let bytes = fs::read(desk.path("sound.raw")).ok()?;
    let samples = bytes.as_chunks().0.iter().rev().take(BYTES_A_SECOND / 2);
    let peak = samples.map(|&sample| i16::from_le_bytes(sample).unsigned_abs()).max();
    peak.filter(|_| bytes.len() >= BYTES_A_SECOND)
}

#[test]
#[ignore = "needs Xvfb"]
fn music_plays_ducks_in_a_pause_and_stops_without_focus() {
    let desk = Desk::new();
    let game = Game::play(&desk, &CAPTURE);
    let peak_within = |low, high| recent_peak(&desk).is_some_and(|it| (low..=high).contains(&it));
    wait_until("music", || peak_within(5000, 30_000));
    game.keys("key Escape");
    wait_until("quieter music", || peak_within(500, 3500));
    game.minimise();
    wait_until("silence", || peak_within(0, 0));
    game.activate();
    wait_until("the music to return", || peak_within(500, 3500));
    assert!(!game.close().contains("no sound"));
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_device_the_game_says_so_and_plays_on() {
    let desk = Desk::new();
    let game = Game::play(&desk, &[]);
    game.keys("keydown Right keydown Up");
    game.wait_for_title("victory");
    assert!(game.close().contains("plays in silence"));
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_dash_shakes_the_pad_and_the_shake_ends() {
    let desk = Desk::new();
    fs::write(desk.path("room.txt"), "rules: modern\n#o#.....#\n###.....#\n#...@...#\n#########")
        .unwrap();
    let mut command = desk.command(VIRTUAL_PAD);
    command.args(["--log", "rumble.log", "-", "--", BINARY, "play", "room.txt"]);
    let mut game = Game::start(&desk, &mut command);
    let log = || fs::read_to_string(desk.path("rumble.log")).unwrap_or_default();
    wait_until("a rumble", || {
        game.pad("press right-bumper");
        game.pad("release right-bumper");
        log().lines().any(|line| !line.ends_with(" 0 0"))
    });
    wait_until("stillness", || log().ends_with("rumble 0 0\n"));
    game.close();
}
