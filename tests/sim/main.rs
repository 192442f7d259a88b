//! Tests of the rules, and of the readers of levels and replays.

mod around_a_level;
mod boss;
mod bosses;
mod built_in;
mod carry_over;
mod checkpoints;
mod creatures;
mod determinism;
mod devices;
mod elements;
mod ember;
mod foes;
mod levels;
mod moves;
mod optics;
mod properties;
mod replays;
mod scenery;
mod talk;
mod traces;

use std::sync::Arc;

use emberdeep::sim::{Buttons, Event, Level, World};

fn level(text: &str) -> Arc<Level> {
    Arc::new(Level::parse("test", text).unwrap())
}

/// Holds `buttons` for `ticks`, and gives all that happened.
fn hold(world: &mut World, ticks: u32, buttons: Buttons) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        world.step(buttons);
        events.extend(world.events());
    }
    events
}
