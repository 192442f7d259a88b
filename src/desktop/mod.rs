//! The thin shell around [`App`]: a window, the keyboard, gamepads, sound and a clock. It translates
//! events, passes on elapsed time and shows frames; it decides nothing about the game.

mod audio;
mod display;
mod gestures;
mod keyboard;
mod listen;
mod live_shader;
mod output;
mod pads;
mod panics;
mod reload;
mod scaling;
mod screen_saver;
mod shader;
mod shader_source;
mod signals;
mod sketch;
mod window;
#[cfg_attr(not(target_os = "linux"), path = "no_x11.rs")]
mod x11;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use crate::app::{App, Input, Key, Request, Screen};
use crate::files::FileError;
use crate::host::native::Disk;
use crate::raster::Surface;
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};
use crate::workshop::Workshop;
use audio::Audio;
use gestures::Gestures;
use keyboard::Keyboard;
pub(crate) use listen::listen;
pub(crate) use output::Recorder;
use pads::Pads;
use reload::Reloader;
use screen_saver::ScreenSaver;
use signals::Signals;
pub use sketch::sketch;
use window::GameWindow;
// For the tests of the shaders. It names wgpu's types, whose version we do not promise.
#[doc(hidden)]
pub use {scaling::Viewport, shader::ShaderPass};

/// How often pads are read and time is passed on, whatever the frame rate.
const POLL_PERIOD: Duration = Duration::from_millis(4);
/// The same while the game is idle, when only the press that resumes it is awaited.
const IDLE_POLL_PERIOD: Duration = Duration::from_millis(25);

/// Why the game could not start, or did not end well.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DesktopError {
    /// There is no desktop. winit's own message for this holds a path from the build machine.
    #[error(
        "cannot open a window: no display was found. Start the game from a desktop; \
         `check`, `run` and `render` work without one"
    )]
    NoDisplay,
    /// The desktop refused us a window, or a way to draw in it.
    #[error("cannot show the window: {0}")]
    Window(Box<dyn std::error::Error>),
    /// The last recording could not be written.
    #[error(transparent)]
    Recording(#[from] FileError),
}

/// Runs `app` in a window until that is closed. Its recordings are written to `record_to`.
pub fn run(app: App, record_to: Option<PathBuf>) -> Result<(), DesktopError> {
    run_with(app, record_to.map(output::record_in), Workshop::new(Arc::new(Disk)), false)
}

/// The same with the player's own files, which are read again when they change if it `watches`.
pub(crate) fn run_with(
    app: App,
    recorder: Option<Recorder>,
    workshop: Workshop,
    watches: bool,
) -> Result<(), DesktopError> {
    let event_loop = open_event_loop()?;
    let mut shell = Shell {
        app,
        frame: Surface::new(FRAME_WIDTH, FRAME_HEIGHT),
        window: None,
        audio: Audio::open(),
        keyboard: Keyboard::default(),
        gestures: Gestures::default(),
        pads: Pads::open(),
        screen_saver: ScreenSaver::default(),
        signals: Signals::catch(),
        reloader: Reloader::new(workshop, watches),
        clock: Instant::now(),
        recorder,
        has_begun: false,
        is_quitting: false,
        has_finished: false,
        outcome: Ok(()),
    };
    let ended = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut shell)));
    shell.finish();
    let ended = ended.unwrap_or_else(|panic| {
        // Much of winit panics on a window that was destroyed from outside.
        if !shell.window.as_ref().is_some_and(GameWindow::is_destroyed) {
            panic::resume_unwind(panic);
        }
        Ok(())
    });
    ended.map_err(|error| DesktopError::Window(error.into())).and(shell.outcome)
}

fn open_event_loop() -> Result<EventLoop<()>, DesktopError> {
    let mut builder = EventLoop::builder();
    x11::choose_if_wayland_is_gone(&mut builder);
    builder.build().map_err(|error| match error {
        EventLoopError::RecreationAttempt => {
            DesktopError::Window("a program can open its window only once".into())
        }
        _ => DesktopError::NoDisplay,
    })
}

struct Shell {
    app: App,
    frame: Surface,
    /// `None` until the event loop allows a window.
    window: Option<GameWindow>,
    audio: Audio,
    keyboard: Keyboard,
    gestures: Gestures,
    pads: Pads,
    screen_saver: ScreenSaver,
    signals: Signals,
    reloader: Reloader,
    /// The moment up to which `app` has been told of time.
    clock: Instant,
    recorder: Option<Recorder>,
    /// Whether the player has come. A desktop may withhold the focus from a new window, and tell
    /// it nothing; until then no time passes.
    has_begun: bool,
    is_quitting: bool,
    has_finished: bool,
    outcome: Result<(), DesktopError>,
}

