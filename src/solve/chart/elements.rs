//! The chart's edges in water and wind.

use super::{Chart, Node, Phase};
use crate::sim::World;
use crate::solve::terrain::Traits;

// Prices for one cell, roughly in ticks.
const SWIM: u16 = 7;
const SWIM_ASLANT: u16 = 10;
const WITH_CURRENT: u16 = 4;
const AGAINST_CURRENT: u16 = 30;
const SURGE: u16 = 5;
const LIFT: u16 = 6;

/// The most cells of a rise through water that add to the leap out of it.
const DEEPEST: i32 = 15;
/// How many rows a plain leap lifts the hero's feet, and a spring.
const LEAP_ROWS: i32 = 3;
const SPRING_ROWS: i32 = 6;

/// Whether a wind in the node's cell blows along `(dx, dy)`: 1 with it, -1 against, or else 0.
fn tailwind(chart: &Chart, node: Node, dx: i32, dy: i32) -> i32 {
    let blows = |way| i32::from(chart.terrain(node).has(node.col, node.row, way));
    (blows(Traits::RIGHTWARD) - blows(Traits::LEFTWARD)) * dx - blows(Traits::UPWARD) * dy
}

pub(super) fn swim(chart: &Chart, node: Node, edge: &mut impl FnMut(Node, u16)) {
    let node = Node { dash: true, ..node };
    edge(node, 0);
    for (dx, dy) in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))) {
        let has_room = chart.step(node, dx, 0).is_some() && chart.step(node, 0, dy).is_some();
        let meets_ledge = dy > 0 && chart.terrain(node).has(node.col, node.row + 1, Traits::LEDGE);
        let price = match tailwind(chart, node, dx, dy) {
            ..0 => AGAINST_CURRENT,
            0 if dx != 0 && dy != 0 => SWIM_ASLANT,
            0 => SWIM,
            _ => WITH_CURRENT,
        };
        if let Some((to, toll)) = chart.step(node, dx, dy).filter(|_| has_room && !meets_ledge) {
            edge(to, price + toll);
        }
    }
    if let Some((to, price)) = leap(chart, node, 0) {
        edge(to, price);
    }
}

/// Where a straight rise from a wet node leaps to, with the speed of `risen` cells already.
fn leap(chart: &Chart, mut at: Node, mut risen: i32) -> Option<(Node, u16)> {
    let (terrain, mut price) = (chart.terrain(at), 0);
    for _ in 0..=DEEPEST {
        let toll;
        risen += if terrain.has(at.col, at.row, Traits::UPWARD) { 3 } else { 1 };
        (at, toll) = chart.step(at, 0, -1)?;
        price += SURGE + toll.min(SURGE);
        if !terrain.has(at.col, at.row, Traits::WATER) {
            let rows = LEAP_ROWS - 1 + (risen.min(DEEPEST) - 1) * 9 / 20;
            return Some((thrown(chart, at, rows), price));
        }
    }
    None
}

/// The node of a hero who is going to rise so many rows.
fn thrown(chart: &Chart, mut at: Node, rows: i32) -> Node {
    for _ in SPRING_ROWS..rows {
        at = chart.step(at, 0, -1).map_or(at, |(above, _)| above);
    }
    Node { phase: Phase::Air(chart.flight.slot_that_rises(rows as usize)), ..at }
}

/// Where the hero's speed is taking it, if it is more than a node can tell, and at what price.
pub(super) fn carried_up(chart: &Chart, node: Node, world: &World) -> Option<(Node, u16)> {
    let rise = (-world.hero().velocity.y).max(0.0);
    if world.is_swimming() {
        // A rise gains 12 tiles a second, each second, from a stroke's 8.
        leap(chart, node, ((rise * rise - 64.0) / 24.0).max(0.0) as i32)
    } else {
        // Only a leap out of water is faster than a dash or a spring.
        (rise > 31.0).then(|| (thrown(chart, node, chart.flight.height_of(rise) as i32), 0))
    }
}

/// How many columns the hero can cross in a slot of its flight. A gust is waited out, or for.
pub(super) fn columns_in_wind(chart: &Chart, node: Node, slot: usize, dx: i32) -> i32 {
    let gusts = chart.terrain(node).has(node.col, node.row, Traits::GUSTY);
    match tailwind(chart, node, dx, 0) {
        1 if gusts || slot.is_multiple_of(3) => 2,
        -1 if !gusts && !slot.is_multiple_of(3) => 0,
        _ => 1,
    }
}

pub(super) fn ride_updraught(
    chart: &Chart,
    node: Node,
    slot: usize,
    edge: &mut impl FnMut(Node, u16),
) {
    let hover = chart.flight.slot_that_rises(1);
    if slot != hover {
        return edge(Node { phase: Phase::Air(hover), ..node }, 0);
    }
    for (dx, dy, price) in
        [(0, -1, LIFT), (-1, 0, chart.flight.stride), (1, 0, chart.flight.stride)]
    {
        if let Some((to, toll)) = chart.step(node, dx, dy) {
            edge(to, price + toll);
        }
    }
}
