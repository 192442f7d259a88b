//! A graph of how the hero gets from cell to cell, which knows gravity but nothing that moves.
//!
//! A node is the cell of the hero's feet, a phase of its [`Flight`], and whether its dash is
//! unspent. Besides the usual moves the hero may *float* anywhere at a steep price, so a move that
//! the chart does not know is discouraged but never ruled out.

mod moves;

use super::Reason;
use super::budget::Budget;
use super::flight::Flight;
use super::terrain::{Terrain, Traits};
use crate::sim::{Buttons, Rules, World};

/// More than the price of any edge.
const DEAREST: usize = 512;

/// The distance from where rock seals a goal off.
pub(super) const SEALED: u16 = u16::MAX;
/// About what a node and its edges take while the chart is built, in bytes.
const NODE_BYTES: usize = 96;

#[derive(Clone, Copy)]
enum Phase {
    Standing,
    Floating,
    Dashing,
    /// In a slot of the flight.
    Air(usize),
}

#[derive(Clone, Copy)]
struct Node {
    col: i32,
    row: i32,
    phase: Phase,
    dash: bool,
}

/// How far each node is from one goal.
pub(super) struct Field(Vec<u16>);

pub(super) struct Chart {
    terrain: Terrain,
    flight: &'static Flight,
    buttons: Buttons,
    is_modern: bool,
    /// The first node of each cell that is not rock.
    first_node: Vec<Option<u32>>,
    /// Where each node's run of `arrivals` starts, and one more for the end.
    starts: Vec<u32>,
    /// The node that each edge comes from, and its price.
    arrivals: Vec<(u32, u16)>,
}

impl Chart {
    pub fn new(
        terrain: Terrain,
        rules: Rules,
        buttons: Buttons,
        budget: &mut Budget,
    ) -> Result<Self, Reason> {
        let cells: Vec<_> = (0..terrain.height)
            .flat_map(|row| (0..terrain.width).map(move |col| (col, row)))
            .collect();
        let mut chart = Self {
            terrain,
            flight: Flight::of(rules),
            buttons,
            is_modern: rules == Rules::Modern,
            first_node: Vec::new(),
            starts: Vec::new(),
            arrivals: Vec::new(),
        };
        let mut count = 0;
        for &(col, row) in &cells {
            let is_open = !chart.terrain.has(col, row, Traits::ROCK);
            chart.first_node.push(is_open.then_some(count as u32));
            count += if is_open { chart.nodes_in(col, row).count() } else { 0 };
        }
        budget.check(count * NODE_BYTES)?;
        let mut edges = Vec::new();
        for &(col, row) in &cells {
            for (from, node) in chart.nodes_in(col, row).filter_map(|n| Some((chart.id(n)?, n))) {
                chart.moves(node, &mut |to, price| {
                    edges.extend(chart.id(to).map(|to| (to as u32, from as u32, price)));
                });
            }
        }
        chart.starts = vec![0; count + 1];
        edges.iter().for_each(|edge| chart.starts[edge.0 as usize] += 1);
        (0..count).for_each(|node| chart.starts[node + 1] += chart.starts[node]);
        chart.arrivals = vec![(0, 0); edges.len()];
        for (to, from, price) in edges {
            chart.starts[to as usize] -= 1;
            chart.arrivals[chart.starts[to as usize] as usize] = (from, price);
        }
        budget.keep(size_of_val(&chart.arrivals[..]) + size_of_val(&chart.starts[..]))?;
        Ok(chart)
    }

    /// The size of a [`Field`].
    pub fn field_bytes(&self) -> usize {
        self.starts.len() * size_of::<u16>()
    }

    /// The distances to touching a cell: Dijkstra's method, with a ring of buckets for a queue.
    pub fn field(&self, (col, row): (i32, i32)) -> Field {
        let mut distances = vec![SEALED; self.starts.len() - 1];
        let mut ring = vec![Vec::new(); DEAREST];
        for id in [row, row + 1].into_iter().flat_map(|row| self.ids_in(col, row)) {
            distances[id] = 0;
            ring[0].push(id as u32);
        }
        let (mut waiting, mut distance) = (ring[0].len(), 0);
        while waiting > 0 {
            let Some(id) = ring[usize::from(distance) % DEAREST].pop() else {
                distance += 1;
                continue;
            };
            waiting -= 1;
            let id = id as usize;
            if distances[id] != distance {
                continue;
            }
            let arrivals = &self.arrivals[self.starts[id] as usize..self.starts[id + 1] as usize];
            for &(from, price) in arrivals {
                let total = distance.saturating_add(price).min(SEALED - 1);
                if total < distances[from as usize] {
                    distances[from as usize] = total;
                    ring[usize::from(total) % DEAREST].push(from);
                    waiting += 1;
                }
            }
        }
        Field(distances)
    }

    /// The distance for a hero who has just touched a cell.
    pub fn distance_from(&self, field: &Field, (col, row): (i32, i32)) -> u16 {
        // In mid-air it is most likely on its way through, with some of a jump left.
        let phase = Phase::Air(self.flight.apex - 2);
        let from = |row| self.id(Node { col, row, phase, dash: true }).map(|id| field.0[id]);
        [row, row + 1].into_iter().filter_map(from).min().unwrap_or(SEALED)
    }

    /// The distance for the hero of a world.
    pub fn distance(&self, field: &Field, world: &World) -> u32 {
        let hero = world.hero();
        let (row, phase) = if hero.is_grounded() {
            (hero.body.bottom().round() as i32 - 1, Phase::Standing)
        } else {
            let (row, slot) = self.flight.place(hero);
            (row, Phase::Air(if hero.has_feather() { slot.min(self.flight.jump) } else { slot }))
        };
        let distances = hero.body.columns().filter_map(|col| {
            let id = self.id(Node { col, row, phase, dash: hero.has_dash() })?;
            let aside = (f64::from(col) + 0.5 - hero.body.center().x).abs();
            Some(u32::from(field.0[id]) + (aside * f64::from(self.flight.stride - 1)) as u32)
        });
        distances.min().unwrap_or(SEALED.into())
    }

    fn layers(&self) -> usize {
        1 + usize::from(self.buttons.contains(Buttons::DASH))
    }

    fn nodes_in(&self, col: i32, row: i32) -> impl Iterator<Item = Node> {
        let phases = [Phase::Standing, Phase::Floating, Phase::Dashing].into_iter();
        phases.chain((0..self.flight.script.len()).map(Phase::Air)).flat_map(move |phase| {
            (0..self.layers()).map(move |layer| Node { col, row, phase, dash: layer == 1 })
        })
    }

    fn ids_in(&self, col: i32, row: i32) -> impl Iterator<Item = usize> {
        self.nodes_in(col, row).filter_map(|node| self.id(node))
    }

    fn id(&self, node: Node) -> Option<usize> {
        let first = self.first_node[self.terrain.index(node.col, node.row)?]? as usize;
        let phase = match node.phase {
            Phase::Standing => 0,
            Phase::Floating => 1,
            Phase::Dashing => 2,
            Phase::Air(slot) => 3 + slot,
        };
        Some(first + phase * self.layers() + usize::from(node.dash && self.layers() == 2))
    }
}
