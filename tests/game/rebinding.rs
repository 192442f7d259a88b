//! The controls pages: binding, clashes, prompts, and the menus that no binding can take away.

use emberdeep::app::Direction::{Down, Left, Right, Up};
use emberdeep::app::Input::KeyLabel;
use emberdeep::app::{Key, PadButton, Request, Screen};
use emberdeep::sim::Buttons;

use crate::app::{HALL, next_buttons, wait};
use crate::player::{BACK, CONFIRM, Control, DEVICES, Device, PAUSE, Player, arrow};

const ACTIONS: [&str; 12] = [
    "Left",
    "Right",
    "Up",
    "Down",
    "Jump",
    "Dash",
    "Attack",
    "Rewind",
    "Restart",
    "Pause",
    "Fullscreen",
    "Screenshot",
];
/// Bound to nothing at first.
const SPARE: Control = (Key::Letter('Q'), PadButton::North);
const NAMELESS: Control = (Key::Raw(250), PadButton::Raw(704));

fn page(device: Device) -> &'static str {
    if device == Device::Keys { "Keyboard" } else { "Gamepad" }
}

fn at_controls(device: Device) -> Player {
    let mut player = Player::new(device);
    player.choose(&["Options", page(device)]);
    player
}

fn bind(player: &mut Player, action: &str, control: Control) {
    player.choose(&[action]);
    player.reads("Press a ");
    player.tap(control);
}

#[test]
fn every_action_answers_to_its_new_control_at_once() {
    for (device, control) in DEVICES.into_iter().flat_map(|it| [(it, SPARE), (it, NAMELESS)]) {
        for action in ACTIONS {
            let mut player = Player::new(device);
            player.choose(&["Options", "Assists", "Rewind"]);
            player.drop_level(&format!("rules: modern\n{HALL}"));
            player.app.record();
            wait(&mut player.app, 10);
            player.tap(PAUSE);
            player.choose(&["Options", page(device)]);
            bind(&mut player, action, control);
            player.choose(&["Back", "Back", "Resume"]);
            player.hold(control, true);
            let app = &mut player.app;
            match action {
                "Pause" => assert_eq!(app.screen(), Screen::Pause),
                "Fullscreen" => assert!(app.display().fullscreen),
                "Screenshot" => assert_eq!(app.next_request(), Some(Request::Screenshot)),
                "Restart" => assert_eq!(next_buttons(app, 1), [Buttons::RETRY]),
                "Rewind" => {
                    wait(app, 4);
                    assert_eq!(app.world().tick(), 6);
                }
                _ => {
                    let button = Buttons::from_name(&action.to_uppercase()).unwrap();
                    assert_eq!(next_buttons(app, 1), [button]);
                }
            }
        }
    }
}

#[test]
fn prompts_follow_the_device_the_bindings_and_the_layout() {
    let mut player = at_controls(Device::Keys);
    bind(&mut player, "Jump", SPARE);
    let mut player = player.restarted();
    player.reads("[Enter] Choose");
    player.reads("[Q] Jump");
    player.app.handle(KeyLabel(SPARE.0, 'a'));
    player.reads("[A] Jump");
    player.tap(arrow(Left));
    player.reads("[Left/Right] Run");
    let on_keys = player.app.page_text();
    player.device = Device::Pad;
    player.tap(arrow(Left));
    player.reads("[Start] Pause");
    player.device = Device::Keys;
    player.tap(arrow(Left));
    assert_eq!(player.app.page_text(), on_keys);
}

#[test]
fn a_clash_shows_on_both_rows_until_a_reset() {
    for device in DEVICES {
        let mut player = at_controls(device);
        player.point_at("Jump");
        let first = player.value();
        player.tap(arrow(Right));
        player.tap((Key::Letter('J'), PadButton::West));
        assert!(player.value().starts_with(&format!("{first}, ")), "{}", player.value());
        player.reads("is also Attack");
        player.point_at("Attack");
        player.reads("is also Jump");

        player.choose(&["Reset all controls"]);
        player.point_at("Jump");
        assert_eq!(player.value(), first);
        assert!(player.app.notice().is_some() && !player.app.page_text().contains("is also"));
        assert!(player.restarted().app.saves().settings().bindings.is_empty());
    }
}

