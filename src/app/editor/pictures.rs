//! The picture of each brush, made when it is first wanted.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::brush::Brush;
use super::things;
use crate::app::ui::style::{self, CENTRE, SNOW};
use crate::raster::{Canvas, Draw, Rect, Surface};
use crate::sim::RuleSet;
use crate::view::{Art, thumbnail};

/// What has no sheet, and is cut from a picture of a level.
const GROUND: [char; 6] = ['#', '+', ';', '[', ']', '~'];

#[derive(Default)]
pub struct Pictures {
    /// `None` for a brush that only has a mark.
    made: BTreeMap<Brush, Option<Surface>>,
    rules: &'static str,
}

impl Pictures {
    pub fn prepare<'a>(
        &mut self,
        brushes: impl Iterator<Item = &'a Brush>,
        rules: RuleSet,
        art: &Arc<Art>,
    ) {
        if self.made.is_empty() {
            let as_drawn = GROUND.map(|glyph| if glyph == '~' { '+' } else { glyph });
            let pictures = thumbnail::of_ground(&as_drawn, art).into_iter().map(Some);
            self.made.extend(GROUND.map(Brush::Glyph).into_iter().zip(pictures));
        }
        if std::mem::replace(&mut self.rules, rules.name()) != rules.name() {
            self.made.remove(&Brush::Glyph('o'));
        }
        for brush in brushes {
            if !self.made.contains_key(brush) {
                self.made.insert(brush.clone(), make(brush, self.rules, art));
            }
        }
    }

    /// In the middle of `area`.
    pub fn draw(&self, brush: &Brush, area: Rect, opacity: u8, canvas: &mut Canvas) {
        let [x, y] = [area.x + area.w / 2, area.y + area.h / 2];
        if let Some(Some(picture)) = self.made.get(brush) {
            canvas.draw(Draw::image(picture).centered().at(x, y).opacity(opacity));
        }
        let mark = match brush {
            Brush::Glyph('~') => Some("↑"),
            Brush::Glyph(glyph) => things::mark(*glyph),
            Brush::Fixture(key, _) if key == "words" => Some("Aa"),
            Brush::Fixture(_, name) => (name == "none").then_some("“…”"),
        };
        style::text(mark.unwrap_or(""), [x, y - 7], CENTRE, SNOW.faded(opacity), canvas);
    }
}

fn make(brush: &Brush, rules: &str, art: &Art) -> Option<Surface> {
    let clip = |sheet, clip| Some(thumbnail::of_clip(sheet, clip, art));
    match brush {
        Brush::Glyph('-') => clip("ledge", "single"),
        Brush::Glyph('^') => clip("spikes", "up"),
        Brush::Glyph('@') => clip("hero", "idle"),
        Brush::Glyph(glyph) => thumbnail::of_actor(*glyph, rules, art),
        Brush::Fixture(key, name) => match key.as_str() {
            "prop" | "landmark" => thumbnail::of_prop(name, art),
            "wick" => clip("wick", "great"),
            _ => art.sheet("figures").clip(name).and_then(|_| clip("figures", name)),
        },
    }
}
