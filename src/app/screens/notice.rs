//! A line of news at the foot of any screen. It ages by real time, even in a pause.

use std::time::Duration;

use super::style::{self, NIGHT, SNOW};
use crate::raster::{Canvas, Draw, Rect};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};

const SHOWN_FOR: Duration = Duration::from_millis(2500);
/// The height of its strip, in pixels.
const HEIGHT: i32 = 20;

/// A short message that goes away by itself.
pub struct Notice {
    text: String,
    age: Duration,
}

impl Notice {
    pub fn new(text: String) -> Self {
        Self { text, age: Duration::ZERO }
    }

    /// Ages it by `elapsed`, and tells whether its time is up.
    pub fn expires_after(&mut self, elapsed: Duration) -> bool {
        self.age = self.age.saturating_add(elapsed);
        self.age >= SHOWN_FOR
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let top = FRAME_HEIGHT - HEIGHT;
        canvas.draw(Draw::rect(Rect::new(0, top, FRAME_WIDTH, HEIGHT), NIGHT).opacity(220));
        style::line(&self.text, top + 4, SNOW, canvas);
    }
}
