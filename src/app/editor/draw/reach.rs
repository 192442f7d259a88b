//! The reach of a jump, as two outlined regions: one for a jump alone, and one with a dash.

use std::collections::BTreeMap;

use crate::app::editor::camera::Camera;
use crate::app::editor::widgets::TRAIL;
use crate::app::ui::style::GOLD;
use crate::raster::{Canvas, Color, Draw, Rect};
use crate::solve::Reach;

#[derive(Default)]
pub struct ReachMap {
    reach: Reach,
    inks: BTreeMap<(i32, i32), Color>,
}

impl ReachMap {
    pub fn set(&mut self, reach: &Reach) {
        if self.reach != *reach {
            let dash = reach.dash.iter().map(|&cell| (cell, TRAIL));
            self.inks = dash.chain(reach.jump.iter().map(|&cell| (cell, GOLD))).collect();
            self.reach = reach.clone();
        }
    }

    pub fn draw(&self, camera: Camera, canvas: &mut Canvas) {
        for (&(col, row), &ink) in &self.inks {
            let area = camera.cell_pixels([col, row]);
            canvas.draw(Draw::rect(area, ink.faded(if ink == GOLD { 44 } else { 30 })));
            let (across, down) = (Rect { h: 1, ..area }, Rect { w: 1, ..area });
            for (beside, edge) in [
                ((col, row - 1), across),
                ((col, row + 1), across.moved(0, area.h - 1)),
                ((col - 1, row), down),
                ((col + 1, row), down.moved(area.w - 1, 0)),
            ] {
                if self.inks.get(&beside).is_none_or(|&other| ink == GOLD && other != GOLD) {
                    canvas.draw(Draw::rect(edge, ink));
                }
            }
        }
    }
}
