//! The dash: a short freeze, then a straight line in one of eight directions, with no gravity.

use std::f64::consts::FRAC_1_SQRT_2;

use crate::sim::modern::tuning::*;
use crate::sim::step_context::StepContext;
use crate::sim::{Buttons, Event, Hero, HeroState, Moves, Vec2};

pub(super) fn try_start(context: &mut StepContext) -> bool {
    let hero = &mut *context.hero;
    let ready =
        hero.motion.has_dash && hero.motion.dash_rest_ticks == 0 && hero.state != HeroState::Dash;
    if hero.motion.dash_wanted == 0 || !ready || !context.attempt.moves.contains(Moves::DASH) {
        return false;
    }
    hero.state = HeroState::Dash;
    let motion = &mut hero.motion;
    (motion.dash_wanted, motion.state_ticks, motion.push_ticks) = (0, 0, 0);
    (motion.has_dash, motion.jumping, motion.taking_off) = (false, false, false);
    // This tick is the first of the freeze.
    context.attempt.freeze_ticks = DASH_FREEZE_TICKS - 1;
    context.events.push(Event::Dashed);
    true
}

/// Aims on the first tick after the freeze, so that a direction may come a little after the press.
pub(super) fn steer(context: &mut StepContext, buttons: Buttons) {
    let hero = &mut *context.hero;
    if hero.motion.state_ticks > 0 {
        return;
    }
    let (mut x, mut y) = (buttons.sideways(), buttons.downwards());
    // The floor is in the way of a dash downwards, so it goes along the floor.
    if hero.motion.grounded && y > 0.0 {
        y = 0.0;
    }
    if x == 0.0 && y == 0.0 {
        x = if hero.facing_left { -1.0 } else { 1.0 };
    }
    if x != 0.0 {
        hero.facing_left = x < 0.0;
    }
    if y < 0.0 {
        hero.motion.coyote_ticks = 0;
    }
    let speed = if x != 0.0 && y != 0.0 { DASH_SPEED * FRAC_1_SQRT_2 } else { DASH_SPEED };
    hero.velocity = Vec2 { x: x * speed, y: y * speed };
}

/// Counts a tick of the dash, and tells whether it goes on.
pub(super) fn advance(hero: &mut Hero) -> bool {
    hero.motion.state_ticks += 1;
    if hero.motion.state_ticks < DASH_TICKS {
        return true;
    }
    let share = DASH_END_SPEED / DASH_SPEED;
    hero.velocity.x *= share;
    // A dive keeps its speed, for a fall that slowed would feel like a snag.
    hero.velocity.y = if hero.velocity.y < 0.0 {
        hero.velocity.y * share
    } else {
        hero.velocity.y.min(MAX_FALL_SPEED)
    };
    (hero.motion.dash_rest_ticks, hero.motion.state_ticks) = (DASH_REST_TICKS, 0);
    false
}
