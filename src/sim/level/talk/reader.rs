//! Reads the headers `figure`, `talk`, `words` and `wick`. A slip costs a warning, never the level.

use super::{Figure, Inscription, Line, Speaker, Talks};
use crate::files::{Problem, suggestion};
use crate::sim::level::Header;
use crate::sim::level::settings::one_line;
use crate::sim::text::quote;
use crate::sim::{Cell, Grid};

const NOBODY: &str = "none";
pub(crate) const NARRATOR: &str = "narrator";
pub(crate) const FIGURES: [&str; 9] = [
    "grandmother",
    "baker",
    "child",
    "miller",
    "watchman",
    "warden",
    "warden-and-grandmother",
    "warden-with-loaves",
    NOBODY,
];
pub(crate) const SPEAKERS: [Speaker; 7] = [
    Speaker::HERO,
    Speaker { key: "grandmother", name: "Gran", pitch: 100 },
    Speaker { key: "warden", name: "The Warden", pitch: 50 },
    Speaker { key: "baker", name: "The baker", pitch: 112 },
    Speaker { key: "child", name: "Pip", pitch: 170 },
    Speaker { key: "miller", name: "The miller", pitch: 75 },
    Speaker { key: "watchman", name: "The watchman", pitch: 66 },
];
pub(crate) const MOODS: [&str; 5] = ["calm", "glad", "cross", "sad", "startled"];

type Warn<'a> = &'a mut dyn FnMut(String);

pub(super) fn read(headers: &[Header], grid: &Grid, warnings: &mut Vec<Problem>) -> Talks {
    let mut talks = Talks::default();
    // The talk of a figure that was refused is dropped with it, and needs no warning of its own.
    let mut is_refused = false;
    for Header { key, value, place, .. } in headers {
        let warn: Warn = &mut |cause| warnings.push(Problem::on_line(place.line, cause));
        let outcome = match key.as_deref() {
            Some("figure") => {
                let figure = figure(&one_line(value).to_lowercase(), grid, warn);
                is_refused = figure.is_err();
                figure.map(|figure| talks.figures.push(figure))
            }
            Some("talk") if is_refused => Ok(()),
            Some("talk") => match talks.figures.last_mut() {
                Some(figure) => {
                    line(&one_line(value), figure, warn).map(|it| figure.lines.push(it))
                }
                None => Err("nobody says this: put a `figure:` line above it".to_owned()),
            },
            Some("words") => inscription(value, grid).map(|it| talks.inscriptions.push(it)),
            Some("wick") => wicks(&one_line(value), grid, &mut talks.wicks),
            _ => Ok(()),
        };
        outcome.unwrap_or_else(warn);
    }
    talks
}

/// `NAME COL,ROW`, perhaps with `after boss`.
fn figure(value: &str, grid: &Grid, warn: Warn) -> Result<Figure, String> {
    let name_ends = value.find(|it: char| !it.is_alphabetic() && !" -_".contains(it));
    let (name, rest) = value.split_at(name_ends.unwrap_or(value.len()));
    let name = name.trim().replace([' ', '_'], "-");
    let (cell, rest) = cell(rest, grid).map_err(|cause| format!("no figure is placed: {cause}"))?;
    let picture = FIGURES.into_iter().find(|&it| it == name);
    if picture.is_none() {
        warn(unknown("figure", &name, "nobody is drawn", &FIGURES));
    }
    let picture = picture.filter(|&it| it != NOBODY);
    let is_after_boss = rest.contains("boss");
    if !["", "after boss", "after-boss", "after the boss"].contains(&rest) {
        warn(format!("only `after boss` may follow the place, and not {}", quote(rest)));
    }
    check_footing(cell, picture.is_some(), grid).unwrap_or_else(warn);
    Ok(Figure { picture, cell, is_after_boss, lines: Vec::new() })
}

