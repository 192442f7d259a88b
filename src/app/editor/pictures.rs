//! The picture of each brush, made when it is first wanted.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::brush::Brush;
use super::things;
use crate::app::ui::style::{GOLD, NIGHT, SNOW, STEEL};
use crate::raster::{Canvas, Color, Draw, Rect, Surface};
use crate::sim::RuleSet;
use crate::sim::blueprint::AIR;
use crate::view::{Art, TILE, thumbnail};

/// What has no sheet, and is cut from a picture of a level.
const GROUND: [char; 4] = ['#', '+', ';', '~'];
const WIND: Color = Color::hex(0xa8e8ff);

#[derive(Default)]
pub struct Pictures {
    /// `None` for a brush that only has a mark.
    made: BTreeMap<Brush, Option<Surface>>,
    rules: &'static str,
    /// The prop or figure that was last chosen, at its true size, with its place from its cell.
    whole: Option<(Brush, Surface, [i32; 2])>,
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

    pub fn prepare_whole(&mut self, brush: &Brush, art: &Art) {
        if let Brush::Fixture(key, name) = brush
            && self.whole.as_ref().is_none_or(|it| it.0 != *brush)
        {
            let whole = match key.as_str() {
                "prop" | "landmark" => thumbnail::of_whole_prop(name, art),
                "figure" => thumbnail::of_whole_figure(name, art),
                _ => None,
            };
            self.whole = whole.map(|(picture, corner)| (brush.clone(), picture, corner));
        }
    }

    /// Draws a prop or a figure as it stands in the cell that covers `area`, if it is the one prepared.
    pub fn draw_whole(&self, brush: &Brush, area: Rect, opacity: u8, canvas: &mut Canvas) -> bool {
        let Some((_, picture, corner)) = self.whole.as_ref().filter(|it| it.0 == *brush) else {
            return false;
        };
        let [x, y] = corner.map(|it| it * area.w / TILE);
        let picture = Draw::image(picture).at(area.x + x, area.y + y);
        canvas.draw(picture.scale(area.w as f32 / TILE as f32).opacity(opacity));
        true
    }

    /// What a click would put in the cell that covers `area`, half seen.
    pub fn draw_in_hand(&self, brush: &Brush, area: Rect, canvas: &mut Canvas) {
        const OPACITY: u8 = 160;
        if self.draw_whole(brush, area, OPACITY, canvas) || area.w < TILE {
            return;
        }
        match brush {
            Brush::Glyph(glyph) if GROUND.contains(glyph) => {
                self.draw(brush, area, OPACITY, &mut canvas.clipped(area));
            }
            _ => self.draw(brush, area, OPACITY, canvas),
        }
    }

    /// In the middle of `area`.
    pub fn draw(&self, brush: &Brush, area: Rect, opacity: u8, canvas: &mut Canvas) {
        let [x, y] = [area.x + area.w / 2, area.y + area.h / 2];
        if let Some(Some(picture)) = self.made.get(brush) {
            canvas.draw(Draw::image(picture).centered().at(x, y).opacity(opacity));
        }
        // An arrow tells apart what looks alike and moves differently.
        let (mark, ink, scale, [x, y]) = match brush {
            Brush::Glyph('H' | 'F' | 'z') => ("→", GOLD, 1.0, [x + 8, y + 8]),
            Brush::Glyph('s') => ("←", GOLD, 1.0, [x + 8, y + 8]),
            Brush::Glyph('v') => ("↓", SNOW, 1.0, [x + 9, y + 8]),
            Brush::Glyph('I' | 'L') => ("↑", GOLD, 1.0, [x + 8, y + 8]),
            Brush::Glyph('~') => ("↑", SNOW, 2.0, [x, y]),
            Brush::Glyph(glyph) => (things::mark(*glyph).unwrap_or(""), WIND, 2.0, [x, y - 1]),
            Brush::Fixture(key, _) if key == "words" => ("Aa", GOLD, 1.0, [x, y]),
            Brush::Fixture(_, name) => (if name == "none" { "“…”" } else { "" }, SNOW, 1.0, [x, y]),
        };
        for (ink, by) in [(NIGHT, 1), (ink, 0)] {
            canvas.draw(
                Draw::text(mark, ink.faded(opacity)).centered().scale(scale).at(x + by, y + by),
            );
        }
    }
}

/// A slanted block of rubber in a sleeve.
fn eraser(x: i32, y: i32) -> Color {
    match (x - y, x + y - 23) {
        (-11..=-4, -5..=3) => Color::hex(0xff9cb0),
        (-11..=-4, 4..=6) => Color::hex(0xc05878),
        (-3..=11, -5..=3) => SNOW,
        (-3..=11, 4..=6) => STEEL,
        _ => Color::TRANSPARENT,
    }
}

fn make(brush: &Brush, rules: &str, art: &Art) -> Option<Surface> {
    let clip = |sheet, clip| Some(thumbnail::of_clip(sheet, clip, art));
    match brush {
        Brush::Glyph(AIR) => Some(Surface::from_fn(thumbnail::SIDE, thumbnail::SIDE, eraser)),
        Brush::Glyph('-') => clip("ledge", "single"),
        Brush::Glyph('^') => clip("spikes", "up"),
        Brush::Glyph('@') => clip("hero", "idle"),
        Brush::Glyph('[') => clip("swap", "first"),
        Brush::Glyph(']') => clip("swap", "second"),
        Brush::Glyph('p') => clip("puffball", "hop"),
        Brush::Glyph('P') => clip("prism", "idle"),
        Brush::Glyph('R') => clip("snuffer", "cloak"),
        Brush::Glyph(glyph) if things::mark(*glyph).is_some() => None,
        Brush::Glyph(glyph) => thumbnail::of_actor(*glyph, rules, art),
        Brush::Fixture(key, name) => match key.as_str() {
            "prop" | "landmark" => thumbnail::of_prop(name, art),
            "wick" => clip("wick", "great"),
            _ => art.sheet("figures").clip(name).and_then(|_| clip("figures", name)),
        },
    }
}
