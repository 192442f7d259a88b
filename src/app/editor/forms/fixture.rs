//! The forms for what a header has put in a cell, and for each line of a figure's talk.

use super::rows::{dial, edited};
use crate::app::editor::brush::Brush;
use crate::app::editor::order::{Order, Subject, Topic};
use crate::app::editor::panels::form::{Contents, Row};
use crate::sim::RuleSet;
use crate::sim::blueprint::{Blueprint, Point, fixtures};
use crate::sim::talk::{MOODS, NARRATOR, SPEAKERS};

const THE_FIGURE: &str = "the figure";

/// The value of a `talk` header, in its parts.
#[derive(Clone, Copy)]
pub struct TalkLine<'a> {
    speaker: &'a str,
    mood: &'a str,
    pub words: &'a str,
}

fn speakers() -> Vec<&'static str> {
    [THE_FIGURE].into_iter().chain(SPEAKERS.map(|it| it.key)).chain([NARRATOR]).collect()
}

impl<'a> TalkLine<'a> {
    pub fn read(value: &'a str) -> Self {
        let named = value.split_once(':').and_then(|(head, words)| {
            let mut head = head.split_whitespace();
            let speaker = head.next().filter(|it| speakers().contains(&&*it.to_lowercase()))?;
            Some(Self { speaker, mood: head.next().unwrap_or(MOODS[0]), words: words.trim() })
        });
        named.unwrap_or(Self { speaker: THE_FIGURE, mood: MOODS[0], words: value })
    }

    pub fn with_words(self, words: &str) -> String {
        match self {
            Self { speaker: THE_FIGURE, .. } => words.to_owned(),
            Self { speaker, mood, .. } if mood == MOODS[0] => format!("{speaker}: {words}"),
            Self { speaker, mood, .. } => format!("{speaker} {mood}: {words}"),
        }
    }
}

/// A new line for the figure of a header, who is named in it so that it can have a mood.
pub fn new_line(level: &Blueprint, figure: usize, words: &str) -> String {
    let name = fixtures::name(&level.headers[figure]).to_lowercase();
    let speaker = speakers().into_iter().find(|&it| name.starts_with(it)).unwrap_or(NARRATOR);
    TalkLine { speaker, mood: MOODS[0], words }.with_words(words)
}

pub fn choices(cell: Point, level: &Blueprint, rules: RuleSet) -> Option<Contents> {
    let fixture = fixtures::at(&level.headers, cell)?;
    let (number, entry) = (fixture.header, &level.headers[fixture.header]);
    let (key, name) = (entry.key.as_str(), fixtures::name(entry));
    let mut rows = match key {
        "figure" => figure(number, level),
        "words" => {
            vec![Row::new("Words", Order::Ask(Subject::Words(number))).value(fixtures::rest(entry))]
        }
        "wick" => Vec::new(),
        _ => {
            let flipped = edited(level, |it| fixtures::flip(&mut it.headers, |it| *it == fixture));
            let facing = if fixture.is_flipped { "yes" } else { "no" };
            let as_kind = |key| {
                Order::SetHeaders(edited(level, |level| {
                    fixtures::remove(&mut level.headers, &fixture);
                    fixtures::add(level, key, name, cell, fixture.is_flipped);
                }))
            };
            vec![
                dial("Flipped", facing, &["no", "yes"], |_| Order::SetHeaders(flipped.clone())),
                dial("Stands as a", key, &["prop", "landmark"], as_kind),
            ]
        }
    };
    let without = edited(level, |level| fixtures::remove(&mut level.headers, &fixture));
    rows.push(Row::new("Remove it", Order::SetHeadersAndClose(without)));
    rows.push(Row::new("Done", Order::Back));
    Some(Contents {
        heading: Brush::fixture(key, name).describe(rules).0,
        prose: String::new(),
        rows,
    })
}

fn figure(number: usize, level: &Blueprint) -> Vec<Row> {
    let line = |at: usize| {
        let TalkLine { speaker, words, .. } = TalkLine::read(&level.headers[at].value);
        Row::new(speaker, Order::Show(Topic::Talk(at))).value(words)
    };
    let when = if fixtures::rest(&level.headers[number]).contains("boss") {
        "after boss"
    } else {
        "always"
    };
    let appears = dial("Appears", when, &["always", "after boss"], |when| {
        let rest = if when == "always" { "" } else { when };
        Order::SetHeaders(edited(level, |level| {
            fixtures::set_rest(&mut level.headers[number], rest)
        }))
    });
    let more = Row::new("Add a line of talk…", Order::Ask(Subject::MoreTalk(number)));
    fixtures::talk_of(&level.headers, number).into_iter().map(line).chain([more, appears]).collect()
}

pub fn talk(number: usize, level: &Blueprint) -> Vec<Row> {
    let Some(line) = level.headers.get(number).map(|it| TalkLine::read(&it.value)) else {
        return Vec::new();
    };
    let set = |line: TalkLine| {
        Order::SetHeaders(edited(level, |it| {
            it.headers[number].value = line.with_words(line.words)
        }))
    };
    let has_face = ![THE_FIGURE, NARRATOR].contains(&line.speaker);
    let follows_talk = number > 0 && level.headers[number - 1].key == "talk";
    let earlier =
        || Order::SetHeadersAndClose(edited(level, |it| it.headers.swap(number - 1, number)));
    let without = edited(level, |level| _ = level.headers.remove(number));
    let rows = [
        Some(Row::new("Words", Order::Ask(Subject::Talk(number))).value(line.words)),
        Some(dial("Speaker", line.speaker, &speakers(), |speaker| {
            set(TalkLine { speaker, ..line })
        })),
        has_face.then(|| dial("Mood", line.mood, &MOODS, |mood| set(TalkLine { mood, ..line }))),
        follows_talk.then(|| Row::new("Say it earlier", earlier())),
        Some(Row::new("Remove this line", Order::SetHeadersAndClose(without))),
        Some(Row::new("Done", Order::Back)),
    ];
    rows.into_iter().flatten().collect()
}
