//! The Warden, fought by a scripted player who sees it a fifth of a second late.

use std::collections::{BTreeSet, VecDeque};

use emberdeep::sim::{Buttons, Goal, Status, World};

use crate::foes::find;
use crate::{hold, level};

pub const ROOM: &str = include_str!("../rooms/boss.txt");
const REACTION_TICKS: usize = 12;

/// The player knows where its own hero is, and expects what it has `seen` to keep its speed.
fn choose(world: &World, seen: &World) -> Buttons {
    let hero = world.hero();
    let x = hero.body.center().x;
    let towards = |to: f64| if to < x { Buttons::LEFT } else { Buttons::RIGHT };
    let tap = |button| if world.tick().is_multiple_of(2) { button } else { Buttons::empty() };
    let Some(boss) = find(seen, "warden") else {
        return towards(seen.actors().last().unwrap().body.center().x);
    };
    let rise = if hero.is_grounded() { Buttons::empty() } else { Buttons::JUMP };
    for threat in seen.actors() {
        let step = threat.body.x - threat.previous.x;
        let ticks_away = (x - threat.body.center().x) / step - REACTION_TICKS as f64;
        match threat.appearance().clip {
            "roll" if (0.0..12.0).contains(&ticks_away) => return rise | tap(Buttons::JUMP),
            "hot" if (0.0..14.0).contains(&ticks_away) => return rise | tap(Buttons::ATTACK),
            _ => {}
        }
    }
    let centre = boss.body.center().x;
    let (gap, approach) = ((centre - x).abs(), towards(centre));
    let retreat = (Buttons::LEFT | Buttons::RIGHT) - approach;
    let face = if hero.facing_left == (centre < x) { Buttons::empty() } else { approach };
    let has_wave = seen.actors().iter().any(|it| {
        it.appearance().clip == "roll" && (x - it.body.x) * (it.body.x - it.previous.x) > 0.0
    });
    rise | match boss.appearance().clip {
        "sleep" => approach,
        // Under it, against the way that it flies.
        "leap" if boss.appearance().since < Some(45) => {
            towards(if boss.appearance().flipped { f64::MAX } else { 0.0 })
        }
        "stunned" if has_wave => face,
        "stunned" if gap > 3.4 => approach,
        "stunned" | "hurt" if gap <= 3.4 => face | tap(Buttons::ATTACK),
        _ if gap < 5.5 && (2.0..36.0).contains(&x) => retreat,
        _ => face,
    }
}

/// Plays until the level is won or the hero dies, and shows each tick to `watch`.
pub fn fight(room: &str, mut watch: impl FnMut(&World)) -> World {
    let mut world = World::new(level(room));
    let mut memory = VecDeque::from(vec![world.clone(); REACTION_TICKS + 1]);
    while world.status() == Status::Playing && world.deaths() == 0 && world.tick() < 6000 {
        world.step(choose(&world, &memory.pop_front().unwrap()));
        memory.push_back(world.clone());
        watch(&world);
    }
    world
}

#[test]
fn a_player_who_reacts_late_wins_unhurt_and_every_attack_has_its_whole_tell() {
    let (mut last, mut attacks) = (("sleep", Some(0)), BTreeSet::new());
    let world = fight(ROOM, |world| {
        let Some(look) = find(world, "warden").map(|boss| boss.appearance()) else { return };
        if look.clip != last.0 && ["slam", "spit", "leap"].contains(&look.clip) {
            attacks.insert((look.clip, last.0, last.1.unwrap() + 1));
        }
        last = (look.clip, look.since);
    });
    let seconds = world.tick() / 60;
    assert_eq!(world.status(), Status::Won, "{seconds} s, {last:?}");
    println!("won in {seconds} s");
    assert!((40..=60).contains(&seconds), "{seconds} s");
    let tells = [("leap", "tell-leap", 40), ("slam", "tell-slam", 45), ("spit", "tell-spit", 40)];
    assert_eq!(attacks, tells.into());
}

#[test]
fn it_sleeps_until_the_hero_is_near_and_starts_afresh_after_a_death() {
    let mut world = World::new(level(ROOM));
    hold(&mut world, 300, Buttons::empty());
    let asleep = find(&world, "warden").unwrap();
    assert_eq!((asleep.appearance().clip, asleep.goal()), ("sleep", Some(Goal::Guardian(30))));
    hold(&mut world, 90, Buttons::RIGHT);
    hold(&mut world, 600, Buttons::empty());
    assert_eq!((world.deaths(), world.actors().len()), (1, 1));
    assert_eq!(world.actors()[0].body, asleep.body);
    assert_eq!(world.actors()[0].appearance().clip, "sleep");
}

#[test]
fn a_death_at_any_moment_leaves_exactly_one_coin_to_win() {
    fight(ROOM, |world| {
        if world.status() == Status::Playing && world.tick().is_multiple_of(5) {
            let mut world = world.clone();
            hold(&mut world, 40, Buttons::RETRY);
            let goals: Vec<_> = world.actors().iter().filter_map(|it| it.goal()).collect();
            assert_eq!((goals, world.coins_left()), (vec![Goal::Guardian(30)], 1));
        }
    });
}

#[test]
fn a_checkpoint_after_the_fight_brings_back_neither_the_boss_nor_its_coin() {
    // A coin under the roof keeps the level from being won.
    let room = ROOM.replacen(".#\n", "o#\n", 1).replace("W........#", "W......C.#");
    let mut world = fight(&room, |_| {});
    assert_eq!((world.deaths(), world.coins_left()), (0, 1));
    hold(&mut world, 40, Buttons::RETRY);
    let goals: Vec<_> = world.actors().iter().filter_map(|it| it.goal()).collect();
    assert_eq!((world.deaths(), goals, world.coins_left()), (1, vec![Goal::Coin], 1));
}

#[test]
fn a_hero_who_bounces_on_its_iron_is_thrown_off() {
    let sky = format!("{}@{}\n", ".".repeat(20), ".".repeat(19));
    let air = format!("{}\n", ".".repeat(40));
    let room = format!(
        "rules: modern\n{air}{sky}{}{}{}",
        air.repeat(7),
        sky.replace('@', "W"),
        "#".repeat(40)
    );
    let (mut world, mut bounces) = (World::new(level(&room)), 0);
    for tick in 0..120 {
        world.step(if tick % 8 < 4 { Buttons::DOWN | Buttons::ATTACK } else { Buttons::DOWN });
        bounces += usize::from(world.events().contains(&emberdeep::sim::Event::Bounced));
    }
    assert_eq!((bounces, world.deaths()), (1, 0));
    assert!((world.hero().body.center().x - 20.5).abs() > 5.0);
}

#[test]
fn a_hero_who_stands_inside_it_as_it_wakes_is_thrown_clear_unhurt() {
    let mut world = World::new(level(
        &ROOM.replace("@........................W", "........................@W"),
    ));
    let is_inside = |world: &World| find(world, "warden").unwrap().body.overlaps(world.hero().body);
    while find(&world, "warden").unwrap().appearance().clip != "idle" {
        world.step(Buttons::empty());
        assert!(is_inside(&world));
    }
    hold(&mut world, 20, Buttons::empty());
    assert_eq!((is_inside(&world), world.deaths()), (false, 0));
}
