//! What the solver may spend: the caller's time, and memory by its own estimate.

use super::{Progress, Reason};

pub(super) struct Budget<'a> {
    go_on: &'a mut dyn FnMut(Progress) -> bool,
    bytes_left: usize,
    pub progress: Progress,
}

impl<'a> Budget<'a> {
    pub fn new(go_on: &'a mut dyn FnMut(Progress) -> bool, bytes: usize, coins: usize) -> Self {
        Self { go_on, bytes_left: bytes, progress: Progress { tried: 0, coins_left: coins } }
    }

    /// Whether work may go on that holds `bytes` for now.
    pub fn check(&mut self, bytes: usize) -> Result<(), Reason> {
        if bytes > self.bytes_left {
            return Err(Reason::OutOfMemory);
        }
        (self.go_on)(self.progress).then_some(()).ok_or(Reason::Stopped)
    }

    /// Sets `bytes` aside until the solver ends.
    pub fn keep(&mut self, bytes: usize) -> Result<(), Reason> {
        self.check(bytes)?;
        self.bytes_left -= bytes;
        Ok(())
    }
}
