//! What play leaves behind: screenshots, recordings and warnings. A file's fate is told to the
//! player on screen, since nobody watches the terminal while playing.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::app::saves::Saves;
use crate::app::{App, save_numbered};
use crate::files::{FileError, excerpt, printable, read_text, write_whole};
use crate::host::native::Disk;
use crate::raster::Surface;
use crate::view::picture::encode_png;

/// Writes a line to stderr. Unlike `eprintln!`, it lets the game outlive its terminal.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "warning: {message}");
}

/// Writes to stderr why a file that is being edited does not open, with the line at fault.
pub fn tell_fault(fault: &FileError) {
    // A pipe cannot be read twice.
    let text = fault.path.is_file().then(|| read_text(&fault.path).ok()).flatten();
    let line = text.and_then(|text| excerpt(&text, &fault.problem)).unwrap_or_default();
    let lines: String = line.lines().map(|line| printable(line) + "\n").collect();
    let _ = write!(io::stderr(), "error: {fault}\n{lines}");
}

/// Says what the game has failed to keep, once there is no screen left to say it on.
pub fn warn_of_unsaved(saves: &Saves) {
    let failures = saves.failures();
    for (what, failure) in [("results", failures.results), ("settings", failures.settings)] {
        failure.inspect(|error| warn(format_args!("your latest {what} were not saved: {error}")));
    }
}

/// Draws `frame` afresh and writes it to the first free `emberdeep-NNN.png` of the working folder.
pub fn save_screenshot(app: &mut App, frame: &mut Surface) {
    app.draw(&mut frame.canvas());
    let png = encode_png(Path::new("screenshot"), frame);
    match png.and_then(|png| save_numbered(&Disk, Path::new(""), "png", &png)) {
        Ok(path) => app.notify(format!("Saved {}", path.display())),
        Err(error) => {
            warn(error);
            app.notify("The screenshot could not be saved".to_owned());
        }
    }
}

/// Keeps the text of an attempt's replay. It gives `false` where it may only extend a replay, and
/// the attempt went another way.
pub(crate) type Recorder = Box<dyn Fn(&str) -> Result<bool, FileError>>;

/// A recorder that puts each attempt in place of the one before.
pub fn record_in(path: PathBuf) -> Recorder {
    Box::new(move |text| write_whole(&path, text.as_bytes()).map(|()| true))
}

/// Gives how the writing went, or `None` if there was none.
pub fn save_recording(
    app: &mut App,
    recorder: &Recorder,
    text: &str,
) -> Option<Result<(), FileError>> {
    match recorder(text) {
        Ok(true) => Some(Ok(())),
        Ok(false) => {
            app.notify("Not recorded: that attempt does not continue the replay".to_owned());
            None
        }
        Err(error) => {
            app.notify("The recording could not be saved".to_owned());
            Some(Err(error))
        }
    }
}
