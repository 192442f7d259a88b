//! Taking up the player's own art and edited levels in the middle of a game.

use std::sync::Arc;

use super::{App, screens};
use crate::files::FileError;
use crate::workshop::Workshop;

impl App {
    /// Readies the game to be played beside an editor: deaths cost no lives, and a pause leaves
    /// the picture in sight while another window has the focus.
    pub(crate) fn make_way_for_edits(&mut self) {
        self.is_beside_an_editor = true;
        self.play.forgo_lives();
    }

    pub(crate) fn take_from(&mut self, workshop: &mut Workshop) {
        self.art = Arc::clone(&workshop.kit.art);
        for (place, level) in workshop.take_levels() {
            self.play.replace_level(place, level);
        }
        // Notices queue, and a save should not be told of long after the next.
        if let Some(warning) = workshop.take_warnings().first() {
            self.notices.dismiss();
            self.notify(screens::explain(warning));
        }
        self.refresh();
    }

    /// Shows why files do not open, until it is called again.
    pub(crate) fn show_faults<'a>(&mut self, faults: impl Iterator<Item = &'a FileError>) {
        self.faults = screens::Faults::new(faults);
        self.needs_drawing = true;
    }
}
