//! The one rule for every file that a command writes: no output destroys an input.
//!
//! A command claims its [`Destination`] once it has read its inputs, and before any long work. It
//! is refused a file that it reads, a read-only file, and one that holds something else than it
//! writes. The replay that it continues is only ever extended, and a stream is only appended to.

mod place;
mod replay;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::ImageFormat;

use crate::app::saves::Bundle;
use crate::catalog;
use crate::files::{FileError, Problem, read_text, write_whole};
use crate::sim::{Document, Level, Replay};
use crate::tiled;
use place::Place;

/// A file that a command reads, and what it is to the user, such as `level`.
pub(super) struct Input<'a>(pub &'static str, pub &'a Path);

/// What is written, and so what may be replaced.
enum Content {
    Level,
    /// Only one that was made of a level is replaced, since any other holds more than we keep.
    Map,
    Picture,
    Saves,
    Sound,
    Replay(Arc<Level>),
    /// More of the replay that is there.
    Sequel(Arc<Level>),
}

/// Somewhere that a command may write.
pub(super) struct Destination {
    /// As the user named it.
    path: PathBuf,
    place: Place,
    content: Content,
}

impl Destination {
    pub fn for_picture<'a>(
        path: &Path,
        inputs: impl IntoIterator<Item = Input<'a>>,
    ) -> Result<Self, FileError> {
        Self::claim(path, Content::Picture, inputs)
    }

    pub fn for_level<'a>(
        path: &Path,
        is_map: bool,
        inputs: impl IntoIterator<Item = Input<'a>>,
    ) -> Result<Self, FileError> {
        Self::claim(path, if is_map { Content::Map } else { Content::Level }, inputs)
    }

    pub fn for_sound<'a>(
        path: &Path,
        inputs: impl IntoIterator<Item = Input<'a>>,
    ) -> Result<Self, FileError> {
        Self::claim(path, Content::Sound, inputs)
    }

    pub fn for_saves(path: &Path) -> Result<Self, FileError> {
        Self::claim(path, Content::Saves, [])
    }

    /// For a replay that begins in `level` with the one in `opening`, which may be `path` itself.
    pub fn for_replay<'a>(
        path: &Path,
        level: &Arc<Level>,
        opening: Option<&'a Path>,
        inputs: impl IntoIterator<Item = Input<'a>>,
    ) -> Result<Self, FileError> {
        let is_sequel = opening.is_some_and(|it| is_same_file(path, it)) && !is_stream(path);
        let content = if is_sequel { Content::Sequel } else { Content::Replay };
        let opening = opening.filter(|_| !is_sequel).map(|it| Input("replay", it));
        Self::claim(path, content(Arc::clone(level)), inputs.into_iter().chain(opening))
    }

    fn claim<'a>(
        path: &Path,
        content: Content,
        inputs: impl IntoIterator<Item = Input<'a>>,
    ) -> Result<Self, FileError> {
        let place = Place::of(path).map_err(|error| FileError::io(path, error))?;
        let destination = Self { path: path.to_owned(), place, content };
        if let Some(Input(what, input)) = inputs.into_iter().find(|it| is_same_file(path, it.1)) {
            let alias =
                if input == path { String::new() } else { format!(" as {}", input.display()) };
            let cause = format!("the output would replace this {what}, which is being read{alias}");
            return Err(destination.refusal(cause));
        }
        destination.check()?;
        destination.place.probe().map_err(|error| FileError::io(path, error))?;
        Ok(destination)
    }

    /// Refuses a file that may not be replaced.
    fn check(&self) -> Result<(), FileError> {
        let Place::File(file) = &self.place else { return Ok(()) };
        let Ok(about) = file.metadata() else { return Ok(()) };
        let failed = |error| FileError::io(&self.path, error);
        if about.permissions().readonly() {
            return Err(self.refusal("the file is read-only"));
        }
        let (fits, kind) = match &self.content {
            _ if about.len() == 0 => return Ok(()),
            Content::Picture => (is_picture(file).map_err(failed)?, "PNG or GIF picture"),
            Content::Level => {
                (Document::read(read_text(file)?.as_str()).looks_like_level(), "level")
            }
            Content::Map => (tiled::is_exported(&read_text(file)?), "map that `convert` wrote"),
            Content::Sound => (is_wav(file).map_err(failed)?, "WAV sound"),
            Content::Saves => (Bundle::parse(&read_text(file)?).is_ok(), "set of exported saves"),
            Content::Replay(level) | Content::Sequel(level) => {
                File::open(file).map_err(failed)?;
                (read_text(file).is_ok_and(|text| replay::is_replay(&text, file, level)), "replay")
            }
        };
        let cause = format!("the file holds something other than a {kind}, so it is not replaced");
        if fits { Ok(()) } else { Err(self.refusal(cause)) }
    }

    /// Whether what is written goes to stdout, which must then carry nothing else.
    pub fn is_stdout(&self) -> bool {
        matches!(self.place, Place::Stdout)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        // Another file may have come there during the work.
        self.check()?;
        let written = match &self.place {
            Place::File(file) => {
                return write_whole(file, bytes)
                    .map_err(|it| FileError::new(&self.path, it.problem));
            }
            Place::Stdout => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Place::Stderr => io::stderr().write_all(bytes),
            Place::Stream(path) => {
                File::options().append(true).open(path).and_then(|mut it| it.write_all(bytes))
            }
        };
        match written {
            // A reader such as `head` that has seen enough is no failure.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            written => written.map_err(|error| FileError::io(&self.path, error)),
        }
    }

    /// Writes the text of a replay, and tells whether the file now has all of it. That is not so
    /// where the file is to be extended, and `text` goes another way.
    pub fn write_replay(&self, text: &str) -> Result<bool, FileError> {
        let Content::Sequel(level) = &self.content else {
            return self.write(text.as_bytes()).map(|()| true);
        };
        // A run goes on to other levels.
        let Ok(new) = Replay::parse(text, level) else { return Ok(false) };
        let old = catalog::open_replay(&self.path, level)?;
        if old.buttons().zip(new.buttons()).any(|(old, new)| old != new) {
            return Ok(false);
        }
        if new.ticks() > old.ticks() {
            let bytes = fs::read(&self.path).map_err(|error| FileError::io(&self.path, error))?;
            let rest = new.buttons().skip(old.ticks() as usize);
            self.write(&replay::extended(bytes, rest, level))?;
        }
        Ok(true)
    }

    pub fn refusal(&self, cause: impl Into<String>) -> FileError {
        FileError::new(&self.path, Problem::new(cause))
    }
}

