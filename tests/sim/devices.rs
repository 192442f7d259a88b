//! How each device of a modern level meets the hero.

use emberdeep::files::Problem;
use emberdeep::sim::{Actor, Buttons, Caption, Event, HeroState, Level, Moves, Status, World};

use crate::{hold, level};

pub const REST: Buttons = Buttons::empty();
pub const LEFT: Buttons = Buttons::LEFT;
pub const RIGHT: Buttons = Buttons::RIGHT;

/// A modern world from rows, or headers, that are parted by `/`.
pub fn cave(rows: &str) -> World {
    World::new(level(&format!("rules: modern\n{}", rows.replace('/', "\n"))))
}

/// Holds `buttons` until a step ends with `done`, and gives the number of steps.
#[track_caller]
pub fn steps_until(world: &mut World, buttons: Buttons, done: impl Fn(&World) -> bool) -> u32 {
    let found = (1..=1200).find(|_| {
        world.step(buttons);
        done(world)
    });
    found.expect("it never happened")
}

/// Holds `buttons` until an event matches the pattern, and gives the number of steps.
macro_rules! await_event {
    ($world:expr, $buttons:expr, $event:pat) => {
        $crate::devices::steps_until($world, $buttons, |world| {
            world.events().iter().any(|event| matches!(event, $event))
        })
    };
}
pub(crate) use await_event;

pub fn shown_as<'a>(world: &'a World, sheet: &'a str) -> impl Iterator<Item = &'a Actor> {
    world.actors().iter().filter(move |actor| actor.appearance().sheet == sheet)
}

#[track_caller]
pub fn first(world: &World, sheet: &str) -> Actor {
    *shown_as(world, sheet).next().unwrap()
}

fn soles(world: &World) -> f64 {
    world.hero().body.bottom()
}

#[test]
fn a_crumbling_block_bears_the_hero_for_half_a_second_and_is_back_two_seconds_later() {
    let mut world = cave("..o/.../.@./.%./.../.../###");
    assert_eq!(await_event!(&mut world, REST, Event::BlockShook { .. }), 1);
    hold(&mut world, 29, REST);
    assert_eq!(soles(&world), 3.0);
    assert_eq!(await_event!(&mut world, REST, Event::BlockCrumbled { .. }), 1);
    assert!(soles(&world) > 3.0);
    assert_eq!(await_event!(&mut world, REST, Event::BlockReturned { .. }), 120);
    hold(&mut world, 60, Buttons::JUMP);
    assert_eq!(first(&world, "crumble").appearance().clip, "whole", "a bump is no weight");
}

#[test]
fn a_crumbling_block_never_returns_onto_the_hero() {
    let mut world = cave("....o/...../.@.../.%.../#####");
    hold(&mut world, 400, REST);
    assert!(!first(&world, "crumble").is_solid());
    await_event!(&mut world, RIGHT, Event::BlockReturned { .. });
    assert!((2.0..2.35).contains(&world.hero().body.x));
}

#[test]
fn a_crumbling_block_shakes_when_clung_to_but_not_when_walked_into() {
    let mut world = cave("...#o/.@.#./...%./...%./...#./...#./...%./#####");
    await_event!(&mut world, RIGHT, Event::BlockShook { .. });
    assert_eq!(world.hero().state, HeroState::WallSlide);
    let mut world = cave("...%o/.@.%./#####");
    assert_eq!(hold(&mut world, 60, RIGHT), []);
}

#[test]
fn a_floor_spring_throws_seven_tiles_whether_or_not_jump_is_held() {
    for buttons in [REST, Buttons::JUMP] {
        let mut world = cave(&format!("o...../{}.@.S../######", "....../".repeat(10)));
        await_event!(&mut world, RIGHT, Event::Sprung { .. });
        steps_until(&mut world, buttons, |world| world.hero().velocity.y >= 0.0);
        assert!((6.8..7.2).contains(&(12.0 - soles(&world))), "{}", 12.0 - soles(&world));
    }
}

