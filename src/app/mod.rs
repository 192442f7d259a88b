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

mod display;
mod feedback;
mod input;
mod pacing;
mod pilot;
mod play;
pub mod saves;
mod screens;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use crate::catalog;
use crate::raster::Canvas;
use crate::sim::{Level, Progress, Replay, World};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH, Wipe};
pub use display::{DisplayOptions, Scaling, Shader};
use feedback::Feedback;
pub use feedback::{Rumble, Volumes};
use input::{Actions, Controls};
pub use input::{Axis, Direction, Input, Key, PadButton, PadId};
use pacing::Pacer;
use play::Play;
pub use screens::Screen;
use screens::{Command, Context, Notice};

/// Something that the game wants done outside itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Save a picture of the frame.
    Screenshot,
    /// Store this text of a replay, in place of the one before.
    SaveRecording(String),
}

/// Whether the window has the keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    /// X11 reports a loss before the first gain, and the game must not begin paused for that.
    NotYetGained,
    Held,
    Lost,
}

/// The game.
pub struct App {
    screen: Screen,
    ticks_on_screen: u32,
    /// What is played, or stands still behind a menu; on the title screen, its scenery.
    play: Play,
    controls: Controls,
    feedback: Feedback,
    focus: Focus,
    pacer: Pacer,
    display: DisplayOptions,
    wipe: Wipe,
    notice: Option<Notice>,
    requests: VecDeque<Request>,
    needs_drawing: bool,
}

impl App {
    /// Starts at the title screen.
    pub fn new() -> Self {
        Self::showing(Screen::Title, Play::new(vec![screens::title_scenery()]))
    }

    /// Starts in the first of `levels`, with five lives for all the classic ones.
    ///
    /// # Panics
    ///
    /// If `levels` is empty.
    pub fn playing(levels: Vec<Arc<Level>>) -> Self {
        Self::showing(Screen::Play, Play::new(levels))
    }

    fn showing(screen: Screen, play: Play) -> Self {
        Self {
            screen,
            ticks_on_screen: 0,
            play,
            controls: Controls::default(),
            feedback: Feedback::new(),
            focus: Focus::NotYetGained,
            pacer: Pacer::default(),
            display: DisplayOptions::default(),
            wipe: Wipe::default(),
            notice: None,
            requests: VecDeque::new(),
            needs_drawing: true,
        }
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
        let pressed = self.controls.handle(input);
        if self.focus == Focus::Lost {
            // Pads report to every program at once; these presses are meant for another.
            self.controls.release_all();
        } else if !pressed.is_empty() {
            self.press(pressed);
        }
    }

    /// Lets real time pass. One call counts for 100 ms at most.
    pub fn advance(&mut self, elapsed: Duration) {
        if self.notice.take_if(|notice| notice.expires_after(elapsed)).is_some() {
            self.needs_drawing = true;
        }
        if !self.is_idle() {
            for _ in 0..self.pacer.advance(elapsed) {
                self.tick();
            }
            self.needs_drawing = true;
        }
    }

