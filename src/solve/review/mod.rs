//! Judges a level by a replay that wins it: whether fingers could play that, whether the
//! checkpoints are fair, and how much the level forgives.

mod forgiveness;
mod stops;

use std::sync::Arc;

use crate::sim::{Buttons, HeroState, Level, Replay, Status, World};
pub use forgiveness::Press;
pub use stops::{Findings, Stop};

/// What a replay shows about its level.
pub struct Review {
    /// The world where the replay ends or the level is decided.
    pub end: World,
    /// The fewest ticks between two changes of buttons.
    pub shortest_hold: u32,
    /// The start, and each checkpoint in the order in which it was lit.
    pub stops: Vec<Stop>,
    pub presses: Vec<Press>,
    /// The hero's cell after each tick.
    route: Vec<(i32, i32)>,
}

impl Review {
    pub fn new(level: &Arc<Level>, replay: &Replay) -> Self {
        let mut end = World::new(Arc::clone(level));
        let is_played = |held: &Buttons| {
            let is_open = end.status() == Status::Playing;
            if is_open {
                end.step(*held);
            }
            is_open
        };
        let buttons: Vec<_> = replay.buttons().take_while(is_played).collect();
        // The last hold is cut short by the win, and no change follows it.
        let holds = buttons.chunk_by(PartialEq::eq).rev().skip(1);
        let (stops, route) = stops::find(level, &buttons);
        Self {
            end,
            shortest_hold: holds.map(<[_]>::len).min().unwrap_or(buttons.len()) as u32,
            stops,
            route,
            presses: forgiveness::try_presses(level, &buttons),
        }
    }

    /// Looks for a win from each checkpoint.
    pub fn search(&self) -> Findings<'_> {
        stops::search(&self.stops, &self.route)
    }

    /// The share of the presses that may come early or late, from 0 to 1.
    pub fn forgiveness(&self) -> f64 {
        let tight = self.presses.iter().filter(|press| !press.is_forgiven).count();
        1.0 - tight as f64 / self.presses.len().max(1) as f64
    }
}

/// Plays `buttons`, and tells whether the hero is alive all through them.
fn lives_through(world: &mut World, buttons: impl IntoIterator<Item = Buttons>) -> bool {
    buttons.into_iter().all(|held| {
        world.step(held);
        match world.status() {
            Status::Playing => world.hero().state != HeroState::Dead,
            status => status == Status::Won,
        }
    })
}

/// The column and row of the hero's middle.
fn hero_cell(world: &World) -> (i32, i32) {
    let middle = world.hero().body.center();
    (middle.x.floor() as i32, middle.y.floor() as i32)
}
