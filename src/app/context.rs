//! What all screens share: the one play, the player's saves and controls, and the ways to be heard.

use std::collections::VecDeque;
use std::sync::Arc;

use super::calm::Calm;
use super::campaign::{self, Stage};
use super::capture::{Clips, Film};
use super::display::{Scaling, Shader};
use super::feedback::Feedback;
use super::hearing::Heard;
use super::input::Controls;
use super::play::Play;
use super::saves::{Saves, Settings};
use super::trail::Trail;
use super::ui::notice::Notices;
use crate::demo::Demo;
use crate::lab::Lab;
use crate::raster::Canvas;
use crate::sim::{Level, Replay};
use crate::view::{Art, Probe, Wipe};

/// Something that the game wants done outside itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Save a picture of the frame.
    Screenshot,
    /// Store this text of a replay, in place of the one before.
    SaveRecording(String),
    /// Close the window.
    Quit,
}

pub struct Context {
    /// What is played or watched, or shows behind a menu.
    pub play: Play,
    is_scenery: bool,
    pub wipe: Wipe,
    pub calm: Calm,
    pub art: Arc<Art>,
    pub saves: Saves,
    pub controls: Controls,
    pub feedback: Feedback,
    pub notices: Notices,
    pub clips: Clips,
    pub requests: VecDeque<Request>,
    /// Text for the clipboard, until the shell takes it.
    pub copied: Option<String>,
    /// The address of the page that the game runs in, with which a shared level is a link.
    pub link_base: Option<String>,
    /// Whether the page is to let the player pick a file.
    #[cfg(web_shell)]
    pub wants_a_file: bool,
    pub kept: Kept,
}

/// What screens leave behind, to find it again when they next open.
pub struct Kept {
    /// The level of the map that was last played or pointed at.
    pub bookmark: &'static Stage,
    pub lab: Option<Lab>,
    pub demo: Option<Demo>,
    pub heard: Heard,
    /// What the last trial run from the editor has left.
    pub trail: Trail,
    /// What the command line has asked for in place of the picture options, until those are opened.
    pub borrowed_display: (Option<Shader>, Option<Scaling>),
}

impl Context {
    pub fn new(saves: Saves, scenery: &Arc<Level>) -> Self {
        let (mut controls, mut notices) = (Controls::default(), Notices::default());
        controls.restore(&saves.settings().bindings).into_iter().for_each(|it| notices.push(it));
        Self {
            play: Play::of(scenery),
            is_scenery: true,
            wipe: Wipe::default(),
            calm: Calm::default(),
            art: Arc::clone(Art::builtin()),
            kept: Kept {
                bookmark: campaign::resume_point(&saves),
                lab: None,
                demo: None,
                heard: Heard::default(),
                trail: Trail::default(),
                borrowed_display: (None, None),
            },
            saves,
            controls,
            feedback: Feedback::new(),
            notices,
            clips: Clips::default(),
            requests: VecDeque::new(),
            copied: None,
            link_base: None,
            #[cfg(web_shell)]
            wants_a_file: false,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.saves.settings()
    }

    /// Takes up saves that have changed from outside the game.
    pub fn follow_saves(&mut self) {
        self.kept.bookmark = campaign::resume_point(&self.saves);
        let faults = self.controls.restore(&self.saves.settings().bindings);
        faults.into_iter().for_each(|fault| self.notices.push(fault));
    }

    /// Puts `play` in place of the one before, whose recording ends.
    pub fn start(&mut self, play: Play) {
        self.play.finish_recording();
        self.requests.extend(self.play.take_recording().map(Request::SaveRecording));
        (self.play, self.is_scenery) = (play, false);
    }

    /// Lets `level` live on its own behind the menus, unless it already does.
    pub fn show_scenery(&mut self, level: &Arc<Level>) {
        if !(self.is_scenery && Arc::ptr_eq(level, self.play.world().level())) {
            self.start(Play::of(level));
            self.is_scenery = true;
        }
    }

    /// The same, from where `opening` leaves its hero.
    pub fn show_scenery_after(&mut self, level: &Arc<Level>, opening: &Replay) {
        self.start(Play::of(level));
        self.is_scenery = true;
        opening.buttons().for_each(|held| _ = self.play.step(held));
    }

    pub fn is_scenery(&self) -> bool {
        self.is_scenery
    }

    /// Draws the play as the player has chosen to see it.
    pub fn draw_play(
        &mut self,
        fraction: f64,
        with_hud: bool,
        probe: &mut impl Probe,
        canvas: &mut Canvas,
    ) {
        self.play.dress(&self.art, self.saves.settings(), self.controls.button_names());
        self.play.draw(fraction, with_hud.then(|| self.play.hud()), probe, canvas);
    }

    pub fn save_clip(&mut self) {
        let film = Film::of(&self.play, self.settings(), self.controls.button_names(), &self.art);
        // A notice that is waiting would keep the player guessing whether the key has worked.
        self.notices.dismiss();
        self.notices.push(self.clips.save(film, self.saves.host()));
    }
}
