//! Ferries, numbered signs, the boss, rising lava, and what `check` warns of.

use emberdeep::sim::{Caption, Goal, Level, Status};

use super::*;
use crate::foes::find;

const CROSSING: &str =
    ".@......................\n###.F...............####\n########################";

fn ferry(world: &World) -> f64 {
    find(world, "platform").unwrap().body.x
}

#[test]
fn a_ferry_waits_for_its_rider_and_hurries_back_empty() {
    let mut world = room("ember", CROSSING);
    let dock = ferry(&world);
    play(&mut world, "600");
    assert_eq!(ferry(&world), dock);
    until(&mut world, Buttons::RIGHT, |world| ferry(world) > dock);
    play(&mut world, "40 left");
    let out = until(&mut world, NONE, |world| ferry(world) == 17.0);
    let back = until(&mut world, NONE, |world| ferry(world) == dock);
    assert!(2 * back < out, "{out} {back}");
    play(&mut world, "600");
    assert_eq!(ferry(&world), dock);
}

#[test]
fn a_hero_at_the_far_end_calls_the_ferry() {
    let mut world =
        room("ember", &CROSSING.replace(".@......................", "....................@..."));
    until(&mut world, NONE, |world| ferry(world) == 17.0);
}

#[test]
fn the_new_glyphs_are_air_under_modern_rules() {
    let plain = room("modern", ".@.....\n#######");
    let marked = room("modern", ".@EFL1.\n#######");
    assert_eq!(marked.level().hash(), plain.level().hash());
    assert_eq!(marked.level().warnings().len(), 4);
}

#[test]
fn a_numbered_sign_has_its_own_words_wherever_it_stands() {
    let headers = "rules: ember\nsign 1: One\nSign2: Two\nsign: Any\nsign 4: Four";
    let level = level(&format!("{headers}\n.........\n@2?1.23.E\n#########"));
    let world = World::new(level.clone());
    let words = world.actors().iter().filter_map(|actor| match actor.caption()? {
        Caption::Sign(number) => Some(level.sign(number)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(words), [Some("Two"), Some("Any"), Some("One"), Some("Two"), None]);
    assert_eq!(
        Vec::from_iter(level.warnings().iter().map(ToString::to_string)),
        [
            "line 7, column 7: this sign is blank: the grid has 1 `3` for 0 `sign 3:`",
            "line 5: these words are never shown: the grid has 0 `4` for 1 `sign 4:`"
        ]
    );
}

fn boss_health(world: &World) -> Option<u32> {
    world.actors().iter().find_map(|actor| match actor.goal()? {
        Goal::Guardian(health) => Some(health),
        _ => None,
    })
}

#[test]
fn a_death_starts_the_boss_s_present_phase_again() {
    let healths = ["modern", "ember"].map(|rules| {
        let room = crate::boss::ROOM.replace("modern", rules);
        let mut wounded = None;
        crate::boss::fight(&room, |world| {
            if boss_health(world) >= Some(20) {
                wounded = Some(world.clone());
            }
        });
        let mut world = wounded.unwrap();
        assert_eq!(boss_health(&world), Some(20));
        die(&mut world);
        boss_health(&world)
    });
    assert_eq!(healths, [Some(30), Some(24)]);
}

#[test]
fn the_lamp_stays_dark_while_a_boss_stands() {
    let hall = format!(".@.E{}W...\n{}", ".".repeat(30), "#".repeat(38));
    let mut world = room("ember", &hall);
    play(&mut world, "40 right");
    assert_eq!(world.status(), Status::Playing);
}

#[test]
fn rising_lava_stays_below_a_hero_who_cannot_be_harmed() {
    let depths = both(".@...\n#####\n.....\n~~~~~").map(|mut world| {
        play(&mut world, "5 right unharmed, 900 unharmed");
        world.hero().body.bottom() - world.actors().last().unwrap().body.y
    });
    assert!(depths[0] > 10.0 && depths[1] < 0.0, "{depths:?}");
}

#[test]
fn a_start_or_checkpoint_with_no_safe_ground_and_a_sealed_lamp_are_warned_of() {
    let pitfalls = |rules, rows| {
        let level = Level::parse("test", &format!("rules: {rules}\n.......\n{rows}")).unwrap();
        Vec::from_iter(level.pitfalls().iter().map(ToString::to_string))
    };
    for rules in ["modern", "ember"] {
        let falls = "has no safe ground: from here the hero falls";
        let checkpoint = format!("line 3, column 4: this checkpoint {falls} into lava");
        assert_eq!(pitfalls(rules, ".@.C.o.\n###+###"), [checkpoint]);
        let start = |end| [format!("line 3, column 2: the start {falls} {end}")];
        assert_eq!(pitfalls(rules, ".@...o.\n.......\n#^#####\n#######"), start("onto spikes"));
        assert_eq!(pitfalls(rules, ".@...o.\n#.#####"), start("out of the level"));
        assert_eq!(pitfalls(rules, ".@...o.\n..H....\n+++++++"), [""; 0]);
    }
    let sealed = "line 5, column 4: this lamp is sealed in, out of the hero's reach";
    assert_eq!(pitfalls("ember", ".@.....\n#######\n###E###"), [sealed]);
}
