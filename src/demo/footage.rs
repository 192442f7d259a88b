//! The game itself as a picture: a built-in level, played by its proof from some tick on.

use super::Viewing;
use crate::catalog;
use crate::lab::kit::{Canvas, HEIGHT, Surface, WIDTH};
use crate::sim::{Buttons, TICKS_PER_SECOND, World};
use crate::view::View;

/// The ticks that the view follows before the first that is shown, for its camera to settle.
const LEAD_IN: u32 = 90;

pub struct Footage {
    buttons: Vec<Buttons>,
    from: u32,
    /// The world at the start of the lead-in, from which any earlier moment is played again.
    origin: World,
    world: World,
    view: View,
    /// The buttons that `world` has had.
    played: usize,
}

impl Footage {
    pub fn new(id: &str, from: u32, viewing: Viewing) -> Option<Self> {
        let level = catalog::built_in_level(id)?;
        let mut buttons: Vec<_> = level.proof.unwrap_or_default().buttons().collect();
        let (mut origin, skipped) = (World::new(level.level), from.saturating_sub(LEAD_IN));
        buttons.drain(..skipped as usize).for_each(|held| origin.step(held));
        let (world, view) = (origin.clone(), View::new(&origin));
        let mut footage = Self { buttons, from: from - skipped, origin, world, view, played: 0 };
        // The first frame paints the level's look.
        footage.draw(0.0, viewing, &mut Surface::new(WIDTH, HEIGHT).canvas());
        Some(footage)
    }

    pub fn draw(&mut self, seconds: f64, viewing: Viewing, canvas: &mut Canvas) {
        let ticks = f64::from(self.from) + seconds * f64::from(TICKS_PER_SECOND);
        let ticks = ticks.min(self.buttons.len() as f64);
        let tick = ticks.ceil() as usize;
        if tick < self.played {
            (self.world, self.view, self.played) =
                (self.origin.clone(), View::new(&self.origin), 0);
        }
        self.view.set_art(viewing.art);
        self.view.set_options(viewing.options);
        for &held in &self.buttons[std::mem::replace(&mut self.played, tick)..tick] {
            self.world.step(held);
            self.view.tick(&self.world);
        }
        self.view.draw_scenery(&self.world, 1.0 - (tick as f64 - ticks), canvas);
    }
}
