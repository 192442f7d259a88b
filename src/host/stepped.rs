//! Jobs for a host that has no threads. They move only when they are stepped.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Finisher, Job, Jobs};

#[derive(Default)]
pub struct SteppedJobs(Mutex<Vec<Arc<Mutex<Option<Job>>>>>);

impl SteppedJobs {
    /// Gives each job one step, and tells whether any has more to do.
    pub fn step(&self) -> bool {
        let mut jobs = lock(&self.0);
        jobs.retain(|job| step(job));
        !jobs.is_empty()
    }
}

impl Jobs for SteppedJobs {
    fn start(&self, _: &str, job: Job) -> io::Result<Finisher> {
        let job = Arc::new(Mutex::new(Some(job)));
        lock(&self.0).push(Arc::clone(&job));
        Ok(Box::new(move || while step(&job) {}))
    }
}

fn step(job: &Mutex<Option<Job>>) -> bool {
    let mut job = lock(job);
    job.take_if(|job| job().is_break());
    job.is_some()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
