//! The modern camera. It picks a goal from what the hero does, and eases towards it twice over.
//!
//! Each easing is an average of where the goal has been. So the view never overshoots or leaves
//! the level, and since the goal's speed is limited, so is the view's acceleration. Only a hero
//! who nears the frame's edge moves it any harder.

use super::across::Across;
use super::height::Height;
use super::{VIEW, inside_level};
use crate::sim::{HeroState, Vec2, World};

/// The share of the way that each easing covers in a tick, across and up or down.
const EASING_X: f64 = 0.11;
const EASING_Y: f64 = 0.125;
/// In tiles a tick: faster than any move, so that the hero cannot outrun it.
const GOAL_SPEED: f64 = 0.9;
/// Nearer than this to a side, the top or the bottom, in tiles, the hero's feet push the view.
const SIDE_MARGIN: f64 = 5.0;
const TOP_MARGIN: f64 = 4.5;
const BOTTOM_MARGIN: f64 = 4.5;
/// The share of the way back to that margin which a push covers in a tick.
const PUSH: f64 = 0.2;

pub(super) struct Chase {
    across: Across,
    height: Height,
    goal: Vec2,
    eased: Vec2,
    corner: Vec2,
}

impl Chase {
    pub fn new(world: &World, feet: Vec2) -> Self {
        let (across, height) = (Across::new(feet), Height::new(feet));
        let mut chase = Self { across, height, goal: feet, eased: feet, corner: feet };
        let corner = chase.wanted(world, feet);
        Self { goal: corner, eased: corner, corner, ..chase }
    }

    pub fn corner(&self) -> Vec2 {
        self.corner
    }

    /// Lets a tick pass, and gives the view's corner.
    pub fn follow(&mut self, world: &World, feet: Vec2) -> Vec2 {
        if world.hero().state != HeroState::Dead {
            let wanted = self.wanted(world, feet);
            self.goal = towards(self.goal, wanted, |way| way.clamp(-GOAL_SPEED, GOAL_SPEED));
        }
        self.eased = ease(self.eased, self.goal);
        self.corner = ease(self.corner, self.eased);
        self.keep_in_sight(world, feet);
        self.corner
    }

    fn wanted(&mut self, world: &World, feet: Vec2) -> Vec2 {
        let x = self.across.left_edge(world, feet);
        let y = self.height.top_edge(world, feet, &self.across);
        inside_level(world, Vec2 { x, y })
    }

    /// The goal runs ahead of a fast hero, who may stop dead or turn back.
    fn keep_in_sight(&mut self, world: &World, feet: Vec2) {
        for stage in [&mut self.eased, &mut self.corner] {
            let x = stage.x.clamp(feet.x + SIDE_MARGIN - VIEW.x, feet.x - SIDE_MARGIN);
            let y = stage.y.clamp(feet.y + BOTTOM_MARGIN - VIEW.y, feet.y - TOP_MARGIN);
            *stage = towards(*stage, inside_level(world, Vec2 { x, y }), |way| way * PUSH);
        }
    }
}

fn ease(from: Vec2, to: Vec2) -> Vec2 {
    Vec2 { x: from.x + (to.x - from.x) * EASING_X, y: from.y + (to.y - from.y) * EASING_Y }
}

fn towards(from: Vec2, to: Vec2, step: impl Fn(f64) -> f64) -> Vec2 {
    Vec2 { x: from.x + step(to.x - from.x), y: from.y + step(to.y - from.y) }
}
