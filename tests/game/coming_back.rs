//! Reasons to come back: marks, old times, speedruns, practice and other people's ghosts.

use std::fs;
use std::path::Path;
use std::process::Command;

use emberdeep::app::Direction::{Left, Right};
use emberdeep::app::{App, Screen};
use emberdeep::catalog::{self, BuiltIn};
use emberdeep::raster::Surface;
use emberdeep::sim::{Replay, RuleSet};
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH};

use crate::app::wait;
use crate::player::{BACK, CONFIRM, Device, PAUSE, Player, RESTART, arrow};

const LAMP: &str = "name: Lamp\nrules: ember\n...........\no.@.....E..\n###########";

fn kept(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(path)
}

fn time(ticks: u32) -> String {
    format!("{}:{:02}.{:02}", ticks / 3600, ticks / 60 % 60, ticks % 60 * 100 / 60)
}

fn picture(app: &mut App) -> Surface {
    let mut frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
    app.draw(&mut frame.canvas());
    frame
}

/// At the title, with these files in the player's folder.
fn player_with(files: &[(&str, String)]) -> Player {
    let player = Player::new(Device::Keys);
    fs::create_dir_all(player.home.path().join("ghosts")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(player.home.path().join(name), text).unwrap());
    player.restarted()
}

fn player_who_cleared(levels: &[BuiltIn]) -> Player {
    let clears = levels.iter().map(|it| format!("[levels.{}]\ncleared = true\n", it.id));
    player_with(&[("progress.toml", format!("version = 1\n{}[end]", String::from_iter(clears)))])
}

#[test]
fn the_title_offers_to_continue_after_a_win_from_the_command_line() {
    let first_cave =
        Vec::from_iter(crate::campaign::all().into_iter().filter(|it| it.id == "1-01"));
    assert_eq!(player_who_cleared(&first_cave).app.chosen_item().unwrap().0, "Continue");
    assert_eq!(player_who_cleared(&[]).app.chosen_item().unwrap().0, "Begin");
}

#[test]
fn every_ember_is_a_mark_and_a_time_of_its_own_and_results_give_the_difference() {
    let mut player = Player::new(Device::Pad);
    player.drop_level(LAMP);
    wait(&mut player.app, 100);
    player.run_to(Screen::Results);
    let quick = player.app.world().clock();
    player.reads(&format!("New best time!: 0:00.{:02}", quick * 100 / 60));
    player.reads("Embers: 0 of 1");
    assert!(quick < 60);

    player.tap(RESTART);
    player.hold(arrow(Left), true);
    wait(&mut player.app, 30);
    player.hold(arrow(Left), false);
    player.run_to(Screen::Results);
    let slow = player.app.world().clock();
    player.reads(&format!("Best time: {} (+{})", time(quick), &time(slow - quick)[3..]));

    let mut player = player.restarted();
    player.choose(&["Your levels", "Lamp"]);
    player.reads(&format!("Best time: {}", time(quick)));
    player.reads(&format!("Every ember: {}", time(slow)));
}

#[test]
fn playing_a_file_ends_with_its_time_and_the_old_one() {
    let mut player = Player::new(Device::Keys);
    let path = player.write_level("lamp.txt", LAMP);
    player.app.play(vec![catalog::open(path.to_str().unwrap()).unwrap()]);
    player.tap(arrow(Left));
    wait(&mut player.app, 60);
    player.run_to(Screen::Victory);
    let old = player.app.world().clock();
    player.tap(RESTART);
    player.run_to(Screen::Victory);
    player.reads(&format!("Old best: {} (-1.0", time(old)));
}

#[test]
fn a_first_release_s_clears_show_on_the_map_and_its_ghosts_can_be_watched() {
    let files = ["progress.toml", "ghosts/best-1-02.replay"];
    let files = files.map(|name| (name, fs::read_to_string(kept("home").join(name)).unwrap()));
    let mut player = player_with(&files);
    player.choose(&["Map"]);
    for words in ["Cleared: 3 of 11", "Gems: 2 of ", "Every ember: 0 of ", "Best times together: -"]
    {
        player.reads(words);
    }
    (0..2).for_each(|_| player.tap(arrow(Left)));
    player.reads("Deaths: 11");
    player.reads(&format!("In the first edition: {}", time(1881)));
    player.tap(CONFIRM);
    player.choose(&["Watch your first-edition run"]);
    wait(&mut player.app, 1881);
    let world = player.app.world();
    assert_eq!((world.level().rule_set(), world.coins_left()), (RuleSet::Modern, 0));

    // A win of the new edition leaves the old ghost and the old time where they are.
    player.wait_for(Screen::Level);
    player.choose(&["Play"]);
    player.win_with(catalog::built_in("1")[1].proof.as_ref().unwrap());
    player.wait_for(Screen::Results);
    player.reads("Watch your best run");
    player.choose(&["Watch your first-edition run"]);
    assert_eq!((player.app.screen(), player.app.notice()), (Screen::Watch, None));
    player.app.quit();
    let read = |name| fs::read_to_string(player.home.path().join(name)).unwrap();
    assert_eq!(read(files[1].0), files[1].1);
    assert!(
        read("progress.toml").starts_with("version = 3\n")
            && read("progress.toml").contains("1881")
    );
}