#[test]
fn a_wall_spring_throws_away_from_its_wall_even_under_a_ceiling() {
    for (rows, towards, way) in [
        ("o......./......../#S.@..../#.######", LEFT, 1.0),
        ("o......./......../....@.S#/######.#", RIGHT, -1.0),
        ("o.....##/......S#/....@..#/.......#/########", RIGHT | Buttons::DASH, -1.0),
    ] {
        let mut world = cave(rows);
        await_event!(&mut world, towards, Event::Sprung { .. });
        assert!(world.hero().velocity.x * way > 20.0 && world.hero().velocity.y < 0.0);
        assert!(world.hero().has_dash());
    }
}

/// The least and the greatest value that `measure` takes over twenty seconds of standing still.
fn range(world: &mut World, measure: impl Fn(&World) -> f64) -> (f64, f64) {
    (0..1200).fold((f64::MAX, f64::MIN), |(least, most), _| {
        world.step(REST);
        (least.min(measure(world)), most.max(measure(world)))
    })
}

#[test]
fn a_platform_turns_flush_with_rock_and_stops_and_rests_there() {
    for rows in ["o.........../.@........../#...H...x...", "o.........../.@........../#H......x..."]
    {
        let mut world = cave(&format!("{rows}/############"));
        assert_eq!(range(&mut world, |world| first(world, "platform").body.x), (1.0, 5.0));
        let is_home = |world: &World| first(world, "platform").body.x == 1.0;
        steps_until(&mut world, REST, |world| !is_home(world));
        steps_until(&mut world, REST, is_home);
        assert_eq!(steps_until(&mut world, REST, |world| !is_home(world)), 31);
    }
}

#[test]
fn platforms_carry_a_hero_who_never_slips_or_leaves_the_ground() {
    for rows in
        ["o......../........./...@...../...H.....", "o..../...../...../...../..@../..I../....."]
    {
        let mut world = cave(rows);
        hold(&mut world, 5, REST);
        let offset = |world: &World| {
            assert!(world.hero().is_grounded());
            let floor = first(world, "platform").body;
            (world.hero().body.x - floor.x) + (soles(world) - floor.y)
        };
        let (least, most) = range(&mut world, offset);
        assert!(most - least < 1e-9);
    }
}

#[test]
fn a_lift_leaves_its_rider_headroom() {
    let mut world = cave("#####/o..../...../...../...../..@../..I../...../#####");
    assert_eq!(range(&mut world, soles), (3.0, 7.0));
}

#[test]
fn rock_scrapes_a_rider_off_and_is_never_entered() {
    let mut world = cave("o.....#..../..@...#..../..H......../.........../.........../###########");
    assert_eq!(range(&mut world, |world| world.hero().body.right()).1, 6.0);
    assert_eq!((soles(&world), world.deaths()), (5.0, 0));
}

#[test]
fn a_platform_is_jumped_through_from_below() {
    let mut world = cave("o..../...../...../x.H.x/..@../#####");
    hold(&mut world, 60, Buttons::JUMP);
    assert_eq!(soles(&world), 3.0);
}

#[test]
fn a_crystal_is_taken_only_when_the_dash_is_spent_and_grows_back() {
    let mut world = cave(&format!("o../{}.*./.../.@./###", ".../".repeat(6)));
    let events = hold(&mut world, 60, Buttons::JUMP);
    assert!(!events.iter().any(|event| matches!(event, Event::CrystalTaken { .. })));
    await_event!(&mut world, Buttons::DASH | Buttons::UP, Event::CrystalTaken { .. });
    assert!(world.hero().has_dash() && !world.hero().is_grounded());
    assert_eq!(await_event!(&mut world, REST, Event::RefillReturned { .. }), 120);
}

#[test]
fn a_feather_gives_one_jump_in_the_air_and_a_second_feather_is_left() {
    let mut world = cave(&format!("o......./{}.@ff..../########", "......../".repeat(9)));
    let mut events = hold(&mut world, 40, RIGHT);
    for _ in 0..3 {
        events.extend(hold(&mut world, 15, Buttons::JUMP));
        world.step(REST);
    }
    assert!(
        matches!(events[..], [Event::FeatherTaken { .. }, Event::Jumped, Event::FeatherJumped]),
        "{events:?}"
    );
}

