//! The thin shell around [`App`]: a window, the keyboard, gamepads, sound and a clock. It translates
//! events, passes on elapsed time and shows frames; it decides nothing about the game.

mod audio;
mod display;
mod keyboard;
mod output;
mod pads;
mod reload;
mod scaling;
mod shader;
mod shader_source;
mod sketch;
mod window;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use crate::app::{App, Input, Key, Request};
use crate::files::FileError;
use crate::host::native::Disk;
use crate::raster::Surface;
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};
use crate::workshop::Workshop;
use audio::Audio;
pub(crate) use output::Recorder;
use pads::Pads;
use reload::Reloader;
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
        pads: Pads::open(),
        reloader: Reloader::new(workshop, watches),
        clock: Instant::now(),
        recorder,
        is_quitting: false,
        outcome: Ok(()),
    };
    let ended = event_loop.run_app(&mut shell);
    shell.app.quit();
    shell.serve_requests();
    output::warn_of_unsaved(shell.app.saves());
    ended.map_err(|error| DesktopError::Window(error.into())).and(shell.outcome)
}

fn open_event_loop() -> Result<EventLoop<()>, DesktopError> {
    EventLoop::new().map_err(|error| match error {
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
    pads: Pads,
    reloader: Reloader,
    /// The moment up to which `app` has been told of time.
    clock: Instant,
    recorder: Option<Recorder>,
    is_quitting: bool,
    outcome: Result<(), DesktopError>,
}

impl Shell {
    fn pass_time(&mut self) {
        let now = Instant::now();
        self.app.advance(now - std::mem::replace(&mut self.clock, now));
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
        if self.app.is_idle() {
            self.pass_time();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => self.redraw(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                for input in keyboard::translate(&event, is_synthetic) {
                    self.app.handle(input);
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                let alt = if modifiers.state().alt_key() { Input::KeyDown } else { Input::KeyUp };
                self.app.handle(alt(Key::Alt));
            }
            WindowEvent::DroppedFile(path) => self.app.open_file(&path),
            WindowEvent::Focused(focused) => self.app.handle(Input::Focused(focused)),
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
        while let Some(input) = self.pads.poll() {
            self.app.handle(input);
        }
        self.pass_time();
        if self.is_quitting {
            event_loop.exit();
        }
        self.audio.follow(&mut self.app, &self.reloader.workshop.kit.sounds);
        if let Some(rumble) = self.app.take_rumble() {
            self.pads.rumble(rumble);
        }
        self.serve_requests();

        let Some(window) = &mut self.window else { return };
        self.reloader.follow(self.clock, &mut self.app, window);
        // The desktop has its own ways into and out of fullscreen.
        self.app.set_fullscreen(window.follow(self.app.display()).fullscreen);
        window.set_title(self.app.title());
        if self.app.needs_drawing() {
            window.invalidate();
        }
        let poll = self.clock + if self.app.is_idle() { IDLE_POLL_PERIOD } else { POLL_PERIOD };
        let wake = window.schedule_frame(self.clock).map_or(poll, |frame| frame.min(poll));
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The GPU's surface must go while the connection to the display still stands.
        self.window = None;
    }
}
