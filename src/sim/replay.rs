//! Recorded buttons, and their text form: optional headers, then lines of `TICKS BUTTON...`.

use std::iter::repeat_n;

use super::text::{Place, numbered_lines, quote, refuse_binary, split_header};
use super::{Buttons, Level, TICKS_PER_SECOND};
use crate::files::{Problem, nearest, suggestion};

/// The version of the text form.
const FORMAT_VERSION: u64 = 1;
/// The length of the longest replay, in hours.
const MAX_HOURS: u32 = 24;
/// The keys that are checked. Any other is a note for people, such as `author`.
const KEYS: [&str; 3] = ["format", "rules", "level"];
/// What stands around lines that were copied out of a script or a spreadsheet.
const WRAPPING: [char; 6] = ['"', '\'', ',', ';', '[', ']'];

/// The buttons of every tick of an attempt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    /// How long each choice of buttons is held. Neighbours differ, and none is empty.
    holds: Vec<(u32, Buttons)>,
    ticks: u32,
}

impl Replay {
    /// The length of the longest replay: 24 hours.
    pub const MAX_TICKS: u32 = MAX_HOURS * 60 * 60 * TICKS_PER_SECOND;

    /// Reads a replay of `level`. Headers that name another format, rules or level are an error.
    pub fn parse(text: &str, level: &Level) -> Result<Self, Problem> {
        refuse_binary(text)?;
        let mut replay = Self::default();
        let (mut is_blank, mut has_title) = (true, false);
        for (line, number) in numbered_lines(text) {
            let content = content(line);
            match split_header(content) {
                _ if content.is_empty() => continue,
                Some((key, value)) if replay.holds.is_empty() => {
                    check_header(&key, value, level)
                        .map_err(|cause| Problem::on_line(number, cause))?
                }
                Some(_) => return Err(Problem::on_line(number, "headers must come first")),
                None if is_blank && !has_title && is_title(content) => {
                    has_title = true;
                    continue;
                }
                None => replay.read_hold(content, |word| Place::of(word, line, number))?,
            }
            is_blank = false;
        }
        if is_blank {
            return Err(Problem::new(
                "the replay is empty: it needs lines such as `12 right jump`",
            ));
        }
        Ok(replay)
    }

    /// Records one more tick. Ticks beyond 24 hours are dropped, so that it can be read again.
    pub fn push(&mut self, buttons: Buttons) {
        if self.ticks < Self::MAX_TICKS {
            self.hold(1, buttons);
        }
    }

    /// The length, in ticks.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// What [`World::clock`](super::World::clock) shows when it ends, if it ends at its verdict.
    pub(crate) fn time(&self, level: &Level) -> u32 {
        let is_waiting = |hold: &&(u32, Buttons)| !level.rule_set().starts_clock(hold.1);
        self.ticks - self.holds.iter().take_while(is_waiting).map(|hold| hold.0).sum::<u32>()
    }

    /// The hash of the level that a replay's text says it was made for, if it says.
    pub(crate) fn level_named_in(text: &str) -> Option<u64> {
        let mut headers = numbered_lines(text).filter_map(|(line, _)| split_header(content(line)));
        u64::from_str_radix(headers.find(|(key, _)| key == "level")?.1, 16).ok()
    }

    /// The buttons of each tick, in order.
    pub fn buttons(&self) -> impl Iterator<Item = Buttons> {
        self.holds.iter().flat_map(|&(ticks, buttons)| repeat_n(buttons, ticks as usize))
    }

    /// The text form, with headers that tie it to `level`.
    pub fn to_text(&self, level: &Level) -> String {
        let (version, hash) = (level.rule_set().version(), level.hash());
        let mut text = format!("format: {FORMAT_VERSION}\nrules: {version}\nlevel: {hash:016x}\n");
        for &(ticks, buttons) in &self.holds {
            text += format!("{ticks} {}", names(buttons)).trim_end();
            text.push('\n');
        }
        text
    }

    fn hold(&mut self, ticks: u32, buttons: Buttons) {
        self.ticks += ticks;
        match self.holds.last_mut() {
            Some((held_for, last)) if *last == buttons => *held_for += ticks,
            _ if ticks > 0 => self.holds.push((ticks, buttons)),
            _ => {}
        }
    }

    fn read_hold(&mut self, line: &str, place: impl Fn(&str) -> Place) -> Result<(), Problem> {
        let problem_at = |word: &str, cause: String| place(word).problem(cause);
        let mut words = words(line);
        let Some(count) = words.next() else { return Ok(()) };
        if !count.bytes().all(|byte| byte.is_ascii_digit()) {
            let cause = format!("expected a whole number of ticks, found {}", quote(count));
            return Err(problem_at(count, cause));
        }
        let Some(ticks) = count.parse().ok().filter(|&ticks| ticks <= Self::MAX_TICKS - self.ticks)
        else {
            let cause = format!("the replay is longer than the limit of {MAX_HOURS} hours");
            return Err(problem_at(count, cause));
        };
        let mut buttons = Buttons::empty();
        for word in words {
            buttons |= Buttons::from_name(&word.to_ascii_uppercase()).ok_or_else(|| {
                let all = names(Buttons::all());
                let (found, hint) = (quote(word), suggestion(word, all.split(' ')));
                problem_at(word, format!("unknown button {found}; the buttons are: {all}{hint}"))
            })?;
        }
        self.hold(ticks, buttons);
        Ok(())
    }
}

/// A line without its comment and its wrapping.
fn content(line: &str) -> &str {
    let content = line.split('#').next().unwrap_or_default();
    content.trim_matches(|it: char| it.is_whitespace() || WRAPPING.contains(&it))
}

fn names(buttons: Buttons) -> String {
    buttons.iter_names().map(|(name, _)| name.to_lowercase()).collect::<Vec<_>>().join(" ")
}

/// People also write `right+jump` and `right, jump`.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it: char| it.is_whitespace() || ",+".contains(it)).filter(|word| !word.is_empty())
}

/// Whether a first line is a title. What could be a garbled line of buttons is none.
fn is_title(line: &str) -> bool {
    let buttons = names(Buttons::all());
    line.starts_with(char::is_uppercase)
        && words(line).next().is_some_and(|first| nearest(first, buttons.split(' ')).is_none())
        && super::level::words(line).next().is_some()
}

fn check_header(key: &str, value: &str, level: &Level) -> Result<(), String> {
    const WAY_OUT: &str = "remove this line to play it anyway";
    let (found, version, hash) = (quote(value), level.rule_set().version(), level.hash());
    match key {
        "format" if value.parse() != Ok(FORMAT_VERSION) => {
            Err(format!("the replay is in format {found}, but only {FORMAT_VERSION} is known"))
        }
        "rules" if value.parse() != Ok(version) => Err(format!(
            "the replay was made under rules version {found}, not {version}; {WAY_OUT}"
        )),
        "level" if u64::from_str_radix(value, 16) != Ok(hash) => Err(format!(
            "the replay was made for level {found}, but this level is `{hash:016x}`; {WAY_OUT}"
        )),
        _ if KEYS.contains(&key) => Ok(()),
        // A slip in a key would switch its check off unseen.
        _ if nearest(key, KEYS).is_some() && u64::from_str_radix(value, 16).is_ok() => {
            Err(format!("unknown header {}{}", quote(key), suggestion(key, KEYS)))
        }
        _ => Ok(()),
    }
}
