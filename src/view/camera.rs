//! Which part of a level is on screen.

use super::{FRAME_HEIGHT, FRAME_WIDTH, TILE, between, to_pixels};
use crate::raster::Rect;
use crate::sim::{Vec2, World};

/// The frame's size in tiles.
const VIEW: Vec2 =
    Vec2 { x: FRAME_WIDTH as f64 / TILE as f64, y: FRAME_HEIGHT as f64 / TILE as f64 };

/// The top left of the view, in tiles, at the last two ticks.
pub(super) struct Camera {
    before: Vec2,
    now: Vec2,
}

impl Camera {
    pub fn new(world: &World, feet: Vec2) -> Self {
        let middle = Vec2 { x: feet.x - VIEW.x / 2.0, y: feet.y - VIEW.y / 2.0 };
        let now = framing(world, feet, middle);
        Self { before: now, now }
    }

    pub fn follow(&mut self, world: &World, feet: Vec2) {
        (self.before, self.now) = (self.now, framing(world, feet, self.now));
    }

    pub fn area(&self, fraction: f64) -> Rect {
        let corner = between(self.before, self.now, fraction);
        Rect::new(to_pixels(corner.x), to_pixels(corner.y), FRAME_WIDTH, FRAME_HEIGHT)
    }
}

/// The corner nearest to `corner` that keeps the hero out of the view's outer thirds and the view
/// inside the level. A level smaller than the view is centred.
fn framing(world: &World, feet: Vec2, corner: Vec2) -> Vec2 {
    /// From the hero's feet up to its middle, in tiles.
    const WAIST: f64 = 0.75;
    let along = |corner: f64, hero: f64, view: f64, level: i32| {
        // A followed hero is a whole number of pixels from the corner, so both round alike.
        let third = (view * f64::from(TILE) / 3.0).ceil() / f64::from(TILE);
        let spare = f64::from(level) - view;
        if spare < 0.0 {
            spare / 2.0
        } else {
            corner.clamp(hero - (view - third), hero - third).clamp(0.0, spare)
        }
    };
    let grid = world.level().grid();
    Vec2 {
        x: along(corner.x, feet.x, VIEW.x, grid.width()),
        y: along(corner.y, feet.y - WAIST, VIEW.y, grid.height()),
    }
}
