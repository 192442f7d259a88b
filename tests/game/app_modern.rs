//! What `App` does differently in modern levels.

use emberdeep::app::Input::{KeyDown, KeyUp};
use emberdeep::app::{App, Key, Screen};
use emberdeep::sim::{Buttons, Run};

use crate::app::{HALL, next_buttons, playing, tap, wait};

const R: Key = Key::Letter('R');

fn modern() -> App {
    playing(&format!("rules: modern\n{HALL}"))
}

#[test]
fn a_tap_of_restart_goes_back_to_the_checkpoint_even_from_a_pause() {
    let mut app = modern();
    tap(&mut app, R);
    wait(&mut app, 100);
    tap(&mut app, Key::Escape);
    tap(&mut app, R);
    wait(&mut app, 100);
    assert_eq!((app.screen(), app.world().deaths(), app.world().tick()), (Screen::Play, 2, 200));
}

#[test]
fn holding_restart_starts_the_level_again_once_and_for_free() {
    let mut app = modern();
    app.handle(KeyDown(R));
    wait(&mut app, 59);
    assert_eq!((app.world().deaths(), app.world().tick()), (1, 59));
    wait(&mut app, 201);
    app.handle(KeyUp(R));
    assert_eq!((app.world().deaths(), app.world().tick(), app.lives()), (0, 200, Run::LIVES));
}

#[test]
fn taps_on_adjacent_ticks_are_both_seen() {
    for (letter, button) in [('K', Buttons::JUMP), ('U', Buttons::DASH), ('J', Buttons::ATTACK)] {
        let mut app = modern();
        tap(&mut app, Key::Letter(letter));
        wait(&mut app, 1);
        tap(&mut app, Key::Letter(letter));
        assert_eq!(next_buttons(&mut app, 3), [Buttons::empty(), button, Buttons::empty()]);
    }
}
