//! The places that a death leads back to: whether they are safe, and whether they lead on to a win.
//!
//! A hero who lights the next checkpoint and dies there is where the next stop begins. So each
//! stop is searched only that far, and a level costs one search of each stretch.

use std::iter::repeat_n;
use std::sync::Arc;

use super::{hero_cell, lives_through};
use crate::sim::{
    Actor, Buttons, Caption, Event, Goal, HeroState, Level, Replay, Role, Status, TICKS_PER_SECOND,
    Vec2, World,
};
use crate::solve::request::Stretch;
use crate::solve::{Options, Reason, Request, Solver, Spot, Unsolved, goals};

/// How long standing still must be safe.
const REST_TICKS: usize = 3 * TICKS_PER_SECOND as usize;
/// How long the way on keeps each choice of buttons.
const HOLD_TICKS: u32 = 6;
/// How often the replay's route gives the solver a cell to pass, where it needs steering.
const GUIDE_TICKS: usize = 45;
/// How many choices the solver may try, first unsteered and then steered.
const MOST_TRIES: [u64; 2] = [300_000, 3_000_000];
/// How far from the replay's route the way to the next stop is charted, in cells.
const LEEWAY: i32 = 12;

/// The start, or a checkpoint.
pub struct Stop {
    /// When the replay lit it.
    pub tick: u32,
    /// Its column and row.
    pub cell: Spot,
    /// Whether a hero who comes back to it can stand still for three seconds.
    pub is_safe: bool,
    /// How many more things the replay took before it than it waits for. A player can leave those
    /// behind, and must then be able to go back.
    pub unguarded: usize,
    /// The world as the hero comes back to it.
    woken: World,
}

/// What the searches from the checkpoints came to.
#[derive(Default)]
pub struct Findings<'a> {
    /// Those from which the solver finds no win.
    pub dead_ends: Vec<&'a Stop>,
    /// Those from which it could not look, for want of memory.
    pub unsearched: Vec<&'a Stop>,
    pub work: u64,
}

/// The stops of a replay, and the hero's cell after each of its ticks.
pub(super) fn find(level: &Arc<Level>, buttons: &[Buttons]) -> (Vec<Stop>, Vec<Spot>) {
    let start = World::new(Arc::clone(level));
    let stop = |lit: &World, checkpoint: Option<Vec2>| {
        let taken = needed(&start).count().saturating_sub(needed(lit).count());
        let woken = if checkpoint.is_some() { woken(lit.clone()) } else { lit.clone() };
        Stop {
            tick: lit.tick(),
            cell: hero_cell(&woken),
            unguarded: checkpoint.map_or(0, |at| taken.saturating_sub(awaited(&start, at))),
            is_safe: lives_through(&mut woken.clone(), repeat_n(Buttons::empty(), REST_TICKS)),
            woken,
        }
    };
    let (mut world, mut stops, mut route) = (start.clone(), vec![stop(&start, None)], Vec::new());
    for &held in buttons {
        world.step(held);
        route.push(hero_cell(&world));
        stops.extend(world.events().iter().filter_map(|event| match *event {
            Event::CheckpointLit { at } => Some(stop(&world, Some(at))),
            _ => None,
        }));
    }
    (stops, route)
}

/// Searches on from each checkpoint, with buttons that fingers could play.
pub(super) fn search<'a>(stops: &'a [Stop], route: &[Spot]) -> Findings<'a> {
    let (mut findings, mut next_good) = (Findings::default(), None);
    for stop in stops.iter().skip(1).rev() {
        let mut leads_to = |end| stop.leads_to(end, route, &mut findings.work);
        let is_linked = next_good.is_some() && leads_to(next_good) == Some(true);
        match if is_linked { Some(true) } else { leads_to(None) } {
            Some(true) => next_good = Some(stop),
            Some(false) => findings.dead_ends.push(stop),
            // Those before it can still be shown to be no worse off.
            None => {
                findings.unsearched.insert(0, stop);
                next_good = Some(stop);
            }
        }
    }
    findings
}

