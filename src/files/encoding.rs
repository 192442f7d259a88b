//! Turns a file's bytes into text. `encoding_rs` has a call for this, but that links its tables for
//! Chinese, Japanese and Korean too, which would add 0.1 MB to the page's download.

/// As UTF-8, or as UTF-16 where a byte-order mark says so. Bytes that are neither become U+FFFD.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (rest, unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xff, 0xfe, rest @ ..] => (rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => (rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => return String::from_utf8_lossy(rest).into_owned(),
    };
    let (pairs, odd) = rest.as_chunks();
    let mut units: Vec<_> = pairs.iter().copied().map(unit).collect();
    // An odd byte is half a character, or else the rest of a character that was cut.
    if !odd.is_empty() && !matches!(units.last(), Some(0xd800..0xdc00)) {
        units.push(0xfffd);
    }
    String::from_utf16_lossy(&units)
}

#[test]
fn it_agrees_with_encoding_rs() {
    let bytes = [0, b'a', 0x80, 0xbb, 0xbf, 0xc3, 0xd8, 0xdc, 0xed, 0xef, 0xf0, 0xfe, 0xff];
    let marks: [&[u8]; 4] = [b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    let mut random = fastrand::Rng::with_seed(1);
    for mark in marks.iter().cycle().take(100_000) {
        let mut file = mark.to_vec();
        file.extend((0..random.usize(..8)).flat_map(|_| random.choice(bytes)));
        assert_eq!(decode(&file), encoding_rs::UTF_8.decode(&file).0, "{file:x?}");
    }
}
