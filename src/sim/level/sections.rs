//! Which coins, keys and relics each checkpoint waits for, so that lighting it strands none.
//!
//! Distances are measured from the hero's start through all that is not rock. *Beyond* a checkpoint
//! is whatever can be reached from it without coming nearer to the start than it is. All else that
//! can be reached is its section. Gravity plays no part: what lies beyond is the author's affair.

use std::cmp::Reverse;

use super::flood::{Flood, UNREACHED, flood, neighbours};
use crate::sim::{Actor, Cell, Goal, Grid, Kind};

/// The most checkpoints that a level may have: one for each bit of a mask.
pub(super) const MAX_CHECKPOINTS: usize = u64::BITS as usize;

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
        let Flood { steps, mut reached } = flood(grid, start, |cell| cell != Cell::Wall);
        // Taken from the farthest to the nearest, each checkpoint only adds cells to those of the
        // last, so all of them together cost one pass over the grid.
        let mut checkpoints: Vec<_> = checkpoint_cells(actors).enumerate().collect();
        checkpoints.sort_by_key(|&(_, cell)| Reverse(steps[cell as usize]));
        let mut regions = Regions((0..steps.len() as u32).collect());
        for (bit, checkpoint) in checkpoints {
            let own = steps[checkpoint as usize];
            while let Some(cell) = reached.pop_if(|cell| steps[*cell as usize] >= own) {
                for (next, _) in neighbours(grid, cell) {
                    if (own..UNREACHED).contains(&steps[next as usize]) {
                        regions.join(cell, next);
                    }
                }
            }
            let beyond = regions.of(checkpoint);
            for (cell, mask) in &mut masks {
                let belongs = steps[*cell as usize] != UNREACHED && regions.of(*cell) != beyond;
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

/// Cells joined into regions. Each points to another of its region, and one of them to itself.
struct Regions(Vec<u32>);

impl Regions {
    /// The cell that stands for the region of `cell`. Halves the way there for the next time.
    fn of(&mut self, mut cell: u32) -> u32 {
        while self.0[cell as usize] != cell {
            self.0[cell as usize] = self.0[self.0[cell as usize] as usize];
            cell = self.0[cell as usize];
        }
        cell
    }

    fn join(&mut self, one: u32, other: u32) {
        let (one, other) = (self.of(one), self.of(other));
        self.0[one.min(other) as usize] = one.max(other);
    }
}
