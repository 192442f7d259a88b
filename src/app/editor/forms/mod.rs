//! What each form says and offers, and what each typed answer does.

mod fixture;
mod level;
mod menus;
mod rows;
pub mod typed;

use super::order::Topic;
use super::panels::form::Contents;
use super::state::State;
use crate::app::context::Context;

pub fn contents(topic: &Topic, state: &State, cx: &Context) -> Contents {
    let level = state.level();
    let (heading, prose, rows) = match topic {
        Topic::Menu => ("Editor".to_owned(), String::new(), menus::main(state, cx)),
        Topic::Edit => ("Edit".to_owned(), String::new(), menus::edit(state, cx)),
        Topic::View => ("View".to_owned(), String::new(), menus::view(state, cx)),
        Topic::Help => {
            ("All controls".to_owned(), menus::basics(state.device), menus::help(state, cx))
        }
        Topic::Open => (
            "Open".to_owned(),
            "To open a share code, paste it here.".to_owned(),
            menus::open(state, cx),
        ),
        Topic::BuiltIn => ("Open a copy".to_owned(), String::new(), menus::built_in()),
        Topic::Problems => return menus::problems(state),
        Topic::Unsaved(exit) => return menus::unsaved(exit, state),
        Topic::ChangedOnDisk(exit) => return menus::changed_on_disk(exit, state),
        Topic::Recover(draft, name) => return menus::recover(draft, name),
        Topic::Level => {
            ("This level".to_owned(), String::new(), level::basics(level, state.hand.rules))
        }
        Topic::Look => ("Look and music".to_owned(), String::new(), level::look(level)),
        Topic::Size => ("Size".to_owned(), String::new(), level::size(level)),
        Topic::Headers => ("All headers".to_owned(), String::new(), level::headers(level)),
        Topic::Fixture(cell) => {
            return fixture::choices(*cell, level, state.hand.rules).unwrap_or_default();
        }
        Topic::Talk(number) => {
            ("A line of talk".to_owned(), String::new(), fixture::talk(*number, level))
        }
    };
    Contents { heading, prose, rows }
}
