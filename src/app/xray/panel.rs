//! The X-ray's panels: where they go, and the few kinds of line that they are written with.

use crate::app::ui::style::{
    self, CENTRE, DUSK, GOLD, LEFT, MIST, NIGHT, RIGHT, SLATE, SNOW, STEEL,
};
use crate::raster::{Canvas, Color, Draw, Rect};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH, Pass};

/// In pixels, as are all below: a line of text, and how wide one may be.
pub const LINE: i32 = 11;
pub const ROOM: i32 = 168;
const PADDING: i32 = 8;
const WIDTH: i32 = ROOM + 2 * PADDING;
/// What the title and the frame add to the height of a panel's contents.
const TRIM: i32 = 25;
const GAP: i32 = 10;
/// Panels stand between the HUD and the strip of keys.
const TOP: i32 = 35;
const BOTTOM: i32 = FRAME_HEIGHT - 20;
const LEFT_COLUMN: i32 = 7;
const RIGHT_COLUMN: i32 = FRAME_WIDTH - LEFT_COLUMN - WIDTH;

/// A pass's name, and the colour that stands for it in every panel.
pub fn badge(pass: Pass) -> (&'static str, Color) {
    let (name, color) = match pass {
        Pass::Terrain => ("Terrain", 0xa8795a),
        Pass::Light => ("Light", 0xfff3b0),
        Pass::Listing => ("Listing", 0x8a8fa8),
        Pass::Backdrop => ("Backdrop", 0x3f6fe0),
        Pass::Dressing => ("Dressing", 0x3fb98a),
        Pass::Glow => ("Glow", 0xb070f0),
        Pass::Lava => ("Lava", 0xfb8231),
        Pass::Rock => ("Rock", 0x50d0ff),
        Pass::Things => ("Things", 0xffc247),
        Pass::Dangers => ("Dangers", 0xf03c50),
        Pass::Effects => ("Effects", 0xff9ad0),
        Pass::Hero => ("Hero", 0xffffff),
        Pass::Hud => ("HUD", 0xa6e060),
    };
    (name, Color::hex(color))
}

/// A colour as `#rrggbb`, with a straight alpha after it unless that is full.
pub fn hex(color: Color) -> String {
    let channels = &color.to_straight()[..if color.a == 255 { 3 } else { 4 }];
    channels.iter().fold("#".to_owned(), |text, channel| format!("{text}{channel:02x}"))
}

/// The pattern that stands for "nothing here".
pub fn chequer(area: Rect, canvas: &mut Canvas) {
    const SIDE: i32 = 8;
    canvas.draw(Draw::rect(area, Color::hex(0x14141c)));
    for (row, y) in (area.y..area.bottom()).step_by(SIDE as usize).enumerate() {
        for x in (area.x + row as i32 % 2 * SIDE..area.right()).step_by(2 * SIDE as usize) {
            canvas.draw(Draw::rect(Rect::new(x, y, SIDE, SIDE), Color::hex(0x20202c)).clip(area));
        }
    }
}

/// The outermost pixels of `area`, after it has grown by `margin`.
pub fn frame(area: Rect, margin: i32, color: Color, canvas: &mut Canvas) {
    let (x, y, w, h) = (area.x - margin, area.y - margin, area.w + 2 * margin, area.h + 2 * margin);
    for (x, y, w, h) in [(x, y, w, 1), (x, y + h - 1, w, 1), (x, y, 1, h), (x + w - 1, y, 1, h)] {
        canvas.draw(Draw::rect(Rect::new(x, y, w, h), color));
    }
}

/// Lays panels out in three columns, of which the middle one is used last.
pub struct PanelLayout<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    words: &'a mut String,
    /// Each column's left edge, and its first free row.
    columns: [[i32; 2]; 3],
    /// Where the next line goes, and how wide it may be.
    pub pen: Rect,
}

impl<'a, 'b> PanelLayout<'a, 'b> {
    pub fn new(starts_left: bool, words: &'a mut String, canvas: &'a mut Canvas<'b>) -> Self {
        let mut columns = [RIGHT_COLUMN, LEFT_COLUMN, (FRAME_WIDTH - WIDTH) / 2].map(|x| [x, TOP]);
        columns.swap(0, starts_left.into());
        Self { canvas, words, columns, pen: Rect::default() }
    }

