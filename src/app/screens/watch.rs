//! Watching a replay. In the viewer it can be held, stepped either way, and run slower or faster;
//! the title's demo only plays.

use std::sync::Arc;

use crate::app::campaign::Stage;
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::input::Actions;
use crate::app::page::{Page, Screen, Shown};
use crate::app::play::{Extras, Play};
use crate::app::ui::menu::{Menu, prompts};
use crate::app::ui::style::{self, CENTRE, GOLD, MIDDLE, SLATE, SNOW};
use crate::raster::{Canvas, Draw, Rect};
use crate::sim::{Buttons, Level, Replay, RunOutcome};
use crate::sound::Effect;
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH, sprite};

/// In percent.
const SPEEDS: [u32; 5] = [25, 50, 100, 200, 400];

fn start(level: &Arc<Level>, replay: &Replay, cx: &mut Context) {
    cx.start(Play::of(level));
    cx.play.extras = Extras { keeps_past: true, shows_timer: true, ..Extras::default() };
    cx.play.follow(replay);
}

fn step(cx: &mut Context) -> Option<Command> {
    let outcome = cx.play.step(Buttons::empty());
    cx.feedback.tick(cx.play.world(), None);
    (outcome != RunOutcome::Continuing).then(|| stop(cx))
}

fn stop(cx: &mut Context) -> Command {
    cx.show_scenery(&Arc::clone(cx.play.world().level()));
    Command::Back
}

pub struct Viewer {
    is_held: bool,
    /// A place in [`SPEEDS`].
    pace: usize,
}

impl Viewer {
    pub fn open(level: &Arc<Level>, replay: &Replay, cx: &mut Context) -> Self {
        start(level, replay, cx);
        Self { is_held: false, pace: SPEEDS.len() / 2 }
    }

    pub fn best(stage: &Stage, cx: &mut Context) -> Option<Self> {
        let best = stage.ghost(&cx.saves);
        if best.is_none() {
            cx.notices.push("There is no recording of that run.".to_owned());
        }
        Some(Self::open(&stage.level, &best?, cx))
    }
}

impl Page for Viewer {
    fn screen(&self) -> Screen {
        Screen::Watch
    }

    fn refresh(&mut self, _: usize, cx: &mut Context) -> Menu {
        let pairs = [
            (Actions::CONFIRM, if self.is_held { "Play" } else { "Pause" }),
            (Actions::MENU_LEFT | Actions::MENU_RIGHT, "Step"),
            (Actions::MENU_UP | Actions::MENU_DOWN, "Speed"),
            (Actions::BACK, "Back"),
        ];
        let world = cx.play.world();
        let state = match self.is_held {
            true => format!("Paused at tick {}", world.tick()),
            false => format!("▶ Speed {}%", SPEEDS[self.pace]),
        };
        let heading = format!("{}      {state}", style::fit(world.level().name(), MIDDLE));
        Menu { heading, footer: prompts(&cx.controls, &pairs), ..Menu::default() }
    }

    fn press(&mut self, pressed: Actions, cx: &mut Context) -> Option<Command> {
        let has = |actions| pressed.in_menu().intersects(actions);
        if has(Actions::BACK) {
            return Some(stop(cx));
        } else if has(Actions::CONFIRM | Actions::PAUSE) {
            self.is_held ^= true;
            return Some(Command::Changed(Effect::Confirm));
        } else if has(Actions::MENU_LEFT) {
            self.is_held = true;
            cx.play.step_back();
        } else if has(Actions::MENU_RIGHT) {
            self.is_held = true;
            return step(cx).or(Some(Command::Changed(Effect::MenuMove)));
        } else if has(Actions::MENU_UP) {
            self.pace = (self.pace + 1).min(SPEEDS.len() - 1);
        } else if has(Actions::MENU_DOWN) {
            self.pace = self.pace.saturating_sub(1);
        } else {
            return None;
        }
        Some(Command::Changed(Effect::MenuMove))
    }

    fn moves_world(&self) -> bool {
        !self.is_held
    }

    fn speed(&self, _: &Context) -> u32 {
        SPEEDS[self.pace]
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Command> {
        step(cx)
    }

    fn draw(&self, Shown { menu, .. }: Shown, cx: &mut Context, canvas: &mut Canvas) {
        let bar = Rect::new(0, FRAME_HEIGHT - 19, FRAME_WIDTH, 2);
        let w = (f64::from(bar.w) * cx.play.script_progress()) as i32;
        canvas.draw(Draw::rect(bar, SLATE));
        canvas.draw(Draw::rect(Rect { w, ..bar }, GOLD));
        style::text(&menu.heading, [MIDDLE, bar.y - 16], CENTRE, SNOW, canvas);
        style::footer(&menu.footer, canvas);
    }
}

pub struct Demo;

impl Demo {
    pub fn open(stage: &Stage, cx: &mut Context) -> Option<Self> {
        start(&stage.level, stage.proof.as_ref()?, cx);
        Some(Self)
    }
}

impl Page for Demo {
    fn screen(&self) -> Screen {
        Screen::Demo
    }

    fn refresh(&mut self, _: usize, cx: &mut Context) -> Menu {
        let footer = prompts(&cx.controls, &[(Actions::CONFIRM, "End the demo")]);
        Menu { footer, ..Menu::default() }.shortcut(Actions::all(), Command::Back)
    }

    fn moves_world(&self) -> bool {
        true
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Command> {
        step(cx)
    }

    fn draw(&self, shown: Shown, _: &mut Context, canvas: &mut Canvas) {
        canvas.draw(sprite("logo", "burn", 0.0).at(MIDDLE, 76));
        style::footer(&shown.menu.footer, canvas);
    }
}
