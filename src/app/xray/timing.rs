//! What each pass costs: a graph of the last frames, and a choice of the instructions that draw.

use std::collections::VecDeque;

use super::panel::{self, LINE, PanelLayout, ROOM};
use crate::app::ui::style::{self, GOLD, LEFT, MIST, NIGHT, SLATE, SNOW, STEEL};
use crate::raster::{Draw, Rect, SimdLevel};
use crate::view::Pass;

/// The milliseconds that each pass took in one frame.
pub type Times = [f32; Pass::COUNT];

/// The graph has a column of pixels for each frame.
const FRAMES: usize = ROOM as usize - 2;
const GRAPH_HEIGHT: i32 = 44;
/// Figures are medians of this many frames, so that one which the system held up does not show.
const RECENT: usize = 45;

pub struct Timing {
    /// Each level that the machine has, and the milliseconds of a frame when it was last used.
    levels: Vec<(SimdLevel, Option<f32>)>,
    chosen: usize,
    /// The newest first.
    frames: VecDeque<Times>,
    /// How many of them were drawn since the level was chosen.
    frames_at_level: usize,
}

fn passes() -> impl Iterator<Item = Pass> {
    Pass::PREPARATIONS.into_iter().chain(Pass::LAYERS)
}

fn total(times: &Times) -> f32 {
    times.iter().sum()
}

/// The value that `share` of them lie below.
fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get((values.len() as f32 * share) as usize).copied().unwrap_or_default()
}

impl Timing {
    pub fn new() -> Self {
        let levels: Vec<_> = SimdLevel::available().map(|level| (level, None)).collect();
        Self { chosen: levels.len() - 1, levels, frames: VecDeque::new(), frames_at_level: 0 }
    }

    pub fn level(&self) -> SimdLevel {
        self.levels[self.chosen].0
    }

    pub fn next_level(&mut self) {
        (self.chosen, self.frames_at_level) = ((self.chosen + 1) % self.levels.len(), 0);
    }

    pub fn note(&mut self, times: Times) {
        self.frames.push_front(times);
        self.frames.truncate(FRAMES);
        self.frames_at_level += 1;
        self.levels[self.chosen].1 = Some(self.median(total));
    }

    fn median(&self, of: impl Fn(&Times) -> f32) -> f32 {
        quantile(self.frames.iter().take(RECENT.min(self.frames_at_level)).map(of), 0.5)
    }

    pub fn show(&self, panels: &mut PanelLayout) {
        let lines = Pass::COUNT.div_ceil(2) + self.levels.len() + 1;
        let aside = format!("{:.2} ms a frame", self.median(total));
        panels.open("Time", &aside, GRAPH_HEIGHT + 5 + lines as i32 * LINE + 4);
        self.graph(panels);
        for (cell, pass) in panels.cells(Pass::COUNT).zip(passes()) {
            let time = format!("{:.2}", self.median(|times| times[pass as usize]));
            panels.legend(cell, panel::badge(pass), &time, true);
        }
        panels.take(4);
        for (index, (level, time)) in self.levels.iter().enumerate() {
            let line = panels.take(LINE);
            let cost = match (time, self.levels[0].1) {
                (Some(time), Some(scalar)) => format!("{time:.2} ms   speed ×{:.1}", scalar / time),
                (Some(time), None) => format!("{time:.2} ms"),
                (None, _) => "not tried yet".to_owned(),
            };
            let is_chosen = index == self.chosen;
            if is_chosen {
                style::highlight(line.moved(0, 1), line.x + 30, panels.canvas);
                panels.text("▶", [line.x + 1, line.y], LEFT, GOLD);
            }
            let inks = if is_chosen { [GOLD, SNOW] } else { [MIST, STEEL] };
            let line = Rect { x: line.x + 9, w: line.w - 10, ..line };
            panels.pair(line, (level.name(), inks[0]), (&cost, inks[1]));
        }
        panels.hint("Tab: other instructions");
    }

    /// A stack of the passes for each frame, the newest on the right.
    fn graph(&self, panels: &mut PanelLayout) {
        let row = panels.take(GRAPH_HEIGHT + 5);
        let area = Rect::new(row.x + 1, row.y + 2, FRAMES as i32, GRAPH_HEIGHT);
        panels.well(area);
        // The top is a power of two, so that it seldom changes, and a rare spike runs off it.
        let tall = quantile(self.frames.iter().map(total), 0.9);
        let top = (tall * 1.2).log2().ceil().max(-2.0).exp2();
        let middle = Rect { y: area.y + area.h / 2, h: 1, ..area };
        panels.canvas.draw(Draw::rect(middle, SLATE).opacity(110));
        for (x, times) in (area.x..area.right()).rev().zip(&self.frames) {
            let (mut sum, mut floor) = (0.0, area.bottom());
            for pass in passes() {
                sum += times[pass as usize];
                let y = area.bottom() - ((sum / top).min(1.0) * area.h as f32).round() as i32;
                panels.canvas.draw(Draw::rect(Rect::new(x, y, 1, floor - y), panel::badge(pass).1));
                floor = y;
            }
        }
        let label = format!("{top} ms");
        let plate = Rect { w: style::width(&label) + 4, h: LINE, ..area };
        panels.canvas.draw(Draw::rect(plate, NIGHT).opacity(200));
        panels.text(&label, [area.x + 2, area.y - 1], LEFT, MIST);
    }
}