impl Shell {
    fn pass_time(&mut self) {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.clock, now);
        if self.has_begun || self.app.is_live_coding() {
            self.app.advance(elapsed);
        }
    }

    fn is_idle(&self) -> bool {
        self.app.is_idle() || !(self.has_begun || self.app.is_live_coding())
    }

    fn read_devices(&mut self) {
        let x11 = self.window.as_ref().and_then(GameWindow::x11);
        self.keyboard.watch_grab(x11, &mut self.app);
        while let Some(input) = self.pads.poll() {
            // A desktop with no keyboard never gives the focus.
            self.has_begun |= matches!(input, Input::ButtonDown(..));
            self.app.handle(input);
            if !self.is_idle() {
                self.screen_saver.notice(input, x11);
            }
        }
    }

    /// Writes all that is still to be written, once.
    fn finish(&mut self) {
        if !std::mem::replace(&mut self.has_finished, true) {
            self.app.quit();
            self.serve_requests();
            output::warn_of_unsaved(self.app.saves());
        }
    }

    fn redraw(&mut self) {
        if let Some(window) = &mut self.window {
            self.app.draw(&mut self.frame.canvas());
            window.show(&self.frame);
        }
    }

    fn serve_requests(&mut self) {
        while let Some(request) = self.app.next_request() {
            match request {
                Request::Quit => self.is_quitting = true,
                Request::Screenshot => output::save_screenshot(&mut self.app, &mut self.frame),
                Request::SaveRecording(text) => {
                    if let Some(recorder) = &self.recorder
                        && let Some(saved) = output::save_recording(&mut self.app, recorder, &text)
                    {
                        self.outcome = saved.map_err(DesktopError::from);
                    }
                }
            }
        }
    }
}

impl ApplicationHandler for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match GameWindow::open(event_loop, &self.app.title().concat()) {
            Ok(window) => self.window = Some(window),
            Err(error) => {
                self.outcome = Err(DesktopError::Window(error));
                event_loop.exit();
            }
        }
        self.clock = Instant::now();
    }

    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        // Input normally goes before time, so that it acts a tick sooner. But the wait that a
        // resuming press ends belongs to the pause.
        if self.is_idle() {
            self.pass_time();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(window) = &self.window {
            self.gestures.take(&event, window, &mut self.app);
        }
        match event {
            WindowEvent::CloseRequested => self.app.for_shell().ask_to_quit(),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => self.redraw(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                self.keyboard.key(&event, is_synthetic, &mut self.app);
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                let alt = if modifiers.state().alt_key() { Input::KeyDown } else { Input::KeyUp };
                self.app.handle(alt(Key::Alt));
            }
            WindowEvent::DroppedFile(path) => self.app.open_file(&path),
            WindowEvent::Focused(focused) => {
                self.has_begun |= focused;
                let x11 = self.window.as_ref().and_then(GameWindow::x11);
                self.keyboard.focus(focused, x11, &mut self.app);
            }
            WindowEvent::Resized(_) | WindowEvent::Occluded(_) => {
                let Some(window) = &mut self.window else { return };
                window.invalidate();
                if window.is_minimized() {
                    self.app.handle(Input::Minimized);
                }
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.read_devices();
        self.pass_time();
        self.serve_requests();
        if self.is_quitting || self.signals.ask_to_quit() {
            event_loop.exit();
        }
        if event_loop.exiting() {
            return;
        }
        if self.has_begun {
            self.audio.follow(&mut self.app, &self.reloader.workshop.kit.sounds);
        }
        if let Some(rumble) = self.app.take_rumble() {
            self.pads.rumble(rumble);
        }
        self.gestures.serve(&mut self.app);

        let poll = self.clock + if self.is_idle() { IDLE_POLL_PERIOD } else { POLL_PERIOD };
        let Some(window) = &mut self.window else { return };
        self.reloader.follow(self.clock, &mut self.app, window);
        // The desktop has its own ways into and out of fullscreen.
        self.app.set_fullscreen(window.follow(self.app.display()).fullscreen);
        window.set_title(self.app.title());
        window.set_uses_mouse(matches!(self.app.screen(), Screen::Editor | Screen::Lab));
        if self.app.needs_drawing() {
            window.invalidate();
        }
        let wake = window.schedule_frame(self.clock).map_or(poll, |frame| frame.min(poll));
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // After Cmd+Q on macOS, the program ends here and the event loop never returns.
        self.finish();
        // The GPU's surface must go while the connection to the display still stands.
        self.window = None;
    }
}
