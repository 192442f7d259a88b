//! How the puffball, the burr, the shardling and the wisp meet the hero.

use emberdeep::sim::{Actor, Buttons, Event, World};

use crate::foes::find;
use crate::{hold, level};

const NONE: Buttons = Buttons::empty();

fn room(rows: &[&str]) -> World {
    World::new(level(&format!("rules: ember\n{}", rows.join("\n"))))
}

fn clip(world: &World, sheet: &str) -> &'static str {
    find(world, sheet).unwrap().appearance().clip
}

/// Stands for so many ticks, and gives what the creature was after each.
fn watch(world: &mut World, sheet: &str, ticks: u32) -> Vec<Actor> {
    let step = |_| {
        world.step(NONE);
        find(world, sheet).unwrap()
    };
    (0..ticks).map(step).collect()
}

/// Stands until the hero dies, and tells for how long the creature showed its tell before that.
fn tell_before_death(world: &mut World, sheet: &str) -> u32 {
    let mut shown = 0;
    while world.deaths() == 0 {
        assert!(world.tick() < 400, "the {sheet} never stings");
        world.step(NONE);
        shown += u32::from(clip(world, sheet) == "tell");
    }
    shown
}

#[test]
fn the_new_glyphs_are_air_under_modern_rules() {
    let world = World::new(level("rules: modern\n..............\n@.prszh/\\YyZ.o\n##############"));
    assert_eq!(world.actors().len(), 1);
}

#[test]
fn a_puffball_crouches_and_then_stings_from_the_side() {
    let mut world = room(&["........", "........", "........", ".@.p...o", "########"]);
    // The hero stands where its hop ends.
    assert_eq!(tell_before_death(&mut world, "puffball"), 24);
}

#[test]
fn a_puffball_keeps_its_rhythm_and_its_floor() {
    let air = "..............";
    for (floor, span) in [("##...#####...#", (5.0, 9.0)), ("##.....#.....#", (7.0, 7.0))] {
        let mut world = room(&[air, air, air, "@......p.....o", floor]);
        let seen = watch(&mut world, "puffball", 720);
        assert!(seen.iter().skip(71).step_by(72).all(|it| it.body.bottom() == 4.0));
        let least = |of: fn(&Actor) -> f64| seen.iter().map(of).fold(f64::MAX, f64::min);
        assert_eq!((least(|it| it.body.x), -least(|it| -it.body.x)), span);
        assert_eq!(least(|it| it.body.bottom()), 2.0);
    }
}

#[test]
fn a_puffball_under_a_low_roof_stays_out_of_it() {
    let mut world = room(&["...#######", "..........", "@#....p..o", "##########"]);
    assert!(watch(&mut world, "puffball", 300).iter().all(|it| it.body.y >= 1.0));
}

#[test]
fn a_puffball_throws_a_hero_who_lands_on_it_higher_than_a_jump() {
    let air = ".....";
    let mut world = room(&[air, air, air, air, air, "..@..", air, "..p.o", "..#.#"]);
    let soles = |_| {
        world.step(NONE);
        world.hero().body.bottom()
    };
    let highest = (0..45).map(soles).fold(f64::MAX, f64::min);
    assert!((2.0..2.6).contains(&highest) && world.deaths() == 0, "{highest}");
}

#[test]
fn a_burr_curls_and_then_rolls_over_a_hero_who_stands_still() {
    let mut world = room(&["..........", ".@....r..o", "##########"]);
    assert_eq!(tell_before_death(&mut world, "burr"), 30);
}

#[test]
fn a_bowled_burr_breaks_blocks_and_foes_and_comes_up_again_at_home() {
    let mut world = room(&["........BB.......#.", "...@r...BB....w..#o", "###################"]);
    let home = find(&world, "burr").unwrap().body;
    hold(&mut world, 10, Buttons::ATTACK);
    assert_eq!(clip(&world, "burr"), "bowled");
    hold(&mut world, 90, Buttons::LEFT);
    assert!(!world.actors().iter().any(Actor::is_solid) && find(&world, "walker").is_none());
    hold(&mut world, 130, NONE);
    assert_eq!((find(&world, "burr").unwrap().body, world.deaths()), (home, 0));
}

