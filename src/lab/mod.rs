//! Demo effects, one to a file in `effects/`, shaders, and the [`Lab`] that plays with them.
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
mod shaders;

use std::path::Path;
use std::time::Duration;

use crate::cycle::around;
use crate::files::FileError;
use crate::host::Storage;
use crate::host::native::Disk;
use crate::raster::{Canvas, Rect};
use effects::{EFFECTS, Effect, Moment, Painter};
pub use knob::{Knob, KnobError};
use shaders::{BUILT_IN, Script};
pub(crate) use shaders::{ENDINGS, Mouse, Pace, size_at};

/// The width of an effect, in pixels.
pub const WIDTH: i32 = 640;
/// The height of an effect, in pixels.
pub const HEIGHT: i32 = 360;
const FRAME: Rect = Rect::new(0, 0, WIDTH, HEIGHT);

/// Time starts again after this many seconds. Much later, an `f32` would move in visible jerks.
const LOOP_SECONDS: f64 = 3600.0;

/// How far one step of the panel moves time.
const SCRUB_SECONDS: f64 = 0.1;

/// The place of the user's own shader in the list, after the effects and the built-in shaders.
const OWN: usize = EFFECTS.len() + BUILT_IN.len();

/// The knobs of the effect of this name, unless it is a shader.
pub(crate) fn knobs_of_effect(name: &str) -> Option<&'static [Knob]> {
    EFFECTS.iter().find(|effect| effect.name == name).map(|effect| effect.knobs)
}

/// One effect on show, with its knobs and its time.
pub struct Lab {
    /// The effect's place in the list.
    number: usize,
    /// `None` while a shader is on show.
    painter: Option<Painter>,
    /// Each shader that has been on show, by its place in the list.
    scripts: Vec<Option<Script>>,
    /// The knobs of every effect, so that each is found as it was left.
    settings: Vec<Vec<f32>>,
    pub(crate) pace: Pace,
    pub(crate) mouse: Mouse,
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
        let mut lab = Self {
            number,
            painter: None,
            scripts: (0..=OWN).map(|_| None).collect(),
            settings: EFFECTS.iter().map(defaults).collect(),
            pace: Pace::Exact(None),
            mouse: Mouse::default(),
            chosen_row: 0,
            seconds: 0.0,
            is_paused: false,
            shows_panel: true,
            cost: None,
            label: String::with_capacity(64),
        };
        lab.settings.resize(OWN + 1, Vec::new());
        lab.switch_to(number);
        lab
    }

    /// The name of each effect, in order. The built-in shaders come last.
    pub fn names() -> impl Iterator<Item = &'static str> {
        EFFECTS.iter().map(|effect| effect.name).chain(BUILT_IN)
    }

    /// The name of the effect on show.
    pub fn name(&self) -> &'static str {
        self.script().map_or_else(|| EFFECTS[self.number].name, |script| script.name)
    }

    fn switch_to(&mut self, number: usize) {
        self.number = number;
        self.painter = EFFECTS.get(number).map(|effect| (effect.start)());
        if self.painter.is_none() && self.scripts[number].is_none() {
            let script = Script::built_in(BUILT_IN[number - EFFECTS.len()]);
            self.settings[number] = script.knobs.iter().map(|knob| knob.default).collect();
            self.scripts[number] = Some(script);
        }
        (self.seconds, self.cost) = (0.0, None);
    }

    /// How many effects there are to choose from.
    fn count(&self) -> usize {
        OWN + usize::from(self.has_own_shader())
    }

    fn knob_list(&self) -> &'static [Knob] {
        self.script().map_or_else(|| EFFECTS[self.number].knobs, |script| script.knobs)
    }
}

/// Shaders.
impl Lab {
    /// The shader in a `.glsl` or `.wgsl` file, written as for Shadertoy.
    #[doc(hidden)]
    pub fn open_shader(path: &Path) -> Result<Self, FileError> {
        let mut lab = Self::new();
        lab.read_shader(path, &Disk);
        lab.fault().cloned().map_or(Ok(lab), Err)
    }

    /// Why the shader on show does not run, if it does not: in the last frame, a loop may have
    /// been stopped for taking too long.
    #[doc(hidden)]
    pub fn fault(&self) -> Option<&FileError> {
        self.script()?.fault()
    }

