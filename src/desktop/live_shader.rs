//! Reads the lab's shader again whenever it or one of its pictures is saved, and tells the terminal
//! what is wrong with it.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::files::{FileError, excerpt, printable};
use crate::host::native::Disk;
use crate::lab::Lab;
use crate::workshop::Watch;

/// How often the files are looked at. A save is read after one to two of these.
const PERIOD: Duration = Duration::from_millis(15);

pub struct LabWatcher {
    watch: Watch,
    next_look: Instant,
    told: Option<FileError>,
}

impl LabWatcher {
    pub fn new(lab: &Lab, now: Instant) -> Self {
        Self {
            watch: Watch::new(&Disk, lab.files().map(Path::to_owned)),
            next_look: now,
            told: None,
        }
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
        if self.told.as_ref() != lab.fault() {
            self.told = lab.fault().cloned();
            let Some(fault) = &self.told else { return };
            let line =
                excerpt(lab.source().unwrap_or_default(), &fault.problem).unwrap_or_default();
            let lines = line.lines().map(|line| printable(line) + "\n").collect::<String>();
            // The window outlives its terminal.
            _ = write!(io::stderr(), "error: {fault}\n{lines}");
        }
    }
}
