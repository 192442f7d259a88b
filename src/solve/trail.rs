//! A way that won an earlier draft of the level. A search takes it up wherever it comes across it,
//! so only the part that an edit has broken needs to be found again.

use std::collections::HashMap;

use super::choices::Choice;
use super::{Spot, Way};
use crate::sim::{Buttons, Vec2, World};

/// How near to the trail a hero must be to take it up, in tiles.
const JOIN_GAP: f64 = 0.3;
/// How much more a difference in speed counts, which is in tiles a tick.
const SPEED_WEIGHT: f64 = 4.0;
/// How far a hero may stray from the trail before it has lost it, in tiles.
const LOST_GAP: f64 = 1.5;
/// The longest choice that the trail is cut into, in ticks.
const LONGEST_TICKS: usize = 8;
/// How long the trail must stay away from a place for its return to be another pass, in ticks.
const PASS_TICKS: usize = 30;

pub(super) struct Trail {
    buttons: Vec<Buttons>,
    path: Vec<Vec2>,
    /// The ticks at which it is in each cell.
    visits: HashMap<Spot, Vec<usize>>,
}

impl Trail {
    pub fn new(way: &Way) -> Self {
        let mut visits = HashMap::<_, Vec<_>>::new();
        for (tick, at) in way.path.iter().enumerate() {
            visits.entry((at.x as i32, at.y as i32)).or_default().push(tick);
        }
        Self { buttons: way.replay.buttons().collect(), path: way.path.clone(), visits }
    }

    /// For each time that the trail passes the hero at about its speed, the tick that fits best.
    pub fn joins(&self, world: &World) -> Vec<usize> {
        let (hero, at) = (world.hero(), world.hero().body.center());
        let moved = Vec2 { x: hero.body.x - hero.previous.x, y: hero.body.y - hero.previous.y };
        let mut joins: Vec<(f64, usize)> = Vec::new();
        for &tick in self.visits.get(&(at.x as i32, at.y as i32)).into_iter().flatten() {
            let (was, is) = (self.path[tick.saturating_sub(1)], self.path[tick]);
            let speed_gap = gap(moved, Vec2 { x: is.x - was.x, y: is.y - was.y });
            let misfit = gap(at, is) + SPEED_WEIGHT * speed_gap;
            match joins.last_mut() {
                _ if misfit > JOIN_GAP => {}
                Some(best) if tick < best.1 + PASS_TICKS => {
                    *best = if misfit < best.0 { (misfit, tick) } else { *best };
                }
                _ => joins.push((misfit, tick)),
            }
        }
        joins.into_iter().map(|(_, tick)| tick).collect()
    }

    /// What it does from `tick` on, and the tick at which that ends.
    pub fn choice_at(&self, tick: usize) -> Option<(Choice, usize)> {
        let buttons = *self.buttons.get(tick)?;
        let same = self.buttons[tick..].iter().take_while(|&&next| next == buttons);
        let ticks = same.take(LONGEST_TICKS).count();
        Some((Choice::holding(buttons, ticks as u16), tick + ticks))
    }

    pub fn is_lost(&self, tick: usize, world: &World) -> bool {
        gap(self.path[tick], world.hero().body.center()) > LOST_GAP
    }
}

fn gap(one: Vec2, other: Vec2) -> f64 {
    (one.x - other.x).abs() + (one.y - other.y).abs()
}
