//! The level under the maker's hand, and each earlier state of it. A drag changes only `now`, and
//! becomes one step of undo when it is committed.

use std::collections::VecDeque;

use crate::sim::blueprint::{Blueprint, Point, signs};

/// The memory from which the oldest steps are forgotten, in bytes. A stroke takes a few thousand.
const MOST_BYTES: usize = 256 << 20;

#[derive(Clone)]
struct Step {
    blueprint: Blueprint,
    /// The cell of the level as it was opened that is now at the top left.
    origin: Point,
    /// Where the edit that led here was made.
    place: Point,
    bytes: usize,
}

pub struct History {
    pub now: Blueprint,
    last: Step,
    past: VecDeque<Step>,
    future: Vec<Step>,
    bytes: usize,
}

impl History {
    pub fn new(blueprint: Blueprint) -> Self {
        let last = Step { blueprint: blueprint.clone(), origin: [0; 2], place: [0; 2], bytes: 0 };
        Self { now: blueprint, last, past: VecDeque::new(), future: Vec::new(), bytes: 0 }
    }

    /// The level without the drag that is under way.
    pub fn settled(&self) -> &Blueprint {
        &self.last.blueprint
    }

    /// How far resizing has moved the top left corner.
    pub fn origin(&self) -> Point {
        self.last.origin
    }

    /// Drops what has not been committed.
    pub fn revert(&mut self) {
        self.now = self.last.blueprint.clone();
    }

    /// Makes a step of what has been done at `place`, if anything has. Signs keep their words.
    pub fn commit(&mut self, place: Point) {
        signs::follow(&self.last.blueprint, &mut self.now);
        self.commit_as_is(place, [0; 2]);
    }

    /// The same where the headers are right already, and the top left has moved by `shift`.
    pub fn commit_as_is(&mut self, place: Point, shift: Point) {
        if self.now == self.last.blueprint {
            return;
        }
        let (rows, headers) = (self.now.rows_apart_from(&self.last.blueprint), &self.now.headers);
        let bytes = rows.map(size_of_val).sum::<usize>()
            + self.now.size()[1] as usize * size_of::<usize>()
            + headers.iter().map(|entry| size_of_val(entry) + entry.value.len()).sum::<usize>();
        let origin = [0, 1].map(|axis| self.last.origin[axis] + shift[axis]);
        let step = Step { blueprint: self.now.clone(), origin, place, bytes };
        self.past.push_back(std::mem::replace(&mut self.last, step));
        self.bytes += bytes;
        self.bytes -= self.future.drain(..).map(|step| step.bytes).sum::<usize>();
        while let Some(oldest) = self.past.pop_front_if(|_| self.bytes > MOST_BYTES) {
            self.bytes -= oldest.bytes;
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Gives the place of the edit that it has undone.
    pub fn undo(&mut self) -> Option<Point> {
        let undone = std::mem::replace(&mut self.last, self.past.pop_back()?);
        let place = [0, 1].map(|it| undone.place[it] + undone.origin[it] - self.last.origin[it]);
        self.future.push(undone);
        self.revert();
        Some(place)
    }

    pub fn redo(&mut self) -> Option<Point> {
        self.past.push_back(std::mem::replace(&mut self.last, self.future.pop()?));
        self.revert();
        Some(self.last.place)
    }
}
