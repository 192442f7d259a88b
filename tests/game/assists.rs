//! The assists: what each does to play, and that none of them touches a clean record.

use emberdeep::app::Direction::{Left, Right, Up};
use emberdeep::app::Input::{KeyDown, KeyUp};
use emberdeep::app::{App, Key, Screen};
use emberdeep::sim::{Event, Status, World};

use crate::app::{FORK, HALL, playing_with, saved_recording, tap, wait};
use crate::player::{Device, PAUSE, Player};

fn hold(app: &mut App, key: Key, ticks: u32) {
    app.handle(KeyDown(key));
    wait(app, ticks);
    app.handle(KeyUp(key));
}

fn with_rewind(text: &str) -> App {
    playing_with(text, |it| it.assists.rewind = true)
}

/// How often `event` happens in the next `ticks` ticks.
fn count(app: &mut App, ticks: u32, event: Event) -> usize {
    let mut happens = || {
        wait(app, 1);
        app.world().events().contains(&event)
    };
    (0..ticks).filter(|_| happens()).count()
}

#[test]
fn game_speed_slows_the_ticks() {
    for speed in [50, 70, 100] {
        let mut app = playing_with(HALL, |it| it.assists.speed = speed);
        wait(&mut app, 100);
        assert_eq!(app.world().tick(), u32::from(speed));
    }
}

#[test]
fn endless_dashes_need_no_landing() {
    let shaft = format!("rules: modern\no....\n{}..@..\n#####", ".....\n".repeat(30));
    for (is_on, expected) in [(false, 1), (true, 3)] {
        let mut app = playing_with(&shaft, |it| it.assists.endless_dashes = is_on);
        wait(&mut app, 5);
        hold(&mut app, Key::Space, 10);
        app.handle(KeyDown(Key::Arrow(Up)));
        let mut dash = || {
            tap(&mut app, Key::Letter('X'));
            count(&mut app, 20, Event::Dashed)
        };
        assert_eq!(dash() + dash() + dash(), expected);
    }
}

#[test]
fn no_harm_spares_the_hero_every_danger() {
    let modern = ["+.#/###", "^.#/###", "..#/..#", ".w#/###", ".t#/###", ".=#/###"];
    let classic = ["+.#/###", "..#/+++", ".=#/###", ".M#/###"];
    let modern = modern.map(|danger| ("rules: modern\n", danger));
    for (header, danger) in modern.into_iter().chain(classic.map(|danger| ("", danger))) {
        let (row, floor) = danger.split_once('/').unwrap();
        let text = format!("{header}o.....#\n#.....#\n#.....#\n#.@.{row}\n####{floor}");
        for is_on in [false, true] {
            let mut app = playing_with(&text, |it| it.assists.no_harm = is_on);
            app.handle(KeyDown(Key::Arrow(Right)));
            assert_eq!(count(&mut app, 300, Event::Died) == 0, is_on, "{text}");
            assert!(!is_on || app.world().hero().body.y < 8.0, "the hero fell away in\n{text}");
        }
    }
}

#[test]
fn rewind_goes_through_the_same_states_for_ten_seconds_and_no_more() {
    for header in ["", "rules: modern\n"] {
        let mut app = with_rewind(&format!("{header}{HALL}"));
        let mut random = fastrand::Rng::with_seed(5);
        let keys = [Key::Arrow(Left), Key::Arrow(Right), Key::Space];
        let mut hashes = Vec::new();
        for _ in 0..777 {
            hashes.push(app.world().hash());
            hold(&mut app, keys[random.usize(..3)], 1);
        }
        for tick in (177..777).rev().chain([177; 50]) {
            hold(&mut app, Key::Backspace, 1);
            assert_eq!(app.world().hash(), hashes[tick], "at tick {tick}");
        }
    }
}

#[test]
fn rewind_does_nothing_until_it_is_switched_on() {
    let mut app = playing_with(HALL, |_| {});
    hold(&mut app, Key::Backspace, 30);
    assert_eq!(app.world().tick(), 30);
}

#[test]
fn a_run_rewound_out_of_a_death_replays_to_the_same_hash() {
    for header in ["", "rules: modern\n"] {
        let mut app = with_rewind(&format!("{header}{FORK}"));
        app.handle(KeyDown(Key::Arrow(Left)));
        while count(&mut app, 1, Event::Died) == 0 {}
        app.handle(KeyUp(Key::Arrow(Left)));
        wait(&mut app, 5);
        hold(&mut app, Key::Backspace, 16);
        assert!(app.world().tick() > 0);
        while app.world().status() == Status::Playing {
            hold(&mut app, Key::Arrow(Right), 1);
        }
        assert_eq!((app.world().status(), app.world().deaths(), app.lives()), (Status::Won, 0, 5));
        let mut world = World::new(app.world().level().clone());
        saved_recording(&mut app).buttons().for_each(|buttons| world.step(buttons));
        assert_eq!(world.hash(), app.world().hash());
    }
}

#[test]
fn a_run_with_any_assist_is_marked_and_leaves_the_clean_record() {
    for assist in ["Game speed", "Endless dashes", "No harm", "Rewind"] {
        let mut player = Player::new(Device::Keys);
        player.drop_level(&format!("rules: modern\n{FORK}"));
        wait(&mut player.app, 100);
        player.run_to(Screen::Results);
        player.reads("New best time!: 0:01.96");

        player.choose(&["Play again"]);
        player.tap(PAUSE);
        player.choose(&["Assists", assist, "Back", "Resume"]);
        wait(&mut player.app, 4);
        hold(&mut player.app, Key::Backspace, 2);
        player.run_to(Screen::Results);
        player.reads("Time, with assists");

        let mut player = player.restarted();
        player.choose(&["Your levels", "dropped"]);
        player.reads("Best time: 0:01.96");
        player.reads("With assists, for no medal: 0:00");
        player.choose(&["Watch your best run"]);
        wait(&mut player.app, 100);
        assert_eq!(player.app.world().status(), Status::Playing, "the ghost is the slow clean run");
    }
}
