//! The places that a death leads back to: whether they are safe, and whether they lead on to a win.

use std::iter::repeat_n;
use std::sync::Arc;

use super::{hero_cell, lives_through};
use crate::sim::{
    Buttons, Caption, Event, Goal, HeroState, Level, Replay, TICKS_PER_SECOND, Vec2, World,
};
use crate::solve::{Options, solve};

/// How long standing still must be safe.
const REST_TICKS: usize = 3 * TICKS_PER_SECOND as usize;
/// How long the way on keeps each choice of buttons.
const HOLD_TICKS: u32 = 6;
/// How often the replay's route gives the solver a cell to pass, where it needs steering.
const GUIDE_TICKS: usize = 45;
/// How many choices the solver may try, first unsteered and then steered.
const MOST_TRIES: [u64; 2] = [300_000, 3_000_000];

/// The start, or a checkpoint.
pub struct Stop {
    /// When the replay lit it.
    pub tick: u32,
    /// Its column and row.
    pub cell: (i32, i32),
    /// Whether a hero who comes back to it can stand still for three seconds.
    pub is_safe: bool,
    /// How many more things the replay took before it than it waits for. A player can leave those
    /// behind, and must then be able to go back.
    pub unguarded: usize,
    level: Arc<Level>,
    /// The buttons that light it, die, and come back to it.
    opening: Replay,
    /// Cells along the rest of the replay's route.
    route: Vec<(i32, i32)>,
}

impl Stop {
    /// Whether the solver finds a win from here, with buttons that fingers could play.
    pub fn leads_to_a_win(&self) -> bool {
        [Vec::new(), self.route.clone()].into_iter().zip(MOST_TRIES).any(|(via, most)| {
            let options =
                Options { hold: HOLD_TICKS, from: self.opening.clone(), via, ..Options::default() };
            solve(&self.level, &options, |progress| progress.tried < most).is_ok()
        })
    }
}

pub fn find(level: &Arc<Level>, buttons: &[Buttons]) -> Vec<Stop> {
    let start = World::new(Arc::clone(level));
    let mut world = start.clone();
    let mut lightings = vec![(start.clone(), None)];
    let mut route = Vec::new();
    for &held in buttons {
        world.step(held);
        route.push(hero_cell(&world));
        lightings.extend(world.events().iter().filter_map(|event| match *event {
            Event::CheckpointLit { at } => Some((world.clone(), Some(at))),
            _ => None,
        }));
    }
    let stop = |(mut world, checkpoint): (World, Option<Vec2>)| {
        let tick = world.tick();
        let taken = needed(&start).saturating_sub(needed(&world));
        let mut opening = Replay::default();
        buttons[..tick as usize].iter().for_each(|&held| opening.push(held));
        let mut held = checkpoint.map(|_| Buttons::RETRY);
        while let Some(now) = held {
            world.step(now);
            opening.push(now);
            held = (world.hero().state == HeroState::Dead).then_some(Buttons::empty());
        }
        let ahead = route[tick as usize..].chunks_exact(GUIDE_TICKS).skip(1);
        Stop {
            tick,
            cell: hero_cell(&world),
            unguarded: checkpoint.map_or(0, |at| taken.saturating_sub(awaited(&start, at))),
            is_safe: lives_through(&mut world, repeat_n(Buttons::empty(), REST_TICKS)),
            level: Arc::clone(level),
            opening,
            route: ahead.map(|stretch| stretch[0]).collect(),
        }
    };
    lightings.into_iter().map(stop).collect()
}

/// How many things are still to be taken for a win.
fn needed(world: &World) -> usize {
    let is_needed = |goal: &Goal| match goal {
        Goal::Coin => !world.level().has_lamp(),
        Goal::Tool | Goal::Guardian(_) => true,
        Goal::Gem | Goal::Lamp => false,
    };
    world.actors().iter().filter_map(|actor| actor.goal()).filter(is_needed).count()
}

/// How many things the checkpoint with its middle `at` waits for.
fn awaited(start: &World, at: Vec2) -> usize {
    let mut there = start.actors().iter().filter(|actor| actor.hitbox().center() == at);
    match there.find_map(|actor| actor.caption()) {
        Some(Caption::Missing(count)) => count as usize,
        _ => 0,
    }
}
