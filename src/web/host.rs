//! Storage and the clock in a browser. Paths under [`SAVES`] are keys of the page's local storage.
//! The only other file to read is the one last dropped, and any other that is made is downloaded.

use std::any::Any;
use std::collections::BTreeSet;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::bridge::{self, Question, ask};
use crate::host::{About, Clock, Contents, Storage};

/// Notices call it by this name.
pub const SAVES: &str = "/this browser";

#[derive(Default)]
pub struct Browser {
    offered: Mutex<(PathBuf, Arc<[u8]>)>,
    downloaded: Mutex<BTreeSet<PathBuf>>,
}

impl Browser {
    /// Makes a dropped or picked file readable, in place of the last, and gives its path.
    pub fn offer(&self, name: &str, bytes: &[u8]) -> PathBuf {
        let path = Path::new("/dropped").join(name.replace('/', "_"));
        *lock(&self.offered) = (path.clone(), bytes.into());
        path
    }

    fn read(&self, path: &Path) -> Option<Arc<[u8]>> {
        if let Some(key) = key(path) {
            return ask(&Question::Read { key }, &[]).map(|text: String| text.as_bytes().into());
        }
        let (offered, bytes) = &*lock(&self.offered);
        (offered == path).then(|| Arc::clone(bytes))
    }
}

fn key(path: &Path) -> Option<&str> {
    path.strip_prefix(SAVES).ok()?.to_str()
}

fn change(question: &Question, bytes: &[u8]) -> io::Result<()> {
    ask::<String>(question, bytes).map_or(Ok(()), |cause| Err(io::Error::other(cause)))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("a panic ends the module")
}

impl Storage for Browser {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Contents>> {
        Ok(Box::new(Cursor::new(self.read(path).ok_or(io::ErrorKind::NotFound)?)))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        match key(path) {
            Some(key) => change(&Question::Write { key }, bytes),
            None => {
                lock(&self.downloaded).insert(path.to_owned());
                change(&Question::Download { name: &path.to_string_lossy() }, bytes)
            }
        }
    }

    fn create(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        if self.exists(path) || lock(&self.downloaded).contains(path) {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let mut bytes = Vec::new();
        contents.read_to_end(&mut bytes)?;
        self.replace(path, &bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        change(&Question::Remove { key: key(path).ok_or(io::ErrorKind::NotFound)? }, &[])
    }

    fn about(&self, path: &Path) -> Option<About> {
        let bytes = self.read(path)?.len() as u64;
        let changed = key(path).and_then(|key| ask(&Question::Changed { key }, &[]));
        let changed = Duration::from_millis(changed.unwrap_or_default());
        Some(About { is_file: true, is_folder: false, bytes, changed })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let keys: Vec<String> = ask(&Question::Keys, &[]).unwrap_or_default();
        let paths = keys.iter().map(|key| Path::new(SAVES).join(key));
        paths.filter(|path| path.parent() == Some(folder)).collect()
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn ready_for_writing(&self, folder: &Path) -> io::Result<()> {
        let probe = folder.join("probe");
        self.replace(&probe, &[]).and_then(|()| self.remove(&probe))
    }

    /// Local storage has no lock. A tab reads, changes and writes a file in one go, and only the
    /// tab with the focus has anything to save.
    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn identity(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }
}

impl Clock for Browser {
    fn now(&self) -> Duration {
        bridge::now()
    }
}
