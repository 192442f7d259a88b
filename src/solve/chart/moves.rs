//! The chart's edges: where each of the hero's moves leads from a node, and at what price.

use super::{Chart, Node, Phase, elements};
use crate::sim::Buttons;
use crate::solve::terrain::Traits;

// Prices, roughly in ticks.
const RISE: u16 = 2;
const DROP: u16 = 1;
const TAKE_OFF: u16 = 2;
const WALL_JUMP: u16 = 20;
const DASH: u16 = 22;
const SLOW_CELL: u16 = 25;
pub(super) const START_FLOATING: u16 = 500;
const FLOAT: u16 = 40;
const FLOAT_WITHOUT_ROOM: u16 = 400;

/// Each way of a dash that helps against gravity, and how many cells it carries.
const DASHES: [(i32, i32, i32); 5] = [(-1, 0, 5), (1, 0, 5), (0, -1, 5), (-1, -1, 3), (1, -1, 3)];

impl Chart {
    /// Tells `edge` of each node that follows `node`, and the price.
    pub(super) fn moves(&self, node: Node, edge: &mut impl FnMut(Node, u16)) {
        let (Node { col, row, .. }, terrain, flight) = (node, self.terrain(node), self.flight);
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
            let swaps = (node.swaps + 1) % self.terrains.len();
            edge(Node { dash: false, swaps, ..with(Phase::Dashing) }, 0);
        } else if terrain.meets(col, row, Traits::REFILL) {
            edge(Node { dash: true, ..node }, 0);
        }
        let is_wet = terrain.has(col, row, Traits::WATER);
        match node.phase {
            Phase::Standing if is_wet => elements::swim(self, node, edge),
            Phase::Air(_) if is_wet => edge(with(Phase::Standing), 0),
            Phase::Standing => {
                edge(with(Phase::Air(flight.apex)), 0);
                if self.can_stand(node) {
                    self.walk(node, edge);
                }
            }
            Phase::Dashing => self.dash(node, edge),
            Phase::Air(slot) => self.fly(node, slot, edge),
            Phase::Floating => {}
        }
    }

    fn can_stand(&self, node: Node) -> bool {
        let (Node { col, row, .. }, terrain) = (node, self.terrain(node));
        // The 3rd edition's bottom edge is a floor; taking the 2nd's for one misleads little.
        let on_edge = !self.is_modern && row + 1 == terrain.rows.end;
        (on_edge || terrain.has(col, row + 1, Traits::FLOOR))
            && !terrain.has(col, row, Traits::SPIKES | Traits::SHUT)
    }

    /// The node one cell on, if there is room, and what entering it adds to the price.
    pub(super) fn step(&self, node: Node, dx: i32, dy: i32) -> Option<(Node, u16)> {
        let (col, row, terrain) = (node.col + dx, node.row + dy, self.terrain(node));
        let toll = if terrain.meets(col, row, Traits::SLOW) { SLOW_CELL } else { 0 };
        let is_shut_out = terrain.meets(col, row, Traits::SHUT)
            && !terrain.meets(node.col, node.row, Traits::SHUT);
        (terrain.fits(col, row) && !is_shut_out).then_some((Node { col, row, ..node }, toll))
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
        // With swap blocks a dash also has to go somewhere, and is worth making into a wall.
        let swaps = self.terrains.len() > 1;
        for (dx, dy, length) in DASHES.into_iter().chain(swaps.then_some((0, 1, 5))) {
            let (mut at, mut price) = (Node { phase: Phase::Air(self.flight.apex), ..node }, DASH);
            for cell in 0..length {
                let Some((next, toll)) = self.step(at, dx, dy) else { break };
                // A dash is hardly quicker than a run, so that it is kept for where it is needed.
                let across = if dx != 0 && cell >= 2 { self.flight.stride - 1 } else { 0 };
                (at, price) = (next, price + toll + across);
                if !swaps || cell + 2 >= length {
                    edge(at, price);
                }
            }
            if swaps {
                edge(at, price);
            }
        }
    }

    fn fly(&self, node: Node, slot: usize, edge: &mut impl FnMut(Node, u16)) {
        let (Node { col, row, .. }, terrain, flight) = (node, self.terrain(node), self.flight);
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
                for dx in [-1, 1] {
                    let (mut at, mut price) = (next, flight.stride);
                    for _ in 0..elements::columns_in_wind(self, node, slot, dx) {
                        let Some((to, toll)) = self.step(at, dx, 0) else { break };
                        (at, price) = (to, price + toll);
                        edge(at, price);
                    }
                }
                edge(next, 0);
            }
            _ => {
                if !terrain.has(col, row + 1, Traits::LEDGE) {
                    go(0, 1, DROP);
                }
                if self.can_stand(node) {
                    edge(Node { phase: Phase::Standing, ..node }, 0);
                }
            }
        }
        if terrain.has(col, row, Traits::UPWARD) {
            elements::ride_updraught(self, node, slot, edge);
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
