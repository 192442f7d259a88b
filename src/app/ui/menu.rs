//! The page that most screens are: a heading, some prose or facts, and a list to choose from.

use super::style::{
    self, CENTRE, DUSK, FLAME, GOLD, LEFT, MIDDLE, MIST, RIGHT, SLATE, SNOW, STEEL,
};
use crate::app::command::Command;
use crate::app::input::{Actions, Controls};
use crate::cycle::around;
use crate::raster::{Canvas, Color, Draw, Rect};
use crate::view::{FRAME_HEIGHT, pad};

/// From one row to the next, in pixels.
pub const ROW: i32 = 16;
/// The most rows of a list that show at once, where nothing else takes the room. A longer one scrolls.
pub const MOST_ROWS: usize = 14;
const MARGIN: i32 = 26;
const NARROW: i32 = 270;
const WIDE: i32 = 400;
/// The room for an item's label beside a value, and for the value.
const LABEL_ROOM: i32 = 190;
const VALUE_ROOM: i32 = WIDE - 2 * MARGIN - 100;

#[derive(Default)]
pub struct Menu {
    pub heading: String,
    /// A fact whose value shows large under the heading, such as a winning time.
    pub trophy: Option<Fact>,
    pub prose: Vec<String>,
    pub facts: Vec<Fact>,
    /// Facts about all of its items together, which only the map shows.
    pub totals: Vec<Fact>,
    pub items: Vec<Item>,
    pub footer: String,
    /// What a press does if the chosen item has no use for it. The first that fits counts.
    pub shortcuts: Vec<(Actions, Command)>,
    /// Whether the items lie from left to right.
    pub is_a_row: bool,
}

/// A line to read, with a badge before it.
pub struct Fact {
    pub badge: &'static str,
    pub label: String,
    pub value: String,
    /// Whether it is good news, to be shown in gold.
    pub shines: bool,
}

impl Fact {
    pub fn new(badge: &'static str, label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { badge, label: label.into(), value: value.into(), shines: false }
    }
}

/// A line to choose.
pub struct Item {
    pub label: String,
    pub value: String,
    /// What shows in place of a value that names controls. It may have a pad's pictures in it.
    pub controls: Option<String>,
    /// How full a bar beside the value is, in percent.
    pub gauge: Option<u8>,
    /// What the item does, or what is wrong with it: up to two lines, shown while it is chosen.
    pub hint: Vec<String>,
    pub is_amiss: bool,
    pub badges: [Option<&'static str>; 3],
    pub command: Command,
    /// What left and right do.
    pub sideways: [Option<Command>; 2],
}

impl Item {
    pub fn new(label: &str, command: Command) -> Self {
        let label = style::fit(label, LABEL_ROOM);
        Self {
            label,
            value: String::new(),
            controls: None,
            gauge: None,
            hint: Vec::new(),
            is_amiss: false,
            badges: [None; 3],
            command,
            sideways: [None, None],
        }
    }

    pub fn value(self, value: &str) -> Self {
        let room = VALUE_ROOM.min(WIDE - 2 * MARGIN - style::width(&self.label) - 20);
        Self { value: style::fit(value, room), ..self }
    }

    /// Sets a value that names controls, in `words`. Their `pictures` show instead, if they fit.
    pub fn controls(self, words: &str, pictures: Option<String>) -> Self {
        let item = self.value(words);
        let pictures = pictures.filter(|line| pad::width(line) <= VALUE_ROOM);
        Self { controls: Some(pictures.unwrap_or_else(|| item.value.clone())), ..item }
    }

    pub fn hint(self, hint: &str) -> Self {
        Self { hint: style::wrap(hint, WIDE - MARGIN, 2), ..self }
    }
}

/// A footer: for each pair, the control that this player uses, and what it does.
pub fn prompts(controls: &Controls, pairs: &[(Actions, &str)]) -> String {
    let prompt =
        |&(actions, meaning): &(Actions, &str)| format!("{} {meaning}", controls.prompt(actions));
    style::fit(&pairs.iter().map(prompt).collect::<Vec<_>>().join("      "), 2 * MIDDLE - 8)
}

impl Menu {
    pub fn new(controls: &Controls, heading: &str, items: Vec<Item>) -> Self {
        let footer = prompts(controls, &[(Actions::CONFIRM, "Choose"), (Actions::BACK, "Back")]);
        Self {
            heading: style::fit(heading, (WIDE - 2 * MARGIN) / 2),
            items,
            footer,
            shortcuts: vec![(Actions::BACK, Command::Back)],
            ..Self::default()
        }
    }

