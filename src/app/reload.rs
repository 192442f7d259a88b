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
        self.play.open_to_edits();
    }

    /// Takes the workshop's art and the levels that it has read again, and tells its first warning.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog;

    #[test]
    fn an_edit_reaches_the_watched_run_and_no_later_one() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["first.txt", "second.txt"].map(|name| folder.path().join(name));
        let save = |coins: usize| {
            let text = format!("@.{}\n##{}", "o".repeat(coins), "#".repeat(coins));
            paths.iter().for_each(|path| std::fs::write(path, &text).unwrap());
        };
        save(1);
        let names = paths.each_ref().map(|path| path.to_str().unwrap());
        let mut workshop = Workshop::default();
        for (place, name) in names.into_iter().enumerate() {
            workshop.watch_levels(name, place, 1);
        }
        let mut app = App::playing(names.map(|name| catalog::open(name).unwrap()).to_vec());
        app.make_way_for_edits();
        let mut edit = |app: &mut App, coins| {
            save(coins);
            assert_eq!([workshop.poll(), workshop.poll()], [false, true]);
            app.take_from(&mut workshop);
        };

        edit(&mut app, 2);
        assert_eq!(app.world().coins_left(), 2);

        let other = catalog::open("classic-1").unwrap();
        app.play(vec![Arc::clone(&other)]);
        edit(&mut app, 3);
        assert!(Arc::ptr_eq(app.world().level(), &other));
    }
}
