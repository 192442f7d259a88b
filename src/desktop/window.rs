//! The game's one window: its size, title, icon and fullscreen state, and when it is redrawn.

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window};

use super::display::Display;
use super::output::warn;
use super::scaling::{FRAME, Viewport, opening_size};
use super::x11::X11;
use crate::app::DisplayOptions;
use crate::files::{FileError, printable};
use crate::raster::Surface;
use crate::workshop::OwnShaders;

/// Frames a second where the screen does not tell its rate.
const FALLBACK_HERTZ: f64 = 60.0;
/// The lowest cap on frames a second. Under it, even the menu that set it would be hard to use.
const LOWEST_CAP: u32 = 10;
/// How often the screen's rate is asked again, since windows move from one screen to another.
const RATE_CHECK_PERIOD: Duration = Duration::from_secs(2);

/// An open window and the means to draw in it.
pub struct GameWindow {
    display: Display,
    window: Arc<Window>,
    /// `None` on any other desktop.
    x11: Option<X11>,
    title: String,
    options: DisplayOptions,
    /// Whether the pointer shows even in fullscreen.
    uses_mouse: bool,
    /// What the desktop last said, which can lag behind what it was asked for.
    was_fullscreen: bool,
    /// Whether what the window shows is out of date.
    is_stale: bool,
    /// Whether the last frame could not be shown; a run of failures is reported once.
    is_failing: bool,
    next_frame: Instant,
    screen_period: Duration,
    next_rate_check: Instant,
}

