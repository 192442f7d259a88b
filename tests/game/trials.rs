//! Levels against the clock: records, medals, ghosts, and watching a replay.

use std::path::Path;

use emberdeep::app::Direction::{Down, Left, Right, Up};
use emberdeep::app::Screen;
use emberdeep::app::saves::Record;
use emberdeep::catalog::{self, BuiltIn};

use crate::app::{FORK, picture, wait};
use crate::player::{BACK, CONFIRM, DEVICES, Device, PAUSE, Player, arrow};

fn first_classic() -> BuiltIn {
    catalog::built_in("classic").remove(0)
}

fn record(player: &Player) -> Record {
    let BuiltIn { id, level, .. } = first_classic();
    player.app.saves().record(id, &level)
}

fn start_first_classic(player: &mut Player) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/classic/classic-1.txt");
    player.app.open_file(&path);
}

/// Wins the first classic level with the buttons of its proof.
fn win_first_classic(player: &mut Player) {
    start_first_classic(player);
    player.win_with(&first_classic().proof.unwrap());
    player.wait_for(Screen::Results);
}

#[test]
fn the_time_of_the_proof_earns_gold_once() {
    let mut player = Player::new(Device::Pad);
    win_first_classic(&mut player);
    let proof_ticks = first_classic().proof.unwrap().ticks();
    assert!((proof_ticks - 6..=proof_ticks).contains(&record(&player).best.unwrap()));
    player.reads("New medal!: gold");
    win_first_classic(&mut player);
    player.reads("Medal: gold");
    assert!(!player.app.page_text().contains("New"));
}

#[test]
fn a_win_played_by_a_replay_sets_no_record() {
    let mut player = Player::new(Device::Keys);
    let BuiltIn { level, proof, .. } = first_classic();
    player.app.play(vec![level]);
    player.app.follow(&proof.unwrap());
    player.wait_for(Screen::Victory);
    assert_eq!(record(&player), Record::default());
}

#[test]
fn deaths_are_counted_under_both_rules_and_kept() {
    for (header, count) in [("", "Deaths in all: 7"), ("rules: modern\n", "Deaths on the way: 7")] {
        let mut player = Player::new(Device::Keys);
        player.drop_level(&format!("{header}{FORK}"));
        for _ in 0..7 {
            player.hold(arrow(Left), true);
            wait(&mut player.app, 35);
            player.hold(arrow(Left), false);
            wait(&mut player.app, 120);
        }
        player.run_to(Screen::Results);
        player.reads(count);
        let mut player = player.restarted();
        player.choose(&["Your levels", "dropped"]);
        player.reads("Deaths: 7");
    }
}

/// Whether a level that has just begun looks different with the ghost switched off.
fn shows_ghost(player: &mut Player) -> bool {
    let [first, second] = [(); 2].map(|()| {
        player.tap(PAUSE);
        player.choose(&["Options", "Picture", "Ghost", "Back", "Back", "Restart"]);
        wait(&mut player.app, 70);
        picture(&mut player.app)
    });
    let differing = first.iter().zip(&second).filter(|(a, b)| a != b);
    differing.count() > 0
}

#[test]
fn the_ghost_is_raced_on_another_evening_but_not_in_a_changed_level() {
    let mut player = Player::new(Device::Keys);
    player.drop_level(FORK);
    assert!(!shows_ghost(&mut player));
    player.tap(PAUSE);
    player.choose(&["Restart"]);
    wait(&mut player.app, 55);
    player.run_to(Screen::Results);

    let mut player = player.restarted();
    player.drop_level(FORK);
    assert!(shows_ghost(&mut player));
    player.drop_level(&FORK.replace('+', "."));
    assert!(!shows_ghost(&mut player));
}

#[test]
fn a_ghost_of_an_older_level_is_set_aside_and_the_player_is_told() {
    let mut player = Player::new(Device::Keys);
    win_first_classic(&mut player);
    let mut player = player.restarted();

    let hash = format!("{:016x}", first_classic().level.hash());
    for copy in player.home.path().join("ghosts").read_dir().unwrap().map(|it| it.unwrap().path()) {
        let text = std::fs::read_to_string(&copy).unwrap();
        std::fs::write(copy, text.replace(&hash, "0123456789abcdef")).unwrap();
    }
    start_first_classic(&mut player);
    wait(&mut player.app, 1);
    assert!(player.app.notice().is_some());
    while player.app.notice().is_some() {
        wait(&mut player.app, 1);
    }
    assert!(!shows_ghost(&mut player));

    player.tap(PAUSE);
    player.choose(&["Quit to map"]);
    player.tap(CONFIRM);
    player.choose(&["Watch your best run"]);
    wait(&mut player.app, 1);
    assert!(player.app.screen() == Screen::Level && player.app.notice().is_some());
}

#[test]
fn a_replay_is_held_stepped_both_ways_and_paced() {
    for device in DEVICES {
        let mut player = Player::new(device);
        player.drop_level(FORK);
        wait(&mut player.app, 900);
        player.run_to(Screen::Results);
        player.choose(&["Watch your best run"]);
        let ticks_in_40 = |player: &mut Player, control| {
            let before = player.app.world().tick();
            player.tap(control);
            wait(&mut player.app, 40);
            i64::from(player.app.world().tick()) - i64::from(before)
        };
        let presses = [Up, Up, Up, Down, Down, Down, Down, Down].map(arrow);
        assert_eq!(
            presses.map(|it| ticks_in_40(&mut player, it)),
            [80, 160, 160, 80, 40, 20, 10, 10]
        );
        let presses = [CONFIRM, arrow(Right), arrow(Left), arrow(Left), CONFIRM];
        assert_eq!(presses.map(|it| ticks_in_40(&mut player, it)), [0, 1, -1, -1, 10]);

        (0..200).for_each(|_| player.tap(arrow(Right)));
        let tick = player.app.world().tick();
        (0..500).for_each(|_| player.tap(arrow(Left)));
        player.reads(&format!("Paused at tick {}", tick - 500));
        player.tap(BACK);
        player.wait_for(Screen::Results);
        player.choose(&["Watch your best run"]);
        player.wait_for(Screen::Results);
        player.reads("New best time!");
    }
}
