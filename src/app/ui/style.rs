//! The colours, lettering and panels that the screens share.

use std::ops::Range;

use crate::raster::{Canvas, Color, Draw, Font, Rect};
use crate::sim::TICKS_PER_SECOND;
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH, hash, pad, sprite};

pub const NIGHT: Color = Color::hex(0x070818);
pub const DUSK: Color = Color::hex(0x182048);
pub const SLATE: Color = Color::hex(0x35497f);
pub const STEEL: Color = Color::hex(0x7b93c4);
pub const MIST: Color = Color::hex(0x9fb6dc);
pub const SNOW: Color = Color::hex(0xe6f0ff);
pub const GOLD: Color = Color::hex(0xffc247);
pub const FLAME: Color = Color::hex(0xfb8231);
pub const EMBER: Color = Color::hex(0x7a1a32);

pub const MIDDLE: i32 = FRAME_WIDTH / 2;
pub const FRAME: Rect = Rect::new(0, 0, FRAME_WIDTH, FRAME_HEIGHT);

/// Where a line stands from its `x`, as a share of its width.
pub const LEFT: f32 = 0.0;
pub const CENTRE: f32 = 0.5;
pub const RIGHT: f32 = 1.0;

/// Small text, with a shadow to part it from any picture.
pub fn text(text: &str, [x, y]: [i32; 2], align: f32, color: Color, canvas: &mut Canvas) {
    canvas.draw(Draw::text(text, NIGHT).at(x + 1, y + 1).anchor(align, 0.0));
    canvas.draw(Draw::text(text, color).at(x, y).anchor(align, 0.0));
}

/// The same from its left, with a pad's pictures where it has their marks.
pub fn pictured(line: &str, [x, y]: [i32; 2], color: Color, canvas: &mut Canvas) {
    pad::draws(line, [x + 1, y + 1], NIGHT).for_each(|draw| canvas.draw(draw.tint(NIGHT)));
    pad::draws(line, [x, y], color).for_each(|draw| canvas.draw(draw));
}

/// Large golden letters that cool towards their feet, centred across the frame.
pub fn heading(text: &str, y: i32, canvas: &mut Canvas) {
    let letters = |color: Color, dx: i32, dy: i32| {
        Draw::text(text, color).at(MIDDLE + dx, y + dy).anchor(CENTRE, 0.0).scale(2.0)
    };
    for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (-1, 2), (1, 2), (0, 3)] {
        canvas.draw(letters(NIGHT, dx, dy));
    }
    canvas.draw(letters(EMBER, 0, 2));
    canvas.draw(letters(FLAME, 0, 0));
    canvas.draw(letters(GOLD, 0, 0).clip(Rect { h: y + 16, ..FRAME }));
    canvas.draw(letters(Color::hex(0xfff3b0), 0, 0).clip(Rect { h: y + 9, ..FRAME }));
}

/// Very large text among twinkling sparks, centred across the frame.
pub fn trophy(text: &str, y: i32, seconds: f64, canvas: &mut Canvas) {
    for spark in 0..12 {
        let age = seconds * 1.1 + f64::from(spark) / 12.0;
        let luck = hash(spark, age as i32, 5);
        let (x, y) = (MIDDLE - 100 + (luck % 200) as i32, y + 4 + (luck >> 16) as i32 % 34);
        let arm = (3.4 - (age.fract() * 6.8 - 3.4).abs()) as i32;
        canvas.draw(Draw::line([x - arm, y], [x + arm, y], GOLD));
        canvas.draw(Draw::line([x, y - arm], [x, y + arm], GOLD));
    }
    for (color, drop) in [(NIGHT, 4), (EMBER, 2), (Color::hex(0xfff3b0), 0)] {
        canvas.draw(Draw::text(text, color).at(MIDDLE, y + drop).anchor(CENTRE, 0.0).scale(3.0));
    }
}

/// A dark slab in a frame of stones, with moss along its top.
pub fn panel(area: Rect, canvas: &mut Canvas) {
    const STONE: [i32; 2] = [13, 5];
    canvas.draw(Draw::rect(Rect::new(area.x - 4, area.y - 4, area.w + 8, area.h + 8), NIGHT));
    let inside = Rect::new(area.x + 3, area.y + 3, area.w - 6, area.h - 6);
    canvas.draw(Draw::gradient(inside, Color::hex(0x151d48), Color::hex(0x1a0f2a)));
    // Courses run right round: along the top and bottom, then down both sides between them.
    let across =
        [area.y - 3, area.bottom() - 2].map(|y| Rect::new(area.x - 3, y, area.w + 6, STONE[1]));
    let down =
        [area.x - 3, area.right() - 2].map(|x| Rect::new(x, area.y + 3, STONE[1], area.h - 6));
    for course in across.into_iter().chain(down) {
        let is_level = course.w > course.h;
        let length = course.w.max(course.h);
        let count = (length / STONE[0]).max(1);
        let joint = |number: i32| match number {
            0 => 0,
            _ if number == count => length + 1,
            _ => length * number / count + (hash(number, course.x + course.y, 1) % 5) as i32 - 2,
        };
        for number in 0..count {
            let (from, size) = (joint(number), joint(number + 1) - joint(number) - 1);
            let place = if is_level {
                Rect { x: course.x + from, w: size, ..course }
            } else {
                Rect { y: course.y + from, h: size, ..course }
            };
            stone(place, canvas);
        }
    }
    moss(area.x - 2..area.right() + 2, area.y - 3, canvas);
}

