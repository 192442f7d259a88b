//! Mossback, the Prism and the Snuffer, and the Warden's end under ember rules.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat_n;

use emberdeep::catalog;
use emberdeep::sim::{Actor, Buttons, Event, Goal, HeroState, Status, World};
use emberdeep::view::Listener;
use fastrand::Rng;

use crate::foes::find;
use crate::{hold, level};

/// The least time from the start of a tell until its attack can hurt, in ticks.
const WARNING: u32 = 35;
/// Each boss's level, its sheet, and its tells.
const BOSSES: [(&str, &str, &[&str]); 4] = [
    ("1-11", "mossback", &["tell-burrow", "tell-burst", "tell-charge", "tell-stones"]),
    ("2-11", "prism", &["tell-fan", "tell-lance", "tell-sweep"]),
    ("3-10", "warden", &["tell-leap", "tell-slam", "tell-spit"]),
    ("4-10", "snuffer", &["tell-breath", "tell-icicles", "tell-reach"]),
];

/// Plays a level's proof, and shows `watch` each tick.
fn along_proof(id: &str, mut watch: impl FnMut(&World)) -> World {
    let found = catalog::built_in(&id[..1]).into_iter().find(|it| it.id == id).unwrap();
    let mut world = World::new(found.level);
    for held in found.proof.unwrap().buttons() {
        world.step(held);
        watch(&world);
    }
    assert_eq!(world.status(), Status::Won, "{id}");
    world
}

fn clip(world: &World, sheet: &str) -> &'static str {
    find(world, sheet).unwrap().appearance().clip
}

/// The tell that a boss has begun on this tick.
fn new_tell(world: &World, sheet: &str) -> Option<&'static str> {
    let look = find(world, sheet)?.appearance();
    let is_new = look.since == Some(0) && !world.events().is_empty();
    (is_new && look.clip.starts_with("tell-")).then_some(look.clip)
}

fn health(world: &World) -> Option<u32> {
    world.actors().iter().find_map(|actor| match actor.goal()? {
        Goal::Guardian(health) => Some(health),
        _ => None,
    })
}

fn die(world: &mut World) {
    world.step(Buttons::RETRY);
    while world.hero().state == HeroState::Dead {
        world.step(Buttons::empty());
    }
}

/// A walled room, 16 rows high, with these rows at its bottom.
fn arena(rows: &[&str]) -> World {
    let width = rows[0].len();
    let air = ".".repeat(width);
    let rows = repeat_n(air.as_str(), 16 - rows.len()).chain(rows.iter().copied());
    let rows: String = rows.map(|row| format!("#{row}#\n")).collect();
    World::new(level(&format!("rules: ember\n{rows}{}", "#".repeat(width + 2))))
}

/// Holds `buttons` until the boss shows `wanted`.
fn until(world: &mut World, sheet: &str, wanted: &str, buttons: Buttons) {
    for _ in 0..1200 {
        if clip(world, sheet) == wanted {
            return;
        }
        world.step(buttons);
    }
    panic!("the {sheet} never showed `{wanted}`");
}

#[test]
fn every_attack_has_a_pose_and_a_sound_of_its_own() {
    for (id, sheet, tells) in BOSSES {
        let mut sounds = BTreeMap::new();
        along_proof(id, |world| {
            let Some(tell) = new_tell(world, sheet) else { return };
            let at = find(world, sheet).unwrap().body.center();
            let cue = Listener::default().hear(world.events()[0], at);
            if world.events().len() == 1 {
                sounds.insert(tell, format!("{:?}", cue.unwrap().effect));
            }
        });
        assert_eq!(Vec::from_iter(sounds.keys().copied()), tells, "{id}");
        assert_eq!(BTreeSet::from_iter(sounds.values()).len(), tells.len(), "{sounds:?}");
    }
}

/// Wherever a proof meets a tell on firm ground and with nothing else in the air, the hero stops dead.
#[test]
fn no_attack_hurts_until_its_tell_has_shown_for_35_ticks() {
    for (id, sheet, tells) in BOSSES {
        let mut told = BTreeSet::new();
        along_proof(id, |world| {
            let Some(tell) = new_tell(world, sheet) else { return };
            let mut world = world.clone();
            let is_at_rest = world.hero().is_grounded() && world.hero().velocity.x.abs() <= 9.0;
            let boss = find(&world, sheet).unwrap().body;
            let is_clear = (boss.center().x - world.hero().body.center().x).abs() > boss.w;
            let is_alone = !world.actors().iter().any(|it| {
                ["shot", "wave"].contains(&it.appearance().sheet)
                    || ["stone", "icicle"].contains(&it.appearance().clip)
            });
            let is_exposed = is_at_rest && is_clear && is_alone;
            for _ in 0..WARNING {
                world.step(if is_exposed { Buttons::empty() } else { Buttons::UNHARMED });
                assert_eq!((clip(&world, sheet), world.deaths()), (tell, 0), "{id}");
            }
            told.insert(tell);
        });
        assert_eq!(Vec::from_iter(told), tells, "{id}");
    }
}

