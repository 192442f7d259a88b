//! Why the player's own files do not open.

use super::style::{self, EMBER, FLAME, FRAME, LEFT, MIST, NIGHT, SNOW};
use crate::catalog;
use crate::files::{FileError, printable};
use crate::raster::{Canvas, Draw, Rect};

const MOST_SHOWN: usize = 3;
const LINE: i32 = 12;
const MARGIN: i32 = 10;

/// What is wrong with a file, short enough for the screen.
pub fn explain(error: &FileError) -> String {
    // A pasted code has no file to name.
    if error.path.as_os_str() == catalog::CODE && error.problem.line.is_none() {
        return format!("{}.", style::capitalised(&printable(&error.problem.message)));
    }
    FileError::new(error.path.file_name().unwrap_or_default(), error.problem.clone()).to_string()
}

/// A strip that stays over every screen until the files are mended.
#[derive(Default)]
pub struct Faults {
    lines: Vec<String>,
}

impl Faults {
    pub fn new<'a>(faults: impl Iterator<Item = &'a FileError>) -> Self {
        let wrap = |fault| style::wrap(&explain(fault), FRAME.w - 2 * MARGIN, 3);
        Self { lines: faults.take(MOST_SHOWN).flat_map(wrap).collect() }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.lines.is_empty() {
            return;
        }
        let height = (self.lines.len() as i32 + 1) * LINE + MARGIN;
        let area = Rect { y: FRAME.h - height, h: height, ..FRAME };
        canvas.draw(Draw::gradient(area, EMBER, NIGHT));
        canvas.draw(Draw::rect(Rect { h: 1, ..area }, FLAME));
        let lines = self.lines.iter().map(|line| (line.as_str(), SNOW));
        let lines = lines.chain([("The last good version stays in use.", MIST)]);
        for (y, (line, ink)) in (area.y + MARGIN / 2..).step_by(LINE as usize).zip(lines) {
            style::text(line, [MARGIN, y], LEFT, ink, canvas);
        }
    }
}
