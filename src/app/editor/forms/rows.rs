//! Rows that change a level's headers.

use crate::app::editor::order::Order;
use crate::app::editor::panels::form::Row;
use crate::cycle::around;
use crate::sim::blueprint::{Blueprint, Entry};

/// The headers that `level` would have after `edit`.
pub fn edited(level: &Blueprint, edit: impl FnOnce(&mut Blueprint)) -> Vec<Entry> {
    let mut level = level.clone();
    edit(&mut level);
    level.headers
}

/// A row that goes round `choices` from the one that is chosen `now`.
pub fn dial<'a>(
    label: &str,
    now: &str,
    choices: &[&'a str],
    choose: impl Fn(&'a str) -> Order,
) -> Row {
    let at = choices.iter().position(|choice| choice.eq_ignore_ascii_case(now)).unwrap_or(0);
    let [before, after] = [-1, 1].map(|by| choose(choices[around(at, by, choices.len())]));
    Row { sideways: Some([before, after.clone()]), ..Row::new(label, after).value(now) }
}

/// The same for a header. The first choice is what holds without one.
pub fn header_dial(label: &str, key: &str, choices: &[&str], level: &Blueprint) -> Row {
    dial(label, level.header(key).unwrap_or(choices[0]), choices, |choice| {
        let value = if choice == choices[0] { "" } else { choice };
        Order::SetHeaders(edited(level, |level| level.set_header(key, value)))
    })
}
