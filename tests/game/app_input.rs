//! Keys, buttons and sticks, judged by the buttons that reach the world.

use emberdeep::app::Direction::{Left, Right, Up};
use emberdeep::app::Input::{ButtonDown, ButtonUp, Focused, KeyDown, KeyUp, Stick, Unplugged};
use emberdeep::app::{App, Axis, Key, PadButton, PadId, Request, Screen};
use emberdeep::sim::{Buttons, Event};

use crate::app::{HALL, PAD, next_buttons, playing, tap, wait};

const NONE: Buttons = Buttons::empty();

/// What is held once any tap has been used up.
fn held(app: &mut App) -> Buttons {
    next_buttons(app, 10)[9]
}

fn point_stick(app: &mut App, tilt: f32, degrees: f32) -> Buttons {
    let (y, x) = degrees.to_radians().sin_cos();
    app.handle(Stick(PAD, Axis::X, x * tilt));
    app.handle(Stick(PAD, Axis::Y, y * tilt));
    held(app)
}

#[test]
fn the_default_keys_do_what_the_manual_says() {
    for (letters, expected) in [
        ("A", Buttons::LEFT),
        ("D", Buttons::RIGHT),
        ("S", Buttons::DOWN),
        ("W", Buttons::UP | Buttons::JUMP),
        ("KZ", Buttons::JUMP),
        ("UX", Buttons::DASH),
        ("JC", Buttons::ATTACK),
        ("Q", NONE),
    ] {
        for letter in letters.chars() {
            let mut app = playing(HALL);
            app.handle(KeyDown(Key::Letter(letter)));
            assert_eq!(held(&mut app), expected, "{letter}");
        }
    }
}

#[test]
fn up_jumps_on_a_keyboard_but_not_on_a_pad() {
    let mut app = playing(HALL);
    app.handle(ButtonDown(PAD, PadButton::DPad(Up)));
    assert_eq!(held(&mut app), Buttons::UP);
    app.handle(KeyDown(Key::Arrow(Up)));
    assert_eq!(held(&mut app), Buttons::UP | Buttons::JUMP);
}

#[test]
fn a_tap_between_two_ticks_counts_for_one() {
    let mut app = playing(HALL);
    tap(&mut app, Key::Arrow(Right));
    assert_eq!(next_buttons(&mut app, 2), [Buttons::RIGHT, NONE]);
}

#[test]
fn a_tap_of_jump_lasts_until_it_takes_and_eight_ticks_at_most() {
    let jump_ticks = |app: &mut App| {
        tap(app, Key::Space);
        next_buttons(app, 12).iter().filter(|&&buttons| buttons == Buttons::JUMP).count()
    };
    let mut app = playing(HALL);
    assert_eq!(jump_ticks(&mut app), 1, "on the ground");
    assert_eq!(jump_ticks(&mut app), 8, "in the air");
}

#[test]
fn no_tap_of_jump_is_lost_while_the_hero_settles() {
    for delay in 0..12 {
        let mut app = playing(HALL);
        tap(&mut app, Key::Space);
        wait(&mut app, 10);
        while !matches!(app.world().events(), [Event::Landed { .. }]) {
            wait(&mut app, 1);
            assert!(app.world().tick() < 200, "the hero lands");
        }
        wait(&mut app, delay);
        tap(&mut app, Key::Space);
        wait(&mut app, 12);
        assert!(app.world().hero().velocity.y < 0.0, "{delay} ticks after landing");
    }
}

#[test]
fn an_action_is_held_until_the_last_of_its_controls_is_released() {
    let (other_pad, left) = (PadId(1), PadButton::DPad(Left));
    let mut app = playing(HALL);
    app.handle(KeyDown(Key::Arrow(Left)));
    app.handle(KeyDown(Key::Letter('A')));
    app.handle(ButtonDown(PAD, left));
    app.handle(ButtonDown(other_pad, left));
    for release in [KeyUp(Key::Arrow(Left)), ButtonUp(PAD, left), ButtonUp(other_pad, left)] {
        app.handle(release);
        assert_eq!(held(&mut app), Buttons::LEFT, "after {release:?}");
    }
    app.handle(KeyUp(Key::Letter('A')));
    assert_eq!(held(&mut app), NONE);
}

