//! The modern camera. It picks a goal from what the hero does, and eases towards it twice over.
//!
//! Each easing is an average of where the goal has been. So the view never overshoots or leaves
//! the level, and since the goal's speed is limited, so is the view's acceleration.

use super::{VIEW, inside_level};
use crate::sim::{Cell, Event, HeroState, Vec2, World};

/// The share of the way that each easing covers in a tick.
const EASING: f64 = 0.11;
/// In tiles a tick: faster than any move, so that the hero cannot outrun it.
const GOAL_SPEED: f64 = 0.7;
/// How far the hero can step either way without moving the view, in tiles.
const SLACK: f64 = 1.5;
/// How far the goal gets ahead of the hero, in tiles, and how much of that each tile run adds.
const LEAD: f64 = 7.0;
const LEAD_PER_TILE: f64 = 0.7;
/// How far below the top of the view the ground lies, in tiles.
const GROUND_LINE: f64 = 13.0;
/// How far the hero can rise from the ground without moving the view, in tiles: more than a jump.
const HEADROOM: f64 = 4.0;
/// How far ahead of a fall the goal gets, in seconds of it, and in tiles for each tile fallen.
const FALL_LEAD_SECONDS: f64 = 0.5;
const FALL_LEAD_PER_TILE: f64 = 1.5;

pub(super) struct Chase {
    /// The point that the hero drags along: beside it, at the height where it last had a footing.
    anchor: Vec2,
    lead: f64,
    /// How far the present fall has dragged the anchor down, in tiles.
    fallen: f64,
    goal: Vec2,
    eased: Vec2,
    corner: Vec2,
}

impl Chase {
    pub fn new(world: &World, feet: Vec2) -> Self {
        let corner = corner_for(world, feet);
        Self { anchor: feet, lead: 0.0, fallen: 0.0, goal: corner, eased: corner, corner }
    }

    pub fn corner(&self) -> Vec2 {
        self.corner
    }

    /// Lets a tick pass, and gives the view's corner.
    pub fn follow(&mut self, world: &World, feet: Vec2) -> Vec2 {
        if world.hero().state != HeroState::Dead {
            let subject = Vec2 { x: self.look_along(feet), y: self.look_down(world, feet) };
            let wanted = corner_for(world, subject);
            self.goal = towards(self.goal, wanted, |way| way.clamp(-GOAL_SPEED, GOAL_SPEED));
        }
        self.eased = towards(self.eased, self.goal, |way| way * EASING);
        self.corner = towards(self.corner, self.eased, |way| way * EASING);
        self.corner
    }

    /// The lead grows with the distance run, so that turning on the spot swings nothing.
    fn look_along(&mut self, feet: Vec2) -> f64 {
        let dragged = self.anchor.x.clamp(feet.x - SLACK, feet.x + SLACK);
        self.lead = (self.lead + (dragged - self.anchor.x) * LEAD_PER_TILE).clamp(-LEAD, LEAD);
        self.anchor.x = dragged;
        dragged + self.lead
    }

    fn look_down(&mut self, world: &World, feet: Vec2) -> f64 {
        let hero = world.hero();
        let has_footing = hero.is_grounded() || world.events().contains(&Event::WallJumped);
        let headroom = if has_footing { 0.0 } else { HEADROOM };
        let dragged = self.anchor.y.clamp(feet.y, feet.y + headroom);
        let falls = hero.velocity.y > 0.0;
        self.fallen = if falls { self.fallen + (dragged - self.anchor.y).max(0.0) } else { 0.0 };
        self.anchor.y = dragged;
        let lead = (self.fallen * FALL_LEAD_PER_TILE).min(hero.velocity.y * FALL_LEAD_SECONDS);
        if lead > 0.0 { landing(world, feet, lead).max(dragged) } else { dragged }
    }
}

/// The height at which a straight fall from `feet` ends, or has gone `reach` tiles.
fn landing(world: &World, feet: Vec2, reach: f64) -> f64 {
    let ends_fall = |&row: &i32| {
        let cell = world.level().grid().cell(feet.x as i32, row);
        matches!(cell, Some(Cell::Wall | Cell::Ledge | Cell::Lava))
    };
    (feet.y.ceil() as i32..=(feet.y + reach) as i32)
        .find(ends_fall)
        .map_or(feet.y + reach, f64::from)
}

/// The corner that frames `subject`.
fn corner_for(world: &World, subject: Vec2) -> Vec2 {
    inside_level(world, Vec2 { x: subject.x - VIEW.x / 2.0, y: subject.y - GROUND_LINE })
}

fn towards(from: Vec2, to: Vec2, step: impl Fn(f64) -> f64) -> Vec2 {
    Vec2 { x: from.x + step(to.x - from.x), y: from.y + step(to.y - from.y) }
}