#[test]
fn a_burr_that_is_bowled_into_a_pit_comes_back_too() {
    let mut world = room(&["..............", "...@r........o", "######.......#"]);
    let home = find(&world, "burr").unwrap().body;
    hold(&mut world, 10, Buttons::ATTACK);
    hold(&mut world, 180, Buttons::LEFT);
    assert_eq!(find(&world, "burr").unwrap().body, home);
}

#[test]
fn a_shardling_goes_right_round_its_rock_either_way() {
    for (top, heading) in [("....s...", -1.0), ("....z...", 1.0)] {
        let mut world = room(&["........", top, "@..###..", "#..#...o", "#......#"]);
        let seen = watch(&mut world, "shardling", 600);
        assert_eq!((seen[5].body.x - seen[0].body.x).signum(), heading);
        // Fourteen cells touch the rock, and it crosses one in 20 ticks.
        assert_eq!(seen[0].body, seen[280].body);
        assert!(seen.iter().any(|it| it.body.y > 4.0));
        let grid = world.level().grid();
        for pair in seen.windows(2) {
            let (from, to) = (pair[0].body.center(), pair[1].body.center());
            assert!((to.x - from.x).abs() + (to.y - from.y).abs() < 0.06);
            assert_eq!(grid.cell(to.x as i32, to.y as i32), Some(emberdeep::sim::Cell::Empty));
        }
    }
}

#[test]
fn a_shardling_turns_back_at_spikes_blocks_and_the_edge_of_the_level() {
    for row in ["@.^...s..B.o", "@.+...z..^.o"] {
        let mut world = room(&["............", row, "############"]);
        let seen = watch(&mut world, "shardling", 600);
        assert!(seen.iter().all(|it| (3.0..=9.0).contains(&it.body.center().x)), "{row}");
    }
    let mut world = room(&["s....", "@...o", ".#..#"]);
    hold(&mut world, 1, NONE);
    assert!(watch(&mut world, "shardling", 20).iter().all(|it| it.body.center().x >= 0.0));
}

#[test]
fn a_struck_shardling_ducks_and_shows_its_spines_before_it_goes_on() {
    let mut world = room(&[".......", ".@.s..o", "#######"]);
    hold(&mut world, 12, NONE);
    hold(&mut world, 10, Buttons::ATTACK);
    assert_eq!(clip(&world, "shardling"), "duck");
    assert_eq!(tell_before_death(&mut world, "shardling"), 24);
}

const WISP_ROOM: [&str; 5] =
    ["......h.......", "..............", "..............", "..@..........o", "##############"];

#[test]
fn a_wisp_sleeps_until_a_dash_and_then_goes_to_where_it_began_and_home_again() {
    let mut world = room(&WISP_ROOM);
    let home = find(&world, "wisp").unwrap().body;
    assert!(watch(&mut world, "wisp", 100).iter().all(|it| it.body == home));
    hold(&mut world, 4, Buttons::DASH | Buttons::RIGHT);
    let seen = watch(&mut world, "wisp", 260);
    assert!(seen[..23].iter().all(|it| it.body == home && it.appearance().clip == "tell"));
    assert_eq!((seen[100].body.center().x, seen[100].body.center().y), (2.5, 3.5));
    assert_eq!((seen[259].body, world.deaths()), (home, 0));
}

#[test]
fn a_wisp_burns_a_hero_who_comes_back_to_the_place_of_a_dash() {
    let mut world = room(&WISP_ROOM);
    hold(&mut world, 4, Buttons::DASH | Buttons::UP);
    assert!(tell_before_death(&mut world, "wisp") >= 20);
}

#[test]
fn a_strike_puts_a_wisp_out_and_gives_back_the_dash() {
    let air = "......";
    let mut world = room(&[air, air, "...h..", air, air, air, air, "..@..o", "######"]);
    hold(&mut world, 12, Buttons::DASH | Buttons::UP);
    assert!(!world.hero().has_dash());
    let events = hold(&mut world, 8, Buttons::ATTACK);
    assert!(events.iter().any(|it| matches!(it, Event::Hit { .. })));
    assert!(world.hero().has_dash() && !world.hero().is_grounded());
    assert_eq!(clip(&world, "wisp"), "out");
    hold(&mut world, 160, NONE);
    assert_eq!((clip(&world, "wisp"), world.deaths()), ("doze", 0));
}