impl Stop {
    /// Whether the solver finds a way from here to a later stop, or with `None` to a win. It gives
    /// no answer if the memory cap kept it from a fair try.
    fn leads_to(&self, end: Option<&Self>, route: &[Spot], work: &mut u64) -> Option<bool> {
        let route = &route[self.tick as usize..end.map_or(route.len(), |end| end.tick as usize)];
        let guides = route.chunks_exact(GUIDE_TICKS).skip(1).map(|stretch| stretch[0]).collect();
        let mut answer = None;
        for (via, most) in [Vec::new(), guides].into_iter().zip(MOST_TRIES) {
            let options = Options { hold: HOLD_TICKS, via, ..Options::default() };
            let stretch = end.map(|end| self.stretch_to(end, route));
            let mut solver =
                Solver::going_on(&self.woken, Request { stretch, ..(&options).into() });
            let found = solver.run(|stats| stats.tried < most);
            *work += solver.stats().work;
            match found {
                Ok(way) if end.is_none_or(|end| end.is_reached(&self.woken, &way)) => {
                    return Some(true);
                }
                Err(Unsolved { reason: Reason::OutOfMemory, .. })
                    if solver.stats().tried < MOST_TRIES[0] => {}
                _ => answer = Some(false),
            }
        }
        answer
    }

    fn stretch_to(&self, end: &Self, route: &[Spot]) -> Stretch {
        let is_gone =
            |actor: &&Actor| goals::find(&end.woken, actor.order()).and_then(Actor::goal).is_none();
        let span = |axis: fn(&Spot) -> i32| {
            let along = || route.iter().chain([&self.cell, &end.cell]).map(axis);
            along().min().unwrap_or_default() - LEEWAY..along().max().unwrap_or_default() + LEEWAY
        };
        let orders = self.woken.actors().iter().map(Actor::order);
        Stretch {
            things: needed(&self.woken).filter(is_gone).map(Actor::order).collect(),
            turns: orders.filter(|&it| self.woken.slant_of(it) != end.woken.slant_of(it)).collect(),
            end: end.cell,
            area: (span(|cell| cell.0), span(|cell| cell.1)),
        }
    }

    /// Whether `way` wins from `start`, or leads to a retry after which all is as it is at this
    /// stop, but for coins that are taken already and things that no win needs.
    fn is_reached(&self, start: &World, way: &Replay) -> bool {
        // A checkpoint lights on the tick after the hero comes.
        let buttons = way.buttons().chain([Buttons::empty()]);
        let mut world = start.clone();
        buttons.for_each(|held| world.step(held));
        if world.status() == Status::Won {
            return true;
        }
        let world = woken(world);
        let prospects = |world: &World| {
            let is_prize = |it: &&Actor| matches!(it.goal(), Some(Goal::Coin | Goal::Gem));
            let actors = world.actors().iter().filter(|it| !is_prize(it)).map(|it| {
                // What else an actor keeps through a death is only for the look of it.
                (it.order(), (it.feels_blows() || it.role() == Role::Boss).then_some(it.kind))
            });
            (world.hero().body, world.keys(), world.moves(), actors.collect::<Vec<_>>())
        };
        prospects(&world) == prospects(&self.woken)
            && needed(&world).all(|it| goals::find(&self.woken, it.order()).is_some())
    }
}

/// The world after a retry.
fn woken(mut world: World) -> World {
    world.step(Buttons::RETRY);
    while world.hero().state == HeroState::Dead {
        world.step(Buttons::empty());
    }
    world
}

/// The things that are still to be taken for a win.
fn needed(world: &World) -> impl Iterator<Item = &Actor> {
    world.actors().iter().filter(|actor| match actor.goal() {
        Some(Goal::Coin) => !world.level().has_lamp(),
        Some(Goal::Tool | Goal::Guardian(_)) => true,
        Some(Goal::Gem | Goal::Lamp) | None => false,
    })
}

/// How many things the checkpoint with its middle `at` waits for.
fn awaited(start: &World, at: Vec2) -> usize {
    let mut there = start.actors().iter().filter(|actor| actor.hitbox().center() == at);
    match there.find_map(|actor| actor.caption()) {
        Some(Caption::Missing(count)) => count as usize,
        _ => 0,
    }
}
