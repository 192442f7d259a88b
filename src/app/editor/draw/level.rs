//! The level itself: as the game draws it, or from afar as a plan with a colour for each kind of cell.

use std::sync::Arc;

use crate::app::editor::order::Topic;
use crate::app::editor::panels::Panel;
use crate::app::editor::state::State;
use crate::app::editor::things;
use crate::app::ui::style::NIGHT;
use crate::raster::{Canvas, Color};
use crate::sim::blueprint::Point;
use crate::view::{Art, Preview, Sight, TILE};

/// The fewest pixels to a cell at which the game's own pictures can be made out.
pub const LEAST_PICTURED: i32 = TILE / 2;

pub fn is_choosing_a_look(state: &State) -> bool {
    state.panels.iter().any(|it| matches!(it, Panel::Form(form) if form.topic == Topic::Look))
}

pub fn draw(
    state: &State,
    preview: &mut Preview,
    art: &Arc<Art>,
    high_contrast: bool,
    ticks: u32,
    canvas: &mut Canvas,
) {
    let (camera, blueprint) = (state.camera, state.level());
    if camera.side < LEAST_PICTURED {
        return plan(state, |pixel| camera.cell_at(pixel), canvas);
    }
    let (side, corner, with_darkness) = (camera.side, camera.corner, is_choosing_a_look(state));
    preview
        .draw(Sight { blueprint, art, side, corner, ticks, with_darkness, high_contrast }, canvas);
}

/// Gives each pixel of `canvas` the colour of the cell that it shows.
pub fn plan(state: &State, cell_at: impl Fn([i32; 2]) -> Point, canvas: &mut Canvas) {
    let (inks, area) = (things::inks(state.hand.rules), canvas.area());
    for (y, pixels) in (area.y..).zip(canvas.rows_mut()) {
        for (x, pixel) in (area.x..).zip(pixels) {
            let glyph = state.level().get(cell_at([x, y]));
            *pixel =
                glyph.map_or(NIGHT, |it| inks.get(it as usize).copied().unwrap_or(Color::BLACK));
        }
    }
}