    /// Draws the present moment over the whole of a 640x360 canvas.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let context = Context {
            device: self.controls.last_used(),
            ticks_on_screen: self.ticks_on_screen,
            fraction: self.pacer.fraction(),
        };
        self.play.name_controls(self.controls.button_names());
        self.screen.draw(&mut self.play, &context, canvas);
        if !self.is_idle() {
            let focus = match self.screen {
                Screen::Play => self.play.hero_on_screen(context.fraction),
                _ => [FRAME_WIDTH / 2, FRAME_HEIGHT / 2],
            };
            self.wipe.draw(focus, context.fraction, canvas);
        }
        if let Some(notice) = &self.notice {
            notice.draw(canvas);
        }
        self.needs_drawing = false;
    }

    /// Shows a line of text for a few seconds, over any screen.
    pub fn notify(&mut self, text: String) {
        self.notice = Some(Notice::new(text));
        self.needs_drawing = true;
    }

    /// Ends the current attempt's recording. Call it before the program ends.
    pub fn quit(&mut self) {
        self.play.finish_recording();
    }

    /// Takes a request that has not been served yet.
    pub fn next_request(&mut self) -> Option<Request> {
        self.play.take_recording().map(Request::SaveRecording).or_else(|| self.requests.pop_front())
    }

    /// Whether no game time is passing, so that the caller may sleep for longer.
    pub fn is_idle(&self) -> bool {
        self.screen == Screen::Pause || self.focus == Focus::Lost
    }

    /// Whether [`App::draw`] might give another picture than last time.
    pub fn needs_drawing(&self) -> bool {
        self.needs_drawing
    }

    /// How frames are to be shown.
    pub fn display(&self) -> DisplayOptions {
        self.display
    }

    /// Changes how frames are to be shown. The window follows at once.
    pub fn set_display(&mut self, options: DisplayOptions) {
        self.display = options;
    }

    /// The screen that is showing.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The world that is showing.
    pub fn world(&self) -> &World {
        self.play.run().world()
    }

    /// The lives left, counting the one in use.
    pub fn lives(&self) -> u32 {
        self.play.run().lives()
    }

    /// The window's title, in parts to be joined, so that checking it allocates nothing.
    pub fn title(&self) -> [&str; 3] {
        let level = self.world().level().name();
        match self.screen {
            Screen::Title => ["Emberdeep", "", ""],
            Screen::Play => ["Emberdeep - ", level, ""],
            Screen::Pause => ["Emberdeep - ", level, " - paused"],
            Screen::GameOver => ["Emberdeep - ", level, " - game over"],
            Screen::Victory => ["Emberdeep - ", level, " - victory"],
        }
    }

    fn press(&mut self, pressed: Actions) {
        self.needs_drawing = true;
        if pressed.contains(Actions::FULLSCREEN) {
            self.display.fullscreen = !self.display.fullscreen;
        } else if pressed.contains(Actions::SCREENSHOT) {
            // The notice of one screenshot stays out of the next.
            self.notice = None;
            self.requests.push_back(Request::Screenshot);
        } else if let Some(command) = self.screen.respond(pressed, self.ticks_on_screen) {
            if matches!(command, Command::RestartLevel) && !self.play.run().counts_lives() {
                // The press stays held: how long it lasts decides how far back it goes.
                self.show(Screen::Play);
                self.play.press(pressed);
            } else {
                self.controls.spend_last_press();
                self.obey(command);
            }
        } else if self.screen == Screen::Play {
            self.play.press(pressed);
        }
    }

    fn obey(&mut self, command: Command) {
        self.feedback.play(command.effect());
        match command {
            Command::Pause => self.show(Screen::Pause),
            Command::Resume => self.show(Screen::Play),
            Command::StartClassic => {
                self.play = Play::new(catalog::classic());
                self.show(Screen::Play);
            }
            Command::TryAgain => {
                self.play.start_over();
                self.show(Screen::Play);
            }
            Command::RestartLevel => {
                self.show(Screen::Play);
                let progress = self.play.restart_level();
                self.show_ending(progress);
            }
            Command::ToTitle => {
                self.requests.extend(self.play.take_recording().map(Request::SaveRecording));
                self.play = Play::new(vec![screens::title_scenery()]);
                self.show(Screen::Title);
            }
        }
    }

    /// The player has been taken away from the game, and releases may never arrive.
    fn interrupt(&mut self) {
        self.controls.release_all();
        if self.screen == Screen::Play {
            self.show(Screen::Pause);
        }
    }

    fn tick(&mut self) {
        self.ticks_on_screen = self.ticks_on_screen.saturating_add(1);
        match self.screen {
            Screen::Title => _ = self.play.tick(Actions::empty()),
            Screen::Play => {
                let progress = self.play.tick(self.controls.held());
                self.feedback.tick(self.play.run().world(), self.controls.last_used());
                self.show_ending(progress);
            }
            Screen::Pause | Screen::GameOver | Screen::Victory => {}
        }
        self.wipe.tick((self.screen == Screen::Play).then(|| self.play.run().world()));
    }

    fn show_ending(&mut self, progress: Progress) {
        match progress {
            Progress::GameOver => self.show(Screen::GameOver),
            Progress::Victory => self.show(Screen::Victory),
            Progress::Retry | Progress::NextLevel => self.wipe.open(),
            Progress::Continuing => {}
        }
    }

    fn show(&mut self, screen: Screen) {
        if screen != self.screen && ![screen, self.screen].contains(&Screen::Pause) {
            self.wipe.open();
        }
        self.screen = screen;
        self.ticks_on_screen = 0;
        self.play.forget_presses();
        self.needs_drawing = true;
    }
}

impl Default for App {
    fn default() -> Self {
        Self::new()
    }
}
