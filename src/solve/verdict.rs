//! Whether a level that is being made can be won, in the terms in which an editor shows that.

use std::sync::Arc;

use super::budget::Budget;
use super::{Options, Proof, Reason, Request, Spot, goals, rounds};
use crate::sim::{Buttons, Event, Goal, Level, Replay, Status, Vec2, World};

/// The most memory that the search for a verdict may use, in bytes.
pub(super) const MEMORY: usize = 128 << 20;

/// What is known of a level.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Looking(Doubt),
    Winnable(Arc<Way>),
    /// The search gave up, which proves nothing.
    NotFound(Doubt),
    Impossible(Proof),
}

/// What a search has not managed. It is empty until the search has been stuck for a while.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Doubt {
    /// The cells of the things that a win needs, and of the keys and relics, that no attempt has touched.
    pub unreached: Vec<Spot>,
    /// Where the attempt stood that came nearest to the next of them.
    pub furthest: Option<Spot>,
    /// Whether the level is so large and open that no search could begin.
    pub is_too_large: bool,
}

/// Buttons that win a level, and where they lead.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Way {
    pub replay: Replay,
    /// The hero's middle at the start and after each tick.
    pub path: Vec<Vec2>,
    pub embers_left: Vec<Spot>,
    /// Whether it makes a fast move. A search makes them only to repair such a way.
    pub is_fast: bool,
}

/// Tries each of the `known` ways as it is, and then searches with the help of the first that has won.
pub(super) async fn judge(level: &Arc<Level>, known: &[Arc<Way>], budget: &Budget) -> Verdict {
    for way in known {
        if let Some(way) = play(level, &way.replay, budget).await {
            return Verdict::Winnable(way);
        }
    }
    let last_way = known.iter().find(|way| !way.path.is_empty()).cloned();
    let fast = last_way.as_ref().is_some_and(|way| way.is_fast);
    let options = Options { memory: MEMORY, ..Options::default() };
    let request = Request { last_way, fast, ..(&options).into() };
    let unsolved = match rounds::solve(level, &request, budget).await {
        Ok(replay) => {
            let way = play(level, &replay, budget).await;
            return way.map_or(Verdict::NotFound(Doubt::default()), Verdict::Winnable);
        }
        Err(unsolved) => unsolved,
    };
    if let Some(proof) = unsolved.proof {
        return Verdict::Impossible(proof);
    }
    let ledger = budget.ledger();
    Verdict::NotFound(match unsolved.reason == Reason::OutOfMemory && ledger.stats.tried == 0 {
        true => Doubt { is_too_large: true, ..Doubt::default() },
        false => ledger.doubt.clone(),
    })
}

/// The way that `replay` takes, if it wins with no assist.
async fn play(level: &Arc<Level>, replay: &Replay, budget: &Budget) -> Option<Arc<Way>> {
    let mut world = World::new(Arc::clone(level));
    let mut way = Way { path: vec![world.hero().body.center()], ..Way::default() };
    for buttons in replay.buttons() {
        if world.status() != Status::Playing || buttons.intersects(Buttons::ASSISTS) {
            break;
        }
        world.step(buttons);
        way.replay.push(buttons);
        way.is_fast |= world.events().iter().any(|event| matches!(event, Event::Sped(_)));
        way.path.push(world.hero().body.center());
        budget.spend_ticks(1, &world).await.ok()?;
    }
    let embers = world.actors().iter().filter(|actor| actor.goal() == Some(Goal::Coin));
    way.embers_left = embers.map(goals::cell_of).collect();
    (world.status() == Status::Won).then(|| Arc::new(way))
}
