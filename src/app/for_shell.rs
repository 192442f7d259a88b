//! What our own shells and commands ask of the game, beyond the public methods of [`App`].

#[cfg(web_shell)]
use std::path::Path;
use std::sync::Arc;

use super::App;
use super::campaign::Stage;
use super::command::{Command, Route};
use super::display::{Scaling, Shader};
use super::editor::file::Source;
#[cfg(web_shell)]
use super::input::Actions;
use super::page::Departure;
#[cfg(web_shell)]
use super::page::Screen;
use super::ui::faults::{Faults, explain};
use crate::demo::Demo;
use crate::files::FileError;
use crate::lab::Lab;
use crate::sim::{Level, Replay};
use crate::workshop::{Reloaded, Workshop};

/// The game, lent for one request by [`App::for_shell`].
pub struct ForShell<'a> {
    pub(super) app: &'a mut App,
}

/// The editor.
#[cfg_attr(not(feature = "desktop"), allow(dead_code))]
impl ForShell<'_> {
    /// Opens the editor, on a level or on a new one.
    pub fn edit(self, source: Option<Source>) {
        self.app.obey(Command::Begin(Route::Editor(source.map(Box::new))));
    }

    /// Asks the shell to quit: at once, or when the maker has said what to do with unsaved work.
    pub fn ask_to_quit(self) {
        self.app.needs_drawing = true;
        match self.app.stack.holds_editor() {
            true => self.app.stack.leave_to_editor(Departure::Close, &mut self.app.cx),
            false => self.app.obey(Command::Quit),
        }
    }
}

/// What the command line asks for.
#[cfg_attr(not(feature = "desktop"), allow(dead_code))]
impl<'a> ForShell<'a> {
    /// Shows frames in this way until the player opens the picture options. Nothing is saved.
    pub fn borrow_display(self, shader: Option<Shader>, scaling: Option<Scaling>) {
        self.app.cx.kept.borrowed_display = (shader, scaling);
    }

    /// Goes to the demo's screen, with `demo` on show.
    pub fn enter_demo(self, demo: Demo) {
        self.app.cx.kept.demo = Some(demo);
        self.app.obey(Command::Open(Route::Timeline));
    }

    /// As [`App::play`], where a level may come with its author's winning run.
    pub fn play_proved(self, levels: Vec<(Arc<Level>, Option<Replay>)>) {
        self.app.play_stages(levels.into_iter().map(|(it, run)| Stage::proved(&it, run)).collect());
    }

    /// Runs `replay` as a ghost beside each attempt at the current level.
    pub fn race(self, replay: &Replay) {
        self.app.cx.play.race(replay.buttons().collect(), true);
    }

    /// Readies the levels in play to be edited in another window: deaths cost no lives, and a
    /// pause leaves the picture in sight while that window has the focus.
    pub fn make_way_for_edits(self) {
        self.app.cx.play.open_to_edits();
    }

    /// Takes the workshop's art and the levels that it has read again, and tells its first warning.
    pub fn take_from(self, workshop: &mut Workshop) {
        self.app.cx.art = Arc::clone(&workshop.kit.art);
        if let Some(Reloaded { levels, places }) = workshop.take_levels() {
            self.app.cx.play.replace_levels(levels, &places);
        }
        if let Some((demo, timeline)) =
            self.app.cx.kept.demo.as_mut().zip(workshop.kit.timeline.take())
        {
            demo.replace(timeline);
        }
        // Notices queue, and a save should not be told of long after the next.
        if let Some(warning) = workshop.take_warnings().first() {
            self.app.cx.notices.dismiss();
            self.app.notify(explain(warning));
        }
        self.app.refresh();
    }

    /// The lab, if it has been entered, to be handed a shader.
    pub fn lab_mut(self) -> Option<&'a mut Lab> {
        self.app.cx.kept.lab.as_mut()
    }

    /// Shows why files do not open, until it is called again.
    pub fn show_faults<'f>(self, faults: impl Iterator<Item = &'f FileError>) {
        self.app.faults = Faults::new(faults);
        self.app.needs_drawing = true;
    }
}

/// What a browser's page asks for.
#[cfg(web_shell)]
impl ForShell<'_> {
    pub fn save_clip(self) {
        self.app.cx.save_clip();
        self.app.needs_drawing = true;
    }

    pub fn request_screenshot(self) {
        self.app.press(Actions::SCREENSHOT);
    }

    pub fn share_as_links_to(self, page: String) {
        self.app.cx.link_base = Some(page);
    }

    /// Unlike a paste, it never goes into a text field, and it ends a trial run.
    pub fn open_code(self, text: String) {
        self.app.needs_drawing = true;
        match self.app.stack.holds_editor() {
            true => self.app.stack.leave_to_editor(Departure::ToCode(text), &mut self.app.cx),
            false => self.app.open_text(&text),
        }
    }

    /// Shows `source` as the user's own shader, from any screen.
    pub fn run_shader(self, path: &Path, source: &str) {
        if self.app.screen() != Screen::Lab {
            self.app.interrupt();
            self.app.obey(Command::Open(Route::Lab));
        }
        let lab = self.app.cx.kept.lab.get_or_insert_default();
        lab.load_shader(path, source, &*self.app.cx.saves.host().storage);
        self.app.needs_drawing = true;
    }

    pub fn take_wish_for_a_file(self) -> bool {
        std::mem::take(&mut self.app.cx.wants_a_file)
    }
}
