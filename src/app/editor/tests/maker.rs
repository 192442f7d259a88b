//! A maker who works the editor through its devices, and reads the screen.

use std::sync::Arc;
use std::time::Duration;

use super::super::camera::Camera;
use crate::app::input::{Direction, Gesture, Input, Key, MouseButton, PadButton, PadId};
use crate::app::saves::{Folders, Saves};
use crate::app::{Address, App, Screen, Source};
use crate::host::Host;
use crate::host::memory::Memory;
use crate::raster::Surface;
use crate::sim::blueprint::Point;
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};

pub const FILE: &str = "/caves/mine.txt";
pub const TAB: Key = Key::Place("Tab");

pub struct Maker {
    pub app: App,
    pub memory: Arc<Memory>,
    host: Host,
}

impl Maker {
    /// At the title.
    pub fn arrive() -> Self {
        let (memory, host) = Memory::host();
        Self { app: App::new(), memory, host }.restarted()
    }

    /// In the editor, on a new level.
    pub fn new() -> Self {
        let mut maker = Self::arrive();
        maker.choose("Level editor");
        maker
    }

    /// In the editor, on a file that holds `text`.
    pub fn on(text: &str) -> Self {
        let mut maker = Self::arrive();
        maker.memory.put(FILE, text);
        maker.open(FILE);
        maker
    }

    pub fn open(&mut self, name: &str) {
        self.app
            .for_shell()
            .edit(Some(Source::open(&Address::Named(name.into()), &*self.memory).unwrap()));
    }

    /// At the title again, as after a crash.
    pub fn restarted(mut self) -> Self {
        self.app = App::with_saves(Saves::open_on(self.host.clone(), Folders::within("/home")));
        self.app.handle(Input::Focused(true));
        self
    }

    pub fn tap(&mut self, key: Key) {
        self.app.handle(Input::KeyDown(key));
        self.app.handle(Input::KeyUp(key));
    }

    pub fn push(&mut self, button: PadButton) {
        self.app.handle(Input::ButtonDown(PadId(0), button));
        self.app.handle(Input::ButtonUp(PadId(0), button));
    }

    pub fn shortcut(&mut self, letter: char) {
        self.app.gesture(Gesture::Shortcut(letter));
    }

    /// Types in place of what the field holds, and presses Enter.
    pub fn answer(&mut self, text: &str) {
        self.shortcut('A');
        text.chars().for_each(|it| self.app.gesture(Gesture::Typed(it)));
        self.tap(Key::Enter);
    }

    pub fn arrows(&mut self, [across, down]: Point) {
        use Direction::*;
        for (count, ways) in [(across, [Left, Right]), (down, [Up, Down])] {
            (0..count.abs()).for_each(|_| self.tap(Key::Arrow(ways[usize::from(count > 0)])));
        }
    }

    /// Drags over the cells of a new level, whose camera has not moved.
    pub fn drag(&mut self, button: MouseButton, cells: &[Point]) {
        let camera = Camera::new([0, 0], Source::blank().blueprint.size());
        self.app.gesture(Gesture::Point(camera.middle_of(cells[0])));
        self.app.gesture(Gesture::Mouse(button, true));
        cells.iter().for_each(|&cell| self.app.gesture(Gesture::Point(camera.middle_of(cell))));
        self.app.gesture(Gesture::Mouse(button, false));
    }

    pub fn chosen(&self) -> (&str, &str) {
        self.app.chosen_item().unwrap_or_default()
    }

    #[track_caller]
    pub fn point_at(&mut self, label: &str) {
        for _ in 0..100 {
            if self.chosen().0.starts_with(label) {
                return;
            }
            self.arrows([0, 1]);
        }
        panic!("no {label} in\n{}", self.app.page_text());
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.point_at(label);
        self.tap(Key::Enter);
    }

    /// Finds a brush in the palette by its name, on the tab of this number.
    #[track_caller]
    pub fn take(&mut self, tab: usize, name: &str) {
        self.tap(Key::Place("Digit1"));
        self.tap(Key::Letter('T'));
        (0..tab).for_each(|_| self.tap(TAB));
        for step in 1..400 {
            if self.chosen().0.eq_ignore_ascii_case(name) {
                return self.tap(Key::Enter);
            }
            // On the row of tabs nothing is chosen, and sideways would change the tab.
            self.arrows(if step % 19 == 0 || self.chosen().0.is_empty() { [0, 1] } else { [1, 0] });
        }
        panic!("the palette has no {name}");
    }

    /// Lets a frame's time pass, and each job take a step.
    pub fn frame(&mut self) {
        self.memory.step_jobs();
        self.app.advance(Duration::from_micros(16_667));
    }

    #[track_caller]
    pub fn wait_to_read(&mut self, words: &str) {
        for _ in 0..20_000 {
            if self.app.page_text().contains(words) {
                return;
            }
            self.frame();
        }
        self.reads(words);
    }

    #[track_caller]
    pub fn reads(&self, words: &str) {
        assert!(self.app.page_text().contains(words), "no {words:?} in\n{}", self.app.page_text());
    }

    /// Holds right until the trial run is won and over.
    pub fn run_right(&mut self) {
        assert_eq!(self.app.screen(), Screen::Play);
        self.app.handle(Input::KeyDown(Key::Arrow(Direction::Right)));
        for _ in 0..1000 {
            if self.app.screen() == Screen::Play {
                self.frame();
            }
        }
        self.app.handle(Input::KeyUp(Key::Arrow(Direction::Right)));
    }

    /// Saves, and gives what [`FILE`] then holds.
    pub fn saved(&mut self) -> String {
        self.shortcut('S');
        self.memory.text(FILE).unwrap()
    }

    pub fn picture(&mut self) -> Surface {
        let mut frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
        self.app.draw(&mut frame.canvas());
        frame
    }
}
