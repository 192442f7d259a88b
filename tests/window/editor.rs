//! A new maker's first evening, with the mouse and the keys that the screen names.

use crate::desk::{Desk, wait_until};
use crate::game::{BINARY, Game};

/// The colours of the verdict's words.
const WINNABLE: [u8; 3] = [0x78, 0xf0, 0xa0];
const IMPOSSIBLE: [u8; 3] = [0xff, 0x5a, 0x5a];
/// Pixels of the frame: in the bar of things, and on the buttons of the top bar.
const KEY: [u32; 2] = [258, 331];
const DOOR: [u32; 2] = [287, 331];
const PLAY: [u32; 2] = [547, 9];
const SHARE: [u32; 2] = [586, 9];

/// The pixel of the frame at which a new level shows a cell.
fn cell(col: u32, row: u32) -> [u32; 2] {
    [40 + col * 16, 47 + row * 16]
}

fn drag(game: &Game, from: [u32; 2], to: [u32; 2]) {
    let go = |[x, y]: [u32; 2]| format!("mousemove --window {} {} {}", game.window, 2 * x, 2 * y);
    game.keys(&format!("{} mousedown 1 {} mouseup 1", go(from), go(to)));
}

fn click(game: &Game, pixel: [u32; 2]) {
    drag(game, pixel, pixel);
}

#[track_caller]
fn wait_for_verdict(game: &Game, ink: [u8; 3]) {
    wait_until("the verdict", || {
        let picture = game.picture();
        (610..1000).any(|x| picture.get_pixel(x, 18).0 == ink)
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_level_with_a_key_and_a_door_is_made_proved_played_shared_and_opened_by_a_friend() {
    let desk = Desk::new();
    let game = Game::start(&desk, desk.command(BINARY).arg("edit"));
    drag(&game, cell(20, 0), cell(20, 9));
    click(&game, DOOR);
    drag(&game, cell(20, 10), cell(20, 12));
    wait_for_verdict(&game, IMPOSSIBLE);
    click(&game, KEY);
    click(&game, cell(25, 12));
    game.keys("key ctrl+z");
    click(&game, cell(10, 12));
    wait_for_verdict(&game, WINNABLE);

    game.keys("key ctrl+s type Cave");
    game.keys("key Return");
    game.wait_for_title("cave.txt");
    let saved = desk.read("home/levels/cave.txt");
    assert!(saved.contains("\n...@......k.........D...........E...\n"), "{saved}");

    click(&game, PLAY);
    game.wait_for_title("Emberdeep - Cave");
    game.keys("keydown Right");
    game.wait_for_title("editor");
    game.keys("keyup Right");
    click(&game, SHARE);

    // The first game goes on, since it is what serves the clipboard.
    desk.run(&format!("xdotool set_window --name Maker {}", game.window));
    let friend =
        Game::start(&desk, desk.command(BINARY).env("EMBERDEEP_HOME", desk.path("friend")));
    wait_until("the pasted level", || {
        friend.keys("key ctrl+v");
        friend.title().contains("Cave")
    });
    friend.keys("keydown Right");
    friend.wait_for_title("cleared");
    friend.keys("keyup Right");
    friend.close();
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn shortcuts_and_text_follow_the_layout_and_closing_asks() {
    let desk = Desk::new();
    desk.run("setxkbmap fr");
    let game = Game::start(&desk, desk.command(BINARY).args(["edit", "new.txt"]));
    click(&game, cell(9, 9));
    game.wait_for_title("new.txt*");
    // The key that a US keyboard calls W.
    game.keys("key ctrl+25");
    wait_until("the undo", || game.title().ends_with("new.txt"));
    game.keys("key n Return 24 25 11 Return Escape");
    game.wait_for_title("new.txt*");
    desk.run(&format!("wmctrl -ic {}", game.window));
    wait_until("the answer to save it", || {
        _ = desk.try_run("xdotool key Return");
        desk.path("new.txt").exists()
    });
    game.wait_for_end();
    assert!(desk.read("new.txt").starts_with("name: azé\n"), "{}", desk.read("new.txt"));
}
