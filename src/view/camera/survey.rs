//! What the modern camera reads from the cells round the hero. It never looks much further than a
//! frame, so its cost does not depend on the level's area.

use super::VIEW;
use crate::sim::{Cell, Goal, Grid, Role, Vec2, World};

/// How far down a fall is followed, in cells.
const DEEPEST: i32 = 32;
/// How much shows of what a drop ends in, in tiles.
const FOOT: f64 = 2.5;
/// How far from where the hero is heading a drop or a perch counts in full, in tiles.
const DROP_SPREAD: f64 = 5.0;
const PERCH_SPREAD: f64 = 7.0;
/// How much less it counts for each tile further, in tiles, so that the view comes to it gently.
const FADE: f64 = 1.2;
/// How far to each side they are looked for, in cells.
const SIDE: i32 = 15;
/// The highest wall that does not end the search for a drop, in cells: a jump clears it.
const STEP: i32 = 3;
/// How far above its ground a perch may be the hero's next, in cells.
const PERCH_REACH: i32 = 15;
/// How much more air a line must have than the one that it replaces, as a share of its length,
/// for the first tile of a slide and more for each further one.
const WORTH: f64 = 0.05;

/// How far the view stands aside to show less rock, in tiles, once it has looked.
#[derive(Default)]
pub(super) struct Slide(pub Option<f64>);

impl Slide {
    /// Goes at most `step` towards what is `wanted`, or the first time all the way.
    pub fn follow(&mut self, step: f64, wanted: impl FnOnce() -> f64) -> f64 {
        *self.0.insert(match self.0 {
            Some(slide) if step == 0.0 => slide,
            Some(slide) => wanted().clamp(slide - step, slide + step),
            None => wanted(),
        })
    }
}

/// The height at which a straight fall from `feet` ends.
pub(super) fn floor_under(grid: &Grid, feet: Vec2) -> f64 {
    floor(grid, feet.x as i32, feet.y.ceil() as i32).into()
}

fn floor(grid: &Grid, col: i32, from: i32) -> i32 {
    let ends_fall = |&row: &i32| {
        !matches!(grid.cell(col, row), Some(Cell::Empty | Cell::Block))
            || grid.medium(col, row).is_wet
    };
    (from..from + DEEPEST).find(ends_fall).unwrap_or(from + DEEPEST)
}

fn fade(col: i32, ahead: f64, spread: f64) -> f64 {
    ((f64::from(col) + 0.5 - ahead).abs() - spread).max(0.0) * FADE
}

/// The lowest that should show, down to `limit`, for the drops that lie about the column `ahead`.
pub(super) fn lowest(grid: &Grid, feet: Vec2, ahead: f64, limit: f64) -> f64 {
    let mut lowest = feet.y;
    for way in [-1, 1] {
        let mut row = (feet.y - 0.5) as i32;
        for col in (0..=SIDE).map(|step| feet.x as i32 + way * step) {
            let Some(open) = (row - STEP..=row).rfind(|&row| is_air(grid, col, row)) else { break };
            row = open;
            let foot = f64::from(floor(grid, col, row + 1)) + FOOT;
            lowest = lowest.max(foot.min(limit) - fade(col, ahead, DROP_SPREAD));
        }
    }
    lowest
}

/// The highest that should show, for what air leads up to from `feet`: floors, things that stay
/// where they are, and a shaft that goes on. The gem must not give itself away.
pub(super) fn highest(world: &World, feet: Vec2, ahead: f64, ground: f64) -> f64 {
    let (grid, left) = (world.level().grid(), feet.x as i32 - SIDE);
    let top = ground as i32 - PERCH_REACH;
    let columns = || (0..=2 * SIDE).map(|bit| (1u32 << bit, left + bit));
    let show = |col: i32, row: i32| f64::from(row) + fade(col, ahead, PERCH_SPREAD);
    // A bit for each column, in each row from the top down.
    let mut reached = [0u32; 32];
    let (mut highest, mut open) = (f64::INFINITY, 1u32 << SIDE);
    for row in (top..=(feet.y - 0.5) as i32).rev() {
        let air: u32 = columns().filter(|&(_, col)| is_air(grid, col, row)).map(|it| it.0).sum();
        open &= air;
        while (open << 1 | open >> 1) & air & !open != 0 {
            open |= (open << 1 | open >> 1) & air;
        }
        reached[(row - top) as usize] = open;
        for (_, col) in columns().filter(|&(bit, _)| open & bit != 0) {
            if row == top || grid.cell(col, row + 1) != Some(Cell::Empty) {
                highest = highest.min(show(col, row));
            }
        }
    }
    for actor in world.actors() {
        let middle = actor.body.center();
        let (col, row) = (middle.x as i32, middle.y as i32);
        let is_reached = (0..=2 * SIDE).contains(&(col - left))
            && reached.get((row - top) as usize).is_some_and(|open| open >> (col - left) & 1 != 0);
        if is_reached
            && matches!(actor.role(), Role::Prize | Role::Other)
            && actor.goal() != Some(Goal::Gem)
        {
            highest = highest.min(show(col, row));
        }
    }
    highest
}

/// How far down a view with this corner should slide to show less rock, at `most`.
pub(super) fn slide_down(grid: &Grid, corner: Vec2, most: i32) -> f64 {
    let columns = corner.x as i32..(corner.x + VIEW.x) as i32;
    let air = |row| columns.clone().filter(|&col| is_air(grid, col, row)).count() as f64 / VIEW.x;
    slide(corner.y as i32, VIEW.y as i32, most, air)
}

/// The same, to the right.
pub(super) fn slide_across(grid: &Grid, corner: Vec2, most: i32) -> f64 {
    let rows = corner.y as i32..(corner.y + VIEW.y) as i32;
    let air = |col| rows.clone().filter(|&row| is_air(grid, col, row)).count() as f64 / VIEW.y;
    slide(corner.x as i32, VIEW.x as i32, most, air)
}

/// Slides a window of `count` lines from `first` for as long as it gains enough `air`.
fn slide(first: i32, count: i32, most: i32, air: impl Fn(i32) -> f64) -> f64 {
    let gain = |first: i32| air(first + count) - air(first);
    let on = (0..most).take_while(|&step| gain(first + step) > WORTH * f64::from(step + 1));
    let back = (1..=most).take_while(|&step| -gain(first - step) > WORTH * f64::from(step));
    on.count() as f64 - back.count() as f64
}

fn is_air(grid: &Grid, col: i32, row: i32) -> bool {
    !matches!(grid.cell(col, row), None | Some(Cell::Wall | Cell::Lava))
}
