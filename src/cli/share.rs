//! `emberdeep share`: prints a level as a code, or as a link that holds one.

use std::io::{self, Write};
use std::path::PathBuf;

use super::output::{Failure, find_level};
use crate::catalog::proof;
use crate::files::FileError;
use crate::host::native::Disk;
use crate::share;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A level file, FILE:N for one level of a pack or a set, a built-in level's id, or a share code
    level: PathBuf,
    /// Send this winning replay along, as a ghost and a time to beat
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Print a link to the game's page at this address
    #[arg(long, value_name = "BASE", value_parser = address)]
    url: Option<String>,
}

fn address(text: &str) -> Result<String, &'static str> {
    let is_broken = text.trim().contains(|it: char| it.is_whitespace() || it.is_control());
    match is_broken || text.trim().is_empty() {
        true => Err("give an address with no spaces, such as https://example.org/emberdeep/"),
        false => Ok(text.to_owned()),
    }
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let (entry, level) = find_level(&args.level)?;
    let mut parcel = entry.parcel()?;
    if let Some(path) = &args.replay {
        parcel.replay = Some(proof::open(&Disk, path, &level)?.to_text(&level));
    }
    let code = parcel.to_code().map_err(|problem| FileError::new(&entry.file, problem))?;
    let line = args.url.as_ref().map_or(code.clone(), |base| share::link(base, &code));
    Ok(writeln!(io::stdout(), "{line}")?)
}
