//! Which part of a level is on screen, and at which pixel of it the hero shows. Each set of rules
//! has its own way of following; both are rounded to pixels here.

mod across;
mod chase;
mod foresight;
mod height;
mod survey;
#[cfg(test)]
mod tests;

use super::{FRAME_HEIGHT, FRAME_WIDTH, TILE, between, to_pixels};
use crate::raster::Rect;
use crate::sim::{Event, Vec2, World};
use chase::Chase;
pub(crate) use foresight::Foresight;

/// The frame's size in tiles.
const VIEW: Vec2 =
    Vec2 { x: FRAME_WIDTH as f64 / TILE as f64, y: FRAME_HEIGHT as f64 / TILE as f64 };
/// Slower than this, in tiles a tick, the camera or the hero counts as standing.
const CREEP: f64 = 0.1 / TILE as f64;

/// The top left of the view and the hero's soles, in tiles, at one tick.
#[derive(Clone, Copy)]
struct Framing {
    corner: Vec2,
    feet: Vec2,
}

pub(super) struct Camera {
    before: Framing,
    now: Framing,
    /// `None` under classic rules.
    chase: Option<Chase>,
}

impl Camera {
    pub fn new(world: &World, feet: Vec2) -> Self {
        let chase = (!world.level().rule_set().is_classic()).then(|| Chase::new(world, feet));
        let middle = Vec2 { x: feet.x - VIEW.x / 2.0, y: feet.y - VIEW.y / 2.0 };
        let corner = chase.as_ref().map_or_else(|| by_thirds(world, feet, middle), Chase::corner);
        let now = Framing { corner, feet };
        Self { before: now, now, chase }
    }

    pub fn follow(&mut self, world: &World, feet: Vec2) {
        if world.events().contains(&Event::Respawned) {
            *self = Self::new(world, feet);
            return;
        }
        let corner = match &mut self.chase {
            Some(chase) => chase.follow(world, feet),
            None => by_thirds(world, feet, self.now.corner),
        };
        (self.before, self.now) = (self.now, Framing { corner, feet });
    }

    pub fn area(&self, fraction: f64) -> Rect {
        let corner = self.at(fraction).corner;
        Rect::new(to_pixels(corner.x), to_pixels(corner.y), FRAME_WIDTH, FRAME_HEIGHT)
    }

    /// Two moving things that are rounded apart tremble against each other. So while both move,
    /// it is the hero's place on the screen that is rounded, and not its place in the level.
    pub fn hero_pixel(&self, fraction: f64) -> [i32; 2] {
        let Framing { corner, feet } = self.at(fraction);
        let axes: [fn(Vec2) -> f64; 2] = [|point| point.x, |point| point.y];
        axes.map(|along| {
            let moves = |before, now| (along(now) - along(before)).abs() > CREEP;
            if moves(self.before.corner, self.now.corner) && moves(self.before.feet, self.now.feet)
            {
                to_pixels(along(corner)) + to_pixels(along(feet) - along(corner))
            } else {
                to_pixels(along(feet))
            }
        })
    }

    fn at(&self, fraction: f64) -> Framing {
        Framing {
            corner: between(self.before.corner, self.now.corner, fraction),
            feet: between(self.before.feet, self.now.feet, fraction),
        }
    }
}

/// The classic rule: the corner nearest to `corner` that keeps the hero out of the outer thirds.
fn by_thirds(world: &World, feet: Vec2, corner: Vec2) -> Vec2 {
    /// From the hero's feet up to its middle, in tiles.
    const WAIST: f64 = 0.75;
    let along = |corner: f64, hero: f64, view: f64| {
        // A followed hero is a whole number of pixels from the corner, so both round alike.
        let third = (view * f64::from(TILE) / 3.0).ceil() / f64::from(TILE);
        corner.clamp(hero - (view - third), hero - third)
    };
    let (x, y) = (along(corner.x, feet.x, VIEW.x), along(corner.y, feet.y - WAIST, VIEW.y));
    inside_level(world, Vec2 { x, y })
}

/// The nearest corner that keeps the view inside the level. A smaller level is centred.
fn inside_level(world: &World, corner: Vec2) -> Vec2 {
    let along = |corner: f64, view: f64, level: i32| {
        let spare = f64::from(level) - view;
        if spare < 0.0 { spare / 2.0 } else { corner.clamp(0.0, spare) }
    };
    let grid = world.level().grid();
    Vec2 { x: along(corner.x, VIEW.x, grid.width()), y: along(corner.y, VIEW.y, grid.height()) }
}
