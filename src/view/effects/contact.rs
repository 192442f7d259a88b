//! Dust and splashes that no event tells of, found by watching what touches rock and lava.

use super::styles::{COLD_SPARK, DUST, LAVA_DROP, SMOKE, SPARK};
use super::{Effects, Point, cell_at, point};
use crate::raster::Rect;
use crate::sim::{Cell, HeroState, Vec2, World};
use crate::view::TILE;
use crate::view::light::{FIRE, Reach};
use crate::view::looks::{Manner, manner};

/// Faster than this, in tiles a second, a run raises dust and braking is a skid.
const DUSTY_SPEED: f64 = 5.0;
/// The ticks between two puffs of a run, and of a slide down a wall.
const STRIDE_TICKS: u32 = 9;
const SLIDE_TICKS: u32 = 5;

pub(super) fn scuff(effects: &mut Effects, world: &World, [x, y]: Point) {
    let (hero, tick) = (world.hero(), world.tick());
    let speed = hero.velocity.x;
    let last_speed = std::mem::replace(&mut effects.last_speed, speed);
    let ahead = if hero.facing_left { -1.0 } else { 1.0 };
    let skids = last_speed.abs() > DUSTY_SPEED && speed.abs() < last_speed.abs() - 0.5;
    match hero.state {
        HeroState::Run | HeroState::Idle if skids => {
            let way = last_speed.signum() as f32;
            effects.particles.spray(&DUST, 1, [x + way * 4.0, y - 2.0], [way * 1.5, -0.4], 0.3);
        }
        HeroState::Run if speed.abs() > DUSTY_SPEED && tick % STRIDE_TICKS == 0 => {
            effects.particles.spray(
                &DUST,
                1,
                [x - ahead * 3.0, y - 2.0],
                [-ahead * 0.3, -0.3],
                0.2,
            );
        }
        HeroState::WallSlide if tick % SLIDE_TICKS == 0 => {
            effects.particles.spray(
                &DUST,
                1,
                [x + ahead * 3.0, y - 6.0],
                [-ahead * 0.2, -0.4],
                0.2,
            );
        }
        HeroState::Dash => {
            let along = point(hero.velocity).map(|pixels_a_second| pixels_a_second / 300.0);
            let at = [x, y - 11.0 + 9.0 * effects.particles.roll()];
            effects.particles.spray(&COLD_SPARK, 1, at, along, 0.15);
        }
        _ => {}
    }
}

/// Moving lava splashes where it enters a pool, and a drip spatters where it meets rock.
pub(super) fn splash_molten(effects: &mut Effects, world: &World, area: Rect) {
    let grid = world.level().grid();
    for ball in world.actors().iter().filter(|actor| manner(actor) == Manner::Molten) {
        let tip = |top: f64| point(Vec2 { x: ball.body.center().x, y: top + ball.body.h + 0.1 });
        let (before, now) = (tip(ball.previous.y), tip(ball.body.y));
        if !area.contains(before[0] as i32, before[1] as i32) {
            continue;
        }
        let went_back = before[1] - now[1] > TILE as f32 / 2.0;
        match [before, now].map(|tip| cell_at(grid, tip)) {
            [Some(Cell::Empty), Some(Cell::Lava)] => splash(effects, now, 8, 1.9),
            [Some(Cell::Wall), _] if went_back => {
                effects.particles.spray(&SPARK, 7, [before[0], before[1] - 4.0], [0.0, -1.2], 1.4);
            }
            _ => {}
        }
    }
}

/// Splashes if it was in lava that the hero died.
pub(super) fn splash_hero(effects: &mut Effects, world: &World, soles: Point) {
    let is_flooded = world
        .actors()
        .iter()
        .any(|actor| manner(actor) == Manner::Flood && actor.body.overlaps(world.hero().body));
    let just_below = [soles[0], soles[1] + 4.0];
    if is_flooded || cell_at(world.level().grid(), just_below) == Some(Cell::Lava) {
        splash(effects, [soles[0], soles[1] - 4.0], 18, 2.7);
        effects.particles.spray(&SMOKE, 4, soles, [0.0, -0.9], 0.5);
    }
}

pub(in crate::view) fn splash(effects: &mut Effects, at: Point, drops: u8, speed: f32) {
    effects.particles.spray(&LAVA_DROP, drops, at, [0.0, -speed], speed * 0.45);
    effects.flare(at, Reach::Small, FIRE);
}
