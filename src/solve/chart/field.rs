//! The distances to one goal, by Dijkstra's method with a ring of buckets for a queue.
//!
//! A field spreads only as far as it is asked to, and has memory only for where it has been. So a
//! goal costs what lies about it, whatever the size of the level.

use std::sync::Arc;

use super::moves::START_FLOATING;
use super::{BATCH, Chart};
use crate::sim::World;
use crate::solve::budget::Budget;
use crate::solve::{Reason, Spot};

/// More than the price of any edge.
const DEAREST: usize = 512;
/// How many nodes get their memory together.
const PAGE: usize = 2048;
/// The distance from where rock seals the goal off.
const SEALED: u32 = 1 << 26;
/// How far past a state that is being tried the distances are known, in ticks.
const MARGIN: u32 = 200;

/// Twice a node's distance, and one more if the way floats.
type Mark = u32;

/// How far each node is from one goal.
pub(in crate::solve) struct Field {
    chart: Arc<Chart>,
    pages: Vec<Option<Box<[Mark; PAGE]>>>,
    /// The nodes that wait, by their distance.
    ring: Vec<Vec<u32>>,
    waiting: usize,
    /// All nodes that are nearer than this are settled, and no other is nearer.
    horizon: u32,
    /// How many nodes it has taken from the queue.
    taken: usize,
    /// The size of its pages, and how much of that the budget has been told of.
    bytes: usize,
    pub kept_bytes: usize,
}

/// The way from one goal to another.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Link {
    pub ticks: u32,
    /// Whether it takes a move that the chart does not know, as the way back up a drop does.
    pub floats: bool,
}

impl Field {
    /// For touching any of `cells`.
    pub async fn new(chart: &Arc<Chart>, cells: &[Spot], budget: &Budget) -> Result<Self, Reason> {
        let pages = vec![None; chart.starts.len().div_ceil(PAGE)];
        let mut field = Self {
            chart: Arc::clone(chart),
            bytes: size_of_val(&pages[..]) + DEAREST * size_of::<Vec<u32>>(),
            pages,
            ring: vec![Vec::new(); DEAREST],
            waiting: 0,
            horizon: 0,
            taken: 0,
            kept_bytes: 0,
        };
        for &(col, row) in cells {
            chart
                .ids_in(col, row)
                .chain(chart.ids_in(col, row + 1))
                .for_each(|id| field.offer(id, 0));
        }
        field.pay(BATCH / 4, budget).await?;
        Ok(field)
    }

    /// Spreads over at least so many nodes.
    pub async fn spread_over(&mut self, nodes: usize, budget: &Budget) -> Result<(), Reason> {
        self.spread_until(|field| field.taken >= nodes, budget).await
    }

    /// Spreads as far as a cell. Only one that rock seals off has no link then.
    pub async fn spread_to(&mut self, cell: Spot, budget: &Budget) -> Result<(), Reason> {
        self.spread_until(|field| field.link_from(cell).is_some(), budget).await
    }

    /// Spreads as far as the hero of `world`, and over where a choice or two can take it.
    pub async fn spread_past(&mut self, world: &World, budget: &Budget) -> Result<(), Reason> {
        self.spread_until(|field| field.distance(world) + MARGIN < field.horizon, budget).await
    }

    /// The way for a hero who has just touched a cell, if the field has spread that far.
    pub fn link_from(&self, cell: Spot) -> Option<Link> {
        let mark = self.chart.ids_leaving(cell).map(|id| self.mark(id)).min()?;
        (mark / 2 < self.horizon).then_some(Link { ticks: mark / 2, floats: mark % 2 == 1 })
    }

    /// The distance for the hero of a world. Where the field has not yet spread, it is too small.
    pub fn distance(&self, world: &World) -> u32 {
        self.chart.distance(|id| (self.mark(id) / 2).min(self.horizon), world).unwrap_or(SEALED)
    }

    pub async fn spread_until(
        &mut self,
        is_enough: impl Fn(&Self) -> bool,
        budget: &Budget,
    ) -> Result<(), Reason> {
        while self.horizon < SEALED && !is_enough(self) {
            self.spread();
            self.pay(BATCH, budget).await?;
        }
        Ok(())
    }

    async fn pay(&mut self, work: usize, budget: &Budget) -> Result<(), Reason> {
        budget.keep(self.bytes - self.kept_bytes)?;
        self.kept_bytes = self.bytes;
        budget.spend(work).await
    }

    /// Takes a batch of nodes from the queue.
    fn spread(&mut self) {
        let (chart, last) = (Arc::clone(&self.chart), self.taken + BATCH);
        while self.waiting > 0 && self.taken < last {
            let bucket = &mut self.ring[self.horizon as usize % DEAREST];
            let Some(id) = bucket.pop().map(|id| id as usize) else {
                // Its memory would lie idle for a whole round of the ring.
                *bucket = Vec::new();
                self.horizon += 1;
                continue;
            };
            (self.waiting, self.taken) = (self.waiting - 1, self.taken + 1);
            let mark = self.mark(id);
            if mark / 2 == self.horizon {
                let arrivals = chart.starts[id] as usize..chart.starts[id + 1] as usize;
                for &(from, price) in &chart.arrivals[arrivals] {
                    let floats = Mark::from(price == START_FLOATING);
                    self.offer(from as usize, (mark + 2 * Mark::from(price)) | floats);
                }
            }
        }
        if self.waiting == 0 {
            self.horizon = SEALED;
        }
    }

    /// Queues a node, if `mark` is better than the one that it has.
    #[inline]
    fn offer(&mut self, id: usize, mark: Mark) {
        let page = self.pages[id / PAGE].get_or_insert_with(|| {
            // With about half as much again for the nodes that wait.
            self.bytes += PAGE * (size_of::<Mark>() + size_of::<u32>() / 2);
            Box::new([2 * SEALED; PAGE])
        });
        if mark < page[id % PAGE] {
            page[id % PAGE] = mark;
            self.ring[(mark / 2) as usize % DEAREST].push(id as u32);
            self.waiting += 1;
        }
    }

    #[inline]
    fn mark(&self, id: usize) -> Mark {
        self.pages[id / PAGE].as_ref().map_or(2 * SEALED, |page| page[id % PAGE])
    }
}
