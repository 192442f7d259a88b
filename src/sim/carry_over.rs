//! What the hero has done in a level, carried into that level as its author has just saved it.
//!
//! Nothing says what the edit was, so the two grids are lined up. Rows or columns may have been
//! added or taken away, and all that lies after them has then moved by that many cells.

use std::mem::discriminant;

use super::actors::Route;
use super::{Actor, Cell, Goal, Kind, Level, Rect, Vec2};

/// How far from a place the grids are compared, in cells.
const SURROUNDINGS: i32 = 8;

/// A level before and after an edit.
pub(super) struct Edit<'a> {
    pub old: &'a Level,
    pub new: &'a Level,
}

impl Edit<'_> {
    /// How far the ground around `place` has moved, in cells.
    pub fn shift_at(&self, place: Vec2) -> [i32; 2] {
        let (old, new) = (self.old.grid(), self.new.grid());
        let (dx, dy) = (new.width() - old.width(), new.height() - old.height());
        if (dx, dy) == (0, 0) {
            return [0, 0];
        }
        let around = |at: f64| at as i32 - SURROUNDINGS..=at as i32 + SURROUNDINGS;
        let differences = |&[dx, dy]: &[i32; 2]| {
            let cells = around(place.y).flat_map(|row| around(place.x).map(move |col| (col, row)));
            let is_changed = |&(col, row): &(i32, i32)| {
                old.cell(col, row).is_some_and(|it| new.cell(col + dx, row + dy) != Some(it))
            };
            let near = self.old.actors().iter().filter(|actor| {
                let [col, row] = cell_of(actor, self.old);
                around(place.x).contains(&col) && around(place.y).contains(&row)
            });
            let lost = near.filter(|actor| self.twin_at(actor, [dx, dy]).is_none());
            cells.filter(is_changed).count() + lost.count()
        };
        [[0, 0], [dx, 0], [0, dy], [dx, dy]].into_iter().min_by_key(differences).unwrap_or_default()
    }

    /// Where `body` now belongs, unless that is in rock or outside the level.
    pub fn moved(&self, body: Rect) -> Option<Rect> {
        let [dx, dy] = self.shift_at(body.center());
        let (grid, body) = (self.new.grid(), body.shifted(dx.into(), dy.into()));
        grid.cell(body.center().x.floor() as i32, body.center().y.floor() as i32)?;
        grid.find(body.grown(-1e-6), |cell| cell == Cell::Wall).is_none().then_some(body)
    }

    /// The new level's actors, with what lasts of them as it is among the old level's `present`
    /// ones: taken, opened, broken or lit.
    pub fn actors(&self, present: &[Actor]) -> Vec<Actor> {
        let mut actors: Vec<_> = self.new.actors().iter().copied().map(Some).collect();
        for first in self.old.actors().iter().filter(|actor| actor.profile().lasts) {
            let now = present.binary_search_by_key(&first.order(), Actor::order).ok();
            // A door that is opening is as good as gone.
            let now = now.map(|at| present[at]).filter(|now| now.is_solid() || !is_door(first));
            if now.is_some_and(|now| now.kind == first.kind) {
                continue;
            }
            let [dx, dy] = self.shift_at(first.body.center());
            let Some(twin) = self.twin_at(first, [dx, dy]) else { continue };
            let fresh = self.new.actors()[twin];
            match now {
                None if is_door(first) => self.door_cells(twin).for_each(|at| actors[at] = None),
                None => actors[twin] = None,
                Some(mut now)
                    if fresh.kind == first.kind || matches!(now.kind, Kind::Checkpoint(_)) =>
                {
                    now.body = now.body.shifted(dx.into(), dy.into());
                    now.stand_still();
                    actors[twin] = Some(now.with_order(fresh.order()));
                }
                Some(_) => {}
            }
        }
        let mut actors: Vec<_> = actors.into_iter().flatten().collect();
        // The edit has taken away the last coin that was left, and no other could win the level.
        if !self.new.has_lamp() && count_coins(&actors) == 0 {
            actors.retain(|actor| !holds_coin(actor));
            actors.extend(self.new.actors().iter().filter(|actor| holds_coin(actor)));
            actors.sort_unstable_by_key(Actor::order);
        }
        self.new.sections().recount(&mut actors);
        actors
    }

    /// The place among the new level's actors of the one that is `actor`, moved by `shift`.
    fn twin_at(&self, actor: &Actor, [dx, dy]: [i32; 2]) -> Option<usize> {
        let [col, row] = cell_of(actor, self.old);
        self.actor_at(col + dx, row + dy).filter(|&at| {
            let twin = &self.new.actors()[at];
            discriminant(&twin.kind) == discriminant(&actor.kind)
                && (twin.kind == actor.kind || !matches!(actor.kind, Kind::Treasure(_)))
        })
    }

    fn actor_at(&self, col: i32, row: i32) -> Option<usize> {
        self.new.grid().cell(col, row)?;
        let order = (row * self.new.grid().width() + col) as u32;
        self.new.actors().binary_search_by_key(&order, Actor::order).ok()
    }

    /// All of the door that the actor at `part` belongs to, however tall it has become.
    fn door_cells(&self, part: usize) -> impl Iterator<Item = usize> {
        let [col, row] = cell_of(&self.new.actors()[part], self.new);
        let door = move |row| self.actor_at(col, row).filter(|&at| is_door(&self.new.actors()[at]));
        (row..).map_while(door).chain((0..row).rev().map_while(door))
    }
}

pub(super) fn count_coins(actors: &[Actor]) -> usize {
    actors.iter().filter(|actor| holds_coin(actor)).count()
}

fn holds_coin(actor: &Actor) -> bool {
    matches!(actor.goal(), Some(Goal::Coin | Goal::Guardian(_)))
}

fn is_door(actor: &Actor) -> bool {
    actor.profile().route == Route::Locked
}

fn cell_of(actor: &Actor, level: &Level) -> [i32; 2] {
    let (order, width) = (actor.order() as i32, level.grid().width());
    [order % width, order / width]
}
