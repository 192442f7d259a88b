//! The responses to events that are no one kind's own: the hero's, and those of any fight.

use super::foes::WARDEN_QUENCHED;
use super::pickups::EMBER_TAKEN;
use super::{Carry, Pitch, Response, respond_to_deed};
use crate::raster::Color;
use crate::sim::{Event, FastMove, Foe, Level, Strike, Vec2, any_deed};
use crate::sound::Effect;
use crate::view::effects::styles::*;
use crate::view::light::{ICE, Reach};

const HIT: Response = Response::new(Effect::Hit, |effects, at| {
    effects.particles.place(&GLINT, at, GLINT.size);
    effects.particles.burst(&COLD_SPARK, 7, at, 3.8);
    effects.flare(at, Reach::Medium, Color::WHITE);
    effects.shake(1.4);
})
.rumbling(0.5, 0.4, 100);

const CLANG: Response = Response::new(Effect::Clang, |effects, at| {
    effects.particles.spray(&SPARK, 8, at, [0.0, -1.5], 2.6);
});

const PARRY: Response =
    Response::new(Effect::Parry, |effects, at| effects.particles.place(&ICE_RING, at, 14.0));

const POP: Response =
    Response::new(Effect::Pop, |effects, at| effects.particles.burst(&SPARK, 6, at, 2.0));

const SLAM: Response = Response::new(Effect::Slam, |effects, [x, y]| {
    for side in [-24.0, 24.0] {
        effects.kick_up([x + side, y - 1.0], 5, 2.4);
        effects.particles.spray(&RUBBLE, 5, [x + side, y - 2.0], [0.0, -2.4], 1.3);
    }
    effects.shake(4.0);
})
.carrying(Carry::Far)
.rumbling(0.7, 0.2, 200);

const STUN: Response = Response::new(Effect::Stun, |effects, at| {
    effects.particles.burst(&ICE_STAR, 8, at, 3.0);
    effects.flare(at, Reach::Large, ICE);
})
.carrying(Carry::Far);

const ROAR: Response = Response::new(Effect::Roar, |effects, at| {
    effects.particles.place(&HOT_RING, at, 84.0);
    effects.particles.burst(&SPARK, 20, at, 7.0);
    effects.shake(4.0);
})
.carrying(Carry::Far);

/// As [`respond`], where the level matters: its coins may be embers, and its lamp tells of a win.
pub(in crate::view) fn respond_in(level: &Level, event: Event) -> Option<(Response, Option<Vec2>)> {
    match event {
        Event::CoinTaken { at } if level.rule_set().is_ember() => Some((EMBER_TAKEN, Some(at))),
        Event::Defeated { foe: Foe::Warden, at } if level.rule_set().is_ember() => {
            Some((WARDEN_QUENCHED, Some(at)))
        }
        Event::Won if level.has_lamp() => None,
        _ => Some(respond(event)),
    }
}

/// The response to an event, and its place. The hero's have none, and `effects` shows those itself.
pub(in crate::view) fn respond(event: Event) -> (Response, Option<Vec2>) {
    let hero = |sound| (Response::heard(sound), None);
    let sped = |sound| (Response::heard(sound).rumbling(0.3, 0.6, 120), None);
    match event {
        Event::Jumped => hero(Effect::Jump),
        Event::WallJumped => hero(Effect::WallJump),
        Event::FeatherJumped => hero(Effect::FeatherJump),
        Event::Dashed => (Response::heard(Effect::Dash).rumbling(0.15, 0.5, 100), None),
        Event::Swung(Strike::Third) => hero(Effect::HeavySwing),
        Event::Swung(_) => hero(Effect::Swing),
        Event::Sped(FastMove::Leap) => sped(Effect::Leap),
        Event::Sped(FastMove::Soar) => sped(Effect::Soar),
        Event::Sped(FastMove::Boost) => sped(Effect::Boost),
        Event::GemKept => (Response::heard(Effect::GemKept).pitched(Pitch::Fixed), None),
        Event::Bounced => hero(Effect::Bounce),
        Event::Landed { .. } => hero(Effect::Land),
        Event::Died => (Response::heard(Effect::Death).rumbling(1.0, 0.7, 300), None),
        Event::Respawned => hero(Effect::Respawn),
        Event::Won => (Response::heard(Effect::Win).pitched(Pitch::Fixed), None),
        Event::Hit { at } => (HIT, Some(at)),
        Event::Clanged { at } => (CLANG, Some(at)),
        Event::Returned { at } => (PARRY, Some(at)),
        Event::Popped { at } => (POP, Some(at)),
        Event::Slammed { at } => (SLAM, Some(at)),
        Event::Stunned { at } => (STUN, Some(at)),
        Event::Roared { at } => (ROAR, Some(at)),
        Event::Inhaled { at } => (Response::heard(Effect::Charge).carrying(Carry::Far), Some(at)),
        Event::Crouched { at } => (Response::heard(Effect::Snort).carrying(Carry::Far), Some(at)),
        any_deed!() => {
            let act = event.act().expect("one table makes both the pattern and the deed");
            (respond_to_deed(act.deed), Some(act.at))
        }
    }
}
