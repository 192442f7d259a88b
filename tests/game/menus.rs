//! The menus, by keys alone and by pad alone: every screen, every option, and the ways to a level.

use emberdeep::app::Direction::{Down, Left, Right};
use emberdeep::app::Input::{Focused, Stick};
use emberdeep::app::{App, Axis, Request, Screen};

use crate::app::{FORK, HALL, PAD, picture, wait};
use crate::player::{BACK, CONFIRM, DEVICES, Device, PAUSE, Player, RESTART, arrow};

/// Every screen but the victory of a run, which only the five classic levels lead to from the title.
const SCREENS: [Screen; 18] = {
    use Screen::*;
    [
        Title, Demo, Map, OwnLevels, Level, Play, Pause, Results, Watch, GameOver, Ending, Credits,
        Options, Picture, Feel, Keys, Pad, Assists,
    ]
};

/// Each page of options, and its labels.
const OPTIONS: [(&str, &[&str]); 3] = [
    (
        "Picture",
        &[
            "Fullscreen",
            "Scaling",
            "Shader",
            "Vsync",
            "Frame cap",
            "High contrast",
            "Timer",
            "Ghost",
        ],
    ),
    ("Sound and feel", &["Music", "Effects", "Shake", "Flashes", "Rumble", "Stick dead zone"]),
    ("Assists", &["Game speed", "Endless dashes", "No harm", "Rewind"]),
];

#[test]
fn every_screen_is_reached_with_one_device() {
    for device in DEVICES {
        let mut player = Player::new(device);
        player.wait_for(Screen::Demo);
        player.tap(CONFIRM);
        player.choose(&["Options"]);
        for page in ["Picture", "Sound and feel", "Keyboard", "Gamepad", "Assists"] {
            player.choose(&[page, "Back"]);
        }
        player.choose(&["Back", "Map"]);
        player.tap(CONFIRM);
        player.choose(&["Watch a way through"]);
        (0..3).for_each(|_| player.tap(BACK));

        player.choose(&["Classic: five lives"]);
        (0..5).for_each(|_| player.tap(RESTART));
        player.wait_for(Screen::GameOver);
        player.write_level("fork.txt", FORK);
        player.choose(&["Title", "Your levels"]);
        (0..2).for_each(|_| player.tap(CONFIRM));
        player.run_to(Screen::Results);
        player.choose(&["Your levels", "Back", "Begin"]);
        while player.app.screen() == Screen::Play {
            player.tap(PAUSE);
            player.choose(&["Assists", "Skip this level"]);
        }
        player.wait_for(Screen::Ending);
        player.choose(&["Credits", "Title"]);
        assert_eq!((player.app.screen(), player.seen), (Screen::Title, SCREENS.into()));
    }
}

#[test]
fn victory_leads_to_the_title() {
    for device in DEVICES {
        let mut player = Player::new(device);
        player.drop_level(FORK);
        player.app.play(vec![player.app.world().level().clone()]);
        player.run_to(Screen::Victory);
        player.choose(&["Title"]);
        assert_eq!(player.app.screen(), Screen::Title);
    }
}

#[test]
fn every_option_turns_both_ways_and_is_kept() {
    for device in DEVICES {
        let mut player = Player::new(device);
        player.choose(&["Options"]);
        for (page, labels) in OPTIONS {
            player.choose(&[page]);
            for label in labels {
                player.point_at(label);
                let state = |it: &Player| (it.value(), it.app.saves().settings().clone());
                let before = state(&player);
                player.tap(arrow(Left));
                let turned = state(&player);
                assert!(turned.0 != before.0 && turned.1 != before.1, "{label}");
                player.tap(arrow(Right));
                assert_eq!(state(&player), before, "{label}");
                player.tap(CONFIRM);
                assert_ne!(player.value(), before.0, "{label}");
            }
            player.tap(BACK);
        }
        let chosen = player.app.saves().settings().clone();
        assert_eq!(*player.restarted().app.saves().settings(), chosen);
    }
}

#[test]
fn the_window_and_the_speakers_follow_at_once() {
    let outside = |app: &App| (app.display(), app.volumes());
    for device in DEVICES {
        let mut player = Player::new(device);
        player.choose(&["Options"]);
        let sounds: &[&str] = &["Music", "Effects", "Rumble"];
        for (page, labels) in [("Picture", &OPTIONS[0].1[..5]), ("Sound and feel", sounds)] {
            player.choose(&[page]);
            for label in labels {
                let before = outside(&player.app);
                player.choose(&[label]);
                assert_ne!(outside(&player.app), before, "{label}");
            }
            player.tap(BACK);
        }
    }
}

