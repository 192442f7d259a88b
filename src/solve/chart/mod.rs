//! A graph of how the hero gets from cell to cell, which knows gravity but nothing that moves.
//!
//! A node is the cell of the hero's feet, a phase of its [`Flight`], whether its dash is
//! unspent, and which swap blocks are solid.
//! Besides the usual moves the hero may *float* anywhere at a steep price, so a move that
//! the chart does not know is discouraged but never ruled out.

mod elements;
mod field;
mod moves;

use super::budget::Budget;
use super::flight::Flight;
use super::terrain::{Terrain, Traits};
use super::{Reason, Spot};
use crate::sim::{Buttons, RuleSet, SwapSet, World};
pub(super) use field::Field;

/// The cells are numbered down the columns of bands of so many rows, so that nodes which are near
/// each other share the pages of a [`Field`].
const BAND: usize = 8;
/// About what a node and its edges take while the chart is built, in bytes.
const NODE_BYTES: usize = 96;
/// How many nodes or edges are dealt with between two places where a slice can end.
const BATCH: usize = 1024;

#[derive(Clone, Copy)]
enum Phase {
    /// On a floor, or swimming.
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
    /// Which of the chart's terrains it is in.
    swaps: usize,
}

struct Edge {
    to: u32,
    from: u32,
    price: u16,
}

pub(super) struct Chart {
    /// One for each way that swap blocks can stand. Rock is the same in all.
    terrains: Vec<Terrain>,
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
    pub async fn new(
        terrain: Terrain,
        rules: RuleSet,
        buttons: Buttons,
        budget: &Budget,
    ) -> Result<Self, Reason> {
        let (columns, rows) = (terrain.columns.clone(), terrain.rows.clone());
        let mut chart = Self {
            terrains: terrain.by_swaps(),
            flight: Flight::of(rules),
            buttons,
            is_modern: !rules.is_classic(),
            first_node: vec![None; columns.len() * rows.len()],
            starts: Vec::new(),
            arrivals: Vec::new(),
        };
        let (mut count, per_cell) = (0, chart.nodes_in(0, 0).count());
        for top in rows.clone().step_by(BAND) {
            for col in columns.clone() {
                for row in top..top + BAND as i32 {
                    let is_open = |_: &usize| !chart.terrains[0].has(col, row, Traits::ROCK);
                    if let Some(index) = chart.terrains[0].index(col, row).filter(is_open) {
                        chart.first_node[index] = Some(count as u32);
                        count += per_cell;
                    }
                }
            }
            budget.check(count * NODE_BYTES)?;
            budget.spend(columns.len() * BAND).await?;
        }
        let mut edges = Vec::new();
        for row in rows {
            for col in columns.clone() {
                chart.add_edges_from(col, row, &mut edges);
                budget.spend(per_cell).await?;
            }
        }
        chart.file_edges(count, &edges, budget).await?;
        budget.keep(size_of_val(&chart.arrivals[..]) + size_of_val(&chart.starts[..]))?;
        Ok(chart)
    }

    fn add_edges_from(&self, col: i32, row: i32, edges: &mut Vec<Edge>) {
        for (from, node) in self.nodes_in(col, row).filter_map(|n| Some((self.id(n)?, n))) {
            self.moves(node, &mut |to, price| {
                edges.extend(self.id(to).map(|to| Edge {
                    to: to as u32,
                    from: from as u32,
                    price,
                }));
            });
        }
    }

