//! The blade. A strike winds up, is active, and recovers; the hero moves freely all the while.

use crate::sim::modern::tuning::*;
use crate::sim::step_context::StepContext;
use crate::sim::{Buttons, Event, Hero, HeroState, Moves, Rect, Vec2};

/// Which strike the hero makes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strike {
    /// The first of the combo on the ground.
    #[default]
    First,
    /// The second of the combo.
    Second,
    /// The last of the combo: slower, and wider.
    Third,
    /// Forwards, in the air.
    Air,
    /// Downwards, in the air. It bounces off what it hits.
    Down,
    /// Upwards, under ember rules.
    Up,
}

impl Strike {
    fn swing(self) -> &'static Swing {
        match self {
            Self::First | Self::Second | Self::Air => &QUICK_SWING,
            Self::Third => &HEAVY_SWING,
            Self::Down => &DOWN_SWING,
            Self::Up => &UP_SWING,
        }
    }
}

/// How much of a recovery must pass before the combo's next strike, in ticks.
const COMBO_GAP_TICKS: u8 = 2;

pub(super) fn try_start(context: &mut StepContext, buttons: Buttons) -> bool {
    let aims_up = context.is_ember() && buttons.downwards() < 0.0;
    let hero = &mut *context.hero;
    let (motion, striking) = (&mut hero.motion, hero.state == HeroState::Attack);
    if motion.strike_wanted == 0
        || hero.state == HeroState::Dash
        || !context.attempt.moves.contains(Moves::ATTACK)
    {
        return false;
    }
    let strike = match motion.strike {
        _ if aims_up => Strike::Up,
        _ if !motion.grounded && buttons.contains(Buttons::DOWN) => Strike::Down,
        _ if !motion.grounded => Strike::Air,
        Strike::First if motion.combo_ticks > 0 => Strike::Second,
        Strike::Second if motion.combo_ticks > 0 => Strike::Third,
        _ => Strike::First,
    };
    let last = motion.strike.swing();
    let follows_on = matches!(strike, Strike::Second | Strike::Third)
        && motion.state_ticks >= last.windup + last.active + COMBO_GAP_TICKS;
    if striking && !follows_on {
        return false;
    }
    if buttons.sideways() != 0.0 {
        hero.facing_left = buttons.sideways() < 0.0;
    }
    let swing = strike.swing();
    hero.state = HeroState::Attack;
    (motion.strike, motion.connected, motion.strike_wanted, motion.state_ticks) =
        (strike, false, 0, 0);
    motion.combo_ticks = swing.windup + swing.active + swing.recovery + COMBO_TICKS;
    context.events.push(Event::Swung(strike));
    true
}

/// Whether a strike is under way that no other move can cancel yet. One that has hit is done.
pub(super) fn is_committed(hero: &Hero) -> bool {
    let (motion, swing) = (&hero.motion, hero.motion.strike.swing());
    hero.state == HeroState::Attack
        && !motion.connected
        && motion.state_ticks < swing.windup + swing.active
}

/// Counts a tick of the strike, and tells whether it goes on.
pub(super) fn advance(hero: &mut Hero) -> bool {
    let swing = hero.motion.strike.swing();
    let goes_on = hero.motion.state_ticks + 1 < swing.windup + swing.active + swing.recovery;
    hero.motion.state_ticks = if goes_on { hero.motion.state_ticks + 1 } else { 0 };
    goes_on
}

/// What the blade hits at the end of this tick, if it is active.
pub(in crate::sim) fn swing_area(hero: &Hero) -> Option<Rect> {
    let (motion, swing) = (&hero.motion, hero.motion.strike.swing());
    let active = (swing.windup + 1..=swing.windup + swing.active).contains(&motion.state_ticks);
    (hero.state == HeroState::Attack && active && !motion.connected).then(|| {
        let reach = swing.reach;
        let x = if hero.facing_left { -reach.right() } else { reach.x };
        Rect { x, ..reach }.shifted(hero.body.center().x, hero.body.bottom())
    })
}

/// The blade has hit something at `at`.
pub(in crate::sim) fn connect(context: &mut StepContext, at: Vec2) {
    context.hero.motion.connected = true;
    context.attempt.freeze_ticks = HIT_FREEZE_TICKS;
    context.events.push(Event::Hit { at });
    if context.hero.motion.strike == Strike::Down {
        super::launch(context, Vec2 { x: 0.0, y: -BOUNCE_SPEED });
        context.events.push(Event::Bounced);
    }
}
