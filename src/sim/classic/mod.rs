//! The rules of Dark Blue, from *Eloquent JavaScript*, as it plays on a 60 Hz display.
//!
//! Boundaries are knife edges, so the order of operations here is part of the rules: the cases in
//! `tests/traces` hold it to the original's.

mod edition;
mod hero;

pub use edition::Edition;
pub(super) use hero::spawn as spawn_hero;

use super::actors::Fate;
use super::step_context::StepContext;
use super::{Actor, Buttons, Cell};

/// One tick. Everything acts in reading order, where the hero's place is `hero_order`.
pub(super) fn step(
    edition: Edition,
    hero_order: u32,
    context: &mut StepContext,
    actors: &mut Vec<Actor>,
    buttons: Buttons,
) {
    let hero_turn = |actors: &[Actor]| actors.partition_point(|actor| actor.order() < hero_order);
    let turn = hero_turn(actors);
    act(&mut actors[..turn], context);
    hero::act(context, buttons);
    // The 2nd edition's hero touches in its own turn, so it meets later actors where they were.
    if edition == Edition::Second {
        touch_first(actors, context);
    }
    let turn = hero_turn(actors);
    act(&mut actors[turn..], context);
    if edition == Edition::Third {
        if context.grid.find(context.hero.body, |cell| cell == Cell::Lava).is_some() {
            context.kill_hero();
        }
        actors
            .retain_mut(|actor| !can_touch(actor, context) || actor.touch(context) == Fate::Stays);
    }
}

fn act(actors: &mut [Actor], context: &mut StepContext) {
    for actor in actors {
        actor.act(context);
    }
}

fn can_touch(actor: &Actor, context: &StepContext) -> bool {
    !context.is_decided() && actor.overlaps(context.hero.body)
}

fn touch_first(actors: &mut Vec<Actor>, context: &mut StepContext) {
    if let Some(index) = actors.iter().position(|actor| can_touch(actor, context))
        && actors[index].touch(context) == Fate::Gone
    {
        actors.remove(index);
    }
}
