//! The way through the campaign: the village, the saves of earlier releases, and the Cinders.

use std::fs;

use emberdeep::app::Direction::{Down, Right};
use emberdeep::app::Screen;
use emberdeep::catalog::{self, BuiltIn};

use crate::app::wait;
use crate::player::{BACK, CONFIRM, DEVICES, Device, PAUSE, Player, arrow};

/// At the title, with a save of this `version` in which `levels` have these `marks`.
fn player_with(version: u8, last_played: &str, levels: &[String], marks: &str) -> Player {
    let levels = String::from_iter(levels.iter().map(|id| format!("[levels.{id}]\n{marks}\n")));
    let text = format!("version = {version}\nlast_played = \"{last_played}\"\n{levels}[end]");
    let player = Player::new(Device::Keys);
    fs::write(player.home.path().join("progress.toml"), text).unwrap();
    player.restarted()
}

/// The first `count` levels of the first release.
fn released(count: usize) -> Vec<String> {
    (0..count).map(|at| format!("{}-{:02}", at / 10 + 1, at % 10 + 1)).collect()
}

#[track_caller]
fn is_playing(player: &Player, id: &str) {
    let name = catalog::open(id).unwrap().name().to_owned();
    assert_eq!((player.app.screen(), player.app.world().level().name()), (Screen::Play, &*name));
}

/// Turns the map to a region's page, and tells which of its levels can be chosen.
fn open_levels(player: &mut Player, region: &str, folder: &str) -> Vec<&'static str> {
    let is_there = |player: &Player| player.app.page_text().starts_with(region);
    for turn in 0..8 {
        if turn == 0 || !is_there(player) {
            player.tap(arrow(Down));
        }
    }
    assert!(is_there(player), "{region}");
    let is_open = |_: &BuiltIn| {
        player.tap(CONFIRM);
        let is_open = player.app.screen() == Screen::Level;
        if is_open {
            player.tap(BACK);
        }
        player.tap(arrow(Right));
        is_open
    };
    catalog::built_in(folder).into_iter().filter(is_open).map(|it| it.id).collect()
}

#[test]
fn the_village_at_dusk_is_talked_through_and_leads_straight_to_the_caves() {
    let mut player = Player::new(Device::Pad);
    player.choose(&["Begin"]);
    is_playing(&player, "0-01");
    let proof = catalog::built_in("0").remove(0).proof.unwrap();
    assert_eq!(player.win_with(&proof).len(), 5);
    wait(&mut player.app, 65);
    is_playing(&player, "1-01");

    // On another evening it is only a level with a time.
    let mut player = player.restarted();
    player.choose(&["Map"]);
    assert_eq!(open_levels(&mut player, "The Village", "0"), ["0-01"]);
    player.tap(CONFIRM);
    player.choose(&["Play"]);
    assert_eq!(player.win_with(&proof), []);
    player.wait_for(Screen::Results);
}

#[test]
fn four_presses_lead_from_a_new_save_to_the_first_cave() {
    for device in DEVICES {
        let mut player = Player::new(device);
        // At a press a second, with none ignored.
        for control in [CONFIRM, PAUSE, arrow(Down), CONFIRM] {
            player.tap(control);
            wait(&mut player.app, 60);
        }
        is_playing(&player, "1-01");
    }
}

#[test]
fn dawn_ends_the_story_with_its_totals() {
    let mut player = player_with(3, "0-02", &[], "");
    player.choose(&["Continue"]);
    is_playing(&player, "0-01");

    let worlds = ["1", "2", "3", "4"].into_iter().flat_map(catalog::built_in);
    let worlds: Vec<_> = worlds.map(|it| it.id.to_owned()).collect();
    let mut player = player_with(3, worlds.last().unwrap(), &worlds, "cleared = true");
    player.choose(&["Continue"]);
    is_playing(&player, "0-02");
    let talks = player.win_with(&catalog::built_in("0").remove(1).proof.unwrap());
    assert!(talks.last().unwrap().1.starts_with("Gran"), "{talks:?}");
    player.wait_for(Screen::Ending);
    player.reads(&format!("Cleared: {} of {}", worlds.len() + 1, worlds.len() + 2));
    player.choose(&["On to the Cinders"]);
    player.reads("The Cinders");
}

#[test]
fn continue_leads_a_first_release_s_save_on_from_where_it_was() {
    for (cleared, last_played, next) in [
        (0, "1-01", "1-01"),
        (3, "1-04", "1-04"),
        (10, "2-01", "2-01"),
        (14, "1-03", "2-05"),
        (30, "3-10", "4-01"),
        (30, "1-10", "4-01"),
    ] {
        let mut player = player_with(1, last_played, &released(cleared), "cleared = true");
        player.choose(&["Continue"]);
        is_playing(&player, next);
    }
}

#[test]
fn a_world_that_an_old_save_had_open_stays_open_but_a_new_save_meets_the_boss() {
    for marks in ["cleared = true", "skipped = true"] {
        for (count, region, folder) in [(10, "Crystal Galleries", "2"), (20, "The Forge", "3")] {
            for (version, open) in [(1, 1), (2, 1), (3, 0)] {
                let mut player = player_with(version, "1-01", &released(count), marks);
                // Playing writes the file in today's version.
                player.choose(&["Continue"]);
                let mut player = player.restarted();
                player.choose(&["Map"]);
                assert_eq!(open_levels(&mut player, region, folder).len(), open, "{version}");
            }
        }
    }
}

#[test]
fn every_two_gems_open_a_level_of_the_cinders_and_the_map_says_so() {
    for (gems, open) in [(1, 0), (2, 1), (7, 3)] {
        let mut player = player_with(3, "1-01", &released(gems), "cleared = true\ngem = true");
        player.choose(&["Map"]);
        assert_eq!(open_levels(&mut player, "The Cinders", "5").len(), open);
        (0..open).for_each(|_| player.tap(arrow(Right)));
        player.reads(&format!("Gems needed: {}\nGems found: {gems}", 2 * open + 2));
    }
}

#[test]
fn a_speedrun_never_stops_for_talk() {
    let world = catalog::built_in("1");
    let ids: Vec<_> = world.iter().map(|it| it.id.to_owned()).collect();
    let mut player = player_with(3, "1-01", &ids, "cleared = true");
    player.choose(&["Speedrun", "Moss Hollow", "Start"]);
    assert_eq!(player.win_with(world[0].proof.as_ref().unwrap()), []);

    let mut player = player_with(3, "1-01", &[], "");
    player.choose(&["Continue"]);
    assert_eq!(player.win_with(world[0].proof.as_ref().unwrap()).len(), 1);
}