#[test]
fn with_everything_on_one_control_the_player_still_gets_from_a_level_to_the_reset() {
    for device in DEVICES {
        for control in [SPARE, CONFIRM, BACK, PAUSE, arrow(Down), arrow(Up)] {
            let mut player = at_controls(device);
            ACTIONS.iter().for_each(|action| bind(&mut player, action, control));
            player.choose(&["Back", "Back", "Begin"]);
            player.tap(control);
            player.choose(&["Options", page(device), "Reset all controls"]);
            assert!(player.app.saves().settings().bindings.is_empty(), "{control:?}");
        }
    }
}

#[test]
fn a_capture_ends_after_five_seconds_or_at_back_on_the_other_device() {
    for (device, other) in [(Device::Keys, Device::Pad), (Device::Pad, Device::Keys)] {
        let mut player = Player::new(device);
        player.choose(&["Options", page(other)]);
        let before = player.app.page_text();
        player.tap(CONFIRM);
        wait(&mut player.app, 299);
        player.reads("Press a ");
        wait(&mut player.app, 1);
        assert_eq!(player.app.page_text(), before);
        player.tap(CONFIRM);
        player.tap(BACK);
        assert_eq!(player.app.page_text(), before);
    }
}

#[test]
fn esc_cancels_a_capture_and_the_footer_says_so() {
    for device in DEVICES {
        let mut player = Player::new(Device::Keys);
        player.choose(&["Options", page(device)]);
        for action in ACTIONS {
            player.point_at(action);
            let before = player.app.page_text();
            for opener in [CONFIRM, arrow(Right)] {
                player.tap(opener);
                player.reads("[Esc] Cancel");
                player.tap(BACK);
                assert_eq!(player.app.page_text(), before);
            }
        }
        assert!(player.app.saves().settings().bindings.is_empty());
    }
    let mut player = at_controls(Device::Pad);
    player.choose(&["Jump"]);
    player.reads("Wait five seconds to cancel");
}

#[test]
fn pause_can_be_given_its_esc_back() {
    let mut player = at_controls(Device::Keys);
    bind(&mut player, "Pause", SPARE);
    player.choose(&["Pause"]);
    player.reads("[Esc] Pause on Esc again");
    player.tap(BACK);
    assert_eq!((player.app.screen(), player.value().as_str()), (Screen::Keys, "Esc"));
}

#[test]
fn one_control_is_cleared_by_either_device_and_stays_so_after_a_restart() {
    let cases = [
        (Device::Keys, "Jump", "Clear K", "Space, Z", "Clear Backspace"),
        (Device::Pad, "Dash", "Clear R bumper", "East, R trigger", "Clear L bumper"),
    ];
    for device in DEVICES {
        for (shown, action, clear, left, clear_rewind) in cases {
            let mut player = Player::new(device);
            player.choose(&["Options", page(shown)]);
            player.reads("eft] Clear one");
            for (action, clear) in [(action, "Back"), (action, clear), ("Rewind", clear_rewind)] {
                player.point_at(action);
                player.tap(arrow(Left));
                player.choose(&[clear]);
            }
            let mut player = player.restarted();
            player.choose(&["Options", page(shown)]);
            player.reads(&format!("{action}: {left}\n"));
            player.reads("Rewind: -\n");
            assert_eq!(player.app.notice(), None);
        }
    }
}

#[test]
fn pause_gives_up_any_control_but_its_last() {
    for (device, first, second) in [(Device::Keys, "Esc", "Q"), (Device::Pad, "Start", "North")] {
        let mut player = at_controls(device);
        player.point_at("Pause");
        [arrow(Right), SPARE, arrow(Left)].into_iter().for_each(|control| player.tap(control));
        player.choose(&[&format!("Clear {first}")]);
        player.tap(arrow(Left));
        assert_eq!(player.app.chosen_item(), Some(("Pause", second)));
        player.reads("Pause always keeps one control.");
    }
}
