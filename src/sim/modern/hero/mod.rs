//! The modern hero's state machine. [`act`] reads top to bottom in the order that a tick happens:
//! start a move, set the velocity by the state, travel, and find the state that results.

mod dash;
mod fast;
mod jump;
mod motion;
mod strike;
mod swim;
mod travel;

pub use fast::FastMove;
pub(in crate::sim) use fast::{Opening, offer};
pub(in crate::sim) use motion::Motion;
pub use strike::Strike;
pub(super) use strike::{connect, swing_area};
pub(in crate::sim) use travel::carry;

use super::tuning::*;
use crate::sim::step_context::StepContext;
use crate::sim::{Buttons, DT, Event, Hero, HeroState, Rect, Vec2};

/// A hero at rest in a cell.
pub(in crate::sim) fn spawn(cell: Vec2) -> Hero {
    let mut hero = Hero::new(BODY.shifted(cell.x, cell.y), HeroState::Idle);
    hero.motion.end_tick(true, false, false);
    hero
}

/// The part of the hero that hazards must reach.
pub(in crate::sim) fn hurt_box(hero: &Hero) -> Rect {
    HURT_BOX.shifted(hero.body.x, hero.body.y)
}

pub(super) fn act(context: &mut StepContext, buttons: Buttons) {
    let buttons = if context.is_decided() { Buttons::empty() } else { buttons };
    let swims = swim::is_swimming(context);
    if !context.is_decided() && !strike::is_committed(context.hero) {
        let started = (is_dash_jump(context, buttons) && dash::try_start(context))
            || if swims { swim::try_skim(context) } else { jump::try_start(context) }
            || dash::try_start(context)
            || strike::try_start(context, buttons);
        if started && context.hero.state == HeroState::Dash {
            return;
        }
    }
    let mut drift = 0.0;
    if context.hero.state == HeroState::Dash {
        dash::steer(context, buttons);
    } else if context.hero.state == HeroState::Won {
        come_to_rest(context);
    } else if swims && !context.hero.motion.taking_off {
        swim::stroke(context, buttons);
    } else {
        run(context.hero, buttons);
        fall(context, buttons);
        drift = wind_speed(context);
    }
    let falling_speed = context.hero.velocity.y;
    let lands = travel::travel(context, drift);
    let swims = swim::is_swimming(context);
    let grounded = lands && !swims;
    if grounded && !context.hero.motion.grounded && falling_speed > 0.0 {
        context.events.push(Event::Landed { speed: falling_speed });
    }
    let committed = strike::is_committed(context.hero);
    let busy = matches!(context.hero.state, HeroState::Attack | HeroState::Dash);
    context.hero.motion.end_tick(grounded, committed, busy);
    if swims {
        context.hero.motion.coyote_ticks = 0;
        context.hero.motion.has_dash |= context.hero.state != HeroState::Dash;
    }
    context.hero.motion.thrown &= context.hero.velocity.y < 0.0;
    settle(context, buttons);
}

/// Under ember rules, whether a dash goes before a jump that is wanted with it. The jump then waits
/// for the dash to be aimed, and keeps its speed.
fn is_dash_jump(context: &StepContext, buttons: Buttons) -> bool {
    context.is_ember() && context.hero.motion.coyote_ticks > 0 && buttons.downwards() >= 0.0
}

fn run(hero: &mut Hero, buttons: Buttons) {
    if hero.motion.push_ticks > 0 {
        return;
    }
    let way = buttons.sideways();
    if way != 0.0 && !strike::is_committed(hero) {
        hero.facing_left = way < 0.0;
    }
    let acceleration = match hero.motion.grounded {
        true => RUN_ACCELERATION,
        false if hero.motion.gliding && hero.velocity.x * way > RUN_SPEED => GLIDE_DRAG,
        false if hero.motion.gliding && hero.velocity.x.abs() > RUN_SPEED => GLIDE_BRAKE,
        false if hero.velocity.x * way > RUN_SPEED => OVERSPEED_DRAG,
        false => RUN_ACCELERATION * AIR_CONTROL,
    };
    let most = acceleration * DT;
    hero.velocity.x += (way * RUN_SPEED - hero.velocity.x).clamp(-most, most);
}

