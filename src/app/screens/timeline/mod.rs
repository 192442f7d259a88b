//! The demo as a screen. A press brings up a ruler of its scenes, along which it is scrubbed.

#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::input::{Actions, Repeat};
use crate::app::page::{Page, Screen, Shown};
use crate::app::ui::menu::{Menu, prompts};
use crate::app::ui::style::{self, CENTRE, FLAME, FRAME, GOLD, LEFT, MIDDLE, MIST, NIGHT};
use crate::app::ui::style::{RIGHT, SLATE, SNOW, STEEL};
use crate::demo::{Demo, Viewing};
use crate::raster::{Canvas, Draw, Rect};
use crate::sound::Effect;
use crate::view::PictureOptions;

/// How many beats a held left or right goes in a second.
const SCRUB_RATE: f64 = 12.0;
/// How long the ruler stays after a press.
const RULER_TIME: Duration = Duration::from_millis(2500);
const RULER: Rect = Rect::new(10, FRAME.h - 25, FRAME.w - 20, 4);

type Work = fn(&mut Demo);

const CHOICES: [(Actions, Work); 6] = [
    (Actions::MENU_LEFT, |demo| demo.skip_beats(-1)),
    (Actions::MENU_RIGHT, |demo| demo.skip_beats(1)),
    (Actions::MENU_UP, |demo| demo.skip_scenes(-1)),
    (Actions::MENU_DOWN, |demo| demo.skip_scenes(1)),
    (Actions::CONFIRM, |demo| demo.is_paused ^= true),
    (Actions::ATTACK, Demo::toggle_repeat),
];

#[derive(Default)]
pub struct TimelineScreen {
    scrubbing: Repeat,
    ruler_time: Duration,
    /// The name of the scene on show.
    scene: String,
    /// The words for the time, which are written only while the ruler shows.
    place: String,
}

impl TimelineScreen {
    pub fn open(cx: &mut Context) -> Self {
        cx.kept.demo.get_or_insert_with(Demo::built_in);
        Self { scene: String::with_capacity(64), ..Self::default() }
    }
}

/// The built-in demo's pictures are let go. The player's own timeline stays where it was left.
fn leave(cx: &mut Context) -> Command {
    cx.kept.demo.take_if(|demo| !demo.is_own());
    Command::Back
}

impl Page for TimelineScreen {
    fn screen(&self) -> Screen {
        Screen::Timeline
    }

    fn title(&self) -> &str {
        &self.scene
    }

    fn runs_unfocused(&self, cx: &Context) -> bool {
        cx.kept.demo.as_ref().is_some_and(Demo::is_own)
    }

    fn refresh(&mut self, _: usize, cx: &mut Context) -> Menu {
        let is_paused = cx.kept.demo.as_ref().is_some_and(|demo| demo.is_paused);
        let pairs = [
            (Actions::MENU_LEFT | Actions::MENU_RIGHT, "Beat"),
            (Actions::MENU_UP | Actions::MENU_DOWN, "Scene"),
            (Actions::CONFIRM, if is_paused { "Play" } else { "Pause" }),
            (Actions::ATTACK, "Repeat"),
            (Actions::BACK, "Back"),
        ];
        Menu { footer: prompts(&cx.controls, &pairs), ..Menu::default() }
    }

    fn press(&mut self, pressed: Actions, cx: &mut Context) -> Option<Command> {
        if pressed.in_menu().contains(Actions::BACK) {
            return Some(leave(cx));
        }
        self.ruler_time = RULER_TIME;
        let (action, work) =
            CHOICES.into_iter().find(|(action, _)| pressed.in_menu().contains(*action))?;
        work(cx.kept.demo.as_mut()?);
        self.scrubbing = Repeat::default();
        // A scrub is heard in the music, and a menu's sound would cover that.
        (action == Actions::CONFIRM).then_some(Command::Changed(Effect::MenuMove))
    }

    fn wait(&mut self, elapsed: Duration, _: Duration, cx: &mut Context) -> Option<Command> {
        let (demo, seconds) = (cx.kept.demo.as_mut()?, elapsed.as_secs_f64());
        self.ruler_time = self.ruler_time.saturating_sub(elapsed);
        let is_held = |action| i32::from(cx.controls.held().contains(action));
        match is_held(Actions::MENU_RIGHT) - is_held(Actions::MENU_LEFT) {
            0 => self.scrubbing = Repeat::default(),
            way => {
                demo.skip_beats(way * self.scrubbing.advance(seconds, |_| SCRUB_RATE) as i32);
                self.ruler_time = RULER_TIME;
            }
        }
        if !demo.advance(seconds) {
            return Some(leave(cx));
        }
        demo.scene_name().clone_into(&mut self.scene);
        if demo.is_paused || !self.ruler_time.is_zero() {
            demo.write_place(&mut self.place);
        }
        None
    }

    /// Nothing of the play is seen, so it need not move.
    fn speed(&self, _: &Context) -> u32 {
        0
    }

    fn draw(&self, shown: Shown, cx: &mut Context, canvas: &mut Canvas) {
        let (Some(demo), settings) = (&mut cx.kept.demo, cx.saves.settings()) else { return };
        let (shake, flashes) = (f32::from(settings.shake) / 100.0, settings.flashes);
        let options = PictureOptions { shake, flashes, high_contrast: false };
        let viewing = Viewing { art: &cx.art, options, host: Some(cx.saves.host()) };
        if let Some(share) = demo.prepare(viewing) {
            draw_preparing(share, canvas);
            return style::footer(&shown.menu.footer, canvas);
        }
        demo.draw(viewing, canvas);
        if !flashes {
            cx.calm.apply(canvas);
        }
        if demo.is_paused || !self.ruler_time.is_zero() {
            self.draw_ruler(demo, canvas);
            style::footer(&shown.menu.footer, canvas);
        }
    }
}

impl TimelineScreen {
    fn draw_ruler(&self, demo: &Demo, canvas: &mut Canvas) {
        let x = |seconds: f64| RULER.x + (seconds / demo.length() * f64::from(RULER.w)) as i32;
        canvas.draw(Draw::rect(Rect { y: RULER.y - 18, h: 26, ..FRAME }, NIGHT).opacity(190));
        for (number, span) in demo.scene_spans().enumerate() {
            let color = match span.contains(&demo.time()) {
                true if demo.repeats() => FLAME,
                true => GOLD,
                false => [SLATE, STEEL][number % 2],
            };
            let (left, right) = (x(span.start), x(span.end));
            canvas.draw(Draw::rect(Rect { x: left, w: right - left - 1, ..RULER }, color));
        }
        canvas.draw(Draw::rect(Rect::new(x(demo.time()) - 1, RULER.y - 2, 2, RULER.h + 4), SNOW));
        style::text(&self.scene, [RULER.x, RULER.y - 16], LEFT, SNOW, canvas);
        style::text(&self.place, [RULER.right(), RULER.y - 16], RIGHT, MIST, canvas);
        if demo.repeats() {
            style::text("This scene repeats", [MIDDLE, RULER.y - 16], CENTRE, FLAME, canvas);
        }
    }
}

fn draw_preparing(share: f32, canvas: &mut Canvas) {
    let bar = Rect::new(MIDDLE - 100, FRAME.h / 2, 200, 2);
    canvas.clear(NIGHT);
    canvas.draw(Draw::rect(bar, SLATE));
    canvas.draw(Draw::rect(Rect { w: (share * bar.w as f32) as i32, ..bar }, GOLD));
}
