//! The fast moves of ember rules. A dash, a spring or a platform leaves an [`Opening`] for a few
//! ticks, and a jump that falls in it goes further or higher than a plain one.

use crate::sim::modern::tuning::*;
use crate::sim::step_context::StepContext;
use crate::sim::{Event, Vec2};

/// A move that only ember rules have, and that no level of the campaign needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FastMove {
    /// A long low jump, out of a dash down and ahead.
    Leap,
    /// A high wall jump, out of a dash straight up.
    Soar,
    /// A jump with the speed of a spring, or of a platform as it stops.
    Boost,
}

/// What a jump would make of this moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::sim) enum Opening {
    #[default]
    None,
    Leap,
    Soar,
    LentLeft,
    LentRight,
    LentUp,
}

impl Opening {
    pub(super) fn of_dash(x: f64, y: f64) -> Self {
        match (x != 0.0, y) {
            (true, 1.0) => Self::Leap,
            (false, -1.0) => Self::Soar,
            _ => Self::None,
        }
    }

    /// What a thing lends that moves or throws this way.
    pub fn lent_towards(way: Vec2) -> Self {
        match way {
            _ if way.x < 0.0 => Self::LentLeft,
            _ if way.x > 0.0 => Self::LentRight,
            _ if way.y < 0.0 => Self::LentUp,
            _ => Self::None,
        }
    }
}

/// Starts an opening's time, or renews it.
pub(in crate::sim) fn offer(context: &mut StepContext, opening: Opening) {
    if context.is_ember() {
        let ticks = if opening == Opening::None { 0 } else { OPENING_TICKS + 1 };
        (context.hero.motion.opening, context.hero.motion.opening_ticks) = (opening, ticks);
    }
}

/// Makes more of a jump that has just left the ground, if there is an opening for it.
pub(super) fn from_ground(context: &mut StepContext) {
    let hero = &mut *context.hero;
    if hero.motion.opening == Opening::Leap {
        let way = if hero.facing_left { -1.0 } else { 1.0 };
        hero.velocity = Vec2 { x: way * LEAP_SPEED[0], y: -LEAP_SPEED[1] };
        (hero.motion.has_dash, hero.motion.gliding) = (true, true);
        made(FastMove::Leap, context);
    } else {
        borrow_speed(context);
    }
}

/// The same for one that has just left a wall.
pub(super) fn from_wall(context: &mut StepContext) {
    if context.hero.motion.opening == Opening::Soar {
        context.hero.velocity.y = context.hero.velocity.y.min(-SOAR_SPEED);
        made(FastMove::Soar, context);
    }
}

/// Adds the speed that is on loan, unless the hero is going another way. Tells whether it did.
pub(super) fn borrow_speed(context: &mut StepContext) -> bool {
    let (velocity, motion) = (&mut context.hero.velocity, &mut context.hero.motion);
    match motion.opening {
        Opening::LentLeft if velocity.x < 0.0 => {
            velocity.x = velocity.x.min(-RUN_SPEED) - LENT_SPEED[0]
        }
        Opening::LentRight if velocity.x > 0.0 => {
            velocity.x = velocity.x.max(RUN_SPEED) + LENT_SPEED[0]
        }
        Opening::LentUp if velocity.y < 0.0 => velocity.y -= LENT_SPEED[1],
        _ => return false,
    }
    motion.gliding = motion.opening != Opening::LentUp;
    made(FastMove::Boost, context);
    true
}

fn made(fast_move: FastMove, context: &mut StepContext) {
    offer(context, Opening::None);
    context.events.push(Event::Sped(fast_move));
}
