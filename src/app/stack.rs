//! The open screens, from the title up. The top one gets each press and tick, and what it answers
//! is carried out here.

use std::time::Duration;

use super::command::{Command, Resume, Route};
use super::context::{Context, Request};
use super::input::{Actions, Gesture};
use super::page::{Departure, Page, Screen, Shown};
use super::screens;
use super::ui::menu::Menu;
use crate::raster::Canvas;
use crate::sim::TICKS_PER_SECOND;
use crate::sound::Piece;

/// How long a screen that ends a level ignores presses, in ticks: jump also confirms, and the
/// player may still be at it.
const DEAF_TICKS: u32 = 30;

struct Entry {
    page: Box<dyn Page>,
    cursor: usize,
}

pub struct Stack {
    top: Entry,
    /// Where going back leads, from the title on.
    below: Vec<Entry>,
    /// The top screen's words, made again after each press, so that drawing allocates nothing.
    menu: Menu,
    ticks_on_screen: u32,
    since_press: Duration,
}

impl Stack {
    /// At the title.
    pub fn new(cx: &mut Context) -> Self {
        let top = Entry { page: screens::title(), cursor: 0 };
        let mut stack = Self {
            top,
            below: Vec::new(),
            menu: Menu::default(),
            ticks_on_screen: 0,
            since_press: Duration::ZERO,
        };
        stack.refresh(cx);
        stack
    }

    pub fn screen(&self) -> Screen {
        self.top.page.screen()
    }

