//! The title screen: the game's name over a small living cave.

use std::time::Duration;

use super::scenery;
use crate::app::campaign;
use crate::app::command::{Command, Route};
use crate::app::context::Context;
use crate::app::input::Actions;
use crate::app::page::{Page, Screen, Shown};
use crate::app::ui::menu::{Item, Menu, ROW, prompts};
use crate::app::ui::style::{self, MIDDLE};
use crate::raster::{Canvas, Rect};
use crate::view::sprite;

/// How long the title is left alone before it plays a level's proof.
const DEMO_AFTER: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Title {
    demos_played: usize,
}

impl Page for Title {
    fn screen(&self) -> Screen {
        Screen::Title
    }

    fn refresh(&mut self, _: usize, cx: &mut Context) -> Menu {
        cx.show_scenery(scenery::title());
        menu(cx)
    }

    fn wait(&mut self, _: Duration, since_press: Duration, cx: &mut Context) -> Option<Command> {
        (since_press >= DEMO_AFTER).then(|| {
            // Only levels that the player has reached, so that nothing is given away.
            let open: Vec<_> =
                campaign::stages().filter(|stage| stage.is_open(&cx.saves)).collect();
            self.demos_played += 1;
            Command::Open(Route::Demo(open[self.demos_played % open.len()].clone()))
        })
    }

    fn draw(&self, shown: Shown, _: &mut Context, canvas: &mut Canvas) {
        draw(shown, canvas);
    }
}

fn menu(cx: &Context) -> Menu {
    // A win from the command line moves the story on too.
    let next = campaign::resume_point(&cx.saves);
    let is_new = cx.saves.last_played().is_none() && next.is_prologue();
    let first = if is_new { "Begin" } else { "Continue" };
    let mut items = vec![
        Item::new(first, Command::Begin(Route::Trial(next.clone()))),
        Item::new("Map", Command::Open(Route::Map)),
        Item::new("Speedrun", Command::Open(Route::Speedruns)),
        Item::new("Classic: five lives", Command::Begin(Route::Run(campaign::classic()))),
        Item::new("Your levels", Command::Open(Route::OwnLevels)),
        Item::new("Level editor", Command::Open(Route::Editor(None))),
        Item::new("Lab", Command::Open(Route::Lab)),
        Item::new("Demo", Command::Open(Route::Timeline)),
        Item::new("Options", Command::Open(Route::Options(None))),
        Item::new("Credits", Command::Open(Route::Credits)),
    ];
    // A page cannot close its tab.
    if !cfg!(web_shell) {
        items.push(Item::new("Quit", Command::Quit));
    }
    let pairs = [
        (Actions::MENU_UP | Actions::MENU_DOWN, "Menu"),
        (Actions::CONFIRM, "Choose"),
        (Actions::LEFT | Actions::RIGHT, "Run"),
        (Actions::JUMP, "Jump"),
        (Actions::PAUSE, "Pause"),
    ];
    Menu { items, footer: prompts(&cx.controls, &pairs), ..Menu::default() }
}

fn draw(Shown { menu, cursor, seconds }: Shown, canvas: &mut Canvas) {
    canvas.draw(sprite("logo", "burn", seconds).at(MIDDLE, 118));
    let area = Rect::new(MIDDLE - 78, 138, 156, menu.items.len() as i32 * ROW + 15);
    style::panel(area, canvas);
    for (number, item) in menu.items.iter().enumerate() {
        let row = Rect::new(area.x + 24, area.y + 8 + number as i32 * ROW, area.w - 48, ROW);
        item.draw(row, false, (number == cursor).then_some(seconds), canvas);
    }
    style::footer(&menu.footer, canvas);
}
