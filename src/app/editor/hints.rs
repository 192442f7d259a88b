//! The two lines that teach the editor: what is being pointed at, and which controls do what now.

use super::brush::Brush;
use super::buttons::{Button, Face};
use super::hand::Drag;
use super::keys::{self, Device};
use super::order::{Aid, Order, Tool, Topic};
use super::panels::Panel;
use super::state::State;
use super::widgets::BAD;
use super::{cells, verdict};
use crate::app::input::{Control, Controls, PadButton};
use crate::app::ui::style::{GOLD, SNOW};
use crate::raster::Color;
use crate::sim::blueprint::{fixtures, signs};
use crate::solve::Verdict;

/// What the status line says, and in which colour.
pub fn status(pointed: Option<&Button>, state: &State, controls: &Controls) -> (String, Color) {
    let news = state.news.as_ref().map(|it| (it.text.clone(), if it.is_bad { BAD } else { GOLD }));
    let about = match (state.panels.last(), pointed) {
        (Some(Panel::Form(form)), _) => form.chosen().map(|row| row.hint.clone()),
        (Some(_), _) => None,
        (None, Some(button)) => Some(about_button(button, state, controls)),
        (None, None) => {
            about_drag(state).or_else(|| about_cell(state, controls)).or_else(|| about_marks(state))
        }
    };
    let about = about.map(|text| (text, SNOW));
    let is_urgent = state.hand.drag.is_some() && state.panels.is_empty();
    if is_urgent { about.or(news) } else { news.or(about) }.unwrap_or((String::new(), SNOW))
}

fn about_button(button: &Button, state: &State, controls: &Controls) -> String {
    let cap = keys::cap_of(&button.order, state.device, controls).unwrap_or_default();
    match &button.face {
        Face::Verdict => verdict::in_words(&state.checker).long.to_owned(),
        Face::Slot(_, brush) => {
            let (name, line) = brush.describe(state.hand.rules);
            format!("{name}. {line}")
        }
        _ => format!("{}  {cap}", button.order.label().trim_end_matches('…')),
    }
}

/// The key to what is drawn over the level.
fn about_marks(state: &State) -> Option<String> {
    let text = match state.checker.verdict()? {
        _ if state.shows(Aid::Reach) => {
            "A jump from here reaches the gold. With a dash, it reaches the blue."
        }
        Verdict::NotFound(_) | Verdict::Impossible(_) => verdict::in_words(&state.checker).long,
        Verdict::Winnable(_) | Verdict::Looking(_) => return None,
    };
    Some(text.to_owned())
}

fn about_drag(state: &State) -> Option<String> {
    let hand = &state.hand;
    let area = match *hand.drag.as_ref()? {
        Drag::Line(_, from) | Drag::Box(_, from) | Drag::Select(from) => {
            cells::spanning(from, hand.cursor)
        }
        _ => hand.new_frame(state.level())?,
    };
    Some(format!("{} × {}", area.w, area.h))
}

fn about_cell(state: &State, controls: &Controls) -> Option<String> {
    let (cell, level) = (state.hand.cursor, state.level());
    if state.hand.edges_in_reach(level).is_some() {
        return Some("Drag this edge to make the level larger or smaller.".to_owned());
    }
    let pin =
        state.checker.pins().iter().find(|pin| pin.cell == Some(cell)).map(|pin| pin.text.as_str());
    let mark =
        || verdict::marks(&state.checker).find(|mark| mark.0 == cell).map(|mark| mark.1.text());
    if let Some(text) = pin.or_else(mark) {
        return Some(format!("{text}."));
    }
    let edit = keys::cap_of(&Order::Inspect, state.device, controls).unwrap_or_default();
    if let Some(words) = signs::words(level, cell) {
        return Some(format!("{edit} Edit the sign: {words}"));
    }
    let brush = Brush::at(cell, level, state.hand.rules).filter(|it| *it != Brush::Glyph('#'))?;
    let (name, line) = brush.describe(state.hand.rules);
    Some(match fixtures::at(&level.headers, cell) {
        Some(_) if matches!(brush, Brush::Fixture(..)) => format!("{name}  {edit} Edit"),
        _ => format!("{name}. {line}"),
    })
}

