//! A world in motion, with what follows it from attempt to attempt: its view, a ghost, the way back
//! and the recording. It is told which buttons are down, and never why it is being played.

mod attempt;
mod ghost;
mod overlay;
mod pilot;
pub mod player;
pub mod reel;

use std::sync::Arc;

use crate::app::saves::Settings;
use crate::raster::Canvas;
use crate::sim::{Buttons, Level, Replay, Run, RunOutcome, Status, Vec2, World};
use crate::view::{Art, ButtonNames, PictureOptions, Probe, Readouts, TILE, View};
use attempt::Attempt;
use ghost::Ghost;
use overlay::Overlay;
use reel::{Move, Reel};

/// From the hero's soles up to its middle, in pixels.
const HERO_WAIST: i32 = 12;

/// What a play does besides moving its world. By default, nothing.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    /// Whether the last ten seconds can be stepped back through.
    pub keeps_past: bool,
    pub shows_timer: bool,
    /// What the timer adds to the attempt's own time, in ticks.
    pub timer_offset: i64,
    pub shows_ghost: bool,
    /// Whether the wipe closes over a death or a win.
    pub wipes: bool,
}

/// Levels being played.
pub struct Play {
    pub extras: Extras,
    pub overlay: Overlay,
    run: Run,
    view: View,
    /// What is drawn in place of the world, while that waits for a talk.
    still: Option<World>,
    attempt: Attempt,
    reel: Reel,
    /// Buttons that are played in place of those given, while they last.
    script: Vec<Buttons>,
    ghost: Option<Ghost>,
    keeps_recordings: bool,
    /// The text of the last attempt that ended, until it is taken.
    finished_recording: Option<String>,
    /// Whether its levels' files are being edited in another window.
    takes_edits: bool,
}

impl Play {
    /// Plays `run` from where it stands.
    pub fn new(run: Run) -> Self {
        let mut reel = Reel::default();
        reel.cut(&run);
        Self {
            extras: Extras::default(),
            overlay: Overlay::default(),
            view: View::new(run.world()),
            run,
            still: None,
            attempt: Attempt::new(),
            reel,
            script: Vec::new(),
            ghost: None,
            keeps_recordings: false,
            finished_recording: None,
            takes_edits: false,
        }
    }

