//! Which presses of a replay may come a little early or late.
//!
//! A player who mistimes a press goes on as planned until they notice, and only then tries to save
//! themselves. The press is forgiven if some way of doing that keeps the hero alive.

use std::collections::HashSet;
use std::iter::repeat_n;
use std::sync::Arc;

use super::{hero_cell, lives_through};
use crate::sim::{Buttons, Level, TICKS_PER_SECOND, World};

/// How far a press is moved each way, in ticks.
const SLIP: usize = 2;
/// How long the replay is followed after the press: a quarter of a second's reaction.
const REACTION_TICKS: usize = 15;
/// How long each choice of buttons is kept after that.
const HOLD_TICKS: usize = 6;
/// How many such choices the hero must live through: three seconds of them.
const CHOICES: usize = 3 * TICKS_PER_SECOND as usize / HOLD_TICKS;
/// How many choices a search for a rescue may try.
const MOST_TRIES: usize = 6_000;
/// How far from the hero actors can matter in that time, in tiles.
const NEAR: f64 = 64.0;

/// A tick on which a button goes down.
pub struct Press {
    pub tick: u32,
    /// Where the hero was, as column and row.
    pub cell: (i32, i32),
    /// Whether it can come both early and late.
    pub is_forgiven: bool,
}

pub fn try_presses(level: &Arc<Level>, buttons: &[Buttons]) -> Vec<Press> {
    let mut before = World::new(Arc::clone(level));
    let mut presses = Vec::new();
    for tick in SLIP..buttons.len().saturating_sub(SLIP) {
        if !buttons[tick - 1].contains(buttons[tick]) {
            let onwards = &buttons[tick - SLIP..];
            let near = before.narrowed(NEAR);
            let is_forgiven = [buttons[tick], buttons[tick - 1]]
                .into_iter()
                .all(|in_between| survives(near.as_ref().unwrap_or(&before), in_between, onwards));
            presses.push(Press { tick: tick as u32, cell: hero_cell(&before), is_forgiven });
        }
        before.step(buttons[tick - SLIP]);
    }
    presses
}

/// Plays `planned` with `in_between` for [`SLIP`] ticks on both sides of the press. The new
/// buttons there make the press early, and the old ones make it late.
fn survives(before: &World, in_between: Buttons, planned: &[Buttons]) -> bool {
    let mut world = before.clone();
    let mut rest = planned[2 * SLIP..].iter().copied();
    let unaware = repeat_n(in_between, 2 * SLIP).chain(rest.by_ref().take(REACTION_TICKS - SLIP));
    lives_through(&mut world, unaware)
        && (lives_through(&mut world.clone(), rest.take(CHOICES * HOLD_TICKS))
            || can_be_saved(&world, CHOICES, &mut HashSet::new(), &mut { MOST_TRIES }))
}

/// A depth-first search for any way to live through `choices` more choices.
fn can_be_saved(
    world: &World,
    choices: usize,
    seen: &mut HashSet<[i32; 6]>,
    tries: &mut usize,
) -> bool {
    choices == 0
        || rescues().any(|held| {
            let Some(fewer) = tries.checked_sub(1) else { return false };
            *tries = fewer;
            let mut next = world.clone();
            lives_through(&mut next, repeat_n(held, HOLD_TICKS))
                && seen.insert(likeness(&next, choices))
                && can_be_saved(&next, choices - 1, seen, tries)
        })
}

/// Every choice that can save a hero, the calmest first.
fn rescues() -> impl Iterator<Item = Buttons> {
    let (dash, strike) = (Buttons::DASH, Buttons::ATTACK);
    [Buttons::empty(), Buttons::JUMP, dash | Buttons::UP, dash, strike | Buttons::DOWN, strike]
        .into_iter()
        .flat_map(|deed| [deed, deed | Buttons::RIGHT, deed | Buttons::LEFT])
}

/// States that agree in this are searched once.
fn likeness(world: &World, choices: usize) -> [i32; 6] {
    let hero = world.hero();
    let coarse =
        [hero.body.x * 2.0, hero.body.y * 2.0, hero.velocity.x / 6.0, hero.velocity.y / 6.0];
    let [x, y, across, down] = coarse.map(|number| number.round() as i32);
    [x, y, across, down, hero.stance() as i32, choices as i32]
}