#[test]
fn a_death_starts_only_the_present_phase_again() {
    for id in ["1-11", "2-11"] {
        let mut seen = BTreeMap::new();
        along_proof(id, |world| {
            seen.entry(health(world)).or_insert_with(|| {
                let mut world = world.clone();
                die(&mut world);
                health(&world)
            });
        });
        let after: Vec<_> = (0..=9).map(|hits| seen[&Some(hits)].unwrap()).collect();
        assert_eq!((after, seen[&None]), (vec![0, 3, 3, 3, 6, 6, 6, 9, 9, 9], None), "{id}");
    }
}

#[test]
fn a_beaten_boss_stays_in_view_even_after_a_death() {
    for ((id, sheet, _), end) in BOSSES.into_iter().zip(["slumber", "broken", "shiver", "fade"]) {
        let mut beaten = None;
        along_proof(id, |world| {
            if clip(world, sheet) == end && beaten.is_none() {
                beaten = Some(world.clone());
            }
        });
        let mut world = beaten.unwrap();
        die(&mut world);
        hold(&mut world, 300, Buttons::empty());
        assert_eq!((clip(&world, sheet), world.deaths()), (end, 1), "{id}");
        let embers = world.actors().iter().filter(|it| it.goal() == Some(Goal::Coin));
        assert_eq!(embers.count(), world.coins_left(), "{id}");
    }
}

#[test]
fn mossback_is_dazed_only_by_a_wall_and_the_blade_only_clangs() {
    let outcome = |floor: &str| {
        let mut world = arena(&[floor]);
        until(&mut world, "mossback", "charge", Buttons::empty());
        while clip(&world, "mossback") == "charge" {
            world.step(Buttons::UNHARMED);
        }
        world
    };
    assert_eq!(clip(&outcome("..............@.......Q....."), "mossback"), "skid");
    let mut world = outcome("......@.......Q.............");
    until(&mut world, "mossback", "dazed", Buttons::empty());
    let events = hold(&mut world, 20, Buttons::ATTACK);
    assert!(events.iter().any(|event| matches!(event, Event::Clanged { .. })));
    assert_eq!(health(&world), Some(9));
    hold(&mut world, 45, Buttons::JUMP);
    assert_eq!((health(&world), world.deaths()), (Some(8), 0));
}

#[test]
fn mossback_tramples_a_hero_who_stands_or_only_jumps() {
    for jump_at in (0..40).step_by(4) {
        let mut world = arena(&["....@.........Q....."]);
        until(&mut world, "mossback", "charge", Buttons::empty());
        hold(&mut world, jump_at, Buttons::empty());
        hold(&mut world, 60 - jump_at, Buttons::JUMP);
        assert_eq!(world.deaths(), 1, "{jump_at}");
    }
}

#[test]
fn a_lance_holds_still_before_it_fires_and_rock_stops_it() {
    let deaths = |shelter: &str, steps: [u32; 2]| {
        let (eye, air) = (".P...............", ".................");
        let mut world = arena(&[eye, air, air, air, air, shelter, air, air, "..@.............."]);
        until(&mut world, "prism", "tell-lance", Buttons::empty());
        hold(&mut world, steps[0], Buttons::RIGHT);
        hold(&mut world, 35 - steps[0], Buttons::empty());
        hold(&mut world, steps[1], Buttons::RIGHT);
        hold(&mut world, 50 - steps[1], Buttons::empty());
        world.deaths()
    };
    let (open, roofed) = (".................", "...######........");
    assert_eq!([deaths(open, [25, 0]), deaths(open, [0, 25]), deaths(roofed, [25, 0])], [1, 0, 0]);
}

#[test]
fn a_dash_passes_through_the_sweep_and_its_timing_is_wide() {
    let mut start = None;
    along_proof("2-11", |world| {
        if start.is_none() && new_tell(world, "prism") == Some("tell-sweep") {
            start = Some(world.clone());
        }
    });
    let mut start = start.unwrap();
    let eye = |world: &World| find(world, "prism").unwrap().body.center().x;
    let way =
        if start.hero().body.center().x < eye(&start) { Buttons::RIGHT } else { Buttons::LEFT };
    until(&mut start, "prism", "sweep", Buttons::empty());
    let lives = |wait: u32, dash: Buttons| {
        let mut world = start.clone();
        hold(&mut world, wait, Buttons::empty());
        hold(&mut world, 12, dash);
        hold(&mut world, 140 - wait, Buttons::empty());
        world.deaths() == 0
    };
    assert!(!lives(0, Buttons::empty()));
    let good = (0..140).filter(|&wait| lives(wait, way | Buttons::DASH)).count();
    assert!((15..60).contains(&good), "{good} ticks");
}

