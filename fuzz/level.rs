//! Any text is a level or an error, and a level can be played.
#![no_main]

use std::sync::Arc;

use emberdeep::sim::{Buttons, Level, World};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(level) = Level::parse("fuzz", text) {
        let mut world = World::new(Arc::new(level));
        for byte in text.bytes().take(30) {
            world.step(Buttons::from_bits_truncate(byte.into()));
        }
    }
});
