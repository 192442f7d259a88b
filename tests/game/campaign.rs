//! The thirty levels: their proofs, their checkpoints, what they teach, and the way through them all.

use std::process::Command;

use emberdeep::app::Screen;
use emberdeep::catalog::{self, BuiltIn};
use emberdeep::sim::{Buttons, Caption, Event, Goal, Level, Status, World};
use emberdeep::solve::{Options, solve};
use serde_json::Value;

use crate::player::{CONFIRM, Device, Player};

/// A person takes about twice as long as a proof, and should meet a checkpoint every 20 seconds.
const LONGEST_SECTION: u64 = 600;
const LEAST_FORGIVENESS: f64 = 0.8;
/// Its last section is the fight, which has no checkpoint.
const BOSS: &str = "3-10";
/// Its second gate takes two returned shots in a row, which is beyond the solver.
const GATES: &str = "3-04";
/// How near a sign the hero is when its words show, across and down, in tiles.
const READING_RANGE: [f64; 2] = [3.0, 4.5];

pub fn campaign() -> Vec<BuiltIn> {
    let levels: Vec<_> = ["1", "2", "3"].into_iter().flat_map(catalog::built_in).collect();
    assert_eq!(levels.len(), 30);
    levels
}

fn path_of(id: &str, ending: &str) -> String {
    format!("{}/levels/{}/{id}.{ending}", env!("CARGO_MANIFEST_DIR"), &id[..1])
}

pub fn text_of(id: &str) -> String {
    std::fs::read_to_string(path_of(id, "txt")).unwrap()
}

/// Plays one of a level's proofs, shows `watch` each tick, and gives the world at the end.
fn play(id: &str, ending: &str, mut watch: impl FnMut(&World)) -> World {
    let mut world = World::new(catalog::open(id).unwrap());
    let proof = catalog::open_replay(path_of(id, ending).as_ref(), world.level()).unwrap();
    for held in proof.buttons() {
        world.step(held);
        watch(&world);
    }
    world
}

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
    assert!(report["shortest_hold"].as_u64() >= Some(6), "{proof}: {report}");
    report
}

fn world_is_fair(world: &str) {
    for BuiltIn { id, .. } in catalog::built_in(world) {
        let report = review(id, "replay", if id == GATES { &["--quick"] } else { &[] });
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
fn every_ember_can_be_taken_on_the_way_to_the_lamp() {
    for BuiltIn { id, level, .. } in campaign() {
        assert!(level.has_goal(Goal::Lamp), "{id}");
        review(id, "all.replay", &["--quick"]);
        assert_eq!(play(id, "all.replay", |_| {}).coins_left(), 0, "{id}");
    }
}

#[test]
fn no_proof_makes_a_fast_move_or_dies() {
    for BuiltIn { id, .. } in campaign() {
        for ending in ["replay", "all.replay", "gem.replay"] {
            let end = play(id, ending, |world| {
                let has_sped = world.events().iter().any(|it| matches!(it, Event::Sped(_)));
                assert!(!has_sped, "{id}.{ending} at tick {}", world.tick());
            });
            assert_eq!((end.status(), end.deaths()), (Status::Won, 0), "{id}.{ending}");
        }
    }
}

/// The clock starts with the first press, and so should the demo.
#[test]
fn each_way_through_begins_with_a_press() {
    for BuiltIn { id, proof, .. } in campaign() {
        assert!(!proof.unwrap().buttons().next().unwrap().is_empty(), "{id}");
    }
}

#[test]
fn signs_are_met_in_the_order_of_their_numbers() {
    for BuiltIn { id, level, .. } in campaign() {
        let mut met = Vec::new();
        play(id, "all.replay", |world| {
            let hero = world.hero().body.center();
            for actor in world.actors() {
                let sign = actor.hitbox().center();
                if let Some(Caption::Sign(number)) = actor.caption()
                    && (sign.x - hero.x).abs() < READING_RANGE[0]
                    && (sign.y - hero.y).abs() < READING_RANGE[1]
                    && !met.contains(&number)
                {
                    met.push(number);
                }
            }
        });
        let read: Vec<_> = (met.iter().zip(1..))
            .map(|(&sign, nth)| format!("sign {nth}: {}", level.sign(sign).unwrap()))
            .collect();
        let text = text_of(id);
        let written: Vec<_> = text.lines().filter(|line| line.starts_with("sign")).collect();
        assert_eq!(read, written, "{id}");
        assert_eq!(level.warnings(), [], "{id}");
    }
}

/// Each gate is a stack of fireballs on a block, which only a returned shot can break.
#[test]
fn there_is_no_way_round_either_gate_of_return_to_sender() {
    let text = text_of(GATES);
    let lamp_is_sealed = |gate: Option<usize>| {
        let rows = text.lines().map(|line| match (gate, line.get(gate.unwrap_or(0)..)) {
            (Some(col), Some(rest)) if rest.starts_with('|') => {
                format!("{}#{}", &line[..col], &rest[1..])
            }
            _ => line.to_owned(),
        });
        let level = Level::parse(GATES, &rows.collect::<Vec<_>>().join("\n")).unwrap();
        level.pitfalls().iter().any(|it| it.to_string().contains("lamp is sealed in"))
    };
    assert_eq!([None, Some(41), Some(71)].map(lamp_is_sealed), [false, true, true]);
}

#[test]
fn return_to_sender_is_won_after_a_retry_at_each_checkpoint() {
    let mut world = World::new(catalog::open(GATES).unwrap());
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/game/fixtures/3-04-retries.replay");
    let mut deaths_at_lightings = Vec::new();
    for held in catalog::open_replay(path.as_ref(), world.level()).unwrap().buttons() {
        world.step(held);
        if world.events().iter().any(|it| matches!(it, Event::CheckpointLit { .. })) {
            deaths_at_lightings.push(world.deaths());
        }
    }
    assert_eq!(deaths_at_lightings, [0, 1, 2, 3]);
    assert_eq!((world.status(), world.deaths()), (Status::Won, 4));
}

#[test]
fn the_lamp_stays_dark_while_the_warden_stands() {
    let BuiltIn { level, proof, .. } = campaign().pop().unwrap();
    let mut world = World::new(level);
    let lamp = world.actors().iter().find(|it| it.goal() == Some(Goal::Lamp)).unwrap().hitbox();
    for held in proof.unwrap().buttons() {
        if world.hero().body.y > lamp.y - 3.0 {
            break;
        }
        world.step(held);
    }
    let mut has_touched = false;
    for tick in 0..600 {
        let hop = if tick % 30 < 15 { Buttons::JUMP } else { Buttons::empty() };
        world.step(Buttons::LEFT | Buttons::UNHARMED | hop);
        has_touched |= world.hero().body.overlaps(lamp);
    }
    assert_eq!((has_touched, world.status()), (true, Status::Playing));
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

/// The lamp lies right below the hub's ledges, which lure a solver that thinks it can fall through.
#[test]
fn three_locks_is_solved_with_no_steering() {
    let (level, options) =
        (catalog::open("2-05").unwrap(), Options { hold: 6, ..Options::default() });
    assert!(solve(&level, &options, |progress| progress.tried < 1_000_000).is_ok());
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