#[test]
fn only_a_dash_through_the_open_core_hurts_the_prism() {
    let after = |when: &str, buttons: Buttons| {
        let air = ".............";
        let mut world = arena(&["......P......", air, air, air, air, "......@......"]);
        until(&mut world, "prism", when, Buttons::UNHARMED);
        hold(&mut world, 30, buttons | Buttons::UNHARMED);
        health(&world)
    };
    let dash = Buttons::DASH | Buttons::UP;
    let tries = [after("open", dash), after("open", Buttons::JUMP), after("tell-lance", dash)];
    assert_eq!(tries, [Some(8), Some(9), Some(9)]);
}

fn road(fires: &[usize], length: usize) -> World {
    let mut floor = format!("@.R{}E", ".".repeat(length));
    fires.iter().for_each(|&col| floor.replace_range(col..=col, "&"));
    arena(&[&floor])
}

#[test]
fn the_ember_goes_out_unless_it_is_fed() {
    for (fires, outcome) in [(&[][..], (Status::Playing, 1)), (&[120], (Status::Won, 0))] {
        let mut world = road(fires, 240);
        while world.status() == Status::Playing && world.deaths() == 0 {
            // It cannot be hurt but by the ember, whose last ticks are left to kill.
            let is_late = (1270..1290).contains(&world.tick());
            world.step(Buttons::RIGHT | if is_late { Buttons::empty() } else { Buttons::UNHARMED });
        }
        assert_eq!((world.status(), world.deaths()), outcome, "at {}", world.tick());
    }
}

#[test]
fn the_snuffer_stays_near_a_fast_hero_and_gains_only_slowly_on_a_still_one() {
    let gap = |world: &World| world.hero().body.x - find(world, "snuffer").unwrap().body.right();
    let mut world = road(&[], 400);
    for _ in 0..15 {
        hold(&mut world, 10, Buttons::RIGHT | Buttons::DASH | Buttons::UNHARMED);
        hold(&mut world, 6, Buttons::RIGHT | Buttons::UNHARMED);
        assert!(gap(&world) < 13.0);
    }
    hold(&mut world, 180, Buttons::UNHARMED);
    assert!((1.0..5.0).contains(&gap(&world)), "{}", gap(&world));
    hold(&mut world, 180, Buttons::empty());
    assert_eq!(world.deaths(), 1);
}

#[test]
fn no_arena_is_too_silly() {
    let is_sound = |actor: &Actor| (actor.body.x + actor.body.y).abs() < 1e4;
    for seed in 0..200 {
        let mut random = Rng::with_seed(seed);
        let (width, height, rock) = (random.usize(2..40), random.usize(2..16), random.u8(..50));
        let mut glyph = || match random.u8(..100) {
            roll if roll < rock => '#',
            94.. => char::from(*random.choice(b"QPR&$W+^-%SE").unwrap()),
            _ => '.',
        };
        let mut rows: Vec<Vec<_>> =
            (0..height).map(|_| (0..width).map(|_| glyph()).collect()).collect();
        (rows[0][0], rows[height - 2][width / 2], rows[height - 1][width / 2]) = ('o', '.', '@');
        let rows: String = rows.iter().map(|row| String::from_iter(row) + "\n").collect();
        let mut world = World::new(level(&format!("rules: ember\n{rows}{}", "#".repeat(width))));
        for _ in 0..150 {
            let mut buttons = Buttons::from_bits_truncate(random.u8(..).into());
            buttons.set(Buttons::RETRY, random.u8(..90) == 0);
            buttons.set(Buttons::UNHARMED, seed % 2 == 0);
            hold(&mut world, random.u32(1..20), buttons);
            assert!(world.actors().iter().all(is_sound), "{seed}");
            let held = |it: &&Actor| matches!(it.goal(), Some(Goal::Coin | Goal::Guardian(_)));
            assert_eq!(world.actors().iter().filter(held).count(), world.coins_left(), "{seed}");
        }
    }
}
// SCRATCH
#[test]
fn scratch_log() {
    let Ok(path) = std::env::var("LV") else { return };
    let lv = level(&std::fs::read_to_string(format!("{path}.txt")).unwrap());
    let r = catalog::open_replay(format!("{path}.replay").as_ref(), &lv).unwrap();
    let (mut w, mut last) = (World::new(lv), "");
    for b in r.buttons() {
        w.step(b);
        let c = clip(&w, &std::env::var("SH").unwrap());
        if c != last {
            println!("T {} {c}", w.tick());
        }
        last = c;
    }
}
