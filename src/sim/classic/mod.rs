//! The rules of Dark Blue, from *Eloquent JavaScript*, as it plays on a 60 Hz display.
//!
//! Boundaries are knife edges, so the order of operations here is part of the rules: the cases in
//! `tests/traces` hold it to the original's.

mod edition;
mod hero;

pub use edition::Edition;
pub(super) use hero::spawn as spawn_hero;

use super::actors::Fate;
use super::scene::Scene;
use super::{Actor, Buttons, Cell};

/// One tick. Everything acts in reading order, where the hero's place is `hero_order`.
pub(super) fn step(
    edition: Edition,
    hero_order: u32,
    scene: &mut Scene,
    actors: &mut Vec<Actor>,
    buttons: Buttons,
) {
    let hero_turn = |actors: &[Actor]| actors.partition_point(|actor| actor.order() < hero_order);
    let turn = hero_turn(actors);
    act(&mut actors[..turn], scene);
    hero::act(scene, buttons);
    // The 2nd edition's hero touches in its own turn, so it meets later actors where they were.
    if edition == Edition::Second {
        touch_first(actors, scene);
    }
    let turn = hero_turn(actors);
    act(&mut actors[turn..], scene);
    if edition == Edition::Third {
        if scene.grid.find(scene.hero.body, |cell| cell == Cell::Lava).is_some() {
            scene.kill_hero();
        }
        actors.retain_mut(|actor| !can_touch(actor, scene) || actor.touch(scene) == Fate::Stays);
    }
}

fn act(actors: &mut [Actor], scene: &mut Scene) {
    for actor in actors {
        actor.act(scene);
    }
}

fn can_touch(actor: &Actor, scene: &Scene) -> bool {
    !scene.is_decided() && actor.overlaps(scene.hero.body)
}

fn touch_first(actors: &mut Vec<Actor>, scene: &mut Scene) {
    if let Some(index) = actors.iter().position(|actor| can_touch(actor, scene))
        && actors[index].touch(scene) == Fate::Gone
    {
        actors.remove(index);
    }
}
