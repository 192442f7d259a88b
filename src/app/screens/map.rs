//! The map: one region's levels as islands in a cave of its own rock, which is drawn as a level is.

use std::sync::{Arc, LazyLock};

use super::levels;
use super::menu::{Item, Menu, ROW, prompts};
use super::style::{self, CENTRE, GOLD, MIST, NIGHT, SNOW, STEEL};
use crate::app::campaign::{self, Region};
use crate::app::input::Actions;
use crate::app::{App, Command};
use crate::raster::{Canvas, Color, Draw, Rect};
use crate::sim::{Document, Level};
use crate::view::{TILE, sprite};

pub const CHOICES: &[(Actions, Command)] = &[
    (Actions::MENU_LEFT, Command::MoveCursor(-1)),
    (Actions::MENU_RIGHT, Command::MoveCursor(1)),
    (Actions::MENU_UP, Command::TurnMap(-1)),
    (Actions::MENU_DOWN, Command::TurnMap(1)),
];

/// The column and row of the middle of each island's top. A shorter region leaves some out.
const ISLANDS: [[i32; 2]; 10] =
    [[3, 7], [7, 10], [10, 7], [14, 11], [18, 8], [21, 11], [25, 7], [29, 10], [32, 6], [36, 9]];
/// How many of the cave's pixels are above the frame, since its own hero hides low, behind the card.
const CAMERA_TOP: i32 = 8;
const CARD_RIGHT: i32 = 616;

/// The cave behind a region's page.
pub fn scenery(region: usize) -> Arc<Level> {
    static CAVES: LazyLock<Vec<Arc<Level>>> =
        LazyLock::new(|| campaign::regions().iter().map(cave).collect());
    Arc::clone(&CAVES[region])
}

fn cave(region: &Region) -> Arc<Level> {
    let mut cave = Document::read(include_str!("../../../assets/map.txt"));
    cave.set_header("rules", "modern");
    cave.set_header("theme", &format!("{:?}", region.stages[0].level.theme()));
    for number in 0..region.stages.len() {
        let [col, row] = island(number, region.stages.len()).map(|it| it as usize);
        for (col, row) in [(col - 1, row), (col, row), (col + 1, row), (col, row + 1)] {
            cave.set_cell(col, row, '#');
        }
    }
    Arc::new(cave.compile(region.name).expect("the tests show every page of the map"))
}

fn island(number: usize, count: usize) -> [i32; 2] {
    ISLANDS[number * (ISLANDS.len() - 1) / (count - 1).max(1)]
}

pub fn menu(app: &App) -> Menu {
    let (regions, saves) = (campaign::regions(), &app.saves);
    let region = &regions[app.stage.place.map_or(0, |[region, _]| region)];
    let items = region.stages.iter().zip(1..).map(|(stage, number)| {
        let record = stage.record(saves);
        let command = if stage.is_open(saves) { Command::ChooseStage } else { Command::Refuse };
        let standing = match stage.medal(record.best) {
            Some(medal) => Some(medal.name()),
            None if record.best.is_some() => Some("no-medal"),
            None => (record.cleared || record.skipped).then_some("assist"),
        };
        let item = Item::new(&number.to_string(), command).value(stage.level.name());
        Item { badges: [standing, record.gem.then_some("gem")], ..item }
    });
    let mut pairs = vec![
        (Actions::MENU_LEFT | Actions::MENU_RIGHT, "Level"),
        (Actions::CONFIRM, "Choose"),
        (Actions::BACK, "Back"),
    ];
    if regions.len() > 1 {
        pairs.insert(1, (Actions::MENU_UP | Actions::MENU_DOWN, "World"));
    }
    Menu {
        facts: levels::records(app),
        footer: prompts(app, &pairs),
        ..Menu::new(app, region.name, items.collect())
    }
}

pub fn draw(menu: &Menu, cursor: usize, seconds: f64, canvas: &mut Canvas) {
    style::heading(&menu.heading, 30, canvas);
    let place = |number| {
        let [col, row] = island(number, menu.items.len());
        [col * TILE + TILE / 2, row * TILE - CAMERA_TOP]
    };
    let is_open = |item: &Item| !matches!(item.command, Command::Refuse);
    for (number, item) in menu.items.iter().enumerate().skip(1) {
        leap(place(number - 1), place(number), if is_open(item) { GOLD } else { STEEL }, canvas);
    }
    for (number, item) in menu.items.iter().enumerate() {
        let [x, y] = place(number);
        if is_open(item) {
            canvas.draw(Draw::rect(Rect::new(x - 8, y + 6, 16, 11), NIGHT).opacity(220));
            style::text(
                &item.label,
                [x, y + 5],
                CENTRE,
                if number == cursor { GOLD } else { SNOW },
                canvas,
            );
        } else {
            style::badge("lock", [x, y - 14], 0.0, canvas);
        }
        let badges = item.badges.iter().flatten();
        let left = x - 7 * (badges.clone().count() as i32 - 1);
        for (x, badge) in (left..).step_by(14).zip(badges) {
            style::badge(badge, [x, y + 19], 0.0, canvas);
        }
        if number == cursor {
            canvas.draw(sprite("hero", "idle", seconds).at(x, y));
        }
    }

    let height = 32 + menu.facts.len() as i32 * ROW;
    let card = Rect::new(CARD_RIGHT - 220, 331 - height, 220, height);
    style::panel(card, canvas);
    if let Some(item) = menu.items.get(cursor) {
        let ink = if is_open(item) { GOLD } else { MIST };
        style::text(&item.value, [card.x + card.w / 2, card.y + 7], CENTRE, ink, canvas);
    }
    for (y, fact) in (card.y + 24..).step_by(ROW as usize).zip(&menu.facts) {
        fact.draw(Rect::new(card.x + 14, y, card.w - 28, ROW), canvas);
    }
    style::footer(&menu.footer, canvas);
}

/// Dots along a jump from one island to the next.
fn leap(from: [i32; 2], to: [i32; 2], color: Color, canvas: &mut Canvas) {
    const HEIGHT: i32 = 44;
    let dots = (to[0] - from[0]) / 12 + 6;
    for dot in 2..dots - 1 {
        let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * dot / dots);
        let spot = Rect::new(x - 1, y - 4 * HEIGHT * dot * (dots - dot) / dots.pow(2), 2, 2);
        canvas.draw(Draw::rect(spot.moved(1, 1), NIGHT));
        canvas.draw(Draw::rect(spot, color));
    }
}
