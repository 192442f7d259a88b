//! What a trial run of the level in the editor leaves behind.

use std::sync::Arc;

use crate::sim::{Level, Replay, Vec2};

#[derive(Default)]
pub struct Trail {
    /// The hero's middle in tiles, whenever it has moved.
    pub path: Vec<Vec2>,
    pub deaths: Vec<Vec2>,
    /// The level and the buttons, if they won.
    pub win: Option<(Arc<Level>, Replay)>,
}