/// The controls that matter most just now.
pub fn prompts(state: &State, controls: &Controls) -> String {
    let pad = |button| keys::cap(Control::Button(button), controls);
    let by_device = |mouse: &str, keys: &str, button| match state.device {
        Device::Mouse => mouse.to_owned(),
        Device::Keys => keys.to_owned(),
        Device::Pad => pad(button),
    };
    let of = |order| keys::cap_of(&order, state.device, controls).unwrap_or_default();
    let (confirm, back) = (
        by_device("[Click]", "[Enter]", PadButton::South),
        by_device("[Esc]", "[Esc]", PadButton::East),
    );
    let paint = by_device("[Click]", "[Space]", PadButton::South);
    let erase = by_device("[Right click]", "[X]", PadButton::West);
    let pairs = match (state.panels.last(), &state.hand.drag) {
        (Some(Panel::Text(_)), _) if state.device == Device::Pad => vec![
            (confirm, "Type"),
            (pad(PadButton::West), "Delete"),
            (pad(PadButton::North), "Space"),
            (pad(PadButton::RightTrigger), "Shift"),
            (pad(PadButton::Start), "Done"),
            (back, "Cancel"),
        ],
        (Some(Panel::Text(_)), _) => vec![("[Enter]".to_owned(), "Done"), (back, "Cancel")],
        (Some(Panel::Palette(_)), _) => {
            vec![
                (confirm, "Take"),
                (by_device("[Wheel]", "[Tab]", PadButton::RightBumper), "Next tab"),
                (back, "Back"),
            ]
        }
        (Some(Panel::Form(_)), _) => vec![(confirm, "Choose"), (back, "Back")],
        (None, Some(Drag::Paste(_))) if state.device == Device::Pad => {
            vec![(paint, "Put it down"), (back, "Cancel")]
        }
        (None, Some(Drag::Paste(_))) => {
            vec![
                (paint, "Put it down"),
                (of(Order::Flip(0)), "Flip horizontally"),
                (of(Order::Flip(1)), "Flip vertically"),
                (back, "Cancel"),
            ]
        }
        (None, Some(Drag::Stroke(_) | Drag::Hero)) | (None, None) => {
            let mut pairs = with_tool(paint, erase, state);
            pairs.extend(match state.device {
                Device::Mouse => vec![("[Wheel]".to_owned(), "Scroll"), (of(Order::Undo), "Undo")],
                Device::Keys => vec![(of(Order::Palette), "All things"), (of(Order::Undo), "Undo")],
                Device::Pad => vec![
                    (back, "Undo"),
                    (of(Order::Palette), "All things"),
                    (of(Order::NextSlot(1)), "Thing"),
                    (of(Order::NextTool(1)), "Tool"),
                ],
            });
            pairs.extend([
                (of(Order::PlayHere), "Play from here"),
                (of(Order::Show(Topic::Menu)), "Menu"),
            ]);
            if state.device == Device::Keys {
                pairs.insert(0, ("[←↑↓→]".to_owned(), "Move"));
            }
            pairs
        }
        (None, Some(_)) if state.device == Device::Mouse => {
            vec![("[Let go]".to_owned(), "Finish"), (back, "Cancel")]
        }
        (None, Some(_)) => vec![("Move, then".to_owned(), ""), (paint, "Finish"), (back, "Cancel")],
    };
    let parts: Vec<_> = pairs.iter().map(|(cap, meaning)| format!("{cap} {meaning}")).collect();
    parts.join("    ")
}

fn with_tool(paint: String, erase: String, state: &State) -> Vec<(String, &'static str)> {
    let hand = &state.hand;
    let drag = if state.device == Device::Mouse { "[Drag]".to_owned() } else { paint.clone() };
    match hand.tool {
        Tool::Brush => vec![(paint, "Paint"), (erase, "Erase")],
        Tool::Line => vec![(drag, "Line"), (erase, "Erase")],
        Tool::Box => vec![(drag, "Box"), (erase, "Erase")],
        Tool::Fill => vec![(paint, "Fill"), (erase, "Erase")],
        Tool::Pick => vec![(paint, "Pick")],
        Tool::Select if hand.selection.is_some_and(|it| cells::holds(it, hand.cursor)) => {
            vec![(drag, "Move it")]
        }
        Tool::Select => vec![(drag, "Select")],
    }
}
