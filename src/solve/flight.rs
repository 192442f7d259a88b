//! A jump, told in whole cells: a script of slots that the hero goes through in order.
//!
//! In `U` it rises a row, in `S` it may move a column, and in `D` it drops a row. The scripts are
//! a rough fit to each rule set's arc. They only steer the search, so a poor fit costs time.

use crate::sim::{Hero, RuleSet};

pub(super) struct Flight {
    pub script: &'static [u8],
    /// The slot in which a jump starts. A spring starts in slot 0.
    pub jump: usize,
    /// The slot at the top of the arc, in which a walk off a ledge starts.
    pub apex: usize,
    /// The slot that follows the last, for a long fall.
    pub again: usize,
    /// To cross one column, in ticks.
    pub stride: u16,
    /// In tiles a second, each second.
    gravity: f64,
}

const CLASSIC: Flight = Flight {
    script: b"SUUUSUSSSSSDSDDSDDSDDD",
    jump: 0,
    apex: 9,
    again: 18,
    stride: 8,
    gravity: 30.0,
};
const MODERN: Flight =
    Flight { script: b"UUUSUUSUSSSDSDSDD", jump: 3, apex: 10, again: 14, stride: 7, gravity: 70.0 };

impl Flight {
    pub fn of(rules: RuleSet) -> &'static Self {
        if rules.is_classic() { &CLASSIC } else { &MODERN }
    }

    pub fn next(&self, slot: usize) -> usize {
        if slot + 1 == self.script.len() { self.again } else { slot + 1 }
    }

    /// The first slot with no more than so many rows left to rise.
    pub fn slot_that_rises(&self, rows: usize) -> usize {
        let rises = (0..self.script.len()).filter(|&slot| self.script[slot] == b'U');
        rises.rev().nth(rows).map_or(0, |spent| spent + 1)
    }

    /// How far from the top of its arc a hero is at this speed up or down, in tiles.
    pub fn height_of(&self, speed: f64) -> f64 {
        speed * speed / (2.0 * self.gravity)
    }

    /// The row and slot that are most like those of a hero in the air.
    pub fn place(&self, hero: &Hero) -> (i32, usize) {
        let (soles, speed) = (hero.body.bottom(), hero.velocity.y);
        let from_apex = self.height_of(speed);
        if speed < 0.0 {
            let rows_to_rise = soles.ceil() - (soles - from_apex).ceil();
            (soles.ceil() as i32 - 1, self.slot_that_rises(rows_to_rise as usize))
        } else {
            let drops = (0..self.script.len()).filter(|&slot| self.script[slot] == b'D');
            let dropped = drops.take(from_apex.round() as usize).last();
            (soles.round() as i32 - 1, dropped.map_or(self.apex, |slot| self.next(slot)))
        }
    }
}
