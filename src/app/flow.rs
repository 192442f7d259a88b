//! How the game gets from screen to screen: what a press does, and what a tick leads to.

use std::sync::Arc;
use std::time::Duration;

use super::campaign::{self, Stage};
use super::input::{Action, Actions, DeviceKind, Rebind};
use super::play::{Mode, News, Play};
use super::saves::Finish;
use super::screens::{self, Knob, Outcome, Viewer};
use super::{App, Page, Request, Screen};
use crate::catalog;
use crate::lab::Lab;
use crate::sim::{Progress, Replay, Rules};
use crate::sound::Effect;

/// How long the title is left alone before it plays a level's proof.
const DEMO_AFTER: Duration = Duration::from_secs(20);

/// What a menu item or a press asks for.
#[derive(Clone, Copy)]
pub(super) enum Command {
    Open(Screen),
    Back,
    /// To the next item that way, round and round.
    MoveCursor(isize),
    /// The next page of the map that way.
    TurnMap(isize),
    /// Shows the page of the level under the cursor, if it is open.
    ChooseStage,
    ChooseOwn(usize),
    Continue,
    PlayStage,
    PlayNext,
    PlayClassic,
    WatchBest,
    WatchProof,
    HoldReplay,
    StepReplay(isize),
    PaceReplay(isize),
    Resume,
    /// To the checkpoint under modern rules, and to the start under classic ones.
    Retry,
    RestartLevel,
    SkipLevel,
    /// The whole run again, with all lives.
    TryAgain,
    /// To the map, or wherever else the level was chosen.
    Leave,
    ToTitle,
    Turn(&'static Knob, isize),
    Bind(Action, DeviceKind, Rebind),
    ResetBindings,
    WorkLab(fn(&mut Lab)),
    Quit,
    Refuse,
}

impl App {
    pub(super) fn press(&mut self, pressed: Actions) {
        self.needs_drawing = true;
        self.waited = Duration::ZERO;
        if pressed.contains(Actions::FULLSCREEN) {
            self.set_fullscreen(!self.settings().display.fullscreen);
        } else if pressed.contains(Actions::SCREENSHOT) {
            // The notice of one screenshot stays out of the next.
            self.notices.dismiss();
            self.requests.push_back(Request::Screenshot);
        } else if let Some(command) = screens::respond(self, pressed) {
            // In the lab a turn repeats while it is held.
            if !matches!(command, Command::WorkLab(_)) {
                self.controls.spend_last_press();
            }
            self.feedback.play(match command {
                Command::Open(Screen::Pause) => Effect::Pause,
                Command::Back | Command::Leave | Command::ToTitle => Effect::Back,
                Command::Refuse => Effect::Error,
                Command::MoveCursor(_)
                | Command::TurnMap(_)
                | Command::Turn(..)
                | Command::WorkLab(_)
                | Command::StepReplay(_)
                | Command::PaceReplay(_) => Effect::MenuMove,
                _ => Effect::Confirm,
            });
            self.obey(command);
            self.refresh();
        } else if self.screen() == Screen::Play {
            self.play.press(pressed);
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Open(screen) => self.open(screen),
            Command::Back | Command::Resume => self.back(matches!(command, Command::Resume)),
            Command::MoveCursor(by) => {
                self.page.cursor = screens::around(self.page.cursor, by, self.menu.items.len());
            }
            Command::TurnMap(by) => {
                let regions = campaign::regions();
                let region = self.stage.place.map_or(0, |[region, _]| region);
                self.stage = regions[screens::around(region, by, regions.len())].stages[0].clone();
                self.page.cursor = 0;
            }
            Command::ChooseStage => self.open(Screen::Level),
            Command::ChooseOwn(number) => {
                if let Ok(stage) = &self.own_levels[number].stage {
                    self.stage = stage.clone();
                    self.open(Screen::Level);
                }
            }
            Command::Continue => self.start_trial(campaign::resume_point(&self.saves).clone()),
            Command::PlayStage => self.start_trial(self.stage.clone()),
            Command::PlayNext => self.play_next(),
            Command::PlayClassic => self.start(Play::new(Mode::Run, catalog::classic())),
            Command::WatchBest => match self.saves.ghost(&self.stage.id, &self.stage.level) {
                Some(best) => self.watch(&self.stage.clone(), &best, Screen::Watch),
                None => self.notify("There is no recording of that run.".to_owned()),
            },
            Command::WatchProof => self.watch_proof(&self.stage.clone(), Screen::Watch),
            Command::HoldReplay => self.viewer.is_held ^= true,
            Command::StepReplay(by) => {
                self.viewer.is_held = true;
                if by < 0 { self.play.step_back() } else { self.tick_world() }
            }
            Command::PaceReplay(by) => self.viewer.change_speed(by),
            Command::Retry if self.world().level().rules() == Rules::Modern => {
                self.back(true);
                self.play.press(Actions::RESTART);
            }
            Command::Retry | Command::RestartLevel => {
                self.back(true);
                let progress = self.play.restart_level();
                self.follow_progress(progress);
            }
            Command::SkipLevel => {
                self.saves.skip(&self.stage.id);
                self.play_next();
            }
            Command::TryAgain => {
                self.play.start_over();
                self.show(Screen::Play);
            }
            Command::Leave => self.leave(),
            Command::ToTitle => self.go_to_title(),
            Command::Turn(knob, by) => {
                self.saves.change_settings(|settings| (knob.turn)(settings, by))
            }
            Command::Bind(action, kind, how) => self.controls.begin_capture(action, kind, how),
            Command::ResetBindings => {
                self.controls.reset_bindings();
                self.notify("All controls are as they first were.".to_owned());
            }
            Command::WorkLab(work) => self.work_lab(work),
            Command::Quit => self.requests.push_back(Request::Quit),
            Command::Refuse => {}
        }
    }

