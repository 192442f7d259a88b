//! What a path leads to, once its links are followed: a file to replace, or a stream to add to.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::iter::successors;
use std::path::{Path, PathBuf, is_separator};

/// Where the open files of a process are listed by number. `/dev/stdout` is a link into it.
const DESCRIPTORS: &str = "/dev/fd";
/// More links in a row than any system follows.
const MOST_LINKS: usize = 64;

pub enum Place {
    /// A plain file, or the name for a new one.
    File(PathBuf),
    Stdout,
    Stderr,
    /// A pipe, a device, or another file that the shell has opened.
    Stream(PathBuf),
}

impl Place {
    pub fn of(path: &Path) -> io::Result<Self> {
        let follow = |link: &PathBuf| Some(link.with_file_name(link.read_link().ok()?));
        let mut chain = successors(Some(path.to_owned()), follow).take(MOST_LINKS);
        let about = match path.metadata() {
            Ok(about) if about.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(about) => about,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                if path.to_string_lossy().ends_with(is_separator) {
                    return Err(error);
                }
                // A link that leads nowhere stays a link: it is its target that is made.
                return chain.last().map(Self::File).ok_or(error);
            }
            Err(error) => return Err(error),
        };
        #[cfg(unix)]
        if std::os::unix::fs::FileTypeExt::is_block_device(&about.file_type()) {
            return Err(io::Error::other("this is a disk, not a file"));
        }
        Ok(match chain.find_map(|step| descriptor(&step)) {
            Some(1) => Self::Stdout,
            Some(2) => Self::Stderr,
            None | Some(0) if about.is_file() => Self::File(path.canonicalize()?),
            _ => Self::Stream(path.to_owned()),
        })
    }

    /// Finds out now, and not after long work, that a file cannot be written. Leaves it as it is.
    pub fn probe(&self) -> io::Result<()> {
        let Self::File(path) = self else { return Ok(()) };
        if path.exists() {
            File::options().append(true).open(path)?;
        }
        // A file is replaced by a draft beside it.
        let folder = Path::new(".").join(path).with_file_name("");
        tempfile::tempfile_in(folder).map(drop)
    }
}

/// The number of the open file that `path` stands for.
fn descriptor(path: &Path) -> Option<u32> {
    let folder = path.parent()?.canonicalize().ok()?;
    let number = path.file_name()?.to_str()?.parse().ok();
    number.filter(|_| Path::new(DESCRIPTORS).canonicalize().is_ok_and(|it| it == folder))
}
