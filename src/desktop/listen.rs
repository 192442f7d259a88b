//! Sound with no window, for `emberdeep listen`.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::audio::Audio;
use super::signals::Signals;
use crate::sound::Tune;

/// How often an edit is asked for.
const PERIOD: Duration = Duration::from_millis(40);

/// Plays `tune` round and round until Ctrl+C. Each tune that `edited` gives goes on from the same place.
pub(crate) fn listen(mut tune: Arc<Tune>, mut edited: impl FnMut() -> Option<Arc<Tune>>) {
    let (signals, mut audio) = (Signals::catch(), Audio::open());
    let (mut seconds, mut clock) = (0.0, Instant::now());
    while !signals.ask_to_quit() {
        if let Some(new) = edited() {
            seconds %= tune.seconds();
            tune = new;
        }
        seconds += std::mem::replace(&mut clock, Instant::now()).elapsed().as_secs_f64();
        if !audio.play_alone(&tune, seconds) {
            seconds = 0.0;
        }
        std::thread::sleep(PERIOD);
    }
}