    /// Whether the first column is over the frame's column `x`, or close to it.
    pub fn would_cover(starts_left: bool, x: i32) -> bool {
        if starts_left { x < LEFT_COLUMN + WIDTH + GAP } else { x > RIGHT_COLUMN - GAP }
    }

    /// Starts a panel in the first column that has room for contents of this height.
    pub fn open(&mut self, title: &str, aside: &str, height: i32) {
        let height = height + TRIM;
        let column = self.columns.iter().position(|[_, y]| y + height <= BOTTOM).unwrap_or(2);
        let [x, y] = self.columns[column];
        self.columns[column][1] += height + GAP;
        self.open_at(Rect::new(x, y, WIDTH, height), title, aside);
    }

    pub fn open_at(&mut self, area: Rect, title: &str, aside: &str) {
        style::panel(area, self.canvas);
        self.pen = Rect::new(area.x + PADDING, area.y + 4, area.w - 2 * PADDING, LINE);
        let line = self.take(LINE + 4);
        self.pair(line, (title, GOLD), (aside, MIST));
        self.canvas.draw(Draw::rect(Rect { y: line.bottom() - 2, h: 1, ..line }, SLATE));
    }

    /// Takes the panel's next `height` rows.
    pub fn take(&mut self, height: i32) -> Rect {
        let area = Rect { h: height, ..self.pen };
        self.pen.y += height;
        area
    }

    /// Takes the lines of a table of two columns, and gives its cells, down the first column first.
    pub fn cells(&mut self, count: usize) -> impl Iterator<Item = Rect> + use<> {
        let rows = count.div_ceil(2) as i32;
        let (Rect { x, y, w, .. }, gap) = (self.take(rows * LINE), 4);
        (0..count as i32).map(move |at| {
            Rect::new(x + at / rows * (w / 2 + gap), y + at % rows * LINE, w / 2 - gap, LINE)
        })
    }

    pub fn text(&mut self, text: &str, at: [i32; 2], align: f32, color: Color) {
        style::text(text, at, align, color, self.canvas);
        self.words.extend([text, "\n"]);
    }

    /// Words at the left and at the right of `line`.
    pub fn pair(&mut self, line: Rect, left: (&str, Color), right: (&str, Color)) {
        let value = style::fit(right.0, (line.w - style::width(left.0) - 3).max(0));
        style::text(left.0, [line.x, line.y], LEFT, left.1, self.canvas);
        style::text(&value, [line.right(), line.y], RIGHT, right.1, self.canvas);
        self.words.extend([left.0, ": ", right.0, "\n"]);
    }

    /// A line with a label and its value.
    pub fn fact(&mut self, label: &str, value: &str) {
        let line = self.take(LINE);
        self.pair(line, (label, STEEL), (value, SNOW));
    }

    /// A fact in `cell`, after a square of its colour, which is hollow for what is off.
    pub fn legend(&mut self, cell: Rect, (label, color): (&str, Color), value: &str, is_on: bool) {
        let square = Rect::new(cell.x, cell.y + 4, 6, 6);
        self.canvas.draw(Draw::rect(square, if is_on { color } else { NIGHT }));
        frame(square, 0, if is_on { color } else { SLATE }, self.canvas);
        let inks = if is_on { [MIST, SNOW] } else { [SLATE, STEEL] };
        let line = Rect { x: cell.x + 9, w: cell.w - 9, ..cell };
        self.pair(line, (label, inks[0]), (value, inks[1]));
    }

    /// A line that says what the panel shows, or which keys work it.
    pub fn hint(&mut self, text: &str) {
        let line = self.take(LINE);
        self.text(text, [line.x + line.w / 2, line.y], CENTRE, STEEL);
    }

    /// A sunken place for a picture or a graph.
    pub fn well(&mut self, area: Rect) {
        self.canvas.draw(Draw::rect(area, NIGHT));
        frame(area, 1, DUSK.mix(SLATE, 160), self.canvas);
    }
}
