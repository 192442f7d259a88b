//! The dash.

use emberdeep::sim::HeroState;

use super::*;

/// A hero who has just begun a long fall.
fn in_the_air() -> World {
    let air = format!("{}\n", ".".repeat(31)).repeat(20);
    let mut world = room(&FLAT.replacen('\n', &format!("\n{air}"), 1));
    hold(&mut world, 10, NONE);
    world
}

#[test]
fn all_eight_dashes_freeze_for_three_ticks_and_then_go_four_and_a_half_tiles_in_nine() {
    for (sideways, x) in [(LEFT, -1.0), (NONE, 0.0), (RIGHT, 1.0_f64)] {
        for (upright, y) in [(UP, -1.0), (NONE, 0.0), (DOWN, 1.0)] {
            let (mut world, aim) = (in_the_air(), sideways | upright);
            let start = world.hero().body;
            assert_eq!(hold(&mut world, 3, DASH | aim), [Event::Dashed]);
            assert_eq!(world.hero().body, start);
            assert_eq!(until(&mut world, aim, |world| world.hero().state != HeroState::Dash), 9);
            // With no aim it goes the way that the hero faces.
            let x = if aim.is_empty() { 1.0 } else { x };
            assert_near(world.hero().body.x - start.x, 4.5 * x / x.hypot(y), 1e-9);
            assert_near(world.hero().body.y - start.y, 4.5 * y / x.hypot(y), 1e-9);
        }
    }
}

#[test]
fn the_aim_may_come_during_the_freeze() {
    let mut world = in_the_air();
    hold(&mut world, 3, DASH);
    world.step(UP | LEFT);
    assert!(world.hero().velocity.x < 0.0 && world.hero().velocity.y < 0.0);
}

#[test]
fn there_is_one_dash_in_the_air_until_landing() {
    let mut world = in_the_air();
    hold(&mut world, 20, DASH | UP);
    world.step(NONE);
    assert_eq!(hold(&mut world, 10, DASH), []);
    until(&mut world, NONE, |world| world.hero().has_dash());
    assert!(grounded(&world));
}

#[test]
fn a_jump_on_any_tick_of_a_ground_dash_or_its_freeze_keeps_the_speed() {
    for wait in 1..12 {
        let mut world = room(FLAT);
        hold(&mut world, wait, DASH | RIGHT);
        world.step(JUMP | RIGHT);
        if !world.events().contains(&Event::Jumped) {
            assert!(until(&mut world, RIGHT, happens(Event::Jumped)) <= 3);
        }
        assert!(world.hero().velocity.x > 29.0 && world.hero().has_dash(), "after {wait}");
    }
}

#[test]
fn a_dash_ends_flush_with_a_thin_wall() {
    let mut world = room("....#...\n.@..#...\n########");
    hold(&mut world, 20, DASH);
    assert_eq!(world.hero().body.right(), 4.0);
}

#[test]
fn a_dash_steps_onto_a_corner_clipped_by_four_pixels_and_no_more() {
    let mut tried = [false; 2];
    for ticks in 1..40 {
        let mut world = room(".@........\n..........\n...#######\n...#######\n##########");
        let top = 14.0;
        hold(&mut world, ticks, NONE);
        let clipped = (world.hero().body.bottom() - top) * 16.0;
        hold(&mut world, 12, DASH);
        assert_eq!(world.hero().body.x > 3.0, clipped <= 4.0, "clipped by {clipped}");
        tried[0] |= clipped > 0.0 && clipped <= 4.0;
        tried[1] |= clipped > 4.0 && clipped < 8.0;
    }
    assert_eq!(tried, [true; 2]);
}

#[test]
fn a_level_can_withhold_the_dash_and_the_blade() {
    let mut world = World::new(level("rules: modern\nmoves: none\no....\n.....\n..@..\n#####"));
    assert_eq!(hold(&mut world, 20, DASH | ATTACK), []);
}
