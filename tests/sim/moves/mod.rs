//! The modern hero's moves, each measured at its edges.

mod dashing;
mod jumping;
mod striking;
mod surroundings;

use emberdeep::sim::{Buttons, Event, World};

use crate::{hold, level};

const NONE: Buttons = Buttons::empty();
const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
const JUMP: Buttons = Buttons::JUMP;
const DASH: Buttons = Buttons::DASH;
const ATTACK: Buttons = Buttons::ATTACK;

const FLAT: &str = "...............@...............\n###############################";

/// `ground` under twelve rows of air, in whose corner hangs a coin.
fn room(ground: &str) -> World {
    let air = ".".repeat(ground.lines().next().unwrap().len() - 1);
    let sky = format!(".{air}\n").repeat(11);
    World::new(level(&format!("rules: modern\no{air}\n{sky}{ground}")))
}

/// Steps with `buttons` until `done`, and gives the number of steps.
#[track_caller]
fn until(world: &mut World, buttons: Buttons, done: impl Fn(&World) -> bool) -> u32 {
    let reached = (1..600).find(|_| {
        world.step(buttons);
        done(world)
    });
    reached.expect("it never happened")
}

fn grounded(world: &World) -> bool {
    world.hero().is_grounded()
}

fn happens(event: Event) -> impl Fn(&World) -> bool {
    move |world| world.events().contains(&event)
}

/// Edges the hero along the ground by a whole number of steps of 0.4 pixels.
fn edge(world: &mut World, way: Buttons, pixels: f64) {
    let start = world.hero().body.x;
    for _ in 0..(pixels / 0.4).round() as u32 {
        world.step(way);
        world.step(NONE);
    }
    assert_near((world.hero().body.x - start).abs() * 16.0, pixels, 1e-6);
}

/// How high the hero gets from where it is, in tiles, while `buttons` are held for a second.
fn rise(world: &mut World, buttons: Buttons) -> f64 {
    let start = world.hero().body.y;
    let heights = (0..60).map(|_| {
        hold(world, 1, buttons);
        start - world.hero().body.y
    });
    heights.fold(0.0, f64::max)
}

#[track_caller]
fn assert_near(found: f64, wanted: f64, within: f64) {
    assert!((found - wanted).abs() <= within, "{found} is not within {within} of {wanted}");
}
