//! Demo effects, one to a file in `effects/`, and the [`Lab`] that plays with them.
//!
//! An effect is a function of the time and its knobs, so time can stop, jump and run backwards.
//! The lab has no window, keys or clock: its caller passes those on.
//!
//! ```
//! use emberdeep::lab::{HEIGHT, Lab, WIDTH};
//! use emberdeep::raster::Surface;
//!
//! let mut lab = Lab::open("tunnel").unwrap();
//! lab.set_knob("twist", 0.5)?;
//! lab.seek(12.0);
//! let mut frame = Surface::new(WIDTH, HEIGHT);
//! lab.draw_effect(&mut frame.canvas());
//! assert!(frame.pixels().iter().all(|pixel| pixel.a == 255));
//! # Ok::<(), emberdeep::lab::KnobError>(())
//! ```

mod effects;
pub(crate) mod kit;
mod knob;
mod panel;

use std::time::Duration;

use crate::cycle::around;
use crate::raster::{Canvas, Rect};
use effects::{EFFECTS, Effect, Moment, Painter};
pub use knob::{Knob, KnobError};

/// The width of an effect, in pixels.
pub const WIDTH: i32 = 640;
/// The height of an effect, in pixels.
pub const HEIGHT: i32 = 360;
const FRAME: Rect = Rect::new(0, 0, WIDTH, HEIGHT);

/// Time starts again after this many seconds. Much later, an `f32` would move in visible jerks.
const LOOP_SECONDS: f64 = 3600.0;

/// How far one step of the panel moves time.
const SCRUB_SECONDS: f64 = 0.1;

/// One effect on show, with its knobs and its time.
pub struct Lab {
    /// The effect's place in the list.
    number: usize,
    painter: Painter,
    /// The knobs of every effect, so that each is found as it was left.
    settings: Vec<Vec<f32>>,
    /// Of the panel: the effect's name, then each knob, then the time.
    chosen_row: usize,
    seconds: f64,
    is_paused: bool,
    shows_panel: bool,
    /// What the last frame cost, until the effect has been told.
    cost: Option<Duration>,
    /// Room for the panel's numbers, so that a frame allocates nothing.
    label: String,
}

impl Default for Lab {
    fn default() -> Self {
        Self::new()
    }
}

/// Choosing an effect.
impl Lab {
    /// The first effect, running, with the panel shown.
    pub fn new() -> Self {
        Self::starting_at(0)
    }

    /// The effect of this name, in capitals or not, if there is one.
    pub fn open(name: &str) -> Option<Self> {
        Self::names().position(|known| known.eq_ignore_ascii_case(name)).map(Self::starting_at)
    }

    fn starting_at(number: usize) -> Self {
        let defaults = |effect: &Effect| effect.knobs.iter().map(|knob| knob.default).collect();
        Self {
            number,
            painter: (EFFECTS[number].start)(),
            settings: EFFECTS.iter().map(defaults).collect(),
            chosen_row: 0,
            seconds: 0.0,
            is_paused: false,
            shows_panel: true,
            cost: None,
            label: String::with_capacity(64),
        }
    }

    /// The name of each effect, in order.
    pub fn names() -> impl Iterator<Item = &'static str> {
        EFFECTS.iter().map(|effect| effect.name)
    }

    /// The name of the effect on show.
    pub fn name(&self) -> &'static str {
        self.effect().name
    }

    fn switch_to(&mut self, number: usize) {
        self.number = number;
        self.painter = (self.effect().start)();
        (self.seconds, self.cost) = (0.0, None);
    }

    fn effect(&self) -> &'static Effect {
        &EFFECTS[self.number]
    }
}

/// Knobs.
impl Lab {
    /// The effect's knobs, each with its value.
    pub fn knobs(&self) -> impl Iterator<Item = (&'static Knob, f32)> {
        self.effect().knobs.iter().zip(self.settings[self.number].iter().copied())
    }

