//! What the hero and the actors may see and change during a step: the world, less its actors.

use super::event::Events;
use super::{Cell, Event, Grid, Hero, HeroState, Rect, Rules, Status, Vec2};

/// A world, borrowed for one step.
pub(super) struct Scene<'a> {
    pub rules: Rules,
    pub grid: &'a Grid,
    pub hero: &'a mut Hero,
    pub coins_left: &'a mut usize,
    pub status: &'a mut Status,
    pub events: &'a mut Events,
}

impl Scene<'_> {
    /// What would stop a move to `body`, if anything.
    pub fn obstacle(&self, body: Rect) -> Option<Cell> {
        match self.rules {
            Rules::Classic(edition) => edition.obstacle(self.grid, body),
        }
    }

    pub fn is_decided(&self) -> bool {
        *self.status != Status::Playing
    }

    /// Counts a coin. The last one wins the level.
    pub fn take_coin(&mut self, at: Vec2) {
        *self.coins_left -= 1;
        self.events.push(Event::CoinTaken { at });
        if *self.coins_left == 0 {
            self.decide(Status::Won, HeroState::Won, Event::Won);
        }
    }

    pub fn kill_hero(&mut self) {
        self.decide(Status::Lost, HeroState::Dead, Event::Died);
    }

    /// The first verdict stands.
    fn decide(&mut self, status: Status, state: HeroState, event: Event) {
        if !self.is_decided() {
            *self.status = status;
            self.hero.state = state;
            self.events.push(event);
        }
    }
}
