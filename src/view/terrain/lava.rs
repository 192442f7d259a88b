//! Still lava, which only lies still for the rules: its surface rolls and its body flows.
//!
//! A loop of pictures is painted once. Each is a strip that repeats sideways, from the waves at
//! its top down to the dull red of the depths. Shallow pools have shorter strips.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::pools::{Pools, SHADED_CELLS, Stretch, runs};
use super::{covered, ground, is_open};
use crate::raster::{Color, Draw, DrawList, Rect, Sprite};
use crate::sim::Cell;
use crate::view::noise::{dither, hills, wander};
use crate::view::{FrameContext, TILE};

/// From dark to bright.
const RAMP: [u32; 6] = [0x5e1030, 0xa81f2e, 0xe2452b, 0xfb8231, 0xffc247, 0xfff3b0];
const WIDTH: i32 = 128;
/// Below the part that darkens, so many pixels repeat.
const DEEP_HEIGHT: i32 = 2 * TILE;
const FRAMES: usize = 48;
const FRAMES_PER_SECOND: f64 = 15.0;
/// How far lava is drawn under the rock beside it, whose edge is ragged, in pixels.
const UNDERLAP: i32 = 4;
/// How far above a surface the air shimmers, in pixels.
const HOT_AIR: i32 = 30;

/// Each frame's strip for a pool that is one cell deep, two, and so on.
static LOOP: LazyLock<Vec<[Sprite; SHADED_CELLS as usize]>> = LazyLock::new(|| {
    let flows: Vec<_> = (0..WIDTH * DEEP_HEIGHT).map(|at| flow(at % WIDTH, at / WIDTH)).collect();
    let strips = |turn| std::array::from_fn(|cells| picture(turn, cells as i32 + 1, &flows));
    (0..FRAMES).map(|frame| strips(frame as f32 / FRAMES as f32)).collect()
});

/// The cooled skin of a cell that is open to the air on its left, on its right and below.
static CRUSTS: LazyLock<[Sprite; 3]> = LazyLock::new(|| {
    [0, 1, 2].map(|side| {
        Sprite::from_fn(TILE, TILE, |x, y| {
            let (along, inward) = [(y, x), (y, TILE - 1 - x), (x, TILE - 1 - y)][side];
            let thickness = 3.2 + 1.5 * wander(along as f32 / 2.0, side as u32);
            match thickness as i32 - inward {
                _ if inward == 0 => Color::hex(RAMP[0]),
                1.. => Color::hex(RAMP[1]),
                0 => Color::hex(RAMP[2]),
                _ => Color::TRANSPARENT,
            }
        })
    })
});

/// Two smooth fields, whose contours are the lava's streaks.
fn flow(x: i32, y: i32) -> [f32; 2] {
    let (x, y) = (x as f32, y as f32);
    [hills([x / 32.0, y / 8.0], [4, 4], 1), hills([x / 16.0, y * 6.0 / 32.0], [8, 6], 2)]
}

/// The strip at `turn`, from 0 to 1, of its loop, that darkens within `cells`.
fn picture(turn: f32, cells: i32, flows: &[[f32; 2]]) -> Sprite {
    let height = cells * TILE + if cells == SHADED_CELLS { DEEP_HEIGHT } else { 0 };
    let wave = |x: i32, crests: f32, speed: f32| {
        libm::sinf(TAU * (x as f32 / WIDTH as f32 * crests + turn * speed))
    };
    let surface: Vec<_> =
        (0..WIDTH).map(|x| 2.0 + wave(x, 3.0, 2.0) + wave(x, 2.0, -1.0)).collect();
    let drift = (turn * WIDTH as f32) as i32;
    Sprite::from_fn(WIDTH, height, |x, y| {
        let depth = y as f32 - surface[x as usize].round();
        let at = |x: i32| flows[(y % DEEP_HEIGHT * WIDTH + x.rem_euclid(WIDTH)) as usize];
        let cycle = (at(x)[0] * 0.7 + at(x - drift)[1] * 0.45 + turn).rem_euclid(1.0);
        let streak = (cycle * 2.0 - 1.0).abs() * 2.0 - 1.0;
        let heat = 0.88 - (y as f32 / (cells * TILE) as f32).min(1.0) * 0.56 + streak * 0.14;
        match depth {
            ..0.0 => Color::TRANSPARENT,
            ..2.0 => Color::hex(RAMP[5]),
            _ => Color::hex(RAMP[((heat * 5.0 + 0.25 + dither(x, y) * 0.5) as usize).min(4)]),
        }
    })
}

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

/// The parts of the frame in which the backdrop is seen through hot air.
pub(in crate::view) fn hot_air(context: FrameContext) -> impl Iterator<Item = Rect> {
    /// Each costs a draw for every row of every layer, so a level that is all pools gets fewer.
    const MOST: usize = 8;
    let above = move |pool: Rect| {
        Rect { y: pool.y - HOT_AIR, h: HOT_AIR + 4, ..pool }.moved(-context.area.x, -context.area.y)
    };
    surfaces(context, 1).take(MOST).map(above)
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
            list.push("lava", Draw::rect(troughs, Color::hex(RAMP[4])));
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
            let crust =
                Draw::image(&CRUSTS[side]).at(col * TILE - context.area.x, y - context.area.y);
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
    let strips = &LOOP[(context.seconds() * FRAMES_PER_SECOND) as usize % FRAMES];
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
