//! Files that come in, by a drop or from the picker, and those that go out as downloads.

use std::path::Path;

use super::Shell;
use crate::app::save_numbered;
use crate::app::saves::Bundle;
use crate::catalog;
use crate::files::{FileError, ends_in, read_text_in};
use crate::view::picture::encode_png;

/// The largest file that is kept among the player's levels. A browser has about 5 MB for all saves.
const MAX_KEPT_KIB: usize = 256;

impl Shell {
    pub(super) fn open(&mut self, name: &str, bytes: &[u8]) {
        let path = self.browser.offer(name, bytes);
        if self.app.holds_editor() && !ends_in(&path, &[Bundle::ENDING]) {
            return self.edit_copy(&path);
        }
        self.app.open_file(&path);
        if catalog::may_hold_levels(&path)
            && catalog::find_in_file(&*self.browser, &path).iter().any(|it| it.level.is_ok())
            && let Err(cause) = self.keep(&path)
        {
            self.app.notify(format!("It is not kept in Your levels: {cause}."));
        }
    }

    /// A page cannot write to the file that it was given, so the editor gets a copy, as from a code.
    fn edit_copy(&mut self, path: &Path) {
        let entries = catalog::find_in_file(&*self.browser, path);
        let parcel = entries.first().and_then(|entry| entry.parcel().ok());
        match parcel.map(|it| it.to_code()) {
            Some(Ok(code)) => self.app.for_shell().open_code(code),
            Some(Err(problem)) => self.app.notify(format!("Not opened: {}.", problem.message)),
            // The editor says what is wrong with it.
            None => self.app.open_file(path),
        }
    }

    /// A player here has no folder to put levels in, so those that are opened stay.
    fn keep(&self, path: &Path) -> Result<(), String> {
        let cause = |error: FileError| error.problem.message;
        let text = read_text_in(&*self.browser, path).map_err(cause)?;
        if text.len() > MAX_KEPT_KIB << 10 {
            return Err(format!("it is larger than {MAX_KEPT_KIB} KiB"));
        }
        self.app.saves().keep_levels([(path.to_string_lossy().into_owned(), text)]).map_err(cause)
    }

    pub(super) fn export(&mut self) {
        let text = self.app.saves().export().and_then(|bundle| {
            bundle.into_text().map_err(|problem| FileError::new("The export", problem))
        });
        self.download(Bundle::ENDING, text.map(String::into_bytes));
    }

    pub(super) fn save_screenshot(&mut self) {
        self.app.draw(&mut self.frame.canvas());
        self.download("png", encode_png(Path::new("The screenshot"), &self.frame));
    }

    fn download(&mut self, ending: &str, bytes: Result<Vec<u8>, FileError>) {
        let saved = bytes.and_then(|it| save_numbered(&*self.browser, Path::new(""), ending, &it));
        let notice = saved.map(|path| format!("Saved {}", path.display()));
        self.app.notify(notice.unwrap_or_else(|error| error.to_string()));
    }
}
