//! The dash: a short freeze, then a straight line in one of eight directions, with no gravity.

use std::f64::consts::FRAC_1_SQRT_2;

use super::fast::{self, Opening};
use super::{swim, travel};
use crate::sim::kinds::swap::SwapBlock;
use crate::sim::modern::tuning::*;
use crate::sim::step_context::StepContext;
use crate::sim::{Buttons, DT, Event, HeroState, Moves, Vec2};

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
    motion.gliding = false;
    motion.throw_speed = if motion.thrown { (-hero.velocity.y).ceil() as u8 } else { 0 };
    // This tick is the first of the freeze.
    context.attempt.freeze_ticks = DASH_FREEZE_TICKS - 1;
    context.events.push(Event::Dashed);
    SwapBlock::swap(context);
    true
}

/// Aims on the first tick after the freeze, so that a direction may come a little after the press.
pub(super) fn steer(context: &mut StepContext, buttons: Buttons) {
    if context.hero.motion.state_ticks > 0 {
        return;
    }
    let (mut x, mut y) = (buttons.sideways(), buttons.downwards());
    fast::offer(context, Opening::of_dash(x, y));
    let drops = x == 0.0 && context.grid.has_swap_blocks() && !travel::lands_safely(context, 0.0);
    let hero = &mut *context.hero;
    // The floor is in the way of a dash downwards, so it goes along the floor, unless the dash has
    // swapped that away.
    if hero.motion.grounded && y > 0.0 && !drops {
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
pub(super) fn advance(context: &mut StepContext) -> bool {
    // An opening lasts all through the dash, and a little longer.
    fast::offer(context, context.hero.motion.opening);
    let rest = if swim::is_swimming(context) { WET_DASH_REST_TICKS } else { DASH_REST_TICKS };
    let hero = &mut *context.hero;
    hero.motion.state_ticks += 1;
    if hero.motion.state_ticks < DASH_TICKS {
        return true;
    }
    let share = DASH_END_SPEED / DASH_SPEED;
    hero.velocity.x *= share;
    // A dive keeps its speed, for a fall that slowed would feel like a snag.
    hero.velocity.y = if hero.velocity.y < 0.0 {
        (hero.velocity.y * share).min(-throw_left(hero.motion.throw_speed, -hero.velocity.y))
    } else {
        hero.velocity.y.min(MAX_FALL_SPEED)
    };
    (hero.motion.dash_rest_ticks, hero.motion.state_ticks) = (rest, 0);
    // What is left of a throw begins as the throw did, or the dash would cost it a little.
    hero.motion.taking_off |=
        std::mem::take(&mut hero.motion.throw_speed) > 0 && hero.velocity.y < -DASH_END_SPEED;
    false
}

/// The speed at which a throw would be rising, at the height where a dash has ended.
fn throw_left(throw_speed: u8, rise_speed: f64) -> f64 {
    let risen = rise_speed * f64::from(DASH_TICKS) * DT;
    (f64::from(throw_speed) * f64::from(throw_speed) - 2.0 * GRAVITY * risen).max(0.0).sqrt()
}
