//! A run in progress, with what follows it from attempt to attempt: the view, the source of its
//! buttons, and the recording.

use std::sync::Arc;

use super::input::Actions;
use super::pilot::Pilot;
use crate::raster::Canvas;
use crate::sim::{Buttons, Level, Progress, Replay, Run, Status};
use crate::view::{ButtonNames, Hud, View};

/// How long restart is held to start a modern level again, in ticks.
const RESTART_HOLD_TICKS: u32 = 60;
/// After how many of them the hold is no tap, and the player is told what it will do.
const RESTART_WARNING_TICKS: u32 = 15;
/// From the hero's soles up to its middle, in pixels.
const HERO_WAIST: i32 = 12;

/// Levels being played.
pub struct Play {
    levels: Vec<Arc<Level>>,
    run: Run,
    view: View,
    pilot: Pilot,
    restart_held_ticks: u32,
    /// Buttons that are played in the player's place while they last.
    script: std::vec::IntoIter<Buttons>,
    /// The current attempt so far, if attempts are recorded.
    recording: Option<Replay>,
    /// The text of the last attempt that ended, until it is taken.
    finished_recording: Option<String>,
}

impl Play {
    pub fn new(levels: Vec<Arc<Level>>) -> Self {
        let run = Run::new(levels.clone());
        Self {
            levels,
            view: View::new(run.world()),
            run,
            pilot: Pilot::default(),
            restart_held_ticks: 0,
            script: Default::default(),
            recording: None,
            finished_recording: None,
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn follow(&mut self, replay: &Replay) {
        self.script = replay.buttons().collect::<Vec<_>>().into_iter();
    }

    pub fn record(&mut self) {
        self.recording.get_or_insert_default();
    }

    pub fn press(&mut self, actions: Actions) {
        self.pilot.press(actions);
    }

    /// Drops presses that no tick has seen, so that they do not fire after a pause.
    pub fn forget_presses(&mut self) {
        self.pilot = Pilot::default();
    }

    /// How far a hold of restart has got, from 0 to 1, while that is worth showing.
    pub fn restart_progress(&self) -> Option<f64> {
        let share = f64::from(self.restart_held_ticks) / f64::from(RESTART_HOLD_TICKS);
        (RESTART_WARNING_TICKS..RESTART_HOLD_TICKS)
            .contains(&self.restart_held_ticks)
            .then_some(share)
    }

    /// Steps the run once, unless a hold of restart ends the attempt.
    pub fn tick(&mut self, held: Actions) -> Progress {
        let holds = held.contains(Actions::RESTART) && self.run.world().status() == Status::Playing;
        self.restart_held_ticks = if holds { self.restart_held_ticks.saturating_add(1) } else { 0 };
        if self.restart_held_ticks == RESTART_HOLD_TICKS {
            return self.restart_level();
        }
        let chosen = self.pilot.buttons(held, self.run.world());
        let buttons = self.script.next().unwrap_or(chosen);
        if let (Some(recording), Status::Playing) = (&mut self.recording, self.run.world().status())
        {
            recording.push(buttons);
        }
        let progress = self.run.step(buttons);
        if self.run.world().status() != Status::Playing {
            self.finish_recording();
        }
        match progress {
            Progress::Retry | Progress::NextLevel => self.begin_attempt(),
            _ => self.view.tick(self.run.world()),
        }
        progress
    }

    /// Gives up the attempt, for a life if they count.
    pub fn restart_level(&mut self) -> Progress {
        self.finish_recording();
        let progress = self.run.restart();
        if matches!(progress, Progress::Retry | Progress::NextLevel) {
            self.begin_attempt();
        }
        progress
    }

    /// Goes back to the first level, with all lives.
    pub fn start_over(&mut self) {
        self.run = Run::new(self.levels.clone());
        self.begin_attempt();
    }

    /// Ends the attempt's recording. An attempt with no ticks never replaces one that had some.
    pub fn finish_recording(&mut self) {
        if let Some(recording) = self.recording.as_mut().filter(|replay| replay.ticks() > 0) {
            let text = std::mem::take(recording).to_text(self.run.world().level());
            self.finished_recording = Some(text);
        }
    }

    pub fn take_recording(&mut self) -> Option<String> {
        self.finished_recording.take()
    }

    /// Makes signs call the controls by these names.
    pub fn name_controls(&mut self, names: &ButtonNames) {
        self.view.set_button_names(names);
    }

    /// Draws the world `fraction` of the way from the tick before last to the last.
    pub fn draw(&mut self, fraction: f64, canvas: &mut Canvas) {
        let lives = self.run.counts_lives().then_some(self.run.lives());
        self.view.draw(self.run.world(), fraction, Hud { lives, timer: None }, canvas);
    }

    /// The pixel of the frame at which the hero's middle is shown.
    pub fn hero_on_screen(&self, fraction: f64) -> [i32; 2] {
        let (area, [x, y]) = (self.view.area(fraction), self.view.hero_pixel(fraction));
        [x - area.x, y - area.y - HERO_WAIST]
    }

    /// Draws the world with no HUD.
    pub fn draw_scenery(&mut self, fraction: f64, canvas: &mut Canvas) {
        self.view.draw_scenery(self.run.world(), fraction, canvas);
    }

    fn begin_attempt(&mut self) {
        self.view = View::new(self.run.world());
        self.script = Default::default();
        self.forget_presses();
    }
}
