//! A clean run with the level that it was made on. Its file is an ordinary replay.

use std::sync::Arc;

use super::version::Unusable;
use crate::sim::{Level, Replay, Status, World};

#[derive(Clone)]
pub(super) struct Ghost {
    pub level: Arc<Level>,
    pub replay: Replay,
}

impl Ghost {
    /// Reads a run that wins `level` as it is today.
    pub fn parse(text: &str, level: &Arc<Level>) -> Result<Self, Unusable> {
        let replay = Replay::parse(text, level).map_err(|_| Unusable::Unfit)?;
        Some(Self { level: Arc::clone(level), replay }).filter(Self::wins).ok_or(Unusable::Unfit)
    }

    pub fn to_text(&self) -> String {
        self.replay.to_text(&self.level)
    }

    pub fn time(&self) -> u32 {
        self.replay.time(&self.level)
    }

    pub fn is_of(&self, level: &Level) -> bool {
        self.level.hash() == level.hash()
    }

    /// Whether this is the one to keep, if `rival` is kept so far.
    pub fn replaces(&self, rival: Option<&Self>) -> bool {
        rival.is_none_or(|rival| !rival.is_of(&self.level) || self.time() < rival.time())
    }

    pub fn wins(&self) -> bool {
        let mut world = World::new(Arc::clone(&self.level));
        for buttons in self.replay.buttons() {
            world.step(buttons);
            if world.status() != Status::Playing {
                break;
            }
        }
        world.status() == Status::Won
    }
}
