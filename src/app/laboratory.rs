//! The lab as a screen. Its panel is worked like a menu, so keys and a pad are alike.

use std::time::{Duration, Instant};

use super::input::Actions;
use super::{App, Screen};
use crate::lab::Lab;
use crate::raster::Canvas;

/// How long left or right is held before it repeats, and then how often, in seconds.
const REPEAT_AFTER: f64 = 0.3;
const REPEAT_EVERY: f64 = 0.04;

#[derive(Default)]
pub(super) struct Laboratory {
    lab: Lab,
    /// For how many seconds left or right has been held.
    held: f64,
}

impl App {
    /// Goes to the lab's screen, with `lab` on show.
    pub fn enter_lab(&mut self, lab: Lab) {
        self.laboratory = Some(Laboratory { lab, held: 0.0 });
        self.open(Screen::Lab);
        self.refresh();
    }

    /// The lab, if it has been entered.
    pub fn lab(&self) -> Option<&Lab> {
        self.laboratory.as_ref().map(|laboratory| &laboratory.lab)
    }

    pub(super) fn work_lab(&mut self, work: fn(&mut Lab)) {
        let laboratory = self.laboratory.get_or_insert_default();
        work(&mut laboratory.lab);
        laboratory.held = 0.0;
    }

    pub(super) fn advance_lab(&mut self, elapsed: Duration) {
        let Laboratory { lab, held } = self.laboratory.get_or_insert_default();
        let is_held = |action| i32::from(self.controls.held().contains(action));
        let way = is_held(Actions::MENU_RIGHT) - is_held(Actions::MENU_LEFT);
        let repeats = |held: f64| ((held - REPEAT_AFTER).max(0.0) / REPEAT_EVERY) as i32;
        let before = repeats(*held);
        *held = if way == 0 { 0.0 } else { *held + elapsed.as_secs_f64() };
        lab.keep_turning(way * (repeats(*held) - before));
        lab.advance(elapsed.as_secs_f64());
        self.needs_drawing = true;
    }

    pub(super) fn draw_lab(&mut self, canvas: &mut Canvas) {
        let (lab, start) = (&mut self.laboratory.get_or_insert_default().lab, Instant::now());
        lab.draw(canvas, &self.menu.footer);
        lab.report_cost(start.elapsed());
    }
}