    /// One level, which can be tried any number of times.
    pub fn of(level: &Arc<Level>) -> Self {
        Self::new(Run::without_lives(vec![Arc::clone(level)]))
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn world(&self) -> &World {
        self.run.world()
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn reel(&self) -> &Reel {
        &self.reel
    }

    /// What the timer shows, in ticks.
    pub fn time(&self) -> u32 {
        (i64::from(self.world().clock()) + self.extras.timer_offset).try_into().unwrap_or(0)
    }

    /// Keeps this attempt out of the records and the recordings.
    pub fn disown(&mut self) {
        self.attempt.is_disowned = true;
    }

    pub fn count_as_assisted(&mut self) {
        self.attempt.is_assisted = true;
    }

    /// Whether the player did all of this attempt, and neither a replay nor an edit had a hand in it.
    pub fn is_players_own(&self) -> bool {
        self.script.is_empty() && !self.attempt.is_disowned
    }
}

/// Time.
impl Play {
    /// Lets a tick pass with `buttons` down, or with those of the replay that it follows.
    pub fn step(&mut self, buttons: Buttons) -> RunOutcome {
        let (status, tick) = (self.world().status(), self.world().tick());
        let buttons = self.script.get(tick as usize).copied().unwrap_or(buttons);
        self.reel.note(Move::Step(buttons), self.overlay);
        self.attempt.is_assisted |=
            status == Status::Playing && buttons.intersects(Buttons::ASSISTS);
        self.attempt.note(self.run.world(), buttons, self.extras.keeps_past);
        let outcome = self.run.step(buttons);
        self.ghost.take_if(|_| outcome == RunOutcome::NextLevel);
        if matches!(outcome, RunOutcome::Retry | RunOutcome::NextLevel) {
            self.begin_attempt();
            return outcome;
        }
        self.view.tick(self.run.world());
        self.step_ghost();
        if self.world().status() != status {
            self.store_recording();
        }
        outcome
    }

    /// Lets a tick pass with no button down, and keeps nothing of it, so that it can go on for ever.
    pub fn idle(&mut self) {
        match self.run.step(Buttons::empty()) {
            RunOutcome::Retry | RunOutcome::NextLevel => self.begin_attempt(),
            _ => self.view.tick(self.run.world()),
        }
    }

    /// Undoes the last tick, if it is among those that are kept.
    pub fn step_back(&mut self) {
        if let Some(world) = self.attempt.rewind() {
            self.reel.note(Move::Rewind, self.overlay);
            self.run.restore(world);
            self.view.tick(self.run.world());
        }
    }

    /// Gives up the attempt, for a life if they count.
    pub fn restart_level(&mut self) -> RunOutcome {
        self.finish_recording();
        let outcome = self.run.restart();
        self.ghost.take_if(|_| outcome == RunOutcome::NextLevel);
        if matches!(outcome, RunOutcome::Retry | RunOutcome::NextLevel) {
            self.begin_attempt();
        }
        outcome
    }

    /// Goes back to the first level, with all lives.
    pub fn start_over(&mut self) {
        let start = if self.run.counts_lives() { Run::new } else { Run::without_lives };
        self.run = start(self.run.levels().to_vec());
        self.begin_attempt();
    }

    fn begin_attempt(&mut self) {
        (self.view, self.still) = (View::new(self.run.world()), None);
        self.attempt = Attempt::new();
        self.reel.cut(&self.run);
        self.script.clear();
        self.ghost.iter_mut().for_each(|ghost| ghost.start(self.run.world().level()));
    }
}

/// Talk, during which the world is not stepped.
impl Play {
    /// Shows the world at rest from now on, with its hero facing the column `x`.
    pub fn rest(&mut self, x: f64) {
        self.still = Some(self.world().at_rest(x));
    }

    /// Lets the picture of the world at rest live for a tick.
    pub fn linger(&mut self) {
        self.still.iter().for_each(|still| self.view.linger(still));
    }

    /// Shows the world itself again.
    pub fn wake(&mut self) {
        self.still = None;
    }

    /// Whether the level's first wick has caught on this very tick.
    pub fn has_just_kindled(&self) -> bool {
        self.view.has_just_kindled()
    }
}

/// Replays: one to follow, one to race, and its own.
impl Play {
    /// Lets `replay` play the current attempt, as far as it goes.
    pub fn follow(&mut self, replay: &Replay) {
        self.script = replay.buttons().collect();
    }

    /// Whether a replay has had a hand in the current attempt.
    pub fn follows_a_replay(&self) -> bool {
        !self.script.is_empty()
    }

    /// How much of the replay that it follows has been played, from 0 to 1.
    pub fn script_progress(&self) -> f64 {
        (f64::from(self.world().tick()) / self.script.len().max(1) as f64).min(1.0)
    }

    /// Runs a ghost with these buttons beside each attempt at the current level. One that the player
    /// has `asked_for` shows whatever the settings say.
    pub fn race(&mut self, buttons: Vec<Buttons>, asked_for: bool) {
        self.ghost = Some(Ghost::new(buttons, asked_for, self.world().level()));
    }

    /// What [`Play::race`] was given.
    pub fn rival(&self) -> Option<(Vec<Buttons>, bool)> {
        self.ghost.as_ref().map(|ghost| (ghost.buttons.clone(), ghost.is_asked_for))
    }

    fn step_ghost(&mut self) {
        let Some(ghost) = &mut self.ghost else { return };
        let shows = self.extras.shows_ghost || ghost.is_asked_for;
        self.view.tick_ghost(ghost.keep_up_with(self.run.world()).filter(|_| shows));
    }

    pub fn record(&mut self) {
        self.keeps_recordings = true;
    }

    /// Ends the recording of an attempt that has no verdict. One that has was stored then.
    pub fn finish_recording(&mut self) {
        if self.world().status() == Status::Playing {
            self.store_recording();
        }
    }

    /// An attempt with no ticks never replaces one that had some.
    fn store_recording(&mut self) {
        if self.keeps_recordings && self.attempt.ticks() > 0 && !self.attempt.is_disowned {
            self.finished_recording = Some(self.attempt.replay().to_text(self.world().level()));
        }
    }

    pub fn take_recording(&mut self) -> Option<String> {
        self.finished_recording.take()
    }
}

/// Edits.
impl Play {
    /// Lets the run take edited levels, and go on however often the hero dies. Call it before the
    /// first tick.
    pub fn open_to_edits(&mut self) {
        self.takes_edits = true;
        self.run = Run::without_lives(self.run.levels().to_vec());
        self.begin_attempt();
    }

    pub fn takes_edits(&self) -> bool {
        self.takes_edits
    }

    /// Puts edited levels in place of the run's, each of which has moved to one of the `places`.
    /// Files are still watched once their run has been left, and then the levels are not ours.
    pub fn replace_levels(&mut self, levels: Vec<Arc<Level>>, places: &[usize]) {
        let Some(&place) = places.get(self.run.level_index()).filter(|_| self.takes_edits) else {
            return;
        };
        let level = Arc::clone(&levels[place]);
        self.run.rearrange(levels, place);
        if level.is_same_level(self.world().level()) {
            return;
        }
        self.finish_recording();
        if self.run.replace_level(place, level) {
            self.begin_attempt();
            self.disown();
        }
    }
}

/// Drawing.
impl Play {
    /// Sets how it looks from now on. Giving the same again costs nothing.
    pub fn dress(&mut self, art: &Arc<Art>, settings: &Settings, names: &ButtonNames) {
        let (shake, flashes, high_contrast) =
            (f32::from(settings.shake) / 100.0, settings.flashes, settings.high_contrast);
        self.view.set_art(art);
        self.view.set_options(PictureOptions { shake, flashes, high_contrast });
        self.view.set_button_names(names);
    }

    pub fn hud(&self) -> Readouts {
        let lives = self.run.counts_lives().then_some(self.run.lives());
        Readouts { lives, timer: self.extras.shows_timer.then_some(self.time()) }
    }

    /// Draws the world `fraction` of the way from the tick before last to the last.
    pub fn draw(
        &mut self,
        fraction: f64,
        hud: Option<Readouts>,
        probe: &mut impl Probe,
        canvas: &mut Canvas,
    ) {
        // Backwards, the tick before is not where things have just been.
        let fraction = if self.overlay.is_rewinding { 1.0 } else { fraction };
        let world = self.still.as_ref().unwrap_or(self.run.world());
        match hud {
            Some(hud) => self.view.draw_probed(world, fraction, hud, probe, canvas),
            None => self.view.draw_scenery(world, fraction, canvas),
        }
    }

    /// Draws the level from its top left, as far as the canvas reaches.
    pub fn draw_whole(&mut self, canvas: &mut Canvas) {
        self.view.draw_whole(self.run.world(), canvas);
    }

    /// The pixel of the frame at which the last tick shows a point of the level, given in tiles.
    pub fn on_screen(&self, point: Vec2) -> [i32; 2] {
        let (area, tile) = (self.view.area(1.0), f64::from(TILE));
        [(point.x * tile) as i32 - area.x, (point.y * tile) as i32 - area.y]
    }

    /// The pixel of the frame at which the hero's middle is shown.
    pub fn hero_on_screen(&self, fraction: f64) -> [i32; 2] {
        let (area, [x, y]) = (self.view.area(fraction), self.view.hero_pixel(fraction));
        [x - area.x, y - area.y - HERO_WAIST]
    }
}
