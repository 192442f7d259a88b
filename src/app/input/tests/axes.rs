//! Sticks, triggers and hats, whose rest has to be worked out from what they report.

use super::*;

const RAW: Axis = Axis::Raw(5);

fn capturing_dash() -> Controls {
    let mut controls = Controls::default();
    controls.begin_capture(Action::Dash, Pad, Rebind::Replace);
    controls
}

#[test]
fn an_axis_is_bound_by_the_end_at_which_it_does_not_rest() {
    let cases: [(&str, Axis, &[f32], &str); 8] = [
        ("trigger", RAW, &[-0.9, -0.4, 0.0, 0.6, 1.0, 0.0, -1.0], "Axis 5+"),
        ("trigger, first pulled halfway", RAW, &[-0.9, 0.0, -1.0, 1.0, -1.0], "Axis 5+"),
        ("trigger with no travel", RAW, &[1.0, -1.0, 1.0, -1.0], "Axis 5+"),
        ("pedal", RAW, &[0.9, 0.3, -0.4, -1.0, 0.0, 1.0], "Axis 5-"),
        ("hat", RAW, &[-1.0, 0.0, -1.0, 0.0], "Axis 5-"),
        ("unnamed stick", RAW, &[-0.1, -0.8, 0.0], "Axis 5-"),
        ("right stick", Axis::RightY, &[0.8, 0.1, 0.8, 0.0], "R stick up"),
        ("left stick", Axis::X, &[0.0, -1.0, 0.0], "Stick left"),
    ];
    for (what, axis, readings, name) in cases {
        let mut controls = capturing_dash();
        assert_eq!(controls.sweep(axis, readings), NOTHING, "{what}");
        assert_eq!(controls.describe(Action::Dash, Pad), name, "{what}");
        for _each_time_it_is_plugged_in in 0..2 {
            assert!(controls.sweep(axis, readings).contains(Actions::DASH), "{what}");
            assert_eq!(controls.held(), NOTHING, "{what}");
            controls.handle(Input::Unplugged(PAD));
        }
    }
}

#[test]
fn an_axis_that_trembles_at_full_tilt_is_never_captured() {
    for readings in [[-1.0, -0.98, -1.0], [1.0, 0.98, 1.0]] {
        let mut controls = capturing_dash();
        controls.sweep(RAW, &readings);
        controls.sweep(Axis::RightX, &readings);
        assert!(controls.is_capturing());
    }
}

#[test]
fn the_dead_zone_can_be_narrowed_and_widened_but_not_closed() {
    for (percent, tilt, counts) in
        [(10, 0.15, true), (60, 0.55, false), (60, 0.65, true), (0, 0.0, false), (255, 1.0, true)]
    {
        let mut controls = Controls::default();
        controls.set_dead_zone(percent);
        let pressed = controls.sweep(Axis::X, &[0.0, tilt]);
        assert_eq!(pressed.contains(Actions::RIGHT), counts, "{tilt} against {percent}%");
    }
}
