//! Running, jumping, walls, and what is forgiven.

use emberdeep::sim::HeroState;

use super::*;

#[test]
fn a_run_reaches_nine_tiles_a_second_in_six_ticks_and_stops_in_six() {
    let mut world = room(FLAT);
    assert_eq!(until(&mut world, RIGHT, |world| world.hero().velocity.x == 9.0), 6);
    assert_eq!(until(&mut world, NONE, |world| world.hero().state == HeroState::Idle), 6);
}

#[test]
fn the_air_gives_65_percent_of_the_control() {
    let mut world = room(FLAT);
    world.step(JUMP | RIGHT);
    assert_near(world.hero().velocity.x / 1.5, 0.65, 1e-9);
}

#[test]
fn a_jump_is_higher_the_longer_it_is_held() {
    let height = |ticks| {
        let mut world = room(FLAT);
        let floor = world.hero().body.y;
        hold(&mut world, ticks, JUMP);
        floor - world.hero().body.y + rise(&mut world, NONE)
    };
    assert_near(height(1), 1.2, 0.05);
    assert_near(height(21), 3.5, 0.05);
    assert!((1..18).all(|ticks| height(ticks) < height(ticks + 1)));
}

#[test]
fn a_held_jump_lasts_about_seven_tenths_of_a_second_and_does_not_repeat() {
    let mut world = room(FLAT);
    assert_near(until(&mut world, JUMP, grounded).into(), 42.0, 2.0);
    assert_eq!(hold(&mut world, 30, JUMP), []);
}

#[test]
fn gravity_is_halved_at_the_apex_and_a_fall_is_capped() {
    let mut world = room(&format!(".@.\n.#.{}", "\n...".repeat(40)));
    let pull = |world: &mut World| {
        let before = world.hero().velocity.y;
        world.step(JUMP | RIGHT);
        world.hero().velocity.y - before
    };
    hold(&mut world, 5, JUMP | RIGHT);
    let full = pull(&mut world);
    until(&mut world, JUMP | RIGHT, |world| world.hero().velocity.y > -1.0);
    assert_near(pull(&mut world), full / 2.0, 1e-9);
    hold(&mut world, 60, NONE);
    assert_eq!(world.hero().velocity.y, 22.0);
}

#[test]
fn a_jump_works_six_ticks_after_a_ledge_and_not_seven() {
    let jumps_on = |tick: u32| {
        let mut world = room(".@........\n###.......\n###.......\n###.......\n###.......");
        until(&mut world, RIGHT, |world| !grounded(world));
        hold(&mut world, tick - 1, RIGHT);
        hold(&mut world, 1, RIGHT | JUMP) == [Event::Jumped]
    };
    assert!(jumps_on(6) && !jumps_on(7));
}

#[test]
fn a_jump_works_six_ticks_before_landing_and_not_seven() {
    let mut falling = room(FLAT);
    hold(&mut falling, 20, JUMP);
    let landing = until(&mut falling.clone(), NONE, grounded);
    let jumps_from = |early: u32| {
        let mut world = falling.clone();
        hold(&mut world, landing - early - 1, NONE);
        hold(&mut world, 20, JUMP).contains(&Event::Jumped)
    };
    assert!((0..=6).all(jumps_from) && !jumps_from(7));
}

#[test]
fn a_jump_slides_round_a_corner_clipped_by_four_pixels_and_no_more() {
    for (ceiling, way) in [("...##", RIGHT), ("##...", LEFT)] {
        let height = |clipped: f64| {
            let mut world = room(&format!("{ceiling}\n.....\n.....\n..@..\n#####"));
            edge(&mut world, way, 2.0 + clipped);
            rise(&mut world, JUMP)
        };
        assert_near(height(4.0), 3.5, 0.05);
        assert_near(height(4.4), 1.625, 1e-9);
    }
}

/// The hero's cell at the foot of a shaft: a wall to its right, and one `gap` cells left of that.
fn shaft(gap: usize) -> World {
    let row = format!(".#{}#.\n", ".".repeat(gap));
    room(&format!("{}.#{}@#.\n{}", row.repeat(30), ".".repeat(gap - 1), "#".repeat(gap + 4)))
}

#[test]
fn leaning_on_a_wall_slows_a_fall() {
    let mut world = shaft(8);
    hold(&mut world, 40, JUMP | RIGHT);
    assert_eq!((world.hero().state, world.hero().velocity.y), (HeroState::WallSlide, 4.0));
    world.step(NONE);
    assert_eq!(world.hero().state, HeroState::Fall);
}

#[test]
fn a_wall_jump_works_from_three_pixels_and_no_further() {
    let works_from = |pixels: f64| {
        let mut world = shaft(8);
        edge(&mut world, LEFT, pixels - 2.0);
        hold(&mut world, 10, JUMP);
        world.step(NONE);
        hold(&mut world, 1, JUMP) == [Event::WallJumped] && world.hero().velocity.x < 0.0
    };
    assert!(works_from(2.8) && !works_from(3.2));
}

#[test]
fn a_jump_pressed_just_above_the_foot_of_a_wall_is_one_from_the_ground() {
    let mut world = shaft(8);
    let floor = world.hero().body.y;
    hold(&mut world, 25, JUMP | RIGHT);
    until(&mut world, RIGHT, |world| floor - world.hero().body.y < 0.15);
    let events = hold(&mut world, 6, JUMP | RIGHT);
    assert!(events.contains(&Event::Jumped) && !events.contains(&Event::WallJumped));
}

/// The heights of five wall jumps, each made as soon as it can be while steering as `ways` say.
fn climb(mut world: World, ways: [Buttons; 2]) -> Vec<f64> {
    hold(&mut world, 20, JUMP | RIGHT);
    let heights = ways.into_iter().cycle().take(5).map(|way| {
        world.step(NONE);
        assert!(hold(&mut world, 1, JUMP).contains(&Event::WallJumped));
        let height = -world.hero().body.y;
        let after_a_tick = |world: &World| {
            let mut next = world.clone();
            next.step(NONE);
            hold(&mut next, 1, JUMP).contains(&Event::WallJumped)
        };
        hold(&mut world, 3, JUMP | way);
        until(&mut world, JUMP | way, after_a_tick);
        height
    });
    heights.collect()
}

#[test]
fn one_wall_alone_cannot_be_climbed() {
    let heights = climb(shaft(12), [RIGHT, RIGHT]);
    assert!(heights.is_sorted_by(|earlier, later| later < earlier), "{heights:?}");
}

#[test]
fn a_chimney_of_two_to_five_cells_can_be_climbed() {
    for gap in 2..=5 {
        let heights = climb(shaft(gap), [LEFT, RIGHT]);
        assert!(heights.is_sorted_by(|earlier, later| later - earlier > 1.5), "{gap}: {heights:?}");
    }
}
