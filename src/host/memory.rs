//! A host for tests, as bare as a browser's: files in a map, a clock that counts how often it is
//! read, and jobs that move only when they are stepped.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::stepped::SteppedJobs;
use super::{About, Clock, Contents, Host, Storage};

#[derive(Default)]
pub struct Memory {
    files: Mutex<BTreeMap<PathBuf, (Vec<u8>, Duration)>>,
    milliseconds: AtomicU64,
    jobs: Arc<SteppedJobs>,
    /// While it is set, every write fails.
    pub is_full: AtomicBool,
}

impl Memory {
    pub fn host() -> (Arc<Self>, Host) {
        let memory = Arc::new(Self::default());
        let jobs = memory.jobs.clone();
        (memory.clone(), Host { storage: memory.clone(), clock: memory, jobs })
    }

    pub fn put(&self, path: &str, text: &str) {
        self.replace(path.as_ref(), text.as_bytes()).unwrap();
    }

    pub fn text(&self, path: &str) -> Option<String> {
        let files = self.files.lock().unwrap();
        Some(String::from_utf8_lossy(&files.get(Path::new(path))?.0).into_owned())
    }

    /// Gives each job one step, and tells whether any has more to do.
    pub fn step_jobs(&self) -> bool {
        self.jobs.step()
    }
}

impl Clock for Memory {
    fn now(&self) -> Duration {
        Duration::from_millis(self.milliseconds.fetch_add(1, Ordering::Relaxed))
    }
}

impl Storage for Memory {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Contents>> {
        let file = self.files.lock().unwrap().get(path).cloned();
        Ok(Box::new(Cursor::new(file.ok_or(io::ErrorKind::NotFound)?.0)))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.ready_for_writing(path)?;
        self.files.lock().unwrap().insert(path.to_owned(), (bytes.to_vec(), self.now()));
        Ok(())
    }

    fn create(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        if self.exists(path) {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let mut bytes = Vec::new();
        contents.read_to_end(&mut bytes)?;
        self.replace(path, &bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files.lock().unwrap().remove(path).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn about(&self, path: &Path) -> Option<About> {
        let files = self.files.lock().unwrap();
        let (found, (bytes, changed)) = files.iter().find(|(it, _)| it.starts_with(path))?;
        let is_file = found == path;
        Some(About { is_file, is_folder: !is_file, bytes: bytes.len() as u64, changed: *changed })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let files = self.files.lock().unwrap();
        let paths = files.keys().flat_map(|path| path.ancestors());
        let mut inside: Vec<_> =
            paths.filter(|it| it.parent() == Some(folder)).map(Path::to_owned).collect();
        inside.dedup();
        inside
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn ready_for_writing(&self, _: &Path) -> io::Result<()> {
        match self.is_full.load(Ordering::Relaxed) {
            true => Err(io::ErrorKind::StorageFull.into()),
            false => Ok(()),
        }
    }

    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn identity(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }
}
