//! The map: one region's levels as stops on a route through scenery of its own.

use super::{facts, scenery};
use crate::app::campaign::{self, Region, Stage};
use crate::app::command::{Command, Route};
use crate::app::context::Context;
use crate::app::input::Actions;
use crate::app::page::{Page, Screen, Shown};
use crate::app::ui::menu::{Fact, Item, Menu, ROW, prompts};
use crate::app::ui::style::{self, CENTRE, GOLD, LEFT, MIDDLE, MIST, NIGHT, SLATE, SNOW, STEEL};
use crate::cycle::around;
use crate::raster::{Canvas, Color, Draw, Rect};
use crate::view::{FRAME_WIDTH, sprite};

/// How many facts the card has to a row, and the room between two, in pixels.
const COLUMNS: usize = 3;
const GAP: i32 = 16;

pub struct Map {
    region: usize,
    first_cursor: usize,
    /// For each level, the gems that open it, if any do.
    prices: Vec<Option<String>>,
}

impl Map {
    pub fn open(cx: &Context) -> Self {
        let [region, first_cursor] = cx.kept.bookmark.place.unwrap_or_default();
        Self { region, first_cursor, prices: Vec::new() }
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
        cx.show_scenery(&scenery::chart(self.region).level);
        let price = |it: &Stage| it.gems_needed().map(|gems| gems.to_string());
        self.prices = region.stages.iter().map(price).collect();
        menu(region, &region.stages[cursor], cx)
    }

    fn press(&mut self, pressed: Actions, _: &mut Context) -> Option<Command> {
        let ways = [(Actions::MENU_UP, -1), (Actions::MENU_DOWN, 1)];
        let (_, by) = ways.into_iter().find(|(action, _)| pressed.contains(*action))?;
        self.region = around(self.region, by, campaign::regions().len());
        Some(Command::Point(0))
    }

    fn draw(&self, shown: Shown, cx: &mut Context, canvas: &mut Canvas) {
        self.draw_route(shown, cx, canvas);
        self.draw_heading(shown.menu, canvas);
        draw_card(shown, canvas);
        style::footer(&shown.menu.footer, canvas);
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
    let facts = match chosen.gems_needed().filter(|_| !chosen.is_open(saves)) {
        Some(needed) => vec![
            Fact::new("lock", "Gems needed", needed.to_string()),
            Fact::new("gem", "Gems found", campaign::gems(saves).to_string()),
        ],
        None => facts::records(chosen, true, saves),
    };
    Menu {
        facts,
        totals: facts::totals(&Vec::from_iter(&region.stages), saves),
        is_a_row: true,
        footer: prompts(&cx.controls, &pairs),
        ..Menu::new(&cx.controls, region.name, items.collect())
    }
}

fn is_open(item: &Item) -> bool {
    !matches!(item.command, Command::Refuse)
}

impl Map {
    fn draw_route(
        &self,
        Shown { menu, cursor, seconds }: Shown,
        cx: &Context,
        canvas: &mut Canvas,
    ) {
        let places = scenery::chart(self.region).stops.iter().map(|&it| cx.play.on_screen(it));
        let stops = places.zip(&menu.items);
        for ((from, _), (to, item)) in stops.clone().zip(stops.clone().skip(1)) {
            leap(from, to, if is_open(item) { GOLD } else { STEEL }, canvas);
        }
        for (number, (([x, y], item), price)) in stops.zip(&self.prices).enumerate() {
            let ink = if number == cursor { GOLD } else { SNOW };
            if is_open(item) {
                tag(&item.label, &item.badges, [x, y], ink, canvas);
            } else if let Some(price) = price {
                tag(price, &[Some("gem")], [x, y], STEEL, canvas);
            }
            if number == cursor {
                canvas.draw(sprite("hero", "idle", seconds).at(x, y));
            } else if !is_open(item) {
                style::badge("lock", [x, y - 14], 0.0, canvas);
            }
        }
    }

