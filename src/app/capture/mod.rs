//! Pictures that the player saves. The last ten seconds are kept as buttons, in a [`Reel`], and
//! played again for a GIF on a thread of its own, so that neither keeping nor saving holds up play.

mod projector;
mod reel;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use super::App;
use crate::files::FileError;
use projector::Film;
pub(super) use reel::{Move, Reel};

/// Where GIFs go, and the one that is being made.
#[derive(Default)]
pub(super) struct Capture {
    /// Empty for the working folder.
    folder: PathBuf,
    saving: Option<JoinHandle<Result<PathBuf, FileError>>>,
}

impl App {
    /// Has GIFs saved in `folder`, in place of the working folder.
    pub fn save_gifs_in(&mut self, folder: PathBuf) {
        self.capture.folder = folder;
    }

    pub(super) fn save_clip(&mut self) {
        // A notice that is waiting would keep the player guessing whether the key has worked.
        self.notices.dismiss();
        if self.capture.saving.is_some() {
            return self.notify("The last GIF is still being saved.".to_owned());
        }
        let names = self.controls.button_names();
        let Some(film) = Film::of(&self.play, self.settings(), names, &self.art) else {
            return self.notify("There is nothing to save yet: play or watch a level.".to_owned());
        };
        let started = format!("Saving the last {:.1} seconds as a GIF…", film.seconds());
        let folder = self.capture.folder.clone();
        let save = move || {
            // The window may be gone by now, and the notice with it.
            save_numbered(&folder, "gif", |path| film.write(path))
                .inspect_err(|error| _ = writeln!(io::stderr(), "warning: {error}"))
        };
        match thread::Builder::new().name("gif".to_owned()).spawn(save) {
            Ok(thread) => {
                self.capture.saving = Some(thread);
                self.notify(started);
            }
            Err(error) => self.notify(format!("The GIF could not be saved: {error}")),
        }
    }

    /// Tells the player of a GIF that is finished, or with `waits` of any that has been begun.
    pub(super) fn collect_clip(&mut self, waits: bool) {
        if let Some(thread) = self.capture.saving.take_if(|thread| waits || thread.is_finished()) {
            self.notify(match thread.join() {
                Ok(Ok(path)) => format!("Saved {}", path.display()),
                Ok(Err(error)) => format!("The GIF could not be saved: {error}"),
                Err(_) => "The GIF could not be saved.".to_owned(),
            });
        }
    }
}

/// Has `write` fill the first `emberdeep-NNN.ending` that `folder` lacks, and gives its path.
pub(crate) fn save_numbered(
    folder: &Path,
    ending: &str,
    write: impl FnOnce(&Path) -> Result<(), FileError>,
) -> Result<PathBuf, FileError> {
    // Making the file is what claims its name, so that not even a second game can take the same.
    let mut number = 1;
    let path = loop {
        let path = folder.join(format!("emberdeep-{number:03}.{ending}"));
        match File::create_new(&path) {
            Ok(_) => break path,
            Err(_) if path.symlink_metadata().is_ok() => number += 1,
            Err(error) => return Err(FileError::io(path, error)),
        }
    };
    write(&path).inspect_err(|_| _ = std::fs::remove_file(&path))?;
    Ok(path)
}
