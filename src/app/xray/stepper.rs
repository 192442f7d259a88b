//! One frame, draw by draw: how far it has been built, and all about the latest draw.

use super::listed::Listed;
use super::panel::{self, LINE, PanelLayout};
use crate::app::ui::style::{self, GOLD, LEFT, MIST, NIGHT, SNOW};
use crate::raster::{Blend, Canvas, Color, Draw, Origin, Overdraw, Rect, Surface};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH, Pass};

/// In pixels.
const THUMBNAIL: Rect = Rect::new(0, 0, 64, 48);
/// A box with no side longer than this many pixels is easy to miss, so lines point at it.
const SMALL: i32 = 24;

pub struct Stepper {
    /// The draw that runs last, from 0.
    at: usize,
    /// The pass of each draw of the frame.
    passes: Vec<Pass>,
    facts: Facts,
    thumbnail: Surface,
    /// Where a draw with no picture of its own is drawn alone.
    scratch: Surface,
    overdraw: Overdraw,
}

/// What is kept of a draw, which borrows its pixels only while the frame is made.
#[derive(Default)]
struct Facts {
    name: &'static str,
    source: [String; 2],
    blend: String,
    options: String,
    bounds: Rect,
    written: u32,
}

impl Stepper {
    pub fn new() -> Self {
        Self {
            at: 0,
            passes: Vec::new(),
            facts: Facts::default(),
            thumbnail: Surface::new(THUMBNAIL.w, THUMBNAIL.h),
            scratch: Surface::new(FRAME_WIDTH, FRAME_HEIGHT),
            overdraw: Overdraw::new(FRAME_WIDTH, FRAME_HEIGHT),
        }
    }

    pub fn step(&mut self, by: isize) {
        // Until a frame has been studied, its end is not known.
        let last = self.passes.len().checked_sub(1).unwrap_or(usize::MAX);
        self.at = self.at.saturating_add_signed(by).min(last);
    }

    /// Goes to the nearest draw that way which completes a pass.
    pub fn step_pass(&mut self, by: isize) {
        let passes = &self.passes;
        let mut ends = (0..passes.len()).filter(|&at| passes.get(at + 1) != Some(&passes[at]));
        self.at = match by {
            ..0 => ends.rfind(|&end| end < self.at).unwrap_or(0),
            _ => ends.find(|&end| end > self.at).unwrap_or(self.at),
        };
    }

    /// Takes note of a frame's draws, and tells how many of them are to run.
    pub fn study(&mut self, draws: &[Listed]) -> usize {
        self.passes = draws.iter().map(|listed| listed.pass).collect();
        self.at = self.at.min(draws.len().saturating_sub(1));
        let Some(&Listed { name, draw, sway, .. }) = draws.get(self.at) else {
            self.facts = Facts::default();
            return 0;
        };
        let (bounds, (blend, opacity)) = (draw.bounds(self.scratch.area()), draw.blending());
        let source = match draw.origin() {
            _ if sway.is_some() => ["the frame so far".to_owned(), "its rows moved".to_owned()],
            Origin::Picture([w, h], _) => ["picture".to_owned(), format!("{w}×{h} pixels")],
            Origin::Tiles([w, h]) => ["tile layer".to_owned(), format!("{w}×{h} tiles")],
            Origin::Text(text) => ["text".to_owned(), format!("“{}”", text.replace('\n', " "))],
            Origin::Shape(shape, color) => [shape.to_owned(), panel::hex(color)],
        };
        let blend = match opacity {
            _ if sway.is_some() => "none".to_owned(),
            255 => format!("{blend:?}"),
            _ => format!("{blend:?} at {}%", (u32::from(opacity) * 100 + 127) / 255),
        };
        let options = draw.options().collect::<Vec<_>>().join(", ");
        let written = self.overdraw.add(draw);
        self.facts = Facts { name, source, blend, options, bounds, written };
        self.make_thumbnail(draw, bounds);
        self.at + 1
    }

