//! Any text is a replay or an error, and a replay that is written reads back the same.
#![no_main]

use std::sync::LazyLock;

use emberdeep::sim::{Level, Replay};

static LEVEL: LazyLock<Level> = LazyLock::new(|| Level::parse("fuzz", "@o").expect("a level"));

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(replay) = Replay::parse(text, &LEVEL) {
        assert_eq!(Replay::parse(&replay.to_text(&LEVEL), &LEVEL), Ok(replay));
    }
});
