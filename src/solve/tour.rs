//! A short order in which to visit places, where the way back may cost more than the way there.

use std::cmp::Reverse;

use super::Reason;
use super::budget::Budget;
use super::links::NO_WAY;

/// The longest run of stops that is moved as one.
const LONGEST_RUN: usize = 12;
/// Bounds the work on a tour of very many stops.
const MOST_PASSES: usize = 8;

/// Orders the stops `0..count`, starting from the place `count`: nearest first, and then moving
/// runs of stops to wherever that saves most. `fault` is added to the cost of a whole order. A stop
/// that `waits` for some of those that are left, which are sorted, is not taken first.
pub(super) async fn shortest(
    count: usize,
    cost: impl Fn(usize, usize) -> i64,
    waits: impl Fn(usize, &[usize]) -> bool,
    fault: impl Fn(&[usize]) -> i64,
    budget: &Budget,
) -> Result<Vec<usize>, Reason> {
    // Fewer stops can be reached from below a one-way drop, so all that are above it come first.
    let mut outlooks = Vec::new();
    for from in 0..count {
        outlooks.push((0..count).filter(|&to| cost(from, to) < NO_WAY.into()).count());
        budget.spend(count / 4).await?;
    }
    let mut tour = vec![count];
    let mut left: Vec<_> = (0..count).collect();
    while !left.is_empty() {
        let rank = |&index: &usize| {
            let (stop, cost) = (left[index], cost(tour[tour.len() - 1], left[index]));
            (waits(stop, &left), cost / i64::from(NO_WAY), Reverse(outlooks[stop]), cost)
        };
        let next = (0..left.len()).min_by_key(rank).unwrap_or_default();
        tour.push(left.remove(next));
        budget.spend(count / 4).await?;
    }
    for _ in 0..MOST_PASSES {
        let before = tour.clone();
        for first in 1..=count {
            for end in first + 1..=(first + LONGEST_RUN).min(count + 1) {
                move_run(&mut tour, first..end, &cost, &fault);
                budget.spend(count / 2 + 8).await?;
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
    let within = |stops: &[usize]| stops.windows(2).map(|it| cost(it[0], it[1])).sum::<i64>();
    let added = |stops: &[usize], at: usize| {
        let onwards = |&next| cost(stops[stops.len() - 1], next) - cost(tour[at - 1], next);
        cost(tour[at - 1], stops[0]) + tour.get(at).map_or(0, onwards)
    };
    let mut best =
        (within(&forwards) + added(&forwards, run.start) + old_fault, &forwards, run.start);
    for stops in [&forwards, &backwards] {
        let inner = within(stops);
        for at in 1..=tour.len() {
            let length = inner + added(stops, at);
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
