//! What any attempt has ever reached, so that a failure can name what none did.

use std::collections::BTreeSet;

use super::{Missed, Request, goals};
use crate::sim::{Goal, Status, World};

#[derive(Default)]
pub(super) struct Reached {
    /// By their order.
    actors: BTreeSet<u32>,
    pub vias: usize,
    has_won: bool,
}

impl Reached {
    /// Notes the goals that a choice of buttons has removed.
    pub fn note(&mut self, before: &World, after: &World) {
        if (before.coins_left(), before.has_gem()) != (after.coins_left(), after.has_gem()) {
            let goals = before.actors().iter().filter(|actor| actor.goal().is_some());
            let orders = goals.map(|actor| actor.order());
            self.actors.extend(orders.filter(|&order| goals::find(after, order).is_none()));
        }
        self.has_won |= after.status() == Status::Won;
        let beaten = goals::guardian(before).filter(|_| goals::guardian(after).is_none());
        self.actors.extend(beaten.map(|actor| actor.order()));
    }

    pub fn missed(&self, start: &World, request: &Request) -> Vec<(Missed, (i32, i32))> {
        let untouched = start.actors().iter().filter(|actor| !self.actors.contains(&actor.order()));
        let things = untouched.filter_map(|actor| match actor.goal()? {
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
}
