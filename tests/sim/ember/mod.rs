//! Ember rules. Each difference is shown beside what the modern rules still do.

mod differences;
mod fast_moves;
mod things;

use emberdeep::sim::{Buttons, Event, FastMove, HeroState, Replay, World};

use crate::{hold, level};

const NONE: Buttons = Buttons::empty();

/// `ground` under twenty rows of air with a coin in their corner, as `rules` have it.
fn room(rules: &str, ground: &str) -> World {
    let air = ".".repeat(ground.lines().next().unwrap().len() - 1);
    let sky = format!(".{air}\n").repeat(19);
    World::new(level(&format!("rules: {rules}\no{air}\n{sky}{ground}")))
}

/// Under modern rules, and under ember rules.
fn both(ground: &str) -> [World; 2] {
    ["modern", "ember"].map(|rules| room(rules, ground))
}

fn flat(width: usize) -> String {
    format!("..@{}\n###{}", ".".repeat(width), "#".repeat(width))
}

/// What a hero did.
struct Trip {
    /// Its greatest height above where it began, in tiles.
    rise: f64,
    events: Vec<Event>,
}

impl Trip {
    fn fast_moves(&self) -> Vec<FastMove> {
        let made = |event: &Event| if let Event::Sped(it) = event { Some(*it) } else { None };
        self.events.iter().filter_map(made).collect()
    }
}

/// Plays the lines of a replay, written with commas between them.
fn play(world: &mut World, script: &str) -> Trip {
    let (start, mut trip) = (world.hero().body.y, Trip { rise: 0.0, events: Vec::new() });
    for held in Replay::parse(&script.replace(',', "\n"), world.level()).unwrap().buttons() {
        trip.events.extend(hold(world, 1, held));
        trip.rise = trip.rise.max(start - world.hero().body.y);
    }
    trip
}

/// Steps with `buttons` until `done`, and gives the number of steps.
#[track_caller]
fn until(world: &mut World, buttons: Buttons, done: impl Fn(&World) -> bool) -> u32 {
    let is_done = |_: &u32| {
        world.step(buttons);
        done(world)
    };
    (1..3000).find(is_done).expect("it never happened")
}

fn die(world: &mut World) {
    world.step(Buttons::RETRY);
    until(world, NONE, |world| world.hero().state != HeroState::Dead);
}

fn column(world: &World) -> i32 {
    world.hero().body.center().x as i32
}
