//! The title screen: the game's name over a small living cave, and the demo that follows it.

use std::sync::{Arc, LazyLock};

use super::menu::{Item, Menu, ROW, prompts};
use super::style::{self, MIDDLE};
use crate::app::input::Actions;
use crate::app::{App, Command, Screen};
use crate::raster::{Canvas, Rect};
use crate::sim::Level;
use crate::view::sprite;

/// The cave behind the title. It is an ordinary level, whose hero stands out of harm's way.
pub fn scenery() -> Arc<Level> {
    static CAVE: LazyLock<Arc<Level>> = LazyLock::new(|| {
        let text = include_str!("../../../assets/title.txt");
        Arc::new(Level::parse("title", text).expect("the tests show the title screen"))
    });
    Arc::clone(&CAVE)
}

pub fn menu(app: &App) -> Menu {
    let first = if app.saves.last_played().is_some() { "Continue" } else { "Begin" };
    let items = vec![
        Item::new(first, Command::Continue),
        Item::new("Map", Command::Open(Screen::Map)),
        Item::new("Classic: five lives", Command::PlayClassic),
        Item::new("Your levels", Command::Open(Screen::OwnLevels)),
        Item::new("Lab", Command::Open(Screen::Lab)),
        Item::new("Options", Command::Open(Screen::Options)),
        Item::new("Credits", Command::Open(Screen::Credits)),
        Item::new("Quit", Command::Quit),
    ];
    let pairs = [
        (Actions::MENU_UP | Actions::MENU_DOWN, "Menu"),
        (Actions::CONFIRM, "Choose"),
        (Actions::LEFT | Actions::RIGHT, "Run"),
        (Actions::JUMP, "Jump"),
        (Actions::PAUSE, "Pause"),
    ];
    Menu { items, footer: prompts(app, &pairs), ..Menu::default() }
}

pub fn draw(menu: &Menu, cursor: usize, seconds: f64, canvas: &mut Canvas) {
    canvas.draw(sprite("logo", "burn", seconds).at(MIDDLE, 118));
    let area = Rect::new(MIDDLE - 78, 138, 156, menu.items.len() as i32 * ROW + 15);
    style::panel(area, canvas);
    for (number, item) in menu.items.iter().enumerate() {
        let row = Rect::new(area.x + 24, area.y + 8 + number as i32 * ROW, area.w - 48, ROW);
        item.draw(row, false, (number == cursor).then_some(seconds), canvas);
    }
    style::footer(&menu.footer, canvas);
}

pub fn demo(app: &App) -> Menu {
    Menu { footer: prompts(app, &[(Actions::CONFIRM, "End the demo")]), ..Menu::default() }
}

pub fn draw_demo(menu: &Menu, canvas: &mut Canvas) {
    canvas.draw(sprite("logo", "burn", 0.0).at(MIDDLE, 76));
    style::footer(&menu.footer, canvas);
}
