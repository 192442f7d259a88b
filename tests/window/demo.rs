//! A timeline and a score that are edited while they play, seen in a window and heard at the card.

use std::fs;

use crate::desk::{Desk, Process, wait_until};
use crate::game::{BINARY, Game};
use crate::sound::CAPTURE;

/// A minute of 220 Hz, and then one of 880 Hz.
const SCORE: &str = "voice a sustain=1 gain=0.3\n[p]\na a3:240 a5:240\nform: p\n";
const TIMELINE: &str = "demo: 1\nmusic: a.score\nscene low beats=120\nfill color=ff00ff\n\
    scene high beats=120\nfill color=00ff00\n";

/// Waits until the last half second has this pitch, give or take 10 Hz.
fn wait_for_pitch(desk: &Desk, hertz: usize) {
    wait_until(&format!("{hertz} Hz"), || {
        let bytes = fs::read(desk.path("sound.raw")).unwrap_or_default();
        let pairs = bytes.as_chunks::<4>().0.iter().rev().take(24_000);
        let left: Vec<_> = pairs.map(|it| i16::from_le_bytes([it[0], it[1]])).collect();
        (2 * left.windows(2).filter(|it| it[0] < 0 && it[1] >= 0).count()).abs_diff(hertz) <= 10
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_timeline_is_scrubbed_broken_and_mended_and_its_music_follows() {
    let desk = Desk::new();
    desk.write("a.score", SCORE);
    desk.write("a.demo", TIMELINE);
    let game = Game::start(&desk, desk.command(BINARY).envs(CAPTURE).args(["lab", "a.demo"]));
    let shows = |color| game.picture().pixels().filter(|pixel| pixel.0 == color).count() > 100_000;
    game.wait_for_title("low");
    wait_for_pitch(&desk, 220);
    game.keys("key Down");
    wait_for_pitch(&desk, 880);
    wait_until("the second scene", || shows([0, 255, 0]));

    desk.write("a.demo", &TIMELINE.replace("00ff00", "green"));
    let is_flame = |pixel: &image::Rgb<u8>| pixel.0 == [0xfb, 0x82, 0x31];
    wait_until("the error", || game.picture().rows().any(|mut row| row.all(is_flame)));
    assert!(shows([0, 255, 0]), "the last good timeline is gone");
    desk.write("a.score", &SCORE.replace("a5", "a4"));
    desk.write("a.demo", &TIMELINE.replace("00ff00", "0000ff"));
    wait_until("the mended scene", || shows([0, 0, 255]));
    wait_for_pitch(&desk, 440);
    game.keys("key Return");
    wait_for_pitch(&desk, 0);
    let told = game.close();
    assert!(told.starts_with("error: a.demo:") || told.contains("\nerror: a.demo:"), "{told}");
    assert_eq!(told.matches("| fill color=green").count(), 1, "{told}");
}

#[test]
#[ignore = "needs Xvfb"]
fn listen_follows_edits_and_plays_on_through_a_mistake() {
    let desk = Desk::new();
    desk.write("a.score", SCORE);
    let errors = fs::File::create(desk.path("errors")).unwrap();
    let mut listen = Process::start(
        desk.command(BINARY).args(["listen", "a.score"]).envs(CAPTURE).stderr(errors),
    );
    wait_for_pitch(&desk, 220);
    desk.write("a.score", &SCORE.replace("a3", "h3"));
    wait_until("the error", || desk.read("errors").contains("a.score:3:3: `h3` is no note"));
    wait_for_pitch(&desk, 220);
    desk.write("a.score", &SCORE.replace("a3", "a4"));
    wait_for_pitch(&desk, 440);
    listen.signal("INT");
    assert!(listen.0.wait().unwrap().success());
}
