//! Ways to end the game other than its window's button. Each keeps the attempt so far.

use crate::desk::{Desk, wait_until};
use crate::game::Game;

fn keeps_the_recording(end: impl FnOnce(&Desk, &Game)) {
    let desk = Desk::new();
    let game = Game::play(&desk, &[]);
    let first = game.picture();
    wait_until("time to pass", || game.picture() != first);
    end(&desk, &game);
    let stderr = game.wait_for_end();
    assert!(desk.path("attempt.replay").exists(), "{stderr}");
}

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_c_keeps_the_recording() {
    keeps_the_recording(|_, game| game.process.signal("INT"));
}

#[test]
#[ignore = "needs Xvfb"]
fn sigterm_keeps_the_recording() {
    keeps_the_recording(|_, game| game.process.signal("TERM"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_destroyed_from_outside_keeps_the_recording() {
    keeps_the_recording(|desk, game| _ = desk.run(&format!("xdotool windowclose {}", game.window)));
}
