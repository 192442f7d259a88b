//! Lets Ctrl+C and `kill` end the game as closing its window does.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// While this lives, those signals only ask.
pub struct Signals {
    has_asked: Arc<AtomicBool>,
    is_over: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> Self {
        let signals = Self { has_asked: Arc::default(), is_over: Arc::default() };
        // A second Ctrl+C ends a game that hangs. Not so SIGTERM, which `timeout` sends twice.
        // Where a handler is refused, the signal just ends the game at once.
        _ = flag::register_conditional_default(SIGINT, Arc::clone(&signals.has_asked));
        for signal in [SIGINT, SIGTERM] {
            _ = flag::register_conditional_default(signal, Arc::clone(&signals.is_over));
            _ = flag::register(signal, Arc::clone(&signals.has_asked));
        }
        signals
    }

    pub fn ask_to_quit(&self) -> bool {
        self.has_asked.load(Ordering::Relaxed)
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::Relaxed);
    }
}
