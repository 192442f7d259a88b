//! The keyboard between the game and the rest of the desktop.

use std::process::Stdio;

use crate::desk::{Desk, Process, wait_until};
use crate::game::{BINARY, Game, LEVEL};

/// The window manager takes the keyboard for each of these. For mute, it keeps it until the release.
const SHORTCUTS: &str = "<keyboard>
    <keybind key='XF86AudioRaiseVolume'>
        <action name='Execute'><command>touch louder</command></action>
    </keybind>
    <keybind key='XF86AudioMute'><action name='Raise'/></keybind>
    <keybind key='A-Tab'><action name='Raise'/></keybind>
</keyboard>";

#[test]
#[ignore = "needs Xvfb"]
fn a_volume_key_neither_pauses_nor_lets_go_nor_leaves_a_key_stuck() {
    let desk = Desk::with("1400x900", SHORTCUTS);
    let game = Game::play(&desk, &[]);
    game.keys("keydown Left");
    game.wait_for_buttons(&["left"]);
    game.keys("key XF86AudioRaiseVolume");
    wait_until("the shortcut", || desk.path("louder").exists());
    assert!(!game.title().contains("paused"));
    assert_eq!(game.buttons_of_a_fresh_attempt(), ["left"]);

    game.keys("keydown XF86AudioMute keyup Left keyup XF86AudioMute");
    game.wait_for_buttons(&[]);
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_long_grab_pauses_and_so_does_a_short_one_with_alt() {
    let desk = Desk::with("1400x900", SHORTCUTS);
    let game = Game::play(&desk, &[]);
    game.keys("key alt+Tab");
    game.wait_for_title("paused");
    game.resume();
    game.keys("keydown XF86AudioMute");
    game.wait_for_title("paused");
    game.keys("keyup XF86AudioMute");
    game.resume();
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_held_since_before_the_focus_counts_only_once_released() {
    let desk = Desk::new();
    let game = Game::play(&desk, &[]);
    let _other_window = Process::start(desk.command("xlogo").stderr(Stdio::null()));
    game.wait_for_title("paused");
    desk.run("xset r rate 50 50");
    game.keys("keydown Return");
    game.activate();
    // A screenshot shows that the game has read the repeats before it.
    game.keys("sleep 0.5");
    wait_until("a screenshot", || {
        game.keys("key F12");
        desk.path("emberdeep-001.png").exists()
    });
    assert!(game.title().contains("paused"));
    game.keys("keyup Return");
    game.resume();
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_opens_without_the_focus_waits_for_it() {
    let desk = Desk::with("1400x900", "<focus><focusNew>no</focusNew></focus>");
    desk.write("step.txt", LEVEL);
    desk.write("win.replay", "300 right jump");
    let play = ["play", "step.txt", "--replay", "win.replay"];
    let game = Game::launch(&desk, desk.command(BINARY).args(play));
    game.wait_for_a_picture();
    let first = game.picture();
    game.keys("sleep 1");
    assert!(!game.has_focus() && game.picture() == first);
    game.activate();
    game.wait_for_title("victory");
    game.close();
}
