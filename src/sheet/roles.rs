//! Which of a stranger's clips can play each of the hero's, going by their names alone.

use super::names::spelt_clips;
use super::{Clip, Sheet};
use crate::files::words;

/// One of the hero's clips, other names for it from best to worst, and the clips that are near it.
/// Idle stands in for whatever is still missing.
type Role = (&'static str, &'static [&'static str], &'static [&'static str]);

const ROLES: &[Role] = &[
    ("idle", &["stand", "rest", "wait", "still", "default"], &[]),
    ("run", &["walk", "sprint", "jog", "move", "moving", "fly", "swim"], &[]),
    ("jump", &["leap", "hop", "rise", "rising", "air"], &["fall", "run"]),
    ("apex", &["peak", "midair"], &["fall", "jump", "run"]),
    ("fall", &["drop", "descend", "jump down"], &["jump", "run"]),
    ("land", &["crouch", "duck"], &[]),
    ("slide", &["wall slide", "wallslide", "cling", "climb", "hang"], &["fall", "jump"]),
    ("dash", &["roll", "dodge", "boost", "sprint"], &["run"]),
    ("dash-up", &[], &["dash", "jump", "run"]),
    ("dash-down", &["dive"], &["dash", "fall", "run"]),
    ("strike1", &["attack 1", "strike", "attack", "slash", "swing", "punch", "kick", "shoot"], &[]),
    ("strike2", &["attack 2"], &["strike1"]),
    ("strike3", &["attack 3"], &["strike1"]),
    ("strike-air", &["attack air", "attack jump"], &["strike1", "jump"]),
    ("strike-down", &["stomp", "pogo"], &["strike-air", "strike1", "fall"]),
    ("strike-up", &["attack up", "uppercut"], &["strike-air", "strike1"]),
    ("glide", &[], &["dash", "jump", "run"]),
    ("tread", &["float"], &["fall", "jump"]),
    ("swim", &[], &["run"]),
    ("swim-up", &[], &["swim", "jump"]),
    ("swim-down", &[], &["swim", "fall"]),
    ("dive", &[], &["fall", "jump", "run"]),
    ("kindle", &[], &["win"]),
    ("death", &["die", "dead", "dying", "defeat", "hurt", "hit", "damage"], &[]),
    ("win", &["victory", "cheer", "celebrate", "dance", "happy"], &[]),
];

pub(super) fn near(role: &str) -> &'static [&'static str] {
    ROLES.iter().find(|row| row.0 == role).map_or(&[], |row| row.2)
}

/// Whether a name has a word for one of the hero's clips, as `Knight_Walking` has.
pub(super) fn names_one(name: &str) -> bool {
    let known = || ROLES.iter().flat_map(|(role, others, _)| others.iter().chain([role]));
    words(name).iter().any(|said| known().any(|word| is_form_of(said, word)))
}

/// A clip that was found for a role.
#[derive(Clone, Copy)]
pub(super) struct Choice<'a> {
    pub clip: &'a Clip,
    /// The role that its name speaks of, if any.
    pub made_for: Option<&'a str>,
    pub faces_left: bool,
}

/// The clips to choose from, each with the words of its name.
pub(super) struct Cast(Vec<(Vec<String>, Clip)>);

impl Cast {
    pub fn new(sheet: &Sheet) -> Self {
        let clips = if sheet.clips.is_empty() { series(sheet) } else { sheet.clips.clone() };
        Self(clips.into_iter().map(|clip| (words(clip.name()), clip)).collect())
    }

    pub fn choose<'a>(&'a self, role: &'a str) -> Choice<'a> {
        let mut roles = [role].into_iter().chain(near(role).iter().copied()).chain(["idle", "run"]);
        let first = Choice { clip: &self.0[0].1, made_for: None, faces_left: false };
        roles.find_map(|role| self.made_for(role)).unwrap_or(first)
    }

    fn made_for<'a>(&'a self, role: &'a str) -> Option<Choice<'a>> {
        let others = ROLES.iter().find(|row| row.0 == role).map_or(&[][..], |row| row.1);
        let (name, clip) = [role].iter().chain(others).find_map(|wanted| {
            let wanted = words(wanted);
            let says = |name: &[String], word: &str| name.iter().any(|said| is_form_of(said, word));
            let fits = self.0.iter().filter(|(name, _)| wanted.iter().all(|word| says(name, word)));
            fits.min_by_key(|(name, _)| (view_rank(name), name.len()))
        })?;
        Some(Choice { clip, made_for: Some(role), faces_left: view_rank(name) == LEFT_RANK })
    }
}

const LEFT_RANK: u8 = 1;

/// Sheets for games seen from above have each clip four ways round. The hero is drawn facing right.
fn view_rank(name: &[String]) -> u8 {
    let ranks = name.iter().map(|word| match word.as_str() {
        "left" | "west" => LEFT_RANK,
        "up" | "down" | "north" | "south" | "front" | "back" => LEFT_RANK + 1,
        _ => 0,
    });
    ranks.max().unwrap_or(0)
}

/// `run`, `runs` and `running` are all forms of `run`.
fn is_form_of(said: &str, word: &str) -> bool {
    let doubled = &word[word.len() - word.chars().next_back().map_or(0, char::len_utf8)..];
    said.strip_prefix(word).is_some_and(|rest| {
        rest.is_empty() || ["s", "ing"].contains(&rest.trim_start_matches(doubled))
    })
}

/// For a sheet with no clips: those that its frames' names spell, with the longest first.
pub(super) fn series(sheet: &Sheet) -> Vec<Clip> {
    let clips = spelt_clips(sheet.frames.iter().map(|frame| frame.name())).into_iter();
    let timed = |frame: usize| (frame, sheet.frames[frame].ms());
    clips.map(|(name, frames)| Clip::new(&name, frames.into_iter().map(timed), Some(0))).collect()
}
