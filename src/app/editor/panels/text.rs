//! One line of text to type, with a keyboard on the screen for a pad or a mouse.

use super::nav::Nav;
use crate::app::editor::order::{Order, Subject};
use crate::app::editor::widgets;
use crate::app::input::{Control, Direction, Key, PadButton};
use crate::app::ui::style::{self, CENTRE, GOLD, LEFT, MIDDLE, MIST, NIGHT, SLATE, SNOW};
use crate::cycle::around;
use crate::raster::{Canvas, Draw, Rect};

/// As many characters as a level keeps of a name or a sign.
const MAX_LENGTH: usize = 500;
const COLUMNS: usize = 13;
/// The keys on the screen: plain, with Shift, and with Shift again.
const LAYERS: [[&str; 4]; 3] = [
    ["abcdefghijklm", "nopqrstuvwxyz", "1234567890-{}", ".,!?':;\"()|/&"],
    ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "1234567890_[]", ".,!?*+=#%@<>~"],
    ["àáâäåæçèéêëìí", "îïñòóôöøùúûüß", "ÀÄÅÆÇÉÑÖØÜ¡¿ã", "õ←↑→↓…•★♥✓–€°"],
];
/// The last row's keys, and the columns at which they start.
const WIDE_KEYS: [(&str, usize); 4] = [("Shift", 0), ("Space", 3), ("Delete", 7), ("Done", 10)];
const KEY: [i32; 2] = [26, 18];

pub struct TextField {
    pub subject: Subject,
    pub heading: String,
    pub advice: &'static str,
    pub text: String,
    /// In bytes.
    caret: usize,
    /// Whether the next character takes the place of all.
    pub is_selected: bool,
    pub has_keyboard: bool,
    key: [usize; 2],
    layer: usize,
}

impl TextField {
    pub fn new(
        subject: Subject,
        heading: &str,
        advice: &'static str,
        text: &str,
        has_keyboard: bool,
    ) -> Self {
        let (heading, caret) = (heading.to_owned(), text.len());
        let is_selected = matches!(subject, Subject::Side(_) | Subject::Header("tint"));
        Self {
            subject,
            heading,
            advice,
            text: text.to_owned(),
            caret,
            is_selected,
            has_keyboard,
            key: [0; 2],
            layer: 0,
        }
    }

    pub fn insert(&mut self, text: &str) {
        self.delete_selection();
        let room = MAX_LENGTH.saturating_sub(self.text.chars().count());
        let one_line = text.chars().map(|it| if it.is_whitespace() { ' ' } else { it });
        let text: String = one_line.filter(|it| !it.is_control()).take(room).collect();
        self.text.insert_str(self.caret, &text);
        self.caret += text.len();
    }

    fn delete_selection(&mut self) -> bool {
        let was_selected = std::mem::take(&mut self.is_selected);
        if was_selected {
            (self.text, self.caret) = (String::new(), 0);
        }
        was_selected
    }

    /// Where the character before the caret starts, and where the one after it ends.
    fn neighbours(&self) -> [usize; 2] {
        [
            self.text.floor_char_boundary(self.caret.saturating_sub(1)),
            self.text.ceil_char_boundary(self.caret + 1),
        ]
    }

    fn delete(&mut self, is_forwards: bool) {
        if !self.delete_selection() {
            let [before, after] = self.neighbours();
            let range = if is_forwards { self.caret..after } else { before..self.caret };
            self.caret = range.start;
            self.text.drain(range);
        }
    }

    fn move_caret(&mut self, to: usize) {
        (self.caret, self.is_selected) = (to, false);
    }

    fn answer(&self) -> Option<Order> {
        Some(Order::Answer(self.subject.clone(), self.text.trim().to_owned()))
    }

    /// Keys edit the text, and a pad works the keyboard on the screen.
    pub fn press(&mut self, control: Control) -> Option<Order> {
        use Control::{Button, Key as K};
        let [before, after] = self.neighbours();
        self.has_keyboard |= !matches!(control, K(_));
        match control {
            K(Key::Enter) | Button(PadButton::Start) => return self.answer(),
            K(Key::Escape) | Button(PadButton::East) => return Some(Order::Back),
            K(Key::Backspace) | Button(PadButton::West) => self.delete(false),
            K(Key::Place("Delete")) => self.delete(true),
            K(Key::Arrow(Direction::Left)) | Button(PadButton::LeftBumper) => {
                self.move_caret(before)
            }
            K(Key::Arrow(Direction::Right)) | Button(PadButton::RightBumper) => {
                self.move_caret(after)
            }
            K(Key::Place("Home")) => self.move_caret(0),
            K(Key::Place("End")) => self.move_caret(self.text.len()),
            Button(PadButton::North) => self.insert(" "),
            Button(PadButton::LeftTrigger | PadButton::RightTrigger) => self.shift(),
            K(_) => {}
            _ => return self.nav(Nav::of(control).filter(|&nav| nav != Nav::Back)?),
        }
        None
    }

