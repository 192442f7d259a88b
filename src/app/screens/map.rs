//! The map: one region's levels along a path, over a live view of the chosen one.

use super::levels;
use super::menu::{Item, Menu, ROW, prompts};
use super::style::{self, CENTRE, DUSK, GOLD, MIDDLE, MIST, NIGHT, SLATE, SNOW, STEEL};
use crate::app::input::Actions;
use crate::app::{App, Command, campaign};
use crate::raster::{Canvas, Color, Draw, Rect};
use crate::view::sprite;

pub const CHOICES: &[(Actions, Command)] = &[
    (Actions::MENU_LEFT, Command::MoveCursor(-1)),
    (Actions::MENU_RIGHT, Command::MoveCursor(1)),
    (Actions::MENU_UP, Command::TurnMap(-1)),
    (Actions::MENU_DOWN, Command::TurnMap(1)),
];

const PATH: Rect = Rect::new(24, 14, 592, 132);
const STOP_RADIUS: i32 = 11;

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
    style::panel(PATH, canvas);
    style::heading(&menu.heading, PATH.y + 4, canvas);
    let count = menu.items.len() as i32;
    let spacing = ((PATH.w - 80) / (count - 1).max(1)).min(96);
    // The path waves, and `along` counts in stops.
    let place = |along: f32| {
        let x = MIDDLE as f32 + (along - (count - 1) as f32 / 2.0) * spacing as f32;
        [x as i32, PATH.y + 84 + (libm::sinf(along * 1.9 + 0.6) * 11.0) as i32]
    };
    let is_open = |item: &Item| !matches!(item.command, Command::Refuse);
    for (number, item) in menu.items.iter().enumerate().skip(1) {
        let dots = spacing / 6;
        for dot in 0..dots {
            let [x, y] = place(number as f32 - dot as f32 / dots as f32);
            canvas.draw(Draw::rect(
                Rect::new(x - 1, y - 1, 2, 2),
                if is_open(item) { GOLD } else { SLATE },
            ));
        }
    }
    for (number, item) in menu.items.iter().enumerate() {
        let [x, y] = place(number as f32);
        let rim = if number == cursor {
            GOLD
        } else if is_open(item) {
            STEEL
        } else {
            SLATE
        };
        let face = if item.badges[0].is_some() { Color::hex(0x1c5a5c) } else { DUSK };
        for (radius, color) in [
            (STOP_RADIUS + 1, NIGHT),
            (STOP_RADIUS, rim),
            (STOP_RADIUS - 2, NIGHT),
            (STOP_RADIUS - 3, face),
        ] {
            canvas.draw(Draw::circle(x, y, radius, color));
        }
        if is_open(item) {
            style::text(&item.label, [x, y - 6], CENTRE, SNOW, canvas);
        } else {
            style::badge("lock", [x, y - 6], 0.0, canvas);
        }
        let badges = item.badges.iter().flatten();
        let left = x - 7 * (badges.clone().count() as i32 - 1);
        for (x, badge) in (left..).step_by(14).zip(badges) {
            style::badge(badge, [x, y + STOP_RADIUS + 4], 0.0, canvas);
        }
        if number == cursor {
            canvas.draw(sprite("hero", "idle", seconds).at(x, y - STOP_RADIUS));
        }
    }

    let height = 32 + menu.facts.len() as i32 * ROW;
    let card = Rect::new(PATH.right() - 220, 331 - height, 220, height);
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