fn check_footing([col, row]: [i32; 2], is_drawn: bool, grid: &Grid) -> Result<(), String> {
    let is_floor =
        |row| matches!(grid.cell(col, row), Some(Cell::Wall | Cell::Ledge | Cell::Block));
    let is_open = |row| grid.cell(col, row) == Some(Cell::Empty);
    let fault = match () {
        _ if !is_open(row) => "is not open",
        _ if is_drawn && !is_floor(row + 1) => "has nothing under it to stand on",
        _ => return Ok(()),
    };
    let good = (0..grid.height()).filter(|&row| is_open(row) && is_floor(row + 1));
    let hint = good.min_by_key(|good| good.abs_diff(row));
    let hint = hint.map(|row| format!("; did you mean `{col},{row}`?")).unwrap_or_default();
    Err(format!("the figure's cell {col},{row} {fault}{hint}"))
}

/// `SPEAKER MOOD: WORDS`. With no speaker, the words are those of the figure.
fn line(value: &str, figure: &Figure, warn: Warn) -> Result<Line, String> {
    let named = |key: &str| SPEAKERS.into_iter().find(|it| it.key == key);
    let own = figure.picture.and_then(|picture| named(picture.split('-').next()?));
    let (head, words) = value.split_once(':').unwrap_or(("", value));
    let head = head.to_lowercase();
    let head: Vec<_> =
        head.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    let mut line = Line { speaker: own, mood: MOODS[0], words: value.to_owned() };
    if let [speaker] | [speaker, _] = head[..] {
        if speaker == NARRATOR || named(speaker).is_some() {
            (line.speaker, line.words) = (named(speaker), words.trim().to_owned());
            if let Some(mood) = head.get(1) {
                line.mood = MOODS.into_iter().find(|it| it == mood).unwrap_or_else(|| {
                    warn(unknown("mood", mood, "`calm` is used", &MOODS));
                    MOODS[0]
                });
            }
        } else {
            let keys: Vec<_> = SPEAKERS.iter().map(|it| it.key).chain([NARRATOR]).collect();
            warn(unknown("speaker", speaker, "the figure says all of the line", &keys));
        }
    }
    if line.words.is_empty() { Err("this talk has no words".to_owned()) } else { Ok(line) }
}

/// `COL,ROW HEADING | LINE | LINE`.
fn inscription(value: &str, grid: &Grid) -> Result<Inscription, String> {
    let value = one_line(value);
    let (cell, text) =
        cell(&value, grid).map_err(|cause| format!("no words are shown: {cause}"))?;
    if text.is_empty() {
        return Err("there are no words after the place".to_owned());
    }
    Ok(Inscription { cell, lines: text.split('|').map(|line| line.trim().to_owned()).collect() })
}

/// `COL,ROW`, once or more.
fn wicks(mut value: &str, grid: &Grid, wicks: &mut Vec<[i32; 2]>) -> Result<(), String> {
    loop {
        let (cell, rest) = cell(value, grid).map_err(|cause| format!("a wick is lost: {cause}"))?;
        wicks.push(cell);
        value = rest.trim_start_matches([',', ';', ' ']);
        if value.is_empty() {
            return Ok(());
        }
    }
}

/// The cell that `text` begins with, and what follows it.
fn cell<'a>(text: &'a str, grid: &Grid) -> Result<([i32; 2], &'a str), String> {
    let number = |text: &'a str| {
        let text = text.trim_start();
        let end = text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len());
        Some((text[..end].parse::<i32>().ok()?, text[end..].trim_start()))
    };
    let read = || {
        let (col, rest) = number(text)?;
        let (row, rest) = number(rest.strip_prefix(',').unwrap_or(rest))?;
        Some(([col, row], rest))
    };
    let found = if text.is_empty() { "nothing".to_owned() } else { quote(text) };
    let ([col, row], rest) = read()
        .ok_or_else(|| format!("expected a cell as COL,ROW, such as `12,5`, and found {found}"))?;
    let last = [grid.width() - 1, grid.height() - 1];
    match grid.cell(col, row) {
        Some(_) => Ok(([col, row], rest)),
        None => {
            Err(format!("{col},{row} is outside the grid, from 0,0 to {},{}", last[0], last[1]))
        }
    }
}

fn unknown(what: &str, found: &str, instead: &str, choices: &[&str]) -> String {
    let (list, hint) = (choices.join("`, `"), suggestion(found, choices));
    format!("unknown {what} {}, so {instead}; the choices are `{list}`{hint}", quote(found))
}
