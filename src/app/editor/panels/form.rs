//! A list of choices, under a heading and perhaps a few sentences. `forms` has what each one says.

use super::nav::Nav;
use crate::app::editor::camera::VIEW;
use crate::app::editor::order::{Order, Topic};
use crate::app::editor::widgets;
use crate::app::ui::style::{self, CENTRE, GOLD, LEFT, MIST, RIGHT, SLATE, SNOW, STEEL};
use crate::cycle::around;
use crate::raster::{Canvas, Draw, Rect};
use crate::view::pad;

const ROW: i32 = 15;
const MOST_ROWS: usize = 14;
const MARGIN: i32 = 22;
/// The room for a value that turns, between its two arrows.
const DIAL: i32 = 96;

pub struct Row {
    pub label: String,
    pub value: String,
    /// Shows while the row is chosen.
    pub hint: String,
    pub order: Order,
    /// What left and right do.
    pub sideways: Option<[Order; 2]>,
    /// The edge of the level that it moves, from the left and clockwise.
    pub edge: Option<usize>,
}

impl Row {
    pub fn new(label: impl Into<String>, order: Order) -> Self {
        Self {
            label: label.into(),
            value: String::new(),
            hint: String::new(),
            order,
            sideways: None,
            edge: None,
        }
    }

    pub fn of(order: Order) -> Self {
        Self::new(order.label(), order)
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }
}

#[derive(Default)]
pub struct Contents {
    pub heading: String,
    pub prose: String,
    pub rows: Vec<Row>,
}

pub struct Form {
    pub topic: Topic,
    pub contents: Contents,
    prose: Vec<String>,
    /// Each row's label and value, cut to fit.
    texts: Vec<[String; 2]>,
    pub cursor: usize,
    first: usize,
}

impl Form {
    pub fn new(topic: Topic) -> Self {
        Self {
            topic,
            contents: Contents::default(),
            prose: Vec::new(),
            texts: Vec::new(),
            cursor: 0,
            first: 0,
        }
    }

    pub fn fill(&mut self, contents: Contents) {
        let room = self.width() - 2 * MARGIN;
        let fit = |row: &Row| {
            let value_room = match row.sideways {
                Some(_) => DIAL,
                None => (room - style::width(&row.label) - 16).max(room / 3),
            };
            let value = style::fit(&row.value, value_room);
            [style::fit(&row.label, room - pad::width(&value) - 8), value]
        };
        self.texts = contents.rows.iter().map(fit).collect();
        (self.prose, self.contents) = (style::wrap(&contents.prose, room, 4), contents);
        self.choose(self.cursor);
    }

    /// Whether it leaves the level in sight, which shows at once what it changes.
    pub fn is_aside(&self) -> bool {
        matches!(self.topic, Topic::Look | Topic::Size)
    }

    fn width(&self) -> i32 {
        match self.topic {
            Topic::Headers | Topic::Problems | Topic::Fixture(_) | Topic::Talk(_) => 480,
            _ if self.is_aside() => 230,
            _ => 330,
        }
    }

    fn shown_rows(&self) -> usize {
        self.texts.len().min(MOST_ROWS - self.prose.len())
    }

    pub fn area(&self) -> Rect {
        let w = self.width();
        let h = self.rows_from_top() + self.shown_rows() as i32 * ROW + 8;
        Rect::new(
            if self.is_aside() { VIEW.w - w - 10 } else { (VIEW.w - w) / 2 },
            VIEW.y + (VIEW.h - h) / 2 - 6,
            w,
            h,
        )
    }

    fn rows_from_top(&self) -> i32 {
        widgets::HEADING + self.prose.len() as i32 * 12 + if self.prose.is_empty() { 0 } else { 8 }
    }

    fn row_area(&self, number: usize) -> Rect {
        let area = self.area();
        let y = area.y + self.rows_from_top() + (number - self.first) as i32 * ROW;
        Rect::new(area.x + MARGIN, y, area.w - 2 * MARGIN, ROW)
    }

