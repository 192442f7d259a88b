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

mod calm;
mod campaign;
mod capture;
mod command;
mod context;
mod display;
mod dropped;
mod editor;
mod feedback;
mod for_shell;
mod hearing;
mod input;
mod live_solver;
mod own_levels;
mod pacing;
mod page;
mod play;
pub mod saves;
mod screens;
mod speedrun;
mod stack;
mod status;
#[cfg(test)]
mod tests;
mod trail;
mod ui;
pub(crate) mod warnings;
mod xray;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::files::ends_in;
use crate::lab::Lab;
use crate::raster::Canvas;
use crate::sim::{Level, Replay};
use crate::sound::Cue;
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH, Wipe};
use campaign::Stage;
#[cfg(any(feature = "desktop", web_shell))]
pub(crate) use capture::save_numbered;
use command::{Command, Route};
use context::Context;
pub use context::Request;
pub use display::{DisplayOptions, Scaling, Shader};
pub(crate) use dropped::import_saves;
pub(crate) use editor::glyph_sheet;
#[cfg(feature = "desktop")]
pub(crate) use editor::{file::Source, order::Address};
pub use feedback::{Rumble, Volumes};
use input::Actions;
pub(crate) use input::Gesture;
#[cfg(any(test, feature = "desktop"))]
pub(crate) use input::MouseButton;
pub use input::{Axis, Direction, Input, Key, PadButton, PadId};
use pacing::Pacer;
use page::Departure;
pub use page::Screen;
pub(crate) use play::Play;
use saves::{Bundle, Saves};
use stack::Stack;
use ui::faults::{Faults, explain};
use xray::Xray;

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
    stack: Stack,
    cx: Context,
    focus: Focus,
    pacer: Pacer,
    xray: Xray,
    faults: Faults,
    needs_drawing: bool,
}

/// Starting.
impl App {
    /// Starts at the title screen, and keeps nothing on disk.
    pub fn new() -> Self {
        Self::with_saves(Saves::in_memory())
    }

    /// Starts at the title screen, with the player's own settings and records.
    pub fn with_saves(saves: Saves) -> Self {
        let mut cx = Context::new(saves, screens::title_scenery());
        Self {
            stack: Stack::new(&mut cx),
            cx,
            focus: Focus::NotYetGained,
            pacer: Pacer::default(),
            xray: Xray::default(),
            faults: Faults::default(),
            needs_drawing: true,
        }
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
        self.play_stages(levels.iter().map(Stage::of).collect());
    }

    fn play_stages(&mut self, stages: Vec<Stage>) {
        self.obey(Command::Begin(Route::Run(stages)));
        self.cx.wipe = Wipe::default();
    }

    /// Plays a level, a pack or a set, races a replay, or imports exported saves, as when the file is dropped
    /// on the window. It says on screen what does not open.
    pub fn open_file(&mut self, path: &Path) {
        if ends_in(path, &[Bundle::ENDING]) {
            return self.import(path);
        }
        if self.stack.holds_editor() {
            self.needs_drawing = true;
            return self.stack.leave_to_editor(Departure::ToFile(path.to_owned()), &mut self.cx);
        }
        self.arrive(dropped::open(path, &self.cx));
    }

    /// Plays the level of the share code in `text`, or says why it does not open.
    pub(crate) fn open_text(&mut self, text: &str) {
        self.arrive(dropped::open_text(text, &self.cx));
    }

    fn arrive(&mut self, (route, error): dropped::Arrival) {
        error.inspect(|error| self.notify(explain(error)));
        let Some(route) = route else { return };
        self.obey(Command::Begin(route));
        if self.focus == Focus::Lost {
            self.interrupt();
        }
    }

    fn import(&mut self, path: &Path) {
        let outcome = import_saves(path, &mut self.cx.saves);
        self.notify(outcome.map_or_else(|it| explain(&it), |()| "Saves imported.".to_owned()));
        self.cx.follow_saves();
        self.refresh();
    }

