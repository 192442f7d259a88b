//! Talk as it is played: when it opens, how it is read and skipped, and what it leaves alone.

use emberdeep::app::Direction::{Left, Right, Up};
use emberdeep::app::{Key, PadButton, Screen};
use emberdeep::catalog;
use emberdeep::sim::{Replay, Status};
use emberdeep::sound::Effect;

use crate::app::{picture, wait};
use crate::player::{CONFIRM, Control, DEVICES, Device, PAUSE, Player, RESTART, arrow};

const JUMP: Control = (Key::Space, PadButton::South);
const BAKER: &str = "figure: baker 12,7\ntalk: baker glad: Fresh buns!\ntalk: hero: Two, please.";

/// A street with a lamp in the column `lamp`.
fn street(headers: &str, lamp: usize) -> String {
    let air = format!("{}\n", ".".repeat(40)).repeat(7);
    let row = format!("{:.<40}", format!("{:.<lamp$}E", "..@"));
    format!("name: Street\nrules: ember\n{headers}\n{air}{row}\n{}", "#".repeat(40))
}

fn player_in(device: Device, level: &str) -> Player {
    let mut player = Player::new(device);
    player.drop_level(level);
    player
}

/// Lets time pass until the level ends or a talk opens, and tells which.
fn next_screen(player: &mut Player) -> Screen {
    for _ in 0..900 {
        if player.app.screen() == Screen::Play {
            wait(&mut player.app, 1);
        }
    }
    player.app.screen()
}

#[test]
fn the_world_waits_while_each_line_is_typed_and_waits_for_a_press() {
    for device in DEVICES {
        let mut player = player_in(device, &street(BAKER, 30));
        player.run_to(Screen::Talk);
        let (world, before) = (player.app.world().hash(), picture(&mut player.app));
        assert!(std::iter::from_fn(|| player.app.next_cue()).any(|it| it.effect == Effect::Talk));
        wait(&mut player.app, 600);
        player.reads("The baker\nFresh buns!");
        assert!(picture(&mut player.app) != before, "the picture should live on");

        player.tap(CONFIRM);
        player.reads("Wick\nTwo, please.");
        // The first press only finishes the typing.
        player.tap(CONFIRM);
        assert_eq!(player.app.screen(), Screen::Talk);
        player.tap(CONFIRM);
        assert_eq!((player.app.screen(), player.app.world().hash()), (Screen::Play, world));
    }
}

#[test]
fn the_closing_press_is_no_jump_and_a_held_direction_carries_on() {
    for device in DEVICES {
        let mut player = player_in(device, &street(BAKER, 30));
        player.hold(arrow(Right), true);
        player.wait_for(Screen::Talk);
        let start = player.app.world().hero().body;
        while player.app.screen() == Screen::Talk {
            player.hold(JUMP, false);
            player.hold(JUMP, true);
        }
        wait(&mut player.app, 10);
        let now = player.app.world().hero().body;
        assert!(now.y == start.y && now.x > start.x + 1.0, "{start:?} to {now:?}");
    }
}

#[test]
fn talk_changes_no_time_and_is_not_repeated_after_a_death_or_a_restart() {
    let mut silent = player_in(Device::Pad, &street("", 30));
    silent.run_to(Screen::Results);

    let mut player = player_in(Device::Pad, &street(BAKER, 30));
    player.hold(arrow(Right), true);
    player.wait_for(Screen::Talk);
    player.tap(PAUSE);
    assert_eq!(next_screen(&mut player), Screen::Results);
    assert_eq!(player.app.world().clock(), silent.app.world().clock());

    wait(&mut player.app, 30);
    player.tap(RESTART);
    wait(&mut player.app, 100);
    player.tap(RESTART);
    assert_eq!((next_screen(&mut player), player.app.world().deaths()), (Screen::Results, 1));
}

#[test]
fn a_jump_over_the_figure_misses_nothing_even_into_the_lamp() {
    for (lamp, take_off) in
        [30, 14].into_iter().flat_map(|it| (30..70).step_by(3).map(move |at| (it, at)))
    {
        let mut player = player_in(Device::Keys, &street(BAKER, lamp));
        player.hold(arrow(Right), true);
        for tick in 0..take_off + 20 {
            if player.app.screen() == Screen::Play {
                player.hold(JUMP, tick >= take_off);
                player.hold((Key::Letter('U'), PadButton::East), tick == take_off + 16);
                wait(&mut player.app, 1);
            }
        }
        assert_eq!(next_screen(&mut player), Screen::Talk, "{take_off}");
        let world = player.app.world();
        assert!(world.status() == Status::Playing && (world.hero().is_grounded() || lamp == 14));
    }
}

#[test]
fn up_beside_the_figure_opens_it_again_and_nowhere_else() {
    let mut player = player_in(Device::Pad, &street(BAKER, 30));
    player.run_to(Screen::Talk);
    player.tap(PAUSE);
    wait(&mut player.app, 30);
    player.tap(arrow(Up));
    assert_eq!(next_screen(&mut player), Screen::Talk);
    player.reads("Fresh buns!");

    player.tap(PAUSE);
    player.hold(arrow(Left), true);
    wait(&mut player.app, 40);
    player.hold(arrow(Left), false);
    wait(&mut player.app, 30);
    player.tap(arrow(Up));
    assert_eq!(next_screen(&mut player), Screen::Play);
}

#[test]
fn a_replay_never_stops_for_talk() {
    let mut player = player_in(Device::Keys, &street(BAKER, 30));
    player.app.follow(&Replay::parse("300 right", player.app.world().level()).unwrap());
    assert_eq!(next_screen(&mut player), Screen::Results);
}

#[test]
fn a_long_line_is_shown_a_box_at_a_time() {
    let words = (0..90).map(|number| format!("w{number}")).collect::<Vec<_>>();
    let headers = format!("figure: none 4,7\ntalk: {}", words.join(" "));
    let mut player = player_in(Device::Keys, &street(&headers, 30));
    player.wait_for(Screen::Talk);
    let mut boxes = Vec::new();
    while player.app.screen() == Screen::Talk {
        boxes.push(player.app.page_text().lines().nth(1).unwrap().to_owned());
        player.tap(CONFIRM);
    }
    boxes.dedup();
    assert!(boxes.len() > 1);
    assert_eq!(boxes.join(" "), words.join(" "));
}

#[test]
fn talk_after_a_boss_opens_in_order_between_its_end_and_the_lamp() {
    let warden = catalog::built_in("3").pop().unwrap();
    let text = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/3/3-10.txt"));
    let text = text.unwrap();
    let silent = text.lines().filter(|it| !it.starts_with("figure") && !it.starts_with("talk"));
    let hero = emberdeep::sim::World::new(warden.level).hero().body.center();
    let figure = format!("figure: none {},{} after boss", hero.x as i32, hero.y as i32);
    let level = silent.collect::<Vec<_>>().join("\n");
    let level = format!("{figure}\ntalk: One.\n{figure}\ntalk: Two.\n{level}");

    let mut player = player_in(Device::Keys, &level);
    let proof = warden.proof.unwrap();
    let talks = player.win_with(&proof);
    let [(first, one), (_, two)] = &talks[..] else { panic!("{talks:?}") };
    assert!(one.contains("One.") && two.contains("Two."), "{talks:?}");
    assert!((proof.ticks() * 3 / 4..proof.ticks()).contains(first), "{talks:?}");
}