#[test]
fn the_timer_and_high_contrast_show_in_the_level_that_is_paused() {
    for (device, label) in DEVICES.into_iter().flat_map(|it| [(it, "Timer"), (it, "High contrast")])
    {
        let mut player = Player::new(device);
        player.drop_level(HALL);
        wait(&mut player.app, 90);
        // The strip below names whichever controls were used last.
        let level = |app: &mut App| picture(app)[..4 * 640 * 343].to_vec();
        let before = level(&mut player.app);
        for is_as_before in [false, true] {
            player.tap(PAUSE);
            player.choose(&["Options", "Picture", label, "Back", "Back", "Resume"]);
            assert_eq!(level(&mut player.app) == before, is_as_before, "{label}");
        }
    }
}

#[test]
fn the_dead_zone_counts_at_once() {
    let mut player = Player::new(Device::Pad);
    player.choose(&["Options", "Sound and feel"]);
    player.point_at("Stick dead zone");
    for expected in ["40%", "45%", "45%"] {
        for tilt in [0.0, 0.42, 0.0] {
            player.app.handle(Stick(PAD, Axis::X, tilt));
        }
        assert_eq!(player.value(), expected);
    }
}

#[test]
fn a_new_player_moves_after_one_press() {
    for device in DEVICES {
        let mut player = Player::new(device);
        player.tap(CONFIRM);
        let start = player.app.world().hero().body.x;
        player.hold(arrow(Right), true);
        wait(&mut player.app, 15);
        assert_eq!(player.app.screen(), Screen::Play);
        assert!(player.app.world().hero().body.x > start);
    }
}

#[test]
fn a_level_is_locked_until_the_one_before_is_passed_and_continue_leads_there() {
    let mut player = Player::new(Device::Keys);
    player.choose(&["Map"]);
    player.tap(arrow(Down));
    player.tap(arrow(Right));
    let second = player.value();
    player.tap(CONFIRM);
    assert_eq!(player.app.screen(), Screen::Map);
    player.tap(BACK);
    player.choose(&["Begin"]);
    player.tap(PAUSE);
    player.choose(&["Skip to the caves"]);
    player.tap(PAUSE);
    player.choose(&["Assists", "Skip this level"]);
    assert_eq!(player.app.world().level().name(), second);

    let mut player = player.restarted();
    player.choose(&["Continue"]);
    assert_eq!(player.app.world().level().name(), second);
    player.tap(PAUSE);
    player.choose(&["Quit to map"]);
    assert_eq!(player.value(), second);
    player.tap(CONFIRM);
    assert_eq!(player.app.screen(), Screen::Level);
}

#[test]
fn own_levels_are_listed_and_a_broken_one_gives_its_cause() {
    let mut player = Player::new(Device::Pad);
    player.choose(&["Your levels"]);
    player.reads("There are none yet.");
    player.write_level("good.TXT", &format!("name: My fork\n{FORK}"));
    player.write_level("notes.md", "No level.");
    let broken = player.write_level("broken.txt", "..o\n.@@\n###");
    player.choose(&["Back", "Your levels", "broken.txt"]);
    assert_eq!((player.app.screen(), player.value().as_str()), (Screen::OwnLevels, "Cannot open"));
    player.reads("broken.txt:2:3");
    assert!(!player.app.page_text().contains("notes"));

    player.choose(&["My fork", "Play"]);
    player.app.open_file(&broken);
    let notice = player.app.notice().unwrap();
    assert!(notice.starts_with("broken.txt:2:3"), "{notice}");
    assert_eq!((player.app.screen(), player.app.world().level().name()), (Screen::Play, "My fork"));
}

#[test]
fn a_file_dropped_from_another_window_waits_for_the_player() {
    let mut player = Player::new(Device::Keys);
    player.app.handle(Focused(false));
    player.app.open_file(&player.write_level("fork.txt", FORK));
    player.app.handle(Focused(true));
    player.choose(&["Resume"]);
    player.run_to(Screen::Results);
    player.reads("New best time!");
}

#[test]
fn the_demo_plays_to_its_end_and_earns_nothing() {
    let mut player = Player::new(Device::Keys);
    player.wait_for(Screen::Demo);
    player.wait_for(Screen::Title);
    player.choose(&["Map"]);
    player.reads("Best time: -");
}

#[test]
fn coming_back_to_the_window_finds_the_title_and_not_the_demo() {
    let mut player = Player::new(Device::Keys);
    wait(&mut player.app, 100);
    player.app.handle(Focused(false));
    wait(&mut player.app, 2000);
    player.app.handle(Focused(true));
    wait(&mut player.app, 100);
    assert_eq!(player.app.screen(), Screen::Title);
}

#[test]
fn back_from_any_page_of_the_title_keeps_the_cursor_and_only_quit_quits() {
    for device in DEVICES {
        let mut player = Player::new(device);
        for label in ["Map", "Your levels", "Options", "Credits"] {
            player.choose(&[label]);
            (0..2).for_each(|_| player.tap(BACK));
            assert_eq!(player.app.chosen_item(), Some((label, "")));
        }
        assert_eq!(player.app.next_request(), None);
        player.choose(&["Quit"]);
        assert_eq!(player.app.next_request(), Some(Request::Quit));
    }
}
