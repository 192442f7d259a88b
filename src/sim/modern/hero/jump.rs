//! The three jumps: from the ground, off a wall, and on a feather.

use super::fast::{self, Opening};
use super::travel::{lands_safely, wall_within};
use crate::sim::modern::tuning::*;
use crate::sim::step_context::StepContext;
use crate::sim::{DT, Event, HeroState};

/// Starts the first jump that is possible, if one is wanted. One out of a dash keeps its speed.
pub(super) fn try_start(context: &mut StepContext) -> bool {
    let motion = context.hero.motion;
    // A dash has no speed to keep until it has been aimed.
    let dashing = context.hero.state == HeroState::Dash;
    if motion.jump_wanted == 0 || (dashing && motion.state_ticks == 0) {
        return false;
    }
    if motion.thrown && fast::borrow_speed(context) {
        context.hero.motion.jump_wanted = 0;
        return true;
    }
    // A jump that is slower than the throw under way keeps the throw's speed, and cannot be cut.
    let throw_speed = if motion.thrown { -context.hero.velocity.y } else { 0.0 };
    let reach = if motion.opening == Opening::Soar { SOAR_REACH } else { WALL_JUMP_REACH };
    let facing = if context.hero.facing_left { -1.0 } else { 1.0 };
    let wall = [facing, -facing].into_iter().find(|&side| wall_within(context, side, reach));
    let three_ticks_down = context.hero.velocity.y * DT * f64::from(BUFFER_TICKS) / 2.0;

    let (speed, event) = if motion.coyote_ticks > 0 {
        (JUMP_SPEED, Event::Jumped)
    } else if lands_safely(context, three_ticks_down) {
        // The press waits for the ground: it is meant for neither a wall nor the feather.
        return false;
    } else if let Some(side) = wall {
        context.hero.velocity.x = -side * WALL_JUMP_PUSH;
        context.hero.facing_left = side > 0.0;
        context.hero.motion.push_ticks = PUSH_TICKS;
        (WALL_JUMP_SPEED, Event::WallJumped)
    } else if motion.has_feather && !dashing && throw_speed < JUMP_SPEED {
        context.hero.motion.has_feather = false;
        (JUMP_SPEED, Event::FeatherJumped)
    } else {
        return false;
    };
    context.hero.velocity.y = -speed.max(throw_speed);
    context.hero.state = HeroState::Jump;
    context.hero.motion.jump_wanted = 0;
    context.hero.motion.take_off(!motion.thrown);
    context.hero.motion.throw_speed = 0;
    context.events.push(event);
    match event {
        Event::Jumped => fast::from_ground(context),
        Event::WallJumped => fast::from_wall(context),
        _ => {}
    }
    true
}
