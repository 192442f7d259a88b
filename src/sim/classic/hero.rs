//! How the classic hero moves: at one speed, with one jump, each move made whole or not at all.
//!
//! The original has no states. [`HeroState`] and the events are worked out here for the view, and
//! never change where the hero goes.

use super::Edition;
use crate::sim::scene::Scene;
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

pub(super) fn act(scene: &mut Scene, buttons: Buttons) {
    if scene.hero.state == HeroState::Dead {
        sink(scene.hero);
        return;
    }
    let was_landed = matches!(scene.hero.state, HeroState::Idle | HeroState::Run);

    let run = buttons.sideways() * RUN_SPEED;
    if run != 0.0 {
        scene.hero.facing_left = run < 0.0;
    }
    scene.hero.velocity.x = if try_move(scene, run * DT, 0.0) { run } else { 0.0 };

    let fall = scene.hero.velocity.y + DT * GRAVITY;
    let is_blocked = !try_move(scene, 0.0, fall * DT);
    let met_floor = is_blocked && fall > 0.0;
    let jumps = met_floor && buttons.contains(Buttons::JUMP);
    scene.hero.velocity.y = match (jumps, is_blocked) {
        (true, _) => -JUMP_SPEED,
        (false, true) => 0.0,
        (false, false) => fall,
    };

    if scene.is_decided() {
        return;
    }
    if met_floor && !was_landed {
        scene.events.push(Event::Landed { speed: fall });
    }
    if jumps {
        scene.events.push(Event::Jumped);
    }
    scene.hero.state = state(scene, was_landed, met_floor);
}

/// Moves the hero unless something is in the way. Lava that is in the way kills.
fn try_move(scene: &mut Scene, dx: f64, dy: f64) -> bool {
    let moved = scene.hero.body.shifted(dx, dy);
    let obstacle = scene.obstacle(moved);
    match obstacle {
        None => scene.hero.body = moved,
        Some(Cell::Lava) => scene.kill_hero(),
        Some(_) => {}
    }
    obstacle.is_none()
}

fn state(scene: &Scene, was_landed: bool, met_floor: bool) -> HeroState {
    let Hero { body, velocity, .. } = *scene.hero;
    let is_settling = || was_landed && scene.obstacle(body.shifted(0.0, SETTLING_GAP)).is_some();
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
