//! What play leaves behind: screenshots, recordings and warnings. A file's fate is told to the
//! player on screen, since nobody watches the terminal while playing.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use crate::app::{App, save_numbered};
use crate::files::{FileError, write_whole};
use crate::raster::Surface;
use crate::view::picture::write_png;

/// Writes a line to stderr. Unlike `eprintln!`, it lets the game outlive its terminal.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "warning: {message}");
}

/// Draws `frame` afresh and writes it to the first free `emberdeep-NNN.png` of the working folder.
pub fn save_screenshot(app: &mut App, frame: &mut Surface) {
    app.draw(&mut frame.canvas());
    match save_numbered(Path::new(""), "png", |path| write_png(path, frame)) {
        Ok(path) => app.notify(format!("Saved {}", path.display())),
        Err(error) => {
            warn(error);
            app.notify("The screenshot could not be saved".to_owned());
        }
    }
}

/// Replaces the recording at `path`.
pub fn save_recording(app: &mut App, path: &Path, text: &str) -> Result<(), FileError> {
    write_whole(path, text.as_bytes())
        .inspect_err(|_| app.notify("The recording could not be saved".to_owned()))
}
