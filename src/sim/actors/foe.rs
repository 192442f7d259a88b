//! What foes have in common: a timed state, eyes, and legs that never step off an edge.
//!
//! No foe uses chance, so a player who has seen an attack once knows it.

use super::StableHash;
use crate::sim::modern::{PIXEL, hero, ledge};
use crate::sim::step_context::StepContext;
use crate::sim::{Cell, HeroState, Rect, Vec2};

/// How long a small foe's death shows, in ticks.
pub(super) const DIE_TICKS: u16 = 20;
/// In tiles a tick. It divides a tile exactly, so a fall ends flush with the floor.
const FALL_STEP: f64 = 0.25;
/// How far apart the points are at which a line of sight is tested, in tiles.
const SIGHT_STEP: f64 = 0.5;
/// How a boss throws the hero off, in tiles a second.
const SHRUG: Vec2 = Vec2 { x: 24.0, y: -8.0 };
/// How far up or down the ground near a point is looked for, in tiles.
const GROUND_RANGE: i32 = 7;

/// Who an [`Event`](crate::sim::Event) is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Foe {
    /// It patrols and charges.
    Walker,
    /// It hovers and swoops.
    Flyer,
    /// It stands and shoots.
    Turret,
    /// The boss.
    Warden,
}

/// What most foes do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    /// It began the tell of an attack.
    Warned,
    /// It began a charge, a swoop or a leap.
    Lunged,
    Fired,
    Wounded,
    Defeated,
}

/// A state, and how many ticks ago it began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Timed<S> {
    pub state: S,
    pub ticks: u16,
}

impl<S: Copy> Timed<S> {
    pub fn start(state: S) -> Self {
        Self { state, ticks: 0 }
    }

    /// Counts a tick, and gives the state with its new age.
    pub fn advance(&mut self) -> (S, u16) {
        self.ticks = self.ticks.saturating_add(1);
        (self.state, self.ticks)
    }
}

/// Adds small fields to a world's hash.
pub(super) fn digest<const N: usize>(hash: &mut StableHash, fields: [u16; N]) {
    fields.into_iter().for_each(|field| hash.word(field.into()));
}

/// A body of this size in pixels, standing on the middle of a cell's lower edge.
pub(super) fn standing_in(cell: Vec2, width: f64, height: f64) -> Rect {
    let (w, h) = (width * PIXEL, height * PIXEL);
    Rect { x: cell.x + (1.0 - w) / 2.0, y: cell.y + 1.0 - h, w, h }
}

/// -1 for left, and 1 for right.
pub(super) fn way(left: bool) -> f64 {
    if left { -1.0 } else { 1.0 }
}

/// From a point to the hero's middle.
pub(super) fn to_hero(context: &StepContext, from: Vec2) -> Vec2 {
    let hero = context.hero.body.center();
    Vec2 { x: hero.x - from.x, y: hero.y - from.y }
}

/// The velocity that goes from a point straight at the hero. From its very middle, that is down.
pub(super) fn aim(context: &StepContext, from: Vec2, speed: f64) -> Vec2 {
    let Vec2 { x, y } = to_hero(context, from);
    let length = (x * x + y * y).sqrt();
    if length == 0.0 {
        return Vec2 { x: 0.0, y: speed };
    }
    Vec2 { x: x / length * speed, y: y / length * speed }
}

/// Whether a hero who is still in play is within `range` of a point, each way.
pub(super) fn is_near(context: &StepContext, from: Vec2, range: Vec2) -> bool {
    let offset = to_hero(context, from);
    offset.x.abs() <= range.x
        && offset.y.abs() <= range.y
        && !matches!(context.hero.state, HeroState::Dead | HeroState::Won)
}

/// Whether the hero [`is_near`], with nothing solid in between.
pub(super) fn sees(context: &StepContext, from: Vec2, range: Vec2) -> bool {
    let offset = to_hero(context, from);
    let steps = (offset.x.abs().max(offset.y.abs()) / SIGHT_STEP) as u32 + 1;
    is_near(context, from, range)
        && (1..steps).map(|step| f64::from(step) / f64::from(steps)).all(|share| {
            let (x, y) = (from.x + offset.x * share, from.y + offset.y * share);
            !context.is_solid(x.floor() as i32, y.floor() as i32)
        })
}

fn is_floor(context: &StepContext, col: i32, row: i32) -> bool {
    context.is_solid(col, row) || ledge::bears(context.grid, col, row)
}

/// Whether a standing body can move by `dx`, less than a tile, and meet no wall, hazard or edge.
pub(super) fn can_stride(context: &StepContext, body: Rect, dx: f64) -> bool {
    let (columns, rows) = (body.shifted(dx, 0.0).columns(), body.rows());
    let col = if dx < 0.0 { columns.start } else { columns.end - 1 };
    let stops = |row| {
        context.is_solid(col, row)
            || matches!(context.grid.cell(col, row), Some(Cell::Lava | Cell::Spikes(_)))
    };
    is_floor(context, col, rows.end) && !rows.into_iter().any(stops)
}

/// Moves by `dx` if it [`can_stride`], and tells whether it did.
pub(super) fn stride(context: &StepContext, body: &mut Rect, dx: f64) -> bool {
    let can = can_stride(context, *body, dx);
    if can {
        body.x += dx;
    }
    can
}

/// Drops a body with no floor under it, as far as the level's lower edge. Tells whether it fell.
pub(super) fn fall(context: &StepContext, body: &mut Rect) -> bool {
    let row = body.rows().end;
    let rests = body.bottom() == f64::from(row)
        && (row >= context.grid.height()
            || body.grown(-PIXEL).columns().any(|col| is_floor(context, col, row)));
    if !rests {
        body.y += FALL_STEP;
    }
    !rests
}

/// The row of the ground at a point: the first floor below it, or the top of what it lies in.
pub(super) fn ground_near(context: &StepContext, at: Vec2) -> Option<i32> {
    let (col, row) = (at.x.floor() as i32, at.y.floor() as i32);
    if context.is_solid(col, row) {
        (row - GROUND_RANGE..=row).rfind(|&row| !context.is_solid(col, row - 1))
    } else {
        (row + 1..=row + GROUND_RANGE).find(|&row| is_floor(context, col, row))
    }
}

/// Throws off a hero who is on a boss or in it, where the fight could otherwise be won in safety.
pub(super) fn shrug(body: Rect, context: &mut StepContext) {
    let (hero, middle) = (context.hero.body, body.center().x);
    let away = 1.0_f64.copysign(hero.center().x - middle);
    let clear = hero.shifted(middle + away * (body.w + hero.w) / 2.0 - hero.center().x, -PIXEL);
    let way = if context.is_blocked(clear) { -away } else { away };
    hero::launch(context, Vec2 { x: way * SHRUG.x, ..SHRUG });
}
