//! What any attempt has ever reached, so that a failure can name what none did.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::budget::Budget;
use super::{Doubt, Missed, Request, Spot, goals};
use crate::sim::{Actor, Goal, Status, World};

/// After how many tries what has not been reached is worth telling, and worth telling again.
const TELLING_TRIES: u64 = 30_000;

#[derive(Default)]
pub(super) struct Reached {
    /// By their order.
    actors: BTreeSet<u32>,
    vias: usize,
    has_won: bool,
    fewest_coins: Option<usize>,
    /// The furthest leg, the least distance on it, and where the hero stood then.
    furthest: Option<(usize, Reverse<u32>, Spot)>,
    /// The number of tries when doubts were last told.
    told_at: u64,
}

impl Reached {
    /// Notes the goals that a choice of buttons has removed.
    pub fn note(&mut self, before: &World, after: &World, vias_passed: usize) {
        let gains = |it: &World| (it.coins_left(), it.has_gem(), it.keys(), it.moves());
        if gains(before) != gains(after) {
            let goals = before.actors().iter().filter(|actor| actor.goal().is_some());
            let orders = goals.map(|actor| actor.order());
            self.actors.extend(orders.filter(|&order| goals::find(after, order).is_none()));
            self.fewest_coins = self.fewest_coins.into_iter().chain([after.coins_left()]).min();
        }
        self.vias = self.vias.max(vias_passed);
        self.has_won |= after.status() == Status::Won;
        let beaten = goals::guardian(before).filter(|_| goals::guardian(after).is_none());
        self.actors.extend(beaten.map(|actor| actor.order()));
    }

    /// Notes how far a state is from the aim of its leg.
    pub fn note_nearness(&mut self, world: &World, leg: usize, distance: u32) {
        if world.hero().is_grounded() {
            let here = (leg, Reverse(distance), goals::hero_cell(world));
            self.furthest = self.furthest.max(Some(here));
        }
    }

    /// Lets whoever runs the search see how far it has come.
    pub fn tell(&mut self, tried: u64, start: &World, request: &Request, budget: &Budget) {
        let mut ledger = budget.ledger();
        ledger.stats.tried = tried;
        ledger.stats.coins_left = self.fewest_coins.unwrap_or(start.coins_left());
        if tried >= self.told_at + TELLING_TRIES {
            (ledger.doubt, self.told_at) = (self.doubt(start, request), tried);
        }
    }

    pub fn doubt(&self, start: &World, request: &Request) -> Doubt {
        let tools = self.untouched(start).filter(|actor| actor.goal() == Some(Goal::Tool));
        let missed = self.missed(start, request).into_iter().map(|thing| thing.1);
        Doubt {
            unreached: tools.map(goals::cell_of).chain(missed).collect(),
            furthest: self.furthest.map(|(.., cell)| cell),
            is_too_large: false,
        }
    }

    pub fn missed(&self, start: &World, request: &Request) -> Vec<(Missed, Spot)> {
        let things = self.untouched(start).filter_map(|actor| match actor.goal()? {
            Goal::Coin if !request.wants_coins(start) => None,
            Goal::Lamp => (!self.has_won).then(|| (Missed::Lamp, goals::cell_of(actor))),
            Goal::Coin | Goal::Guardian(_) => Some((Missed::Coin, goals::cell_of(actor))),
            Goal::Gem if request.gem && !start.has_gem() => {
                Some((Missed::Gem, goals::cell_of(actor)))
            }
            Goal::Gem | Goal::Tool => None,
        });
        things.chain(request.via[self.vias..].iter().map(|&cell| (Missed::Via, cell))).collect()
    }

    fn untouched<'a>(&self, start: &'a World) -> impl Iterator<Item = &'a Actor> {
        start.actors().iter().filter(|actor| !self.actors.contains(&actor.order()))
    }
}
