//! Which coins, keys and relics each checkpoint waits for, so that lighting it strands none.
//!
//! Distances are measured from the hero's start through all that is not rock. *Beyond* a checkpoint
//! is whatever can be reached from it without coming nearer to the start than it is. All else that
//! can be reached is its section. Gravity plays no part: what lies beyond is the author's affair.

use std::collections::VecDeque;

use crate::sim::{Actor, Cell, Goal, Grid, Kind};

/// The most checkpoints that a level may have: one for each bit of a mask.
pub(super) const MAX_CHECKPOINTS: usize = u64::BITS as usize;

const UNREACHED: u32 = u32::MAX;

/// For all that is needed to win, a mask of the checkpoints that wait for it, in reading order.
#[derive(Clone, Debug, Default)]
pub(in crate::sim) struct Sections {
    /// By [`Actor::order`], sorted. Empty in a level with no checkpoint.
    masks: Vec<(u32, u64)>,
    /// For a coin that a guardian has dropped.
    dropped_mask: u64,
}

/// The cells of the checkpoints among `actors`, by their numbers in reading order.
pub(super) fn checkpoint_cells(actors: &[Actor]) -> impl Iterator<Item = u32> {
    actors.iter().filter(|actor| matches!(actor.kind, Kind::Checkpoint(_))).map(Actor::order)
}

fn is_needed(actor: &Actor) -> bool {
    actor.goal().is_some_and(|goal| goal != Goal::Gem)
}

impl Sections {
    /// Divides a level that has at most [`MAX_CHECKPOINTS`], whose hero starts in cell `start`.
    pub(super) fn new(grid: &Grid, start: u32, actors: &[Actor]) -> Self {
        if checkpoint_cells(actors).next().is_none() {
            return Self::default();
        }
        let needed = || actors.iter().filter(|actor| is_needed(actor));
        let mut masks: Vec<_> = needed().map(|actor| (actor.order(), 0)).collect();
        let from_start = distances(grid, start, |_| true);
        for (bit, checkpoint) in checkpoint_cells(actors).enumerate() {
            let own = from_start[checkpoint as usize];
            let beyond = distances(grid, checkpoint, |cell| from_start[cell] >= own);
            for (cell, mask) in &mut masks {
                let cell = *cell as usize;
                let belongs = from_start[cell] != UNREACHED && beyond[cell] == UNREACHED;
                *mask |= u64::from(belongs) << bit;
            }
        }
        let dropped_mask = needed()
            .zip(&masks)
            .filter(|(actor, _)| matches!(actor.goal(), Some(Goal::Guardian(_))))
            .fold(0, |all, (_, (_, mask))| all | mask);
        Self { masks, dropped_mask }
    }

    /// Tells each checkpoint among `actors` how much of its section is still there.
    pub fn recount(&self, actors: &mut [Actor]) {
        if self.masks.is_empty() {
            return;
        }
        let mut missing = [0; MAX_CHECKPOINTS];
        // Both lists are in reading order, so one pass over each pairs them.
        let mut masks = self.masks.iter();
        for actor in actors.iter().filter(|actor| is_needed(actor)) {
            let found = masks.find(|(cell, _)| *cell == actor.order());
            let mut mask = found.map_or(self.dropped_mask, |(_, mask)| *mask);
            while mask != 0 {
                missing[mask.trailing_zeros() as usize] += 1;
                mask &= mask - 1;
            }
        }
        let checkpoints = actors.iter_mut().filter_map(|actor| match &mut actor.kind {
            Kind::Checkpoint(checkpoint) => Some(checkpoint),
            _ => None,
        });
        checkpoints.zip(missing).for_each(|(checkpoint, count)| checkpoint.missing = count);
    }
}

/// The steps from the cell `from` to every cell, through those that are `allowed` and not rock.
fn distances(grid: &Grid, from: u32, allowed: impl Fn(usize) -> bool) -> Vec<u32> {
    let width = grid.width();
    let number = |col: i32, row: i32| (row * width + col) as usize;
    let mut steps = vec![UNREACHED; number(0, grid.height())];
    steps[from as usize] = 0;
    let mut queue = VecDeque::from([(from as i32 % width, from as i32 / width)]);
    while let Some((col, row)) = queue.pop_front() {
        let next = steps[number(col, row)] + 1;
        for (col, row) in [(col - 1, row), (col + 1, row), (col, row - 1), (col, row + 1)] {
            let is_open = grid.cell(col, row).is_some_and(|cell| cell != Cell::Wall);
            if is_open && steps[number(col, row)] == UNREACHED && allowed(number(col, row)) {
                steps[number(col, row)] = next;
                queue.push_back((col, row));
            }
        }
    }
    steps
}
