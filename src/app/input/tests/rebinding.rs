//! Capturing, clashes, prompts, and the controls that menus keep.

use super::*;

#[test]
fn a_capture_replaces_or_adds_and_a_reset_undoes_it() {
    let mut controls = Controls::default();
    controls.give_key(Action::Jump, "ShiftLeft", Rebind::Add);
    assert_eq!(controls.describe(Action::Jump, Keyboard), "Space, K, Z, Left Shift");
    controls.give_key(Action::Jump, "Numpad0", Rebind::Add);
    assert_eq!(controls.describe(Action::Jump, Keyboard), "K, Z, Left Shift, Num 0");
    controls.give_key(Action::Jump, "Semicolon", Rebind::Replace);
    assert_eq!(controls.tap("Semicolon"), Actions::JUMP | Actions::CONFIRM);
    assert_eq!((controls.tap("K"), controls.tap("Space")), (NOTHING, Actions::CONFIRM));
    assert_eq!(controls.button_names().jump, "[;]");

    controls.reset_bindings();
    assert_eq!((controls.stored().len(), controls.button_names()), (0, &ButtonNames::default()));
    assert_eq!(controls.describe(Action::Screenshot, Pad), "-");
}

#[test]
fn neither_the_press_that_opens_a_capture_nor_the_one_that_ends_it_does_more() {
    let mut controls = Controls::default();
    controls.handle(KeyDown(Key::Enter));
    controls.begin_capture(Action::Dash, Keyboard, Rebind::Replace);
    for repeated in [Key::Enter, Key::Space, Key::Space] {
        assert_eq!((controls.handle(KeyDown(repeated)), controls.held()), (NOTHING, NOTHING));
    }
    assert_eq!(controls.describe(Action::Dash, Keyboard), "Space");
}

#[test]
fn pause_keeps_its_last_control() {
    let mut controls = Controls::default();
    for kind in DeviceKind::ALL {
        let only = controls.bound(Action::Pause, kind)[0];
        controls.clear(Action::Pause, only);
        assert_eq!(controls.bound(Action::Pause, kind), [only]);
    }
}

#[test]
fn back_on_the_other_device_or_a_lost_focus_cancels_a_capture() {
    for cancel in [KeyDown(Key::Escape), Input::Focused(false), Input::Minimized] {
        let mut controls = Controls::default();
        controls.begin_capture(Action::Jump, Pad, Rebind::Replace);
        assert_eq!((controls.tap("F11"), controls.is_capturing()), (NOTHING, true));
        assert_eq!((controls.handle(cancel), controls.is_capturing()), (NOTHING, false));
        assert!(controls.stored().is_empty());
    }
}

#[test]
fn a_clash_is_told_in_both_rows_and_the_defaults_have_none() {
    let mut controls = Controls::default();
    for action in Action::ALL {
        assert_eq!(DeviceKind::ALL.map(|kind| controls.clash(action, kind)), [None, None]);
    }
    controls.give_key(Action::Dash, "J", Rebind::Add);
    controls.give_key(Action::Screenshot, "Enter", Rebind::Add);
    let clashes = [Action::Dash, Action::Attack, Action::Screenshot]
        .map(|action| controls.clash(action, Keyboard).unwrap_or_default());
    assert_eq!(clashes, ["J is also Attack", "J is also Dash", "Enter is kept for the menus"]);
}

#[test]
fn no_binding_takes_a_control_from_the_menus_or_from_pause() {
    for action in Action::ALL {
        for (meaning, fixed) in bindings::FIXED {
            for &control in fixed {
                let mut bindings = Bindings::default();
                bindings.bind(action, control, Rebind::Replace);
                let pressed = bindings.actions(control);
                assert_eq!(pressed.in_menu(), meaning, "{action:?} on {control}");
                assert!(!pressed.intersects(Actions::FULLSCREEN | Actions::SCREENSHOT));
            }
        }
    }
    let mut controls = Controls::default();
    controls.give_button(Action::Fullscreen, PadButton::Start);
    assert_eq!(controls.click(PadButton::Start), Actions::PAUSE);
}

#[test]
fn the_players_own_moves_work_in_menus_and_up_jumps_in_classic_levels() {
    let mut controls = Controls::default();
    controls.give_key(Action::Up, "I", Rebind::Replace);
    assert_eq!(controls.tap("I"), Actions::UP | Actions::CLASSIC_JUMP | Actions::MENU_UP);
    assert_eq!((controls.tap("W"), controls.tap("Up")), (NOTHING, Actions::MENU_UP));
}

#[test]
fn prompts_follow_the_device_and_the_bindings() {
    let prompts = |controls: &Controls| {
        [Actions::CONFIRM, Actions::BACK, Actions::MENU_UP, Actions::REWIND]
            .map(|action| in_words(&controls.prompt(action)))
    };
    let mut controls = Controls::default();
    assert_eq!(prompts(&controls), ["[Enter]", "[Esc]", "[Up]", "[Backspace]"]);
    let on_keys = controls.revision();
    controls.tap("Enter");
    assert_eq!(controls.revision(), on_keys);

    controls.give_button(Action::Rewind, PadButton::Raw(307));
    assert_eq!(prompts(&controls), ["[South]", "[East]", "[D-pad up]", "[Button 307]"]);
    assert_eq!(in_words(&controls.button_names().movement), "[Stick]");
    let on_pad = controls.revision();
    controls.tap("Space");
    assert!(on_keys < on_pad && on_pad < controls.revision());
}

#[test]
fn a_joystick_with_only_numbered_buttons_gets_through_the_menus() {
    let mut controls = Controls::default();
    assert_eq!(controls.click(PadButton::Raw(288)), Actions::CONFIRM);
    assert_eq!(controls.click(PadButton::Raw(289)), Actions::BACK);
    assert!(controls.sweep(Axis::Y, &[0.0, -1.0]).contains(Actions::MENU_DOWN));
    assert_eq!(controls.prompt(Actions::CONFIRM), "[Button 288]");
    controls.click(PadButton::South);
    assert_eq!(in_words(&controls.prompt(Actions::CONFIRM)), "[South]");
}

#[test]
fn keys_keep_their_places_and_show_the_letters_of_the_layout() {
    let mut controls = Controls::default();
    controls.handle(Input::KeyLabel(key("W"), 'z'));
    assert_eq!(controls.describe(Action::Up, Keyboard), "Z, Up");
    assert_eq!(controls.describe(Action::Jump, Keyboard), "Space, K, W");
    assert_eq!(controls.button_names().movement, "[Q] [D]");
    assert!(controls.tap("W").contains(Actions::UP));

    for (place, typed, shown) in [("Quote", 'ù', "Ù"), ("Minus", 'ß', "ß"), ("Digit1", '&', "1")]
    {
        controls.handle(Input::KeyLabel(key(place), typed));
        controls.give_key(Action::Dash, place, Rebind::Replace);
        assert_eq!(controls.prompt(Actions::DASH), format!("[{shown}]"));
    }

    // Cyrillic keyboards carry the US letters too.
    controls.handle(Input::KeyLabel(key("A"), 'ф'));
    assert_eq!([Actions::LEFT, Actions::UP].map(|way| controls.prompt(way)), ["[A]", "[W]"]);
}
