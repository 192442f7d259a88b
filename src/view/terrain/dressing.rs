//! Plants, crystals and machinery that the rules know nothing of, scattered by a hash of the place.
//!
//! A theme's sheet has clips whose names start with `floor`, `lamp` or `hang`, and any number of each.

use std::ops::RangeInclusive;

use super::{covered, ground, places};
use crate::raster::{Color, DrawList};
use crate::sheet::{Frame, Sheet};
use crate::sim::{Cell, Level};
use crate::view::noise::{chance, hash};
use crate::view::{FrameContext, TILE};

/// The share of ceiling cells that something hangs from, and of floor cells that something stands on.
const HANGING_SHARE: f32 = 0.42;
const STANDING_SHARE: f32 = 0.3;
/// One floor cell in this many may hold a lamp, so that lamps never crowd.
const LAMP_SPACING: i32 = 9;
/// How far a piece, or its light, can reach from its cell, in cells.
const REACH: i32 = 4;

/// One piece of dressing.
struct Piece<'a> {
    frame: &'a Frame,
    /// Where it is rooted, in the frame's pixels.
    at: [i32; 2],
    flipped: bool,
    is_lamp: bool,
}

/// Where each lamp in or near a frame is rooted, in its pixels.
pub(in crate::view) fn lamps(context: FrameContext) -> impl Iterator<Item = [i32; 2]> {
    let [columns, rows] = covered(context.area, TILE, REACH);
    let [first, last] = [columns.start(), columns.end()].map(|col| col.div_euclid(LAMP_SPACING));
    let cells = places(first..=last, rows).map(|[group, row]| [lamp_column(group, row), row]);
    let near = cells.filter(move |[col, _]| columns.contains(col));
    pieces(context, near).filter(|piece| piece.is_lamp).map(|piece| piece.at)
}

/// The one column of a group of [`LAMP_SPACING`] that may hold a lamp.
fn lamp_column(group: i32, row: i32) -> i32 {
    group * LAMP_SPACING + (hash(group, row, 24) % 6) as i32
}

fn pieces<'a>(
    context: FrameContext<'a>,
    cells: impl Iterator<Item = [i32; 2]>,
) -> impl Iterator<Item = Piece<'a>> {
    let (level, sheet) = (context.world.level(), context.art.sheet(context.look.dressing));
    cells.filter_map(move |[col, row]| {
        let is = |dx: i32, dy: i32, cell: Cell| ground(level, col + dx, row + dy) == cell;
        if context.options.high_contrast || !is(0, 0, Cell::Empty) {
            return None;
        }
        let luck = chance(col, row, 21);
        let (kind, y) = if is(0, 1, Cell::Wall) && is(0, -1, Cell::Empty) {
            let is_lamp = col == lamp_column(col.div_euclid(LAMP_SPACING), row)
                && [-1, 1].into_iter().all(|dx| is(dx, 1, Cell::Wall) && is(dx, 0, Cell::Empty));
            (if is_lamp { "lamp" } else { (luck < STANDING_SHARE).then_some("floor")? }, row + 1)
        } else if luck < HANGING_SHARE
            && is(0, -1, Cell::Wall)
            && (1..=3).all(|dy| is(0, dy, Cell::Empty))
        {
            ("hang", row)
        } else {
            return None;
        };
        let (across, rows) = match kind {
            "lamp" => (2, row - 2..=row),
            "floor" => (1, row - 1..=row),
            _ => (1, row..=row + 3),
        };
        if starts_an_actor(level, col - across..=col + across, rows) {
            return None;
        }
        let bits = hash(col, row, 23);
        let frame = variant(sheet, kind, bits >> 8, context.seconds() + f64::from(luck) * 9.0)?;
        let at = [col * TILE + 6 + (bits % 5) as i32 - context.area.x, y * TILE - context.area.y];
        Some(Piece { frame, at, flipped: bits & 128 != 0, is_lamp: kind == "lamp" })
    })
}

/// Whether any actor starts in these cells. Dressing keeps clear, so as never to pass for one.
fn starts_an_actor(
    level: &Level,
    columns: RangeInclusive<i32>,
    mut rows: RangeInclusive<i32>,
) -> bool {
    let (actors, width) = (level.actors(), level.grid().width());
    let before = |cell: i32| actors.partition_point(|actor| i64::from(actor.order()) < cell.into());
    let [from, to] = [*columns.start(), columns.end() + 1].map(|col| col.clamp(0, width));
    rows.any(|row| before(row * width + from) < before(row * width + to))
}

fn variant<'a>(sheet: &'a Sheet, kind: &str, choice: u32, seconds: f64) -> Option<&'a Frame> {
    let mut clips = sheet.clips().iter().filter(|clip| clip.name().starts_with(kind));
    let clip = clips.nth((choice as usize).checked_rem(clips.clone().count())?)?;
    Some(&sheet.frames()[clip.frame_at(seconds)])
}

pub(in crate::view) fn list<'a>(context: FrameContext<'a>, list: &mut DrawList<'a>) {
    let [columns, rows] = covered(context.area, TILE, REACH);
    for Piece { frame, at: [x, y], flipped, is_lamp } in pieces(context, places(columns, rows)) {
        // A lamp's own glow is added over it, and must not make it as bright as a pick-up.
        let tint = if is_lamp { context.look.lamp_shade } else { Color::WHITE };
        list.push("dressing", frame.draw().at(x, y).flip_x(flipped).tint(tint));
    }
}
