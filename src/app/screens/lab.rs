//! The lab as a screen. Its panel is worked like a menu, so keys and a pad are alike.

use std::cell::RefCell;
use std::time::Duration;

use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::input::{Actions, Gesture, MouseButton, Repeat};
use crate::app::page::{Page, Screen, Shown};
use crate::app::ui::faults::Faults;
use crate::app::ui::menu::{Menu, prompts};
use crate::app::ui::style;
use crate::files::FileError;
use crate::lab::{Lab, Pace};
use crate::raster::Canvas;
use crate::sound::Effect;

/// How often a held left or right turns, in a second.
const TURN_RATE: f64 = 25.0;

type Work = fn(&mut Lab);

const CHOICES: [(Actions, Work); 6] = [
    (Actions::MENU_UP, |lab| lab.choose_row(-1)),
    (Actions::MENU_DOWN, |lab| lab.choose_row(1)),
    (Actions::MENU_LEFT, |lab| lab.turn(-1)),
    (Actions::MENU_RIGHT, |lab| lab.turn(1)),
    (Actions::CONFIRM, Lab::toggle_pause),
    (Actions::ATTACK, Lab::toggle_panel),
];

#[derive(Default)]
pub struct LabScreen {
    turning: Repeat,
    /// The shader's fault, and the strip that tells it. Drawing is what finds an endless loop.
    faults: RefCell<(Option<FileError>, Faults)>,
}

impl Page for LabScreen {
    fn screen(&self) -> Screen {
        Screen::Lab
    }

    fn runs_unfocused(&self, cx: &Context) -> bool {
        cx.kept.lab.as_ref().is_some_and(Lab::has_own_shader)
    }

    fn refresh(&mut self, _: usize, cx: &mut Context) -> Menu {
        cx.kept.lab.get_or_insert_default().pace = Pace::Live(cx.saves.host().clone());
        let pairs = [
            (Actions::MENU_UP | Actions::MENU_DOWN, "Row"),
            (Actions::MENU_LEFT | Actions::MENU_RIGHT, "Turn"),
            (Actions::CONFIRM, "Pause"),
            (Actions::ATTACK, "Hide"),
            (Actions::BACK, "Back"),
        ];
        Menu { footer: prompts(&cx.controls, &pairs), ..Menu::default() }
            .shortcut(Actions::BACK, Command::Back)
    }

    fn press(&mut self, pressed: Actions, cx: &mut Context) -> Option<Command> {
        let (_, work) =
            CHOICES.into_iter().find(|(action, _)| pressed.in_menu().contains(*action))?;
        work(cx.kept.lab.as_mut()?);
        self.turning = Repeat::default();
        Some(Command::Changed(Effect::MenuMove))
    }

    fn gesture(&mut self, gesture: Gesture, cx: &mut Context) -> Option<Command> {
        let mouse = &mut cx.kept.lab.as_mut()?.mouse;
        match gesture {
            Gesture::Point(pixel) => mouse.point(pixel),
            Gesture::Mouse(MouseButton::Left, is_down) => mouse.press(is_down),
            _ => {}
        }
        None
    }

    fn wait(&mut self, elapsed: Duration, _: Duration, cx: &mut Context) -> Option<Command> {
        let (lab, seconds) = (cx.kept.lab.as_mut()?, elapsed.as_secs_f64());
        let is_held = |action| i32::from(cx.controls.held().contains(action));
        match is_held(Actions::MENU_RIGHT) - is_held(Actions::MENU_LEFT) {
            0 => self.turning = Repeat::default(),
            way => lab.keep_turning(way * self.turning.advance(seconds, |_| TURN_RATE) as i32),
        }
        lab.advance(seconds);
        None
    }

    /// Nothing of the play is seen, so it need not move.
    fn speed(&self, _: &Context) -> u32 {
        0
    }

    fn draw(&self, shown: Shown, cx: &mut Context, canvas: &mut Canvas) {
        let (Some(lab), clock) = (&mut cx.kept.lab, &cx.saves.host().clock) else { return };
        let start = clock.now();
        lab.draw_effect(canvas);
        if !cx.saves.settings().flashes {
            cx.calm.apply(canvas);
        }
        if lab.shows_panel() {
            lab.draw_panel(canvas, "");
            style::footer(&shown.menu.footer, canvas);
        }
        if self.faults.borrow().0.as_ref() != lab.fault() {
            self.faults.replace((lab.fault().cloned(), Faults::new(lab.fault().into_iter())));
        }
        self.faults.borrow().1.draw(canvas);
        lab.report_cost(clock.now() - start);
    }
}
