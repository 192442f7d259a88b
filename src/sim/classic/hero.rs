//! How the classic hero moves: at one speed, with one jump, each move made whole or not at all.
//!
//! The original has no states. [`HeroState`] and the events are worked out here for the view, and
//! never change where the hero goes.

use super::Edition;
use crate::sim::step_context::StepContext;
use crate::sim::{Buttons, Cell, DT, Event, Grid, Hero, HeroState, Rect, Vec2};

/// The body, from the top left of its cell, in tiles.
const BODY: Rect = Rect { x: 0.0, y: -0.5, w: 0.8, h: 1.5 };
/// In tiles a second.
const RUN_SPEED: f64 = 7.0;
/// In tiles a second, each second.
const GRAVITY: f64 = 30.0;
/// In tiles a second.
const JUMP_SPEED: f64 = 17.0;
/// How fast a lost hero sinks and shrinks, in tiles a second.
const SINK_SPEED: f64 = 1.0;
/// A fall stops short of the floor and then settles. The hero counts as landed while the floor is
/// this near, in tiles: under one, so that stepping off the lowest ledge is still a fall.
const SETTLING_GAP: f64 = 0.9;

pub(in crate::sim) fn spawn(edition: Edition, grid: &Grid, cell: Vec2) -> Hero {
    let body = BODY.shifted(cell.x, cell.y);
    let has_floor = edition.obstacle(grid, body.shifted(0.0, SETTLING_GAP)).is_some();
    Hero::new(body, if has_floor { HeroState::Idle } else { HeroState::Fall })
}

pub(super) fn act(context: &mut StepContext, buttons: Buttons) {
    if context.hero.state == HeroState::Dead {
        sink(context.hero);
        return;
    }
    let was_landed = matches!(context.hero.state, HeroState::Idle | HeroState::Run);

    let run = buttons.sideways() * RUN_SPEED;
    if run != 0.0 {
        context.hero.facing_left = run < 0.0;
    }
    context.hero.velocity.x = if try_move(context, run * DT, 0.0) { run } else { 0.0 };

    let fall = context.hero.velocity.y + DT * GRAVITY;
    let is_blocked = !try_move(context, 0.0, fall * DT);
    let met_floor = is_blocked && fall > 0.0;
    let jumps = met_floor && buttons.contains(Buttons::JUMP);
    context.hero.velocity.y = match (jumps, is_blocked) {
        (true, _) => -JUMP_SPEED,
        (false, true) => 0.0,
        (false, false) => fall,
    };

    if context.is_decided() {
        return;
    }
    if met_floor && !was_landed {
        context.events.push(Event::Landed { speed: fall });
    }
    if jumps {
        context.events.push(Event::Jumped);
    }
    context.hero.state = state(context, was_landed, met_floor);
}

/// Moves the hero unless something is in the way. Lava that is in the way kills.
fn try_move(context: &mut StepContext, dx: f64, dy: f64) -> bool {
    let moved = context.hero.body.shifted(dx, dy);
    let obstacle = context.obstacle(moved);
    match obstacle {
        None => context.hero.body = moved,
        Some(Cell::Lava) => context.kill_hero(),
        Some(_) => {}
    }
    obstacle.is_none()
}

fn state(context: &StepContext, was_landed: bool, met_floor: bool) -> HeroState {
    let Hero { body, velocity, .. } = *context.hero;
    let is_settling = || was_landed && context.obstacle(body.shifted(0.0, SETTLING_GAP)).is_some();
    if velocity.y < 0.0 {
        HeroState::Jump
    } else if !met_floor && !is_settling() {
        HeroState::Fall
    } else if velocity.x == 0.0 {
        HeroState::Idle
    } else {
        HeroState::Run
    }
}

fn sink(hero: &mut Hero) {
    let depth = hero.body.h.min(SINK_SPEED * DT);
    hero.body.y += depth;
    hero.body.h -= depth;
    hero.velocity = Vec2::default();
}
