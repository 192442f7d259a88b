//! The blitter inside a plain winit and pixels program. Only `draw` knows of Emberdeep.

use std::sync::Arc;
use std::time::Instant;

use emberdeep_raster::{Canvas, Color, Draw};
use pixels::{Pixels, SurfaceTexture};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

fn draw(frame: &mut [u8], seconds: f32) {
    let mut canvas = Canvas::from_bytes(frame, 320, 240).expect("a frame of this size");
    canvas.draw(Draw::gradient(canvas.area(), Color::hex(0x182048), Color::hex(0xa81f2e)));
    let text = Draw::text("Hello, pixels", Color::hex(0xffc247)).centered().at(160, 120);
    canvas.draw(text.scale(3.0).rotate(seconds));
}

struct Program {
    screen: Option<(Arc<Window>, Pixels<'static>)>,
    start: Instant,
}

impl ApplicationHandler for Program {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = Window::default_attributes().with_title("Hello, pixels");
        let window = Arc::new(event_loop.create_window(attributes).expect("a window"));
        let size = window.inner_size();
        let surface = SurfaceTexture::new(size.width, size.height, window.clone());
        self.screen = Some((window, Pixels::new(320, 240, surface).expect("a graphics driver")));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some((window, pixels)) = &mut self.screen else { return };
        match event {
            WindowEvent::CloseRequested => {
                self.screen = None;
                event_loop.exit();
            }
            // Both calls can fail for a moment, as when the window is minimised.
            WindowEvent::Resized(size) => _ = pixels.resize_surface(size.width, size.height),
            WindowEvent::RedrawRequested => {
                draw(pixels.frame_mut(), self.start.elapsed().as_secs_f32());
                _ = pixels.render();
                window.request_redraw();
            }
            _ => {}
        }
    }
}

fn main() -> Result<(), winit::error::EventLoopError> {
    EventLoop::new()?.run_app(&mut Program { screen: None, start: Instant::now() })
}
