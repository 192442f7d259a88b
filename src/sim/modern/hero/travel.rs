//! Moving the hero's body. A move is swept through every cell on its way, one axis at a time,
//! and ends flush with what stops it, so no speed can tunnel.

use crate::sim::modern::ledge;
use crate::sim::modern::tuning::CORNER_SLIDE;
use crate::sim::step_context::StepContext;
use crate::sim::{Cell, DT, HeroState, Rect};

/// Lets "exactly as far as" count as within reach.
const HAIR: f64 = 1e-9;

/// Moves the hero by its velocity and a sideways `drift` for one tick, and tells
/// whether it ends on the ground.
pub(super) fn travel(context: &mut StepContext, drift: f64) -> bool {
    let (mut body, mut velocity) = (context.hero.body, context.hero.velocity);
    let (dx, dy) = ((velocity.x + drift) * DT, velocity.y * DT);
    let dashing = context.hero.state == HeroState::Dash;

    if stop_across(context, body, dx).is_some() && dashing && dy == 0.0 {
        let (up, down) = (body.bottom().floor() - body.h, body.y.ceil());
        let ways_round = [Rect { y: up, ..body }, Rect { y: down, ..body }];
        body =
            way_round(context, body, ways_round, |body| stop_across(context, body, dx).is_none());
    }
    body.x = match stop_across(context, body, dx) {
        // A dash that glances off a wall keeps its speed, and goes on once it is past.
        Some(stop) if dashing && dy != 0.0 => stop,
        Some(stop) => {
            velocity.x = 0.0;
            stop
        }
        None => body.x + dx,
    };

    if dy < 0.0 && stop_along(context, body, dy).is_some() {
        // Only a slide that does not fight the player's own steering.
        let left = if dx <= 0.0 { body.right().floor() - body.w } else { body.x };
        let right = if dx >= 0.0 { body.x.ceil() } else { body.x };
        let ways_round = [Rect { x: left, ..body }, Rect { x: right, ..body }];
        body = way_round(context, body, ways_round, |body| stop_along(context, body, dy).is_none());
    }
    let stop = stop_along(context, body, dy);
    body.y = stop.unwrap_or(body.y + dy);
    if stop.is_some() {
        velocity.y = 0.0;
    }

    (context.hero.body, context.hero.velocity) = (body, velocity);
    dy >= 0.0 && (stop.is_some() || stop_along(context, body, HAIR).is_some())
}

/// The first of the nearby places from which the move is `clear`, or else `body` as it is.
fn way_round(
    context: &StepContext,
    body: Rect,
    places: [Rect; 2],
    clear: impl Fn(Rect) -> bool,
) -> Rect {
    let is_near =
        |place: &Rect| (place.x - body.x).abs() + (place.y - body.y).abs() <= CORNER_SLIDE + HAIR;
    places
        .into_iter()
        .filter(is_near)
        .find(|&place| !context.is_blocked(place) && clear(place))
        .unwrap_or(body)
}

/// Moves the hero with a platform, as far as rock allows.
pub(in crate::sim) fn carry(context: &mut StepContext, dx: f64, floor: f64) {
    let mut body = context.hero.body;
    body.x = stop_across(context, body, dx).unwrap_or(body.x + dx);
    let y = floor - body.h;
    body.y = stop_along(context, body, y - body.y).unwrap_or(y);
    context.hero.body = body;
}

/// Whether a wall is at most `reach` to the left (`side` -1) or right (1). The level's own edge is
/// no wall to climb, for nothing shows there.
pub(super) fn wall_within(context: &StepContext, side: f64, reach: f64) -> bool {
    let body = context.hero.body;
    let inside = |x: f64| x > 0.0 && x + body.w < f64::from(context.grid.width());
    stop_across(context, body, side * (reach + HAIR)).is_some_and(inside)
}

/// Whether a straight fall of at most `reach` ends on a floor, with no lava or spikes on the way.
pub(super) fn lands_safely(context: &StepContext, reach: f64) -> bool {
    let body = context.hero.body;
    let is_deadly = |cell| matches!(cell, Cell::Lava | Cell::Spikes(_));
    let is_clear = |y: f64| {
        let way = Rect { y: body.bottom(), h: y - body.y, ..body };
        context.grid.find(way, is_deadly).is_none()
    };
    reach >= 0.0 && stop_along(context, body, reach + HAIR).is_some_and(is_clear)
}

/// The `x` at which a sideways move of `dx` is stopped, if it is.
fn stop_across(context: &StepContext, body: Rect, dx: f64) -> Option<f64> {
    let (from, to) = (body.columns(), body.shifted(dx, 0.0).columns());
    let blocks = |&col: &i32| body.rows().any(|row| context.is_solid(col, row));
    if dx > 0.0 {
        (from.end..to.end).find(blocks).map(|col| f64::from(col) - body.w)
    } else {
        (to.start..from.start).rfind(blocks).map(|col| f64::from(col + 1))
    }
}

/// The `y` at which a move of `dy` up or down is stopped, if it is.
fn stop_along(context: &StepContext, body: Rect, dy: f64) -> Option<f64> {
    let (from, to) = (body.rows(), body.shifted(0.0, dy).rows());
    if dy <= 0.0 {
        let blocks = |&row: &i32| body.columns().any(|col| context.is_solid(col, row));
        return (to.start..from.start).rfind(blocks).map(|row| f64::from(row + 1));
    }
    let bears = |&row: &i32| {
        body.columns().any(|col| context.is_solid(col, row) || ledge::bears(context.grid, col, row))
    };
    let ground = (from.end..to.end).find(bears).map(f64::from);
    let platforms =
        context.platforms.iter().filter(|platform| ledge::catches(**platform, body, dy));
    platforms.map(|platform| platform.y).chain(ground).reduce(f64::min).map(|floor| floor - body.h)
}
