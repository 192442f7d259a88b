//! `emberdeep saves`: takes the player's saves to a browser or another computer, and back.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::destination::{Destination, is_stream};
use super::output::{Failure, tell};
use crate::app::import_saves;
use crate::app::saves::{Bundle, Folders, Saves};
use crate::files::{ends_in, shown};

#[derive(clap::Subcommand)]
pub(super) enum Args {
    /// Write your progress, settings, ghosts and own levels to one file
    Export {
        /// The file to write, whose name ends in .saves
        file: PathBuf,
    },
    /// Add what such a file holds to your saves
    Import {
        /// A file from `saves export`, or from the game in a browser
        file: PathBuf,
    },
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let mut saves = Saves::open(Folders::usual());
    let outcome = match args {
        Args::Export { file } => export(file, &saves),
        Args::Import { file } => import(file, &mut saves),
    };
    std::iter::from_fn(|| saves.next_notice()).for_each(|notice| tell("warning", notice));
    outcome
}

fn export(file: &Path, saves: &Saves) -> Result<(), Failure> {
    let out = Destination::for_saves(file)?;
    // The game knows a dropped file of saves by its ending.
    if !ends_in(file, &[Bundle::ENDING]) && !is_stream(file) {
        return Err(out.refusal(format!("the name must end in .{}", Bundle::ENDING)).into());
    }
    let text = saves.export()?.into_text().map_err(|problem| out.refusal(problem.message))?;
    out.write(text.as_bytes())?;
    if out.is_stdout() { Ok(()) } else { report(file, "exported") }
}

fn import(file: &Path, saves: &mut Saves) -> Result<(), Failure> {
    import_saves(file, saves)?;
    report(file, "imported")
}

fn report(file: &Path, done: &str) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}: {done}", shown(file))?)
}
