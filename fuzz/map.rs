//! Any text is a level or an error, as a Tiled map and as a page of Markdown.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    for ending in ["tmx", "md"] {
        let name = format!("emberdeep-fuzz-{}.{ending}", std::process::id());
        let path = std::env::temp_dir().join(name);
        std::fs::write(&path, text).unwrap();
        assert!(!emberdeep::catalog::open_each(&path).is_empty());
        std::fs::remove_file(path).unwrap();
    }
});
