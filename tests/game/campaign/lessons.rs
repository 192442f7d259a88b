//! What the levels teach, and that none can be won without its lesson.

use emberdeep::catalog::{self, BuiltIn};
use emberdeep::sim::{Buttons, Caption, Event, Goal, Level, Status, World};
use emberdeep::solve::{Options, solve};

use super::{GATES, all, levels_of, play, text_of};

/// How near a sign the hero is when its words show, across and down, in tiles.
const READING_RANGE: [f64; 2] = [3.0, 4.5];

#[test]
fn signs_are_met_in_the_order_of_their_numbers() {
    for BuiltIn { id, level, .. } in all() {
        let mut met = Vec::new();
        play(id, if level.coins() > 0 { "all.replay" } else { "replay" }, |world| {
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
    let BuiltIn { level, proof, .. } = levels_of(&["3"]).pop().unwrap();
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

/// A search that fails proves nothing, but one that wins would show a way round the lesson.
#[test]
fn the_solver_wins_no_cinder_without_a_fast_move() {
    for BuiltIn { id, level, .. } in levels_of(&["5"]) {
        let options = Options { hold: 4, ..Options::default() };
        assert!(solve(&level, &options, |progress| progress.tried < 200_000).is_err(), "{id}");
    }
}
