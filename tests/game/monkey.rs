//! A seeded monkey at every control at once. The game must not panic, or trap it anywhere.

use std::collections::HashSet;
use std::time::Duration;

use emberdeep::app::Direction::{Down, Left, Right, Up};
use emberdeep::app::Input::{
    ButtonDown, ButtonUp, Focused, KeyDown, KeyLabel, KeyUp, Minimized, Stick, Unplugged,
};
use emberdeep::app::{App, Axis, Input, Key, PadButton, PadId, Screen};
use emberdeep::raster::Surface;
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH};
use fastrand::Rng;

use crate::app::{FORK, tap, wait};
use crate::player::{Device, Player};

const EVENTS: u32 = 1_000_000;
const EVENTS_BETWEEN_RETURNS: u32 = 1_000;
/// A fresh game now and then, since the bindings soon become too scrambled to win with.
const EVENTS_IN_A_GAME: u32 = 50_000;

fn key(random: &mut Rng) -> Key {
    match random.u8(..16) {
        0..6 => Key::Arrow([Left, Right, Up, Down][random.usize(..4)]),
        6..8 => Key::Enter,
        8 => Key::Escape,
        9 => Key::Space,
        10 => Key::Backspace,
        11 => [Key::Alt, Key::Function(11), Key::Function(12)][random.usize(..3)],
        12 => Key::Raw(random.u32(..)),
        _ => Key::Letter(random.uppercase()),
    }
}

fn button(random: &mut Rng) -> PadButton {
    use PadButton::*;
    let named = [South, South, East, West, North, LeftBumper, RightTrigger, Select, Start, Guide];
    match random.u8(..8) {
        0..3 => DPad([Left, Right, Up, Down][random.usize(..4)]),
        3 => Raw([random.u16(286..306), random.u16(..)][random.usize(..2)]),
        _ => named[random.usize(..named.len())],
    }
}

/// An input, and the release that goes with it.
fn gesture(random: &mut Rng) -> [Input; 2] {
    let (pad, key, button) = (PadId(random.usize(..3)), key(random), button(random));
    let axes = [Axis::X, Axis::Y, Axis::RightX, Axis::RightY, Axis::Raw(random.u16(..4))];
    let axis = axes[random.usize(..axes.len())];
    match random.u16(..400) {
        0 => [Focused(false), Focused(true)],
        1 => [Minimized, Focused(true)],
        2 => [Unplugged(pad), ButtonUp(pad, button)],
        3 => [KeyLabel(key, random.char(..)), KeyUp(key)],
        4..70 => [Stick(pad, axis, random.f32() * 2.0 - 1.0), Stick(pad, axis, 0.0)],
        70..200 => [ButtonDown(pad, button), ButtonUp(pad, button)],
        _ => [KeyDown(key), KeyUp(key)],
    }
}

/// Uses only what no binding can change: leaving the window pauses, and menus keep their keys.
fn return_to_title(app: &mut App) {
    app.handle(Focused(true));
    for _ in 0..48 {
        app.handle(Focused(false));
        app.handle(Focused(true));
        match app.screen() {
            Screen::Title => return,
            Screen::Pause if app.chosen_item().unwrap().0.starts_with("Quit") => {
                tap(app, Key::Enter);
            }
            Screen::Pause => tap(app, Key::Arrow(Up)),
            Screen::Editor => match app.chosen_item().map(|item| item.0) {
                Some("Leave the editor" | "Throw them away") => tap(app, Key::Enter),
                Some(_) if app.page_text().contains("Leave the editor") => tap(app, Key::Arrow(Up)),
                Some("Save them") => tap(app, Key::Arrow(Up)),
                _ => tap(app, Key::Escape),
            },
            Screen::Talk => {
                wait(app, 30);
                tap(app, Key::Enter);
            }
            _ => {
                wait(app, 30);
                tap(app, Key::Escape);
            }
        }
    }
    panic!("trapped on {:?}:\n{}", app.screen(), app.page_text());
}

#[test]
fn a_million_events_never_panic_or_bar_the_way_to_the_title() {
    let mut random = Rng::with_seed(6);
    let mut frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
    let owner = Player::new(Device::Keys);
    let files = [
        owner.write_level("classic.txt", FORK),
        owner.write_level("modern.txt", &format!("rules: modern\n{FORK}")),
        owner.write_level("broken.txt", ""),
    ];
    let (mut app, mut releases, mut seen) = (App::new(), Vec::new(), HashSet::new());
    for number in 1..=EVENTS {
        match random.u16(..10_000) {
            0..10 => app.draw(&mut frame.canvas()),
            10..15 => app.open_file(&files[random.usize(..files.len())]),
            15..1500 => app.advance(Duration::from_micros(random.u64(..120_000))),
            _ if releases.len() > random.usize(..4) => {
                app.handle(releases.swap_remove(random.usize(..releases.len())));
            }
            _ => {
                let [input, release] = gesture(&mut random);
                app.handle(input);
                releases.push(release);
            }
        }
        while app.next_request().is_some() || app.next_cue().is_some() {}
        seen.insert(app.screen());
        if number % EVENTS_BETWEEN_RETURNS == 0 {
            return_to_title(&mut app);
        }
        if number % EVENTS_IN_A_GAME == 0 {
            app = App::new();
        }
    }
    assert!(seen.len() >= 17 && seen.contains(&Screen::Editor), "the monkey saw only {seen:?}");
}
