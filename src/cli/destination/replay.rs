//! A replay file that is there already: telling it from other text, and adding to it.

use std::path::Path;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::files::{ends_in, numbered_lines};
use crate::sim::{Buttons, Level, Replay};

/// The headers by which a replay is refused for another level or by another version.
const BINDING_KEYS: [&str; 3] = ["format", "rules", "level"];

/// Whether `text` is a replay, of whichever level. `level` only serves to read it.
pub fn is_replay(text: &str, path: &Path, level: &Level) -> bool {
    let mut names_a_level = false;
    let lines = numbered_lines(text).map(|(line, _)| {
        let Some((key, value)) = line.split_once(':') else { return line };
        let key = key.trim_matches(|it: char| !it.is_alphanumeric() && it != '#').to_lowercase();
        names_a_level |= key == "level" && value.trim().len() == 16;
        if BINDING_KEYS.contains(&key.as_str()) { "note: unchecked" } else { line }
    });
    let Ok(replay) = Replay::parse(&lines.collect::<Vec<_>>().join("\n"), level) else {
        return false;
    };
    // The reader is lenient: to it a walled level is all comments, and a list of numbers all waits.
    names_a_level
        || replay.buttons().any(|buttons| !buttons.is_empty())
        || (replay.ticks() > 0 && ends_in(path, &["replay"]))
}

/// The `bytes` of a replay with lines for `rest` after them, in the same encoding and line endings.
pub fn extended(mut bytes: Vec<u8>, rest: impl Iterator<Item = Buttons>, level: &Level) -> Vec<u8> {
    let (old, encoding, _) = UTF_8.decode(&bytes);
    let ending = ["\r\n", "\r"].into_iter().find(|it| old.contains(it)).unwrap_or("\n");
    let mut added = if old.ends_with(['\r', '\n']) { String::new() } else { ending.to_owned() };
    let mut sequel = Replay::default();
    rest.for_each(|buttons| sequel.push(buttons));
    let text = sequel.to_text(level);
    added.extend(text.lines().filter(|line| !line.contains(':')).flat_map(|line| [line, ending]));
    match encoding {
        it if it == UTF_16LE => bytes.extend(added.encode_utf16().flat_map(u16::to_le_bytes)),
        it if it == UTF_16BE => bytes.extend(added.encode_utf16().flat_map(u16::to_be_bytes)),
        _ => bytes.extend(added.bytes()),
    }
    bytes
}
