//! What the names of frames and clips say: their numbers, and the clips that they spell.

use std::collections::BTreeMap;

const DIRECTIONS: [&str; 10] =
    ["left", "right", "up", "down", "west", "east", "north", "south", "front", "back"];
/// Packers keep these in a frame's name. Any other, as in `hero.run`, says what the frame shows.
const ENDINGS: [&str; 12] =
    ["png", "ase", "aseprite", "psd", "gif", "jpg", "jpeg", "bmp", "tga", "tif", "webp", "svg"];

pub(super) fn is_separator(letter: char) -> bool {
    matches!(letter, ' ' | '_' | '-' | '/' | '\\' | '.')
}

/// A frame's name without its number and ending, and that number. `walk/01.png` and `walk (1)` are
/// both `walk` and 1, and `walk-1-left` is `walk-left` and 1.
pub(super) fn title_and_number(name: &str) -> (String, Option<u64>) {
    let stem = name
        .rsplit_once('.')
        .filter(|(_, ending)| ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it)));
    let stem = stem.map_or(name, |(stem, _)| stem);
    let (counted, rest) =
        stem.split_at(stem.trim_end_matches(|it: char| !it.is_ascii_digit()).len());
    let direction = rest.trim_start_matches(is_separator).to_lowercase();
    let title = counted.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let number = counted[title.len()..].parse().ok();
    let title = title.trim_end_matches(|letter| is_separator(letter) || letter == '(');
    match rest {
        "" | ")" => (title.to_owned(), number),
        _ if DIRECTIONS.contains(&direction.as_str()) => (format!("{title}{rest}"), number),
        _ => (stem.to_owned(), None),
    }
}

/// The clips that frames' names spell, such as `imp_run_0` and `imp_run_1`, with the longest first.
/// Words with which all the clips' names would start are left out.
pub(super) fn spelt_clips<'a>(names: impl Iterator<Item = &'a str>) -> Vec<(String, Vec<usize>)> {
    let mut series: BTreeMap<String, Vec<(Option<u64>, usize)>> = BTreeMap::new();
    for (frame, (title, number)) in names.map(title_and_number).enumerate() {
        series.entry(title).or_default().push((number, frame));
    }
    let shared = shared_start(&series.keys().map(String::as_str).collect::<Vec<_>>());
    let clips = series.into_iter().map(|(title, mut frames)| {
        frames.sort_unstable();
        let name = if title.is_empty() { "frames" } else { &title[shared..] };
        (name.to_owned(), frames.into_iter().map(|(_, frame)| frame).collect::<Vec<_>>())
    });
    let mut clips: Vec<_> = clips.collect();
    clips.sort_by_key(|(_, frames)| (std::cmp::Reverse(frames.len()), frames[0]));
    clips
}

/// How many bytes of whole words all of several `titles` start with. A word that says what a clip
/// shows does not count, so `walk_left` and `walk_right` keep their names.
pub(super) fn shared_start(titles: &[&str]) -> usize {
    let [first, others @ ..] = titles else { return 0 };
    let alike = |other: &&str| first.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let alike = others.iter().map(alike).min().unwrap_or(0);
    let ends = first.match_indices(is_separator).map(|(at, _)| at + 1).take(16);
    let shared = ends.take_while(|&end| end <= alike && !super::roles::names_one(&first[..end]));
    shared.last().unwrap_or(0)
}
