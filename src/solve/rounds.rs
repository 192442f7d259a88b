//! The solver's work from start to end: the opening, a plan, and one search after another.

use std::sync::Arc;

use super::budget::Budget;
use super::choices::Grain;
use super::plan::Plan;
use super::reached::Reached;
use super::search::{Ending, Search, Task};
use super::trail::Trail;
use super::{Reason, Request, Unsolved, proof};
use crate::sim::{Buttons, HeroState, Level, Replay, Status, World};

/// How many states the first search may try without getting any further.
const FIRST_PATIENCE: u64 = 60_000;
/// How many searches have the help of the last way, in case it only misleads.
const REPAIRS: usize = 2;
/// How many searches go by the guess at which mirrors to turn.
const ROUNDS_WITH_TURNS: usize = 4;

pub(super) async fn solve(
    level: &Arc<Level>,
    request: &Request,
    budget: &Budget,
) -> Result<Replay, Unsolved> {
    let (start, mut replay) = opening(level, request, budget).await;
    if let Ok(Some((proof, missed))) = proof::find(&start, request, budget).await {
        return Err(Unsolved { reason: Reason::NothingLeft, missed, proof: Some(proof) });
    }
    go_on(&start, request, budget).await?.buttons().for_each(|buttons| replay.push(buttons));
    Ok(replay)
}

/// The buttons from `start` on.
pub(super) async fn go_on(
    start: &World,
    request: &Request,
    budget: &Budget,
) -> Result<Replay, Unsolved> {
    budget.ledger().stats.coins_left = start.coins_left();
    let mut reached = Reached::default();
    let found = find(start, request, budget, &mut reached).await;
    found.map_err(|reason| {
        budget.ledger().doubt = reached.doubt(start, request);
        Unsolved { reason, missed: reached.missed(start, request), proof: None }
    })
}

/// Plays the replay that the solution begins with, and waits out a death that it ends in.
async fn opening(level: &Arc<Level>, request: &Request, budget: &Budget) -> (World, Replay) {
    let (mut world, mut replay) = (World::new(Arc::clone(level)), Replay::default());
    for buttons in request.from.buttons() {
        world.step(buttons);
        replay.push(buttons);
        // Not even a stop cuts it short, since what was missed is counted from its end.
        _ = budget.spend_ticks(1, &world).await;
    }
    while world.status() == Status::Playing && world.hero().state == HeroState::Dead {
        for _ in 0..request.hold.max(1) {
            world.step(Buttons::empty());
            replay.push(Buttons::empty());
        }
    }
    (world, replay)
}

/// Runs searches, each more patient than the last, until one wins or none is worth running.
async fn find(
    start: &World,
    request: &Request,
    budget: &Budget,
    reached: &mut Reached,
) -> Result<Replay, Reason> {
    if start.status() != Status::Playing {
        return request.is_met(start, 0).then(Replay::default).ok_or(Reason::NothingLeft);
    }
    let plan = Plan::new(start, request, budget).await?;
    let mut task = Task { start, request, budget, plan, reached };
    let trail = request.last_way.as_deref().map(Trail::new);
    let (mut patience, mut grain, mut round) = (FIRST_PATIENCE, Grain::Coarse, 0);
    loop {
        round += 1;
        let mut search = Search::new(&mut task, grain, trail.as_ref().filter(|_| round <= REPAIRS));
        let ending = search.run(patience).await;
        search.discard().await;
        let (leg, exhausted) = match ending? {
            Ending::Won(replay) => return Ok(replay),
            Ending::Stuck { leg, exhausted } => (leg, exhausted),
        };
        if exhausted && grain == Grain::Coarse {
            grain = Grain::Fine;
            continue;
        }
        let gives_up_turns = exhausted || round >= ROUNDS_WITH_TURNS;
        if task.plan.drop_turns(Some(leg).filter(|_| !gives_up_turns)) {
            grain = Grain::Coarse;
            continue;
        }
        // No order helps with a thing that a whole search has not touched.
        let is_hopeless = !task.reached.missed(start, request).is_empty();
        let is_sealed = task.plan.has_only_sealed(leg);
        let has_other_order = task.plan.reorder(leg);
        if is_sealed || (exhausted && (is_hopeless || !has_other_order)) {
            return Err(Reason::NothingLeft);
        }
        // An order that failed may only have been tried too coarsely, and the other way about.
        grain = if grain == Grain::Coarse || exhausted { Grain::Fine } else { Grain::Coarse };
        patience += patience / 2;
    }
}
