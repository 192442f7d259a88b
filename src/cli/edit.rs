//! `emberdeep edit`: the level editor.

use std::path::{Path, PathBuf};

use super::output::Failure;
use super::play::open_window;
use crate::app::{Address, Source};
use crate::files::{FileError, Problem, ends_in};
use crate::host::native::Disk;
use crate::share;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A level file, which need not exist yet. Any other level, such as 1-03 or a share code,
    /// opens as a copy. With none, a new level opens
    #[arg(value_name = "FILE")]
    level: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let source = args.level.as_deref().map(open).transpose()?;
    open_window(|app| app.for_shell().edit(source))
}

fn open(path: &Path) -> Result<Source, FileError> {
    if path.exists() || !ends_in(path, &["txt"]) || share::has_code(&path.to_string_lossy()) {
        return Source::open(&Address::Named(path.to_owned()), &Disk);
    }
    // Better now than at the first save.
    let folder = path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
    match folder.canonicalize().ok().filter(|folder| folder.is_dir()) {
        Some(folder) => Ok(Source::at(folder.join(path.file_name().unwrap_or_default()))),
        None => Err(FileError::new(path, Problem::new("its folder does not exist"))),
    }
}
