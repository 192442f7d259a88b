//! Another run of the level, kept level with the player's clock.

use std::sync::Arc;

use crate::sim::{Buttons, Level, Status, World};

pub struct Ghost {
    pub buttons: Vec<Buttons>,
    pub is_asked_for: bool,
    world: World,
}

impl Ghost {
    pub fn new(buttons: Vec<Buttons>, is_asked_for: bool, level: &Arc<Level>) -> Self {
        let mut ghost = Self { buttons, is_asked_for, world: World::new(Arc::clone(level)) };
        ghost.start(level);
        ghost
    }

    /// Goes back to the start, and through any wait before its own clock began.
    pub fn start(&mut self, level: &Arc<Level>) {
        self.world = World::new(Arc::clone(level));
        let waiting = self.buttons.iter().take_while(|&&held| !level.rule_set().starts_clock(held));
        waiting.for_each(|&held| self.world.step(held));
    }

    /// Steps once, unless `player` has yet to start or has rewound. Gives its world while that lasts.
    pub fn keep_up_with(&mut self, player: &World) -> Option<&World> {
        if self.world.clock() < player.clock()
            || [&self.world, player].iter().any(|it| it.status() != Status::Playing)
        {
            self.world
                .step(self.buttons.get(self.world.tick() as usize).copied().unwrap_or_default());
        }
        (!self.world.is_over()).then_some(&self.world)
    }
}
