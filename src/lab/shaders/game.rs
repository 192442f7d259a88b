//! The game as a channel: a level that plays itself, again and again, as a function of the time.

use std::sync::Arc;

use crate::catalog;
use crate::lab::{HEIGHT, WIDTH};
use crate::raster::Surface;
use crate::sim::{Buttons, TICKS_PER_SECOND, World};
use crate::view::View;

/// The first level in this folder of `levels/` is played.
const REGION: &str = "1";

pub struct Game {
    buttons: Vec<Buttons>,
    world: World,
    view: View,
    frame: Surface,
}

impl Game {
    pub fn new() -> Self {
        let first = catalog::built_in(REGION).swap_remove(0);
        let (world, proof) = (World::new(first.level), first.proof.unwrap_or_default());
        let frame = Surface::new(WIDTH, HEIGHT);
        Self { buttons: proof.buttons().collect(), view: View::new(&world), world, frame }
    }

    pub fn frame_at(&mut self, seconds: f32) -> &Surface {
        let tick = (seconds * TICKS_PER_SECOND as f32).round() as usize % self.buttons.len().max(1);
        if tick < self.world.tick() as usize {
            self.world = World::new(Arc::clone(self.world.level()));
            self.view = View::new(&self.world);
        }
        for &held in &self.buttons[self.world.tick() as usize..tick] {
            self.world.step(held);
            self.view.tick(&self.world);
        }
        self.view.draw_scenery(&self.world, 1.0, &mut self.frame.canvas());
        &self.frame
    }
}