#[test]
fn a_block_stops_a_dash_and_gives_way_to_a_strike() {
    let mut world = cave("...B../.@.B.o/######");
    hold(&mut world, 30, RIGHT | Buttons::DASH);
    assert_eq!(world.hero().body.right(), 3.0);
    await_event!(&mut world, Buttons::ATTACK, Event::BlockBroken { .. });
    await_event!(&mut world, RIGHT, Event::Won);
    hold(&mut world, 15, REST);
    assert_eq!(shown_as(&world, "block").count(), 0);
}

#[test]
fn one_key_opens_one_whole_door_without_stopping_the_hero() {
    let mut world = cave(".....D..D./.....D..D./.@.k.D..Do/##########");
    await_event!(&mut world, RIGHT, Event::KeyTaken { .. });
    assert_eq!(world.keys(), 1);
    await_event!(&mut world, RIGHT, Event::DoorOpened { .. });
    assert_eq!(world.hero().state, HeroState::Run);
    assert_eq!(shown_as(&world, "door").filter(|door| door.is_solid()).count(), 3);
    hold(&mut world, 60, RIGHT);
    assert_eq!((world.keys(), world.hero().body.right()), (0, 8.0));
}

#[test]
fn relics_give_their_moves_and_the_gem_is_not_needed() {
    let mut world = cave("moves: none/........../g.@.d.a..o/##########");
    await_event!(&mut world, RIGHT, Event::RelicTaken { .. });
    assert_eq!(world.moves(), Moves::DASH);
    let mut thorough = world.clone();
    await_event!(&mut thorough, LEFT, Event::GemTaken { .. });
    await_event!(&mut world, RIGHT, Event::Won);
    assert_eq!((world.moves(), world.has_gem(), thorough.has_gem()), (Moves::all(), false, true));
}

#[test]
fn signs_take_their_words_in_reading_order() {
    let world = cave("sign: Press  {jump}: up!/Sign : Second/...?/?@.o/####");
    let words = shown_as(&world, "sign").map(|sign| match sign.caption() {
        Some(Caption::Sign(number)) => (sign.body.x, world.level().sign(number)),
        other => panic!("{other:?}"),
    });
    assert_eq!(Vec::from_iter(words), [(3.0, Some("Press {jump}: up!")), (0.0, Some("Second"))]);
    assert_eq!(world.level().warnings(), []);
}

#[test]
fn a_sign_or_its_words_left_over_is_a_warning_at_that_place() {
    let warning = |rows| cave(rows).level().warnings()[0].clone();
    let cause = "this sign is blank: the grid has 2 `?` for 1 `sign:`";
    assert_eq!(warning("sign: One/..../?@?o/####"), Problem::at(4, 3, cause));
    let cause = "these words are never shown: the grid has 1 `?` for 2 `sign:`";
    assert_eq!(warning("sign: One/sign: Two/..../?@.o/####"), Problem::on_line(3, cause));
}

#[test]
fn lava_waits_for_the_first_move_then_rises_kills_and_starts_over() {
    let mut world = cave("o..../...../..@../#####/...../~~~~~");
    assert_eq!(shown_as(&world, "lava").count(), 1);
    assert_eq!(range(&mut world, |world| first(world, "lava").body.y), (5.0, 5.0));
    assert_eq!(await_event!(&mut world, RIGHT, Event::LavaStirred { .. }), 1);
    await_event!(&mut world, REST, Event::Died);
    assert!((0.25..0.4).contains(&(soles(&world) - first(&world, "lava").body.y)));
    await_event!(&mut world, REST, Event::Respawned);
    assert_eq!(range(&mut world, |world| first(world, "lava").body.y), (5.0, 5.0));
    assert_eq!(world.status(), Status::Playing);
}

#[test]
fn trimmed_rows_give_the_same_tracks_and_flood_as_full_ones() {
    let hash = |rows| Level::parse("", &format!("rules: modern\n{rows}")).unwrap().hash();
    assert_eq!(
        hash("o\n @\n  H\n~\n########"),
        hash("o       \n @      \n  H     \n~       \n########")
    );
}
