//! Beams, and what mirrors, sunstones and other things do to them.

use emberdeep::sim::{Buttons, Event, World};

use crate::foes::find;
use crate::{hold, level};

const NONE: Buttons = Buttons::empty();

fn room(rows: &[&str]) -> World {
    World::new(level(&format!("rules: ember\n{}", rows.join("\n"))))
}

fn solids(world: &World) -> usize {
    world.actors().iter().filter(|actor| actor.is_solid()).count()
}

fn dies(world: &mut World, ticks: u32, buttons: Buttons) -> bool {
    hold(world, ticks, buttons).contains(&Event::Died)
}

#[test]
fn a_beam_kills_unless_something_solid_or_a_platform_stops_it() {
    for (between, kills) in [('.', true), ('-', true), ('#', false), ('B', false), ('F', false)] {
        let shade = format!("....{between}.....");
        let mut world =
            room(&["##########", "....Y.....", &shade, "..........", ".@.......o", "##########"]);
        assert_eq!(dies(&mut world, 40, Buttons::RIGHT), kills, "{between}");
    }
}

#[test]
fn a_lens_in_a_niche_shines_out_of_it() {
    let mut world = room(&[".........", "##....@.o", "#Y..Z.###", "#########"]);
    hold(&mut world, 60, NONE);
    assert_eq!(solids(&world), 0);
}

#[test]
fn a_pulse_warns_for_half_a_second_before_it_burns() {
    let mut world = room(&["#####", ".y...", ".....", ".@..o", "#####"]);
    let mut warned = 0;
    while !dies(&mut world, 1, NONE) {
        warned += u32::from(find(&world, "lens").unwrap().appearance().clip == "tell");
        assert!(world.tick() < 200);
    }
    assert_eq!((warned, world.tick()), (30, 80));
}

#[test]
fn pulses_in_neighbouring_cells_take_turns() {
    let mut world = room(&["######", "...yy.", "@....o", "######"]);
    let mut burning = [0; 3];
    for _ in 0..240 {
        world.step(NONE);
        burning[world.actors().iter().filter(|it| it.appearance().clip == "burn").count()] += 1;
    }
    assert_eq!(burning, [80, 160, 0]);
}

#[test]
fn each_slant_turns_a_beam_its_own_way() {
    for (mirror, melted) in [('/', 0.0), ('\\', 6.0)] {
        let row = format!("Z..{mirror}..Z...");
        let mut world = room(&["##########", "...Y......", &row, "........@o", "##########"]);
        hold(&mut world, 60, NONE);
        let left: Vec<_> = world.actors().iter().filter(|it| it.is_solid()).collect();
        assert!(left.len() == 1 && left[0].body.x != melted, "{mirror}");
    }
}

#[test]
fn a_turned_mirror_gives_its_striker_half_a_second() {
    let mut world = room(&["########", "...Y....", "........", "..@\\..#o", "########"]);
    while !hold(&mut world, 1, Buttons::ATTACK).iter().any(|it| matches!(it, Event::Hit { .. })) {
        assert!(world.tick() < 20);
    }
    assert!(!dies(&mut world, 30, NONE) && dies(&mut world, 5, NONE));
}

#[test]
fn sunstones_that_touch_melt_together_and_a_checkpoint_keeps_them_melted() {
    let mut world =
        room(&["#Y....Z..Z..", "......ZZ....", ".......Z....", ".@C....Z...o", "############"]);
    // The stone that stands apart waits for the beam itself.
    hold(&mut world, 55, NONE);
    assert_eq!(solids(&world), 1);
    hold(&mut world, 20, NONE);
    hold(&mut world, 10, Buttons::RIGHT);
    hold(&mut world, 1, Buttons::RETRY);
    assert!(hold(&mut world, 34, NONE).contains(&Event::Respawned));
    assert_eq!(solids(&world), 0);
}

#[test]
fn a_hero_who_wakes_in_a_beam_can_step_out_of_it_but_not_back_in() {
    let mut world = room(&["########", ".Y......", "........", ".@.....o", "########"]);
    assert!(!dies(&mut world, 60, NONE) && !dies(&mut world, 15, Buttons::RIGHT));
    assert!(dies(&mut world, 30, Buttons::LEFT));
}

#[test]
fn a_beam_is_followed_through_many_mirrors_but_not_without_end() {
    for (pairs, melts) in [(11, true), (13, false)] {
        let upper = format!("#Y{}Z", "\\/".repeat(pairs));
        let lower = format!("..{}.", "\\/".repeat(pairs));
        let start = format!("{:.<1$}", "@o", lower.len());
        let mut world = room(&[&upper, &lower, &start, &"#".repeat(lower.len())]);
        hold(&mut world, 60, NONE);
        assert_eq!(solids(&world) == 0, melts, "{pairs}");
    }
}