    /// As [`Lab::load_shader`], with the text of the file.
    pub(crate) fn read_shader(&mut self, path: &Path, storage: &dyn Storage) {
        self.change_own(path, |script| script.read(storage));
    }

    /// Shows `source` as the user's own shader, and keeps the time and the knobs that were turned.
    /// After a [`Lab::fault`] the last good one runs on. The ending of `path` tells the language,
    /// and pictures are looked for beside it.
    #[cfg_attr(not(any(test, web_shell)), allow(dead_code))]
    pub(crate) fn load_shader(&mut self, path: &Path, source: &str, storage: &dyn Storage) {
        self.change_own(path, |script| script.load(source, Some(storage)));
    }

    fn change_own(&mut self, path: &Path, change: impl FnOnce(&mut Script)) {
        let script = self.scripts[OWN].get_or_insert_with(Script::default);
        let old: Vec<_> = script.knobs.iter().zip(self.settings[OWN].drain(..)).collect();
        script.rename(path);
        change(script);
        // A knob whose line has been edited takes the value that is now written there.
        let value =
            |knob: &Knob| old.iter().find(|it| it.0 == knob).map_or(knob.default, |it| it.1);
        self.settings[OWN].extend(script.knobs.iter().map(value));
        self.chosen_row = self.chosen_row.min(script.knobs.len() + 1);
        (self.number, self.painter) = (OWN, None);
    }

    pub(crate) fn has_own_shader(&self) -> bool {
        self.scripts[OWN].is_some()
    }

    /// Whether the effect on show is a shader. The others are written in Rust.
    #[cfg(web_shell)]
    pub(crate) fn shows_shader(&self) -> bool {
        self.script().is_some()
    }

    /// The file of the user's own shader, and those of its pictures.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.scripts[OWN].iter().flat_map(Script::files)
    }

    fn script(&self) -> Option<&Script> {
        self.scripts[self.number].as_ref()
    }
}

/// Knobs.
impl Lab {
    /// The effect's knobs, each with its value.
    pub fn knobs(&self) -> impl Iterator<Item = (&'static Knob, f32)> {
        self.knob_list().iter().zip(self.settings[self.number].iter().copied())
    }

    /// Chooses the row so many places down the panel, or up if negative, round and round. The
    /// first row is the effect, the last the time, and between them are the knobs.
    pub fn choose_row(&mut self, places: i32) {
        self.chosen_row = around(self.chosen_row, places as isize, self.knob_list().len() + 2);
    }

    /// Turns the chosen row up by so many steps, or down if negative: to another effect, another
    /// value of a knob, or another moment.
    pub fn turn(&mut self, steps: i32) {
        match self.chosen_row {
            0 => self.switch_to(around(self.number, steps as isize, self.count())),
            _ => self.keep_turning(steps),
        }
    }

    /// What a held key adds to [`Lab::turn`]. It does not race through the effects.
    pub(crate) fn keep_turning(&mut self, steps: i32) {
        let Some(place) = self.chosen_row.checked_sub(1) else { return };
        match self.knob_list().get(place) {
            Some(knob) => {
                let value = &mut self.settings[self.number][place];
                *value = knob.turned(*value, steps);
            }
            None => self.scrub(f64::from(steps) * SCRUB_SECONDS),
        }
    }

    /// Sets each knob as near as it goes to what `wanted` gives for its place, or else to its default.
    pub(crate) fn set_each_knob(&mut self, wanted: impl Fn(usize) -> Option<f32>) {
        for (place, knob) in self.knob_list().iter().enumerate() {
            let value = wanted(place).unwrap_or(knob.default);
            let value = if knob.is_whole() { value.round() } else { value };
            self.settings[self.number][place] = value.clamp(knob.least, knob.most);
        }
    }

    /// Sets the knob of this name to a value within its range.
    pub fn set_knob(&mut self, name: &str, value: f32) -> Result<(), KnobError> {
        let (effect, knobs) = (self.name(), self.knob_list());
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
        let canvas = &mut canvas.clipped(FRAME);
        if let Some(painter) = &mut self.painter {
            painter(canvas, &moment);
        } else if let Some(script) = &mut self.scripts[self.number] {
            script.draw(canvas, &moment, &mut self.mouse, &self.pace);
        }
    }
}
