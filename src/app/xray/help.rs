//! What tells a newcomer the keys: the strip along the foot of the frame, and the page on F1.

use super::panel::{LINE, PanelLayout};
use super::tools::{Tool, Tools};
use crate::app::ui::style::{self, CENTRE, GOLD, LEFT, MIDDLE, MIST, NIGHT, SNOW, STEEL};
use crate::raster::{Color, Draw, Rect};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};

const STRIP: Rect = Rect::new(0, FRAME_HEIGHT - 15, FRAME_WIDTH, 15);
const PAGE: Rect = Rect::new(MIDDLE - 190, 56, 380, 222);
const ICE: Color = Color::hex(0x50d0ff);

/// A tool's name, and what it does.
fn about(tool: Tool) -> (&'static str, &'static str) {
    match tool {
        Tool::Help => ("Help", "Show or hide this page"),
        Tool::Freeze => ("Freeze", "Stop time, or let it run again"),
        Tool::Step => ("Step", "Play one tick, with the buttons that you hold"),
        Tool::Draws => ("Draws", "Build this frame up, one draw at a time"),
        Tool::Heat => ("Heat", "Colour each pixel by how often it is written"),
        Tool::Layers => ("Layers", "Switch the picture's layers off and on"),
        Tool::Boxes => ("Boxes", "See what the rules see, and the hero's state"),
        Tool::Lens => ("Lens", "Magnify pixels and read their colours"),
        Tool::Timing => ("Time", "Graph each pass's cost, with and without SIMD"),
        Tool::Gif => ("GIF", "Save the last ten seconds"),
    }
}

pub fn show(tools: &Tools, tick: u32, panels: &mut PanelLayout) {
    strip(tools, panels);
    if tools.holds_time() {
        let text = format!("Frozen at tick {tick}");
        let width = style::width(&text) + 14;
        let plate = Rect::new(MIDDLE - width / 2, STRIP.y - 14, width, 14);
        panels.canvas.draw(Draw::rect(plate, NIGHT).opacity(225));
        panels.text(&text, [MIDDLE, plate.y + 1], CENTRE, ICE);
    }
    if tools.help {
        page(panels);
    }
}

/// Every key, with those lit whose tools are open.
fn strip(tools: &Tools, panels: &mut PanelLayout) {
    panels.canvas.draw(Draw::rect(STRIP, NIGHT).opacity(225));
    let keys = (1..)
        .zip(Tool::ALL)
        .map(|(key, tool)| (format!("F{key}"), about(tool).0, tools.is_on(tool)));
    let keys: Vec<_> = keys.chain([("Esc".to_owned(), "Close", false)]).collect();
    let width = STRIP.w / keys.len() as i32;
    for (x, (key, name, is_on)) in (1..).step_by(width as usize).zip(keys) {
        let name_at = style::width(&key) + 4;
        let left = x + (width - name_at - style::width(name)) / 2;
        if is_on {
            let cell = Rect { x: x + 1, y: STRIP.y + 1, w: width - 2, h: STRIP.h - 2 };
            style::highlight(cell, x + width / 2, panels.canvas);
        }
        let inks = if is_on { [GOLD, SNOW] } else { [STEEL, MIST] };
        style::text(&key, [left, STRIP.y + 1], LEFT, inks[0], panels.canvas);
        style::text(name, [left + name_at, STRIP.y + 1], LEFT, inks[1], panels.canvas);
    }
}

fn page(panels: &mut PanelLayout) {
    panels.open_at(PAGE, "X-ray", "The processor draws every pixel. See how.");
    panels.take(3);
    let keys = (1..).zip(Tool::ALL).map(|(key, tool)| (format!("F{key}"), about(tool)));
    let more = [
        ("H".to_owned(), ("Hide", "Hide the panels, to see what lies under them")),
        ("Esc".to_owned(), ("Close", "Shut every tool")),
    ];
    for (key, (name, purpose)) in keys.chain(more) {
        let Rect { x, y, .. } = panels.take(LINE + 3);
        panels.text(&key, [x + 6, y], LEFT, GOLD);
        panels.text(name, [x + 36, y], LEFT, SNOW);
        panels.text(purpose, [x + 88, y], LEFT, MIST);
    }
    panels.take(3);
    panels.hint("Tools work together, and while you play.");
    panels.hint("A run in which time was frozen counts as assisted.");
}
