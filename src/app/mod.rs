//! The whole game, without a window. It takes [`Input`]s and elapsed time, draws into a canvas,
//! and leaves [`Request`]s for what only a desktop can do.
//!
//! Drawing never changes the game, so the same inputs at the same times give the same states at
//! any frame rate.
//!
//! ```
//! use std::time::Duration;
//! use emberdeep::app::{App, Input, Key, Screen};
//!
//! let mut app = App::new();
//! app.handle(Input::KeyDown(Key::Enter));
//! app.advance(Duration::from_millis(50));
//! assert_eq!((app.screen(), app.world().tick()), (Screen::Play, 3));
//! ```

mod attempt;
mod campaign;
mod capture;
mod display;
mod feedback;
mod flow;
mod input;
mod laboratory;
mod pacing;
mod pilot;
mod play;
#[cfg(feature = "desktop")]
mod reload;
pub mod saves;
mod screens;
mod status;
mod xray;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::catalog;
use crate::raster::Canvas;
use crate::sim::{Level, Replay};
use crate::view::{Art, FRAME_HEIGHT, FRAME_WIDTH, Wipe};
use campaign::Stage;
#[cfg(feature = "desktop")]
pub(crate) use capture::save_numbered;
pub use display::{DisplayOptions, Scaling, Shader};
use feedback::Feedback;
pub use feedback::{Rumble, Volumes};
use flow::Command;
use input::Controls;
pub use input::{Axis, Direction, Input, Key, PadButton, PadId};
use laboratory::Laboratory;
use pacing::Pacer;
use play::{Mode, Play};
use saves::{Saves, Settings};
pub use screens::Screen;
use screens::{Faults, Menu, Notices, Outcome, OwnLevel, Viewer};

/// How long the controls screen waits for a press to bind.
const CAPTURE_TIME: Duration = Duration::from_secs(5);

/// Something that the game wants done outside itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Save a picture of the frame.
    Screenshot,
    /// Store this text of a replay, in place of the one before.
    SaveRecording(String),
    /// Close the window.
    Quit,
}

/// Whether the window has the keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    /// X11 reports a loss before the first gain, and the game must not begin paused for that.
    NotYetGained,
    Held,
    Lost,
}

/// A screen, and which of its items is chosen.
#[derive(Clone, Copy)]
struct Page {
    screen: Screen,
    cursor: usize,
}

/// The game.
pub struct App {
    page: Page,
    /// Where going back leads, from the title on.
    trail: Vec<Page>,
    /// The page's words, made again after each press, so that drawing allocates nothing.
    menu: Menu,
    ticks_on_screen: u32,
    /// What is played or watched, or shows behind a menu.
    play: Play,
    /// The level that the map, a trial or its results are about.
    stage: Stage,
    outcome: Option<Outcome>,
    own_levels: Vec<OwnLevel>,
    viewer: Viewer,
    saves: Saves,
    /// What the command line has asked for in place of the settings.
    borrowed_display: (Option<Shader>, Option<Scaling>),
    controls: Controls,
    /// How long the screen has waited for a press, on the title or to bind.
    waited: Duration,
    focus: Focus,
    pacer: Pacer,
    notices: Notices,
    wipe: Wipe,
    feedback: Feedback,
    xray: xray::Xray,
    capture: capture::Capture,
    /// Made when it is first entered.
    laboratory: Option<Laboratory>,
    art: Arc<Art>,
    faults: Faults,
    /// Whether the files in play are being edited in another window.
    is_beside_an_editor: bool,
    requests: VecDeque<Request>,
    needs_drawing: bool,
}

impl App {
    /// Starts at the title screen, and keeps nothing on disk.
    pub fn new() -> Self {
        Self::with_saves(Saves::in_memory())
    }

