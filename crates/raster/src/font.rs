//! The built-in bitmap font: proportional, with the Latin, Greek and Cyrillic letters of Europe's
//! languages, and a box for any other character. A combining accent joins the letter before it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Color, Sprite, accents};

/// Blocks apart by a blank line: a line of characters, then their glyphs side by side.
const GLYPHS: &str = include_str!("font.txt");

/// Pixels between two glyphs.
const SPACING: i32 = 1;

/// The glyphs that [`Draw::text`](super::Draw::text) draws.
///
/// ```
/// # use emberdeep_raster::Font;
/// let [width, height] = Font::builtin().size("Déjà vu");
/// assert!(width > 20 && height == Font::LINE_HEIGHT);
/// ```
pub struct Font {
    glyphs: BTreeMap<char, Sprite>,
}

impl Font {
    /// Pixels from one line to the next. Capitals fill rows 3 to 9, below room for accents.
    pub const LINE_HEIGHT: i32 = 12;

    /// The font.
    pub fn builtin() -> &'static Self {
        static FONT: LazyLock<Font> = LazyLock::new(Font::load);
        &FONT
    }

    fn load() -> Self {
        let lines: Vec<&str> = GLYPHS.lines().filter(|line| !line.is_empty()).collect();
        let mut glyphs = BTreeMap::new();
        for block in lines.chunks_exact(1 + Self::LINE_HEIGHT as usize) {
            let rows: Vec<Vec<&str>> =
                block[1..].iter().map(|row| row.split(' ').collect()).collect();
            for (place, character) in block[0].chars().enumerate() {
                let glyph =
                    Sprite::from_fn(rows[0][place].len() as i32, Self::LINE_HEIGHT, |x, y| {
                        let inked = rows[y as usize][place].as_bytes()[x as usize] == b'#';
                        if inked { Color::WHITE } else { Color::TRANSPARENT }
                    });
                glyphs.insert(character, glyph);
            }
        }
        Self { glyphs }
    }

    /// The width and height of `text` in pixels.
    pub fn size(&self, text: &str) -> [i32; 2] {
        let width = self.layout(text).map(|(glyph, [x, _])| x.saturating_add(glyph.width())).max();
        [width.unwrap_or(0), (text.split('\n').count() as i32).saturating_mul(Self::LINE_HEIGHT)]
    }

    /// Whether `character` has a glyph of its own or is a combining accent, and so is no box.
    pub fn has(&self, character: char) -> bool {
        character == '\u{a0}'
            || accents::is_accent(character)
            || self.glyphs.contains_key(&character)
    }

    /// Each glyph of `text` with its top left.
    pub(super) fn layout(&self, text: &str) -> impl Iterator<Item = (&Sprite, [i32; 2])> {
        text.split('\n').enumerate().flat_map(move |(number, line)| {
            let y = (number as i32).saturating_mul(Self::LINE_HEIGHT);
            accents::composed(line).scan(0, move |x: &mut i32, character| {
                let (glyph, left) = (self.glyph(character), *x);
                *x = x.saturating_add(glyph.width() + SPACING);
                Some((glyph, [left, y]))
            })
        })
    }

    fn glyph(&self, character: char) -> &Sprite {
        let character = if character == '\u{a0}' { ' ' } else { character };
        self.glyphs.get(&character).unwrap_or_else(|| &self.glyphs[&char::REPLACEMENT_CHARACTER])
    }
}

impl std::fmt::Debug for Font {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "font of {} glyphs", self.glyphs.len())
    }
}
