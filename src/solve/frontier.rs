//! The states of one leg that wait their turn. The nearest to the aim goes first, but each turn
//! makes its spot less attractive, so a search leaves a dead end long before it has drained it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// What each turn taken at a spot adds to its distance, in ticks.
const BOREDOM: u32 = 6;

/// A state that waits. The fields are in the order in which they rank it within its spot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Waiting {
    /// How many states like it came before, at other times.
    pub repeats: u8,
    /// Lower is more promising.
    pub score: u32,
    pub node: u32,
}

#[derive(Default)]
struct Spot {
    waiting: BinaryHeap<Reverse<Waiting>>,
    turns: u32,
    /// The rank of its one live entry in the queue.
    rank: Option<u32>,
}

#[derive(Default)]
pub(super) struct Frontier {
    spots: HashMap<u64, Spot>,
    queue: BinaryHeap<Reverse<(u32, u64)>>,
    /// How many states have had their turn.
    pub turns: u64,
    /// The tick of its first state.
    pub began: Option<u32>,
}

impl Frontier {
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn push(&mut self, key: u64, state: Waiting) {
        let spot = self.spots.entry(key).or_default();
        spot.waiting.push(Reverse(state));
        self.queue.extend(spot.rerank().map(|rank| Reverse((rank, key))));
    }

    pub fn pop(&mut self) -> Option<u32> {
        loop {
            let Reverse((rank, key)) = self.queue.pop()?;
            let spot = self.spots.get_mut(&key)?;
            if spot.rank == Some(rank) {
                let Reverse(state) = spot.waiting.pop()?;
                spot.turns += 1;
                self.turns += 1;
                spot.rank = None;
                self.queue.extend(spot.rerank().map(|rank| Reverse((rank, key))));
                return Some(state.node);
            }
        }
    }
}

impl Spot {
    /// Its new rank, if it needs a new entry in the queue.
    fn rerank(&mut self) -> Option<u32> {
        let rank = self.waiting.peek()?.0.score + BOREDOM * self.turns;
        self.rank.is_none_or(|old| rank < old).then(|| *self.rank.insert(rank))
    }
}
