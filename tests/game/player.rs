//! A player who has one device, and finds things in the menus by reading them.

use std::collections::HashSet;
use std::path::PathBuf;

use emberdeep::app::Direction::{Down, Left, Right, Up};
use emberdeep::app::Input::{ButtonDown, ButtonUp, Focused, KeyDown, KeyUp};
use emberdeep::app::saves::{Folders, Saves};
use emberdeep::app::{App, Direction, Key, PadButton, Screen};
use emberdeep::sim::{Buttons, Replay, Status};
use tempfile::TempDir;

use crate::app::{PAD, wait};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Keys,
    Pad,
}

pub const DEVICES: [Device; 2] = [Device::Keys, Device::Pad];

/// What does one job on either device.
pub type Control = (Key, PadButton);

pub const CONFIRM: Control = (Key::Enter, PadButton::South);
pub const BACK: Control = (Key::Escape, PadButton::East);
pub const PAUSE: Control = (Key::Escape, PadButton::Start);
pub const RESTART: Control = (Key::Letter('R'), PadButton::Select);

pub const fn arrow(way: Direction) -> Control {
    (Key::Arrow(way), PadButton::DPad(way))
}

pub struct Player {
    pub app: App,
    pub device: Device,
    /// The screens that were showing before or after a press.
    pub seen: HashSet<Screen>,
    /// After `app`, so that it outlasts the last write.
    pub home: TempDir,
}

impl Player {
    /// At the title, with nothing saved.
    pub fn new(device: Device) -> Self {
        let home = TempDir::new().unwrap();
        Self { app: App::new(), device, seen: HashSet::new(), home }.restarted()
    }

    /// At the title, after quitting and starting the game again.
    pub fn restarted(mut self) -> Self {
        self.app.quit();
        self.app = App::with_saves(Saves::open(Folders::within(self.home.path())));
        self.app.handle(Focused(true));
        self
    }

    pub fn hold(&mut self, (key, button): Control, is_down: bool) {
        self.seen.insert(self.app.screen());
        self.app.handle(match (self.device, is_down) {
            (Device::Keys, true) => KeyDown(key),
            (Device::Keys, false) => KeyUp(key),
            (Device::Pad, true) => ButtonDown(PAD, button),
            (Device::Pad, false) => ButtonUp(PAD, button),
        });
    }

    pub fn tap(&mut self, control: Control) {
        self.hold(control, true);
        self.hold(control, false);
    }

    pub fn point_at(&mut self, label: &str) {
        for _ in 0..20 {
            if self.app.chosen_item().is_some_and(|item| item.0 == label) {
                return;
            }
            self.tap(arrow(Down));
        }
        panic!("no {label} on {:?}:\n{}", self.app.screen(), self.app.page_text());
    }

    pub fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            self.point_at(label);
            self.tap(CONFIRM);
        }
    }

    /// What the chosen item is set to.
    pub fn value(&self) -> String {
        self.app.chosen_item().unwrap().1.to_owned()
    }

    #[track_caller]
    pub fn reads(&self, words: &str) {
        let text = self.app.page_text();
        assert!(text.contains(words), "{:?}: no {words:?} in\n{text}", self.device);
    }

    /// Waits for `screen`, and then until it listens.
    #[track_caller]
    pub fn wait_for(&mut self, screen: Screen) {
        for _ in 0..20_000 {
            if self.app.screen() == screen {
                return wait(&mut self.app, 30);
            }
            wait(&mut self.app, 1);
        }
        panic!("{:?} never led to {screen:?}", self.app.screen());
    }

    /// Presses the controls of a replay, tick by tick, skips all talk, and checks that this wins.
    /// Gives the tick and the first words of each talk.
    #[track_caller]
    pub fn win_with(&mut self, replay: &Replay) -> Vec<(u32, String)> {
        let controls = [
            (Buttons::LEFT, arrow(Left)),
            (Buttons::RIGHT, arrow(Right)),
            (Buttons::UP, arrow(Up)),
            (Buttons::DOWN, arrow(Down)),
            (Buttons::JUMP, (Key::Space, PadButton::South)),
            (Buttons::DASH, (Key::Letter('U'), PadButton::East)),
            (Buttons::ATTACK, (Key::Letter('J'), PadButton::West)),
        ];
        let mut talks = Vec::new();
        for buttons in replay.buttons().chain([Buttons::empty()]) {
            for (button, control) in controls {
                self.hold(control, buttons.contains(button));
            }
            wait(&mut self.app, 1);
            while self.app.screen() == Screen::Talk {
                talks.push((self.app.world().tick(), self.app.page_text()));
                self.tap(PAUSE);
            }
        }
        let world = self.app.world();
        assert_eq!(world.status(), Status::Won, "{}", world.level().name());
        talks
    }

    /// Runs right until `screen` shows.
    #[track_caller]
    pub fn run_to(&mut self, screen: Screen) {
        self.hold(arrow(Right), true);
        self.wait_for(screen);
        self.hold(arrow(Right), false);
    }

    /// Puts a file in the folder of the player's own levels.
    pub fn write_level(&self, name: &str, text: &str) -> PathBuf {
        let path = self.app.saves().levels_folder().unwrap().join(name);
        std::fs::write(&path, text).unwrap();
        path
    }

    /// Drops a level on the window.
    pub fn drop_level(&mut self, text: &str) {
        let path = self.write_level("dropped.txt", text);
        self.app.open_file(&path);
        assert_eq!(self.app.screen(), Screen::Play, "{:?}", self.app.notice());
    }
}
