//! The map: one region's levels as islands in a cave of its own rock, which is drawn as a level is.

use super::facts;
use super::scenery::{self, island};
use crate::app::campaign::{self, Region, Stage};
use crate::app::command::{Command, Route};
use crate::app::context::Context;
use crate::app::input::Actions;
use crate::app::page::{Page, Screen, Shown};
use crate::app::ui::menu::{Item, Menu, ROW, prompts};
use crate::app::ui::style::{self, CENTRE, GOLD, MIST, NIGHT, SLATE, SNOW, STEEL};
use crate::cycle::around;
use crate::raster::{Canvas, Color, Draw, Rect};
use crate::view::{FRAME_WIDTH, TILE, sprite};

/// How many of the cave's pixels are above the frame, since its own hero hides low, behind the card.
const CAMERA_TOP: i32 = 8;
const CARD_RIGHT: i32 = 616;

pub struct Map {
    region: usize,
    first_cursor: usize,
}

impl Map {
    pub fn open(cx: &Context) -> Self {
        let [region, first_cursor] = cx.kept.bookmark.place.unwrap_or_default();
        Self { region, first_cursor }
    }
}

impl Page for Map {
    fn screen(&self) -> Screen {
        Screen::Map
    }

    fn first_cursor(&self) -> usize {
        self.first_cursor
    }

    fn refresh(&mut self, cursor: usize, cx: &mut Context) -> Menu {
        let region = &campaign::regions()[self.region];
        cx.kept.bookmark = &region.stages[cursor];
        cx.show_scenery(scenery::map(self.region));
        menu(region, &region.stages[cursor], cx)
    }

    fn press(&mut self, pressed: Actions, _: &mut Context) -> Option<Command> {
        let ways = [(Actions::MENU_UP, -1), (Actions::MENU_DOWN, 1)];
        let (_, by) = ways.into_iter().find(|(action, _)| pressed.contains(*action))?;
        self.region = around(self.region, by, campaign::regions().len());
        Some(Command::Point(0))
    }

    fn draw(&self, shown: Shown, _: &mut Context, canvas: &mut Canvas) {
        draw(shown, canvas);
    }
}

fn menu(region: &Region, chosen: &Stage, cx: &Context) -> Menu {
    let (regions, saves) = (campaign::regions(), &cx.saves);
    let items = region.stages.iter().zip(1..).map(|(stage, number)| {
        let record = stage.record(saves);
        let command = if stage.is_open(saves) {
            Command::Open(Route::Level(stage.clone()))
        } else {
            Command::Refuse
        };
        let item = Item::new(&number.to_string(), command).value(stage.level.name());
        Item {
            badges: if stage.is_open(saves) { facts::marks(stage, record) } else { [None; 3] },
            ..item
        }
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
        facts: facts::records(chosen, true, saves),
        totals: facts::totals(&Vec::from_iter(&region.stages), saves),
        is_a_row: true,
        footer: prompts(&cx.controls, &pairs),
        ..Menu::new(&cx.controls, region.name, items.collect())
    }
}

fn draw(Shown { menu, cursor, seconds }: Shown, canvas: &mut Canvas) {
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
        if left <= x {
            // Hollow marks are lost against rock.
            let plate = Rect::new(left - 8, y + 18, 2 * (x - left) + 16, 17);
            canvas.draw(Draw::rect(
                Rect { x: plate.x - 1, y: plate.y - 1, w: plate.w + 2, h: plate.h + 2 },
                SLATE,
            ));
            canvas.draw(Draw::rect(plate, NIGHT));
        }
        for (x, badge) in (left..).step_by(14).zip(badges) {
            style::badge(badge, [x, y + 19], 0.0, canvas);
        }
        if number == cursor {
            canvas.draw(sprite("hero", "idle", seconds).at(x, y));
        }
    }

    // The totals lie in the corner that the card leaves free.
    let tally = Rect::new(FRAME_WIDTH - CARD_RIGHT, 0, 200, 16 + menu.totals.len() as i32 * ROW);
    let tally = Rect { y: 331 - tally.h, ..tally };
    style::panel(tally, canvas);
    for (y, fact) in (tally.y + 8..).step_by(ROW as usize).zip(&menu.totals) {
        fact.draw(Rect::new(tally.x + 14, y, tally.w - 28, ROW), canvas);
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
