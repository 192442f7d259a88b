//! The box in which somebody speaks, with their portrait and their name.

use super::style::{self, GOLD, LEFT, MIDDLE, MIST, NIGHT, SNOW};
use crate::raster::{Canvas, Color, Draw, Font, Rect};
use crate::view::{Art, FRAME_HEIGHT, pad};

/// The widest row of words, in pixels, and how many rows the box holds.
pub const TEXT_WIDTH: i32 = 290;
pub const ROWS: usize = 3;
/// The side of a portrait, and the room round it, in pixels.
const PORTRAIT: i32 = 48;
const PADDING: i32 = 8;
const SIZE: [i32; 2] = [TEXT_WIDTH + PORTRAIT + 4 * PADDING, PORTRAIT + 2 * PADDING];
/// The room under the box for the controls, in pixels.
const PROMPTS: i32 = 20;
/// How long it takes to slide in, and from how many pixels away.
const ENTRANCE: (f64, f64) = (0.15, 14.0);
/// When each frame of a portrait's clip shows, in seconds: at rest, speaking and blinking.
const FACES: [f64; 3] = [0.05, 0.15, 0.25];

const BRASS: Color = Color::hex(0xc88c3c);
const DARK_BRASS: Color = Color::hex(0x6b3f38);
const NARRATION: Color = Color::hex(0xecc88a);

pub struct Speech<'a> {
    pub name: &'a str,
    pub portrait: Option<&'a str>,
    /// Which end of the box the portrait is at. It faces the words.
    pub is_on_right: bool,
    /// The words so far, broken into rows.
    pub typed: &'a str,
    pub is_whole: bool,
    pub is_speaking: bool,
    pub prompts: &'a str,
}

/// All that the box and its prompts cover.
pub fn area(is_at_top: bool) -> Rect {
    let [w, h] = [SIZE[0], SIZE[1] + PROMPTS];
    Rect::new(MIDDLE - w / 2, if is_at_top { 12 } else { FRAME_HEIGHT - h - 2 }, w, h)
}

/// A dark plate in a brass rim, with its corners cut.
pub(super) fn plate(Rect { x, y, w, h }: Rect, canvas: &mut Canvas) {
    for (inset, color) in [(-1, NIGHT), (0, BRASS), (1, DARK_BRASS), (2, NIGHT)] {
        for (dx, dy) in [(inset, inset + 1), (inset + 1, inset)] {
            canvas.draw(Draw::rect(Rect::new(x + dx, y + dy, w - 2 * dx, h - 2 * dy), color));
        }
    }
    let inside = Rect::new(x + 3, y + 3, w - 6, h - 6);
    canvas.draw(Draw::gradient(inside, Color::hex(0x1a1738), Color::hex(0x24122a)));
}

impl Speech<'_> {
    /// `seconds` is how long the box has been open.
    pub fn draw(&self, is_at_top: bool, seconds: f64, art: &Art, canvas: &mut Canvas) {
        let slide = ((1.0 - seconds / ENTRANCE.0).max(0.0).powi(2) * ENTRANCE.1) as i32;
        let frame = Rect { h: SIZE[1], ..area(is_at_top) };
        let frame = frame.moved(0, if is_at_top { -slide } else { slide });
        plate(frame, canvas);

        let (left, top, ink) = match self.portrait {
            Some(_) if self.is_on_right => (frame.x + 12, frame.y + 20, SNOW),
            Some(_) => (frame.x + PORTRAIT + 2 * PADDING + 2, frame.y + 20, SNOW),
            None => (MIDDLE - TEXT_WIDTH / 2, frame.y + 16, NARRATION),
        };
        if let Some(clip) = self.portrait {
            self.draw_portrait(clip, frame, seconds, art, canvas);
        }
        style::text(self.name, [left, frame.y + 6], LEFT, GOLD, canvas);
        for (y, row) in (top..).step_by(Font::LINE_HEIGHT as usize + 1).zip(self.typed.lines()) {
            style::text(row, [left, y], LEFT, ink, canvas);
        }
        if self.is_whole {
            style::badge("cursor", [left + TEXT_WIDTH + 1, frame.bottom() - 20], seconds, canvas);
        }

        let width = pad::width(self.prompts);
        let strip = Rect::new(MIDDLE - width / 2 - 6, frame.bottom() + 2, width + 12, 16);
        canvas.draw(Draw::rect(strip, NIGHT).opacity(190));
        style::pictured(self.prompts, [strip.x + 6, strip.y + 2], MIST, canvas);
    }

    fn draw_portrait(&self, clip: &str, frame: Rect, seconds: f64, art: &Art, canvas: &mut Canvas) {
        let x =
            if self.is_on_right { frame.right() - PADDING - PORTRAIT } else { frame.x + PADDING };
        let place = Rect::new(x, frame.y + PADDING, PORTRAIT, PORTRAIT);
        canvas.draw(Draw::rect(
            Rect::new(x - 1, place.y - 1, PORTRAIT + 2, PORTRAIT + 2),
            DARK_BRASS,
        ));
        canvas.draw(Draw::gradient(place, Color::hex(0x2c2c5c), Color::hex(0x7a4650)));
        let face = match () {
            _ if self.is_speaking && (seconds * 5.0).fract() < 0.5 => FACES[1],
            _ if seconds % 3.3 > 3.17 => FACES[2],
            _ => FACES[0],
        };
        let picture = art.sheet("portraits").frame_at(clip, face).draw();
        let picture = picture.at(x + PORTRAIT / 2, place.bottom()).flip_x(self.is_on_right);
        canvas.draw(picture.clip(place));
    }
}

/// The control that opens a talk again, above a point of the frame.
pub fn invitation(prompt: &str, [x, y]: [i32; 2], canvas: &mut Canvas) {
    let width = pad::width(prompt);
    let strip = Rect::new(x - width / 2 - 4, y - 16, width + 8, 16);
    canvas.draw(Draw::rect(strip, NIGHT).opacity(170));
    style::pictured(prompt, [strip.x + 4, strip.y + 2], NARRATION, canvas);
}
