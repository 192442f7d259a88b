//! Which key does what in the X-ray, and how a held one repeats.
//!
//! A key that the player has bound stays theirs. Only the arrows and Esc are borrowed, and only
//! while a tool that uses them is open.

use super::tools::{Tool, Tools};
use crate::app::input::{Direction, Key};

/// Repeats a second: at first, what each second adds where there is far to go, and at most.
const FIRST_RATE: f64 = 12.0;
const SPEED_UP: f64 = 90.0;
const TOP_RATE: f64 = 240.0;

#[derive(Clone, Copy)]
pub enum Order {
    Use(Tool),
    CloseAll,
    TogglePanels,
    MoveLens(Direction),
    StepDraws(isize),
    StepPasses(isize),
    ToggleLayer(usize),
    NextSimdLevel,
}

impl Order {
    /// How often it repeats in a second, once it has been repeating for `seconds`.
    pub fn rate(self, seconds: f64) -> f64 {
        match self {
            Self::MoveLens(_) | Self::StepDraws(_) => TOP_RATE.min(FIRST_RATE + SPEED_UP * seconds),
            Self::Use(Tool::Step) | Self::StepPasses(_) => FIRST_RATE,
            _ => 0.0,
        }
    }

    /// What a key means to the tools that are open.
    pub fn of(key: Key, is_free: bool, tools: &Tools) -> Option<Self> {
        let is_stepping = tools.stepper.is_some();
        Some(match key {
            Key::Escape => Self::CloseAll,
            Key::Arrow(way) if tools.lens_has_arrows() => Self::MoveLens(way),
            Key::Arrow(way) if is_stepping => match way {
                Direction::Left => Self::StepDraws(-1),
                Direction::Right => Self::StepDraws(1),
                Direction::Down => Self::StepPasses(-1),
                Direction::Up => Self::StepPasses(1),
            },
            _ if !is_free => return None,
            Key::Letter('H') => Self::TogglePanels,
            Key::Place("Home") if is_stepping => Self::StepDraws(isize::MIN),
            Key::Place("End") if is_stepping => Self::StepDraws(isize::MAX),
            Key::Place("Tab") if tools.timing.is_some() => Self::NextSimdLevel,
            Key::Place(place) if tools.layers.is_some() => {
                let digit = place.strip_prefix("Digit").or(place.strip_prefix("Numpad"))?;
                Self::ToggleLayer(digit.parse().ok()?)
            }
            _ => return None,
        })
    }
}
