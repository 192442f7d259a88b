//! The overdraw map: each pixel in the colour for how many of the frame's draws wrote it.

use super::listed::Listed;
use super::panel::{LINE, PanelLayout};
use crate::app::ui::style::{CENTRE, MIST};
use crate::raster::{Canvas, Color, Draw, Overdraw, Rect};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};

/// From no writes up, cold to hot. The last stands for any more, too.
const COLORS: [u32; 11] = [
    0x000000, 0x101a5c, 0x1c4aa8, 0x168aa8, 0x26b070, 0x9cd040, 0xffd840, 0xfb9231, 0xe83a30,
    0xff8ac0, 0xffffff,
];

pub struct Heat {
    overdraw: Overdraw,
    draws: usize,
    written: u32,
}

impl Heat {
    pub fn new() -> Self {
        Self { overdraw: Overdraw::new(FRAME_WIDTH, FRAME_HEIGHT), draws: 0, written: 0 }
    }

    pub fn count(&mut self, draws: &[Listed]) {
        self.overdraw.clear();
        self.draws = draws.len();
        self.written = draws.iter().map(|listed| self.overdraw.add(listed.draw)).sum();
    }

    pub fn writes_at(&self, [x, y]: [i32; 2]) -> u8 {
        self.overdraw.counts()[(y * FRAME_WIDTH + x) as usize]
    }

    /// Covers the frame with the map.
    pub fn paint(&self, canvas: &mut Canvas) {
        let colors = COLORS.map(Color::hex);
        let rows = self.overdraw.counts().chunks(FRAME_WIDTH as usize);
        for (pixels, counts) in canvas.rows_mut().zip(rows) {
            for (pixel, &count) in pixels.iter_mut().zip(counts) {
                *pixel = colors[usize::from(count).min(colors.len() - 1)];
            }
        }
    }

    pub fn show(&self, panels: &mut PanelLayout) {
        panels.open("Heat", "writes to each pixel", 11 + 3 * LINE + 2);
        let row = panels.take(11 + LINE + 2);
        let width = row.w / COLORS.len() as i32;
        let scale = Rect::new(row.x + 1, row.y + 3, width * COLORS.len() as i32, 7);
        panels.well(scale);
        for (count, color) in (0..).zip(COLORS) {
            let swatch = Rect { x: scale.x + count * width, w: width, ..scale };
            panels.canvas.draw(Draw::rect(swatch, Color::hex(color)));
            let label =
                if swatch.right() == scale.right() { "+".to_owned() } else { count.to_string() };
            panels.text(&label, [swatch.x + width / 2, scale.bottom()], CENTRE, MIST);
        }
        let mean = f64::from(self.written) / f64::from(FRAME_WIDTH * FRAME_HEIGHT);
        let most = self.overdraw.counts().iter().max().unwrap_or(&0);
        panels.fact("A pixel", &format!("mean {mean:.2}, most {most}"));
        panels.fact("Writes", &format!("{} in {} draws", self.written, self.draws));
    }
}
