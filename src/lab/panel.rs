//! What is written over an effect: its name, its knobs as bars, the time, and a line of help.

use std::fmt::{Arguments, Write};

use super::{HEIGHT, Lab, Script, WIDTH};
use crate::raster::{Canvas, Color, Draw, Font, Rect};

const GLASS: Color = Color::hex(0x070818).faded(245);
const GROOVE: Color = Color::hex(0x243364);
const QUIET: Color = Color::hex(0x9fb6dc);
const PLAIN: Color = Color::hex(0xe6f0ff);
const CHOSEN: Color = Color::hex(0xffc247);

const LINE: i32 = Font::LINE_HEIGHT;
/// Pixels from the frame's edge to the panel, and from there to its text.
const MARGIN: i32 = 6;
const LEFT: i32 = 2 * MARGIN;
const RIGHT: i32 = LEFT + 144;
const BAR: Rect = Rect::new(LEFT + 58, 5, 56, 3);

/// Draws it all. `label` is room to write numbers in.
pub fn draw(canvas: &mut Canvas, lab: &Lab, help: &str, label: &mut String) {
    let mut figure = |canvas: &mut Canvas, y: i32, color: Color, text: Arguments| {
        label.clear();
        _ = label.write_fmt(text);
        canvas.draw(Draw::text(label, color).anchor(1.0, 0.0).at(RIGHT, y));
    };
    let lines = lab.knobs().count() as i32 + 2;
    canvas.draw(Draw::rect(Rect::new(MARGIN, MARGIN, RIGHT, lines * LINE + 9), GLASS));

    let mut y = MARGIN + 2;
    let ink = |row, usual| if row == lab.chosen_row { CHOSEN } else { usual };
    canvas.draw(Draw::text(lab.name(), ink(0, PLAIN)).at(LEFT, y).clip(Rect::new(
        0,
        0,
        RIGHT - 52,
        HEIGHT,
    )));
    figure(canvas, y, ink(0, QUIET), format_args!("◀ {}/{} ▶", lab.number + 1, lab.count()));
    canvas.draw(Draw::line([LEFT, 0], [RIGHT - 1, 0], GROOVE).at(0, y + LINE + 1));
    y += LINE + 3;

    for (place, (knob, value)) in lab.knobs().enumerate() {
        let color = ink(place + 1, QUIET);
        let filled = ((value - knob.least) / (knob.most - knob.least) * BAR.w as f32) as i32;
        canvas.draw(Draw::text(knob.name, color).at(LEFT, y).clip(Rect::new(
            0,
            0,
            BAR.x - 2,
            HEIGHT,
        )));
        canvas.draw(Draw::rect(BAR, GROOVE).at(0, y));
        canvas.draw(Draw::rect(Rect { w: filled, ..BAR }, color).at(0, y));
        canvas.draw(Draw::rect(Rect::new(BAR.x + filled, BAR.y - 1, 1, 5), PLAIN).at(0, y));
        let decimals = if knob.is_whole() { 0 } else { 2 + usize::from(knob.step < 0.009) };
        figure(canvas, y, color, format_args!("{value:.decimals$}"));
        y += LINE;
    }

    let (state, color) = if lab.is_paused { ("paused", PLAIN) } else { ("time", QUIET) };
    let color = ink(lines as usize - 1, color);
    canvas.draw(Draw::text(state, color).at(LEFT, y + 1));
    figure(canvas, y + 1, color, format_args!("{:.2} s", lab.seconds));
    if let Some([width, height]) = lab.script().and_then(Script::reduced_size) {
        label.clear();
        _ = write!(label, "{width}x{height}");
        canvas.draw(Draw::text(label, QUIET).at(LEFT + 42, y + 1));
    }

    if !help.is_empty() {
        let top = HEIGHT - Font::builtin().size(help)[1] - 3;
        canvas.draw(Draw::rect(Rect::new(0, top, WIDTH, HEIGHT - top), GLASS));
        canvas.draw(Draw::text(help, PLAIN).anchor(0.5, 0.0).at(WIDTH / 2, top + 1));
    }
}
