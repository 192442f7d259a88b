//! Levels that `check` and `solve` say cannot be won. They must say so at once, and only if it is so.

use std::sync::Arc;

use emberdeep::sim::{Buttons, Level, Status, World};
use emberdeep::solve::measure::Judge;
use serde_json::Value;

use crate::cli::{folder, outcome};

/// A corridor that is two cells high, with `things` on its floor.
fn corridor(things: &str) -> String {
    let above = things.replace(|it: char| !"#DB".contains(it), ".");
    format!("rules: modern\nmoves: dash\n{above}\n{things}\n{}", "#".repeat(things.len()))
}

fn warnings(level: &str) -> Vec<String> {
    let (status, out, _) = outcome(&folder(&[("a.txt", level.as_bytes())]), "check a.txt --json");
    assert_eq!(status, 0);
    serde_json::from_value(serde_json::from_str::<Value>(&out).unwrap()["warnings"].take()).unwrap()
}

#[test]
fn a_door_with_no_key_and_a_block_with_no_blade_are_told_of_at_once() {
    let (door, block) = (["this door", "a door with no key"], ["this block", "with no blade"]);
    for (things, [warned, said]) in [
        ("@....D..o", door),
        ("@....D.ko", door),
        ("@k.D.D..o", door),
        ("@....B..o", block),
        ("@k.D.B.ao", block),
    ] {
        let level = corridor(things);
        let [warning] = &warnings(&level)[..] else { panic!("{things}") };
        let expected = format!("line 3, column 6: the level cannot be won: {warned} is in the way");
        assert!(warning.starts_with(&expected), "{warning}");
        let folder = folder(&[("a.txt", level.as_bytes())]);
        let (status, _, errors) = outcome(&folder, "solve a.txt --out a.replay");
        let is_told = errors.contains(said) && errors.contains("way is at line 3, column 6");
        assert!(status == 1 && is_told, "{errors}");
    }
    for things in ["@k.D.kD.o", "@.a.B.k.D.o", "@.o.D.g.B"] {
        assert_eq!(warnings(&corridor(things)), [""; 0], "{things}");
    }
}

#[test]
fn rock_in_the_way_is_warned_of_once() {
    for (level, expected) in [("..#..\n@...o\n#####", "two cells"), ("..#..\n@.#.o", "sealed in")] {
        let warnings = warnings(level);
        assert!(matches!(&warnings[..], [it] if it.contains(expected)), "{warnings:?}");
    }
}

#[test]
fn a_failed_search_tells_of_a_start_with_no_ground() {
    let level = format!("rules: modern\nmoves: none\n.\n{:.<20}o\n{}", "@", "+".repeat(21));
    let folder = folder(&[("a.txt", level.as_bytes())]);
    let (status, _, errors) = outcome(&folder, "solve a.txt --out a.replay");
    assert!(status == 1 && errors.contains("column 1: the start has no safe ground"), "{errors}");
}

#[test]
fn check_has_no_warning_of_the_campaign() {
    let ids = Vec::from_iter(crate::campaign::all().into_iter().map(|it| it.id.to_string()));
    let (status, out, errors) = outcome(&folder(&[]), &format!("check {}", ids.join(" ")));
    assert_eq!((status, out.lines().count(), errors.as_str()), (0, ids.len(), ""));
}

/// Random buttons win most of these cramped rooms that can be won, by deaths and all.
#[test]
fn no_room_that_is_called_impossible_is_won_by_chance() {
    let kinds = [
        ("", "#####+o=vM"),
        ("rules: modern\nmoves: dash\n", "####DDDBBBkkaoC-+^HIw"),
        ("rules: ember\nmoves: dash\n", "####DDDBBBkkaoEC-[]rFLZY/"),
    ];
    let (mut random, mut impossible, mut won) = (fastrand::Rng::with_seed(1), 0, 0);
    for (headers, glyphs) in kinds.repeat(250) {
        let mut cell = |at: usize| match at {
            _ if at % 7 == 6 => '\n',
            15 => '.',
            22 => '@',
            _ if random.u8(..5) < 2 => random.choice(glyphs.chars().collect::<Vec<_>>()).unwrap(),
            _ => '.',
        };
        let text = format!("{headers}{}######", String::from_iter((0..28).map(&mut cell)));
        let Ok(level) = Level::parse("room", &text).map(Arc::new) else { continue };
        let is_won = (0..4).any(|_| is_won_by_chance(&level, &mut random));
        let verdict = Judge::default().is_winnable(&level, |stats| stats.tried == 0);
        assert!(!(is_won && verdict == Some(false)), "{text}");
        (impossible, won) =
            (impossible + u32::from(verdict == Some(false)), won + u32::from(is_won));
    }
    assert!(impossible > 30 && won > 100, "{impossible} {won}");
}

fn is_won_by_chance(level: &Arc<Level>, random: &mut fastrand::Rng) -> bool {
    let mut world = World::new(Arc::clone(level));
    for _ in 0..300 {
        let mut held = Buttons::from_bits_truncate(random.u16(..)) - Buttons::ASSISTS;
        held.set(Buttons::RETRY, random.u8(..100) == 0);
        (0..random.u8(1..20)).for_each(|_| world.step(held));
    }
    world.status() == Status::Won
}