    /// The region's name, with a stud for each page of the map, and its totals.
    fn draw_heading(&self, menu: &Menu, canvas: &mut Canvas) {
        style::heading(&menu.heading, 3, canvas);
        for page in 0..campaign::regions().len() {
            let (x, y) = (FRAME_WIDTH - 12, 10 + 7 * page as i32);
            canvas.draw(Draw::circle(x, y, 3, NIGHT));
            canvas.draw(Draw::circle(x, y, 2, if page == self.region { GOLD } else { SLATE }));
        }
        let room = |fact: &Fact| style::width(&fact.label) + style::width(&fact.value) + 24;
        let width = menu.totals.iter().map(|fact| room(fact) + GAP).sum::<i32>();
        canvas.draw(
            Draw::rect(Rect::new(MIDDLE - width / 2, 31, width, ROW + 1), NIGHT).opacity(190),
        );
        let mut x = MIDDLE - (width - GAP) / 2;
        for fact in &menu.totals {
            fact.draw(Rect::new(x, 31, room(fact), ROW), canvas);
            x += room(fact) + GAP;
        }
    }
}

/// A few characters and their marks, on a plate under a stop.
fn tag(text: &str, badges: &[Option<&str>], [x, y]: [i32; 2], ink: Color, canvas: &mut Canvas) {
    const BADGE: i32 = 12;
    let (badges, words) = (badges.iter().flatten(), style::width(text) + 6);
    let width = words + BADGE * badges.clone().count() as i32 + 2;
    let plate = Rect::new(x - width / 2, y + 5, width, 16);
    let rim = if ink == GOLD { GOLD } else { SLATE };
    canvas.draw(Draw::rect(Rect::new(plate.x - 1, plate.y - 1, plate.w + 2, plate.h + 2), rim));
    canvas.draw(Draw::rect(plate, NIGHT));
    style::text(text, [plate.x + 3, plate.y + 1], LEFT, ink, canvas);
    for (x, badge) in (plate.x + words + BADGE / 2..).step_by(BADGE as usize).zip(badges) {
        style::badge(badge, [x, plate.y + 2], 0.0, canvas);
    }
}

/// The chosen level's name and records. The scenery's own hero hides behind it.
fn draw_card(Shown { menu, cursor, .. }: Shown, canvas: &mut Canvas) {
    let rows = menu.facts.len().div_ceil(COLUMNS).max(2) as i32;
    let height = 24 + rows * ROW;
    let card = Rect::new(20, 337 - height, FRAME_WIDTH - 40, height);
    style::panel(card, canvas);
    if let Some(item) = menu.items.get(cursor) {
        let ink = if is_open(item) { GOLD } else { MIST };
        style::text(&item.value, [MIDDLE, card.y + 5], CENTRE, ink, canvas);
    }
    let width = (card.w - GAP) / COLUMNS as i32;
    for (number, fact) in menu.facts.iter().enumerate() {
        let [col, row] = [number % COLUMNS, number / COLUMNS].map(|it| it as i32);
        fact.draw(
            Rect::new(card.x + GAP + col * width, card.y + 19 + row * ROW, width - GAP, ROW),
            canvas,
        );
    }
}

/// Dots along a jump from one stop to the next.
fn leap(from: [i32; 2], to: [i32; 2], color: Color, canvas: &mut Canvas) {
    let [across, down] = [0, 1].map(|axis| (to[axis] - from[axis]).abs());
    let (dots, height) = ((across + down) / 11 + 5, (across / 3).min(30));
    for dot in 2..dots - 1 {
        let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * dot / dots);
        let spot = Rect::new(x - 1, y - 4 - 4 * height * dot * (dots - dot) / dots.pow(2), 2, 2);
        canvas.draw(Draw::rect(spot.moved(1, 1), NIGHT));
        canvas.draw(Draw::rect(spot, color));
    }
}
