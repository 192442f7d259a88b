//! What the game is showing and how it should be shown and heard, for the shell and for tests.

use std::sync::Arc;

use super::display::DisplayOptions;
use super::feedback::Volumes;
use super::for_shell::ForShell;
use super::page::{Screen, Shown};
use super::saves::Saves;
use super::ui::menu::Menu;
use super::{App, Focus};
use crate::lab::Lab;
use crate::sim::World;
use crate::sound::{Piece, Tune};
use crate::view::pad;

impl App {
    /// The requests that only our own shells and commands may make.
    pub(crate) fn for_shell(&mut self) -> ForShell<'_> {
        ForShell { app: self }
    }

    /// The screen that is showing.
    pub fn screen(&self) -> Screen {
        self.stack.screen()
    }

    /// The label of the menu item under the cursor, and what it is set to.
    pub fn chosen_item(&self) -> Option<(&str, &str)> {
        let Shown { menu, cursor, .. } = self.stack.shown();
        menu.items.get(cursor).map(|item| (item.label.as_str(), item.value.as_str()))
    }

    /// The words of the page that is showing, a line for each part. Only the chosen item has its hint.
    pub fn page_text(&self) -> String {
        let Shown {
            menu: Menu { heading, trophy, prose, facts, totals, items, footer, .. },
            cursor,
            ..
        } = self.stack.shown();
        let facts = trophy
            .iter()
            .chain(facts)
            .chain(totals)
            .map(|fact| format!("{}: {}", fact.label, fact.value));
        let rows = items.iter().map(|item| format!("{}: {}", item.label, item.value));
        let hint = items.get(cursor).map(|item| item.hint.join(" "));
        let lines = [heading.clone(), prose.join(" ")].into_iter().chain(facts).chain(rows);
        lines.chain(hint).chain([pad::in_words(footer)]).collect::<Vec<_>>().join("\n")
    }

    /// The notice that is showing.
    pub fn notice(&self) -> Option<&str> {
        self.cx.notices.showing()
    }

    /// The world that is showing.
    pub fn world(&self) -> &World {
        self.cx.play.world()
    }

    /// The lives left, counting the one in use.
    pub fn lives(&self) -> u32 {
        self.cx.play.run().lives()
    }

    /// The player's settings and records.
    pub fn saves(&self) -> &Saves {
        &self.cx.saves
    }

    /// The lab, if it has been entered.
    pub fn lab(&self) -> Option<&Lab> {
        self.cx.kept.lab.as_ref()
    }

    /// The words that the X-ray showed in the last frame, a line for each part.
    pub fn xray_text(&self) -> &str {
        if self.xray.shows_on(self.screen()) { self.xray.words() } else { "" }
    }

    /// Whether no game time is passing, so that the caller may sleep for longer.
    pub fn is_idle(&self) -> bool {
        self.stack.is_paused() || self.is_left()
    }

    /// Whoever edits a shader or a timeline in another window wants to see it move.
    pub(crate) fn is_live_coding(&self) -> bool {
        self.stack.runs_unfocused(&self.cx)
    }

    /// Whether the player has gone to another window, and wants nothing of this one meanwhile.
    pub(super) fn is_left(&self) -> bool {
        self.focus == Focus::Lost && !self.is_live_coding()
    }

    /// Whether [`App::draw`] might give another picture than last time.
    pub fn needs_drawing(&self) -> bool {
        self.needs_drawing
    }

    /// How frames are to be shown now. The window follows at once.
    pub fn display(&self) -> DisplayOptions {
        let (chosen, (shader, scaling)) =
            (self.cx.settings().display, self.cx.kept.borrowed_display);
        DisplayOptions {
            shader: shader.unwrap_or(chosen.shader),
            scaling: scaling.unwrap_or(chosen.scaling),
            ..chosen
        }
    }

    /// The piece that should be playing.
    pub fn music(&self) -> Piece {
        match self.screen() {
            _ if let Some(piece) = self.stack.music() => piece,
            _ if self.cx.is_scenery() => Piece::Title,
            Screen::Demo | Screen::Victory => Piece::Title,
            _ => self.cx.feedback.boss_music().unwrap_or(Piece::of(self.world().level())),
        }
    }

    /// The demo's music, which plays in place of any piece, and its time unless that stands still.
    #[cfg_attr(not(any(test, feature = "desktop", web_shell)), expect(dead_code))]
    pub(crate) fn soundtrack(&self) -> Option<(&Arc<Tune>, Option<f64>)> {
        let demo = self.cx.kept.demo.as_ref().filter(|_| self.screen() == Screen::Timeline)?;
        Some((demo.tune(), (demo.is_running() && !self.is_left()).then(|| demo.time())))
    }

    /// Whether the music should have its [layer of danger](crate::sound::SampleStream::set_danger).
    #[doc(hidden)]
    pub fn is_in_danger(&self) -> bool {
        self.music() != Piece::Title && self.cx.feedback.is_in_danger()
    }

    /// The volumes for this moment: the chosen ones, ducked in a pause and silent without focus.
    pub fn volumes(&self) -> Volumes {
        if self.is_left() {
            return Volumes { music: 0.0, effects: 0.0, rumble: 0.0 };
        }
        self.cx.feedback.volumes(matches!(self.screen(), Screen::Pause | Screen::GameOver))
    }

    /// The window's title, in parts to be joined, so that checking it allocates nothing.
    pub fn title(&self) -> [&str; 3] {
        let state = match self.screen() {
            _ if self.stack.is_paused() => " - paused",
            Screen::Play | Screen::Talk => "",
            Screen::GameOver => " - game over",
            Screen::Victory => " - victory",
            Screen::Results => " - cleared",
            Screen::Watch => " - replay",
            Screen::Editor => return ["Emberdeep - editor", " - ", self.stack.title()],
            Screen::Lab => return ["Emberdeep - lab", " - ", self.lab().map_or("", Lab::name)],
            Screen::Timeline => return ["Emberdeep - demo", " - ", self.stack.title()],
            _ => return ["Emberdeep", "", ""],
        };
        ["Emberdeep - ", self.world().level().name(), state]
    }
}

/// What only a browser's page asks.
#[cfg(web_shell)]
impl App {
    pub(crate) fn shows_xray(&self) -> bool {
        self.xray.shows_on(self.screen())
    }

    pub(crate) fn holds_editor(&self) -> bool {
        self.stack.holds_editor()
    }

    pub(crate) fn takes_text(&self) -> bool {
        self.stack.takes_text()
    }

    pub(crate) fn has_unsaved_work(&self) -> bool {
        self.stack.has_unsaved_work()
    }
}
