//! What the solver is asked for. It can gain a field, which the public [`Options`] cannot.

use super::Options;
use crate::sim::{Buttons, Replay};

/// The fields that [`Options`] has too are described there.
pub(crate) struct Request {
    pub hold: u32,
    pub without: Buttons,
    pub gem: bool,
    pub from: Replay,
    pub via: Vec<(i32, i32)>,
    pub memory: usize,
}

impl From<&Options> for Request {
    fn from(options: &Options) -> Self {
        let Options { hold, without, gem, from, via, memory } = options.clone();
        Self { hold, without, gem, from, via, memory }
    }
}