/// Writes a file and the folders above it, unless anything has its name, even a link that leads
/// nowhere. Tells whether it did.
pub(super) fn write_if_absent(path: &Path, bytes: &[u8]) -> Result<bool, FileError> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(|error| FileError::io(folder, error))?;
    }
    write_whole(path, bytes).map(|()| true)
}

/// Whether `path` names a stream or a device, whose name tells nothing of a format.
pub(super) fn is_stream(path: &Path) -> bool {
    Place::of(path).is_ok_and(|place| !matches!(place, Place::File(_)))
}

/// Only plain files are compared: opening a pipe would be taken for the writing itself.
fn is_same_file(a: &Path, b: &Path) -> bool {
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

fn signature(path: &Path) -> io::Result<Vec<u8>> {
    let mut signature = Vec::new();
    File::open(path)?.take(16).read_to_end(&mut signature).map(|_| signature)
}

fn is_picture(path: &Path) -> io::Result<bool> {
    Ok(matches!(image::guess_format(&signature(path)?), Ok(ImageFormat::Png | ImageFormat::Gif)))
}

fn is_wav(path: &Path) -> io::Result<bool> {
    signature(path).map(|it| it.starts_with(b"RIFF") && it.get(8..12) == Some(b"WAVE"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attempts_only_ever_extend_the_replay_that_they_follow() {
        let level = Arc::new(Level::parse("test", "...\n@.o\n###").unwrap());
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.replay");
        let (first, longer) = ("# mine\n5 left\n5 jump\n", "# mine\n5 left\n5 jump\n2 jump\n3\n");
        fs::write(&path, first).unwrap();
        let destination = Destination::for_replay(&path, &level, Some(&path), []).unwrap();
        for (what, attempt, is_kept, expected) in [
            ("quitting early", "4 left", true, first),
            ("quitting at its end", "5 left\n5 jump", true, first),
            ("a longer attempt after a restart", "90 right", false, first),
            ("the next level", "level: 1\n5 left\n50 jump", false, first),
            ("playing on", "5 left\n7 jump\n3", true, longer),
            ("going back over that", "5 left\n5 jump\n40 right", false, longer),
        ] {
            assert_eq!(destination.write_replay(attempt), Ok(is_kept), "{what}");
            assert_eq!(fs::read_to_string(&path).unwrap(), expected, "{what}");
        }
    }

    #[test]
    fn a_file_that_comes_during_the_work_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.png");
        let destination = Destination::for_picture(&path, []).unwrap();
        fs::write(&path, "notes").unwrap();
        assert!(destination.write(b"picture").is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "notes");
    }
}