    /// Chooses the row so many places down the panel, or up if negative, round and round. The
    /// first row is the effect, the last the time, and between them are the knobs.
    pub fn choose_row(&mut self, places: i32) {
        self.chosen_row = around(self.chosen_row, places as isize, self.effect().knobs.len() + 2);
    }

    /// Turns the chosen row up by so many steps, or down if negative: to another effect, another
    /// value of a knob, or another moment.
    pub fn turn(&mut self, steps: i32) {
        match self.chosen_row {
            0 => self.switch_to(around(self.number, steps as isize, EFFECTS.len())),
            _ => self.keep_turning(steps),
        }
    }

    /// What a held key adds to [`Lab::turn`]. It does not race through the effects.
    pub(crate) fn keep_turning(&mut self, steps: i32) {
        let Some(place) = self.chosen_row.checked_sub(1) else { return };
        match self.effect().knobs.get(place) {
            Some(knob) => {
                let value = &mut self.settings[self.number][place];
                *value = knob.turned(*value, steps);
            }
            None => self.scrub(f64::from(steps) * SCRUB_SECONDS),
        }
    }

    /// Sets the knob of this name to a value within its range.
    pub fn set_knob(&mut self, name: &str, value: f32) -> Result<(), KnobError> {
        let Effect { name: effect, knobs, .. } = *self.effect();
        let place = knobs.iter().position(|knob| knob.name.eq_ignore_ascii_case(name));
        let place = place.ok_or_else(|| KnobError::unknown(effect, name, knobs))?;
        self.settings[self.number][place] = knobs[place].checked(value)?;
        Ok(())
    }
}

/// Time.
impl Lab {
    /// The seconds since the effect began. They start again from 0 after an hour.
    pub fn time(&self) -> f64 {
        self.seconds
    }

    /// Goes to a moment. Time stops at 0 going back, and a number that is not finite is ignored.
    pub fn seek(&mut self, seconds: f64) {
        if seconds.is_finite() {
            self.seconds = if seconds > 0.0 { seconds % LOOP_SECONDS } else { 0.0 };
        }
    }

    /// Moves time forwards, or backwards if negative, paused or not.
    pub fn scrub(&mut self, seconds: f64) {
        self.seek(self.seconds + seconds);
    }

    /// Lets time pass, unless it is paused.
    pub fn advance(&mut self, seconds: f64) {
        if !self.is_paused {
            self.scrub(seconds);
        }
    }

    /// Stops time, or lets it run again.
    pub fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
    }

    /// Whether time is stopped.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }
}

/// Drawing.
impl Lab {
    /// Tells how long the last call of [`Lab::draw`] took, with no wait for the screen in it.
    /// The sprite storm then grows to fill a frame's time. Untold, it draws a fixed number.
    pub fn report_cost(&mut self, cost: Duration) {
        self.cost = Some(cost);
    }

    /// Hides the panel and the line of help, or shows them again.
    pub fn toggle_panel(&mut self) {
        self.shows_panel = !self.shows_panel;
    }

    pub(crate) fn shows_panel(&self) -> bool {
        self.shows_panel
    }

    /// Draws the effect, and over it the panel and a line of `help`, unless those are hidden.
    pub fn draw(&mut self, canvas: &mut Canvas, help: &str) {
        self.draw_effect(canvas);
        if self.shows_panel {
            self.draw_panel(canvas, help);
        }
    }

    pub(crate) fn draw_panel(&mut self, canvas: &mut Canvas, help: &str) {
        let mut label = std::mem::take(&mut self.label);
        panel::draw(canvas, self, help, &mut label);
        self.label = label;
    }

    /// Draws the effect alone, over every pixel of [`WIDTH`] by [`HEIGHT`].
    pub fn draw_effect(&mut self, canvas: &mut Canvas) {
        let values = &self.settings[self.number];
        let moment = Moment { time: self.seconds as f32, values, last_cost: self.cost.take() };
        (self.painter)(&mut canvas.clipped(FRAME), &moment);
    }
}
