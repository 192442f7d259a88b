//! Any text is a pack or an error, as a script and as a page.
#![no_main]

use emberdeep::sim::pack;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for levels in [pack::from_script("fuzz", text), pack::from_page("fuzz", text)] {
        assert!(levels.is_err() || levels.is_ok_and(|levels| !levels.is_empty()));
    }
});
