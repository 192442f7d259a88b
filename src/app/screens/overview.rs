//! The plan of the whole level, over the pause menu.

use std::time::Duration;

use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::input::Actions;
use crate::app::page::{Page, Screen, Shown};
use crate::app::ui::menu::{Menu, prompts};
use crate::app::ui::style::{self, GOLD, LEFT, MIDDLE, MIST, NIGHT};
use crate::raster::{Canvas, Draw, Rect};
use crate::sim::{Goal, Route, World};
use crate::sound::Effect;
use crate::view::{FRAME_WIDTH, Mark, Overview};

/// Where the plan lies, between the level's name and the legend.
const PLAN: Rect = Rect::new(10, 32, FRAME_WIDTH - 20, 288);
/// In pixels a second.
const PAN_SPEED: f64 = 420.0;
/// The room for a mark of the legend, and between two entries, in pixels.
const MARK_ROOM: i32 = 18;
const GAP: i32 = 16;

struct OverviewScreen {
    plan: Overview,
    /// What each line of the menu's prose explains.
    legend: Vec<Mark>,
}

pub fn open(cx: &Context) -> Box<dyn Page> {
    let plan = Overview::new(cx.play.world(), [PLAN.w, PLAN.h]);
    Box::new(OverviewScreen { plan, legend: Vec::new() })
}

/// The marks that this level has, and what they mean.
fn legend(world: &World) -> Vec<(Mark, String)> {
    let level = world.level();
    let mut entries = vec![(Mark::Hero, "You".to_owned())];
    if level.coins() > 0 {
        let name = if level.rule_set().is_ember() { "Embers" } else { "Coins" };
        entries.push((Mark::Ember, format!("{name} left: {}", world.coins_left())));
    }
    if level.actors().iter().any(|actor| actor.is_dark_checkpoint()) {
        entries.push((Mark::LitCheckpoint, "Lit checkpoint".to_owned()));
        entries.push((Mark::DarkCheckpoint, "Dark checkpoint".to_owned()));
    }
    if world.actors().iter().any(|actor| actor.profile().route == Route::Locked) {
        entries.push((Mark::Door, "Door".to_owned()));
    }
    if level.has_goal(Goal::Lamp) {
        entries.push((Mark::Lamp, "Lamp".to_owned()));
    }
    entries
}

impl Page for OverviewScreen {
    fn screen(&self) -> Screen {
        Screen::Overview
    }

    fn refresh(&mut self, _: usize, cx: &mut Context) -> Menu {
        let ways = Actions::MENU_LEFT | Actions::MENU_RIGHT | Actions::MENU_UP | Actions::MENU_DOWN;
        let zoom = if self.plan.is_close() { "Further" } else { "Closer" };
        let pairs = [
            self.plan.goes_on().contains(&true).then_some((ways, "Move")),
            self.plan.can_zoom().then_some((Actions::CONFIRM, zoom)),
            Some((Actions::BACK, "Back")),
        ];
        let footer = prompts(&cx.controls, &pairs.into_iter().flatten().collect::<Vec<_>>());
        let world = cx.play.world();
        let (marks, prose) = legend(world).into_iter().unzip();
        self.legend = marks;
        Menu { footer, prose, ..Menu::new(&cx.controls, world.level().name(), Vec::new()) }
    }

    fn press(&mut self, pressed: Actions, cx: &mut Context) -> Option<Command> {
        (pressed.in_menu().contains(Actions::CONFIRM) && self.plan.can_zoom()).then(|| {
            self.plan.zoom(!self.plan.is_close(), cx.play.world());
            Command::Changed(Effect::MenuMove)
        })
    }

    fn wait(&mut self, elapsed: Duration, _: Duration, cx: &mut Context) -> Option<Command> {
        let held = |action| f64::from(u8::from(cx.controls.held().contains(action)));
        let ways = [
            held(Actions::MENU_RIGHT) - held(Actions::MENU_LEFT),
            held(Actions::MENU_DOWN) - held(Actions::MENU_UP),
        ];
        self.plan.pan(ways.map(|way| way * PAN_SPEED * elapsed.as_secs_f64()));
        None
    }

    fn draw(&self, shown: Shown, cx: &mut Context, canvas: &mut Canvas) {
        canvas.clear(NIGHT);
        self.plan.draw(cx.play.world(), &cx.art, shown.seconds, &mut canvas.sub(PLAN));
        style::heading(&shown.menu.heading, 2, canvas);
        style::rule(PLAN.y - 2, PLAN.w, canvas);
        style::rule(PLAN.bottom() + 1, PLAN.w, canvas);
        let level = PLAN.y + PLAN.h / 2;
        let arrows = [
            ([PLAN.x - 8, level], [1, 0]),
            ([PLAN.right() + 8, level], [-1, 0]),
            ([MIDDLE, PLAN.y], [0, 1]),
            ([MIDDLE, PLAN.bottom()], [0, -1]),
        ];
        for (([x, y], [dx, dy]), _) in arrows.into_iter().zip(self.plan.goes_on()).filter(|it| it.1)
        {
            let corner = |side: i32| [x + 6 * (dx + side * dy), y + 6 * (dy + side * dx)];
            let corners = [[x, y], corner(-1), corner(1)].map(|at| at.map(|along| along as f32));
            canvas.draw(Draw::triangle(corners, GOLD));
        }
        let room = |words: &String| MARK_ROOM + style::width(words) + GAP;
        let mut x = MIDDLE - (shown.menu.prose.iter().map(room).sum::<i32>() - GAP) / 2;
        for (mark, words) in self.legend.iter().zip(&shown.menu.prose) {
            mark.draw([x + MARK_ROOM / 2 - 2, PLAN.bottom() + 12], 0.0, canvas);
            style::text(words, [x + MARK_ROOM, PLAN.bottom() + 6], LEFT, MIST, canvas);
            x += room(words);
        }
        style::footer(&shown.menu.footer, canvas);
    }
}
