//! What it costs to go from each goal to each other one.
//!
//! Only the ways between near goals are measured on the chart, and the rest are pieced together
//! from those. So the chart's work for a goal does not grow with the level.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::budget::Budget;
use super::chart::Field;
use super::{Reason, Spot};

/// What a way costs more for each move that the chart does not know: more than any detour.
pub(super) const NO_WAY: u32 = 1 << 17;
/// What it costs to go where no measured ways lead.
const UNLINKED: u32 = 1 << 30;
/// With no more goals than this, every way is measured.
const FEW: usize = 12;
/// How many nodes about a goal are searched for others.
const NEIGHBOURHOOD: usize = 40_000;
/// How many of the ways to a goal longer ways are pieced together from.
const MOST_LINKS: usize = 48;

/// For each field, the cost of reaching its goal from each of `places`. Those are the fields' own
/// goals, and then the hero's place.
pub(super) async fn costs(
    fields: &mut [Field],
    places: &[Spot],
    budget: &Budget,
) -> Result<Vec<Vec<u32>>, Reason> {
    budget.check(places.len().pow(2) * size_of::<u32>())?;
    let neighbours = neighbours(places, budget).await?;
    let (mut costs, mut links) = (Vec::new(), Vec::new());
    for (field, neighbours) in fields.iter_mut().zip(neighbours) {
        for &other in &neighbours {
            field.spread_to(places[other], budget).await?;
        }
        if places.len() > FEW {
            field.spread_over(NEIGHBOURHOOD, budget).await?;
        }
        let cost = |&place| {
            field.link_from(place).map_or(UNLINKED, |it| it.ticks + NO_WAY * u32::from(it.floats))
        };
        let direct: Vec<_> = places.iter().map(cost).collect();
        let mut nearest: Vec<_> = (0..places.len()).filter(|&at| direct[at] < UNLINKED).collect();
        nearest.sort_by_key(|at| (!neighbours.contains(at), direct[*at]));
        links.push(Vec::from_iter(nearest.iter().take(MOST_LINKS).map(|&at| (at, direct[at]))));
        costs.push(direct);
        budget.spend(places.len()).await?;
    }
    for costs in &mut costs {
        let work = piece_together(costs, &links);
        budget.spend(work).await?;
    }
    Ok(costs)
}

/// Lowers the `costs` to one goal by going through others, and tells how much work that was.
fn piece_together(costs: &mut [u32], links: &[Vec<(usize, u32)>]) -> usize {
    let known = costs.iter().copied().zip(0..).filter(|&(cost, _)| cost < UNLINKED);
    let (mut queue, mut work) = (BinaryHeap::from_iter(known.map(Reverse)), 0);
    while let Some(Reverse((cost, through))) = queue.pop() {
        let Some(links) = links.get(through).filter(|_| cost == costs[through]) else { continue };
        for &(from, price) in links {
            if cost + price < costs[from] {
                costs[from] = cost + price;
                queue.push(Reverse((cost + price, from)));
            }
        }
        work += 1 + links.len() / 16;
    }
    work
}

/// For each place, the others whose ways to it must be measured. Of many, those are its neighbours
/// in the shortest tree that joins them all as the crow flies, so that no cluster is left apart.
async fn neighbours(places: &[Spot], budget: &Budget) -> Result<Vec<Vec<usize>>, Reason> {
    let count = places.len();
    if count <= FEW {
        return Ok(vec![(0..count).collect(); count]);
    }
    let mut neighbours = vec![Vec::new(); count];
    // Each place that is not yet in the tree, with its distance from the nearest one that is.
    let mut outside: Vec<_> = (1..count).map(|place| (i32::MAX, 0, place)).collect();
    let mut newest = 0;
    while !outside.is_empty() {
        for entry in &mut outside {
            let (one, other) = (places[newest], places[entry.2]);
            let distance = (one.0 - other.0).abs() + (one.1 - other.1).abs();
            *entry = (distance, newest, entry.2).min(*entry);
        }
        let nearest = (0..outside.len()).min_by_key(|&at| outside[at]).unwrap_or_default();
        let inside;
        (_, inside, newest) = outside.swap_remove(nearest);
        neighbours[inside].push(newest);
        neighbours[newest].push(inside);
        budget.spend(outside.len() / 4).await?;
    }
    Ok(neighbours)
}