    pub fn shown(&self) -> Shown<'_> {
        let seconds = f64::from(self.ticks_on_screen) / f64::from(TICKS_PER_SECOND);
        Shown {
            menu: &self.menu,
            cursor: self.top.page.own_cursor().unwrap_or(self.top.cursor),
            seconds,
        }
    }

    /// Whether a level stands still under the pause menu, or under a screen that it led to.
    pub fn is_paused(&self) -> bool {
        self.below.iter().chain([&self.top]).any(|entry| entry.page.screen() == Screen::Pause)
    }

    pub fn title(&self) -> &str {
        self.top.page.title()
    }

    pub fn music(&self) -> Option<Piece> {
        self.top.page.music()
    }

    pub fn runs_unfocused(&self, cx: &Context) -> bool {
        self.top.page.runs_unfocused(cx)
    }

    pub fn world_moves(&self, cx: &Context) -> bool {
        self.top.page.moves_world() || cx.is_scenery()
    }

    /// How fast ticks come, in percent.
    pub fn speed(&self, cx: &Context) -> u32 {
        self.top.page.speed(cx)
    }

    pub fn press(&mut self, pressed: Actions, cx: &mut Context) {
        self.since_press = Duration::ZERO;
        if self.top.page.is_deaf_at_first() && self.ticks_on_screen < DEAF_TICKS {
            return;
        }
        let resumes = pressed.in_menu().contains(Actions::PAUSE) && self.is_paused();
        let command = (self.menu.respond(self.top.cursor, pressed.in_menu()))
            .or_else(|| self.top.page.press(pressed, cx))
            .or(resumes.then_some(Command::Resume(Resume::AsItWas)));
        let Some(command) = command else { return };
        // A screen that changes itself may go on doing so while the control is held.
        if !matches!(command, Command::Changed(_)) {
            cx.controls.spend_last_press();
        }
        cx.feedback.play(command.sound());
        self.obey(command, cx);
    }

    /// Hands the top screen the controls that have just changed, and tells whether it took any.
    pub fn offer_controls(&mut self, cx: &mut Context) -> bool {
        let mut has_taken = false;
        while let Some((control, is_down)) = cx.controls.next_change() {
            // A talk or the plan does not bar the way back from a trial run.
            if is_down && control == screens::TO_THE_EDITOR && self.holds_editor() {
                while !matches!(self.screen(), Screen::Play | Screen::Editor) && self.close(cx) {}
            }
            let Some(command) = self.top.page.control(control, is_down, cx) else { continue };
            if is_down {
                cx.controls.spend_last_press();
            }
            self.obey(command, cx);
            has_taken = true;
        }
        has_taken
    }

    /// Tells whether the top screen had a use for it.
    pub fn gesture(&mut self, gesture: Gesture, cx: &mut Context) -> bool {
        self.top.page.gesture(gesture, cx).map(|command| self.obey(command, cx)).is_some()
    }

    /// Whether the editor is open, on top or under a trial run.
    pub fn holds_editor(&self) -> bool {
        self.below.iter().chain([&self.top]).any(|entry| entry.page.screen() == Screen::Editor)
    }

    #[cfg(web_shell)]
    pub fn takes_text(&self) -> bool {
        self.top.page.takes_text()
    }

    #[cfg(web_shell)]
    pub fn has_unsaved_work(&self) -> bool {
        self.below.iter().chain([&self.top]).any(|entry| entry.page.has_unsaved_work())
    }

    /// Goes back to the editor, which decides what comes of `departure`.
    pub fn leave_to_editor(&mut self, departure: Departure, cx: &mut Context) {
        while self.screen() != Screen::Editor && self.close(cx) {}
        self.depart(departure, cx);
    }

    fn depart(&mut self, departure: Departure, cx: &mut Context) {
        if let Some(command) = self.top.page.depart(departure, cx) {
            self.obey(command, cx);
        }
    }

    /// Lets real time pass while the window has the focus, paused or not. Tells whether that has
    /// changed the screen.
    pub fn wait(&mut self, elapsed: Duration, cx: &mut Context) -> bool {
        self.since_press = self.since_press.saturating_add(elapsed);
        let command = self.top.page.wait(elapsed, self.since_press, cx);
        command.map(|command| self.obey(command, cx)).is_some()
    }

    /// Lets a tick pass. With `insists`, it does so even for a world that its screen holds still.
    pub fn tick(&mut self, insists: bool, cx: &mut Context) {
        self.ticks_on_screen = self.ticks_on_screen.saturating_add(1);
        if insists || self.top.page.moves_world() {
            if let Some(command) = self.top.page.tick(cx) {
                self.obey(command, cx);
            }
        } else if cx.is_scenery() {
            cx.play.idle();
        }
        cx.wipe
            .tick((self.top.page.moves_world() && cx.play.extras.wipes).then(|| cx.play.world()));
    }

    /// The player has been taken away from the game, and releases may never arrive.
    pub fn interrupt(&mut self, cx: &mut Context) {
        cx.controls.release_all();
        cx.controls.cancel_capture();
        self.depart(Departure::Away, cx);
        match self.top.page.interrupt() {
            Some(command) => self.obey(command, cx),
            None => self.refresh(cx),
        }
    }

    pub fn draw(&self, cx: &mut Context, canvas: &mut Canvas) {
        self.top.page.draw(self.shown(), cx, canvas);
    }

    pub fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Open(route) => self.open(route, cx),
            Command::Back => {
                self.close(cx);
                return self.resume(Resume::AsItWas, cx);
            }
            Command::Resume(how) => {
                while self.screen() != Screen::Play && self.close(cx) {}
                return self.resume(how, cx);
            }
            Command::Begin(route) | Command::Leave(route) => {
                cx.controls.cancel_capture();
                self.below.clear();
                self.show(Entry { page: screens::title(), cursor: 0 }, cx);
                if !matches!(route, Route::Title) {
                    self.open(route, cx);
                }
            }
            Command::Point(item) => self.top.cursor = item,
            Command::Turn(turn, by) => cx.saves.change_settings(|settings| turn(settings, by)),
            Command::Bind(action, kind, how) => cx.controls.begin_capture(action, kind, how),
            Command::Unbind(action, control) => {
                cx.controls.clear(action, control);
                return self.obey(Command::Back, cx);
            }
            Command::ResetBindings => {
                cx.controls.reset_bindings();
                cx.notices.push("All controls are as they first were.".to_owned());
            }
            Command::Skip(stage) => {
                cx.saves.skip(&stage.id);
                return self.obey(Command::onward(&stage, &cx.saves), cx);
            }
            Command::Quit => cx.requests.push_back(Request::Quit),
            Command::Changed(_) | Command::Refresh | Command::Refuse => {}
        }
        self.refresh(cx);
    }

    /// Brings all that follows from the top screen and the settings up to date.
    pub fn refresh(&mut self, cx: &mut Context) {
        cx.controls.set_dead_zone(cx.settings().dead_zone);
        cx.feedback.follow(cx.saves.settings());
        self.menu = self.top.page.refresh(self.top.cursor, cx);
        self.top.cursor = self.top.cursor.min(self.menu.items.len().saturating_sub(1));
    }

    fn open(&mut self, route: Route, cx: &mut Context) {
        if let Some(page) = screens::open(route, cx) {
            let covered = self.show(Entry { cursor: page.first_cursor(), page }, cx);
            self.below.push(covered);
        }
    }

    /// Tells whether there was a screen to go back to.
    fn close(&mut self, cx: &mut Context) -> bool {
        self.below.pop().map(|entry| self.show(entry, cx)).is_some()
    }

    fn resume(&mut self, how: Resume, cx: &mut Context) {
        match self.top.page.resume(how, cx) {
            Some(command) => self.obey(command, cx),
            None => self.refresh(cx),
        }
    }

    /// Puts `entry` on top, and gives the one that was there.
    fn show(&mut self, entry: Entry, cx: &mut Context) -> Entry {
        if self.screen().wipes_to(entry.page.screen()) {
            cx.wipe.open();
        }
        cx.calm.forget();
        (self.ticks_on_screen, self.since_press) = (0, Duration::ZERO);
        std::mem::replace(&mut self.top, entry)
    }
}
