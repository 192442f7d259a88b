//! How the walker, the flyer, the turret and its shot meet the hero.

use emberdeep::sim::{Actor, Buttons, Event, Foe, World};

use crate::{hold, level};

const WALKER: &str = include_str!("../rooms/attack-walker.txt");
const TURRET: &str = include_str!("../rooms/attack-turret.txt");
const FLYER: &str = include_str!("../rooms/flyer.txt");

pub fn find(world: &World, sheet: &str) -> Option<Actor> {
    world.actors().iter().find(|actor| actor.appearance().sheet == sheet).copied()
}

/// Walks a few tiles into a room.
fn enter(room: &str) -> World {
    let mut world = World::new(level(room));
    hold(&mut world, 28, Buttons::RIGHT);
    world
}

/// Stands for five seconds, and strikes when something of `sheet` is in reach.
fn parry(world: &mut World, sheet: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for tick in 0..300 {
        let hero = world.hero().body.center().x;
        let is_near = find(world, sheet).is_some_and(|it| (it.body.x - hero).abs() < 2.0);
        let buttons = if is_near && tick % 2 == 0 { Buttons::ATTACK } else { Buttons::empty() };
        events.extend(hold(world, 1, buttons));
    }
    assert_eq!(world.deaths(), 0);
    events
}

fn defeats(events: &[Event], who: Foe) -> bool {
    events.iter().any(|event| matches!(event, Event::Defeated { foe, .. } if *foe == who))
}

#[test]
fn each_foe_shows_its_whole_tell_and_then_kills_a_hero_who_stands_still() {
    for (room, sheet, tell) in
        [(WALKER, "walker", 30), (FLYER, "flyer", 30), (TURRET, "turret", 36)]
    {
        let (mut world, mut shown) = (enter(room), 0);
        while world.deaths() == 0 && world.tick() < 400 {
            world.step(Buttons::empty());
            shown += u32::from(find(&world, sheet).unwrap().appearance().clip == "tell");
        }
        assert_eq!((world.deaths(), shown), (1, tell), "{sheet}");
    }
}

#[test]
fn a_walker_takes_two_hits_and_a_flyer_one() {
    for (room, sheet, foe, hits) in
        [(WALKER, "walker", Foe::Walker, 2), (FLYER, "flyer", Foe::Flyer, 1)]
    {
        let mut world = enter(room);
        let events = parry(&mut world, sheet);
        assert_eq!(events.iter().filter(|it| matches!(it, Event::Hit { .. })).count(), hits);
        assert!(defeats(&events, foe) && find(&world, sheet).is_none(), "{sheet}");
    }
}

#[test]
fn a_walker_never_leaves_its_floor_even_in_a_charge() {
    let mut world = World::new(level("rules: modern\n..........\n@.....w..o\n##..####.#"));
    let mut charged = false;
    for _ in 0..900 {
        world.step(Buttons::empty());
        let walker = find(&world, "walker").unwrap();
        charged |= walker.appearance().clip == "charge";
        assert!(walker.body.x >= 4.0 && walker.body.right() <= 8.0 && walker.body.bottom() == 2.0);
    }
    assert!(charged);
}

#[test]
fn a_returned_shot_destroys_its_turret() {
    let mut world = enter(TURRET);
    assert!(defeats(&parry(&mut world, "shot"), Foe::Turret));
    assert!(find(&world, "turret").is_none() && find(&world, "shot").is_none());
}

#[test]
fn rock_and_blocks_stop_a_shot_and_a_far_turret_holds_its_fire() {
    for (row, fires) in
        [("@..#...t.......o", true), ("@..B...t.......o", true), ("@.............to", false)]
    {
        let text = format!("rules: modern\n................\n{row}\n################");
        let events = hold(&mut World::new(level(&text)), 200, Buttons::empty());
        assert_eq!(events.iter().any(|it| matches!(it, Event::Popped { .. })), fires, "{row}");
        assert!(!events.contains(&Event::Died), "{row}");
    }
}

#[test]
fn a_shot_struck_onwards_breaks_a_block() {
    let mut world = World::new(level("rules: modern\n.............\no.B....@...t.\n#############"));
    world.step(Buttons::LEFT);
    while find(&world, "shot").is_none_or(|shot| shot.body.x - world.hero().body.right() > 0.6) {
        world.step(Buttons::empty());
    }
    hold(&mut world, 60, Buttons::ATTACK);
    assert!(world.deaths() == 0 && !world.actors().iter().any(Actor::is_solid));
}
