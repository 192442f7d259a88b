//! Ledges, spikes, lava, dying and winning.

use emberdeep::sim::{HeroState, Progress, Run, Status};

use super::*;

#[test]
fn a_ledge_is_passed_from_below_and_stood_on() {
    let mut world = room("--------\n........\n.@......\n########");
    until(&mut world, JUMP, grounded);
    assert_eq!(world.hero().body.bottom(), 12.0);
    hold(&mut world, 30, DOWN | DASH);
    assert_eq!(world.hero().body.bottom(), 12.0);
}

#[test]
fn spikes_spare_a_hero_who_overlaps_their_cell_by_four_pixels() {
    let mut world = room(".@^.\n####");
    edge(&mut world, RIGHT, 2.0 + 3.6);
    assert_eq!(world.deaths(), 0);
    edge(&mut world, RIGHT, 0.8);
    assert_eq!(world.deaths(), 1);
}

#[test]
fn a_dash_does_not_pass_through_spikes() {
    let mut world = room(".@..^....\n#########");
    assert!(hold(&mut world, 12, DASH).contains(&Event::Died));
}

#[test]
fn control_returns_well_within_a_second_of_any_death() {
    for (ground, buttons) in
        [(".@^\n###", RIGHT), (".@.\n##+\n###", RIGHT), (".@.\n##.", RIGHT), (FLAT, Buttons::RETRY)]
    {
        let mut world = room(ground);
        let start = world.hero().body;
        until(&mut world, buttons, happens(Event::Died));
        assert_eq!(
            until(&mut world, buttons, happens(Event::Respawned)),
            32 - u32::from(ground == FLAT)
        );
        assert_eq!((world.hero().body, world.status()), (start, Status::Playing));
        assert_eq!(hold(&mut world, 1, JUMP), [Event::Jumped]);
    }
}

#[test]
fn a_wall_jump_just_above_spikes_does_not_wait_for_the_floor() {
    let mut world = room(&format!("..@#\n{}^^^#\n####", "...#\n".repeat(8)));
    until(&mut world, NONE, |world| world.hero().body.bottom() > 21.0);
    assert_eq!(hold(&mut world, 1, JUMP), [Event::WallJumped]);
}

#[test]
fn a_hero_who_wins_above_lava_does_not_sink_into_it() {
    let mut world = World::new(level("rules: modern\n.........\n@...o....\n#++++++++\n#########"));
    hold(&mut world, 70, DASH);
    assert_eq!(world.hero().state, HeroState::Won);
    assert!(world.hero().body.bottom() <= 2.0);
}

#[test]
fn restarting_a_modern_level_costs_no_life() {
    let mut run = Run::new(vec![room(FLAT).level().clone()]);
    assert!((0..10).all(|_| run.restart() == Progress::Retry));
    assert_eq!((run.lives(), run.counts_lives()), (Run::LIVES, false));
}
