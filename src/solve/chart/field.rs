//! The distances to one goal, by Dijkstra's method with a ring of buckets for a queue.

use super::{BATCH, Chart, SEALED};
use crate::solve::Reason;
use crate::solve::budget::Budget;

/// More than the price of any edge.
const DEAREST: usize = 512;

/// How far each node is from one goal.
pub(in crate::solve) struct Field(Vec<u16>);

/// A field that is spreading from its goal.
struct Flood {
    distances: Vec<u16>,
    /// The nodes that wait, by their distance.
    ring: Vec<Vec<u32>>,
    waiting: usize,
    /// All nodes that are nearer than this are settled.
    distance: u16,
}

impl Field {
    /// The distances to touching a cell.
    pub async fn new(
        chart: &Chart,
        (col, row): (i32, i32),
        budget: &Budget,
    ) -> Result<Self, Reason> {
        let mut distances = vec![SEALED; chart.starts.len() - 1];
        let mut ring = vec![Vec::new(); DEAREST];
        for id in [row, row + 1].into_iter().flat_map(|row| chart.ids_in(col, row)) {
            distances[id] = 0;
            ring[0].push(id as u32);
        }
        let mut flood = Flood { waiting: ring[0].len(), distances, ring, distance: 0 };
        while flood.waiting > 0 {
            flood.spread(chart);
            budget.spend(BATCH).await?;
        }
        Ok(Self(flood.distances))
    }

    pub(super) fn at(&self, node: usize) -> u16 {
        self.0[node]
    }
}

impl Flood {
    /// Takes a batch of nodes from the queue.
    fn spread(&mut self, chart: &Chart) {
        let (distances, ring) = (&mut self.distances[..], &mut self.ring[..DEAREST]);
        let (mut waiting, mut distance, mut taken) = (self.waiting, self.distance, 0);
        while waiting > 0 && taken < BATCH {
            let Some(id) = ring[usize::from(distance) % DEAREST].pop() else {
                distance += 1;
                continue;
            };
            (waiting, taken) = (waiting - 1, taken + 1);
            let id = id as usize;
            if distances[id] != distance {
                continue;
            }
            let arrivals = chart.starts[id] as usize..chart.starts[id + 1] as usize;
            for &(from, price) in &chart.arrivals[arrivals] {
                let total = distance.saturating_add(price).min(SEALED - 1);
                if total < distances[from as usize] {
                    distances[from as usize] = total;
                    ring[usize::from(total) % DEAREST].push(from);
                    waiting += 1;
                }
            }
        }
        (self.waiting, self.distance) = (waiting, distance);
    }
}
