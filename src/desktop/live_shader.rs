//! Reads the lab's shader again whenever it or one of its pictures is saved.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::host::native::Disk;
use crate::lab::Lab;
use crate::workshop::Watch;

/// How often the files are looked at. A save is read after one to two of these.
const PERIOD: Duration = Duration::from_millis(15);

pub struct LabWatcher {
    watch: Watch,
    next_look: Instant,
}

impl LabWatcher {
    pub fn new(lab: &Lab, now: Instant) -> Self {
        Self { watch: Watch::new(&Disk, lab.files().map(Path::to_owned)), next_look: now }
    }

    pub fn follow(&mut self, lab: &mut Lab, now: Instant) {
        if now < self.next_look {
            return;
        }
        self.next_look = now + PERIOD;
        if self.watch.has_settled(&Disk) {
            let path = lab.files().next().map(Path::to_owned).unwrap_or_default();
            lab.read_shader(&path, &Disk);
            self.watch.add(&Disk, lab.files().map(Path::to_owned));
        }
    }
}
