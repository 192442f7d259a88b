//! The demo: scenes of effects, shaders and the game's art, cut to music by a text timeline.
//!
//! `reader` makes a [`Timeline`] of the text, and `stage` draws any moment of it. A picture depends
//! only on the time, so a [`Demo`] can be paused, scrubbed, and given a new timeline as it runs.
//! `docs/demo.md` describes the text.

mod curve;
mod figures;
mod footage;
mod picture;
mod reader;
mod shading;
mod stage;
mod stock;
#[cfg(test)]
mod tests;
mod timeline;
mod wipe;

use std::fmt::Write;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use crate::assets;
use crate::files::{FileError, Problem};
use crate::host::Host;
use crate::raster::Canvas;
use crate::shader;
use crate::sound::Tune;
use crate::view::{Art, PictureOptions};
pub use reader::read;
use stage::Stage;
pub use timeline::Timeline;

/// How the name of a timeline's file ends.
pub const ENDING: &str = "demo";
/// Where the built-in demo's files are among the assets.
pub const FOLDER: &str = "demo/";
const BUILT_IN: &str = "demo/one-ember.demo";

/// Going back from this far into a scene goes to its start, and from nearer to the one before.
const REWIND_SECONDS: f64 = 1.0;
/// Sums of seconds miss the start of a beat by less than this.
const SLACK: f64 = 1e-6;

/// The music of the built-in demo, for a mixer that has no timeline.
#[cfg(any(test, web_shell))]
pub fn built_in_tune() -> Arc<Tune> {
    let score = crate::sound::Score::parse(assets::text("demo/one-ember.score"));
    Arc::new(score.expect("the tests play the built-in demo").piece())
}

/// How a demo is being watched.
#[derive(Clone, Copy)]
pub struct Viewing<'a> {
    pub art: &'a Arc<Art>,
    pub options: PictureOptions,
    /// With a host, shaders keep pace by dropping in resolution. Without, they take their time.
    pub host: Option<&'a Host>,
}

/// A timeline, and the moment that it has reached.
pub struct Demo {
    timeline: Timeline,
    stage: Stage,
    seconds: f64,
    pub is_paused: bool,
    repeats: bool,
    is_own: bool,
    is_prepared: bool,
}

impl Demo {
    pub fn built_in() -> Self {
        let timeline = read(Path::new(BUILT_IN), &mut |path| {
            Ok(assets::text(&path.to_string_lossy().replace('\\', "/")).to_owned())
        });
        Self { is_own: false, ..Self::own(timeline.expect("the tests play the built-in demo")) }
    }

    /// The player's own, which plays round and round.
    pub fn own(timeline: Timeline) -> Self {
        let stage = Stage::new(&timeline);
        let (is_paused, repeats, is_prepared) = Default::default();
        Self { timeline, stage, seconds: 0.0, is_paused, repeats, is_own: true, is_prepared }
    }

    pub fn is_own(&self) -> bool {
        self.is_own
    }

    /// Takes an edit of the timeline, and keeps the time and all the pictures that are still used.
    pub fn replace(&mut self, mut timeline: Timeline) {
        self.stage.stock.follow(&self.timeline.sources, &timeline.sources);
        if timeline.music.text == self.timeline.music.text {
            // A mixer starts any tune afresh that is not the very same.
            timeline.music.tune = Arc::clone(self.tune());
        }
        self.timeline = timeline;
        self.seek(self.seconds);
    }

    pub fn tune(&self) -> &Arc<Tune> {
        &self.timeline.music.tune
    }

    /// Makes one more of the pictures and tables that would hold up a cut, and tells what share of
    /// them is made. Time stands still until this has given `None`.
    pub fn prepare(&mut self, viewing: Viewing) -> Option<f32> {
        let sources = if self.is_prepared { &[][..] } else { &self.timeline.sources };
        let share = self.stage.stock.make_next(sources, viewing);
        self.is_prepared = share.is_none();
        share
    }

    /// Draws the present moment over a whole frame.
    pub fn draw(&mut self, viewing: Viewing, canvas: &mut Canvas) {
        self.stage.draw(&self.timeline, self.seconds, viewing, canvas);
    }

    /// Tells of a shader that had to be stopped.
    pub fn check(&self) -> Result<(), FileError> {
        let fault = |path| FileError::new(path, Problem::new(shader::ENDLESS));
        self.stage.stock.endless_shader(&self.timeline.sources).map(fault).map_or(Ok(()), Err)
    }
}

/// Time.
impl Demo {
    /// In seconds.
    pub fn time(&self) -> f64 {
        self.seconds
    }

    pub fn length(&self) -> f64 {
        self.scene_spans().last().map_or(0.0, |span| span.end)
    }

    pub fn is_running(&self) -> bool {
        self.is_prepared && !self.is_paused
    }

    /// Goes to the nearest moment that the timeline has.
    pub fn seek(&mut self, seconds: f64) {
        self.seconds = seconds.min(self.length() - 2.0 * SLACK).max(0.0);
    }

    /// Lets time pass, and tells whether the demo goes on.
    pub fn advance(&mut self, seconds: f64) -> bool {
        let span = if self.repeats { self.span(self.scene()) } else { 0.0..self.length() };
        let later = self.seconds + if self.is_running() { seconds } else { 0.0 };
        let is_over = later >= span.end;
        self.seek(if is_over {
            span.start + (later - span.end) % (span.end - span.start)
        } else {
            later
        });
        !is_over || self.is_own || self.repeats
    }

    /// A paused demo lands on a beat. One that runs keeps its place within the beat, and so its rhythm.
    pub fn skip_beats(&mut self, beats: i32) {
        let beat = self.seconds / self.timeline.beat_seconds;
        let from = match beats.signum() * i32::from(self.is_paused) {
            1 => (beat + 0.01).floor(),
            -1 => (beat - 0.01).ceil(),
            _ => beat,
        };
        self.seek((from + f64::from(beats)) * self.timeline.beat_seconds);
    }

    pub fn skip_scenes(&mut self, scenes: isize) {
        let is_well_in = self.seconds > self.span(self.scene()).start + REWIND_SECONDS;
        let scene =
            self.scene().saturating_add_signed(scenes + isize::from(scenes < 0 && is_well_in));
        if scene < self.timeline.scenes.len() {
            self.seek(self.span(scene).start);
        }
    }

    /// Makes the scene on show play again and again, or lets the demo go on.
    pub fn toggle_repeat(&mut self) {
        self.repeats ^= true;
    }

    pub fn repeats(&self) -> bool {
        self.repeats
    }

    fn scene(&self) -> usize {
        self.timeline.scene_at(self.seconds)
    }

    fn span(&self, scene: usize) -> Range<f64> {
        let beats = &self.timeline.scenes[scene].beats;
        beats.start * self.timeline.beat_seconds..beats.end * self.timeline.beat_seconds
    }

    /// The seconds of each scene.
    pub fn scene_spans(&self) -> impl Iterator<Item = Range<f64>> {
        (0..self.timeline.scenes.len()).map(|scene| self.span(scene))
    }

    pub fn scene_name(&self) -> &str {
        &self.timeline.scenes[self.scene()].name
    }

    /// Puts in `text` the scene's beat, as a timeline counts it, and the time.
    pub fn write_place(&self, text: &mut String) {
        let since = (self.seconds - self.span(self.scene()).start).max(0.0);
        text.clear();
        _ = write!(
            text,
            "beat {:.1}     {:.2} s",
            since / self.timeline.beat_seconds,
            self.seconds
        );
    }
}
