//! Two sittings through the menus: what the first one set and won is there in the second.

use crate::desk::{Desk, wait_until};
use crate::game::{BINARY, Game, LEVEL, VIRTUAL_PAD};

const SETTINGS: &str = "home/settings.toml";

/// What a player holds. Routes through the menus are written in keys, which a pad translates.
#[derive(Clone, Copy)]
enum Hands {
    Keyboard,
    Pad,
}

impl Hands {
    fn start(self, desk: &Desk) -> Game<'_> {
        match self {
            Self::Keyboard => Game::start(desk, &mut desk.command(BINARY)),
            Self::Pad => Game::start(desk, desk.command(VIRTUAL_PAD).args(["-", "--", BINARY])),
        }
    }

    fn set(self, game: &mut Game, key: &str, is_down: bool) {
        let button = match key {
            "Return" => "south".to_owned(),
            "Escape" => "east".to_owned(),
            "n" => "north".to_owned(),
            arrow => format!("dpad-{}", arrow.to_lowercase()),
        };
        match (self, is_down) {
            (Self::Keyboard, true) => game.keys(&format!("keydown {key}")),
            (Self::Keyboard, false) => game.keys(&format!("keyup {key}")),
            (Self::Pad, true) => game.pad(&format!("press {button}")),
            (Self::Pad, false) => game.pad(&format!("release {button}")),
        }
    }

    fn tap(self, game: &mut Game, route: &str) {
        match self {
            Self::Keyboard => game.keys(&format!("key {route}")),
            Self::Pad => route.split(' ').for_each(|key| {
                self.set(game, key, true);
                self.set(game, key, false);
            }),
        }
    }

    /// Wins [`LEVEL`] with N, or north, for a jump, and goes back to the title.
    fn win(self, game: &mut Game) {
        game.wait_for_play();
        ["Right", "n"].into_iter().for_each(|key| self.set(game, key, true));
        game.wait_for_title("cleared");
        ["Right", "n"].into_iter().for_each(|key| self.set(game, key, false));
        // The results ignore presses at first.
        wait_until("the list of levels", || {
            self.tap(game, "Escape");
            game.title() == "Emberdeep"
        });
        self.tap(game, "Escape");
    }
}

// Routes from the title begin with Escape, which ends the demo if a slow start has let it begin.
const TO_OPTIONS: &str = "Escape Down Down Down Down Down Down Down Down Return";
const TO_FIRST_OWN_LEVEL: &str = "Escape Down Down Down Down Return Return";

fn a_binding_a_time_and_a_ghost_outlast_quitting(hands: Hands, to_own_page: &str) {
    let desk = Desk::new();
    desk.write("home/levels/step.txt", LEVEL);
    let mut game = hands.start(&desk);
    hands.tap(&mut game, &format!("{TO_OPTIONS} {to_own_page} Down Down Down Down Return n"));
    wait_until("the binding", || desk.read(SETTINGS).contains("jump = [\"N"));
    hands.tap(&mut game, "Escape Escape Up Up Up Up Return Return Return");
    hands.win(&mut game);
    hands.tap(&mut game, "Up Return");
    game.wait_for_end();
    assert!(desk.read("home/progress.toml").contains("best = "));

    let mut game = hands.start(&desk);
    // Only a level with a time offers its best run, and only a ghost can play it.
    hands.tap(&mut game, &format!("{TO_FIRST_OWN_LEVEL} Down Return Return"));
    game.wait_for_title("Step - replay");
    hands.tap(&mut game, "Escape Up Return");
    hands.win(&mut game);
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn by_keys_a_binding_a_time_and_a_ghost_outlast_quitting() {
    a_binding_a_time_and_a_ghost_outlast_quitting(Hands::Keyboard, "Down Down Return");
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn by_pad_a_binding_a_time_and_a_ghost_outlast_quitting() {
    a_binding_a_time_and_a_ghost_outlast_quitting(Hands::Pad, "Down Down Down Return");
}

#[test]
#[ignore = "needs Xvfb"]
fn azerty_binds_a_place_and_learns_its_letters() {
    let desk = Desk::new();
    desk.run("setxkbmap fr");
    let game = Hands::Keyboard.start(&desk);
    // X key code 24 is where a US keyboard has Q and AZERTY has A.
    game.keys(&format!("key {TO_OPTIONS} Down Down Return Return 24"));
    wait_until("the binding", || desk.read(SETTINGS).contains("left = [\"Q\"]"));
    game.close();
    let settings = desk.read(SETTINGS);
    for label in ["q = [\"A\"]", "a = [\"Q\"]", "w = [\"Z\"]", "z = [\"W\"]"] {
        assert!(settings.contains(label), "{settings}");
    }
}