    fn choose(&mut self, row: usize) {
        let (count, shown) = (self.texts.len(), self.shown_rows());
        self.cursor = row.min(count.saturating_sub(1));
        self.first = self
            .first
            .min(self.cursor)
            .max((self.cursor + 1).saturating_sub(shown))
            .min(count - shown);
    }

    pub fn chosen(&self) -> Option<&Row> {
        self.contents.rows.get(self.cursor)
    }

    pub fn nav(&mut self, nav: Nav) -> Option<Order> {
        match nav {
            Nav::Step([0, down]) => {
                self.choose(around(self.cursor, down as isize, self.texts.len()))
            }
            Nav::Step([across, _]) => {
                return Some(self.chosen()?.sideways.as_ref()?[usize::from(across > 0)].clone());
            }
            Nav::Page(by) => {
                let rows = by as isize * (self.shown_rows() as isize / 3).max(1);
                self.first = self.first.saturating_add_signed(rows);
                self.choose(self.cursor.saturating_add_signed(rows));
            }
            Nav::Confirm | Nav::Back => return Some(self.chosen()?.order.clone()),
        }
        None
    }

    pub fn point(&mut self, [x, y]: [i32; 2]) -> bool {
        let is_under = |&number: &usize| {
            let row = self.row_area(number);
            Rect { x: row.x - MARGIN, w: row.w + 2 * MARGIN, ..row }.contains(x, y)
        };
        let found = (self.first..self.first + self.shown_rows()).find(is_under);
        found.map(|number| self.cursor = number).is_some()
    }

    /// What a click on a row means: it may be on one of its arrows.
    pub fn nav_at(&mut self, pixel @ [x, _]: [i32; 2]) -> Nav {
        let turns = self.point(pixel) && self.chosen().is_some_and(|row| row.sideways.is_some());
        match self.area().right() - MARGIN - x {
            ..20 if turns => Nav::Step([1, 0]),
            from_right if turns && (DIAL - 8..DIAL + 32).contains(&from_right) => {
                Nav::Step([-1, 0])
            }
            _ => Nav::Confirm,
        }
    }

    pub fn draw(&self, seconds: f64, canvas: &mut Canvas) {
        let area = self.area();
        widgets::window(area, &self.contents.heading, canvas);
        for (y, line) in (area.y + widgets::HEADING..).step_by(12).zip(&self.prose) {
            style::text(line, [area.x + MARGIN, y], LEFT, MIST, canvas);
        }
        for number in self.first..self.first + self.shown_rows() {
            let (row, [label, value]) = (self.row_area(number), &self.texts[number]);
            let (is_chosen, y) = (number == self.cursor, row.y + 1);
            if is_chosen {
                style::highlight(Rect::new(row.x - 16, row.y, row.w + 32, ROW - 1), row.x, canvas);
                style::badge("cursor", [row.x - 10, y - 1], seconds, canvas);
            }
            style::text(label, [row.x, y], LEFT, if is_chosen { SNOW } else { MIST }, canvas);
            let ink = if is_chosen { GOLD } else { STEEL };
            if self.contents.rows[number].sideways.is_some() {
                let arrows = if is_chosen { SNOW } else { SLATE };
                style::text("◀", [row.right() - DIAL - 16, y], LEFT, arrows, canvas);
                style::text(value, [row.right() - DIAL / 2 - 8, y], CENTRE, ink, canvas);
                style::text("▶", [row.right(), y], RIGHT, arrows, canvas);
            } else {
                style::pictured(value, [row.right() - pad::width(value), y], ink, canvas);
            }
        }
        let (count, shown) = (self.texts.len() as i32, self.shown_rows() as i32);
        if shown < count {
            let track = Rect::new(area.right() - 7, self.row_area(self.first).y, 2, shown * ROW);
            let thumb = Rect {
                y: track.y + track.h * self.first as i32 / count,
                h: track.h * shown / count,
                ..track
            };
            canvas.draw(Draw::rect(track, SLATE));
            canvas.draw(Draw::rect(thumb, MIST));
        }
    }
}
