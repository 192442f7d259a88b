//! Emberdeep's own rules: a hero who dashes and fights, and checkpoints in place of lives.
//!
//! A death is part of the attempt and not its end, so a modern world is never lost. Ember
//! rules are these with a few differences: each is a test of `is_ember`, lies in `hero/fast.rs`,
//! or needs a glyph that only they have.

mod attempt;
pub(super) mod hero;
pub(super) mod ledge;
mod legend;
pub(super) mod optics;
pub(super) mod relays;
mod spikes;
mod tuning;

pub(super) use attempt::AttemptState;
pub use attempt::Moves;
pub use hero::{FastMove, Strike};
pub(super) use legend::glyph;
pub use spikes::Pointing;
pub(super) use tuning::PIXEL;

use super::actors::{Blow, Fate, Reaction};
use super::step_context::StepContext;
use super::{Actor, Buttons, Cell, Event, HeroState, Rect, Vec2};
use tuning::{LAVA_MERCY, RESCUE_SPEED, RESPAWN_TICKS};

/// One tick. Actors move first, so that a platform is where the hero will meet it.
pub(super) fn step(context: &mut StepContext, actors: &mut Vec<Actor>, buttons: Buttons) {
    if context.hero.motion.listen(buttons).contains(Buttons::RETRY) {
        context.give_up();
    }
    context.hero.motion.has_dash |= buttons.contains(Buttons::ENDLESS);
    if context.attempt.freeze_ticks > 0 {
        context.attempt.freeze_ticks -= 1;
        return actors.iter_mut().for_each(Actor::stand_still);
    }
    actors.retain_mut(|actor| {
        actor.act(context);
        actor.settle(context)
    });
    optics::shine(context, actors);
    if context.hero.state == HeroState::Dead {
        context.hero.motion.state_ticks += 1;
        if context.hero.motion.state_ticks == RESPAWN_TICKS {
            return attempt::respawn(context, actors);
        }
    } else {
        hero::act(context, buttons);
        swing_blade(context, actors);
        touch(context, actors);
        attempt::secure_gem(context);
    }
    land_shots(context, actors);
    actors.append(context.spawned);
    if let Some(cell) = context.reached_checkpoint.filter(|_| context.hero.state != HeroState::Dead)
    {
        attempt::save(context, actors, cell);
    }
}

/// A strike hits all that it reaches on the first tick that it reaches anything.
fn swing_blade(context: &mut StepContext, actors: &mut [Actor]) {
    let Some(area) = hero::swing_area(context.hero) else { return };
    let strike = context.hero.motion.strike;
    let blow = Blow { strike: Some(strike), from: context.hero.body.center() };
    let spikes = spikes::within(context.grid, area).filter(|_| strike == Strike::Down);
    if let Some(target) = deal(blow, area, context, actors).or(spikes) {
        hero::connect(context, target.center());
    }
}

/// Lets each shot that was struck back hit what it has reached, and be spent on it.
fn land_shots(context: &mut StepContext, actors: &mut Vec<Actor>) {
    while let Some((order, area)) = context.shots.pop() {
        if deal(Blow { strike: None, from: area.center() }, area, context, actors).is_some() {
            actors.retain(|actor| actor.order() != order);
        }
    }
}

/// Deals a blow to every actor in `area`, and gives the box of one that felt it.
fn deal(blow: Blow, area: Rect, context: &mut StepContext, actors: &mut [Actor]) -> Option<Rect> {
    let mut felt = None;
    for actor in actors {
        if actor.overlaps(area) && actor.struck(blow, context) == Reaction::Hit {
            felt = Some(actor.hitbox());
        }
        actor.meet(Fate::Stays, context);
    }
    felt
}

fn touch(context: &mut StepContext, actors: &mut Vec<Actor>) {
    let (body, count) = (context.hero.body, actors.len());
    for index in (0..actors.len()).rev() {
        let actor = &mut actors[index];
        if actor.overlaps(body) && context.hero.state != HeroState::Dead {
            let fate = actor.touch(context);
            if !actor.meet(fate, context) {
                actors.remove(index);
            }
        }
    }
    if actors.len() < count {
        context.level.sections().recount(actors);
    }
    let hurt_box = hero::hurt_box(context.hero);
    let sunk = Rect { h: hurt_box.h - LAVA_MERCY, ..hurt_box };
    let is_lost = body.y > f64::from(context.grid.height())
        || context.grid.find(sunk, |cell| cell == Cell::Lava).is_some();
    if is_lost && context.is_unharmed && context.hero.velocity.y >= 0.0 {
        hero::launch(context, Vec2 { x: 0.0, y: -RESCUE_SPEED });
        context.events.push(Event::Bounced);
    } else if is_lost || spikes::hurt(context.grid, hurt_box, context.hero.velocity) {
        context.kill_hero();
    }
}