    /// Starts at the title screen, with the player's own settings and records.
    pub fn with_saves(saves: Saves) -> Self {
        let mut app = Self {
            page: Page { screen: Screen::Title, cursor: 0 },
            trail: Vec::new(),
            menu: Menu::default(),
            ticks_on_screen: 0,
            play: Play::new(Mode::Scenery, vec![screens::title_scenery()]),
            stage: campaign::resume_point(&saves).clone(),
            outcome: None,
            own_levels: Vec::new(),
            viewer: Viewer::default(),
            saves,
            borrowed_display: (None, None),
            controls: Controls::default(),
            waited: Duration::ZERO,
            focus: Focus::NotYetGained,
            pacer: Pacer::default(),
            notices: Notices::default(),
            wipe: Wipe::default(),
            feedback: Feedback::new(),
            xray: xray::Xray::default(),
            capture: capture::Capture::default(),
            laboratory: None,
            art: Arc::clone(Art::builtin()),
            faults: Faults::default(),
            is_beside_an_editor: false,
            requests: VecDeque::new(),
            needs_drawing: true,
        };
        for notice in app.controls.restore(&app.saves.settings().bindings) {
            app.notices.push(notice);
        }
        app.refresh();
        app
    }

    /// A new game that is [`App::play`]ing `levels`.
    pub fn playing(levels: Vec<Arc<Level>>) -> Self {
        let mut app = Self::new();
        app.play(levels);
        app
    }

    /// Starts the first of `levels`, with five lives for all of them.
    ///
    /// # Panics
    ///
    /// If `levels` is empty.
    pub fn play(&mut self, levels: Vec<Arc<Level>>) {
        self.start(Play::new(Mode::Run, levels));
        self.wipe = Wipe::default();
        self.refresh();
    }

    /// Plays a level or a pack, as when it is dropped on the window, and says on screen what in
    /// it does not open.
    pub fn open_file(&mut self, path: &Path) {
        let opened = catalog::open_each(path);
        if let Some(error) = opened.iter().find_map(|level| level.as_ref().err()) {
            self.notify(screens::explain(error));
        }
        let levels: Vec<_> = opened.into_iter().flatten().collect();
        match &levels[..] {
            [] => return,
            [level] => self.start_trial(Stage::of(level)),
            _ => self.start(Play::new(Mode::Run, levels)),
        }
        if self.focus == Focus::Lost {
            self.interrupt();
        }
        self.refresh();
    }

    /// Lets `replay` play the current attempt. The player takes over where it ends.
    pub fn follow(&mut self, replay: &Replay) {
        self.play.follow(replay);
    }

    /// Asks for a [`Request::SaveRecording`] whenever an attempt at the current levels ends.
    pub fn record(&mut self) {
        self.play.record();
    }

    /// Takes one input, which happens at the time that [`App::advance`] has reached.
    pub fn handle(&mut self, input: Input) {
        if self.handle_tool_key(input) {
            return;
        }
        match input {
            Input::Focused(true) => self.focus = Focus::Held,
            Input::Focused(false) if self.focus == Focus::Held => {
                self.focus = Focus::Lost;
                self.interrupt();
            }
            Input::Minimized => self.interrupt(),
            Input::Unplugged(pad) if self.controls.is_in_use(pad) => self.interrupt(),
            _ => {}
        }
        let revision = self.controls.revision();
        let was_capturing = self.controls.is_capturing();
        let pressed = self.controls.handle(input);
        if self.focus == Focus::Lost {
            // Pads report to every program at once; these presses are meant for another.
            self.controls.release_all();
        } else if !pressed.is_empty() {
            self.press(pressed);
        }
        if self.controls.revision() != revision || self.controls.is_capturing() != was_capturing {
            self.store_bindings();
            self.refresh();
        }
    }

