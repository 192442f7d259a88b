//! Any text after `ember1:` is a level or an error, and so is anything under a right checksum.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use emberdeep::catalog;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    _ = catalog::open(&format!("ember1:{}", text.trim_start_matches("ember1:")));
    for body in [bytes, &miniz_oxide::deflate::compress_to_vec(bytes, 0)] {
        let head = [body.len() as u32, crc32fast::hash(body)].map(u32::to_le_bytes).concat();
        _ = catalog::open(&format!("ember1:{}", URL_SAFE_NO_PAD.encode([&head, body].concat())));
    }
});
