//! Tells the desktop that a player with a pad is there. It counts only keys and the mouse itself.

use std::time::{Duration, Instant};

use super::x11::X11;
use crate::app::Input;

/// The least time between two reminders.
const PERIOD: Duration = Duration::from_secs(1);
/// A stick that drifts stays under this tilt.
const MEANT_TILT: f32 = 0.5;

#[derive(Default)]
pub struct ScreenSaver {
    last_put_off: Option<Instant>,
}

impl ScreenSaver {
    /// Puts the screen saver off, if a pad's `input` is the player's doing.
    pub fn notice(&mut self, input: Input, x11: Option<&X11>) {
        let is_meant = match input {
            Input::Stick(_, _, tilt) => tilt.abs() > MEANT_TILT,
            _ => matches!(input, Input::ButtonDown(..)),
        };
        if is_meant && self.last_put_off.is_none_or(|last| last.elapsed() > PERIOD) {
            self.last_put_off = Some(Instant::now());
            x11.inspect(|x11| x11.reset_screen_saver());
            #[cfg(windows)]
            reset_display_timer();
        }
    }
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn reset_display_timer() {
    const ES_DISPLAY_REQUIRED: u32 = 2;
    // SAFETY: This is the function's signature, and it takes any flags.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn SetThreadExecutionState(flags: u32) -> u32;
    }
    SetThreadExecutionState(ES_DISPLAY_REQUIRED);
}
