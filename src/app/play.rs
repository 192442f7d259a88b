//! A run in progress, with what follows it from attempt to attempt: the view, the source of its
//! buttons, the ghost and the recording.

use std::sync::Arc;

use super::attempt::Attempt;
use super::capture::{Move, Reel};
use super::input::Actions;
use super::pilot::Pilot;
use super::saves::{Assists, Settings};
use crate::raster::Canvas;
use crate::sim::{Buttons, Event, Level, Progress, Replay, Run, Status, World};
use crate::view::{Art, ButtonNames, Hud, Preferences, Probe, View};

/// How long restart is held to start a modern level again, in ticks.
const RESTART_HOLD_TICKS: u8 = 60;
/// After how many of them the hold is no tap, and the player is told what it will do.
const RESTART_WARNING_TICKS: u8 = 15;
/// From the hero's soles up to its middle, in pixels.
const HERO_WAIST: i32 = 12;

/// Why levels are being played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// One after another, classic ones on five lives.
    Run,
    /// One level against the clock, with no lives to lose.
    Trial,
    /// A replay, for the player to watch.
    Watch,
    /// Only to be seen behind a menu.
    Scenery,
}

/// What a tick did that is worth keeping.
pub enum News {
    Died,
    Won(Win),
}

/// An attempt that the player has won.
pub struct Win {
    pub replay: Replay,
    pub is_assisted: bool,
    pub has_gem: bool,
    pub deaths: u32,
}

/// Levels being played.
pub struct Play {
    pub mode: Mode,
    levels: Vec<Arc<Level>>,
    run: Run,
    view: View,
    pilot: Pilot,
    attempt: Attempt,
    /// Empty for scenery.
    pub reel: Reel,
    restart_held_ticks: u8,
    is_rewinding: bool,
    /// Buttons that are played in the player's place while they last.
    script: Vec<Buttons>,
    /// A best run's buttons, and how far they have got.
    ghost: Option<(Vec<Buttons>, World)>,
    news: Option<News>,
    keeps_recordings: bool,
    /// The text of the last attempt that ended, until it is taken.
    finished_recording: Option<String>,
    /// Whether its levels are those whose files are watched.
    #[cfg(feature = "desktop")]
    takes_edits: bool,
}

impl Play {
    pub fn new(mode: Mode, levels: Vec<Arc<Level>>) -> Self {
        let run = if mode == Mode::Run {
            Run::new(levels.clone())
        } else {
            Run::without_lives(levels.clone())
        };
        let mut play = Self { levels, ..Self::again(mode, run, None) };
        if mode != Mode::Scenery {
            play.reel.cut(&play.run);
        }
        play
    }

