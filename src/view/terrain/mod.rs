//! Rock, lava and their dressing, all worked out from the grid alone.
//!
//! Rock is costly to paint and never changes, so it is baked a chunk at a time into a surface a
//! little larger than the frame, which wraps round as the camera moves. Neither its memory nor a
//! frame's time depends on the size of the level.

mod bake;
mod cover;
pub(super) mod dressing;
pub(super) mod fixtures;
pub(super) mod lava;
mod liquid;
mod pools;
mod rock_texture;

use std::ops::RangeInclusive;

pub(super) use cover::{Cover, Region};
pub(super) use liquid::Liquid;
pub(super) use pools::{Pools, runs};
pub(super) use rock_texture::{Crust, RockTexture, Stones};

use super::cells::Cells;
use super::{FRAME_HEIGHT, FRAME_WIDTH, FrameContext, TILE};
use crate::raster::{Blend, Draw, Rect, Surface};
use crate::sim::scenery::Vista;
use crate::sim::{Cell, Edition, Level, RuleSet, Theme};

/// A chunk's side in cells, and in pixels.
const CHUNK_CELLS: i32 = 4;
const CHUNK: i32 = CHUNK_CELLS * TILE;
/// How many chunks are kept: all that a frame can touch, and a ring round them.
const KEPT: [i32; 2] = [FRAME_WIDTH / CHUNK + 3, FRAME_HEIGHT / CHUNK + 4];
const KEPT_CELLS: [i32; 2] = [KEPT[0] * CHUNK_CELLS, KEPT[1] * CHUNK_CELLS];
/// How many chunks of the ring a frame bakes. It keeps ahead of a dash, with no frame doing much.
const BAKED_AHEAD: usize = 2;

/// How much of a cell is painted.
#[derive(Clone, Copy, PartialEq)]
enum Fill {
    Clear,
    Partial,
    Opaque,
    /// It is clear, but lava is drawn over the whole of it.
    Molten,
}

/// The rock round the camera.
pub(super) struct Terrain {
    pixels: Surface,
    /// Which chunk of the level each place holds.
    held: Vec<Option<[i32; 2]>>,
    /// What is in each cell of `pixels`.
    fills: Vec<[Fill; KEPT_CELLS[0] as usize]>,
}

impl Terrain {
    pub fn new() -> Self {
        Self {
            pixels: Surface::new(KEPT[0] * CHUNK, KEPT[1] * CHUNK),
            held: vec![None; (KEPT[0] * KEPT[1]) as usize],
            fills: vec![[Fill::Clear; _]; KEPT_CELLS[1] as usize],
        }
    }

    /// Bakes what `context` shows, and a little of what it may show next.
    pub fn prepare(&mut self, context: FrameContext) {
        let [columns, rows] = covered(context.area, CHUNK, 0);
        for chunk in places(columns, rows) {
            self.bake(context, chunk);
        }
        if !context.is_map {
            let [columns, rows] = covered(context.area, CHUNK, 1);
            places(columns, rows)
                .filter(|&chunk| self.bake(context, chunk))
                .take(BAKED_AHEAD)
                .for_each(drop);
        }
    }

    /// Has all be baked again that depends on these cells, which an edit has changed.
    pub fn forget(&mut self, cells: Rect) {
        let reach = bake::MARGIN;
        let near =
            Rect::new(cells.x - reach, cells.y - reach, cells.w + 2 * reach, cells.h + 2 * reach);
        let [columns, rows] = covered(near, CHUNK_CELLS, 0);
        for held in &mut self.held {
            held.take_if(|[col, row]| columns.contains(col) && rows.contains(row));
        }
    }

    /// Bakes a chunk unless it is held already, and tells whether it did.
    fn bake(&mut self, context: FrameContext, chunk: [i32; 2]) -> bool {
        let [x, y] = [chunk[0].rem_euclid(KEPT[0]), chunk[1].rem_euclid(KEPT[1])];
        let is_new = self.held[(y * KEPT[0] + x) as usize].replace(chunk) != Some(chunk);
        if is_new {
            let mut canvas = self.pixels.canvas();
            let mut place = canvas.sub(Rect::new(x * CHUNK, y * CHUNK, CHUNK, CHUNK));
            let fills =
                bake::chunk(context.world.level(), &context.look.texture, chunk, &mut place);
            for (kept, new) in self.fills[(y * CHUNK_CELLS) as usize..].iter_mut().zip(fills) {
                kept[(x * CHUNK_CELLS) as usize..][..new.len()].copy_from_slice(&new);
            }
        }
        is_new
    }

    /// The cells of a prepared area that have this in them.
    fn cells(&self, area: Rect, fill: Fill) -> Cells {
        Cells::of(area, 0, |col, row| {
            let [col, row] = [col.rem_euclid(KEPT_CELLS[0]), row.rem_euclid(KEPT_CELLS[1])];
            self.fills[row as usize][col as usize] == fill
        })
    }

    /// Rock is opaque here. Air is clear, but for the light that lava adds to it.
    pub fn draw(&self, context: FrameContext) -> Draw<'_> {
        Draw::image(&self.pixels).at(-context.area.x, -context.area.y).repeat().blend(Blend::Copy)
    }
}

/// The columns and rows of the squares of `side` pixels that `area` touches, and `margin` more.
pub(super) fn covered(area: Rect, side: i32, margin: i32) -> [RangeInclusive<i32>; 2] {
    let range =
        |from: i32, to: i32| from.div_euclid(side) - margin..=(to - 1).div_euclid(side) + margin;
    [range(area.x, area.right()), range(area.y, area.bottom())]
}

pub(super) fn places(
    columns: RangeInclusive<i32>,
    rows: RangeInclusive<i32>,
) -> impl Iterator<Item = [i32; 2]> {
    // A range without its end is quicker to step through.
    let columns = *columns.start()..columns.end() + 1;
    rows.flat_map(move |row| columns.clone().map(move |col| [col, row]))
}

/// Whether a cell is neither rock nor lava.
fn is_open(level: &Level, col: i32, row: i32) -> bool {
    !matches!(ground(level, col, row), Cell::Wall | Cell::Lava)
}

fn is_under_open_sky(level: &Level) -> bool {
    level.scenery().backdrop.map_or(level.theme() == Theme::Village, Vista::is_open_sky)
}

/// A cell, or outside the grid what the rules put there, so that a small level lies in a cave.
/// Under an open sky, the air at the grid's top goes on upwards.
#[inline]
pub(super) fn ground(level: &Level, col: i32, row: i32) -> Cell {
    level.grid().cell(col, row).unwrap_or_else(|| outside(level, col, row))
}

#[inline(never)]
fn outside(level: &Level, col: i32, row: i32) -> Cell {
    let grid = level.grid();
    match level.rule_set() {
        _ if row < 0 && grid.cell(col, 0) == Some(Cell::Empty) && is_under_open_sky(level) => {
            Cell::Empty
        }
        _ if row < 0 || !(0..grid.width()).contains(&col) => Cell::Wall,
        RuleSet::Classic(Edition::Third) => Cell::Wall,
        _ if grid.cell(col, grid.height() - 1) == Some(Cell::Wall) => Cell::Wall,
        RuleSet::Classic(Edition::Second) => Cell::Lava,
        RuleSet::Modern | RuleSet::Ember => grid
            .cell(col, grid.height() - 1)
            .filter(|&cell| cell == Cell::Lava)
            .unwrap_or(Cell::Empty),
    }
}