fn fall(context: &mut StepContext, buttons: Buttons) {
    if context.draught.push.y < 0.0 {
        return ride_updraught(context, buttons);
    }
    let clings = clings(context, buttons);
    let dives =
        context.is_ember() && buttons.downwards() > 0.0 && context.hero.velocity.y > 0.0 && !clings;
    if dives {
        let speed = &mut context.hero.velocity.y;
        *speed = DIVE_SPEED.min(*speed + GRAVITY * DIVE_GRAVITY_FACTOR * DT);
        return;
    }
    let limit = if clings { WALL_SLIDE_SPEED } else { MAX_FALL_SPEED };
    let (speed, motion) = (&mut context.hero.velocity.y, &mut context.hero.motion);
    // A take-off moves at its full speed for one tick.
    if std::mem::take(&mut motion.taking_off) {
        return;
    }
    let factor = match buttons.contains(Buttons::JUMP) {
        true if speed.abs() < APEX_SPEED && !motion.grounded => 0.5,
        false if motion.jumping && *speed < 0.0 => RELEASED_GRAVITY_FACTOR,
        _ => 1.0,
    };
    let next = *speed + GRAVITY * factor * DT;
    // The heavy pull only ends the rise; it does not start the fall.
    *speed = if factor > 1.0 { next.min(0.0) } else { next.min(limit) };
}

/// An updraught takes the place of gravity. A hero who holds down sinks through a steady one.
fn ride_updraught(context: &mut StepContext, buttons: Buttons) {
    let (draught, hero) = (context.draught, &mut *context.hero);
    let tuck = buttons.downwards().max(0.0) * TUCK_SPEED;
    let wanted = draught.push.y * LIFT_SPEED[usize::from(draught.gusts)] + tuck;
    hero.velocity.y += (wanted - hero.velocity.y).clamp(-LIFT_ACCELERATION * DT, GRAVITY * DT);
    (hero.motion.taking_off, hero.motion.jumping) = (false, false);
}

/// How fast the wind moves the hero sideways, on top of its own speed.
fn wind_speed(context: &StepContext) -> f64 {
    let grip = if context.hero.motion.grounded { WIND_GRIP } else { 1.0 };
    context.draught.push.x * WIND_SPEED[usize::from(context.draught.gusts)] * grip
}

/// A hero who has won drops to the ground, or hangs in the air where a drop would look like death.
fn come_to_rest(context: &mut StepContext) {
    context.hero.velocity.x *= WON_SPEED_KEPT;
    if context.hero.velocity.y > -APEX_SPEED && travel::lands_safely(context, WON_LONGEST_DROP) {
        fall(context, Buttons::empty());
    } else {
        context.hero.velocity.y *= WON_SPEED_KEPT;
    }
}

/// Whether the hero is in the air and leans on a wall.
fn clings(context: &StepContext, buttons: Buttons) -> bool {
    let way = buttons.sideways();
    !context.hero.motion.grounded
        && way != 0.0
        && travel::wall_within(context, way, 0.0)
        && !swim::is_swimming(context)
}

/// Ends a state whose time is up, and picks the one that the hero's motion calls for.
fn settle(context: &mut StepContext, buttons: Buttons) {
    let goes_on = match context.hero.state {
        HeroState::Dash => dash::advance(context),
        HeroState::Attack => strike::advance(context.hero),
        HeroState::Dead | HeroState::Won => true,
        HeroState::Idle
        | HeroState::Run
        | HeroState::Jump
        | HeroState::Fall
        | HeroState::WallSlide => false,
    };
    if goes_on {
        return;
    }
    let Hero { velocity, motion, .. } = *context.hero;
    context.hero.state = match motion.grounded {
        true if velocity.x == 0.0 => HeroState::Idle,
        true => HeroState::Run,
        false if velocity.y < 0.0 => HeroState::Jump,
        false if clings(context, buttons) => HeroState::WallSlide,
        false => HeroState::Fall,
    };
}

/// Throws the hero, whatever it was doing, and gives back its dash. Releasing jump does not
/// shorten the flight. A throw with no sideways part leaves that speed to the player.
pub(in crate::sim) fn launch(context: &mut StepContext, velocity: Vec2) {
    offer(context, Opening::None);
    let (is_ember, hero) = (context.is_ember(), &mut *context.hero);
    let keeps_throw = hero.motion.thrown && hero.state != HeroState::Dash;
    if hero.state == HeroState::Dash {
        hero.state = HeroState::Jump;
        hero.velocity.x = hero.velocity.x.clamp(-DASH_END_SPEED, DASH_END_SPEED);
    }
    if velocity.x != 0.0 {
        (hero.velocity.x, hero.facing_left) = (velocity.x, velocity.x < 0.0);
        hero.motion.push_ticks = PUSH_TICKS;
    }
    hero.velocity.y = if keeps_throw { velocity.y.min(hero.velocity.y) } else { velocity.y };
    (hero.motion.thrown, hero.motion.throw_speed) = (is_ember, 0);
    hero.motion.take_off(false);
    hero.motion.has_dash = true;
}
