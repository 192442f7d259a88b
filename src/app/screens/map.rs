//! The map: one region's levels along a path, over a live view of the chosen one.

use super::levels;
use super::menu::{Item, Menu, ROW, prompts};
use super::style::{self, CENTRE, GOLD, MIDDLE, MIST, NIGHT, SLATE, SNOW};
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
    let depths = Rect::new(PATH.x + 3, PATH.y + 50, PATH.w - 6, PATH.h - 53);
    canvas.draw(Draw::gradient(depths, Color::TRANSPARENT, Color::rgba(170, 50, 60, 150)));
    style::heading(&menu.heading, PATH.y + 4, canvas);
    let count = menu.items.len() as i32;
    let spacing = ((PATH.w - 80) / (count - 1).max(1)).min(96);
    // The path waves, and `along` counts in stops.
    let place = |along: f32| {
        let x = MIDDLE as f32 + (along - (count - 1) as f32 / 2.0) * spacing as f32;
        [x as i32, PATH.y + 80 + (libm::sinf(along * 1.9 + 0.6) * 9.0) as i32]
    };
    let is_open = |item: &Item| !matches!(item.command, Command::Refuse);
    for (number, item) in menu.items.iter().enumerate().skip(1) {
        let dots = spacing / 6;
        for dot in 0..dots {
            let [x, y] = place(number as f32 - dot as f32 / dots as f32);
            canvas.draw(Draw::rect(
                Rect::new(x - 1, y + 2, 2, 2),
                if is_open(item) { GOLD } else { SLATE },
            ));
        }
    }
    for (number, item) in menu.items.iter().enumerate() {
        let [x, y] = place(number as f32);
        island([x, y], item.badges[0].is_some(), canvas);
        if is_open(item) {
            style::text(
                &item.label,
                [x, y + 4],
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
            style::badge(badge, [x, y + 23], 0.0, canvas);
        }
        if number == cursor {
            canvas.draw(sprite("hero", "idle", seconds).at(x, y));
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

/// A floating ledge whose top is at (`x`, `y`). Moss grows on those that are done.
fn island([x, y]: [i32; 2], is_done: bool, canvas: &mut Canvas) {
    const COURSES: [&[i32]; 3] = [&[11, 13, 10], &[13, 13], &[13]];
    for (top, stones) in (y..).step_by(7).zip(COURSES) {
        let width: i32 = stones.iter().sum();
        let mut left = x - width / 2;
        canvas.draw(Draw::rect(
            Rect::new(left - 1, top - i32::from(top == y), width + 2, 8 + i32::from(top == y)),
            NIGHT,
        ));
        for &size in stones {
            style::stone(Rect::new(left, top, size, 7), canvas);
            left += size;
        }
    }
    if is_done {
        style::moss(x - 17..x + 17, y, canvas);
    }
}