    fn make_thumbnail(&mut self, draw: &Draw, bounds: Rect) {
        let ([w, h], picture) = if let Origin::Picture(size, picture) = draw.origin() {
            (size, picture)
        } else {
            let mut alone = self.scratch.canvas();
            alone.clipped(bounds).clear(Color::TRANSPARENT);
            alone.draw(draw.blend(Blend::Alpha).opacity(255));
            ([bounds.w, bounds.h], Draw::part(&self.scratch, bounds))
        };
        let fit = (THUMBNAIL.w as f32 / w as f32).min(THUMBNAIL.h as f32 / h as f32);
        let scale = if fit >= 1.0 { fit.floor().min(8.0) } else { fit };
        let mut canvas = self.thumbnail.canvas();
        panel::chequer(THUMBNAIL, &mut canvas);
        let middle = picture.pivot(w as f32 / 2.0, h as f32 / 2.0);
        canvas.draw(middle.at(THUMBNAIL.w / 2, THUMBNAIL.h / 2).scale(scale));
    }

    /// Shows the latest draw's box on the frame.
    pub fn mark(&self, canvas: &mut Canvas) {
        let bounds @ Rect { x, y, w, h } = self.facts.bounds;
        if bounds.is_empty() {
            return;
        }
        if w.max(h) <= SMALL {
            let (across, down, faint) = (y + h / 2, x + w / 2, GOLD.faded(90));
            for line in [
                Rect::new(0, across, x - 4, 1),
                Rect::new(x + w + 4, across, FRAME_WIDTH, 1),
                Rect::new(down, 0, 1, y - 4),
                Rect::new(down, y + h + 4, 1, FRAME_HEIGHT),
            ] {
                canvas.draw(Draw::rect(line, faint));
            }
        }
        // Round the box, so as to hide none of it, except at the frame's edges.
        let around = Rect::new(x - 1, y - 1, w + 2, h + 2).intersect(canvas.area());
        panel::frame(around, 1, NIGHT, canvas);
        panel::frame(around, 0, GOLD, canvas);
    }

    pub fn show(&self, has_arrows: bool, panels: &mut PanelLayout) {
        let Some(&pass) = self.passes.get(self.at) else {
            panels.open("Draw by draw", "", LINE);
            return panels.hint("Every layer is off");
        };
        let Facts { name, source, blend, options, bounds, written } = &self.facts;
        let place = format!("{} of {}", self.at + 1, self.passes.len());
        panels.open("Draw by draw", &place, 14 + THUMBNAIL.h + 4 + 5 * LINE + 2);
        self.timeline(panels);

        let Rect { x, y, w, .. } = panels.take(THUMBNAIL.h + 4);
        panels.well(THUMBNAIL.moved(x + 1, y + 1));
        panels.canvas.draw(Draw::image(&self.thumbnail).at(x + 1, y + 1));
        let beside = Rect::new(x + THUMBNAIL.w + 8, y, w - THUMBNAIL.w - 8, LINE);
        panels.text(name, [beside.x, y], LEFT, GOLD);
        panels.legend(beside.moved(0, 12), panel::badge(pass), "", true);
        panels.text(&source[0], [beside.x, y + 26], LEFT, MIST);
        panels.text(&style::fit(&source[1], beside.w), [beside.x, y + 37], LEFT, SNOW);

        panels.fact("Blend", blend);
        panels.fact("Options", if options.is_empty() { "none" } else { options });
        let Rect { x, y, w, h } = *bounds;
        let place = format!("{w}×{h} at {x}, {y}");
        panels.fact("Box", if bounds.is_empty() { "outside the frame" } else { &place });
        panels.fact("Pixels written", &written.to_string());
        panels.take(2);
        panels.hint(if has_arrows {
            "←→ draw   ↑↓ pass   Home End"
        } else {
            "The lens has the arrows"
        });
    }

    /// The frame's draws from left to right, in their passes' colours, dim where still to come.
    fn timeline(&self, panels: &mut PanelLayout) {
        let row = panels.take(14);
        let bar = Rect::new(row.x + 1, row.y + 3, row.w - 2, 6);
        panels.well(bar);
        let count = self.passes.len() as i32;
        let cursor = (2 * self.at as i32 + 1) * bar.w / (2 * count);
        for x in 0..bar.w {
            let (_, color) = panel::badge(self.passes[(x * count / bar.w) as usize]);
            let column = Draw::rect(Rect { x: bar.x + x, w: 1, ..bar }, color);
            panels.canvas.draw(column.opacity(if x <= cursor { 255 } else { 70 }));
        }
        let needle = Rect::new(bar.x + cursor, bar.y - 2, 1, bar.h + 4);
        panel::frame(needle, 1, NIGHT, panels.canvas);
        panels.canvas.draw(Draw::rect(needle, SNOW));
    }
}