    /// Fills `starts` and `arrivals` for `count` nodes: a counting sort by where the edges lead.
    async fn file_edges(
        &mut self,
        count: usize,
        edges: &[Edge],
        budget: &Budget,
    ) -> Result<(), Reason> {
        let (mut starts, mut arrivals) = (vec![0; count + 1], vec![(0, 0); edges.len()]);
        for batch in edges.chunks(BATCH) {
            batch.iter().for_each(|edge| starts[edge.to as usize] += 1);
            budget.spend(BATCH / 4).await?;
        }
        let mut sum = 0;
        for batch in starts.chunks_mut(BATCH) {
            for start in batch {
                sum += *start;
                *start = sum;
            }
            budget.spend(BATCH / 4).await?;
        }
        for batch in edges.chunks(BATCH) {
            for &Edge { to, from, price } in batch {
                starts[to as usize] -= 1;
                arrivals[starts[to as usize] as usize] = (from, price);
            }
            budget.spend(BATCH / 2).await?;
        }
        (self.starts, self.arrivals) = (starts, arrivals);
        Ok(())
    }

    /// The nodes of a hero who has just touched a cell.
    fn ids_leaving(&self, (col, row): Spot) -> impl Iterator<Item = usize> {
        // In mid-air it is most likely on its way through, with some of a jump left.
        let phase = Phase::Air(self.flight.apex - 2);
        let nodes = (0..self.terrains.len()).flat_map(move |swaps| {
            [row, row + 1].map(|row| Node { col, row, phase, dash: true, swaps })
        });
        nodes.filter_map(|node| self.id(node))
    }

    /// The distance for the hero of a world, from the distance `of` each node.
    fn distance(&self, of: impl Fn(usize) -> u32, world: &World) -> Option<u32> {
        let hero = world.hero();
        let swaps = usize::from(SwapSet::due(hero) == SwapSet::Second).min(self.terrains.len() - 1);
        let (row, phase) = if world.is_swimming() {
            ((hero.body.bottom() - 0.25) as i32, Phase::Standing)
        } else if hero.is_grounded() {
            (hero.body.bottom().round() as i32 - 1, Phase::Standing)
        } else {
            let (row, slot) = self.flight.place(hero);
            (row, Phase::Air(if hero.has_feather() { slot.min(self.flight.jump) } else { slot }))
        };
        let distances = hero.body.columns().filter_map(|col| {
            let node = Node { col, row, phase, dash: hero.has_dash(), swaps };
            let mut distance = of(self.id(node)?);
            if let Some((ahead, price)) = elements::carried_up(self, node, world) {
                distance = distance.min(of(self.id(ahead)?) + u32::from(price));
            }
            let aside = (f64::from(col) + 0.5 - hero.body.center().x).abs();
            Some(distance + (aside * f64::from(self.flight.stride - 1)) as u32)
        });
        distances.min()
    }

    fn terrain(&self, node: Node) -> &Terrain {
        &self.terrains[node.swaps]
    }

    /// With the dash spent, and unspent if the hero has one.
    fn dash_layers(&self) -> usize {
        1 + usize::from(self.buttons.contains(Buttons::DASH))
    }

    fn layers(&self) -> usize {
        self.dash_layers() * self.terrains.len()
    }

    fn nodes_in(&self, col: i32, row: i32) -> impl Iterator<Item = Node> {
        let phases = [Phase::Standing, Phase::Floating, Phase::Dashing].into_iter();
        phases.chain((0..self.flight.script.len()).map(Phase::Air)).flat_map(move |phase| {
            let dashes = self.dash_layers();
            (0..self.layers()).map(move |layer| Node {
                col,
                row,
                phase,
                dash: layer % dashes == 1,
                swaps: layer / dashes,
            })
        })
    }

    fn ids_in(&self, col: i32, row: i32) -> impl Iterator<Item = usize> {
        self.nodes_in(col, row).filter_map(|node| self.id(node))
    }

    fn id(&self, node: Node) -> Option<usize> {
        let first = self.first_node[self.terrains[0].index(node.col, node.row)?]? as usize;
        let phase = match node.phase {
            Phase::Standing => 0,
            Phase::Floating => 1,
            Phase::Dashing => 2,
            Phase::Air(slot) => 3 + slot,
        };
        let dashes = self.dash_layers();
        Some(
            first
                + phase * self.layers()
                + node.swaps * dashes
                + usize::from(node.dash && dashes == 2),
        )
    }
}
