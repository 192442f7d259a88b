//! Lines of text with pictures of a pad's controls in them. A picture is one character of Unicode's
//! private area, its mark, so such a line is kept, cut and wrapped like any other.

mod pictures;

use std::sync::LazyLock;

use crate::raster::{Color, Draw, Font, Sprite};
pub(super) use pictures::SIDE as HEIGHT;
use pictures::Shape::{self, Click, Cross, Face, Pill, Stick, Trigger};
use pictures::{DOWN, LEFT, RIGHT, UP};

const FIRST_MARK: u32 = 0xe000;

/// Each picture, by the name of its control.
const PICTURES: [(&str, Shape); 26] = [
    ("South", Face(DOWN)),
    ("East", Face(RIGHT)),
    ("West", Face(LEFT)),
    ("North", Face(UP)),
    ("L bumper", Pill("LB")),
    ("R bumper", Pill("RB")),
    ("L trigger", Trigger("LT")),
    ("R trigger", Trigger("RT")),
    ("Select", Pill("SELECT")),
    ("Start", Pill("START")),
    ("L click", Click("L")),
    ("R click", Click("R")),
    ("D-pad", Cross(&[LEFT, RIGHT])),
    ("D-pad left", Cross(&[LEFT])),
    ("D-pad right", Cross(&[RIGHT])),
    ("D-pad up", Cross(&[UP])),
    ("D-pad down", Cross(&[DOWN])),
    ("Stick", Stick("L", &[LEFT, RIGHT])),
    ("Stick left", Stick("L", &[LEFT])),
    ("Stick right", Stick("L", &[RIGHT])),
    ("Stick up", Stick("L", &[UP])),
    ("Stick down", Stick("L", &[DOWN])),
    ("R stick left", Stick("R", &[LEFT])),
    ("R stick right", Stick("R", &[RIGHT])),
    ("R stick up", Stick("R", &[UP])),
    ("R stick down", Stick("R", &[DOWN])),
];

static SPRITES: LazyLock<[Sprite; PICTURES.len()]> =
    LazyLock::new(|| PICTURES.map(|(_, shape)| shape.paint()));

/// The mark for the pad's control that is called `name`, if it has a picture.
pub fn mark(name: &str) -> Option<char> {
    char::from_u32(FIRST_MARK + PICTURES.iter().position(|row| row.0 == name)? as u32)
}

pub fn is_mark(character: char) -> bool {
    number(character).is_some()
}

fn number(mark: char) -> Option<usize> {
    let number = u32::from(mark).checked_sub(FIRST_MARK)? as usize;
    (number < PICTURES.len()).then_some(number)
}

/// `line` with a name in brackets for each picture.
pub fn in_words(line: &str) -> String {
    let name = |it| number(it).map_or(it.into(), |number| format!("[{}]", PICTURES[number].0));
    line.chars().map(name).collect()
}

/// In pixels.
pub fn width(line: &str) -> i32 {
    (pieces(line).map(|piece| piece.advance()).sum::<i32>() - 1).max(0)
}

/// The draws that show `line` with its top left at a place.
pub fn draws(line: &str, [x, y]: [i32; 2], ink: Color) -> impl Iterator<Item = Draw<'_>> {
    pieces(line).scan(x, move |x, piece| {
        let left = std::mem::replace(x, *x + piece.advance());
        Some(match piece {
            Piece::Words(words) => Draw::text(words, ink).at(left, y),
            Piece::Picture(sprite) => Draw::image(sprite).at(left + 1, y),
        })
    })
}

enum Piece<'a> {
    Words(&'a str),
    Picture(&'a Sprite),
}

impl Piece<'_> {
    /// From its left to that of the next, in pixels.
    fn advance(&self) -> i32 {
        match self {
            Self::Words(words) => Font::builtin().size(words)[0] + 1,
            Self::Picture(sprite) => sprite.width() + 3,
        }
    }
}

fn pieces(line: &str) -> impl Iterator<Item = Piece<'_>> {
    line.split_inclusive(is_mark).flat_map(|part| {
        let words = Some(part.trim_end_matches(is_mark)).filter(|words| !words.is_empty());
        let picture = part.chars().next_back().and_then(number).map(|number| &SPRITES[number]);
        words.map(Piece::Words).into_iter().chain(picture.map(Piece::Picture))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::Surface;

    #[test]
    fn no_two_pictures_are_alike_and_each_keeps_within_its_width() {
        let mut seen = Vec::new();
        for (name, _) in PICTURES {
            let line = format!("a{}b", mark(name).unwrap());
            assert_eq!(in_words(&line), format!("a[{name}]b"));
            let mut surface = Surface::new(60, 20);
            for draw in draws(&line, [0, 0], Color::WHITE) {
                let bounds = draw.bounds(surface.area());
                assert!(bounds.right() <= width(&line) && bounds.bottom() <= HEIGHT, "{name}");
                surface.canvas().draw(draw);
            }
            assert!(!seen.contains(&surface), "{name}");
            seen.push(surface);
        }
    }

    #[test]
    fn plain_words_are_as_wide_as_ever() {
        for line in ["", "[South] Déjà vu ", "\u{f8ff}"] {
            assert_eq!(width(line), Font::builtin().size(line)[0]);
        }
    }
}
