//! What is asked for each subject that is typed, and what the answer does to the level.

use super::fixture::{self, TalkLine};
use crate::app::editor::cells;
use crate::app::editor::order::{Order, Subject};
use crate::app::editor::panels::text::TextField;
use crate::sim::blueprint::{Blueprint, Entry, MAX_SIDE, fixtures, signs};

pub fn field(subject: Subject, level: &Blueprint, has_keyboard: bool) -> TextField {
    const CONTROLS: &str =
        "{move}, {jump}, {dash}, {attack}, {up} and {down} become the player's own controls.";
    let (header, name) = (|key| level.header(key).unwrap_or(""), level.name().unwrap_or(""));
    let (heading, advice, text) = match subject {
        Subject::Header("name") => ("The level's name", "It shows as the level starts.", name),
        Subject::Header("tint") => ("Tint", "A colour as RRGGBB, such as 3a8f7c.", header("tint")),
        Subject::Header(key) => {
            ("Who made it?", "Players see it beside the level's name.", header(key))
        }
        Subject::FileName(_) => {
            ("Name the level to save it", "This is also the file's name.", name)
        }
        Subject::Line(number) => {
            let line = &number.map(|number| level.headers[number].line()).unwrap_or_default();
            let advice = "Write it as key: value. An empty line removes the header.";
            return TextField::new(subject, "Header", advice, line, has_keyboard);
        }
        Subject::Sign(cell) => {
            ("What does the sign say?", CONTROLS, signs::words(level, cell).unwrap_or(""))
        }
        Subject::Words(number) => (
            "Words in the air",
            "A heading | a small line | another.",
            fixtures::rest(&level.headers[number]),
        ),
        Subject::Talk(number) => {
            ("What is said?", "", TalkLine::read(&level.headers[number].value).words)
        }
        Subject::MoreTalk(_) => {
            ("What is said?", "Afterwards you can choose who says it, and how.", "")
        }
        Subject::Side(axis) => (
            (["Width", "Height"])[axis],
            "In cells, from 1 to 2048.",
            &*level.size()[axis].to_string(),
        ),
    };
    TextField::new(subject, heading, advice, text, has_keyboard)
}

/// What `text` asks for, or why it will not do.
pub fn answer(subject: &Subject, text: &str, level: &Blueprint) -> Result<Order, &'static str> {
    let mut edited = level.clone();
    let headers = &mut edited.headers;
    match *subject {
        Subject::FileName(_) if text.is_empty() => return Err("Type a name first."),
        Subject::FileName(_) | Subject::Header("name") if level.name() == Some(text) => {}
        Subject::FileName(_) => edited.set_header("name", text),
        Subject::Header(key) => edited.set_header(key, text),
        Subject::Line(Some(number)) | Subject::Talk(number) if text.is_empty() => {
            _ = headers.remove(number)
        }
        Subject::Line(None) | Subject::MoreTalk(_) if text.is_empty() => {}
        Subject::Line(Some(number)) if headers[number].key.is_empty() => {
            headers[number].value = text.to_owned()
        }
        Subject::Line(number) => {
            let entry = Entry::parse(text).ok_or("A header is one word, a colon and a value.")?;
            match number {
                Some(number) => headers[number] = entry,
                None => edited.add_header(entry),
            }
        }
        Subject::Sign(cell) => signs::set_words(&mut edited, cell, text),
        Subject::Words(number) => fixtures::set_rest(&mut headers[number], text),
        Subject::Talk(number) => {
            headers[number].value = TalkLine::read(&level.headers[number].value).with_words(text)
        }
        Subject::MoreTalk(figure) => {
            let last = fixtures::talk_of(headers, figure).pop().unwrap_or(figure);
            headers.insert(last + 1, Entry::new("talk", &fixture::new_line(level, figure, text)));
        }
        Subject::Side(axis) => {
            let side = text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
            let more = side.ok_or("Type a whole number from 1 to 2048.")? - level.size()[axis];
            let edges = if axis == 0 { [0, 0, more, 0] } else { [0, more, 0, 0] };
            return Ok(Order::Resize(cells::grown(level, edges)));
        }
    }
    Ok(Order::SetHeaders(edited.headers))
}
