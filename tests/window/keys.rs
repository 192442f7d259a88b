//! Playing and pausing with a keyboard.

use std::process::Stdio;

use crate::desk::{Desk, Process};
use crate::game::{BINARY, Game};

#[test]
#[ignore = "needs Xvfb"]
fn keys_win_a_level_and_the_recording_wins_it_again() {
    let desk = Desk::new();
    let game = Game::play(&desk, &[]);
    game.keys("keydown Right keydown space");
    game.wait_for_title("victory");
    game.keys("keyup Right keyup space");
    game.close();

    let replay = ["step.txt", "--replay", "attempt.replay"];
    let last_tick = desk.command(BINARY).arg("run").args(replay).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&last_tick).contains("\"won\""));

    let game = Game::start(&desk, desk.command(BINARY).arg("play").args(replay));
    game.wait_for_title("victory");
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_the_focus_pauses_and_leaves_no_key_stuck() {
    let desk = Desk::new();
    let game = Game::play(&desk, &[]);
    game.keys("keydown Left");
    assert_eq!(game.buttons_of_a_fresh_attempt(), ["left"]);

    let _other_window = Process::start(desk.command("xlogo").stderr(Stdio::null()));
    game.wait_for_title("paused");
    game.keys("keyup Left");
    game.activate();
    assert!(game.title().contains("paused"), "only the player resumes");
    game.resume();
    assert_eq!(game.buttons_of_a_fresh_attempt(), [""; 0]);
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn minimising_pauses() {
    let desk = Desk::new();
    let game = Game::play(&desk, &[]);
    game.minimise();
    game.wait_for_title("paused");
    game.activate();
    game.resume();
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn letters_go_by_position_and_escape_by_meaning() {
    let desk = Desk::new();
    desk.run("setxkbmap fr -option caps:swapescape");
    let game = Game::play(&desk, &[]);
    // X key codes: 38 is where a US keyboard has A and AZERTY has Q, and 66 is Caps Lock.
    game.keys("keydown 38");
    assert_eq!(game.buttons_of_a_fresh_attempt(), ["left"]);
    game.keys("keyup 38 key 66");
    game.wait_for_title("paused");
    game.close();
}