/// One dressed stone, lit from above.
fn stone(place: Rect, canvas: &mut Canvas) {
    let shade = (hash(place.x, place.y, 2) % 160) as u8;
    let face = Color::hex(0x243364).mix(Color::hex(0x4f68a0), shade);
    canvas.draw(Draw::rect(place, face.mix(NIGHT, 90)));
    canvas.draw(Draw::rect(Rect { w: place.w - 1, h: place.h - 1, ..place }, face));
    canvas.draw(Draw::rect(Rect { w: place.w - 1, h: 1, ..place }, face.mix(MIST, 90)));
}

/// Moss along a top edge at `y`, with blades of grass.
fn moss(columns: Range<i32>, y: i32, canvas: &mut Canvas) {
    for x in columns {
        let luck = hash(x, y, 3);
        let (blade, hang) = (
            if luck.is_multiple_of(4) { 1 + (luck >> 8) as i32 % 3 } else { 0 },
            2 + (hash(x / 3, y, 4) % 3) as i32,
        );
        canvas.draw(Draw::rect(Rect::new(x, y, 1, hang), Color::hex(0x1c7a70)));
        canvas.draw(Draw::rect(Rect::new(x, y - blade, 1, blade + 1), Color::hex(0x3fb98a)));
    }
}

/// A line across a panel that fades towards its ends.
pub fn rule(y: i32, width: i32, canvas: &mut Canvas) {
    let half = Rect::new(MIDDLE, y, width / 2, 1);
    canvas.draw(Draw::gradient_along(half, [SLATE, Color::TRANSPARENT], 0.0, 16));
    canvas.draw(Draw::gradient_along(half.moved(-half.w, 0), [Color::TRANSPARENT, SLATE], 0.0, 16));
}

/// The glow behind the chosen row, brightest at `hot_x`.
pub fn highlight(row: Rect, hot_x: i32, canvas: &mut Canvas) {
    let (hot, cool) = (Color::rgba(200, 70, 40, 150), Color::rgba(120, 30, 60, 50));
    canvas.draw(Draw::gradient_along(Rect { w: hot_x - row.x, ..row }, [cool, hot], 0.0, 8));
    canvas.draw(Draw::gradient_along(
        Rect { x: hot_x, w: row.right() - hot_x, ..row },
        [hot, cool],
        0.0,
        8,
    ));
}

/// One of the small pictures of the sheet `badge`, beside a line of text at `y`.
pub fn badge(clip: &str, [x, y]: [i32; 2], seconds: f64, canvas: &mut Canvas) {
    canvas.draw(sprite("badge", clip, seconds).at(x, y + 13));
}

/// The strip at the foot of the frame that says which control does what.
pub fn footer(prompts: &str, canvas: &mut Canvas) {
    canvas.draw(Draw::rect(Rect::new(0, FRAME_HEIGHT - 17, FRAME_WIDTH, 17), NIGHT).opacity(190));
    pictured(prompts, [MIDDLE - pad::width(prompts) / 2, FRAME_HEIGHT - 15], MIST, canvas);
}

pub fn width(text: &str) -> i32 {
    Font::builtin().size(text)[0]
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// As much of `text` as fits in `room` pixels, with an ellipsis for the rest.
pub fn fit(text: &str, room: i32) -> String {
    // No glyph is narrower than two pixels with its gap, which bounds the work for any text.
    let mut kept: String = text.chars().take(room as usize).collect();
    if width(&kept) > room {
        while width(&kept) + width(" …") > room && kept.pop().is_some() {}
        kept.push('…');
    }
    kept
}

/// `text` broken between words into at most `most` lines of `room` pixels.
pub fn wrap(text: &str, room: i32, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace().take(room as usize) {
        let is_last = lines.len() == most;
        match lines.last_mut() {
            Some(line) if is_last || width(line) + width(" ") + width(word) + 2 <= room => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.iter().map(|line| fit(line, room)).collect()
}

/// Ticks as minutes, seconds and hundredths.
pub fn time(ticks: u32) -> String {
    let (seconds, part) = (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND);
    format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, part * 100 / TICKS_PER_SECOND)
}

/// A time, or a dash where there is none.
pub fn time_or_dash(ticks: Option<u32>) -> String {
    ticks.map_or("-".to_owned(), time)
}

/// How much longer `ticks` is than `other`, in seconds and with its sign.
pub fn difference(ticks: u32, other: u32) -> String {
    let (sign, gap) = (if ticks < other { '-' } else { '+' }, ticks.abs_diff(other));
    format!(
        "{sign}{}.{:02}",
        gap / TICKS_PER_SECOND,
        gap % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND
    )
}
