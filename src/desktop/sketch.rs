//! The game's window with no game in it, for trying an idea in a few lines.

use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::NamedKey;
use winit::window::WindowId;

use super::window::GameWindow;
use super::{DesktopError, open_event_loop};
use crate::raster::{Canvas, Color, Surface};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};

/// Opens a window, and calls `draw` for each frame until it is closed or Escape is pressed.
///
/// `draw` gets a canvas of 640 by 360 and the seconds since the start. The canvas begins black,
/// and keeps what was drawn on it. A program can open one sketch, on its main thread.
///
/// ```no_run
/// use emberdeep::raster::{Color, Draw};
///
/// emberdeep::desktop::sketch("Ball", |canvas, seconds| {
///     canvas.clear(Color::BLACK);
///     canvas.draw(Draw::circle(320 + (200.0 * seconds.sin()) as i32, 180, 20, Color::WHITE));
/// })?;
/// # Ok::<(), emberdeep::desktop::DesktopError>(())
/// ```
pub fn sketch(title: &str, mut draw: impl FnMut(&mut Canvas, f32)) -> Result<(), DesktopError> {
    let event_loop = open_event_loop()?;
    let mut sketch = Sketch {
        title,
        draw: &mut draw,
        frame: Surface::from_fn(FRAME_WIDTH, FRAME_HEIGHT, |_, _| Color::BLACK),
        window: None,
        start: Instant::now(),
        outcome: Ok(()),
    };
    event_loop.run_app(&mut sketch).map_err(|error| DesktopError::Window(error.into()))?;
    sketch.outcome
}

struct Sketch<'a> {
    title: &'a str,
    draw: &'a mut dyn FnMut(&mut Canvas, f32),
    frame: Surface,
    window: Option<GameWindow>,
    start: Instant,
    outcome: Result<(), DesktopError>,
}

impl ApplicationHandler for Sketch<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match GameWindow::open(event_loop, self.title) {
            Ok(window) => (self.window, self.start) = (Some(window), Instant::now()),
            Err(error) => {
                self.outcome = Err(DesktopError::Window(error));
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (event, &mut self.window) {
            (WindowEvent::CloseRequested | WindowEvent::Destroyed, _) => event_loop.exit(),
            (WindowEvent::KeyboardInput { event, is_synthetic: false, .. }, _)
                if event.logical_key == NamedKey::Escape && event.state.is_pressed() =>
            {
                event_loop.exit()
            }
            (WindowEvent::RedrawRequested, Some(window)) => {
                (self.draw)(&mut self.frame.canvas(), self.start.elapsed().as_secs_f32());
                window.show(&self.frame);
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(window) = &mut self.window {
            window.invalidate();
            let due = window.schedule_frame(Instant::now());
            event_loop.set_control_flow(due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The GPU's surface must go while the connection to the display still stands.
        self.window = None;
    }
}
