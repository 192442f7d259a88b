//! Storage in the file system. A file is replaced by renaming a finished draft over it.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use crate::host::{About, Contents, Storage};

/// How the name of a file begins until it is written whole.
const DRAFT_PREFIX: &str = ".emberdeep-draft-";
/// The age from which a draft is taken to be abandoned.
const STALE_AFTER: Duration = Duration::from_secs(60 * 60);
/// How long to wait for another game, which may be suspended, to finish writing.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const LOCK_POLL: Duration = Duration::from_millis(2);

pub struct Disk;

impl Storage for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Contents>> {
        Ok(Box::new(BufReader::new(File::open(path)?)))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let existing = path.metadata().ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // Renaming over a device or a pipe would destroy it.
            return fs::write(path, bytes);
        }
        // A link stays a link: it is its target that is replaced.
        let target = if existing.is_some() { path.canonicalize()? } else { path.to_owned() };
        let mut draft = draft_in(target.parent().unwrap_or(Path::new(".")))?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(target)?;
        Ok(())
    }

    fn create(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        // Windows refuses the name of a folder with another error.
        let mut file = File::create_new(path).map_err(|error| match path.symlink_metadata() {
            Ok(_) => io::ErrorKind::AlreadyExists.into(),
            Err(_) => error,
        })?;
        io::copy(contents, &mut file)
            .and_then(|_| file.sync_all())
            .inspect_err(|_| _ = fs::remove_file(path))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn about(&self, path: &Path) -> Option<About> {
        let found = path.metadata().ok()?;
        let changed =
            found.modified().ok().and_then(|it| it.duration_since(SystemTime::UNIX_EPOCH).ok());
        Some(About {
            is_file: found.is_file(),
            is_folder: found.is_dir(),
            bytes: found.len(),
            changed: changed.unwrap_or_default(),
        })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn ready_for_writing(&self, folder: &Path) -> io::Result<()> {
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
                && age() > Some(STALE_AFTER)
            {
                _ = fs::remove_file(entry.path());
            }
        }
        draft_in(folder).map(drop)
    }

    /// The system lets go of the lock when the process ends, however it ends.
    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>> {
        let name = folder.join(".emberdeep-lock");
        let file = File::options().write(true).create(true).truncate(false).open(name)?;
        let start = Instant::now();
        // Any other error means a file system with no locks, where saving still beats not saving.
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if start.elapsed() > LOCK_PATIENCE {
                return Err(io::Error::other("another Emberdeep is holding it"));
            }
            std::thread::sleep(LOCK_POLL);
        }
        Ok(Box::new(file))
    }

    fn identity(&self, path: &Path) -> PathBuf {
        path.canonicalize().unwrap_or_else(|_| path.to_owned())
    }
}

fn draft_in(folder: &Path) -> io::Result<tempfile::NamedTempFile> {
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |name| File::create_new(name))
}
