//! News at the top of any screen, one piece at a time. It ages by real time, even in a pause.

use std::collections::VecDeque;
use std::time::Duration;

use super::speech;
use super::style::{self, CENTRE, MIDDLE, SNOW};
use crate::raster::{Canvas, Rect};

/// A notice shows for the first, and for the second more with each character.
const SHOWN_FOR: Duration = Duration::from_millis(1800);
const READING_TIME: Duration = Duration::from_millis(45);
const MOST_WAITING: usize = 16;
const WIDTH: i32 = 520;

struct Notice {
    text: String,
    lines: Vec<String>,
}

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<Notice>,
    /// How long the first has shown.
    age: Duration,
}

impl Notices {
    pub fn push(&mut self, text: String) {
        if self.waiting.len() < MOST_WAITING
            && self.waiting.iter().all(|notice| notice.text != text)
        {
            self.waiting.push_back(Notice { lines: style::wrap(&text, WIDTH, 3), text });
        }
    }

    pub fn showing(&self) -> Option<&str> {
        self.waiting.front().map(|notice| notice.text.as_str())
    }

    pub fn dismiss(&mut self) {
        self.waiting.pop_front();
        self.age = Duration::ZERO;
    }

    /// Lets time pass, and tells whether the notice that shows has changed.
    pub fn age(&mut self, elapsed: Duration) -> bool {
        let Some(notice) = self.waiting.front() else { return false };
        self.age = self.age.saturating_add(elapsed);
        let is_read = self.age >= SHOWN_FOR + READING_TIME * notice.text.len().min(200) as u32;
        if is_read {
            self.dismiss();
        }
        is_read
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(Notice { lines, .. }) = self.waiting.front() else { return };
        let width = lines.iter().map(|line| style::width(line)).max().unwrap_or(0) + 28;
        // One line fits in the row of the HUD, clear of a level's name.
        let area = Rect::new(MIDDLE - width / 2, 6, width, lines.len() as i32 * 12 + 10);
        speech::plate(area, canvas);
        for (y, line) in (area.y + 5..).step_by(12).zip(lines) {
            style::text(line, [MIDDLE, y], CENTRE, SNOW, canvas);
        }
    }
}
