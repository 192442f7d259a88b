//! Paints the small picture of each control of a pad. The face buttons go by their place in the
//! diamond, since their labels differ by maker.

use crate::raster::{Color, Sprite};

/// Every picture's height, and the side of a round one, in pixels.
pub const SIDE: i32 = 13;
const MIDDLE: i32 = SIDE / 2;

const LIT: Color = Color::hex(0xffc247);
const RIM: Color = Color::hex(0x9fb6dc);
const BODY: Color = Color::hex(0x243364);
const CLEAR: Color = Color::TRANSPARENT;

/// A step across and down.
type Way = [i32; 2];

pub const LEFT: Way = [-1, 0];
pub const RIGHT: Way = [1, 0];
pub const UP: Way = [0, -1];
pub const DOWN: Way = [0, 1];

/// Letters of three pixels by five, with an octal digit for each row.
const LETTERS: [(u8, u16); 8] = [
    (b'A', 0o25755),
    (b'B', 0o65656),
    (b'C', 0o34443),
    (b'E', 0o74647),
    (b'L', 0o44447),
    (b'R', 0o65655),
    (b'S', 0o34216),
    (b'T', 0o72222),
];

#[derive(Clone, Copy)]
pub enum Shape {
    /// Four buttons, of which this one is lit.
    Face(Way),
    /// A cross, with these arms lit.
    Cross(&'static [Way]),
    /// A stick with its letter, and an arrow beside it for each way.
    Stick(&'static str, &'static [Way]),
    /// A stick that is pushed in.
    Click(&'static str),
    /// A low button with round ends.
    Pill(&'static str),
    /// A tall button with a round top.
    Trigger(&'static str),
}

impl Shape {
    pub fn paint(self) -> Sprite {
        match self {
            Self::Face(lit) => picture(SIDE, |x, y| face(lit, x, y)),
            Self::Cross(lit) => picture(SIDE, |x, y| cross(lit, x, y)),
            Self::Stick(letter, ways) => stick(letter, ways),
            Self::Click(letter) => picture(SIDE, |x, y| match is_in_disc(x, y) {
                true if is_lettered(letter, x, y) => BODY,
                true => LIT,
                false => CLEAR,
            }),
            Self::Pill(word) => {
                let half = 2 * word.len() as i32 + 3;
                let is_inside = |x: i32, y: i32| {
                    x.abs() <= half && y.abs() <= 4 && x.abs() + y.abs() <= half + 2
                };
                picture(2 * half + 1, |x, y| button(word, is_inside, x, y))
            }
            Self::Trigger(word) => {
                let is_inside =
                    |x: i32, y: i32| x.abs() <= MIDDLE && y < 7 && is_in_disc(x, y.min(0));
                picture(SIDE, |x, y| button(word, |x, y| is_inside(x, y + 1), x, y - 1))
            }
        }
    }
}

/// `color` is given each pixel's place from the middle.
fn picture(width: i32, color: impl Fn(i32, i32) -> Color) -> Sprite {
    Sprite::from_fn(width, SIDE, |x, y| color(x - width / 2, y - MIDDLE))
}

fn face(lit: Way, x: i32, y: i32) -> Color {
    // The others are mere dots, so that the whole cannot be taken for the d-pad.
    let dot = |way: Way| match (x - 4 * way[0]).pow(2) + (y - 4 * way[1]).pow(2) {
        0..=5 if way == lit => Some(LIT),
        0..=1 => Some(RIM),
        2 => Some(RIM.mix(BODY, 110)),
        _ => None,
    };
    [LEFT, RIGHT, UP, DOWN].into_iter().find_map(dot).unwrap_or(CLEAR)
}

fn cross(lit: &[Way], x: i32, y: i32) -> Color {
    let is_inside = |x: i32, y: i32| x.abs().min(y.abs()) <= 2 && x.abs().max(y.abs()) <= MIDDLE;
    let is_lit = lit.iter().any(|way| x * way[0] + y * way[1] > 2);
    if is_lit && is_inside(x, y) { LIT } else { button("", is_inside, x, y) }
}

fn stick(letter: &str, ways: &[Way]) -> Sprite {
    /// The room for an arrow, and from the stick's middle to the arrow's, in pixels.
    const ARROW: i32 = 7;
    const AWAY: i32 = MIDDLE + 4;
    let before = if ways.contains(&LEFT) { ARROW } else { 0 };
    let after = if ways.iter().any(|&way| way != LEFT) { ARROW + ways[0][1].abs() } else { 0 };
    Sprite::from_fn(before + SIDE + after, SIDE, |x, y| {
        let (x, y) = (x - before - MIDDLE, y - MIDDLE);
        let is_in_arrow = |&way: &Way| {
            let x = if way == LEFT { x + AWAY } else { x - AWAY - way[1].abs() };
            let (ahead, aside) = (x * way[0] + y * way[1], x * way[1] + y * way[0]);
            ahead >= -1 && ahead + aside.abs() <= 2
        };
        if ways.iter().any(is_in_arrow) { LIT } else { button(letter, is_in_disc, x, y) }
    })
}

/// A pixel of a dark shape with a rim, and `word` in its middle.
fn button(word: &str, is_inside: impl Fn(i32, i32) -> bool, x: i32, y: i32) -> Color {
    let is_at_edge = [LEFT, RIGHT, UP, DOWN].iter().any(|way| !is_inside(x + way[0], y + way[1]));
    match is_inside(x, y) {
        false => CLEAR,
        true if is_at_edge => RIM,
        true if is_lettered(word, x, y) => LIT,
        true => BODY,
    }
}

fn is_in_disc(x: i32, y: i32) -> bool {
    x * x + y * y <= MIDDLE * (MIDDLE + 1)
}

fn is_lettered(word: &str, x: i32, y: i32) -> bool {
    let x = x + 2 * word.len() as i32 - 1;
    let letter = usize::try_from(x).ok().and_then(|x| word.as_bytes().get(x / 4));
    let rows = LETTERS.iter().find(|row| Some(&row.0) == letter).map_or(0, |row| row.1);
    y.abs() <= 2 && x.rem_euclid(4) < 3 && rows >> (3 * (2 - y) + 2 - x.rem_euclid(4)) & 1 == 1
}
