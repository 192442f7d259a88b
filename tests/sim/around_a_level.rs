//! What the traces do not cover: states, events, the second after the verdict, and lives.

use emberdeep::sim::{Buttons, Event, HeroState, Progress, Run, Status, World};

use crate::{hold, level};

/// Left is lava, and right is the only coin.
const CHOICE: &str = ".......\n+..@..o\n#######";
const NONE: Buttons = Buttons::empty();

fn decided(buttons: Buttons) -> World {
    let mut world = World::new(level(CHOICE));
    while world.status() == Status::Playing {
        world.step(buttons);
    }
    world
}

fn attempt(run: &mut Run, buttons: Buttons) -> Progress {
    (0..600).map(|_| run.step(buttons)).find(|&step| step != Progress::Continuing).unwrap()
}

#[test]
fn a_jump_is_4_675_tiles_high_and_lands_once() {
    let mut world = World::new(level(&format!("{}@.o\n###", "...\n".repeat(7))));
    let ground = world.hero().body.y;
    let (mut top, mut states) = (ground, vec![world.hero().state]);
    let mut events = hold(&mut world, 1, Buttons::JUMP);
    for _ in 0..120 {
        events.extend(hold(&mut world, 1, NONE));
        top = top.min(world.hero().body.y);
        states.push(world.hero().state);
    }
    states.dedup();
    assert!((ground - top - 4.675).abs() < 1e-9);
    assert_eq!(states, [HeroState::Idle, HeroState::Jump, HeroState::Fall, HeroState::Idle]);
    assert!(matches!(events[..], [Event::Jumped, Event::Landed { speed }] if speed > 16.0));
}

#[test]
fn stepping_off_a_low_ledge_is_a_fall() {
    let mut world = World::new(level("o.....\n......\n@.....\n#.....\n######"));
    hold(&mut world, 1, Buttons::RIGHT);
    assert_eq!(world.hero().state, HeroState::Run);
    hold(&mut world, 9, Buttons::RIGHT);
    assert_eq!(world.hero().state, HeroState::Fall);
}

#[test]
fn the_last_coin_wins_and_lava_cannot_undo_it() {
    let mut world = decided(Buttons::RIGHT);
    assert!(matches!(world.events(), [Event::CoinTaken { .. }, Event::Won]));
    assert_eq!(hold(&mut world, 120, Buttons::LEFT), []);
    assert_eq!((world.status(), world.hero().state), (Status::Won, HeroState::Won));
}

#[test]
fn a_lost_hero_sinks_and_shrinks_for_one_second() {
    let mut world = decided(Buttons::LEFT);
    assert_eq!(world.events(), [Event::Died]);
    let before = world.hero().body;
    hold(&mut world, 59, Buttons::RIGHT);
    assert!(!world.is_over());
    world.step(NONE);
    assert!(world.is_over());
    let after = world.hero().body;
    assert!((after.y - before.y - 1.0).abs() < 1e-9 && (after.h - 0.5).abs() < 1e-9);
    assert_eq!((after.x, world.hero().state), (before.x, HeroState::Dead));
}

#[test]
fn a_stomp_removes_the_monster() {
    let mut world = World::new(level("...o\n.@..\n....\n....\n.M..\n####"));
    let events = hold(&mut world, 60, NONE);
    assert!(matches!(events[..], [Event::MonsterStomped { .. }, Event::Landed { .. }]));
    assert_eq!(world.actors().len(), 1);
}

#[test]
fn the_fifth_loss_is_game_over() {
    let mut run = Run::new(vec![level(CHOICE)]);
    for lives in (1..5).rev() {
        assert_eq!(attempt(&mut run, Buttons::LEFT), Progress::Retry);
        assert_eq!((run.lives(), run.world().tick()), (lives, 0));
    }
    assert_eq!(attempt(&mut run, Buttons::LEFT), Progress::GameOver);
    assert_eq!((run.step(NONE), run.restart()), (Progress::GameOver, Progress::GameOver));
    assert_eq!(run.lives(), 0);
}

#[test]
fn a_restart_costs_a_life_that_the_next_level_does_not_return() {
    let mut run = Run::new(vec![level(CHOICE), level(CHOICE)]);
    assert_eq!(run.restart(), Progress::Retry);
    assert_eq!(attempt(&mut run, Buttons::RIGHT), Progress::NextLevel);
    assert_eq!((run.level_index(), run.lives()), (1, 4));
    assert_eq!(attempt(&mut run, Buttons::RIGHT), Progress::Victory);
}