#[test]
fn a_run_of_the_whole_game_gives_splits_that_add_up_and_survive_a_restart() {
    let levels: Vec<_> = ["1", "2", "3", "4"].into_iter().flat_map(catalog::built_in).collect();
    let mut player = player_who_cleared(&levels);
    player.choose(&["Speedrun", "The whole game"]);
    player.reads("Sum of bests: -");
    player.choose(&["Start"]);
    // A restart is no way to lose time.
    player.tap(arrow(Right));
    wait(&mut player.app, 90);
    player.tap(PAUSE);
    player.choose(&["Restart"]);
    let mut splits = Vec::new();
    for BuiltIn { level, proof, .. } in &levels {
        while player.app.world().level().hash() != level.hash() {
            wait(&mut player.app, 1);
        }
        player.win_with(proof.as_ref().unwrap());
        splits.push(player.app.world().clock());
    }
    let sum_of_bests: u32 = splits.iter().sum();
    splits[0] += 90;
    player.wait_for(Screen::Splits);
    player.reads(&format!("New best time!: {}", time(sum_of_bests + 90)));

    let mut player = player.restarted();
    player.choose(&["Speedrun", "The whole game"]);
    player.reads(&format!("Best run: {}", time(splits.iter().sum())));
    player.reads(&format!("Sum of bests: {}", time(sum_of_bests)));
    let text = player.app.page_text();
    for (BuiltIn { id, .. }, split) in levels.iter().zip(splits) {
        let row = text.lines().find(|line| line.starts_with(id)).unwrap();
        assert!(row.ends_with(&time(split)), "{row}");
    }
}

#[test]
fn a_second_run_is_set_against_the_first_and_a_world_must_be_open() {
    let world = catalog::built_in("1");
    let mut player = player_who_cleared(&world);
    player.choose(&["Speedrun", "The Forge"]);
    assert_eq!((player.app.screen(), player.value().as_str()), (Screen::Speedruns, "Locked"));
    player.choose(&["Moss Hollow", "Start"]);
    for lost in [0, 30] {
        player.tap(arrow(Right));
        wait(&mut player.app, 1 + lost);
        player.tap(PAUSE);
        player.choose(&["Restart"]);
        for BuiltIn { level, proof, .. } in &world {
            while player.app.world().level().hash() != level.hash() {
                wait(&mut player.app, 1);
            }
            player.win_with(proof.as_ref().unwrap());
        }
        player.wait_for(Screen::Splits);
        if lost == 0 {
            player.tap(RESTART);
        }
    }
    player.reads("(+0.50)");
    player.reads("Between Two Walls: +0.00");
}

#[test]
fn a_section_is_practised_from_its_checkpoint_over_and_over_and_records_nothing() {
    let mut player = Player::new(Device::Pad);
    let grid = "..........D.........\n.@.k..C...D...C...E.\n####################";
    player.drop_level(&format!("name: Doors\nrules: ember\n{grid}"));
    player.run_to(Screen::Results);
    player.tap(BACK);
    player.choose(&["Doors"]);
    let records = player.app.page_text();
    player.choose(&["Practise a section", "Section 2"]);
    let place = |app: &App| (app.world().hero().body.center().x as i32, app.world().keys());
    assert_eq!(place(&player.app), (6, 1));

    player.hold(arrow(Right), true);
    let mut columns = Vec::new();
    for _ in 0..200 {
        wait(&mut player.app, 1);
        columns.push(place(&player.app).0);
    }
    player.hold(arrow(Right), false);
    assert_eq!(columns.iter().max(), Some(&13));
    assert!(columns.windows(2).filter(|pair| pair[1] < pair[0]).count() >= 3, "{columns:?}");

    player.tap(PAUSE);
    player.choose(&["Quit to your levels", "Doors"]);
    assert_eq!(player.app.page_text(), records);
}

#[test]
fn a_dropped_replay_is_raced_on_the_level_that_it_names() {
    let mut player = Player::new(Device::Keys);
    let BuiltIn { level, proof, .. } = catalog::built_in("2").remove(0);
    let after_a_while = |app: &mut App| {
        app.handle(emberdeep::app::Input::KeyDown(arrow(Left).0));
        app.handle(emberdeep::app::Input::KeyUp(arrow(Left).0));
        wait(app, 40);
        picture(app)
    };
    let mut race = |name: &str, replay: &Replay| {
        let path = player.write_level(name, &replay.to_text(&level));
        player.app.open_file(&path);
        assert_eq!(
            (player.app.screen(), player.app.world().level().hash()),
            (Screen::Play, level.hash())
        );
        after_a_while(&mut player.app)
    };
    let (proof, still) = (proof.unwrap(), Replay::parse("1 up", &level).unwrap());
    let [first, again, other] = [("a.replay", &proof), ("a.txt", &proof), ("b.replay", &still)]
        .map(|(name, it)| race(name, it));
    assert!(first.pixels() == again.pixels() && first.pixels() != other.pixels());

    player.app.open_file(&kept("home/ghosts/best-1-03.replay"));
    assert_eq!(player.app.world().level().rule_set(), RuleSet::Modern);
    player.app.open_file(&player.write_level("lost.replay", "level: 1234\n5 right"));
    assert!(
        player
            .app
            .notice()
            .unwrap()
            .starts_with("lost.replay: the replay is of a level that is not here")
    );
}

#[test]
fn solve_goes_to_the_lamp_and_with_all_takes_every_ember() {
    let player = Player::new(Device::Keys);
    let (level, out) =
        (player.write_level("lamp.txt", LAMP), player.home.path().join("out.replay"));
    let run = |arguments: &[&str], last: &Path| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
        let output =
            command.arg(arguments[0]).arg(&level).args(&arguments[1..]).arg(last).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    for (solve, left) in [(&["solve", "--out"][..], 1), (&["solve", "--all", "--out"], 0)] {
        run(solve, &out);
        let end: serde_json::Value =
            serde_json::from_str(&run(&["run", "--replay"], &out)).unwrap();
        assert_eq!((&end["status"], &end["coins"]), (&"won".into(), &left.into()));
    }
    assert!(run(&["check"], &level).starts_with("Lamp: ember rules, 11 x 3, 1 ember\n"));
}
