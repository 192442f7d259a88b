//! Still lava, which only lies still for the rules: its surface rolls and its body flows.

use super::liquid::{DEEP_HEIGHT, WIDTH};
use super::pools::{Pools, SHADED_CELLS, Stretch, runs};
use super::{covered, ground, is_open};
use crate::raster::{Draw, DrawList, Rect};
use crate::sim::Cell;
use crate::view::{FrameContext, Sways, TILE};

/// How far lava is drawn under the rock beside it, whose edge is ragged, in pixels.
const UNDERLAP: i32 = 4;
/// How far above a surface the air shimmers, in pixels.
const HOT_AIR: i32 = 30;
/// Each row's sway in hot air.
const SHIMMER: [i16; 14] = [0, 1, 1, 1, 0, 0, 0, 0, -1, -1, -1, 0, 0, 0];

/// Each stretch of lava that is open to the air, in the level's pixels.
pub(in crate::view) fn surfaces(context: FrameContext, margin: i32) -> impl Iterator<Item = Rect> {
    let level = context.world.level();
    let [columns, rows] = covered(context.area, TILE, margin);
    rows.flat_map(move |row| {
        let is_surface =
            move |col| ground(level, col, row) == Cell::Lava && is_open(level, col, row - 1);
        runs(columns.clone(), is_surface)
            .map(move |run| Rect::new(run.start * TILE, row * TILE, run.len() as i32 * TILE, TILE))
    })
}

/// Bends the backdrop where it is seen through hot air.
pub(in crate::view) fn list_hot_air(context: FrameContext, sways: &mut Sways, list: &mut DrawList) {
    /// A level that is all pools gets no more than this.
    const MOST: usize = 8;
    let risen = ((context.seconds() * 18.0) as usize % SHIMMER.len()) as i32;
    for pool in surfaces(context, 1).take(MOST) {
        let air = Rect { y: pool.y - HOT_AIR, h: HOT_AIR + 4, ..pool };
        let air = air.moved(-context.area.x, -context.area.y);
        sways.push("hot air", air, (&SHIMMER, -context.area.y - risen), list);
    }
}

/// Draws the still lava. The rock is drawn after it, over its edges.
pub(in crate::view) fn list(context: FrameContext, pools: &Pools, list: &mut DrawList) {
    let [columns, rows] = covered(context.area, TILE, 1);
    for row in rows {
        for stretch in pools.within(columns.clone(), row) {
            let shown = stretch.columns.start.max(*columns.start())
                ..stretch.columns.end.min(columns.end() + 1);
            list_stretch(context, Stretch { columns: shown, ..*stretch }, row, list);
        }
    }
}

fn list_stretch(
    context: FrameContext,
    Stretch { columns, depth, shaded }: Stretch,
    row: i32,
    list: &mut DrawList,
) {
    let level = context.world.level();
    let (first, last, y) = (columns.start, columns.end - 1, row * TILE);
    let under = |col, row| if ground(level, col, row) == Cell::Wall { UNDERLAP } else { 0 };
    let surface = y - depth * TILE;
    for run in runs(first..=last, |col| !is_open(level, col, row - 1)) {
        // Lava reaches up to what covers it, and there no air shows in the troughs of its waves.
        let lap = Rect::new(run.start * TILE, y - UNDERLAP, run.len() as i32 * TILE, UNDERLAP);
        if depth == 0 {
            let troughs = Rect { h: 2 * UNDERLAP, ..lap }.moved(-context.area.x, -context.area.y);
            list.push("lava", Draw::rect(troughs, context.look.liquid.ramp()[4]));
        } else {
            fill(context, lap, surface, shaded, u8::MAX, list);
        }
    }
    let (left, right) = (under(first - 1, row), under(last + 1, row));
    let width = columns.len() as i32 * TILE + left + right;
    fill(context, Rect::new(first * TILE - left, y, width, TILE), surface, shaded, u8::MAX, list);

    let sides = [(0, first, [-1, 0]), (1, last, [1, 0])];
    for (side, col, [dx, dy]) in sides.into_iter().chain(columns.map(|col| (2, col, [0, 1]))) {
        if is_open(level, col + dx, row + dy) {
            let crust = Draw::image(&context.look.liquid.crusts()[side])
                .at(col * TILE - context.area.x, y - context.area.y);
            list.push("lava", crust);
        }
    }
}

/// Fills `area` of the level with deep lava whose surface is at its top.
pub(in crate::view) fn flood(context: FrameContext, area: Rect, opacity: u8, list: &mut DrawList) {
    fill(context, area, area.y, SHADED_CELLS, opacity, list);
}

/// Fills `area` of the level with lava that darkens from the row `surface` down, within `cells`.
fn fill(
    context: FrameContext,
    area: Rect,
    surface: i32,
    cells: i32,
    opacity: u8,
    list: &mut DrawList,
) {
    let strips = context.look.liquid.strips(context.seconds());
    let (strip, [.., deepest]) = (&strips[cells as usize - 1], strips);
    let (x, shaded) = (-context.area.x, cells * TILE);
    let (area, top) = (area.moved(x, -context.area.y), surface - context.area.y);
    let upper = area.intersect(Rect { y: top, h: shaded, ..area });
    if !upper.is_empty() {
        list.push("lava", Draw::image(strip).at(x, top).repeat().clip(upper).opacity(opacity));
    }
    if area.bottom() > top + shaded {
        let deep = Draw::part(deepest, Rect::new(0, SHADED_CELLS * TILE, WIDTH, DEEP_HEIGHT));
        let lower =
            area.intersect(Rect { y: top + shaded, h: area.bottom() - top - shaded, ..area });
        list.push("lava", deep.at(x, -context.area.y).repeat().clip(lower).opacity(opacity));
    }
}