    pub(super) fn tick(&mut self) {
        self.ticks_on_screen = self.ticks_on_screen.saturating_add(1);
        if self.world_moves() {
            self.tick_world();
        }
        self.wipe.tick((self.screen() == Screen::Play).then(|| self.play.run().world()));
        if self.screen() == Screen::Title && self.waited >= DEMO_AFTER && self.ticks_on_screen > 60
        {
            // Only levels that the player has reached, so that nothing is given away.
            let open: Vec<_> =
                campaign::stages().filter(|stage| stage.is_open(&self.saves)).collect();
            self.viewer.demos += 1;
            self.waited = Duration::ZERO;
            self.watch_proof(open[self.viewer.demos % open.len()], Screen::Demo);
            self.refresh();
        }
    }

    fn tick_world(&mut self) {
        let is_played = self.screen() == Screen::Play;
        let held = if is_played { self.controls.held() } else { Actions::empty() };
        let progress = self.play.tick(held, self.saves.settings());
        if self.play.mode != Mode::Scenery && !self.play.is_rewinding() {
            self.feedback
                .tick(self.play.run().world(), is_played.then(|| self.controls.last_used()));
        }
        if let Some(news) = self.play.take_news() {
            self.keep(news);
        }
        if progress != Progress::Continuing && self.play.mode != Mode::Scenery {
            self.follow_progress(progress);
            self.refresh();
        }
    }

    /// Saves a death or a win at once, so that quitting in the next second loses nothing.
    fn keep(&mut self, news: News) {
        let stage = Stage::of(self.world().level());
        match news {
            News::Died => self.saves.add_deaths(&stage.id, 1),
            News::Won(win) => {
                let medal_before = stage.medal(stage.record(&self.saves).best);
                let finish = Finish { assisted: win.is_assisted, gem: win.has_gem };
                let is_best = self.saves.finish(&stage.id, &stage.level, &win.replay, finish);
                let is_new_medal = stage.medal(stage.record(&self.saves).best) != medal_before;
                self.outcome = Some(Outcome { win, is_best, is_new_medal });
            }
        }
    }

    fn follow_progress(&mut self, progress: Progress) {
        match (progress, self.play.mode) {
            (Progress::Continuing, _) => {}
            (_, Mode::Watch | Mode::Scenery) => self.back(false),
            (Progress::Retry | Progress::NextLevel, _) => self.wipe.open(),
            (Progress::GameOver, _) => self.show(Screen::GameOver),
            (Progress::Victory, Mode::Run) => self.show(Screen::Victory),
            (Progress::Victory, Mode::Trial) => {
                self.show(Screen::Results);
                if self.outcome.as_ref().is_some_and(|outcome| outcome.is_new_medal) {
                    self.feedback.play(Effect::Medal);
                }
            }
        }
    }

    /// The player has been taken away from the game, and releases may never arrive.
    pub(super) fn interrupt(&mut self) {
        self.controls.release_all();
        self.controls.cancel_capture();
        if self.screen() == Screen::Play {
            self.open(Screen::Pause);
        }
        self.refresh();
    }

    pub(super) fn start(&mut self, play: Play) {
        self.go_to_title();
        self.set_play(play);
        self.open(Screen::Play);
    }

    pub(super) fn start_trial(&mut self, stage: Stage) {
        let mut play = Play::new(Mode::Trial, vec![Arc::clone(&stage.level)]);
        if let Some(best) = self.saves.ghost(&stage.id, &stage.level) {
            play.race(&best);
        }
        if stage.place.is_some() {
            self.saves.set_last_played(&stage.id);
        }
        self.stage = stage;
        self.start(play);
    }

