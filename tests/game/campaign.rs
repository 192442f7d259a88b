//! The thirty levels: their proofs, their checkpoints, what they teach, and the way through them all.

use std::process::Command;

use emberdeep::app::Screen;
use emberdeep::catalog::{self, BuiltIn};
use emberdeep::sim::{Buttons, Goal};
use emberdeep::solve::{Options, solve};
use serde_json::Value;

use crate::player::{CONFIRM, Device, Player};

/// A person takes about twice as long as a proof, and should meet a checkpoint every 20 seconds.
const LONGEST_SECTION: u64 = 600;
const LEAST_FORGIVENESS: f64 = 0.8;
/// Its last section is the fight, which has no checkpoint.
const BOSS: &str = "3-10";

fn campaign() -> Vec<BuiltIn> {
    let levels: Vec<_> = ["1", "2", "3"].into_iter().flat_map(catalog::built_in).collect();
    assert_eq!(levels.len(), 30);
    levels
}

/// What `review` says of one of a level's proofs, having checked what both must meet.
fn review(id: &str, ending: &str, flags: &[&str]) -> Value {
    let proof = format!("{}/levels/{}/{id}.{ending}", env!("CARGO_MANIFEST_DIR"), &id[..1]);
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
    let output = command.args(["review", id, "--json", "--replay", &proof]).args(flags).output();
    let output = output.unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{id}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["faults"], Value::Array(Vec::new()), "{proof}");
    assert!(report["ticks"].as_u64() >= Some(600), "{proof}: {report}");
    assert!(report["shortest_hold"].as_u64() >= Some(6), "{proof}: {report}");
    report
}

fn world_is_fair(world: &str) {
    for BuiltIn { id, .. } in catalog::built_in(world) {
        let report = review(id, "replay", &[]);
        assert!(report["forgiveness"].as_f64() >= Some(LEAST_FORGIVENESS), "{id}: {report}");
        let mut sections = report["sections"].as_array().unwrap().clone();
        if id == BOSS {
            sections.pop();
        }
        assert!(sections.iter().all(|it| it.as_u64() <= Some(LONGEST_SECTION)), "{id}: {report}");
    }
}

#[test]
fn moss_hollow_is_won_fairly_from_every_checkpoint() {
    world_is_fair("1");
}

#[test]
fn crystal_galleries_are_won_fairly_from_every_checkpoint() {
    world_is_fair("2");
}

#[test]
fn the_forge_is_won_fairly_from_every_checkpoint() {
    world_is_fair("3");
}

#[test]
fn every_level_has_a_gem_that_can_be_taken() {
    for BuiltIn { id, level, .. } in campaign() {
        assert!(level.has_goal(Goal::Gem), "{id}");
        assert_eq!(review(id, "gem.replay", &["--quick"])["gem"], true, "{id}");
    }
}

#[test]
fn the_levels_that_give_a_move_are_not_won_without_it() {
    for (id, without) in [("1-04", Buttons::DASH), ("1-07", Buttons::ATTACK)] {
        let level = catalog::open(id).unwrap();
        let wins = |without| {
            let options = Options { hold: 6, without, ..Options::default() };
            solve(&level, &options, |progress| progress.tried < 500_000).is_ok()
        };
        assert!(wins(Buttons::empty()) && !wins(without), "{id}");
    }
}

#[test]
fn the_manual_lists_every_level_by_its_name() {
    let manual = include_str!("../../docs/campaign.md");
    for BuiltIn { id, level, .. } in campaign() {
        assert!(manual.contains(&format!("| {id} | {} |", level.name())), "{id}");
    }
}

#[test]
fn a_new_save_leads_through_all_thirty_levels_to_the_credits() {
    let mut player = Player::new(Device::Keys);
    player.choose(&["Begin"]);
    for BuiltIn { id, level, proof, .. } in campaign() {
        if id.ends_with("-05") {
            player = player.restarted();
            player.choose(&["Continue"]);
        }
        assert_eq!(player.app.world().level().hash(), level.hash(), "{id}");
        player.win_with(&proof.unwrap());
        player.wait_for(Screen::Results);
        player.reads("New medal!: gold");
        player.tap(CONFIRM);
    }
    player.wait_for(Screen::Ending);
    player.reads("Medals: 30 of 30");
    player.choose(&["Credits"]);
    assert_eq!(player.app.screen(), Screen::Credits);
}
