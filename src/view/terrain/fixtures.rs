//! The cells that are drawn from a sheet: ledges and spikes.

use super::{covered, places};
use crate::raster::DrawList;
use crate::sim::{Cell, Pointing};
use crate::view::noise::chance;
use crate::view::{FrameContext, TILE};

pub(in crate::view) fn list<'a>(context: FrameContext<'a>, list: &mut DrawList<'a>) {
    let grid = context.world.level().grid();
    let [columns, rows] = covered(context.area, TILE, 0);
    for [col, row] in places(columns, rows) {
        let (x, y) = (col * TILE - context.area.x, row * TILE - context.area.y);
        match grid.cell(col, row) {
            Some(Cell::Ledge) => {
                let goes_on = |dx| grid.cell(col + dx, row) == Some(Cell::Ledge);
                let clip = match (goes_on(-1), goes_on(1)) {
                    (false, false) => "single",
                    (false, true) => "left",
                    (true, true) => "middle",
                    (true, false) => "right",
                };
                let frame = context.art.sheet("ledge").frame_at(clip, 0.0);
                list.push("ledge", frame.draw().at(x + TILE / 2, y + TILE));
            }
            Some(Cell::Spikes(pointing)) => {
                // The picture turns about the middle of its base.
                let (turns, [dx, dy]) = match pointing {
                    Pointing::Up => (0, [TILE / 2, TILE]),
                    Pointing::Right => (1, [0, TILE / 2]),
                    Pointing::Down => (2, [TILE / 2, 0]),
                    Pointing::Left => (3, [TILE, TILE / 2]),
                };
                let seconds = context.seconds() + f64::from(chance(col, row, 31)) * 3.0;
                let sheet = context.art.sheet("spikes");
                // A player's sheet may have no clip for each theme.
                let own = sheet.clip(context.look.spikes()).map(|clip| clip.name());
                let frame = sheet.frame_at(own.unwrap_or("up"), seconds);
                list.push("spikes", frame.draw().quarter_turns(turns).at(x + dx, y + dy));
            }
            _ => {}
        }
    }
}
