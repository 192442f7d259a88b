//! A graph of how the hero gets from cell to cell, which knows gravity but nothing that moves.
//!
//! A node is the cell of the hero's feet, a phase of its [`Flight`], and whether its dash is
//! unspent. Besides the usual moves the hero may *float* anywhere at a steep price, so a move that
//! the chart does not know is discouraged but never ruled out.

use super::Reason;
use super::budget::Budget;
use super::flight::Flight;
use super::terrain::{Terrain, Traits};
use crate::sim::{Buttons, Hero, Rules, World};

// Prices, roughly in ticks.
const RISE: u16 = 2;
const DROP: u16 = 1;
const TAKE_OFF: u16 = 2;
const WALL_JUMP: u16 = 20;
const DASH: u16 = 22;
const SLOW_CELL: u16 = 25;
const START_FLOATING: u16 = 500;
const FLOAT: u16 = 40;
const FLOAT_WITHOUT_ROOM: u16 = 400;
const DEAREST: usize = 512;

/// The distance from where rock seals a goal off.
pub(super) const SEALED: u16 = u16::MAX;
/// About what a node and its edges take while the chart is built, in bytes.
const NODE_BYTES: usize = 96;
/// Each way of a dash that helps against gravity, and how many cells it carries.
const DASHES: [(i32, i32, i32); 5] = [(-1, 0, 5), (1, 0, 5), (0, -1, 5), (-1, -1, 3), (1, -1, 3)];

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
        let hero: &Hero = world.hero();
        let (row, phase) = if hero.is_grounded() {
            (hero.body.bottom().round() as i32 - 1, Phase::Standing)
        } else {
            let (row, slot) = self.flight.place(hero);
            (row, Phase::Air(if hero.has_feather() { slot.min(self.flight.jump) } else { slot }))
        };
        let columns = hero.body.x.floor() as i32..hero.body.right().ceil() as i32;
        let distances = columns.filter_map(|col| {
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

    /// Tells `edge` of each node that follows `node`, and the price.
    fn moves(&self, node: Node, edge: &mut impl FnMut(Node, u16)) {
        let (Node { col, row, .. }, terrain, flight) = (node, &self.terrain, self.flight);
        let with = |phase| Node { phase, ..node };
        if let Phase::Floating = node.phase {
            for (col, row) in [(col - 1, row), (col + 1, row), (col, row - 1), (col, row + 1)] {
                let price = if terrain.fits(col, row) { FLOAT } else { FLOAT_WITHOUT_ROOM };
                edge(Node { col, row, ..node }, price);
            }
            return edge(with(Phase::Air(flight.apex)), 0);
        }
        edge(Node { dash: false, ..with(Phase::Floating) }, START_FLOATING);
        if !terrain.fits(col, row) {
            return;
        }
        if node.dash {
            edge(Node { dash: false, ..with(Phase::Dashing) }, 0);
        } else if terrain.meets(col, row, Traits::REFILL) {
            edge(Node { dash: true, ..node }, 0);
        }
        match node.phase {
            Phase::Standing => {
                edge(with(Phase::Air(flight.apex)), 0);
                if self.can_stand(col, row) {
                    self.walk(node, edge);
                }
            }
            Phase::Dashing => self.dash(node, edge),
            Phase::Air(slot) => self.fly(node, slot, edge),
            Phase::Floating => {}
        }
    }

    fn can_stand(&self, col: i32, row: i32) -> bool {
        // The 3rd edition's bottom edge is a floor; taking the 2nd's for one misleads little.
        let on_edge = !self.is_modern && row + 1 == self.terrain.height;
        (on_edge || self.terrain.has(col, row + 1, Traits::FLOOR))
            && !self.terrain.has(col, row, Traits::SPIKES)
    }

    /// The node one cell on, if there is room, and what entering it adds to the price.
    fn step(&self, node: Node, dx: i32, dy: i32) -> Option<(Node, u16)> {
        let (col, row) = (node.col + dx, node.row + dy);
        let toll = if self.terrain.meets(col, row, Traits::SLOW) { SLOW_CELL } else { 0 };
        self.terrain.fits(col, row).then_some((Node { col, row, ..node }, toll))
    }

    fn walk(&self, node: Node, edge: &mut impl FnMut(Node, u16)) {
        let node = Node { dash: true, ..node };
        edge(node, 0);
        for (to, toll) in [-1, 1].into_iter().filter_map(|dx| self.step(node, dx, 0)) {
            edge(to, self.flight.stride + toll);
        }
        if self.buttons.contains(Buttons::JUMP) {
            edge(Node { phase: Phase::Air(self.flight.jump), ..node }, TAKE_OFF);
        }
    }

    fn dash(&self, node: Node, edge: &mut impl FnMut(Node, u16)) {
        for (dx, dy, length) in DASHES {
            let (mut at, mut price) = (Node { phase: Phase::Air(self.flight.apex), ..node }, DASH);
            for cell in 0..length {
                let Some((next, toll)) = self.step(at, dx, dy) else { break };
                // A dash is hardly quicker than a run, so that it is kept for where it is needed.
                let across = if dx != 0 && cell >= 2 { self.flight.stride - 1 } else { 0 };
                (at, price) = (next, price + toll + across);
                edge(at, price);
            }
        }
    }

    fn fly(&self, node: Node, slot: usize, edge: &mut impl FnMut(Node, u16)) {
        let (Node { col, row, .. }, terrain, flight) = (node, &self.terrain, self.flight);
        let in_slot = |slot| Node { phase: Phase::Air(slot), ..node };
        let next = in_slot(flight.next(slot));
        let mut go = |dx, dy, price| {
            self.step(next, dx, dy).map(|(to, toll)| edge(to, price + toll)).is_some()
        };
        match flight.script[slot] {
            b'U' => {
                // Only a modern jump can be cut short without a ceiling.
                if !go(0, -1, RISE) || self.is_modern {
                    edge(in_slot(flight.apex), 0);
                }
            }
            b'S' => {
                go(-1, 0, flight.stride);
                go(1, 0, flight.stride);
                edge(next, 0);
            }
            _ => {
                go(0, 1, DROP);
                if self.can_stand(col, row) {
                    edge(Node { phase: Phase::Standing, ..node }, 0);
                }
            }
        }
        if terrain.has(col, row, Traits::SPRING) {
            edge(in_slot(0), 0);
        }
        if terrain.meets(col, row, Traits::LIFT) {
            edge(in_slot(flight.jump), TAKE_OFF);
        }
        if self.is_modern && self.buttons.contains(Buttons::JUMP) {
            for away in [-1, 1] {
                if terrain.meets(col - away, row, Traits::WALL)
                    && !terrain.has(col, row, Traits::SPIKES)
                {
                    self.wall_jump(in_slot(flight.apex + 1), away, edge);
                }
            }
        }
    }

    /// Three cells up and away, as far as there is room: too far out to climb one wall alone.
    fn wall_jump(&self, mut at: Node, away: i32, edge: &mut impl FnMut(Node, u16)) {
        let mut price = WALL_JUMP;
        for (dx, dy) in [(away, 0), (0, -1)].repeat(3) {
            if let Some((next, toll)) = self.step(at, dx, dy) {
                (at, price) = (next, price + toll + 1);
            }
        }
        edge(at, price);
    }
}