    /// Puts these paragraphs in place of any that it had.
    pub fn prose(self, paragraphs: &[&str]) -> Self {
        let lines = paragraphs.iter().map(|paragraph| style::wrap(paragraph, WIDE - 2 * MARGIN, 5));
        Self { prose: lines.collect::<Vec<_>>().join(&String::new()), ..self }
    }

    /// Gives `actions` this meaning, before any that they had.
    pub fn shortcut(mut self, actions: Actions, command: Command) -> Self {
        self.shortcuts.insert(0, (actions, command));
        self
    }

    pub fn respond(&self, cursor: usize, pressed: Actions) -> Option<Command> {
        let shortcut = self.shortcuts.iter().find(|(actions, _)| pressed.intersects(*actions));
        self.respond_on_item(cursor, pressed).or(shortcut.map(|(_, command)| command.clone()))
    }

    fn respond_on_item(&self, cursor: usize, pressed: Actions) -> Option<Command> {
        let item = self.items.get(cursor)?;
        let [before, after] = match self.is_a_row {
            true => [Actions::MENU_LEFT, Actions::MENU_RIGHT],
            false => [Actions::MENU_UP, Actions::MENU_DOWN],
        };
        let point = |by| Some(Command::Point(around(cursor, by, self.items.len())));
        match pressed {
            _ if pressed.contains(Actions::CONFIRM) => Some(item.command.clone()),
            _ if pressed.contains(before) => point(-1),
            _ if pressed.contains(after) => point(1),
            _ if pressed.contains(Actions::MENU_LEFT) => item.sideways[0].clone(),
            _ if pressed.contains(Actions::MENU_RIGHT) => item.sideways[1].clone(),
            _ => None,
        }
    }

    pub fn draw(&self, cursor: usize, seconds: f64, canvas: &mut Canvas) {
        let has_values = self.items.iter().any(|item| !item.shown_value().is_empty());
        let hint_lines = self.items.iter().map(|item| item.hint.len() as i32).max().unwrap_or(0);
        let is_wide = has_values
            || hint_lines > 0
            || !self.prose.is_empty()
            || 2 * style::width(&self.heading) > NARROW - 2 * MARGIN;
        let width = if is_wide { WIDE } else { NARROW };
        let block = |lines: i32, each: i32| if lines == 0 { 0 } else { lines * each + 9 };
        let top_height = if self.trophy.is_some() { 100 } else { 42 };
        let mut heights = [
            block(self.prose.len() as i32, 12),
            block(self.facts.len() as i32, ROW),
            0,
            block(hint_lines, 12),
        ];
        let room = (FRAME_HEIGHT - 17 - top_height - heights.iter().sum::<i32>() - 11) / ROW;
        let rows = self.items.len().min((room.max(0) as usize).clamp(MOST_ROWS / 2, MOST_ROWS));
        heights[2] = block(rows as i32, ROW);
        let height = top_height + 2 + heights.iter().sum::<i32>();
        let area = Rect::new(MIDDLE - width / 2, (FRAME_HEIGHT - 17 - height) / 2, width, height);

        style::panel(area, canvas);
        style::heading(&self.heading, area.y + 7, canvas);
        if let Some(trophy) = &self.trophy {
            style::trophy(&trophy.value, area.y + 36, seconds, canvas);
            style::text(&trophy.label, [MIDDLE, area.y + 78], CENTRE, trophy.label_ink(), canvas);
        }
        let mut tops = heights
            .iter()
            .scan(area.y + top_height, |y, height| Some(std::mem::replace(y, *y + height)));
        let [prose, facts, items, hint] = std::array::from_fn(|_| tops.next().unwrap_or_default());
        for (top, height) in [prose, facts, items, hint].into_iter().zip(heights) {
            if height > 0 {
                style::rule(top - 5, width, canvas);
            }
        }
        let inner = Rect { x: area.x + MARGIN, w: width - 2 * MARGIN, ..area };
        for (y, line) in (prose..).step_by(12).zip(&self.prose) {
            style::text(line, [MIDDLE, y], CENTRE, MIST, canvas);
        }
        for (y, fact) in (facts..).step_by(ROW as usize).zip(&self.facts) {
            fact.draw(Rect { y, h: ROW, ..inner }, canvas);
        }
        let first = cursor.saturating_sub(rows / 2).min(self.items.len() - rows);
        for (y, number) in (items..).step_by(ROW as usize).zip(first..first + rows) {
            self.items[number].draw(
                Rect { y, h: ROW, ..inner },
                has_values,
                (number == cursor).then_some(seconds),
                canvas,
            );
        }
        if rows < self.items.len() {
            let (track, count) = (rows as i32 * ROW, self.items.len() as i32);
            let thumb = Rect::new(
                area.right() - 8,
                items + track * first as i32 / count,
                2,
                (track * rows as i32 / count).max(4),
            );
            canvas.draw(Draw::rect(Rect { y: items, h: track, ..thumb }, DUSK));
            canvas.draw(Draw::rect(thumb, STEEL));
        }
        if let Some(item) = self.items.get(cursor) {
            for (y, line) in (hint..).step_by(12).zip(&item.hint) {
                style::text(
                    line,
                    [MIDDLE, y],
                    CENTRE,
                    if item.is_amiss { FLAME } else { STEEL },
                    canvas,
                );
            }
        }
        style::footer(&self.footer, canvas);
    }
}

impl Fact {
    fn label_ink(&self) -> Color {
        if self.shines { GOLD } else { MIST }
    }