impl GameWindow {
    /// Opens at the largest whole multiple of the frame that fits the main screen.
    pub fn open(event_loop: &ActiveEventLoop, title: &str) -> Result<Self, Box<dyn Error>> {
        // Wayland names no main screen.
        let screen =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let size = screen.as_ref().map_or(FRAME, |it| opening_size(it.size(), it.scale_factor()));
        let attributes = Window::default_attributes()
            .with_title(printable(title))
            .with_inner_size(size)
            .with_window_icon(Some(icon()?));
        // Desktops find the menu entry by this name, and on Wayland the icon too.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes,
            "emberdeep",
            "emberdeep",
        );
        let window = Arc::new(event_loop.create_window(attributes)?);
        let x11 = X11::connect(event_loop, &window);
        // Most Wayland desktops tell a window its scale only once it shows, and then enlarge it.
        if cfg!(target_os = "linux")
            && x11.is_none()
            && window.scale_factor() == 1.0
            && let Some(screen) = screen
        {
            _ = window.request_inner_size(size.to_logical::<u32>(screen.scale_factor()));
        }
        Ok(Self {
            x11,
            display: Display::new(&window)?,
            title: title.to_owned(),
            options: DisplayOptions::default(),
            uses_mouse: false,
            was_fullscreen: false,
            is_stale: true,
            is_failing: false,
            next_frame: Instant::now(),
            screen_period: refresh_period(&window),
            next_rate_check: Instant::now(),
            window,
        })
    }

    pub fn set_title(&mut self, parts: [&str; 3]) {
        if !self.title.bytes().eq(parts.into_iter().flat_map(str::bytes)) {
            self.title = parts.concat();
            // X11 cannot take a NUL, and a level's name comes from a stranger's file.
            self.window.set_title(&printable(&self.title));
        }
    }

    pub fn set_uses_mouse(&mut self, uses_mouse: bool) {
        if std::mem::replace(&mut self.uses_mouse, uses_mouse) != uses_mouse {
            self.window.set_cursor_visible(uses_mouse || !self.options.fullscreen);
        }
    }

    fn viewport(&self) -> Viewport {
        let PhysicalSize { width, height } = self.window.inner_size();
        Viewport::within(PhysicalSize::new(width.max(1), height.max(1)), self.options.scaling)
    }

    /// How many of the window's pixels stand for one of the frame's.
    pub fn magnification(&self) -> f64 {
        f64::from(self.viewport().width) / f64::from(FRAME.width)
    }

    /// The pixel of the frame, or beyond it, that shows at a place in the window.
    pub fn frame_pixel(&self, place: PhysicalPosition<f64>) -> [i32; 2] {
        let Viewport { x, y, width, .. } = self.viewport();
        let scale = f64::from(FRAME.width) / f64::from(width);
        [(place.x, x), (place.y, y)].map(|(at, bar)| ((at - f64::from(bar)) * scale).floor() as i32)
    }

    pub fn use_shaders(&mut self, own: &OwnShaders) {
        self.display.use_shaders(own);
        self.invalidate();
    }

    pub fn shader_fault(&self) -> Option<&FileError> {
        self.display.shader_fault()
    }

    pub fn x11(&self) -> Option<&X11> {
        self.x11.as_ref()
    }

    /// Whether another program has destroyed the window.
    pub fn is_destroyed(&self) -> bool {
        self.x11.as_ref().is_some_and(X11::is_destroyed)
    }

    pub fn is_minimized(&self) -> bool {
        self.window.is_minimized() == Some(true)
    }

    /// Applies `options`, and returns them as they now stand: the desktop has its own ways into
    /// and out of fullscreen.
    pub fn follow(&mut self, mut options: DisplayOptions) -> DisplayOptions {
        let is_fullscreen = match &mut self.x11 {
            Some(x11) => x11.is_fullscreen(),
            None => self.window.fullscreen().is_some(),
        };
        let has_switched =
            std::mem::replace(&mut self.was_fullscreen, is_fullscreen) != is_fullscreen;
        if options.fullscreen != self.options.fullscreen {
            self.set_fullscreen(options.fullscreen);
        } else if has_switched {
            options.fullscreen = is_fullscreen;
        }
        if options != self.options {
            self.window.set_cursor_visible(self.uses_mouse || !options.fullscreen);
            self.options = options;
            self.invalidate();
        }
        options
    }

    fn set_fullscreen(&self, is_wanted: bool) {
        let ask =
            |is_on: bool| self.window.set_fullscreen(is_on.then_some(Fullscreen::Borderless(None)));
        // On X11 winit knows only its own last request, and would skip the same one again.
        if self.x11.is_some() && self.window.fullscreen().is_some() == is_wanted {
            ask(!is_wanted);
        }
        ask(is_wanted);
    }

    /// Notes that the window needs a new frame.
    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// Asks for a redraw if one is needed and due, or else returns when it will be due. This is
    /// the frame limiter: vsync alone throttles nothing on some displays.
    pub fn schedule_frame(&mut self, now: Instant) -> Option<Instant> {
        if !self.is_stale {
            return None;
        }
        if now < self.next_frame {
            return Some(self.next_frame);
        }
        if now >= self.next_rate_check {
            self.screen_period = refresh_period(&self.window);
            self.next_rate_check = now + RATE_CHECK_PERIOD;
        }
        let capped = self.options.frame_cap.map(|cap| Duration::from_secs(1) / cap.max(LOWEST_CAP));
        // Counting from the deadline keeps the rate exact, though every wake-up is a little late.
        self.next_frame = (self.next_frame + capped.unwrap_or(self.screen_period)).max(now);
        self.window.request_redraw();
        None
    }

    /// Shows `frame`. A failure, which is usual in the middle of a resize, is tried again.
    pub fn show(&mut self, frame: &Surface) {
        let shown = self.display.show(&self.window, frame, self.options);
        if let Err(error) = &shown
            && !self.is_failing
            && !self.is_destroyed()
        {
            warn(format_args!("a frame was not shown: {error}"));
        }
        self.is_failing = shown.is_err();
        self.is_stale = self.is_failing;
    }
}

fn refresh_period(window: &Window) -> Duration {
    let millihertz = window.current_monitor().and_then(|screen| screen.refresh_rate_millihertz());
    let hertz = millihertz.filter(|&it| it > 0).map_or(FALLBACK_HERTZ, |it| f64::from(it) / 1e3);
    Duration::from_secs_f64(1.0 / hertz)
}

fn icon() -> Result<Icon, Box<dyn Error>> {
    let image = image::load_from_memory(include_bytes!("../../assets/icon.png"))?.into_rgba8();
    let (width, height) = image.dimensions();
    Ok(Icon::from_rgba(image.into_raw(), width, height)?)
}