    fn shift(&mut self) {
        self.layer = around(self.layer, 1, LAYERS.len());
    }

    pub fn nav(&mut self, nav: Nav) -> Option<Order> {
        let ([column, row], wide) = (self.key, wide_key(self.key[0]));
        match (nav, LAYERS[self.layer].get(row)) {
            (Nav::Step([across, 0]), None) => {
                self.key[0] = WIDE_KEYS[around(wide, across as isize, 4)].1
            }
            (Nav::Step([across, down]), _) => {
                self.key =
                    [around(column, across as isize, COLUMNS), around(row, down as isize, 5)];
            }
            (Nav::Confirm, Some(keys)) => {
                self.insert(character(keys, column));
                // Shift lasts for one capital, as on a telephone.
                self.layer = if self.layer == 1 { 0 } else { self.layer };
            }
            (Nav::Confirm, None) => match WIDE_KEYS[wide].0 {
                "Shift" => self.shift(),
                "Space" => self.insert(" "),
                "Delete" => self.delete(false),
                _ => return self.answer(),
            },
            _ => {}
        }
        None
    }

    pub fn area(&self) -> Rect {
        let h = widgets::HEADING + 48 + if self.has_keyboard { 5 * KEY[1] + 2 } else { 0 };
        Rect::new(MIDDLE - 250, 160 - h / 2, 500, h)
    }

    /// Each key on the screen: its column and row, its label and its area.
    fn keys(&self) -> impl Iterator<Item = ([usize; 2], &'static str, Rect)> {
        let (top, layer) = (self.area().bottom() - 5 * KEY[1] - 7, LAYERS[self.layer]);
        let area = move |column: usize, row: usize, width: usize| {
            let x = MIDDLE - COLUMNS as i32 * KEY[0] / 2 + column as i32 * KEY[0];
            Rect::new(x, top + row as i32 * KEY[1], width as i32 * KEY[0] - 2, KEY[1] - 2)
        };
        let plain = (0..4 * COLUMNS).map(|it| [it % COLUMNS, it / COLUMNS]);
        let plain =
            plain.map(move |key @ [col, row]| (key, character(layer[row], col), area(col, row, 1)));
        let wide = WIDE_KEYS.into_iter().enumerate().map(move |(number, (label, column))| {
            let end = WIDE_KEYS.get(number + 1).map_or(COLUMNS, |next| next.1);
            ([column, 4], label, area(column, 4, end - column))
        });
        plain.chain(wide).take(if self.has_keyboard { usize::MAX } else { 0 })
    }

    pub fn point(&mut self, [x, y]: [i32; 2]) -> bool {
        let key = self.keys().find(|key| key.2.contains(x, y));
        key.map(|key| self.key = key.0).is_some()
    }

    pub fn draw(&self, seconds: f64, canvas: &mut Canvas) {
        let area = self.area();
        widgets::window(area, &self.heading, canvas);
        let field = Rect::new(area.x + 16, area.y + widgets::HEADING + 2, area.w - 32, 18);
        canvas.draw(Draw::rect(field, NIGHT));
        widgets::outline(field, SLATE, canvas);
        // A long line scrolls, so that the caret stays in sight.
        let caret = style::width(&self.text[..self.caret]);
        let left = field.x + 5 - (caret - field.w + 40).max(0);
        let inside = &mut canvas.clipped(Rect { x: field.x + 2, w: field.w - 4, ..field });
        if self.is_selected {
            inside.draw(Draw::rect(
                Rect::new(left - 1, field.y + 3, style::width(&self.text) + 2, 12),
                SLATE,
            ));
        }
        style::text(&self.text, [left, field.y + 2], LEFT, SNOW, inside);
        if seconds.fract() < 0.7 {
            inside.draw(Draw::rect(Rect::new(left + caret + 1, field.y + 3, 1, 12), GOLD));
        }
        style::text(self.advice, [field.x, field.bottom() + 4], LEFT, MIST, canvas);
        let chosen =
            if self.key[1] == 4 { [WIDE_KEYS[wide_key(self.key[0])].1, 4] } else { self.key };
        for (key, label, area) in self.keys() {
            widgets::plate(area, key == chosen, false, canvas);
            style::text(label, [area.x + area.w / 2, area.y + 1], CENTRE, SNOW, canvas);
        }
    }
}

fn character(keys: &str, column: usize) -> &str {
    keys.split_inclusive(|_| true).nth(column).unwrap_or_default()
}

/// The number of the key of the last row that covers a column.
fn wide_key(column: usize) -> usize {
    WIDE_KEYS.iter().rposition(|key| key.1 <= column).unwrap_or(0)
}