    /// Goes to the lab's screen, with `lab` on show.
    pub fn enter_lab(&mut self, lab: Lab) {
        self.cx.kept.lab = Some(lab);
        self.obey(Command::Open(Route::Lab));
    }

    /// Lets `replay` play the current attempt. The player takes over where it ends.
    pub fn follow(&mut self, replay: &Replay) {
        self.cx.play.follow(replay);
    }

    /// Asks for a [`Request::SaveRecording`] whenever an attempt at the current levels ends.
    pub fn record(&mut self) {
        self.cx.play.record();
    }

    /// Has GIFs saved in `folder`, in place of the working folder.
    pub fn save_gifs_in(&mut self, folder: PathBuf) {
        self.cx.clips.folder = folder;
    }
}

/// Each frame.
impl App {
    /// Takes one input, which happens at the time that [`App::advance`] has reached.
    pub fn handle(&mut self, input: Input) {
        if self.focus != Focus::Lost && self.xray.handle(input, &mut self.stack, &mut self.cx) {
            self.needs_drawing = true;
            return;
        }
        match input {
            Input::Focused(true) => self.focus = Focus::Held,
            Input::Focused(false) if self.focus == Focus::Held => {
                self.focus = Focus::Lost;
                self.interrupt();
            }
            Input::Minimized => self.interrupt(),
            Input::Unplugged(pad) if self.cx.controls.is_in_use(pad) => self.interrupt(),
            _ => {}
        }
        let state = |cx: &Context| (cx.controls.revision(), cx.controls.is_capturing());
        let (before, edits) = (state(&self.cx), self.cx.controls.edits());
        self.cx.controls.set_playing(self.screen() == Screen::Play);
        let pressed = self.cx.controls.handle(input);
        if self.focus == Focus::Lost {
            // Pads report to every program at once; these presses are meant for another.
            self.cx.controls.release_all();
        } else if !pressed.intersects(Actions::FULLSCREEN | Actions::SCREENSHOT)
            && self.stack.offer_controls(&mut self.cx)
        {
            self.needs_drawing = true;
        } else if !pressed.is_empty() {
            self.press(pressed);
        }
        if self.cx.controls.edits() != edits {
            self.cx.saves.change_settings(|settings| settings.bindings = self.cx.controls.stored());
        }
        if state(&self.cx) != before {
            self.refresh();
        }
    }