    pub fn draw(&self, row: Rect, canvas: &mut Canvas) {
        style::badge(self.badge, [row.x + 6, row.y + 1], 0.0, canvas);
        style::text(&self.label, [row.x + 18, row.y + 1], LEFT, self.label_ink(), canvas);
        style::text(
            &self.value,
            [row.right(), row.y + 1],
            RIGHT,
            if self.shines { GOLD } else { SNOW },
            canvas,
        );
    }
}

impl Item {
    fn shown_value(&self) -> &str {
        self.controls.as_ref().unwrap_or(&self.value)
    }

    /// `chosen_for` is how long the screen has shown, if this is the chosen item.
    pub fn draw(&self, row: Rect, in_columns: bool, chosen_for: Option<f64>, canvas: &mut Canvas) {
        let y = row.y + 1;
        let (x, align) = if in_columns { (row.x, LEFT) } else { (MIDDLE, CENTRE) };
        if let Some(seconds) = chosen_for {
            style::highlight(Rect::new(row.x - 20, row.y, row.w + 40, ROW - 1), x, canvas);
            let left = x - (style::width(&self.label) as f32 * align) as i32;
            style::badge("cursor", [left - 11, y - 1], seconds, canvas);
        }
        let ink = match chosen_for {
            // Pictures keep their own colours.
            _ if self.is_amiss && self.controls.is_some() => FLAME,
            Some(_) => SNOW,
            None => MIST,
        };
        style::text(&self.label, [x, y], align, ink, canvas);

        let value_ink = match self.value.as_str() {
            _ if self.is_amiss => FLAME,
            "On" => GOLD,
            "Off" | "-" | "Locked" => STEEL,
            _ if chosen_for.is_some() => GOLD,
            _ => SNOW,
        };
        let turns = self.sideways[0].is_some() && self.controls.is_none();
        let right = row.right() - if turns { 8 } else { 0 };
        let mut left = right - style::width(self.shown_value());
        match &self.controls {
            Some(line) => {
                left = right - pad::width(line);
                style::pictured(line, [left, y], value_ink, canvas);
            }
            None => style::text(&self.value, [right, y], RIGHT, value_ink, canvas),
        }
        if let Some(percent) = self.gauge {
            left = right - 112;
            for notch in 0..10 {
                let color = if notch * 10 < i32::from(percent) { GOLD } else { SLATE };
                canvas.draw(Draw::rect(Rect::new(left + notch * 8, y + 3, 6, 7), color));
            }
        }
        if !self.shown_value().is_empty() {
            let dots = ((x + style::width(&self.label)) / 6 * 6 + 12..left - 16).step_by(6);
            dots.for_each(|x| canvas.draw(Draw::rect(Rect::new(x, y + 9, 1, 1), SLATE)));
        }
        if turns && chosen_for.is_some() {
            style::text("◀", [left - 6, y], RIGHT, SNOW, canvas);
            style::text("▶", [right + 6, y], LEFT, SNOW, canvas);
        }
    }
}
