//! An author's winning run, which gives a level its way through and its medals.

use std::path::Path;
use std::sync::Arc;

use crate::files::{FileError, Problem, read_text_in};
use crate::host::Storage;
use crate::sim::{Buttons, Level, Replay, Status, World};

/// The most steps of actors that are taken to see whether a stranger's replay wins: a few seconds'
/// work.
const MAX_WORK: usize = 300_000_000;
/// What the hero's step costs, in steps of an actor.
const HERO_WORK: usize = 50;

pub(crate) fn open(
    storage: &dyn Storage,
    path: &Path,
    level: &Arc<Level>,
) -> Result<Replay, FileError> {
    read(&read_text_in(storage, path)?, level).map_err(|problem| FileError::new(path, problem))
}

pub(super) fn read(text: &str, level: &Arc<Level>) -> Result<Replay, Problem> {
    winning_part(&Replay::parse(text, level)?, level)
}

/// `replay` as far as its win, or why that is no time to beat.
pub(crate) fn winning_part(replay: &Replay, level: &Arc<Level>) -> Result<Replay, Problem> {
    let most_ticks = MAX_WORK / (level.actors().len() + HERO_WORK);
    let (mut world, mut part) = (World::new(Arc::clone(level)), Replay::default());
    for held in replay.buttons().take(most_ticks) {
        if held.intersects(Buttons::ASSISTS) {
            return Err(Problem::new("the replay uses an assist, so it sets no time to beat"));
        }
        world.step(held);
        part.push(held);
        match world.status() {
            Status::Playing => {}
            Status::Won => return Ok(part),
            Status::Lost => break,
        }
    }
    Err(Problem::new(match part.ticks() as usize == most_ticks {
        true => format!("the replay does not win in the {most_ticks} ticks that this level allows"),
        false => "the replay does not win the level".to_owned(),
    }))
}