#[test]
fn key_repeat_toggles_nothing() {
    let mut app = playing(HALL);
    app.handle(KeyDown(Key::Escape));
    app.handle(KeyDown(Key::Escape));
    assert_eq!(app.screen(), Screen::Pause);
}

#[test]
fn the_press_that_closes_a_menu_does_nothing_in_play() {
    let face = |button| ButtonDown(PAD, button);
    for press in [KeyDown(Key::Space), face(PadButton::South), face(PadButton::East)] {
        let mut app = playing(HALL);
        tap(&mut app, Key::Escape);
        app.handle(KeyDown(Key::Arrow(Right)));
        app.handle(press);
        app.handle(press);
        assert_eq!(next_buttons(&mut app, 3), [Buttons::RIGHT; 3], "{press:?}");
    }
}

#[test]
fn the_dead_zone_is_round_and_harder_to_enter_than_to_leave() {
    let mut app = playing(HALL);
    for (tilt, expected) in
        [(0.1, NONE), (0.3, NONE), (0.4, Buttons::RIGHT), (0.3, Buttons::RIGHT), (0.2, NONE)]
    {
        assert_eq!(point_stick(&mut app, tilt, 0.0), expected, "at {tilt}");
    }
    assert_eq!(point_stick(&mut app, 0.4, 225.0), Buttons::LEFT | Buttons::DOWN);
}

#[test]
fn sectors_favour_the_horizontal_and_do_not_flicker() {
    let (right, up) = (Buttons::RIGHT, Buttons::UP);
    let mut app = playing(HALL);
    point_stick(&mut app, 0.0, 0.0);
    let there = [(30.0, right), (35.0, right | up), (70.0, right | up), (80.0, up)];
    let back = [(70.0, up), (60.0, right | up), (30.0, right | up), (20.0, right)];
    for (degrees, expected) in there.into_iter().chain(back) {
        assert_eq!(point_stick(&mut app, 1.0, degrees), expected, "at {degrees} degrees");
    }
}

#[test]
fn an_axis_counts_only_once_seen_near_its_centre() {
    let mut app = playing(HALL);
    for _each_time_it_is_plugged_in in 0..2 {
        assert_eq!(point_stick(&mut app, 1.0, 180.0), NONE);
        point_stick(&mut app, 0.0, 0.0);
        assert_eq!(point_stick(&mut app, 1.0, 180.0), Buttons::LEFT);
        app.handle(Unplugged(PAD));
        tap(&mut app, Key::Escape);
    }
}

#[test]
fn pads_are_ignored_without_the_focus() {
    let mut app = playing(HALL);
    app.handle(Focused(false));
    app.handle(ButtonDown(PAD, PadButton::Start));
    app.handle(ButtonDown(PAD, PadButton::DPad(Left)));
    app.handle(Focused(true));
    assert_eq!(app.screen(), Screen::Pause);
    tap(&mut app, Key::Escape);
    assert_eq!(held(&mut app), NONE);
}

#[test]
fn fullscreen_and_screenshot_keys_ask_the_desktop_and_confirm_nothing() {
    let mut app = App::new();
    tap(&mut app, Key::Function(11));
    assert!(app.display().fullscreen);
    tap(&mut app, Key::Function(12));
    app.handle(KeyDown(Key::Alt));
    tap(&mut app, Key::Enter);
    let requests: Vec<_> = std::iter::from_fn(|| app.next_request()).collect();
    assert_eq!((requests, app.display().fullscreen), (vec![Request::Screenshot], false));
    assert_eq!(app.screen(), Screen::Title);
}
