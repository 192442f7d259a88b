//! All that the editor knows: the open level, the hand, the camera and the open panels.

use std::sync::Arc;
use std::time::Duration;

use super::camera::Camera;
use super::checker::Checker;
use super::draft::DraftKeeper;
use super::file::{LevelFile, Source};
use super::hand::Hand;
use super::history::History;
use super::keys::Device;
use super::order::Aid;
use super::panels::Panel;
use crate::app::context::Context;
use crate::app::input::DeviceKind;
use crate::app::trail::Trail;
use crate::sim::blueprint::{Blueprint, HERO};
use crate::sim::{Level, Replay};

/// How long news shows, and how much longer for each character.
const NEWS_TIME: [Duration; 2] = [Duration::from_millis(2500), Duration::from_millis(45)];

/// A sentence for the status line.
pub struct News {
    pub text: String,
    pub is_bad: bool,
    pub time_left: Duration,
}

pub struct State {
    pub file: LevelFile,
    pub history: History,
    pub checker: Checker,
    pub drafts: DraftKeeper,
    pub hand: Hand,
    pub camera: Camera,
    /// The path of the last trial run.
    pub trail: Trail,
    /// The maker's fastest win from the start, and the level that it won.
    pub own_win: Option<(Arc<Level>, Replay)>,
    /// The last is on top.
    pub panels: Vec<Panel>,
    pub news: Option<News>,
    pub clip: Option<Blueprint>,
    /// Whether each [`Aid`] shows.
    pub aids: [bool; 3],
    pub device: Device,
    /// Where the mouse points, while it is in the window.
    pub pointer: Option<[i32; 2]>,
}

impl State {
    pub fn new(source: Source, cx: &Context) -> Self {
        let drafts = DraftKeeper::new(&cx.saves, &source);
        let Source { file, blueprint, known_win, .. } = source;
        let start = blueprint.find(HERO).next().unwrap_or(blueprint.size().map(|side| side / 2));
        let is_on_pad = cx.controls.last_used().kind() == DeviceKind::Pad;
        Self {
            file,
            checker: Checker::new(Arc::clone(&cx.saves.host().jobs), known_win),
            drafts,
            hand: Hand::new(
                blueprint.rule_set(),
                [(start[0] + 3).min(blueprint.size()[0] - 1), start[1]],
            ),
            camera: Camera::new(start, blueprint.size()),
            history: History::new(blueprint),
            trail: Trail::default(),
            own_win: None,
            panels: Vec::new(),
            news: None,
            clip: None,
            aids: [true, true, false],
            device: if is_on_pad { Device::Pad } else { Device::Keys },
            pointer: None,
        }
    }

    /// The level as it shows, with the drag that is under way.
    pub fn level(&self) -> &Blueprint {
        &self.history.now
    }

    pub fn has_unsaved_work(&self) -> bool {
        *self.history.settled() != self.file.saved
    }

    pub fn shows(&self, aid: Aid) -> bool {
        self.aids[aid as usize]
    }

    pub fn say(&mut self, text: impl Into<String>) {
        let text = text.into();
        let time_left = NEWS_TIME[0] + NEWS_TIME[1] * text.len().min(200) as u32;
        self.news = Some(News { text, is_bad: false, time_left });
    }

    pub fn complain(&mut self, text: impl Into<String>) {
        self.say(text);
        self.news.iter_mut().for_each(|news| news.is_bad = true);
    }
}