    /// An attempt of a [`Reel`] as it began, to [`Play::redo`] its moves in.
    pub fn again(mode: Mode, run: Run, ghost: Option<Vec<Buttons>>) -> Self {
        Self {
            mode,
            levels: Vec::new(),
            view: View::new(run.world()),
            ghost: ghost.map(|buttons| (buttons, run.world().clone())),
            run,
            pilot: Pilot::default(),
            attempt: Attempt::new(),
            reel: Reel::default(),
            restart_held_ticks: 0,
            is_rewinding: false,
            script: Vec::new(),
            news: None,
            keeps_recordings: false,
            finished_recording: None,
            #[cfg(feature = "desktop")]
            takes_edits: false,
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn set_art(&mut self, art: &Arc<Art>) {
        self.view.set_art(art);
    }

    /// Lets the run take edited levels, and go on however often the hero dies. Call it before the
    /// first tick.
    #[cfg(feature = "desktop")]
    pub fn open_to_edits(&mut self) {
        self.takes_edits = true;
        self.run = Run::without_lives(self.levels.clone());
        self.begin_attempt();
    }

    /// Puts an edited level in a place of the run. If it is the one in play, the hero stays put.
    /// Files are still watched once their run has been left, and then the places are not ours.
    #[cfg(feature = "desktop")]
    pub fn replace_level(&mut self, place: usize, level: Arc<Level>) {
        if !self.takes_edits {
            return;
        }
        self.levels[place] = Arc::clone(&level);
        self.finish_recording();
        if self.run.replace_level(place, level) {
            self.begin_attempt();
            self.attempt.is_edited = true;
        }
    }

    pub fn follow(&mut self, replay: &Replay) {
        self.script = replay.buttons().collect();
    }

    /// How much of the replay that it follows has been played, from 0 to 1.
    pub fn script_progress(&self) -> f64 {
        (f64::from(self.run.world().tick()) / self.script.len().max(1) as f64).min(1.0)
    }

    /// Runs `replay` beside each attempt at the current level.
    pub fn race(&mut self, replay: &Replay) {
        self.ghost =
            Some((replay.buttons().collect(), World::new(Arc::clone(self.run.world().level()))));
    }

    pub fn ghost_buttons(&self) -> Option<&[Buttons]> {
        self.ghost.as_ref().map(|(buttons, _)| buttons.as_slice())
    }

    pub fn count_as_assisted(&mut self) {
        self.attempt.is_assisted = true;
    }

    pub fn record(&mut self) {
        self.keeps_recordings = true;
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

    pub fn is_rewinding(&self) -> bool {
        self.is_rewinding
    }

    /// Steps the run once, or back by one while rewind is held, unless a hold of restart ends the attempt.
    pub fn tick(&mut self, held: Actions, settings: &Settings) -> Progress {
        let (status, assists) = (self.run.world().status(), &settings.assists);
        self.is_rewinding =
            assists.rewind && held.contains(Actions::REWIND) && status != Status::Won;
        if self.is_rewinding {
            self.step_back();
            return Progress::Continuing;
        }
        let holds = held.contains(Actions::RESTART) && status == Status::Playing;
        self.restart_held_ticks = if holds { self.restart_held_ticks.saturating_add(1) } else { 0 };
        if self.restart_held_ticks == RESTART_HOLD_TICKS {
            let progress = self.restart_level();
            self.reel.note(Move::Restart);
            return progress;
        }

        let chosen = self.pilot.buttons(held, self.run.world());
        let buttons = match self.script.get(self.run.world().tick() as usize) {
            Some(&scripted) => scripted,
            None if self.is_played() => chosen | aids(assists),
            None => Buttons::empty(),
        };
        self.step(buttons, settings)
    }

    /// Does what a tick once did.
    pub fn redo(&mut self, what: Move, settings: &Settings) -> Progress {
        self.is_rewinding = matches!(what, Move::Rewind) && self.is_played();
        match what {
            Move::Step { buttons, restart_held_ticks } => {
                self.restart_held_ticks = restart_held_ticks;
                return self.step(buttons, settings);
            }
            Move::Rewind => self.step_back(),
            Move::Restart => {}
        }
        Progress::Continuing
    }

    fn step(&mut self, buttons: Buttons, settings: &Settings) -> Progress {
        let (status, assists) = (self.run.world().status(), &settings.assists);
        self.reel.note(Move::Step { buttons, restart_held_ticks: self.restart_held_ticks });
        if self.mode != Mode::Scenery {
            self.attempt.is_assisted |= status == Status::Playing
                && (assists.speed < 100 || buttons.intersects(Buttons::ASSISTS));
            self.attempt.note(
                self.run.world(),
                buttons,
                assists.rewind || self.mode == Mode::Watch,
            );
        }
        let progress = self.run.step(buttons);
        if matches!(progress, Progress::Retry | Progress::NextLevel) {
            self.begin_attempt();
        } else {
            self.after_step(status, settings.ghost);
        }
        progress
    }

    fn is_played(&self) -> bool {
        matches!(self.mode, Mode::Run | Mode::Trial)
    }

    fn after_step(&mut self, status_before: Status, shows_ghost: bool) {
        let world = self.run.world();
        self.view.tick(world);
        // A ghost that is ahead of a rewound hero waits for it.
        if let Some((buttons, ghost)) =
            self.ghost.as_mut().filter(|(_, ghost)| ghost.tick() < world.tick())
        {
            ghost.step(buttons.get(ghost.tick() as usize).copied().unwrap_or_default());
        }
        let ghost = self.ghost.as_ref().map(|(_, ghost)| ghost);
        self.view.tick_ghost(ghost.filter(|ghost| shows_ghost && !ghost.is_over()));

        // What a replay did is not the player's doing.
        let is_players_own = self.is_played() && self.script.is_empty() && !self.attempt.is_edited;
        if is_players_own && status_before == Status::Playing {
            if world.status() == Status::Won {
                let (replay, is_assisted) = (self.attempt.replay(), self.attempt.is_assisted);
                self.news = Some(News::Won(Win {
                    replay,
                    is_assisted,
                    has_gem: world.has_gem(),
                    deaths: world.deaths(),
                }));
            } else if world.events().contains(&Event::Died) {
                self.news = Some(News::Died);
            }
        }
        if world.status() != status_before {
            self.store_recording();
        }
    }

    pub fn take_news(&mut self) -> Option<News> {
        self.news.take()
    }

    /// Undoes the last tick, if it is among those that are kept.
    pub fn step_back(&mut self) {
        if let Some(world) = self.attempt.rewind() {
            self.reel.note(Move::Rewind);
            self.run.restore(world);
            self.view.tick(self.run.world());
            self.forget_presses();
        }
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
        let start = if self.run.counts_lives() { Run::new } else { Run::without_lives };
        self.run = start(self.levels.clone());
        self.begin_attempt();
    }

    /// Ends the recording of an attempt that has no verdict. One that has was stored then.
    pub fn finish_recording(&mut self) {
        if self.run.world().status() == Status::Playing {
            self.store_recording();
        }
    }

    /// An attempt with no ticks never replaces one that had some.
    fn store_recording(&mut self) {
        if self.keeps_recordings && self.attempt.ticks() > 0 && !self.attempt.is_edited {
            self.finished_recording = Some(self.attempt.replay().to_text(self.run.world().level()));
        }
    }

    pub fn take_recording(&mut self) -> Option<String> {
        self.finished_recording.take()
    }

    /// Draws the world `fraction` of the way from the tick before last to the last.
    pub fn draw(
        &mut self,
        fraction: f64,
        settings: &Settings,
        names: &ButtonNames,
        with_hud: bool,
        probe: &mut impl Probe,
        canvas: &mut Canvas,
    ) {
        let (shake, flashes, high_contrast) =
            (f32::from(settings.shake) / 100.0, settings.flashes, settings.high_contrast);
        self.view.set_preferences(Preferences { shake, flashes, high_contrast });
        self.view.set_button_names(names);
        // Backwards, the tick before is not where things have just been.
        let (world, fraction) = (self.run.world(), if self.is_rewinding { 1.0 } else { fraction });
        if with_hud {
            let lives = self.run.counts_lives().then_some(self.run.lives());
            let timer =
                (settings.timer || self.mode == Mode::Watch).then_some(self.attempt.ticks());
            self.view.draw_probed(world, fraction, Hud { lives, timer }, probe, canvas);
        } else {
            self.view.draw_scenery(world, fraction, canvas);
        }
    }

    /// The pixel of the frame at which the hero's middle is shown.
    pub fn hero_on_screen(&self, fraction: f64) -> [i32; 2] {
        let (area, [x, y]) = (self.view.area(fraction), self.view.hero_pixel(fraction));
        [x - area.x, y - area.y - HERO_WAIST]
    }

    fn begin_attempt(&mut self) {
        self.view = View::new(self.run.world());
        self.attempt = Attempt::new();
        if self.mode != Mode::Scenery {
            self.reel.cut(&self.run);
        }
        self.script.clear();
        self.forget_presses();
        if let Some((_, ghost)) = &mut self.ghost {
            *ghost = self.run.world().clone();
        }
    }
}

/// The assists that change the rules are held like buttons, so that a recording has them.
fn aids(assists: &Assists) -> Buttons {
    let mut buttons = Buttons::empty();
    buttons.set(Buttons::ENDLESS, assists.endless_dashes);
    buttons.set(Buttons::UNHARMED, assists.no_harm);
    buttons
}
