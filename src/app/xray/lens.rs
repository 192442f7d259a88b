//! The magnifier: the pixels round one of them, large, and that one's value.

use super::heat::Heat;
use super::panel::{self, LINE, PanelLayout};
use crate::app::input::Direction;
use crate::app::ui::style::{GOLD, LEFT, NIGHT, SNOW};
use crate::raster::{Canvas, Color, Draw, Rect, Surface};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};

/// How many pixels show to each side of the chosen one, across and down.
const REACH: [i32; 2] = [7, 6];
/// The side of a magnified pixel.
const ZOOM: i32 = 7;

pub struct Lens {
    at: [i32; 2],
    patch: Surface,
    /// How often the chosen pixel was written, while the heat map counts that.
    writes: Option<u8>,
}

fn within_frame([x, y]: [i32; 2]) -> [i32; 2] {
    [x.clamp(0, FRAME_WIDTH - 1), y.clamp(0, FRAME_HEIGHT - 1)]
}

impl Lens {
    pub fn new(at: [i32; 2]) -> Self {
        Self { at: within_frame(at), patch: Surface::new(0, 0), writes: None }
    }

    pub fn at(&self) -> [i32; 2] {
        self.at
    }

    pub fn shift(&mut self, way: Direction) {
        let [x, y] = self.at;
        self.at = within_frame(match way {
            Direction::Left => [x - 1, y],
            Direction::Right => [x + 1, y],
            Direction::Up => [x, y - 1],
            Direction::Down => [x, y + 1],
        });
    }

    /// Copies its pixels, before any tool has drawn over them.
    pub fn look(&mut self, frame: &Canvas, heat: Option<&Heat>) {
        let area = self.area();
        self.patch = Surface::from_fn(area.w, area.h, |x, y| {
            frame.pixel(area.x + x, area.y + y).unwrap_or_default()
        });
        self.writes = heat.map(|heat| heat.writes_at(self.at));
    }

    fn area(&self) -> Rect {
        let ([x, y], [across, down]) = (self.at, REACH);
        Rect::new(x - across, y - down, 2 * across + 1, 2 * down + 1)
    }

    pub fn mark(&self, canvas: &mut Canvas) {
        panel::frame(self.area(), 2, NIGHT, canvas);
        panel::frame(self.area(), 1, SNOW, canvas);
    }

    pub fn show(&self, has_arrows: bool, panels: &mut PanelLayout) {
        let (w, h) = (self.patch.width() * ZOOM, self.patch.height() * ZOOM);
        panels.open("Lens", &format!("pixel {}, {}", self.at[0], self.at[1]), h + 5 + LINE);
        let row = panels.take(h + 5);
        let glass = Rect::new(row.x + 1, row.y + 2, w, h);
        panels.well(glass);
        panels.canvas.draw(Draw::image(&self.patch).at(glass.x, glass.y).scale(ZOOM as f32));
        let chosen = Rect::new(glass.x + REACH[0] * ZOOM, glass.y + REACH[1] * ZOOM, ZOOM, ZOOM);
        panel::frame(chosen, 1, NIGHT, panels.canvas);
        panel::frame(chosen, 2, GOLD, panels.canvas);

        let color = self.patch.pixel(REACH[0], REACH[1]).unwrap_or_default();
        let swatch = Rect::new(glass.right() + 7, glass.y, row.w - w - 9, 26);
        panels.well(swatch);
        panels.canvas.draw(Draw::rect(swatch, color));
        panels.text(&panel::hex(color), [swatch.x, swatch.bottom() + 3], LEFT, SNOW);
        let lines = (0..).map(|line| Rect { y: swatch.bottom() + 18 + 12 * line, ..swatch });
        let channels =
            [("Red", 0xff7070, color.r), ("Green", 0x70e090, color.g), ("Blue", 0x80a8ff, color.b)];
        let writes = self.writes.map(|writes| ("Writes", 0xffc247, writes));
        for (line, (name, ink, value)) in lines.zip(channels.into_iter().chain(writes)) {
            panels.pair(line, (name, Color::hex(ink)), (&value.to_string(), SNOW));
        }
        panels.hint(if has_arrows { "Arrows move it" } else { "The draws have the arrows" });
    }
}
