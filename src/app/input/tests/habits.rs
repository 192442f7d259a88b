//! Prompts that name the controls which the player uses.

use super::*;

fn playing() -> Controls {
    let mut controls = Controls::default();
    controls.set_playing(true);
    controls
}

fn on_signs(controls: &Controls) -> String {
    let ButtonNames { jump, dash, attack, movement, down, up } = controls.button_names().clone();
    in_words(&[movement, up, down, jump, dash, attack].join(" "))
}

#[test]
fn signs_name_the_key_last_used_or_else_the_one_that_goes_with_the_hands() {
    for (keys, names) in [
        ("", "[A] [D] [W] [S] [Space] [U] [J]"),
        ("Right", "[Left] [Right] [Up] [Down] [Z] [X] [C]"),
        ("C", "[Left] [Right] [Up] [Down] [Z] [X] [C]"),
        ("Right Space", "[Left] [Right] [Up] [Down] [Space] [X] [C]"),
        ("D C K", "[A] [D] [W] [S] [K] [U] [C]"),
        ("Down Left Up X D", "[A] [D] [W] [S] [Space] [X] [J]"),
    ] {
        let mut controls = playing();
        keys.split_whitespace().for_each(|key| _ = controls.tap(key));
        assert_eq!(on_signs(&controls), names, "after {keys}");
    }
}

#[test]
fn signs_tell_the_stick_from_the_d_pad() {
    let mut controls = playing();
    controls.click(PadButton::DPad(Direction::Right));
    assert_eq!(on_signs(&controls), "[D-pad] [D-pad up] [D-pad down] [South] [East] [West]");
    controls.sweep(Axis::X, &[0.0, 1.0, 0.0]);
    controls.click(PadButton::RightTrigger);
    assert_eq!(on_signs(&controls), "[Stick] [Stick up] [Stick down] [South] [R trigger] [West]");
    assert_eq!(in_words(&controls.prompt(Actions::MENU_UP)), "[Stick up]");
}

#[test]
fn menus_and_play_each_keep_their_own_habits() {
    let in_menus = |controls: &Controls| {
        [Actions::MENU_UP | Actions::MENU_DOWN, Actions::CONFIRM].map(|it| controls.prompt(it))
    };
    let mut controls = playing();
    let _ = controls.tap("D") | controls.tap("K");
    assert_eq!(in_menus(&controls), ["[W/S]", "[Enter]"]);
    controls.set_playing(false);
    let _ = controls.tap("Down") | controls.tap("Space");
    assert_eq!(in_menus(&controls), ["[Up/Down]", "[Space]"]);
    assert_eq!(on_signs(&controls), "[A] [D] [W] [S] [K] [U] [J]");
}

#[test]
fn a_control_that_is_cleared_is_named_no_more() {
    let mut controls = playing();
    controls.tap("C");
    for (cleared, named) in [("C", "[J]"), ("J", "[unbound]")] {
        controls.clear(Action::Attack, Control::Key(key(cleared)));
        assert_eq!(controls.button_names().attack, named);
    }
}

#[test]
fn habits_are_no_edit_and_a_press_that_changes_no_prompt_allocates_nothing() {
    let mut controls = playing();
    let keys = ["Right", "Left", "Up", "Down", "Z", "X", "C"].map(key);
    controls.tap("Right");
    let counted = allocation_counter::measure(|| {
        for key in keys.into_iter().cycle().take(30) {
            let _ = controls.handle(KeyDown(key)) | controls.handle(KeyUp(key));
        }
    });
    assert_eq!((counted.count_total, controls.edits()), (0, 0));
}

#[test]
fn every_named_control_of_a_pad_but_the_makers_button_has_a_picture_and_no_key_has() {
    let bare: Vec<_> = names::pad_controls(None).filter(|it| it.picture().is_none()).collect();
    assert_eq!(bare, [Control::Button(PadButton::Guide)]);
    assert!(names::named_keys().all(|key| Control::Key(key).picture().is_none()));
}
