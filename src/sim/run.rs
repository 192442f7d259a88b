//! A run through a list of levels. Classic ones are played on five lives, and modern ones cost
//! none. What to show at its end is the caller's affair.

use std::sync::Arc;

use super::{Buttons, Level, Status, World};

/// What a step did to a [`Run`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunOutcome {
    /// The same attempt goes on.
    Continuing,
    /// The level has started again. A classic one has cost a life.
    Retry,
    /// The level was won, and the next has started.
    NextLevel,
    /// The last life is spent. The run has ended.
    GameOver,
    /// The last level is won. The run has ended.
    Victory,
}

/// Levels played in order, until all are won or the lives run out.
#[derive(Clone, Debug)]
pub struct Run {
    levels: Vec<Arc<Level>>,
    level_index: usize,
    lives: u32,
    has_lives: bool,
    world: World,
    ending: Option<RunOutcome>,
}

impl Run {
    /// The lives that a run starts with.
    pub const LIVES: u32 = 5;

    /// Starts the first level.
    ///
    /// # Panics
    ///
    /// If `levels` is empty.
    pub fn new(levels: Vec<Arc<Level>>) -> Self {
        let world = World::new(Arc::clone(levels.first().expect("a run needs a level")));
        Self { levels, level_index: 0, lives: Self::LIVES, has_lives: true, world, ending: None }
    }

    /// As [`Run::new`], but classic levels too can be tried any number of times.
    pub fn without_lives(levels: Vec<Arc<Level>>) -> Self {
        Self { has_lives: false, ..Self::new(levels) }
    }

    /// One attempt at one level. The world then stays as it ended.
    pub(crate) fn once(level: Arc<Level>) -> Self {
        Self { lives: 1, ..Self::new(vec![level]) }
    }

    pub(crate) fn levels(&self) -> &[Arc<Level>] {
        &self.levels
    }

    /// Takes the current attempt back to an earlier state of its own.
    pub(crate) fn restore(&mut self, earlier: World) {
        self.world = earlier;
    }

    /// Gives the run other `levels`, among which the one in play stands at `index`.
    pub(crate) fn rearrange(&mut self, levels: Vec<Arc<Level>>, index: usize) {
        (self.levels, self.level_index) = (levels, index);
    }

    /// Puts an edited level in the place of another, and tells whether that is the one in play. The
    /// attempt then starts again, but with the hero where it was, and with all that it had taken,
    /// opened and lit.
    ///
    /// # Panics
    ///
    /// If the run has no level at `index`.
    pub fn replace_level(&mut self, index: usize, level: Arc<Level>) -> bool {
        let is_in_play = index == self.level_index && self.ending.is_none();
        if is_in_play {
            self.world = self.world.moved_to(Arc::clone(&level));
        }
        self.levels[index] = level;
        is_in_play
    }

    /// Lets one tick pass. A run that has ended stands still, and repeats how it ended.
    pub fn step(&mut self, buttons: Buttons) -> RunOutcome {
        if let Some(ending) = self.ending {
            return ending;
        }
        self.world.step(buttons);
        if self.world.is_over() { self.end_attempt() } else { RunOutcome::Continuing }
    }

    /// Gives up the attempt, for a life if they count. A level that is already won stays won.
    pub fn restart(&mut self) -> RunOutcome {
        self.ending.unwrap_or_else(|| self.end_attempt())
    }

    /// The current attempt.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The lives left, counting the one in use.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// Whether the current level is played for lives.
    pub fn counts_lives(&self) -> bool {
        self.has_lives && !self.world.level().rule_set().has_checkpoints()
    }

    /// Which level is being played, from 0.
    pub fn level_index(&self) -> usize {
        self.level_index
    }

    fn end_attempt(&mut self) -> RunOutcome {
        let outcome = if self.world.status() == Status::Won {
            if self.level_index + 1 == self.levels.len() {
                return *self.ending.insert(RunOutcome::Victory);
            }
            self.level_index += 1;
            RunOutcome::NextLevel
        } else {
            self.lives -= u32::from(self.counts_lives());
            if self.lives == 0 {
                return *self.ending.insert(RunOutcome::GameOver);
            }
            RunOutcome::Retry
        };
        self.world = World::new(Arc::clone(&self.levels[self.level_index]));
        outcome
    }
}
