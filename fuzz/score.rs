//! Any text is a score or an error, and a score can be played.
#![no_main]

use emberdeep::sound::{Performance, Score};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(score) = Score::parse(text) {
        let mut performance = Performance::looping(score.piece().into());
        assert!(performance.by_ref().take(200).flatten().all(f32::is_finite));
    }
});