    fn play_next(&mut self) {
        match self.stage.next() {
            Some(next) => self.start_trial(next.clone()),
            None if self.stage.is_finale() => {
                self.go_to_title();
                self.open(Screen::Ending);
            }
            None => self.leave(),
        }
    }

    fn watch_proof(&mut self, stage: &Stage, screen: Screen) {
        if let Some(proof) = &stage.proof {
            self.watch(stage, proof, screen);
        }
    }

    fn watch(&mut self, stage: &Stage, replay: &Replay, screen: Screen) {
        self.set_play(Play::new(Mode::Watch, vec![Arc::clone(&stage.level)]));
        self.play.follow(replay);
        self.viewer = Viewer { demos: self.viewer.demos, ..Viewer::default() };
        self.open(screen);
    }

    fn leave(&mut self) {
        let was_a_run = self.play.mode == Mode::Run;
        self.go_to_title();
        if !was_a_run {
            self.open(if self.stage.place.is_some() { Screen::Map } else { Screen::OwnLevels });
        }
    }

    fn go_to_title(&mut self) {
        self.controls.cancel_capture();
        self.trail.clear();
        self.show(Screen::Title);
    }

    fn set_play(&mut self, play: Play) {
        self.play.finish_recording();
        self.requests.extend(self.play.take_recording().map(Request::SaveRecording));
        self.play = play;
    }

    /// Goes one page deeper.
    pub(super) fn open(&mut self, screen: Screen) {
        self.trail.push(self.page);
        self.show(screen);
        match screen {
            Screen::Map => {
                if self.stage.place.is_none() {
                    self.stage = campaign::resume_point(&self.saves).clone();
                }
                self.page.cursor = self.stage.place.map_or(0, |[_, number]| number);
            }
            Screen::Lab => _ = self.laboratory.get_or_insert_default(),
            Screen::Picture => self.borrow_display(None, None),
            Screen::OwnLevels => self.own_levels = screens::find_own_levels(&self.saves),
            _ => {}
        }
    }

    /// Goes back by one page, or all the way to the level in play.
    fn back(&mut self, to_play: bool) {
        while !(to_play && self.screen() == Screen::Play)
            && let Some(page) = self.trail.pop()
        {
            self.show(page.screen);
            self.page = page;
            if !to_play {
                break;
            }
        }
    }

    /// Shows a screen in place of this one.
    fn show(&mut self, screen: Screen) {
        let changes_scene = |screen| {
            matches!(
                screen,
                Screen::Play | Screen::Watch | Screen::Demo | Screen::Map | Screen::Ending
            )
        };
        let stays_in_level = |screen| {
            matches!(
                screen,
                Screen::Pause
                    | Screen::Level
                    | Screen::Results
                    | Screen::GameOver
                    | Screen::Victory
            )
        };
        let both = [screen, self.screen()];
        if both.into_iter().any(changes_scene) && !both.into_iter().any(stays_in_level) {
            self.wipe.open();
        }
        self.page = Page { screen, cursor: 0 };
        (self.ticks_on_screen, self.waited) = (0, Duration::ZERO);
        self.play.forget_presses();
    }

    pub(super) fn store_bindings(&mut self) {
        let bindings = self.controls.stored();
        self.saves.change_settings(|settings| settings.bindings = bindings);
    }

    /// Brings all that follows from the page and the settings up to date.
    pub(super) fn refresh(&mut self) {
        if let (Screen::Map, Some([region, _])) = (self.screen(), self.stage.place) {
            self.stage = campaign::regions()[region].stages[self.page.cursor].clone();
        }
        let scenery = match self.screen() {
            Screen::Title | Screen::OwnLevels | Screen::Ending => Some(screens::title_scenery()),
            Screen::Map => self.stage.place.map(|[region, _]| screens::map_scenery(region)),
            Screen::Level => Some(Arc::clone(&self.stage.level)),
            Screen::Results if self.play.mode == Mode::Watch => Some(Arc::clone(&self.stage.level)),
            _ => None,
        };
        let is_showing =
            |level: &_| self.play.mode == Mode::Scenery && Arc::ptr_eq(level, self.world().level());
        if let Some(level) = scenery.filter(|level| !is_showing(level)) {
            self.set_play(Play::new(Mode::Scenery, vec![level]));
        }
        self.controls.set_dead_zone(self.settings().dead_zone);
        self.feedback.follow(self.saves.settings());
        self.menu = screens::menu(self);
        self.page.cursor = self.page.cursor.min(self.menu.items.len().saturating_sub(1));
        self.needs_drawing = true;
    }
}
