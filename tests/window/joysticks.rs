//! Pads whose SDL mappings have signs. The ids are those of real models in gilrs's database.

use crate::desk::Desk;
use crate::game::Game;

/// Does each action to a joystick with `ids`, and expects the buttons beside it to be held.
fn expect(ids: &str, steps: &[(&str, &[&str])]) {
    let desk = Desk::new();
    let mut game = Game::play_with_a_pad(&desk, &["--joystick", ids]);
    game.wait_for_buttons(&[]);
    for (actions, buttons) in steps {
        actions.split(", ").for_each(|action| game.pad(action));
        game.wait_for_buttons(buttons);
    }
    game.close();
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_dpad_of_two_axes_goes_all_four_ways() {
    expect(
        "081f:e401:0110",
        &[
            ("axis a0 -1", &["left"]),
            ("axis a0 1", &["right"]),
            ("axis a0 0, axis a1 -1", &["up"]),
            ("axis a1 1", &["down"]),
            ("axis a1 0", &[]),
        ],
    );
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_trigger_that_rests_at_its_high_end_is_no_press() {
    expect(
        "1740:057f:0101",
        &[
            ("axis a5 0.9, press b10", &["down"]),
            ("release b10, axis a5 -1", &["dash"]),
            ("axis a5 0.9", &[]),
        ],
    );
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_stick_that_is_turned_over_points_the_right_way() {
    expect("057e:2069:0111", &[("axis a1 0.2, axis a1 1", &["up"]), ("axis a1 -1", &["down"])]);
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn the_first_push_of_a_digital_stick_counts() {
    expect(
        "1bad:f503:0533",
        &[("press dpad-left", &["left"]), ("release dpad-left, press dpad-down", &["down"])],
    );
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn so_does_that_of_a_digital_stick_with_no_mapping() {
    expect("fffe:fffe:0001", &[("axis a0 -1", &["left"]), ("axis a0 0, axis a1 -1", &["up"])]);
}
