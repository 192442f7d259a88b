//! The forms for a level as a whole: its name, rules, look, size and headers.

use super::rows::{dial, header_dial};
use crate::app::editor::cells;
use crate::app::editor::order::{Order, Subject, Topic};
use crate::app::editor::panels::form::Row;
use crate::sim::RuleSet;
use crate::sim::blueprint::{Blueprint, MUSIC, THEMES};
use crate::sim::scenery::{Vista, Weather};

const THEMES_OWN: &str = "default";
const TINTS: [&str; 10] = [
    THEMES_OWN, "58b070", "3a8f7c", "4aa0c8", "5a6fd0", "9a62c8", "d0608c", "c85040", "d89040",
    "8a8f9c",
];

fn typed(label: &str, key: &'static str, level: &Blueprint) -> Row {
    let value = if key == "name" { level.name() } else { level.header(key) };
    Row::new(label, Order::Ask(Subject::Header(key))).value(value.unwrap_or("-"))
}

pub fn basics(level: &Blueprint, rules: RuleSet) -> Vec<Row> {
    let about_rules = match rules {
        RuleSet::Classic(_) => "Classic: only running and jumping. Taking every coin wins.",
        RuleSet::Modern => "Modern: the dash, the blade and checkpoints. Taking every coin wins.",
        RuleSet::Ember => "Ember: the campaign's rules, with every thing. Reaching the lamp wins.",
    };
    let moves = header_dial("Moves", "moves", &["dash, attack", "dash", "attack", "none"], level);
    let [width, height] = level.size();
    let rows = [
        Some(typed("Name", "name", level)),
        Some(typed("Author", "author", level)),
        Some(
            dial("Rules", rules.name(), &["ember", "modern", "classic"], Order::SetRules)
                .hint(about_rules),
        ),
        (!rules.is_classic())
            .then(|| moves.hint("What the hero starts with. Relics can give the rest.")),
        Some(Row::of(Order::Show(Topic::Look)).value(level.header("theme").unwrap_or(THEMES[0].0))),
        Some(Row::of(Order::Show(Topic::Size)).value(format!("{width} × {height}"))),
        Some(
            Row::of(Order::Show(Topic::Headers))
                .hint("Every line above the grid, as the file has it."),
        ),
    ];
    rows.into_iter().flatten().collect()
}

pub fn look(level: &Blueprint) -> Vec<Row> {
    fn or_own<T>(all: &[(&'static str, T)]) -> Vec<&'static str> {
        [THEMES_OWN].into_iter().chain(all.iter().map(|choice| choice.0)).collect()
    }
    let tint = header_dial("Tint", "tint", &TINTS, level);
    vec![
        header_dial("Theme", "theme", &THEMES.map(|theme| theme.0), level),
        header_dial("Backdrop", "backdrop", &or_own(Vista::ALL), level),
        Row { order: Order::Ask(Subject::Header("tint")), ..tint }
            .hint("Choose this row to type any colour."),
        header_dial("Weather", "weather", &or_own(Weather::ALL), level),
        header_dial("Light", "light", &["normal", "dark"], level)
            .hint("Darkness shows here and in play, but not while you paint."),
        header_dial("Shadows", "shadows", &["off", "on"], level)
            .hint("Shadows show here and in play, but not while you paint."),
        header_dial("Music", "music", &MUSIC, level),
    ]
}

pub fn size(level: &Blueprint) -> Vec<Row> {
    let side = |label, axis| {
        let row =
            Row::new(label, Order::Ask(Subject::Side(axis))).value(level.size()[axis].to_string());
        Row { edge: Some([2, 1][axis]), ..row }
            .hint(["Columns come and go at the right.", "Rows come and go at the top."][axis])
    };
    let edge = |label, side: usize| {
        let moved = |by| {
            Order::Resize(cells::grown(
                level,
                [0, 1, 2, 3].map(|it| if it == side { by } else { 0 }),
            ))
        };
        let row = Row::new(label, moved(1)).value("less | more");
        Row { sideways: Some([-1, 1].map(moved)), edge: Some(side), ..row }
            .hint("You can also drag any edge of the level.")
    };
    vec![
        side("Width", 0),
        side("Height", 1),
        edge("Left", 0),
        edge("Right", 2),
        edge("Top", 1),
        edge("Bottom", 3),
    ]
}

pub fn headers(level: &Blueprint) -> Vec<Row> {
    let lines = level.headers.iter().enumerate().map(|(number, entry)| {
        let key = if entry.key.is_empty() { "(title)" } else { &entry.key };
        Row::new(key, Order::Ask(Subject::Line(Some(number)))).value(&entry.value)
    });
    lines.chain([Row::new("Add a header…", Order::Ask(Subject::Line(None)))]).collect()
}
