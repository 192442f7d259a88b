//! Reads what stands above a level's grid: `key: value` lines, and a title in plain words.

use super::title::title;
use crate::files::{Problem, suggestion};
use crate::sim::text::{Place, numbered_lines, offset_of, quote, split_header};
use crate::sim::{Moves, Theme};

/// The most lines that may stand above a grid.
const MAX_HEADERS: usize = 100;
const KEYS: [&str; 6] = ["name", "rules", "moves", "theme", "light", "sign"];
/// The letters that are glyphs. A "key" made only of these is a row of the grid, as in `xx:xx`.
const GLYPH_LETTERS: &str = "xovm";

/// All that a level's text says beside its grid.
pub(super) struct Headers<'a> {
    pub name: Option<&'a str>,
    pub is_modern: bool,
    pub moves: Moves,
    pub theme: Theme,
    pub is_dark: bool,
    /// The words of each `sign` header, with its line.
    pub signs: Vec<(&'a str, usize)>,
    /// The number of the last line that is no part of the grid, or 0.
    pub last_line: usize,
    pub warnings: Vec<Problem>,
}

impl<'a> Headers<'a> {
    /// What holds for a bare grid.
    pub fn none() -> Self {
        Self {
            name: None,
            is_modern: false,
            moves: Moves::all(),
            theme: Theme::Moss,
            is_dark: false,
            signs: Vec::new(),
            last_line: 0,
            warnings: Vec::new(),
        }
    }

    pub fn read(text: &'a str) -> Result<Self, Problem> {
        let mut headers = Self::none();
        let mut found_title = None;
        let last_hero = text.rfind('@').unwrap_or(text.len());
        // Lines of spaces between headers are nothing; after the last one they are sky.
        let mut lines = numbered_lines(text).filter(|(line, _)| !line.trim().is_empty()).peekable();
        let mut count = 0;
        while let Some((line, mut number)) = lines.next() {
            let is_key = |key: &str| !key.chars().all(|letter| GLYPH_LETTERS.contains(letter));
            let is_above_hero = offset_of(line, text) + line.len() <= last_hero;
            let next = lines.peek().map_or("", |(next, _)| next);
            if let Some((key, value)) = split_header(line).filter(|(key, _)| is_key(key)) {
                headers.read_one(&key, value, line, number)?;
            } else if is_above_hero
                && is_underline(next, line)
                && let Some(words) = title(line, "")
            {
                found_title.get_or_insert(words);
                number = lines.next().map_or(number, |(_, underline)| underline);
            } else if is_above_hero && let Some(words) = title(line, next) {
                if found_title.is_some() {
                    headers.warnings.push(Problem::on_line(number, "these words are ignored"));
                }
                found_title.get_or_insert(words);
            } else {
                break;
            }
            count += 1;
            if count > MAX_HEADERS {
                let cause = format!("more lines above the grid than the limit of {MAX_HEADERS}");
                return Err(Problem::on_line(number, cause));
            }
            headers.last_line = number;
        }
        headers.name = headers.name.or(found_title);
        Ok(headers)
    }

    fn read_one(
        &mut self,
        key: &str,
        value: &'a str,
        line: &str,
        number: usize,
    ) -> Result<(), Problem> {
        let mut warn = |cause| self.warnings.push(Problem::on_line(number, cause));
        let problem_at = |word, cause| Place::of(word, line, number).problem(cause);
        match key {
            "name" => self.name = Some(value).filter(|name| !name.is_empty()),
            "rules" if value.eq_ignore_ascii_case("classic") => self.is_modern = false,
            "rules" if value.eq_ignore_ascii_case("modern") => self.is_modern = true,
            "rules" => {
                let (found, hint) = (quote(value), suggestion(value, ["classic", "modern"]));
                let cause = format!("unknown rules {found}; they are `classic` or `modern`{hint}");
                return Err(problem_at(value, cause));
            }
            "theme" => {
                let themes =
                    [("moss", Theme::Moss), ("crystal", Theme::Crystal), ("forge", Theme::Forge)];
                self.theme = choose(key, value, &themes, warn);
            }
            "light" => {
                self.is_dark = choose(key, value, &[("normal", false), ("dark", true)], warn)
            }
            "sign" => self.signs.push((value, number)),
            "moves" => {
                self.moves = read_moves(value).map_err(|word| {
                    let (found, hint) = (quote(word), suggestion(word, ["dash", "attack", "none"]));
                    let choices = "list `dash` and `attack`, or write `none`";
                    problem_at(word, format!("unknown move {found}; {choices}{hint}"))
                })?;
            }
            _ => warn(format!("header {} is ignored{}", quote(key), suggestion(key, KEYS))),
        }
        Ok(())
    }
}

/// Whether `line` is all `=` or all `-`, and just as long as the line `above`.
fn is_underline(line: &str, above: &str) -> bool {
    let line = line.trim();
    line.len() == above.trim().chars().count()
        && ['=', '-'].iter().any(|&stroke| line.trim_matches(stroke).is_empty())
}

/// The moves that a `moves` header lists, or the word that is none. Running and jumping may be
/// named, and are never withheld.
fn read_moves(value: &str) -> Result<Moves, &str> {
    let words = value.split(|letter: char| letter == ',' || letter.is_whitespace());
    let read = |word| match str::to_lowercase(word).as_str() {
        "dash" => Ok(Moves::DASH),
        "attack" => Ok(Moves::ATTACK),
        "" | "none" | "run" | "jump" => Ok(Moves::empty()),
        _ => Err(word),
    };
    words.map(read).collect()
}

/// The choice that a header names. It only changes the look, so a wrong name costs no more than
/// a warning, and gives the first choice.
fn choose<T: Copy>(key: &str, value: &str, choices: &[(&str, T)], warn: impl FnOnce(String)) -> T {
    let named = choices.iter().find(|(name, _)| value.eq_ignore_ascii_case(name));
    if named.is_none() {
        let names: Vec<_> = choices.iter().map(|(name, _)| format!("`{name}`")).collect();
        warn(format!(
            "unknown {key} {}, so {} is used; the choices are {}{}",
            quote(value),
            names[0],
            names.join(", "),
            suggestion(value, choices.iter().map(|(name, _)| name))
        ));
    }
    named.unwrap_or(&choices[0]).1
}
