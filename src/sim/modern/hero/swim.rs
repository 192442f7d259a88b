//! Swimming, and the leap out of water. The hero swims while its middle is in a wet cell.

use crate::sim::modern::tuning::*;
use crate::sim::step_context::StepContext;
use crate::sim::{Buttons, DT, HeroState, Vec2};

pub(super) fn is_swimming(context: &StepContext) -> bool {
    context.grid.medium_at(context.hero.body.center()).is_wet
}

/// Eases the hero towards the speed of its stroke and of the current.
pub(super) fn stroke(context: &mut StepContext, buttons: Buttons) {
    let (current, hero) = (context.draught.push, &mut *context.hero);
    let jumps = buttons.contains(Buttons::JUMP) || hero.motion.jump_wanted > 0;
    let (x, y) = match (buttons.sideways(), buttons.downwards()) {
        (x, 0.0) if jumps => (x, -1.0),
        way => way,
    };
    if x != 0.0 && !super::strike::is_committed(hero) {
        hero.facing_left = x < 0.0;
    }
    let speed = if x != 0.0 && y != 0.0 { SWIM_SPEED * SLANT_SHARE } else { SWIM_SPEED };
    // A hero who swims along keeps its depth, so that a passage can be threaded.
    let float = if x == 0.0 && y == 0.0 && current.x == 0.0 { FLOAT_SPEED } else { 0.0 };
    let ease = |from: f64, to: f64| from + (to - from) * WATER_DRAG;
    let was = hero.velocity;
    hero.velocity = Vec2 {
        x: ease(was.x, x * speed + current.x * CURRENT_SPEED),
        y: ease(was.y, y * speed + current.y * CURRENT_SPEED - float),
    };
    if y < 0.0 {
        let surge = (was.y - SURGE * DT).max(-SURGE_SPEED);
        hero.velocity.y = hero.velocity.y.min(surge);
    }
    (hero.motion.jumping, hero.motion.gliding) = (false, false);

    let rise = -hero.velocity.y;
    let wants_out = hero.motion.jump_wanted > 0
        || rise > BREACH_SPEED
        || (buttons.contains(Buttons::JUMP) && rise > SWIM_SPEED / 2.0);
    if !(wants_out && try_leap(context))
        && let Some(depth) = depth(context)
    {
        let speed = &mut context.hero.velocity.y;
        *speed = speed.max((FLOAT_DEPTH - depth).min(0.0) / DT);
    }
}

/// A jump out of a dash along the surface keeps the dash's speed, as it does on the ground.
pub(super) fn try_skim(context: &mut StepContext) -> bool {
    let hero = &*context.hero;
    let skims = hero.state == HeroState::Dash && hero.motion.state_ticks > 0;
    let leaps = skims && hero.velocity.y == 0.0 && hero.motion.jump_wanted > 0 && try_leap(context);
    if leaps {
        (context.hero.state, context.hero.motion.has_dash) = (HeroState::Jump, true);
    }
    leaps
}

/// Leaps, if one tick of that would take the hero out of the water.
fn try_leap(context: &mut StepContext) -> bool {
    let rise = (-context.hero.velocity.y).clamp(SWIM_SPEED, SURGE_SPEED);
    let gain = LEAP_GAIN * (rise * rise - SWIM_SPEED * SWIM_SPEED);
    let speed = (JUMP_SPEED * JUMP_SPEED + gain).sqrt();
    if depth(context).is_none_or(|depth| depth >= speed * DT) {
        return false;
    }
    let (hero, is_breach) = (&mut *context.hero, rise > BREACH_SPEED);
    hero.velocity.y = -speed;
    hero.motion.take_off(!is_breach);
    (hero.motion.jump_wanted, hero.motion.thrown) = (0, is_breach);
    hero.motion.dash_rest_ticks = hero.motion.dash_rest_ticks.min(DASH_REST_TICKS);
    true
}

/// How far the hero's middle is below the surface, if it is in the water's top cell.
fn depth(context: &StepContext) -> Option<f64> {
    let Vec2 { x, y } = context.hero.body.center();
    (!context.grid.medium_at(Vec2 { x, y: y - 1.0 }).is_wet).then(|| y - y.floor())
}
