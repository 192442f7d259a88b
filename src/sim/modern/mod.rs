//! Emberdeep's own rules: a hero who dashes and fights, and checkpoints in place of lives.
//!
//! A death is part of the attempt and not its end, so a modern world is never lost.

pub(super) mod hero;
pub(super) mod ledge;
mod legend;
mod quest;
mod spikes;
mod tuning;

pub use hero::Strike;
pub(super) use legend::glyph;
pub use quest::Moves;
pub(super) use quest::Quest;
pub use spikes::Pointing;

use super::actors::{Blow, Fate, Reaction};
use super::scene::Scene;
use super::{Actor, Buttons, Cell, Event, HeroState, Rect, Vec2};
use tuning::{LAVA_MERCY, RESCUE_SPEED, RESPAWN_TICKS};

/// One tick. Actors move first, so that a platform is where the hero will meet it.
pub(super) fn step(scene: &mut Scene, actors: &mut Vec<Actor>, buttons: Buttons) {
    if scene.hero.motion.listen(buttons).contains(Buttons::RETRY) {
        scene.give_up();
    }
    scene.hero.motion.has_dash |= buttons.contains(Buttons::ENDLESS);
    if scene.quest.freeze_ticks > 0 {
        scene.quest.freeze_ticks -= 1;
        return actors.iter_mut().for_each(Actor::stand_still);
    }
    actors.retain_mut(|actor| {
        actor.act(scene);
        actor.report(scene)
    });
    if scene.hero.state == HeroState::Dead {
        scene.hero.motion.state_ticks += 1;
        if scene.hero.motion.state_ticks == RESPAWN_TICKS {
            return quest::respawn(scene, actors);
        }
    } else {
        hero::act(scene, buttons);
        swing_blade(scene, actors);
        touch(scene, actors);
    }
    land_shots(scene, actors);
    actors.append(scene.spawned);
    if let Some(cell) = scene.reached_checkpoint.filter(|_| scene.hero.state != HeroState::Dead) {
        quest::save(scene, actors, cell);
    }
}

/// A strike hits all that it reaches on the first tick that it reaches anything.
fn swing_blade(scene: &mut Scene, actors: &mut [Actor]) {
    let Some(area) = hero::swing_area(scene.hero) else { return };
    let strike = scene.hero.motion.strike;
    let blow = Blow { strike: Some(strike), from: scene.hero.body.center() };
    let spikes = spikes::within(scene.grid, area).filter(|_| strike == Strike::Down);
    if let Some(target) = deal(blow, area, scene, actors).or(spikes) {
        hero::connect(scene, target.center());
    }
}

/// Lets each shot that was struck back hit what it has reached, and be spent on it.
fn land_shots(scene: &mut Scene, actors: &mut Vec<Actor>) {
    while let Some((order, area)) = scene.shots.pop() {
        if deal(Blow { strike: None, from: area.center() }, area, scene, actors).is_some() {
            actors.retain(|actor| actor.order() != order);
        }
    }
}

/// Deals a blow to every actor in `area`, and gives the box of one that felt it.
fn deal(blow: Blow, area: Rect, scene: &mut Scene, actors: &mut [Actor]) -> Option<Rect> {
    let mut felt = None;
    for actor in actors {
        if actor.overlaps(area) && actor.struck(blow, scene) == Reaction::Hit {
            felt = Some(actor.hitbox());
        }
        actor.meet(Fate::Stays, scene);
    }
    felt
}

fn touch(scene: &mut Scene, actors: &mut Vec<Actor>) {
    let (body, count) = (scene.hero.body, actors.len());
    for index in (0..actors.len()).rev() {
        let actor = &mut actors[index];
        if actor.overlaps(body) && scene.hero.state != HeroState::Dead {
            let fate = actor.touch(scene);
            if !actor.meet(fate, scene) {
                actors.remove(index);
            }
        }
    }
    if actors.len() < count {
        scene.level.sections().recount(actors);
    }
    let hurt_box = hero::hurt_box(scene.hero);
    let sunk = Rect { h: hurt_box.h - LAVA_MERCY, ..hurt_box };
    let is_lost = body.y > f64::from(scene.grid.height())
        || scene.grid.find(sunk, |cell| cell == Cell::Lava).is_some();
    if is_lost && scene.is_unharmed && scene.hero.velocity.y >= 0.0 {
        hero::launch(scene.hero, Vec2 { x: 0.0, y: -RESCUE_SPEED });
        scene.events.push(Event::Bounced);
    } else if is_lost || spikes::hurt(scene.grid, hurt_box, scene.hero.velocity) {
        scene.kill_hero();
    }
}
