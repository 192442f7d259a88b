//! The colours, lettering and panels that the screens share.

use crate::raster::{Canvas, Color, Draw, Font, Rect};
use crate::sim::TICKS_PER_SECOND;
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH, sprite};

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

/// A slab of dark glass in a bevelled frame, with a stud at each corner.
pub fn panel(area: Rect, canvas: &mut Canvas) {
    let inset = |by: i32| Rect::new(area.x + by, area.y + by, area.w - 2 * by, area.h - 2 * by);
    canvas.draw(Draw::rect(inset(-1).moved(0, 3), NIGHT).opacity(110));
    canvas.draw(Draw::gradient(area, Color::hex(0x131a40), Color::hex(0x120c24)).opacity(232));
    for (by, light, dark) in
        [(-1, NIGHT, NIGHT), (0, STEEL, SLATE), (1, SLATE, DUSK), (2, NIGHT, NIGHT)]
    {
        let edge = inset(by);
        canvas.draw(Draw::rect(Rect { h: 1, ..edge }, light));
        canvas.draw(Draw::rect(Rect { w: 1, ..edge }, light));
        canvas.draw(Draw::rect(Rect { y: edge.bottom() - 1, h: 1, ..edge }, dark));
        canvas.draw(Draw::rect(Rect { x: edge.right() - 1, w: 1, ..edge }, dark));
    }
    for (x, y) in
        [area.x, area.right() - 1].into_iter().flat_map(|x| [(x, area.y), (x, area.bottom() - 1)])
    {
        stud(x, y, canvas);
    }
}

fn stud(x: i32, y: i32, canvas: &mut Canvas) {
    for (radius, color) in [(3, NIGHT), (2, Color::hex(0xd9822b)), (1, GOLD)] {
        canvas.draw(Draw::circle(x, y, radius, color));
    }
}

/// A line across a panel that fades towards its ends.
pub fn rule(y: i32, width: i32, canvas: &mut Canvas) {
    let half = Rect::new(MIDDLE, y, width / 2, 1);
    canvas.draw(Draw::gradient_along(half, [SLATE, Color::TRANSPARENT], 0.0, 16));
    canvas.draw(Draw::gradient_along(half.moved(-half.w, 0), [Color::TRANSPARENT, SLATE], 0.0, 16));
}

/// The glow behind the chosen row.
pub fn highlight(row: Rect, canvas: &mut Canvas) {
    let half = Rect { w: row.w / 2, ..row };
    let (hot, cool) = (Color::rgba(200, 70, 40, 150), Color::rgba(120, 30, 60, 40));
    canvas.draw(Draw::gradient_along(half, [cool, hot], 0.0, 8));
    canvas.draw(Draw::gradient_along(half.moved(half.w, 0), [hot, cool], 0.0, 8));
}

/// One of the small pictures of the sheet `badge`, beside a line of text at `y`.
pub fn badge(clip: &str, [x, y]: [i32; 2], seconds: f64, canvas: &mut Canvas) {
    canvas.draw(sprite("badge", clip, seconds).at(x, y + 13));
}

/// The strip at the foot of the frame that says which control does what.
pub fn footer(prompts: &str, canvas: &mut Canvas) {
    canvas.draw(Draw::rect(Rect::new(0, FRAME_HEIGHT - 17, FRAME_WIDTH, 17), NIGHT).opacity(190));
    text(prompts, [MIDDLE, FRAME_HEIGHT - 15], CENTRE, MIST, canvas);
}

pub fn width(text: &str) -> i32 {
    Font::builtin().size(text)[0]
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
