//! Switches for the picture's layers, on the digit keys from 1 at the back to 0 in front.

use super::panel::{self, LINE, PanelLayout};
use crate::view::Pass;

#[derive(Default)]
pub struct Layers {
    is_hidden: [bool; Pass::COUNT],
}

/// Each layer with the digit that switches it.
fn switches() -> impl Iterator<Item = (usize, Pass)> {
    (1..).map(|number| number % 10).zip(Pass::LAYERS)
}

impl Layers {
    pub fn shows(&self, pass: Pass) -> bool {
        !self.is_hidden[pass as usize]
    }

    pub fn toggle(&mut self, digit: usize) {
        if let Some((_, pass)) = switches().find(|switch| switch.0 == digit) {
            self.is_hidden[pass as usize] ^= true;
        }
    }

    pub fn show(&self, panels: &mut PanelLayout) {
        panels.open("Layers", "press a digit", Pass::LAYERS.len().div_ceil(2) as i32 * LINE);
        for (cell, (digit, pass)) in panels.cells(Pass::LAYERS.len()).zip(switches()) {
            let (name, color) = panel::badge(pass);
            panels.legend(cell, (&format!("{digit} {name}"), color), "", self.shows(pass));
        }
    }
}
