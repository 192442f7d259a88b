//! Playing with a virtual gamepad, through the real gilrs.

use crate::desk::{Desk, wait_until};
use crate::game::Game;

/// Plugs a pad into the running game, and leaves it as the device in use.
fn plug_in(game: &mut Game) {
    game.pad("plug");
    // Presses are lost until the game has opened the device, so hold a harmless one until it shows.
    wait_until("the pad to be found", || {
        game.pad("release dpad-down");
        game.pad("press dpad-down");
        game.buttons_of_a_fresh_attempt() == ["down"]
    });
    game.pad("release dpad-down");
    game.wait_for_buttons(&[]);
}

/// Pauses and resumes, which also proves that the game has read all that the pad sent before.
fn pause_and_resume(game: &mut Game) {
    game.pad("press start");
    game.pad("release start");
    game.wait_for_title("paused");
    game.pad("press start");
    game.pad("release start");
    game.wait_for_play();
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_pad_plugged_in_late_moves_and_jumps_but_not_at_a_tenth_of_a_tilt() {
    let desk = Desk::new();
    let mut game = Game::play_with_pads(&desk);
    plug_in(&mut game);

    game.pad("axis left-x 0.1");
    pause_and_resume(&mut game);
    assert_eq!(game.buttons_of_a_fresh_attempt(), [""; 0]);

    game.pad("axis left-x 1.0");
    game.pad("press south");
    game.wait_for_title("victory");
    game.close();
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn pulling_the_pad_pauses_and_lets_go() {
    let desk = Desk::new();
    let mut game = Game::play_with_pads(&desk);
    plug_in(&mut game);
    game.pad("press dpad-left");
    pause_and_resume(&mut game);

    game.pad("unplug");
    game.wait_for_title("paused");
    game.keys("key Escape");
    game.wait_for_play();
    assert_eq!(game.buttons_of_a_fresh_attempt(), [""; 0]);
    game.close();
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn pads_that_are_plugged_in_together_all_work() {
    let desk = Desk::new();
    let mut game = Game::play_with_pads(&desk);
    // Polls are furthest apart in a pause.
    game.keys("key Escape");
    game.wait_for_title("paused");
    let pads = ["pad1", "pad2", "pad3", "pad4"];
    pads.iter().for_each(|pad| game.pad(&format!("{pad} plug")));
    for pad in pads.iter().rev() {
        wait_until(&format!("{pad} to be found"), || {
            game.pad(&format!("{pad} release dpad-left"));
            game.pad(&format!("{pad} press dpad-left"));
            game.buttons_of_a_fresh_attempt() == ["left"]
        });
        game.pad(&format!("{pad} release dpad-left"));
        game.wait_for_buttons(&[]);
    }
    game.close();
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn playing_with_a_pad_puts_off_the_screen_saver() {
    let desk = Desk::new();
    let mut game = Game::play_with_a_pad(&desk, &[]);
    // The X server's count of idle milliseconds, which screen savers go by.
    let idle = || desk.run("xprintidle").parse::<u32>().unwrap();
    wait_until("idleness", || idle() > 2000);
    let before = idle();
    game.pad("press dpad-left");
    wait_until("the count to start again", || idle() < before);
    game.close();
}