    /// Takes the mouse, typed text or a paste. Outside the editor, a pasted code is played.
    #[cfg_attr(not(any(feature = "desktop", web_shell)), allow(dead_code))]
    pub(crate) fn gesture(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Paste(text) if !self.stack.holds_editor() => self.open_text(&text),
            // This click is meant to bring the window to the front.
            Gesture::Mouse(_, true) if self.focus == Focus::Lost => {}
            _ => self.needs_drawing |= self.stack.gesture(gesture, &mut self.cx),
        }
    }

    fn press(&mut self, pressed: Actions) {
        self.needs_drawing = true;
        if pressed.contains(Actions::FULLSCREEN) {
            self.set_fullscreen(!self.cx.settings().display.fullscreen);
        } else if pressed.contains(Actions::SCREENSHOT) {
            // The notice of one screenshot stays out of the next.
            self.cx.notices.dismiss();
            self.cx.requests.push_back(Request::Screenshot);
        } else {
            self.stack.press(pressed, &mut self.cx);
        }
    }

    /// Lets real time pass. One call counts for 100 ms at most.
    pub fn advance(&mut self, elapsed: Duration) {
        while let Some(notice) =
            self.cx.saves.next_notice().or_else(|| self.cx.clips.collect(false))
        {
            self.notify(notice);
        }
        self.needs_drawing |= self.cx.notices.age(elapsed);
        let elapsed = elapsed.min(pacing::LONGEST_SLICE);
        self.needs_drawing |= self.cx.calm.wait(elapsed);
        if !self.is_left() {
            self.needs_drawing |= self.stack.wait(elapsed, &mut self.cx);
        }
        if self.is_idle() {
            return;
        }
        self.needs_drawing = true;
        if !self.xray.advance(elapsed, &mut self.stack, &mut self.cx) {
            for _ in 0..self.pacer.advance(elapsed, self.stack.speed(&self.cx)) {
                self.stack.tick(false, &mut self.cx);
            }
        }
    }

    /// Draws the present moment over the whole of a 640x360 canvas.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.needs_drawing = false;
        // A world that has stopped is shown on its last tick.
        let is_between_ticks = self.stack.world_moves(&self.cx) || self.is_idle();
        let fraction = if is_between_ticks { self.pacer.fraction() } else { 1.0 };
        match self.screen() {
            screen if self.xray.shows_on(screen) => self.xray.draw(fraction, &mut self.cx, canvas),
            Screen::Lab | Screen::Editor | Screen::Timeline => {
                self.stack.draw(&mut self.cx, canvas)
            }
            screen => self.draw_over_play(screen, fraction, canvas),
        }
        self.faults.draw(canvas);
        self.cx.notices.draw(canvas);
    }

    fn draw_over_play(&mut self, screen: Screen, fraction: f64, canvas: &mut Canvas) {
        self.cx.draw_play(fraction, screen.shows_a_level(), &mut (), canvas);
        // Whoever edits the level in another window wants to see it, and not the pause menu.
        if !(self.cx.play.takes_edits() && self.focus == Focus::Lost && screen == Screen::Pause) {
            self.stack.draw(&mut self.cx, canvas);
        }
        if !self.is_idle() {
            let middle = [FRAME_WIDTH / 2, FRAME_HEIGHT / 2];
            let focus =
                if screen == Screen::Play { self.cx.play.hero_on_screen(fraction) } else { middle };
            self.cx.wipe.draw(focus, self.pacer.fraction(), canvas);
        }
    }

    /// Takes a request that has not been served yet.
    pub fn next_request(&mut self) -> Option<Request> {
        let recording = self.cx.play.take_recording().map(Request::SaveRecording);
        recording.or_else(|| self.cx.requests.pop_front())
    }

    /// Takes text that is to go on the clipboard.
    #[cfg_attr(not(any(feature = "desktop", web_shell)), allow(dead_code))]
    pub(crate) fn take_copied(&mut self) -> Option<String> {
        self.cx.copied.take()
    }

    /// Takes an effect that has not been played yet.
    pub fn next_cue(&mut self) -> Option<Cue> {
        self.cx.feedback.next_cue()
    }

    /// Takes the strongest rumble since the last call.
    pub fn take_rumble(&mut self) -> Option<Rumble> {
        self.cx.feedback.take_rumble()
    }

    /// Shows a sentence for a few seconds, over any screen, after those that are waiting.
    pub fn notify(&mut self, text: String) {
        self.cx.notices.push(text);
        self.needs_drawing = true;
    }

    /// Changes that setting, and saves it.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        if self.cx.settings().display.fullscreen != fullscreen {
            self.cx.saves.change_settings(|settings| settings.display.fullscreen = fullscreen);
            self.refresh();
        }
    }

    /// Ends the current attempt's recording, and finishes saving. Call it before the program ends.
    pub fn quit(&mut self) {
        if self.stack.holds_editor() {
            self.stack.leave_to_editor(Departure::End, &mut self.cx);
        }
        self.cx.play.finish_recording();
        self.cx.saves.flush();
        if let Some(notice) = self.cx.clips.collect(true) {
            self.notify(notice);
        }
    }

    fn obey(&mut self, command: Command) {
        self.stack.obey(command, &mut self.cx);
        self.needs_drawing = true;
    }

    fn interrupt(&mut self) {
        self.stack.interrupt(&mut self.cx);
        self.needs_drawing = true;
    }

    fn refresh(&mut self) {
        self.stack.refresh(&mut self.cx);
        self.needs_drawing = true;
    }
}

impl Default for App {
    fn default() -> Self {
        Self::new()
    }
}
