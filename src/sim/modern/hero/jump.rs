//! The three jumps: from the ground, off a wall, and on a feather.

use super::travel::{lands_safely, wall_within};
use crate::sim::modern::tuning::*;
use crate::sim::scene::Scene;
use crate::sim::{DT, Event, HeroState};

/// Starts the first jump that is possible, if one is wanted. One out of a dash keeps its speed.
pub(super) fn try_start(scene: &mut Scene) -> bool {
    let motion = scene.hero.motion;
    // A dash has no speed to keep until it has been aimed.
    let dashing = scene.hero.state == HeroState::Dash;
    if motion.jump_wanted == 0 || (dashing && motion.state_ticks == 0) {
        return false;
    }
    let facing = if scene.hero.facing_left { -1.0 } else { 1.0 };
    let wall =
        [facing, -facing].into_iter().find(|&side| wall_within(scene, side, WALL_JUMP_REACH));
    let three_ticks_down = scene.hero.velocity.y * DT * f64::from(BUFFER_TICKS) / 2.0;

    let (speed, event) = if motion.coyote_ticks > 0 {
        (JUMP_SPEED, Event::Jumped)
    } else if lands_safely(scene, three_ticks_down) {
        // The press waits for the ground: it is meant for neither a wall nor the feather.
        return false;
    } else if let Some(side) = wall {
        scene.hero.velocity.x = -side * WALL_JUMP_PUSH;
        scene.hero.facing_left = side > 0.0;
        scene.hero.motion.push_ticks = PUSH_TICKS;
        (WALL_JUMP_SPEED, Event::WallJumped)
    } else if motion.has_feather && !dashing {
        scene.hero.motion.has_feather = false;
        (JUMP_SPEED, Event::FeatherJumped)
    } else {
        return false;
    };
    scene.hero.velocity.y = -speed;
    scene.hero.state = HeroState::Jump;
    scene.hero.motion.jump_wanted = 0;
    scene.hero.motion.take_off(true);
    scene.events.push(event);
    true
}
