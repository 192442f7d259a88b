//! Each level's proofs win, and show that it is fair.

use std::process::Command;

use emberdeep::catalog::BuiltIn;
use emberdeep::sim::{Event, Goal, HeroState, RuleSet, Status, TICKS_PER_SECOND};
use serde_json::Value;

use super::{GATES, all, campaign, endings, is_cinder, levels_of, path_of, play};

/// A person takes about twice as long as a proof, and should meet a checkpoint every 20 seconds.
const LONGEST_SECTION: u64 = 600;
const LEAST_FORGIVENESS: f64 = 0.8;
/// Their last section is a fight, in which a death goes back only to the start of a phase.
const ARENAS: [&str; 3] = ["1-11", "2-11", "3-10"];

/// What `review` says of one of a level's proofs, having checked what all three must meet.
fn review(id: &str, ending: &str, flags: &[&str]) -> Value {
    let proof = path_of(id, ending);
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
    let output = command.args(["review", id, "--json", "--replay", &proof]).args(flags).output();
    let output = output.unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{id}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["faults"], Value::Array(Vec::new()), "{proof}");
    assert!(report["ticks"].as_u64() >= Some(600), "{proof}: {report}");
    let hold = if is_cinder(id) { 4 } else { 6 };
    assert!(report["shortest_hold"].as_u64() >= Some(hold), "{proof}: {report}");
    report
}

fn world_is_fair(world: &str) {
    for BuiltIn { id, .. } in levels_of(&[world]) {
        let is_beyond_solver = id == GATES || is_cinder(id);
        let report = review(id, "replay", if is_beyond_solver { &["--quick"] } else { &[] });
        let forgives = report["forgiveness"].as_f64() >= Some(LEAST_FORGIVENESS);
        assert!(forgives || is_cinder(id), "{id}: {report}");
        let mut sections = report["sections"].as_array().unwrap().clone();
        if ARENAS.contains(&id) {
            sections.pop();
        }
        let is_short = sections.iter().all(|it| it.as_u64() <= Some(LONGEST_SECTION));
        assert!(is_short || world == "0", "{id}: {report}");
    }
}

#[test]
fn the_village_is_won_fairly() {
    world_is_fair("0");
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
fn the_long_stair_is_won_fairly_from_every_checkpoint() {
    world_is_fair("4");
}

#[test]
fn the_cinders_have_safe_checkpoints_close_together() {
    world_is_fair("5");
}

#[test]
fn every_level_of_the_four_worlds_has_a_gem_that_can_be_taken() {
    for BuiltIn { id, level, .. } in campaign() {
        assert!(level.has_goal(Goal::Gem), "{id}");
        assert_eq!(review(id, "gem.replay", &["--quick"])["gem"], true, "{id}");
    }
}

#[test]
fn every_ember_can_be_taken_on_the_way_to_the_lamp() {
    for BuiltIn { id, level, .. } in all() {
        assert!(level.has_goal(Goal::Lamp) && level.rule_set() == RuleSet::Ember, "{id}");
        if level.coins() > 0 {
            review(id, "all.replay", &["--quick"]);
            assert_eq!(play(id, "all.replay", |_| {}).coins_left(), 0, "{id}");
        }
    }
}

#[test]
fn no_proof_dies_and_only_those_of_the_cinders_make_fast_moves() {
    for BuiltIn { id, level, .. } in all() {
        for ending in endings(&level) {
            let mut has_sped = false;
            let end = play(id, ending, |world| {
                has_sped |= world.events().iter().any(|it| matches!(it, Event::Sped(_)));
            });
            let found = (end.status(), end.deaths(), has_sped);
            assert_eq!(found, (Status::Won, 0, is_cinder(id)), "{id}.{ending}");
        }
    }
}

#[test]
fn the_ways_through_last_twenty_five_minutes_without_standing_still() {
    let (mut ticks, mut still) = (0, 0);
    for BuiltIn { id, .. } in all() {
        play(id, "replay", |world| {
            let hero = world.hero();
            ticks += 1;
            still +=
                u32::from(hero.state == HeroState::Idle && hero.previous == hero.body.top_left());
        });
    }
    println!("the ways through take {ticks} ticks, and the hero stands still on {still}");
    assert!(ticks - still >= 25 * 60 * TICKS_PER_SECOND);
}

/// The clock starts with the first press, and so should the demo.
#[test]
fn each_way_through_begins_with_a_press() {
    for BuiltIn { id, proof, .. } in all() {
        assert!(!proof.unwrap().buttons().next().unwrap().is_empty(), "{id}");
    }
}
