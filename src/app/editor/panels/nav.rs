//! The moves that every panel knows.

use crate::app::editor::keys::{self, Meaning};
use crate::app::input::{Control, Key, PadButton};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nav {
    /// So many places to the right and down.
    Step([i32; 2]),
    /// To the next tab or screenful, or with -1 the one before.
    Page(i32),
    Confirm,
    Back,
}

impl Nav {
    pub fn of(control: Control) -> Option<Self> {
        Some(match (control, keys::meaning(control)) {
            (_, Some(Meaning::Move(way))) => Self::Step(keys::step(way)),
            (_, Some(Meaning::Paint)) | (Control::Key(Key::Enter), _) => Self::Confirm,
            (
                Control::Key(Key::Escape) | Control::Button(PadButton::East | PadButton::Select),
                _,
            ) => Self::Back,
            (
                Control::Key(Key::Place("Tab" | "PageDown"))
                | Control::Button(PadButton::RightBumper),
                _,
            ) => Self::Page(1),
            (Control::Key(Key::Place("PageUp")) | Control::Button(PadButton::LeftBumper), _) => {
                Self::Page(-1)
            }
            _ => return None,
        })
    }
}
