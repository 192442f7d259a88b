//! The buttons of one attempt so far, and the way back through its last ten seconds.
//!
//! The past is kept as a world every half second. The ticks between are played again from the
//! buttons, so a rewound attempt is exactly one that never went further.

use std::collections::VecDeque;

use crate::sim::{Buttons, Replay, Status, TICKS_PER_SECOND, World};

const REWIND_TICKS: u32 = 10 * TICKS_PER_SECOND;
const TICKS_BETWEEN_MARKS: u32 = TICKS_PER_SECOND / 2;
/// Room for this many ticks is made at the start, so that play does not allocate.
pub const EXPECTED_TICKS: usize = 15 * 60 * TICKS_PER_SECOND as usize;

pub struct Attempt {
    /// One for each tick until the verdict.
    buttons: Vec<Buttons>,
    marks: VecDeque<World>,
    /// The tick before which there is no going back.
    earliest: u32,
    /// Whether an assist has changed any of it.
    pub is_assisted: bool,
    /// Whether it began elsewhere than at the start: where an edit found the hero, or in practice.
    pub is_disowned: bool,
}

impl Attempt {
    pub fn new() -> Self {
        Self {
            buttons: Vec::with_capacity(EXPECTED_TICKS),
            marks: VecDeque::new(),
            earliest: 0,
            is_assisted: false,
            is_disowned: false,
        }
    }

    /// Notes the buttons that `world` is about to step with.
    pub fn note(&mut self, world: &World, buttons: Buttons, keeps_past: bool) {
        if world.status() != Status::Playing || world.tick() >= Replay::MAX_TICKS {
            return;
        }
        self.buttons.push(buttons);
        self.earliest = self.earliest.max((world.tick() + 1).saturating_sub(REWIND_TICKS));
        if !keeps_past {
            return self.marks.clear();
        }
        if self.marks.back().is_none_or(|mark| world.tick() >= mark.tick() + TICKS_BETWEEN_MARKS) {
            self.marks.push_back(world.clone());
        }
        while self.marks.get(1).is_some_and(|next| next.tick() <= self.earliest) {
            self.marks.pop_front();
        }
    }

    /// Forgets the last tick, and gives the world as it was before it.
    pub fn rewind(&mut self) -> Option<World> {
        let earliest = self.earliest.max(self.marks.front()?.tick());
        let tick = (self.buttons.len() as u32).checked_sub(1).filter(|&tick| tick >= earliest)?;
        self.buttons.pop();
        while self.marks.pop_back_if(|mark| mark.tick() > tick).is_some() {}
        let mut world = self.marks.back()?.clone();
        self.buttons[world.tick() as usize..].iter().for_each(|&buttons| world.step(buttons));
        self.is_assisted = true;
        Some(world)
    }

    pub fn ticks(&self) -> u32 {
        self.buttons.len() as u32
    }

    pub fn replay(&self) -> Replay {
        let mut replay = Replay::default();
        self.buttons.iter().for_each(|&buttons| replay.push(buttons));
        replay
    }
}