    /// Lets real time pass. One call counts for 100 ms at most.
    pub fn advance(&mut self, elapsed: Duration) {
        while let Some(notice) = self.saves.next_notice() {
            self.notify(notice);
        }
        self.collect_clip(false);
        self.needs_drawing |= self.notices.age(elapsed);
        if self.focus != Focus::Lost {
            self.waited = self.waited.saturating_add(elapsed.min(pacing::LONGEST_SLICE));
        }
        if self.controls.is_capturing() && self.waited >= CAPTURE_TIME {
            self.controls.cancel_capture();
            self.refresh();
        }
        if self.screen() == Screen::Lab && !self.is_idle() {
            self.advance_lab(elapsed.min(pacing::LONGEST_SLICE));
        } else if !self.is_idle() && !self.advance_xray(elapsed) {
            let percent = match self.screen() {
                Screen::Play => self.settings().assists.speed.into(),
                Screen::Watch => self.viewer.speed(),
                _ => 100,
            };
            for _ in 0..self.pacer.advance(elapsed, percent) {
                self.tick();
            }
            self.needs_drawing = true;
        }
    }

    /// Draws the present moment over the whole of a 640x360 canvas.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.needs_drawing = false;
        self.play.set_art(&self.art);
        if self.shows_xray() {
            self.draw_xray(canvas);
        } else if self.screen() == Screen::Lab {
            self.draw_lab(canvas);
        } else {
            self.draw_screen(canvas);
        }
        self.faults.draw(canvas);
        self.notices.draw(canvas);
    }

    fn draw_screen(&mut self, canvas: &mut Canvas) {
        let (screen, fraction) = (self.screen(), self.fraction());
        let with_hud = matches!(screen, Screen::Play | Screen::Watch);
        let (settings, names) = (self.saves.settings(), self.controls.button_names());
        self.play.draw(fraction, settings, names, with_hud, &mut (), canvas);
        if !(self.is_beside_an_editor && self.focus == Focus::Lost && screen == Screen::Pause) {
            screens::draw(self, canvas);
        }
        if !self.is_idle() {
            let middle = [FRAME_WIDTH / 2, FRAME_HEIGHT / 2];
            let focus =
                if screen == Screen::Play { self.play.hero_on_screen(fraction) } else { middle };
            self.wipe.draw(focus, self.pacer.fraction(), canvas);
        }
    }

    /// Shows a sentence for a few seconds, over any screen, after those that are waiting.
    pub fn notify(&mut self, text: String) {
        self.notices.push(text);
        self.needs_drawing = true;
    }

    /// Ends the current attempt's recording, and finishes saving. Call it before the program ends.
    pub fn quit(&mut self) {
        self.play.finish_recording();
        self.saves.flush();
        self.collect_clip(true);
    }

    /// Takes a request that has not been served yet.
    pub fn next_request(&mut self) -> Option<Request> {
        self.play.take_recording().map(Request::SaveRecording).or_else(|| self.requests.pop_front())
    }

    /// Whether no game time is passing, so that the caller may sleep for longer.
    pub fn is_idle(&self) -> bool {
        self.is_paused() || self.focus == Focus::Lost
    }

    /// Whether [`App::draw`] might give another picture than last time.
    pub fn needs_drawing(&self) -> bool {
        self.needs_drawing
    }

    fn settings(&self) -> &Settings {
        self.saves.settings()
    }

    /// Whether a level stands still under the pause menu, or under a page that it led to.
    fn is_paused(&self) -> bool {
        self.trail.iter().chain([&self.page]).any(|page| page.screen == Screen::Pause)
    }

    /// How far the frame lies between two ticks. A world that has stopped is shown on its last.
    fn fraction(&self) -> f64 {
        if self.world_moves() || self.is_idle() { self.pacer.fraction() } else { 1.0 }
    }

    fn world_moves(&self) -> bool {
        match self.screen() {
            Screen::Play | Screen::Demo => true,
            Screen::Watch => !self.viewer.is_held,
            _ => self.play.mode == Mode::Scenery,
        }
    }
}

impl Default for App {
    fn default() -> Self {
        Self::new()
    }
}
