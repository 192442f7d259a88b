//! Starting the game, well and badly.

use std::process::Command;

use crate::desk::{Desk, wait_until};
use crate::game::{BINARY, Game};

/// Runs the game with no desktop, expects status 1, and returns its stderr.
fn refusal(arguments: &[&str]) -> String {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(BINARY);
    command.env("EMBERDEEP_HOME", home.path());
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let output = command.env_remove("WAYLAND_SOCKET").output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{stderr}");
    stderr
}

#[test]
fn no_display_gives_a_plain_message() {
    let message = refusal(&[]);
    assert!(message.contains("no display") && !message.contains(".rs"), "{message}");
}

#[test]
fn a_bad_file_is_named_before_any_window_opens() {
    assert!(refusal(&["play", "missing.txt"]).contains("missing.txt"));
    assert!(
        refusal(&["play", "classic-1", "--replay", "missing.replay"]).contains("missing.replay")
    );
    assert!(
        refusal(&["play", "classic-1", "--record", "missing/a.replay"])
            .contains("missing/a.replay")
    );
}

#[test]
fn a_recording_never_replaces_its_level() {
    let level = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&level, "...\n@.o\n###").unwrap();
    let path = level.path().to_str().unwrap();
    assert!(refusal(&["play", path, "--record", path]).contains("would replace this level"));
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_the_window_never_cuts_the_followed_replay_short() {
    let desk = Desk::new();
    let (path, text) = (desk.path("a.replay"), "# a long wait\n60000\n5 right\n");
    std::fs::write(&path, text).unwrap();
    let play = ["play", "classic-1", "--replay", "a.replay", "--record", "./a.replay"];
    let game = Game::start(&desk, desk.command(BINARY).args(play));
    let first = game.picture();
    wait_until("time to pass", || game.picture() != first);
    game.close();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_the_window_saves_the_attempt_so_far() {
    let desk = Desk::new();
    let game = Game::play(&desk, &[]);
    let first = game.picture();
    wait_until("time to pass", || game.picture() != first);
    game.close();
    assert!(desk.path("attempt.replay").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_title_screen_has_an_icon_and_enter_starts_the_game() {
    let desk = Desk::new();
    let game = Game::start(&desk, &mut desk.command(BINARY));
    assert_eq!(game.title(), "Emberdeep");
    let icon = desk.run(&format!("xprop -id {} -len 8 32c _NET_WM_ICON", game.window));
    assert!(icon.contains("CARDINAL"), "{icon}");
    game.keys("key Return");
    game.wait_for_title("Emberdeep - ");
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_race_to_the_lamp_that_cannot_be_saved_says_so_at_the_end() {
    let desk = Desk::new();
    desk.write("lamp.txt", "rules: ember\n.........\n.@.....E.\n#########");
    desk.write("rival.replay", "60 right");
    desk.write("home", "A file stands where the folder should be.");
    let game = Game::start(
        &desk,
        desk.command(BINARY).args(["play", "lamp.txt", "--ghost", "rival.replay"]),
    );
    game.keys("keydown Right");
    game.wait_for_title("victory");
    game.keys("keyup Right");
    let stderr = game.close();
    assert!(stderr.contains("warning: your latest results were not saved: "), "{stderr}");
}
