//! Where the Prism's beams lie. The rules and the picture both ask here, so that they agree.

use super::tuning::*;
use super::{Prism, State};
use crate::sim::actors::StepContext;
use crate::sim::modern::hero;
use crate::sim::{Cell, Grid, HeroState, Rect, Vec2};

/// How far apart the points are at which a beam looks for rock, in tiles.
const STEP: f64 = 0.125;

fn along(from: Vec2, way: Vec2, length: f64) -> Vec2 {
    Vec2 { x: from.x + way.x * length, y: from.y + way.y * length }
}

fn heading(angle: f64) -> Vec2 {
    Vec2 { x: libm::cos(angle), y: libm::sin(angle) }
}

/// How far light goes before it meets rock or leaves the level, in tiles.
fn reach(grid: &Grid, from: Vec2, way: Vec2) -> f64 {
    let is_stopped = |&length: &f64| {
        let Vec2 { x, y } = along(from, way, length);
        matches!(grid.cell(x.floor() as i32, y.floor() as i32), None | Some(Cell::Wall))
    };
    let lengths = (1..=(BEAM_LENGTH / STEP) as u32).map(|step| f64::from(step) * STEP);
    { lengths }.find(is_stopped).unwrap_or(BEAM_LENGTH)
}

/// Where a beam at `angle` ends.
pub(crate) fn end(grid: &Grid, from: Vec2, angle: f64) -> Vec2 {
    let way = heading(angle);
    along(from, way, reach(grid, from, way))
}

/// The height of the floor below a point.
pub(crate) fn floor_below(grid: &Grid, from: Vec2) -> f64 {
    (from.y + reach(grid, from, Vec2 { x: 0.0, y: 1.0 })).floor()
}

impl Prism {
    /// The angle of each beam that it is firing or about to fire, clockwise from the right.
    pub(crate) fn beams(&self) -> impl Iterator<Item = f64> {
        let wings = match self.now.state {
            State::Tell(Attack::Fan) | State::Fire(Attack::Fan) => FAN_WINGS,
            State::Tell(_) | State::Fire(_) => 0,
            _ => -1,
        };
        (-wings..=wings).map(|number| self.angle + f64::from(number) * FAN_GAP)
    }

    /// The point of the floor that a sweep has come to, after this share of its time.
    pub(crate) fn swept(&self, grid: &Grid, eye: Vec2, share: f64) -> Vec2 {
        let way = if self.sweeps_left { -1.0 } else { 1.0 };
        let x = f64::from(self.home[0]) + 0.5 + way * SWEEP_REACH * (2.0 * share - 1.0);
        Vec2 { x, y: floor_below(grid, eye) }
    }

    /// Kills a hero who is in a beam. One who is dashing passes through.
    pub(super) fn burn(&self, eye: Vec2, context: &mut StepContext) {
        if context.hero.state == HeroState::Dash {
            return;
        }
        let target = hero::hurt_box(context.hero);
        let (dx, dy) = (target.center().x - eye.x, target.center().y - eye.y);
        let is_hit = self.beams().map(heading).any(|way| {
            let Rect { w, h, .. } = target;
            let girth = BEAM_RADIUS + (w * way.y.abs() + h * way.x.abs()) / 2.0;
            let (ahead, aside) = (dx * way.x + dy * way.y, dx * way.y - dy * way.x);
            aside.abs() < girth && ahead > 0.0 && ahead < reach(context.grid, eye, way)
        });
        if is_hit {
            context.kill_hero();
        }
    }
}
