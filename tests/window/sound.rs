//! What the real game sends to the sound card and to a pad's motors.

use std::fs;

use crate::desk::{Desk, wait_until};
use crate::game::{BINARY, Game, VIRTUAL_PAD};

pub const CAPTURE: [(&str, &str); 3] = [
    ("ALSA_CONFIG_PATH", concat!(env!("CARGO_MANIFEST_DIR"), "/tools/audio-capture/asound.conf")),
    ("PACE", concat!(env!("CARGO_MANIFEST_DIR"), "/tools/audio-capture/pace.py")),
    ("CAPTURE", "sound.raw"),
];
/// Sends the game's floats as they are. ALSA's `plug`, which would convert them, aborts the program
/// when the file under it fails.
const BARE_CAPTURE: &str = r#"pcm.capture {
    type file; slave.pcm { type null }; format raw
    file "|exec python3 \"$PACE\" \"$CAPTURE\" %r %c %b"
}"#;
const STEREO: &str = "capture";
const ONLY_MONO: &str =
    "{ type multi; slaves.a { pcm capture; channels 1 }; bindings.0 { slave a; channel 0 } }";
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

/// Plays where [`set_device`] says what the sound device is.
fn play_with_changing_devices(desk: &Desk) -> Game<'_> {
    let [(variable, _), pace, file] = CAPTURE;
    Game::play(desk, &[(variable, desk.path("asound.conf").to_str().unwrap()), pace, file])
}

/// Breaks the stream to the present device, if any, and offers another or none.
fn set_device(desk: &Desk, device: Option<&str>) {
    let config = device.map(|it| format!("{BARE_CAPTURE}\npcm.default {it}\n"));
    desk.write("next.conf", &config.unwrap_or_default());
    let old = fs::rename(desk.path("sound.raw"), desk.path("old.raw"));
    fs::rename(desk.path("next.conf"), desk.path("asound.conf")).unwrap();
    old.iter().for_each(|()| fs::remove_file(desk.path("old.raw")).unwrap());
}

fn wait_for_music(desk: &Desk) {
    wait_until("music", || {
        let bytes = fs::read(desk.path("sound.raw")).unwrap_or_default();
        bytes.as_chunks().0.iter().any(|&sample| f32::from_le_bytes(sample).abs() > 0.1)
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_device_that_comes_late_or_comes_back_is_used_and_each_absence_is_told_once() {
    let desk = Desk::new();
    let game = play_with_changing_devices(&desk);
    let warnings = || desk.read("stderr").matches("no sound").count();
    wait_until("a warning", || warnings() == 1);
    set_device(&desk, Some(STEREO));
    wait_for_music(&desk);
    // The loss of a device that has lasted less than four seconds is still the same trouble.
    game.keys("sleep 4");

    set_device(&desk, None);
    wait_until("another warning", || warnings() == 2);
    game.wait_for_buttons(&[]);
    set_device(&desk, Some(STEREO));
    wait_for_music(&desk);
    let stderr = game.close();
    assert!(stderr.matches("no sound").count() == 2 && !stderr.contains("ALSA lib"), "{stderr}");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_next_device_may_have_other_channels() {
    let desk = Desk::new();
    set_device(&desk, Some(STEREO));
    let game = play_with_changing_devices(&desk);
    wait_for_music(&desk);
    set_device(&desk, Some(ONLY_MONO));
    wait_for_music(&desk);
    assert!(!game.close().contains("panicked"));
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
