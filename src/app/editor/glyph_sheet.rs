//! The palette's names and pictures, for a tileset in another program.

use super::brush::Brush;
use super::pictures::Pictures;
use super::things;
use crate::app::ui::style::SNOW;
use crate::raster::{Draw, Rect, Surface};
use crate::sim::RuleSet;
use crate::sim::blueprint::{self, signs};
use crate::view::Art;
use crate::view::thumbnail::SIDE;

/// What a glyph is called, if these rules have it.
pub fn name_of(glyph: char, rules: RuleSet) -> Option<&'static str> {
    things::of(glyph, rules)
        .filter(|_| blueprint::glyphs(rules).any(|it| it == glyph))
        .map(|thing| thing.name)
}

/// A square for each character, in rows of so many `columns`.
pub fn draw(
    characters: impl Iterator<Item = char> + Clone,
    columns: usize,
    rules: RuleSet,
) -> Surface {
    let rows = characters.clone().count().div_ceil(columns);
    let (mut sheet, mut pictures) =
        (Surface::new(columns as i32 * SIDE, rows as i32 * SIDE), Pictures::default());
    for (at, glyph) in characters.enumerate().filter(|&(_, it)| name_of(it, rules).is_some()) {
        let brush = Brush::Glyph(things::in_palette(glyph, rules));
        pictures.prepare([&brush].into_iter(), rules, Art::builtin());
        let area =
            Rect::new((at % columns) as i32 * SIDE, (at / columns) as i32 * SIDE, SIDE, SIDE);
        let mut canvas = sheet.canvas();
        let mut square = canvas.clipped(area);
        pictures.draw(&brush, area, u8::MAX, &mut square);
        if signs::is_sign(glyph) {
            square.draw(Draw::text(&glyph.to_string(), SNOW).at(area.x + 1, area.y - 2));
        }
    }
    sheet
}
