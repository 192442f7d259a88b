//! What a click puts in a cell, and the bar of brushes that are ready to hand.

use super::things;
use crate::app::ui::style::capitalised;
use crate::sim::RuleSet;
use crate::sim::blueprint::{AIR, Blueprint, Point, fixtures};

/// The brushes that a bar starts with, as far as the rules have them.
const USUAL: &str = "#-+^oEkDCS.?@";
pub const SLOTS: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Brush {
    Glyph(char),
    /// The key of a header that places things, and the name of one.
    Fixture(String, String),
}

impl Brush {
    pub fn fixture(key: &str, name: &str) -> Self {
        Self::Fixture(key.to_owned(), name.to_owned())
    }

    /// The brush that would paint what is in a cell.
    pub fn at(cell: Point, blueprint: &Blueprint, rules: RuleSet) -> Option<Self> {
        let glyph = blueprint.get(cell)?;
        if glyph != AIR {
            return things::of(glyph, rules).map(|thing| Self::Glyph(thing.glyph));
        }
        let entry = &blueprint.headers[fixtures::at(&blueprint.headers, cell)?.header];
        Some(Self::fixture(&entry.key, &fixtures::name(entry).to_lowercase()))
    }

    /// Its name, and a line on what it does.
    pub fn describe(&self, rules: RuleSet) -> (String, &'static str) {
        let (key, name) = match self {
            Self::Glyph(AIR) => return ("Eraser".to_owned(), "Clears cells, with any tool."),
            Self::Glyph(glyph) => {
                let thing = things::of(*glyph, rules);
                return thing.map_or_else(Default::default, |it| (it.name.to_owned(), it.line));
            }
            Self::Fixture(key, name) => (key.as_str(), name.as_str()),
        };
        let (name, line) = match (key, name) {
            ("prop", _) => (name, "A prop: scenery that stands near, just behind the hero."),
            ("landmark", _) => (name, "A landmark: scenery that stands far off, and looks paler."),
            ("figure", "none") => ("a voice", "Nobody is drawn, but a talk opens here."),
            ("figure", _) => (name, "Stands here, and can talk to the hero."),
            ("words", _) => (key, "A heading that hangs in the air."),
            _ => (key, "The first catches as the hero passes, and lights the others."),
        };
        (capitalised(&name.replace('-', " ")), line)
    }
}

/// The usual brushes keep their places, and others take turns in those that are left.
pub struct BrushBar {
    pub brushes: Vec<Brush>,
    pub chosen: usize,
    usual: usize,
}

impl BrushBar {
    pub fn new(rules: RuleSet) -> Self {
        let usual = USUAL.chars().filter(|&glyph| glyph == AIR || things::is_offered(glyph, rules));
        let brushes: Vec<_> = usual.map(Brush::Glyph).collect();
        Self { usual: brushes.len(), chosen: 0, brushes }
    }

    pub fn brush(&self) -> &Brush {
        &self.brushes[self.chosen]
    }

    pub fn take(&mut self, brush: Brush) {
        self.chosen = self.brushes.iter().position(|it| *it == brush).unwrap_or_else(|| {
            if self.brushes.len() == SLOTS {
                self.brushes.remove(self.usual);
            }
            self.brushes.push(brush);
            self.brushes.len() - 1
        });
    }
}
