//! Which mirrors to turn so that beams melt sunstones. It is advice for the solver, and no rule.

use std::collections::VecDeque;

use crate::sim::kinds::lens::Lens;
use crate::sim::{Actor, Grid, Kind, Rect};

/// Bounds the work in a level of very many mirrors, in actors that a ray is tested against.
const MOST_WORK: usize = 500_000;

/// The orders of the mirrors to turn, sorted. For each lens they are the fewest that bring its beam
/// to a stone, and from there to the next, with no mirror turned that the beam needed before.
pub(in crate::sim) fn turns(grid: &Grid, actors: &[Actor]) -> Vec<u32> {
    let is_optic = |it: &&Actor| matches!(it.kind, Kind::Mirror(_) | Kind::Sunstone(_));
    let optics = actors.iter().filter(is_optic).copied().collect();
    let mut bench = Bench { grid, optics, fixed: Vec::new(), work: 0 };
    let mut turns = Vec::new();
    for actor in actors {
        let Kind::Lens(lens) = actor.kind else { continue };
        while let Some(more) = bench.melt_next(lens, actor.body) {
            turns.extend(more);
        }
    }
    turns.sort_unstable();
    turns
}

/// A level's mirrors and stones, to try things on.
struct Bench<'a> {
    grid: &'a Grid,
    optics: Vec<Actor>,
    /// The orders of the mirrors that must stay as they are.
    fixed: Vec<u32>,
    work: usize,
}

impl Bench<'_> {
    /// Makes the fewest turns that bring a beam to a stone, and takes that stone's wall away.
    fn melt_next(&mut self, lens: Lens, body: Rect) -> Option<Vec<u32>> {
        let mut tries = VecDeque::from([Vec::new()]);
        while let Some(turned) = tries.pop_front().filter(|_| self.work < MOST_WORK) {
            self.turn(&turned);
            let (mut beam, mut met) = (lens.beam(body)?, Vec::new());
            while let Some(target) = beam.next_ray(self.grid, &self.optics).and_then(|it| it.target)
            {
                met.push(self.optics[target]);
                self.work += self.optics.len();
            }
            self.work += self.optics.len();
            if let Some(stone) = met.iter().position(|it| matches!(it.kind, Kind::Sunstone(_))) {
                self.fixed.extend(met[..stone].iter().map(Actor::order));
                self.take_wall(met[stone]);
                return Some(turned);
            }
            self.turn(&turned);
            // Only mirrors that it first meets past the last that was turned, so that no set is tried
            // twice. A beam may well come back to an earlier one.
            let met: Vec<_> = met.iter().map(Actor::order).collect();
            let past = met.iter().position(|it| Some(it) == turned.last()).map_or(0, |at| at + 1);
            let free = (past..met.len()).filter(|&at| !met[..at].contains(&met[at]));
            let free = free.map(|at| met[at]).filter(|order| !self.fixed.contains(order));
            tries.extend(free.map(|order| [&turned[..], &[order]].concat()));
        }
        None
    }

    fn turn(&mut self, orders: &[u32]) {
        for actor in self.optics.iter_mut().filter(|actor| orders.contains(&actor.order())) {
            if let Kind::Mirror(mirror) = &mut actor.kind {
                mirror.rises = !mirror.rises;
            }
        }
    }

    fn take_wall(&mut self, stone: Actor) {
        let mut melted = vec![stone];
        while let Some(Actor { body, .. }) = melted.pop().filter(|_| self.work < MOST_WORK) {
            self.work += self.optics.len();
            melted.extend(self.optics.extract_if(.., |it| {
                let gap = (it.body.x - body.x).abs() + (it.body.y - body.y).abs();
                gap <= 1.0 && matches!(it.kind, Kind::Sunstone(_))
            }));
        }
    }
}
