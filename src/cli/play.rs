//! `emberdeep` and `emberdeep play`: the commands that open a window.

use std::path::{Path, PathBuf};

use super::output::{Failure, open_level};
use crate::app::saves::{Folders, Saves};
use crate::app::{App, Scaling, Shader};
use crate::files::{FileError, Problem};
use crate::{catalog, desktop};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Level files, or ids of built-in levels such as classic-1, played in order on five lives
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<String>,
    /// Write the current attempt to this replay when it ends, and on quitting
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Let this replay play the first attempt; you take over where it ends
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// How the pixels look
    #[arg(long, ignore_case = true)]
    shader: Option<Shader>,
    /// How large the picture is in the window
    #[arg(long, ignore_case = true)]
    scaling: Option<Scaling>,
}

pub(super) fn title_screen() -> Result<(), Failure> {
    open_window(App::with_saves(Saves::open(Folders::usual())), None)
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let levels = args.levels.iter().map(|name| open_level(name)).collect::<Result<_, _>>()?;
    let mut app = App::with_saves(Saves::open(Folders::usual()));
    app.play(levels);
    app.borrow_display(args.shader, args.scaling);
    if let Some(path) = &args.replay {
        app.follow(&catalog::open_replay(path, app.world().level())?);
    }
    if let Some(path) = &args.record {
        check_destination(path, &args.levels)?;
        app.record();
    }
    open_window(app, args.record.clone())
}

fn open_window(app: App, record_to: Option<PathBuf>) -> Result<(), Failure> {
    desktop::run(app, record_to).map_err(|error| Failure::Other(error.to_string()))
}

/// Finds out now, and not after a good run, that it cannot be saved. Leaves the file as it is.
fn check_destination(path: &Path, levels: &[String]) -> Result<(), FileError> {
    let probe = if let Ok(existing) = path.canonicalize() {
        if levels.iter().any(|level| std::fs::canonicalize(level).is_ok_and(|it| it == existing)) {
            return Err(FileError::new(path, Problem::new("a recording would replace this level")));
        }
        std::fs::File::options().append(true).open(path).map(drop)
    } else {
        tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path)).map(drop)
    };
    probe.map_err(|error| FileError::io(path, error))
}
