//! A short order in which to visit places, where the way back may cost more than the way there.

use super::Reason;
use super::budget::Budget;

/// The longest run of stops that is moved as one.
const LONGEST_RUN: usize = 12;
/// Bounds the work on a tour of very many stops.
const MOST_PASSES: usize = 8;

/// Orders the stops `0..count`, starting from the place `count`: nearest first, and then moving
/// runs of stops to wherever that saves most. `fault` is added to the cost of a whole order.
pub(super) async fn shortest(
    count: usize,
    cost: impl Fn(usize, usize) -> i64,
    fault: impl Fn(&[usize]) -> i64,
    budget: &Budget,
) -> Result<Vec<usize>, Reason> {
    let mut tour = vec![count];
    let mut left: Vec<_> = (0..count).collect();
    while let Some(index) = (0..left.len()).min_by_key(|&i| cost(tour[tour.len() - 1], left[i])) {
        tour.push(left.remove(index));
        budget.spend(count).await?;
    }
    for _ in 0..MOST_PASSES {
        let before = tour.clone();
        for first in 1..=count {
            for end in first + 1..=(first + LONGEST_RUN).min(count + 1) {
                move_run(&mut tour, first..end, &cost, &fault);
                budget.spend(count * (end - first)).await?;
            }
        }
        if tour == before {
            break;
        }
    }
    Ok(tour.split_off(1))
}

/// Moves a run of stops to the best place for it, forwards or reversed.
fn move_run(
    tour: &mut Vec<usize>,
    run: std::ops::Range<usize>,
    cost: impl Fn(usize, usize) -> i64,
    fault: impl Fn(&[usize]) -> i64,
) {
    let old_fault = fault(&tour[1..]);
    let forwards: Vec<_> = tour.drain(run.clone()).collect();
    let backwards: Vec<_> = forwards.iter().rev().copied().collect();
    let added = |stops: &[usize], at: usize| {
        let within: i64 = stops.windows(2).map(|pair| cost(pair[0], pair[1])).sum();
        let onwards = |&next| cost(stops[stops.len() - 1], next) - cost(tour[at - 1], next);
        cost(tour[at - 1], stops[0]) + within + tour.get(at).map_or(0, onwards)
    };
    let mut best = (added(&forwards, run.start) + old_fault, &forwards, run.start);
    for stops in [&forwards, &backwards] {
        for at in 1..=tour.len() {
            let length = added(stops, at);
            if length < best.0 {
                let total = length + fault(&[&tour[1..at], stops, &tour[at..]].concat());
                if total < best.0 {
                    best = (total, stops, at);
                }
            }
        }
    }
    tour.splice(best.2..best.2, best.1.iter().copied());
}
