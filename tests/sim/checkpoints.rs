//! When a checkpoint lights, and what a death brings back.

use emberdeep::files::Problem;
use emberdeep::sim::{Buttons, Caption, Event, Level, TICKS_PER_SECOND, World};

use crate::devices::{LEFT, REST, RIGHT, await_event, cave, first, shown_as, steps_until};
use crate::hold;

fn die(world: &mut World) -> u32 {
    world.step(Buttons::RETRY);
    1 + await_event!(world, REST, Event::Respawned)
}

/// How much each checkpoint waits for, in reading order.
fn missing(world: &World) -> Vec<u32> {
    let counts = shown_as(world, "checkpoint").map(|checkpoint| match checkpoint.caption() {
        Some(Caption::Missing(count)) => count,
        _ => 0,
    });
    counts.collect()
}

fn is_lit(world: &World) -> bool {
    first(world, "checkpoint").appearance().clip == "lit"
}

#[test]
fn control_returns_at_the_checkpoint_in_under_a_second() {
    let mut world = cave("............/.@.o.C..o..o/############");
    steps_until(&mut world, RIGHT, |world| world.coins_left() == 1);
    assert!(die(&mut world) < TICKS_PER_SECOND);
    assert_eq!((world.hero().body.center().x, world.coins_left()), (5.5, 2));
    assert_eq!(shown_as(&world, "coin").count(), 2);
    world.step(RIGHT);
    assert!(world.hero().velocity.x > 0.0 && is_lit(&world));
}

#[test]
fn it_stays_dark_and_says_so_once_until_every_coin_key_and_relic_behind_it_is_taken() {
    let mut world = cave("................/gokd.@..C......o/################");
    await_event!(&mut world, RIGHT, Event::CheckpointRefused { missing: 3, .. });
    assert_eq!(hold(&mut world, 20, RIGHT), []);
    await_event!(&mut world, LEFT, Event::KeyTaken { .. });
    assert_eq!(missing(&world), [1]);
    die(&mut world);
    assert_eq!((world.hero().body.center().x, missing(&world)), (5.5, vec![3]));
    await_event!(&mut world, LEFT, Event::CoinTaken { .. });
    await_event!(&mut world, RIGHT, Event::CheckpointLit { .. });
}

#[test]
fn a_section_holds_side_branches_however_long_but_nothing_walled_in() {
    let world = cave("................../o........@.o.C.oCo/##################/#o################");
    assert_eq!(missing(&world), [2, 3]);
}

#[test]
fn a_jump_over_it_lights_it_but_passing_behind_rock_does_not() {
    let mut world = cave(&format!("{}.@..C......o/############", "............/".repeat(6)));
    await_event!(&mut world, RIGHT | Buttons::JUMP, Event::CheckpointLit { .. });
    assert!(world.hero().body.bottom() < 4.0, "the hero is three tiles up");

    let mut world = cave("........../.@......../#########./........../o...C...../##########");
    hold(&mut world, 50, RIGHT);
    assert!(world.hero().body.x > 5.0 && missing(&world) == [0] && !is_lit(&world));
}

#[test]
fn a_door_stays_open_if_the_checkpoint_came_after_it() {
    let mut world = cave("....D......../.@k.DC......o/#############");
    await_event!(&mut world, RIGHT, Event::CheckpointLit { .. });
    die(&mut world);
    hold(&mut world, 60, LEFT);
    assert_eq!((world.hero().body.x, world.keys()), (0.0, 0));
    assert_eq!(shown_as(&world, "door").chain(shown_as(&world, "key")).count(), 0);
}

#[test]
fn a_door_shuts_again_and_its_key_comes_back_if_the_checkpoint_came_before_it() {
    for (rows, keys) in [(".@k.C...D...o", 1), (".@..C.k.D...o", 0)] {
        let mut world = cave(&format!("........D..../{rows}/#############"));
        await_event!(&mut world, RIGHT, Event::DoorOpened { .. });
        die(&mut world);
        assert_eq!(shown_as(&world, "door").filter(|door| door.is_solid()).count(), 2);
        assert_eq!((world.keys(), shown_as(&world, "key").count() as u32), (keys, 1 - keys));
        await_event!(&mut world, RIGHT, Event::Won);
    }
}

#[test]
fn broken_blocks_stay_broken_and_crumbled_ones_are_whole_again() {
    let mut world = cave("..B........./.@B...C....o/####%#######");
    await_event!(&mut world, Buttons::ATTACK, Event::BlockBroken { .. });
    await_event!(&mut world, RIGHT, Event::CheckpointLit { .. });
    await_event!(&mut world, REST, Event::BlockCrumbled { .. });
    die(&mut world);
    assert!(first(&world, "crumble").is_solid() && shown_as(&world, "block").count() == 0);
}

#[test]
fn rising_lava_waits_six_tiles_below_the_checkpoint_however_near_it_had_come() {
    for depth in [1, 20] {
        let below = "......../".repeat(depth);
        let mut world = cave(&format!("......../.@.C...o/########/{below}~......."));
        await_event!(&mut world, RIGHT, Event::CheckpointLit { .. });
        for _ in 0..2 {
            die(&mut world);
            hold(&mut world, 100, REST);
            assert_eq!(first(&world, "lava").body.y, 8.0);
        }
    }
}

#[test]
fn the_sixty_fifth_checkpoint_and_one_without_headroom_are_refused() {
    let parse = |rows: &str| Level::parse("", &format!("rules: modern\n{rows}"));
    let row_of = |count| format!("{}\n@o{}", ".".repeat(count + 2), "C".repeat(count));
    assert_eq!(missing(&cave(&row_of(64))), [1; 64]);
    let cause = "more checkpoints than the limit of 64";
    assert_eq!(parse(&row_of(65)).unwrap_err(), Problem::at(3, 67, cause));
    let cause = "the hero is two cells tall: the one above `C` must be open";
    assert_eq!(parse("..#.\n@.Co").unwrap_err(), Problem::at(3, 3, cause));
}

/// The shaft cannot be climbed back, so a checkpoint that lit too early would spoil the attempt.
#[test]
fn no_play_lights_a_checkpoint_below_a_drop_while_a_coin_or_key_is_left_above() {
    let shaft = "............/".repeat(8);
    let rows = format!("............/o.k..@....../########..../{shaft}o.......C.../############");
    let (mut lit, mut refused) = (0, 0);
    for seed in 0..40 {
        let (mut world, mut dice) = (cave(&rows), fastrand::Rng::with_seed(seed));
        for _ in 0..150 {
            let buttons = Buttons::from_bits_truncate(dice.u8(..).into()) - Buttons::RETRY;
            for event in hold(&mut world, dice.u32(1..30), buttons) {
                refused += u32::from(matches!(event, Event::CheckpointRefused { .. }));
            }
            if is_lit(&world) && world.coins_left() > 0 {
                lit += 1;
                die(&mut world);
                let mut needed = world.actors().iter().filter(|actor| actor.goal().is_some());
                assert!(needed.all(|actor| actor.body.y > 3.0), "seed {seed}");
                break;
            }
        }
    }
    assert!(lit > 0 && refused > 0, "{lit} lit, {refused} refused");
}
