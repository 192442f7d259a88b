//! The controls that are named to a friend who opens a shared level.

use super::*;
use crate::app::input::{PadButton, PadId};
use crate::app::ui::style;
use crate::raster::Surface;
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH, pad};

const ROOM: &str = "..........\n..........\no..@......\n##########\n";

fn friend(level: &str, host: &Host) -> App {
    let parcel = crate::share::Parcel { name: "Gift".into(), level: level.into(), replay: None };
    let mut app = game(host);
    app.open_text(&parcel.to_code().unwrap());
    // Until the wipe has opened.
    (0..10).for_each(|_| app.advance(Duration::from_millis(100)));
    app
}

/// Whether the foot of the frame has the letters of exactly these prompts.
fn names(app: &mut App, prompts: &[&str]) -> bool {
    let [mut frame, mut strip] = [(); 2].map(|()| Surface::new(FRAME_WIDTH, FRAME_HEIGHT));
    app.draw(&mut frame.canvas());
    style::footer(&prompts.join("      "), &mut strip.canvas());
    let is_letter = |pixel: &_| *pixel == style::MIST;
    let letters = |it: Surface| Vec::from_iter(it.rows().skip(340).flatten().map(is_letter));
    letters(frame) == letters(strip)
}

fn hold(app: &mut App, way: Direction, seconds: u32, memory: &Memory) {
    app.handle(Input::KeyDown(Key::Arrow(way)));
    (0..10 * seconds).for_each(|_| wait(app, memory));
    app.handle(Input::KeyUp(Key::Arrow(way)));
}

#[test]
fn only_the_moves_that_the_level_has_are_named() {
    let [run, jump, dash, attack, pause] =
        ["[A/D] Run", "[Space] Jump", "[U] Dash", "[J] Attack", "[Esc] Pause"];
    for (headers, prompts) in [
        ("rules: ember", &[run, jump, dash, attack, pause][..]),
        ("rules: modern\nmoves: attack", &[run, jump, attack, pause]),
        ("rules: classic", &[run, jump, pause]),
    ] {
        let mut app = friend(&format!("{headers}\n{ROOM}"), &Memory::host().1);
        assert!(names(&mut app, prompts), "{headers}");
    }
}

#[test]
fn a_pad_gets_its_own_pictures() {
    let mut app = friend(&format!("rules: classic\n{ROOM}"), &Memory::host().1);
    app.handle(Input::ButtonDown(PadId(0), PadButton::South));
    let [left, right, jump, pause] =
        ["Stick left", "Stick right", "South", "Start"].map(|it| pad::mark(it).unwrap());
    let prompts = [format!("{left} {right} Run"), format!("{jump} Jump"), format!("{pause} Pause")];
    assert!(names(&mut app, &prompts.each_ref().map(String::as_str)));
}

#[test]
fn they_wait_for_a_press_come_back_for_a_relic_and_end_with_a_win() {
    let (memory, host) = Memory::host();
    let level = format!("rules: ember\nmoves: none\n{}", ROOM.replace("o..@", "E.d@"));
    let mut app = friend(&level, &host);
    (0..100).for_each(|_| wait(&mut app, &memory));
    assert!(names(&mut app, &["[A/D] Run", "[Space] Jump", "[Esc] Pause"]));
    hold(&mut app, Direction::Right, 7, &memory);
    assert!(names(&mut app, &[]));

    app.handle(Input::KeyDown(Key::Arrow(Direction::Left)));
    for _ in 0..200 {
        if app.world().moves().is_empty() {
            app.advance(Duration::from_millis(17));
        }
    }
    assert!(names(&mut app, &["[Left/Right] Run", "[Z] Jump", "[X] Dash", "[Esc] Pause"]));
    hold(&mut app, Direction::Left, 5, &memory);
    assert_eq!(app.screen(), Screen::Results);
    assert!(names(&mut friend(&level, &host), &[]));
}
